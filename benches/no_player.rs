//! Compiling and playing with no player.

use celtic::commands::audit;
use celtic::formats::BoardFile;
use celtic::play::simulate;
use celtic::reduce::{Options, compile};
use celtic::rules::Position;
use celtic::{Budget, Source};

use crate::support::{corpus, peak_memory, read, timed};

/// The two outputs of c6288 that depend on the most gates.
pub fn multiplier() {
    let Some(path) = corpus("circuits/c6288.bench") else { return };
    for output in [30, 31] {
        let mut options = Options::default();
        (options.inputs, options.output) = (Some(vec![true; 32]), Some(output));
        let (compiled, compiling) = timed(|| compile(&read(&path), &options).unwrap());
        let text = BoardFile::from(compiled.clone()).to_string();
        let (report, auditing) = timed(|| {
            audit(&BoardFile::read(&Source::new("c6288", text)).unwrap(), &Budget::default()).unwrap()
        });
        assert_eq!(report.fault, None);
        println!(
            "read back and audited in {auditing:.2} s: {} boxes, {} junctions",
            report.boxes, report.junctions
        );
        let Position::Simulation(simulation) = compiled.position() else { unreachable!() };
        let (starts, playing) = timed(|| simulate(simulation));
        let (width, height) = (simulation.board.width(), simulation.board.height());
        println!(
            "c6288 output {output}: {width} × {height} = {} cells, {} placed; read and compiled in {compiling:.2} s, played in {playing:.2} s",
            width * height,
            starts[0].placed
        );
    }
    println!("peak memory {}", peak_memory());
}
