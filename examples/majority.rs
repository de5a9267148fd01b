//! Builds a circuit, checks its board on every input, and draws one in a style fit for print.
//!
//! `cargo run --example majority -- majority.pdf`

use celtic::figure::{Output, Scene, Style, ThemeName, Walls};
use celtic::problems::{CircuitBuilder, Instance, Operation};
use celtic::reduce::{Options, Registry};
use celtic::{Result, commands};

fn main() -> Result<()> {
    let mut builder = CircuitBuilder::default();
    builder.add_input("a")?.add_input("b")?.add_input("c")?;
    builder.add_gate("both", Operation::And, &["a", "b"])?;
    builder.add_gate("either", Operation::Or, &["a", "b"])?;
    builder.add_gate("tipped", Operation::And, &["either", "c"])?;
    builder.add_gate("most", Operation::Or, &["both", "tipped"])?.add_output("most");
    let circuit = Instance::from(builder.finish()?);

    let verify = |bits: [bool; 3]| {
        let mut options = Options::default();
        options.inputs = Some(bits.to_vec());
        commands::verify(Registry::built_in(), &circuit, &options)
    };
    for number in 0..8u8 {
        let report = verify([number & 4 != 0, number & 2 != 0, number & 1 != 0])?;
        println!("{number:03b}: the board says {:?}", report.board);
        assert_eq!((report.board, report.agree), (Some(number.count_ones() >= 2), Some(true)));
    }

    let Some(path) = std::env::args_os().nth(1) else { return Ok(()) };
    let mut style = Style::default();
    style.theme = Some(ThemeName::Greyscale);
    style.walls = Some(Walls::Hatched);
    style.arrows = Some(true);
    let mut output = Output::default();
    output.width = Some("85mm".parse()?);
    Scene::of(&verify([true, false, true])?.played)?.styled(&style)?.save(path, &output)
}
