//! Circuits against their boards.

use celtic::Source;
use celtic::formats::read_instance;
use celtic::problems::Instance;
use celtic::reduce::{Options, compile};
use celtic::verify::verify;

use crate::support::{bits, instance, named_instance};

pub fn asking(inputs: &[bool], output: usize) -> Options {
    let mut options = Options::default();
    (options.inputs, options.output) = (Some(inputs.to_vec()), Some(output));
    options
}

/// An output as the played board has it, which must be the evaluator's too.
pub fn played(circuit: &Instance, inputs: &[bool], output: usize) -> bool {
    let verdict = verify(circuit, &asking(inputs, output)).unwrap();
    assert_eq!(verdict.agree(), Some(true), "{inputs:?}, output {output}");
    crate::audit::passes_audit(&verdict.played);
    verdict.board.unwrap()
}

fn vector(value: usize, width: usize) -> Vec<bool> {
    (0..width).map(|bit| value >> bit & 1 == 1).collect()
}

#[test]
fn the_full_adder_adds() {
    let adder = named_instance("full-adder.bench");
    for value in 0..8 {
        let outputs = [0, 1].map(|output| played(&adder, &vector(value, 3), output));
        assert_eq!(outputs[..], vector(value.count_ones() as usize, 2));
    }
}

#[test]
fn every_gate_has_its_truth_table() {
    for (gate, table) in [
        ("AND(a, b, c)", "00000001"),
        ("nand(a, b, c)", "11111110"),
        ("OR(a, b, c)", "01111111"),
        ("NOR(a, b)", "10001000"),
        ("XOR(a, b, c)", "01101001"),
        ("XNOR(a, c)", "10100101"),
        ("XOR(a, a)", "00000000"),
        ("AND(b, b)", "00110011"),
        ("XOR(b)", "00110011"),
        ("NOT(a)", "10101010"),
        ("BUFF(c)", "00001111"),
        ("vdd", "11111111"),
        ("gnd", "00000000"),
    ] {
        let circuit = instance(&format!("INPUT(a)\nINPUT(b)\nINPUT(c)\nOUTPUT(z)\nz = {gate}\n"));
        assert_eq!(
            (0..8).map(|value| played(&circuit, &vector(value, 3), 0)).collect::<Vec<_>>(),
            bits(table),
            "{gate}"
        );
    }
}

#[test]
fn ascii_and_binary_aiger_agree() {
    // Outputs: a and not b, its negation, and the constant true.
    let ascii = instance("aag 3 2 0 3 1\n2\n4\n6\n7\n1\n6 5 2\ni0 a\nc\nanything\n");
    let binary = read_instance(&Source::new("test", *b"aig 3 2 0 3 1\n6\n7\n1\n\x01\x03")).unwrap();
    for circuit in [ascii, binary] {
        for value in 0..4 {
            assert_eq!(
                [0, 1, 2].map(|output| played(&circuit, &vector(value, 2), output)),
                [value == 1, value != 1, true]
            );
        }
    }
}

#[test]
fn random_circuits_agree() {
    let mut rng = fastrand::Rng::with_seed(3);
    let mut yes = 0;
    for _ in 0..400 {
        let gates = rng.usize(1..30);
        let mut text = format!("INPUT(s0)\nINPUT(s1)\nINPUT(s2)\nINPUT(s3)\nOUTPUT(s{})\n", gates + 3);
        for gate in 4..gates + 4 {
            let operands: Vec<String> =
                (0..rng.usize(1..4)).map(|_| format!("s{}", rng.usize(gate / 3..gate))).collect();
            text += &format!(
                "s{gate} = {}({})\n",
                ["AND", "NAND", "OR", "NOR", "XOR", "XNOR"][rng.usize(..6)],
                operands.join(", ")
            );
        }
        yes += usize::from(played(&instance(&text), &vector(rng.usize(..16), 4), 0));
    }
    assert!((150..250).contains(&yes), "{yes}");
}

#[test]
fn other_input_bits_change_only_the_feed() {
    let adder = named_instance("full-adder.bench");
    let [zeros, one] = ["000", "100"].map(|inputs| compile(&adder, &asking(&bits(inputs), 0)).unwrap());
    assert_eq!(zeros.position().length(), one.position().length());
    let [zeros, one] = [&zeros, &one].map(|compiled| compiled.position().board());
    assert_eq!((zeros.width(), zeros.height()), (one.width(), one.height()));
    // Two cells in each of the first input's two rails.
    assert_eq!(zeros.cells().filter(|&cell| zeros.piece(cell) != one.piece(cell)).count(), 4);
}
