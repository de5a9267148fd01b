//! Constraint graphs and formulas against their puzzles and games.

use std::collections::{HashMap, HashSet};

use celtic::problems::{Instance, VertexKind, generate};
use celtic::reduce::{Options, compile};
use celtic::rules::{Owner, Position, Usage, Winner};
use celtic::verify::{Verdict, Witness, lift, verify};
use rayon::prelude::*;

use crate::games::minimax;
use crate::support::{board_file, instance, named_instance};

fn with_players(players: u8) -> Options {
    let mut options = Options::default();
    options.players = Some(players);
    options
}

fn checked(instance: &Instance, options: &Options) -> Verdict {
    let verdict = verify(instance, options).unwrap();
    assert_eq!(
        (verdict.agree(), verdict.witness.is_some()),
        (Some(true), verdict.board == Some(true)),
        "{instance:?}: {:?}",
        verdict.witness
    );
    verdict
}

fn assert_balanced(answers: &[bool]) {
    let yes = answers.iter().filter(|&&answer| answer).count();
    println!("{yes} of {} are yes-instances", answers.len());
    assert!(
        (answers.len() * 3 / 10..answers.len() * 7 / 10).contains(&yes),
        "{yes} of {} are yes-instances",
        answers.len()
    );
}

#[test]
fn named_instances_lift() {
    let lifted = |name: &str| checked(&named_instance(name), &Options::default()).witness.unwrap().unwrap();
    assert_eq!(lifted("claiming.yaml"), Witness::Claims(vec![0]));
    assert_eq!(lifted("formula.cnf"), Witness::Assignment(vec![true, false, true]));
    assert!(matches!(lifted("choices.yaml"), Witness::Reversals(edges) if edges.len() == 7));
    for name in ["formula.cnf", "choices.yaml"] {
        let stored = board_file(&checked(&named_instance(name), &Options::default()).played.to_string());
        assert_eq!(lift(&stored, None).unwrap().1, lifted(name));
    }
}

#[test]
fn a_fanout_that_meets_itself_needs_its_input() {
    for (input, answer) in [("off", false), ("source", true)] {
        let graph = instance(&format!(
            "digraph {{ i [kind={input}]; f [kind=fanout]; a [kind=and]; t [kind=target]; i -> f -> a -> t; f -> a }}"
        ));
        assert_eq!([1, 2].map(|players| checked(&graph, &with_players(players)).board), [Some(answer); 2]);
    }
}

/// An input that fans out to `width` outputs. The first `needed` meet again in an AND, and the rest are unused.
fn fanout(input: &str, width: usize, needed: usize) -> Instance {
    let unused: String = (needed..width).map(|sink| format!("s{sink} [kind=sink]; f -> s{sink}; ")).collect();
    let gate = if needed == 1 { "wire" } else { "and" };
    instance(&format!(
        "digraph {{ i [kind={input}]; f [kind=fanout]; a [kind={gate}]; t [kind=target]; i -> f; a -> t; {} {unused} }}",
        "f -> a; ".repeat(needed)
    ))
}

#[test]
fn any_output_of_a_wide_fanout_needs_its_input() {
    for (width, needed) in (3..7).flat_map(|width| (1..=width).map(move |needed| (width, needed))) {
        for (input, answer) in [("off", false), ("source", true)] {
            let answers =
                [1, 2].map(|players| checked(&fanout(input, width, needed), &with_players(players)).board);
            assert_eq!(answers, [Some(answer); 2], "{needed} of {width}");
        }
    }
}

#[test]
fn a_wide_fanout_with_a_dead_input_does_no_harm() {
    let graph = instance(
        "digraph { i [kind=off]; f [kind=fanout]; s [kind=source]; o [kind=or]; t [kind=target];
                   i -> f; f -> o; f -> o; f -> o; f -> o; s -> o; o -> t }",
    );
    assert_eq!([1, 2].map(|players| checked(&graph, &with_players(players)).board), [Some(true); 2]);
}

#[test]
fn a_wide_fanout_is_one_row() {
    let played = checked(&fanout("source", 30, 30), &with_players(1)).played;
    assert_eq!(played.to_string().matches("name: f,").count(), 1);
    assert!(played.position().board().cells().count() < 5000);
}

#[test]
fn random_graphs_agree_as_puzzles() {
    let answer = |seed: u64| {
        let mut options = with_players(1);
        options.usage = if seed.is_multiple_of(2) { Usage::All } else { Usage::Any };
        let verdict = checked(
            &Instance::ConstraintGraph(generate::constraint_graph(1, seed as usize % 20, seed)),
            &options,
        );
        let Position::Puzzle(puzzle) = verdict.played.position() else { panic!() };
        let k = puzzle.hand.total() as usize + verdict.played.moves().len();
        assert!(
            k <= puzzle.length && k + puzzle.length <= puzzle.board.cells().count(),
            "Definition 8's bounds"
        );
        verdict.board.unwrap()
    };
    assert_balanced(&(0..600).into_par_iter().map(answer).collect::<Vec<_>>());
}

#[test]
fn random_graphs_agree_as_games() {
    let graphs: Vec<_> = (0..600)
        .map(|seed| generate::constraint_graph(2, seed as usize % 10, seed))
        .filter(|graph| graph.of_kind(VertexKind::Variable).count() <= 8)
        .collect();
    assert_eq!(
        graphs
            .iter()
            .flat_map(|graph| graph.vertices())
            .map(|vertex| vertex.kind)
            .collect::<HashSet<_>>()
            .len(),
        10
    );
    assert_balanced(
        &graphs
            .into_par_iter()
            .map(|graph| checked(&Instance::ConstraintGraph(graph), &with_players(2)).board.unwrap())
            .collect::<Vec<_>>(),
    );
}

#[test]
fn the_smallest_games_agree_by_plain_minimax() {
    let answers = (0..400).into_par_iter().filter_map(|seed| {
        let graph = generate::constraint_graph(2, seed as usize % 3, seed);
        let compiled = compile(&Instance::ConstraintGraph(graph.clone()), &with_players(2)).unwrap();
        let Position::Game(game) = compiled.position() else { panic!() };
        let winner = (game.hand(Owner::Blue).total() <= 8).then(|| minimax(game, &mut HashMap::new()))?;
        assert_eq!(
            winner,
            if graph.winning_claims(&Default::default()).unwrap().0 { Winner::Blue } else { Winner::Red },
            "seed {seed}"
        );
        Some(winner == Winner::Blue)
    });
    let (blue, red): (Vec<bool>, Vec<bool>) = answers.partition(|&answer| answer);
    println!("{} Blue wins, {} Red wins", blue.len(), red.len());
    assert!(blue.len() > 50 && red.len() > 50, "{} Blue wins, {} Red wins", blue.len(), red.len());
}

#[test]
fn random_formulas_agree() {
    let puzzle = |seed: u64| {
        let formula = generate::formula(5, 7 + seed as usize % 12, 2, true, seed);
        let satisfiable =
            (0..32).any(|bits| formula.is_satisfied_by(&[0, 1, 2, 3, 4].map(|bit| bits >> bit & 1 == 1)));
        assert_eq!(checked(&Instance::Formula(formula), &with_players(1)).board, Some(satisfiable));
        satisfiable
    };
    assert_balanced(&(0..150).into_par_iter().map(puzzle).collect::<Vec<_>>());
    let game = |seed: u64| {
        checked(
            &Instance::Formula(generate::formula(5, 3 + seed as usize % 9, 2, false, seed)),
            &with_players(2),
        )
        .board
        .unwrap()
    };
    assert_balanced(&(0..100).into_par_iter().map(game).collect::<Vec<_>>());
}

#[test]
fn degenerate_formulas_compile() {
    for (text, answer) in [
        ("p cnf 0 0", true),
        ("p cnf 2 1\n0", false),
        ("p cnf 3 1\n2 2", true),
        ("c x\np cnf 1 1\n1 0\n%\n0\n", true),
    ] {
        assert_eq!(
            [1, 2].map(|players| checked(&instance(text), &with_players(players)).board),
            [Some(answer); 2],
            "{text}"
        );
    }
}

#[test]
fn kinds_must_suit_the_players() {
    for (name, players, why) in [
        ("claiming.yaml", 1, "`variable`"),
        ("choices.yaml", 0, "`choice`"),
        ("figure-13.yaml", 2, "`start`"),
        ("formula.cnf", 2, "negations"),
    ] {
        let error = compile(&named_instance(name), &with_players(players)).unwrap_err();
        assert!(error.message().contains(why) && error.line().is_some(), "{error}");
    }
}
