//! Puzzles that ask for a non-trivial knot, and the reduction to them.

use std::collections::HashSet;

use celtic::Budget;
use celtic::diagram::Diagram;
use celtic::play::{longest_knot, solve_puzzle, solve_puzzle_with_formula};
use celtic::rules::{Board, Hand, Kind, Knot, Knotting, Move, Owner, Piece, Puzzle, Usage};
use rayon::prelude::*;

use crate::support::{Folder, board, board_file, random_board, refuses};

/// By the Jones polynomial, which owes nothing to the kink argument.
fn is_knotted(board: &Board, knot: &Knot) -> bool {
    Diagram::of_knot(board, knot).jones().unwrap().to_string() != "1"
}

fn longest_knotted(board: &Board) -> usize {
    board.knots().iter().filter(|knot| is_knotted(board, knot)).map(|knot| knot.length).max().unwrap_or(0)
}

/// The longest non-trivial knot of any play, by trying every move in every order.
fn oracle(puzzle: &Puzzle, seen: &mut HashSet<Board>) -> usize {
    let may_stop = puzzle.usage == Usage::Any || puzzle.hand.total() == 0;
    let mut longest = if may_stop { longest_knotted(&puzzle.board) } else { 0 };
    let empty = puzzle.board.cells().filter(|&cell| puzzle.board.piece(cell).is_none());
    for placement in
        empty.flat_map(|cell| Piece::all().map(move |piece| Move { cell, piece, owner: Owner::Blue }))
    {
        let mut next = puzzle.clone();
        let is_held = puzzle.hand.count(placement.piece.kind()) > 0;
        if is_held && next.play(placement).is_ok() && seen.insert(next.board.clone()) {
            longest = longest.max(oracle(&next, seen));
        }
    }
    longest
}

/// A closed board from which some pieces are lifted into the hand, with perhaps one more. Every other
/// one has a hand of one kind.
fn lifted_puzzle(seed: u64) -> Puzzle {
    let mut rng = fastrand::Rng::with_seed(seed);
    let (width, height) = (rng.usize(3..7), rng.usize(3..6));
    let closed = random_board(&mut rng, width, height, 1.0);
    let kinds = if seed.is_multiple_of(2) { Kind::ALL.to_vec() } else { vec![Kind::ALL[rng.usize(..5)]] };
    let (mut hand, mut rows) = (Vec::new(), vec![String::new(); height]);
    for cell in closed.cells() {
        let piece = closed.piece(cell);
        let lifted =
            piece.filter(|piece| kinds.contains(&piece.kind()) && hand.len() < 4 && rng.u8(..3) == 0);
        hand.extend(lifted.map(Piece::kind));
        let left = piece.filter(|_| lifted.is_none());
        rows[height - 1 - cell.row] += &left.map_or(".".to_owned(), |piece| piece.to_string());
    }
    hand.extend(rng.choice(kinds).filter(|_| rng.bool()));
    let usage = if rng.u8(..3) == 0 { Usage::All } else { Usage::Any };
    Puzzle::new(board(&rows.join(" ")), hand.into_iter().collect(), rng.usize(..12), usage)
        .with_knot(Knotting::NonTrivial)
}

#[test]
fn the_rules_call_a_knot_trivial_just_if_its_jones_polynomial_is_1() {
    let (mut rng, mut counts) = (fastrand::Rng::with_seed(1), [0, 0]);
    for _ in 0..600 {
        let board = random_board(&mut rng, 7, 6, 0.98);
        for knot in board.knots() {
            assert_eq!(knot.is_trivial(&board), !is_knotted(&board, &knot), "{board}");
            assert!(knot.is_trivial(&board) || knot.length >= 6, "{board}");
            counts[usize::from(knot.is_trivial(&board))] += 1;
        }
    }
    assert!(counts[0] > 200 && counts[1] > 200, "{counts:?}");
}

#[test]
fn every_method_agrees_with_plain_search() {
    let check = |seed: u64| {
        let puzzle = lifted_puzzle(seed);
        let longest = oracle(&puzzle, &mut HashSet::new());
        let solution = longest_knot(&puzzle, &Budget::default()).unwrap();
        let expected = (longest, Some(longest >= puzzle.length.max(1)));
        assert_eq!((solution.length, solution.answer), expected, "seed {seed}: {puzzle:?}");
        for length in [longest.max(1), longest + 1] {
            let mut asked = puzzle.clone();
            asked.length = length;
            let by_clauses = solve_puzzle_with_formula(&asked, &Budget::default()).unwrap().0;
            assert_eq!(by_clauses.answer, Some(length == longest), "seed {seed}: {asked:?}");
        }
        let plain = longest_knot(&puzzle.clone().with_knot(Knotting::Any), &Budget::default()).unwrap();
        (solution.method.to_string(), longest > longest_knotted(&puzzle.board), plain.length > longest)
    };
    let outcomes: Vec<_> = (0..1200).into_par_iter().map(check).collect();
    for method in ["caps-only", "straights-only", "crosses-only", "search"] {
        let own = || outcomes.iter().filter(|outcome| outcome.0 == method);
        let (tied, differs) =
            (own().filter(|outcome| outcome.1).count(), own().filter(|outcome| outcome.2).count());
        assert!(tied > 5 && differs > 5, "{method}: {tied} tie a knot, and {differs} have a longer unknot");
    }
}

#[test]
fn a_knot_may_be_tied_in_new_pieces_alone_and_corners_tie_none_on_open_ground() {
    let answer = |hand: Hand| {
        let puzzle = Puzzle::new(board("╷... .... .... ...."), hand, 1, Usage::Any);
        solve_puzzle(&puzzle.with_knot(Knotting::NonTrivial), &Budget::default()).unwrap().answer
    };
    let corners = Hand::default().with(Kind::Corner, 50).with(Kind::Cap, 50);
    assert_eq!((answer(corners), answer(corners.with(Kind::Tee, 3))), (Some(false), Some(true)));
}

#[test]
fn the_key_is_read_written_and_kept_to_puzzles() {
    let folder = Folder::new();
    let said = folder.run("solve @instances/tie.yaml --longest -o solved.yaml").out;
    assert!(said.contains("A non-trivial knot of length at least 1: yes"), "{said}");
    assert!(folder.read("solved.yaml").contains("knot: non-trivial\n"));
    assert_eq!(folder.json("knots solved.yaml")["knots"][0]["trivial"], false);

    let ring = "celtic: 1\nkind: puzzle\nlength: 6\nhand: {corner: 2}\nboard: |\n  ┌─.\n  └─.\n";
    assert!(!board_file(ring).to_string().contains("knot"));
    for (key, answer) in
        [("", true), ("knot: any", true), ("knot: non-trivial", false), ("knot: Nontrivial", false)]
    {
        folder.write("ring.yaml", format!("{ring}{key}\n"));
        assert_eq!(folder.json("solve ring.yaml")["answer"], answer, "{key}");
    }
    refuses(
        folder.write("bad.yaml", format!("{ring}knot: 7_4\n")),
        "solve bad.yaml",
        2,
        "8: unknown `knot` `7_4`",
    );
    folder.write("plain.yaml", "celtic: 1\nkind: board\nknot: any\nboard: ╶╴\n");
    refuses(&folder, "knots plain.yaml", 2, "the key `knot` does not belong in a board");
}

#[test]
fn a_model_that_closes_only_an_unknot_is_no_solution() {
    let folder = Folder::new();
    folder.write(
        "ring.yaml",
        "celtic: 1\nkind: puzzle\nknot: non-trivial\nhand: {corner: 2}\nboard: |\n  ┌─.\n  └─.\n",
    );
    folder
        .write("ring.cnf", "c celtic 1 formula\nc piece 1 0 2 9\nc piece 2 1 2 c\n")
        .write("model.txt", "1 2 0");
    refuses(&folder, "decode ring.yaml ring.cnf model.txt", 1, "its longest non-trivial knot has length 0");
}

#[test]
fn a_formula_compiles_to_a_puzzle_whose_answer_rests_on_knotting_alone() {
    let folder = Folder::new();
    folder
        .write("no.cnf", "p cnf 2 4\n1 2 0\n-1 2 0\n1 -2 0\n-1 -2 0\n")
        .write("yes.cnf", "p cnf 2 3\n1 2 0\n-1 2 0\n1 -2 0\n");
    for usage in ["all", "any"] {
        for (formula, answer) in [("no", false), ("yes", true)] {
            let made = folder.json(&format!(
                "compile {formula}.cnf --reduction non-trivial-knot --use {usage} -o board.yaml"
            ));
            assert_eq!(made["length"], 1);
            assert_eq!(folder.json("solve board.yaml --dimacs board.cnf")["answer"], answer);
            assert_eq!(folder.json("solve board.yaml -o solved.yaml")["answer"], answer);
            refuses(&folder, "lift board.yaml", 1, "its longest non-trivial knot has length 0");
            // With no demand for knotting, the walls would do.
            folder.write("any.yaml", folder.read("board.yaml").replace("knot: non-trivial\n", ""));
            assert_eq!(folder.json("solve any.yaml")["answer"], true);
        }
        assert_eq!(folder.json("lift solved.yaml")["assignment"], serde_json::json!([1, 2]));
    }
    let swept = folder.json("verify --exhaustive 2 --reduction non-trivial-knot");
    assert!(
        swept["agree"] == true && swept["yes"].as_u64() > Some(20) && swept["no"].as_u64() > Some(20),
        "{swept}"
    );
}
