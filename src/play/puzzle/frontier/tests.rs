//! The programme by itself, against the clauses. In the portfolio the walk would answer most of these first.

use super::super::fragments::Fragments;
use super::super::sites::Sites;
use super::super::{counting, order, solve_puzzle_with_formula};
use super::*;
use crate::rules::{Board, Hand, Puzzle};

/// Random knotwork that has lost some of its pieces.
fn board(rng: &mut fastrand::Rng, width: usize, height: usize, kept: f64) -> Board {
    let mut bytes = vec![0u8; width * height];
    for index in 0..bytes.len() {
        for (has_neighbour, step, here, there) in
            [(index % width + 1 < width, 1, 2, 8), (index / width + 1 < height, width, 1, 4)]
        {
            if has_neighbour && rng.f64() < 0.65 {
                (bytes[index], bytes[index + step]) = (bytes[index] | here, bytes[index + step] | there);
            }
        }
    }
    Board::from_bytes(width, bytes.into_iter().map(|byte| if rng.f64() < kept { byte } else { 0 }).collect())
        .unwrap()
}

#[test]
fn the_programme_and_the_counting_agree_with_the_clauses() {
    let budget = Budget::default();
    let (mut yes, mut counted) = (0, 0);
    for seed in 0..1500 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let (short, long, kept) = (rng.usize(1..5), rng.usize(2..6), 0.15 + 0.6 * rng.f64());
        let given =
            if rng.bool() { board(&mut rng, short, long, kept) } else { board(&mut rng, long, short, kept) };
        let kinds = if seed % 4 == 0 { &[Kind::Corner, Kind::Straight][..] } else { &Kind::ALL };
        let hand: Hand = (0..rng.usize(1..9)).map(|_| kinds[rng.usize(..kinds.len())]).collect();
        let usage = if rng.u8(..3) == 0 { Usage::All } else { Usage::Any };
        let mut puzzle = Puzzle::new(given, hand, rng.usize(1..=short * long * 2 / 3), usage);
        let expected = solve_puzzle_with_formula(&puzzle, &budget).unwrap().0.answer.unwrap();

        let sites = Sites::new(&puzzle.board, &hand, &budget).unwrap();
        let fragments = Fragments::new(&puzzle.board, &sites, &budget).unwrap();
        let ground = Ground::new(&puzzle, &sites, &fragments, &budget).unwrap();
        assert!(!(expected && counting::refutes(ground)), "seed {seed}: {puzzle:?}");
        counted += usize::from(counting::refutes(ground));
        // Short turns, so that it is stopped and goes on again.
        let mut programme = Frontier::new(ground, &budget).unwrap();
        let mut turns = (0..).map(|round| programme.run(20 << round).unwrap());
        match turns.find(|turn| !matches!(turn, ShortCut::CannotTell)).unwrap() {
            ShortCut::Found(pieces) => {
                let moves = order::legal(&puzzle.board, ground.placements(&pieces, 0..pieces.len()));
                moves.into_iter().for_each(|placement| puzzle.play(placement).unwrap());
                assert!(expected && puzzle.is_solved(), "seed {seed}: {puzzle:?}");
                yes += 1;
            }
            _ => assert!(!expected, "seed {seed}: {puzzle:?}"),
        }
    }
    assert!(yes > 300 && counted > 200 && yes + counted < 1400, "{yes} {counted}");
}
