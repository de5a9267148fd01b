//! Each method by itself. In the portfolio the walk would answer most of these puzzles first.

use std::ops::ControlFlow;

use super::frontier::Frontier;
use super::ground::Ground;
use super::outline::Outline;
use super::survey::Survey;
use super::*;
use crate::rules::{Board, Hand, fillings};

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

/// The longest knot of any filling, or `None` if there are too many to list.
fn longest_of_all_fillings(board: &Board, shapes: &[Piece]) -> Option<usize> {
    let mut bytes = board.bytes().to_vec();
    let mut empty: Vec<usize> = (0..bytes.len()).filter(|&index| bytes[index] == 0).collect();
    let (mut longest, mut count) = (0, 0);
    let listing = fillings::for_each(&mut bytes, board.width(), &mut empty, shapes, &mut |bytes| {
        let filled = Board::from_bytes(board.width(), bytes.to_vec()).unwrap();
        longest = longest.max(filled.longest_knot().map_or(0, |knot| knot.length));
        count += 1;
        if count > 3000 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    listing.is_continue().then_some(longest)
}

#[test]
fn the_bound_the_outline_and_the_clauses_agree_with_listing_every_filling() {
    let budget = Budget::default();
    let (mut found, mut refuted, mut tolled) = (0, 0, 0);
    for seed in 0..1500 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let (width, height) = (rng.usize(3..8), rng.usize(3..7));
        let given = board(&mut rng, width, height, 0.75);
        let kinds = Kind::ALL.into_iter().filter(|_| rng.u8(..4) > 0);
        let hand = kinds.fold(Hand::default(), |hand, kind| hand.with(kind, 50));
        let Some(longest) = longest_of_all_fillings(&given, &hand.shapes().collect::<Vec<_>>()) else {
            continue;
        };
        for length in [longest.max(1), longest + 1] {
            let puzzle = Puzzle::new(given.clone(), hand, length, Usage::Any);
            let expected = length == longest;
            let by_clauses = solve_puzzle_with_formula(&puzzle, &budget).unwrap().0.answer;
            assert_eq!(by_clauses, Some(expected), "seed {seed}: {puzzle:?}");

            let sites = Sites::new(&given, &hand, &budget).unwrap();
            let fragments = Fragments::new(&given, &sites, &budget).unwrap();
            let ground = Ground::new(&puzzle, &sites, &fragments, &budget).unwrap();
            let survey = Survey::new(ground, &budget, &budget).unwrap();
            let Some(mut outline) = Outline::new(ground, &survey, &budget).unwrap() else { continue };
            tolled += usize::from(survey.bound.toll > 0);
            match outline.take_turn(&survey, None).unwrap().unwrap() {
                ShortCut::Found(_) if expected => found += 1,
                ShortCut::NoKnot if !expected => refuted += 1,
                ShortCut::CannotTell => {}
                _ => panic!("seed {seed}: {puzzle:?}"),
            }
        }
    }
    assert!(found > 100 && refuted > 100 && tolled > 100, "{found} {refuted} {tolled}");
}
