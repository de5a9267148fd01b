//! Quantified formulas to games.

use celtic::commands;
use celtic::formats::{read_instance, write_instance};
use celtic::problems::Quantifier::{Exists, ForAll};
use celtic::problems::{Instance, QuantifiedFormula, Quantifier, Solution, generate};
use celtic::reduce::{Options, Registry, compile};
use celtic::{Budget, Source};

use crate::support::{Folder, instance};

/// The definition, with no SAT solver.
fn is_true(formula: &QuantifiedFormula, prefix: &[(Quantifier, usize)], values: &mut [bool]) -> bool {
    let Some((&(quantifier, variable), rest)) = prefix.split_first() else {
        return formula.matrix().is_satisfied_by(values);
    };
    let results = [false, true].map(|value| {
        values[variable - 1] = value;
        is_true(formula, rest, values)
    });
    if quantifier == Exists { results.contains(&true) } else { !results.contains(&false) }
}

/// The board's answer, and the first values that were lifted.
fn played(text: &str) -> (bool, Option<Vec<i32>>) {
    let report = commands::verify(Registry::built_in(), &instance(text), &Options::default()).unwrap();
    assert_eq!((report.made.kind, report.agree), ("game", Some(true)), "{text}: {:?}", report.lift_error);
    let values = report.solution.map(|solution| match solution {
        Solution::FirstValues { first_values } => first_values,
        other => panic!("{other}"),
    });
    (report.board.unwrap(), values)
}

#[test]
fn the_solver_agrees_with_the_definition() {
    for seed in 0..500 {
        let formula = generate::quantified_formula(6, 6, seed);
        assert_eq!(
            formula.is_true(&Budget::default()).unwrap(),
            is_true(&formula, formula.prefix(), &mut [false; 6])
        );
    }
}

#[test]
fn every_formula_of_two_variables_and_three_clauses_agrees() {
    let report = Folder::new().json("verify --exhaustive 2 --reduction quantified");
    assert_eq!(report["agree"], true);
    // Nine clauses, the empty one among them, give 130 sets of at most three, under four prefixes.
    assert_eq!(report["yes"].as_u64().unwrap() + report["no"].as_u64().unwrap(), 4 * 130);
}

#[test]
fn seeded_formulas_agree() {
    let report = Folder::new().json("verify --random 60 --size 4 --reduction quantified");
    assert!(
        report["agree"] == true && report["yes"].as_u64() > Some(15) && report["no"].as_u64() > Some(15),
        "{report}"
    );
}

#[test]
fn the_order_of_the_quantifiers_decides() {
    let equal = "1 -2 0\n-1 2 0\n";
    assert_eq!(played(&format!("p cnf 2 2\na 1 0\ne 2 0\n{equal}")), (true, Some(vec![])));
    assert_eq!(played(&format!("p cnf 2 2\ne 2 0\na 1 0\n{equal}")), (false, None));
    // A free variable is outermost.
    assert_eq!(played(&format!("p cnf 2 2\na 1 0\n{equal}")), (false, None));
}

#[test]
fn empty_and_repeated_parts_are_right() {
    assert_eq!(played("p cnf 0 0\ne 0\n"), (true, Some(vec![])));
    assert_eq!(played("p cnf 1 2\ne 1 0\n1 0\n0\n"), (false, None));
    assert_eq!(played("p cnf 2 1\ne 0\na 1 0\na 0\ne 0\na 2 0\n1 -1 2 2 0\n"), (true, Some(vec![])));
    let repeated = "p cnf 4 3\ne 1 0\ne 2 0\na 3 0\ne 4 0\n1 3 0\n-2 -3 0\n4 3 0\n";
    assert_eq!(played(repeated), (true, Some(vec![1, -2])));
    assert_eq!(played("p cnf 3 2\ne 1 2 3 0\n-1 0\n1 3 0\n"), (true, Some(vec![-1, -2, 3])));
}

#[test]
fn the_extension_alone_makes_a_game() {
    let folder = Folder::new();
    folder.write("free.qdimacs", "p cnf 1 1\n1 0\n");
    assert_eq!(folder.json("verify free.qdimacs")["kind"], "game");
    assert_eq!(folder.json("verify @instances/quantified.qdimacs")["first_values"][0], 1);
}

#[test]
fn faults_name_their_line() {
    for (text, line, words) in [
        ("p cnf 2 1\ne 1 0\na 2 1 0\n1 0\n", 3, "variable 1 is bound twice, first on line 2"),
        ("p cnf 2 1\ne 1 0\na 3 0\n1 0\n", 3, "3 is not a variable from 1 to 2"),
        ("p cnf 2 1\ne 1\n1 0\n", 2, "must end in its only 0"),
        ("p cnf 2 1\ne -1 0\n1 0\n", 2, "expected a variable, found `-1`"),
        ("p cnf 2 2\ne 1 0\n1 0\na 2 0\n2 0\n", 4, "a quantifier stands after a clause"),
    ] {
        let error = read_instance(&Source::new("test.cnf", text)).unwrap_err();
        assert!(error.line() == Some(line) && error.message().contains(words), "{error}");
    }
}

#[test]
fn twelve_variables_and_fourteen_clauses_take_under_15000_cells() {
    let matrix = (0..).map(|seed| generate::formula(12, 14, 3, true, seed)).find(|matrix| {
        (1..=12).all(|variable| matrix.clauses().iter().flatten().any(|literal| literal.abs() == variable))
    });
    let matrix = matrix.unwrap();
    // Runs of one quantifier need the most idle bands.
    for universal in
        [0b0101_0101_0101, 0b0001_1100_0111, 0b0111_1111_1111, 0b1111_1111_1111, 0b0100_0000_0000]
    {
        let prefix =
            (0..12).map(|place| (if universal >> place & 1 == 1 { ForAll } else { Exists }, place + 1));
        let formula = Instance::from(QuantifiedFormula::new(prefix.collect(), matrix.clone()).unwrap());
        let compiled = compile(&formula, &Options::default()).unwrap();
        let board = compiled.position().board();
        assert!(board.width() * board.height() < 15_000, "{}", write_instance(&formula).unwrap());
    }
}
