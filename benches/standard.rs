//! What it would take to show that Blue cannot win the standard game.
//!
//! Let Red answer Blue's first few moves with their half turns. The distinct positions after so many
//! pairs are counted, and a seeded sample of them is solved. Count times mean cost estimates the whole,
//! and comparing the numbers of pairs shows how long Red should go on mirroring.

use std::collections::BTreeMap;
use std::time::Duration;

use celtic::Budget;
use celtic::play::solve_game;
use celtic::rules::{Cell, Game, Move, Owner, Piece, Player};

use crate::players::{on_processor, on_threads};

/// The last row and column of the board that the window floats on.
const LAST: usize = 6;
/// The numbers of pairs that are sampled, each with the size of its sample.
const SAMPLES: [(usize, usize); 2] = [(3, 24), (4, 40)];
/// Seconds for one position, unless `CELTIC_SECONDS` gives another number.
const SECONDS: u64 = 20;

fn quarter_turn(Move { cell, piece, owner }: Move) -> Move {
    let piece = Piece::from_bits((piece.bits() << 1 | piece.bits() >> 3) & 15).unwrap();
    Move { cell: Cell::new(LAST - cell.column, cell.row), piece, owner }
}

fn left_to_right(Move { cell, piece, owner }: Move) -> Move {
    let (upright, east, west) = (piece.bits() & 5, piece.bits() & 2, piece.bits() & 8);
    let piece = Piece::from_bits(upright | east << 2 | west >> 2).unwrap();
    Move { cell: Cell::new(cell.row, LAST - cell.column), piece, owner }
}

/// The least of a set of moves' eight images.
fn canonical(line: &[Move]) -> Vec<Move> {
    let mut images = Vec::new();
    for mut image in [line.to_vec(), line.iter().copied().map(left_to_right).collect()] {
        for _ in 0..4 {
            image = image.into_iter().map(quarter_turn).collect();
            image.sort_unstable();
            images.push(image.clone());
        }
    }
    images.into_iter().min().unwrap()
}

/// The distinct positions after one more pair, by their moves.
fn after_a_pair(positions: &BTreeMap<Vec<Move>, Game>) -> BTreeMap<Vec<Move>, Game> {
    let mut next = BTreeMap::new();
    for (line, game) in positions.iter().filter(|(_, game)| game.mover() == Some(Player::Blue)) {
        for placement in game.legal_moves() {
            let pair = [placement, Move { owner: Owner::Red, ..quarter_turn(quarter_turn(placement)) }];
            let mut after = game.clone();
            if pair.into_iter().all(|placement| after.play(placement).is_ok()) {
                next.entry(canonical(&[line, &pair[..]].concat())).or_insert(after);
            }
        }
    }
    next
}

pub fn estimate() {
    let seconds = std::env::var("CELTIC_SECONDS").map_or(SECONDS, |seconds| seconds.parse().unwrap());
    let mut positions = BTreeMap::from([(Vec::new(), Game::standard())]);
    for pairs in 1..=SAMPLES[SAMPLES.len() - 1].0 {
        positions = after_a_pair(&positions);
        println!("after {pairs} pairs: {} distinct positions", positions.len());
        if let Some(&(_, size)) = SAMPLES.iter().find(|sample| sample.0 == pairs) {
            let sample = fastrand::Rng::with_seed(0).choose_multiple(positions.values(), size);
            solve_sample(&sample, positions.len(), Duration::from_secs(seconds));
        }
    }
}

fn solve_sample(sample: &[&Game], out_of: usize, time: Duration) {
    let solve = |game: &&Game| {
        let mut options = on_threads(1);
        (options.can_win, options.megabytes) = (Some(Player::Blue), Some(128));
        options.budget = Budget::default().with_timeout(time);
        solve_game(game, &options).unwrap()
    };
    let (solutions, seconds) = on_processor(|| sample.iter().map(solve).collect::<Vec<_>>());
    let count = |answer: Option<bool>| solutions.iter().filter(|solution| solution.can_win == answer).count();
    let mut costs: Vec<u64> = solutions.iter().map(|solution| solution.positions).collect();
    costs.sort_unstable();
    let scale = out_of as f64 / sample.len() as f64;
    println!(
        "  of {}, Blue wins {} and {} are unfinished; positions: {costs:?}",
        sample.len(),
        count(Some(true)),
        count(None)
    );
    println!(
        "  all of them: {:.1e} positions and {:.1} processor hours, or more if any is unfinished",
        costs.iter().sum::<u64>() as f64 * scale,
        seconds * scale / 3600.0
    );
}
