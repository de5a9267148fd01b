//! Formulas as tables of tiles, and when they are not.

use std::collections::HashMap;
use std::sync::Arc;

use celtic::gadget::{Gadget, Library};
use celtic::problems::{Formula, Instance, generate};
use celtic::reduce::{Options, compile};
use celtic::rules::{Position, Usage, Winner};
use celtic::verify::verify;
use celtic::{Setting, Source};
use rayon::prelude::*;

use crate::games::minimax;
use crate::hamiltonian::size;
use crate::support::{Folder, instance, named_instance, project};

fn with_players(players: u8) -> Options {
    let mut options = Options::default();
    options.players = Some(players);
    options
}

/// Options with one built-in gadget's text edited.
fn with_edited(name: &str, edits: &[(&str, &str)]) -> Options {
    let mut text = std::fs::read_to_string(project(&format!("gadgets/{name}.yaml"))).unwrap();
    for (from, to) in edits {
        assert!(text.contains(from), "{from}");
        text = text.replace(from, to);
    }
    let (gadget, mut options) = (Gadget::read(&Source::new(name, text)).unwrap(), Options::default());
    options.gadgets = Some(Arc::new(Library::built_in().clone().with(gadget).unwrap()));
    options
}

#[test]
fn tables_have_the_sizes_that_the_manual_gives() {
    let puzzle = Instance::Formula(generate::formula(50, 218, 3, true, 0));
    assert_eq!(size(&puzzle, &with_players(1)), (6 * 218 + 10, 8 * 50 + 4));
    for seed in 0..6 {
        let game = Instance::Formula(generate::formula(10, 15, 3 + seed as usize % 2, false, seed));
        let (width, height) = size(&game, &with_players(2));
        assert!((width, height) == (6 * 15 + 14, 4 * 10 + 4) && width * height <= 20_000);
    }
}

#[test]
fn every_small_formula_agrees() {
    let folder = Folder::new();
    for arguments in ["3 --use all", "3 --use any", "3 --players 2"] {
        let report = folder.json(&format!("verify --reduction formula --exhaustive {arguments}"));
        let has_both = report["yes"].as_u64() > Some(10) && report["no"].as_u64() > Some(10);
        assert!(report["agree"] == true && has_both, "{report}");
    }
}

/// Dense clauses, with repeated and opposite literals, need the largest hands for the walk's length.
#[test]
fn a_puzzle_takes_its_whole_hand_within_definition_8s_bounds() {
    let answers = (0..200).into_par_iter().map(|seed| {
        let mut rng = fastrand::Rng::with_seed(seed);
        let (variables, clauses) = (rng.i32(1..4), rng.usize(..9));
        let mut clause = || {
            let length = rng.usize(1..=1 + seed as usize % 6);
            (0..length).map(|_| rng.i32(1..=variables) * if rng.bool() { 1 } else { -1 }).collect()
        };
        let formula = Formula::new(variables as usize, (0..clauses).map(|_| clause()).collect()).unwrap();
        let mut options = with_players(1);
        options.usage = Usage::All;
        let verdict = verify(&Instance::Formula(formula), &options).unwrap();
        assert_eq!(verdict.agree(), Some(true), "seed {seed}");
        let Position::Puzzle(puzzle) = verdict.played.position() else { panic!() };
        let k = puzzle.hand.total() as usize + verdict.played.moves().len();
        assert!(k <= puzzle.length && k + puzzle.length <= puzzle.board.cells().count(), "seed {seed}");
        verdict.board.unwrap()
    });
    let yes = answers.filter(|&yes| yes).count();
    assert!((40..170).contains(&yes), "{yes}");
}

/// The solver's short cut for private sites plays no part here.
#[test]
fn the_smallest_claiming_games_agree_by_plain_minimax() {
    for (text, winner) in [
        ("p cnf 0 0", Winner::Blue),
        ("p cnf 1 1\n1 0", Winner::Blue),
        ("p cnf 1 2\n1 0\n0", Winner::Red),
        ("p cnf 2 1\n2 0", Winner::Blue),
    ] {
        let compiled = compile(&instance(text), &with_players(2)).unwrap();
        let Position::Game(game) = compiled.position() else { panic!() };
        assert_eq!(minimax(game, &mut HashMap::new()), winner, "{text}");
    }
}

#[test]
fn a_long_formula_with_local_clauses_is_a_smaller_graph() {
    for (last, answer) in [(150, true), (-150, false)] {
        let implications = (1..150).map(|variable| vec![-variable, variable + 1]);
        let chain = Instance::Formula(
            Formula::new(150, implications.chain([vec![1], vec![last]]).collect()).unwrap(),
        );
        let (width, height) = size(&chain, &with_players(1));
        assert!(width * height < (6 * 151) * (8 * 150) / 4, "{width} × {height}");
        let verdict = verify(&chain, &with_players(1)).unwrap();
        assert_eq!((verdict.board, verdict.agree()), (Some(answer), Some(true)));
    }
}

#[test]
fn a_sparse_table_is_kept_if_the_graph_is_larger() {
    let formula = Instance::Formula(generate::formula(80, 300, 3, true, 1));
    assert_eq!(size(&formula, &with_players(1)), (6 * 300 + 10, 8 * 80 + 4));
    let mut options = with_players(1);
    options.limits.cells = 100_000;
    assert_eq!(compile(&formula, &options).unwrap_err().setting(), Some(Setting::MaxCells));
}

#[test]
fn replaced_gadgets_are_used() {
    let formula = named_instance("formula.cnf");
    // A source that never closes, and a WINNING that cannot be filled.
    for broken in [
        with_edited("strand-source", &[("  .╵.", "  #.#\n  ###"), ("  .│.\n", "")]),
        with_edited("table-winning", &[("└┐╷..", "└┐...")]),
    ] {
        let verdict = verify(&formula, &broken).unwrap();
        assert_eq!((verdict.source, verdict.board), (Some(true), Some(false)));
    }
}

#[test]
fn a_tile_of_another_size_is_refused() {
    let options = with_edited("table-end", &[("────╴", "──────╴")]);
    for name in ["formula.cnf", "quantified.qdimacs"] {
        let error = compile(&named_instance(name), &options).unwrap_err();
        assert!(error.message().contains("`table-end` is a tile, so it must be 5 × 1"), "{error}");
    }
}

#[test]
fn stored_tables_lift_and_crop_to_a_variable_or_a_clause() {
    let folder = Folder::new();
    let lifted = folder.json("lift @tests/samples/notes-2/solved-formula.yaml");
    assert_eq!(lifted["assignment"], serde_json::json!([1, -2]));
    folder.json("lift @tests/samples/notes-2/solved-fanout.yaml");
    for (sample, crop) in [
        ("solved-formula", "x2"),
        ("solved-formula", "c1"),
        ("played-claiming", "x1"),
        ("solved-fanout", "f"),
    ] {
        folder.json(&format!(
            "render @tests/samples/notes-2/{sample}.yaml --crop {crop} -o {sample}-{crop}.svg"
        ));
    }
}
