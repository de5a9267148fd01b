//! Constraint graphs against their boards, with no player.

use celtic::formats::BoardFile;
use celtic::problems::{Instance, generate};
use celtic::reduce::{Options, compile};
use celtic::rules::{Kind, Owner};
use celtic::verify::verify;
use rayon::prelude::*;

use crate::support::{board_file, instance, named_instance};

#[test]
fn figure_13_succeeds_only_from_the_middle() {
    for name in ["figure-13.yaml", "figure-13-weighted.yaml"] {
        let verdict = verify(&named_instance(name), &Options::default()).unwrap();
        let succeeding = verdict.starts.iter().filter(|check| check.start.succeeds);
        assert_eq!(succeeding.map(|check| &check.name).collect::<Vec<_>>(), ["middle"]);
        assert_eq!((verdict.starts.len(), verdict.agree()), (3, Some(true)));
    }
}

#[test]
fn figure_13_is_small_and_has_no_crossover() {
    let compiled = compile(&named_instance("figure-13.yaml"), &Options::default()).unwrap();
    let board = compiled.position().board();
    assert!(board.width() <= 30 && board.height() <= 30);
    assert!(!board.kinds().contains(&Kind::Cross));
    insta::assert_snapshot!(BoardFile::from(compiled).to_string());
}

#[test]
fn a_graph_that_is_not_planar_compiles() {
    let verdict = verify(&named_instance("crossing.dot"), &Options::default()).unwrap();
    assert_eq!((verdict.board, verdict.agree()), (Some(false), Some(true)));
    assert!(verdict.played.given_board().kinds().contains(&Kind::Cross));
}

#[test]
fn the_smallest_graphs_compile() {
    for (kind, answer) in [("start", true), ("source", true), ("off", false)] {
        let graph = instance(&format!("digraph {{ a [kind={kind}]; t [kind=target]; a -> t }}"));
        let verdict = verify(&graph, &Options::default()).unwrap();
        assert_eq!((verdict.board, verdict.agree()), (Some(answer), Some(true)), "{kind}");
    }
}

#[test]
fn random_graphs_agree_edge_by_edge() {
    const GRAPHS: u64 = 4000;
    let is_yes = |&seed: &u64| {
        let gates = if seed % 100 == 0 { 150 } else { seed as usize % 24 };
        let mut options = Options::default();
        options.paper_or = seed % 5 == 0;
        let verdict =
            verify(&Instance::ConstraintGraph(generate::constraint_graph(0, gates, seed)), &options).unwrap();
        assert_eq!(verdict.agree(), Some(true), "seed {seed}");

        // Reading the file back checks every side of every piece.
        let file = board_file(&verdict.played.to_string());
        assert_eq!(file.position(), verdict.played.position());
        assert!(
            file.moves()
                .iter()
                .all(|placed| placed.owner == Owner::Blue && placed.piece.kind() != Kind::Cross)
        );
        let given = file.given_board().longest_knot().map_or(0, |knot| knot.length);
        assert!(Some(given) < file.position().length(), "seed {seed}: a wall is as long as L");
        verdict.board == Some(true)
    };
    let yes = (0..GRAPHS).into_par_iter().filter(is_yes).count() as u64;
    println!("{yes} of {GRAPHS} are yes-instances");
    assert!((GRAPHS * 4 / 10..GRAPHS * 6 / 10).contains(&yes), "{yes} of {GRAPHS} are yes-instances");
}

#[test]
fn compiling_twice_gives_the_same_bytes() {
    let graph = Instance::ConstraintGraph(generate::constraint_graph(0, 60, 7));
    let [first, second] =
        [(); 2].map(|()| BoardFile::from(compile(&graph, &Options::default()).unwrap()).to_string());
    assert_eq!(first, second);
}
