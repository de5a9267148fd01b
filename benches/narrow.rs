//! Puzzles on small and on narrow boards.

use celtic::Budget;
use celtic::play::solve_puzzle;
use celtic::rules::{Board, Cell, Hand, Kind, Move, Owner, Piece, Puzzle, Side, Usage};

use crate::support::timed;

const SMALL_PUZZLES: u64 = 20_000;
/// Plain search gives up after this many placements.
const PLAIN_PATIENCE: u64 = 1_000_000_000;

/// The shapes of random knotwork, row by row from the top.
fn knotwork(rng: &mut fastrand::Rng, rows: usize, columns: usize, open: f64) -> Vec<Vec<u8>> {
    let mut shapes = vec![vec![0; columns]; rows];
    for row in 0..rows {
        for column in 0..columns {
            if column + 1 < columns && rng.f64() < open {
                shapes[row][column] |= 2;
                shapes[row][column + 1] |= 8;
            }
            if row + 1 < rows && rng.f64() < open {
                shapes[row][column] |= 4;
                shapes[row + 1][column] |= 1;
            }
        }
    }
    shapes
}

fn board(shapes: &[Vec<u8>]) -> Board {
    let row = |row: &Vec<u8>| row.iter().map(|shape| format!("{shape:x}")).collect::<String>();
    shapes.iter().map(row).collect::<Vec<_>>().join("\n").parse().unwrap()
}

fn solve(puzzle: &Puzzle) -> (Option<bool>, f64) {
    let budget = Budget::default().with_timeout(std::time::Duration::from_secs(10));
    timed(|| solve_puzzle(puzzle, &budget).unwrap().answer)
}

fn small_puzzle(seed: u64) -> Puzzle {
    let mut rng = fastrand::Rng::with_seed(seed);
    let rows = rng.usize(1..=6);
    let (columns, kept) = (rng.usize(2..=20 / rows), rng.f64() * 0.7);
    let mut shapes = knotwork(&mut rng, rows, columns, 0.65);
    let first = shapes.iter().flatten().position(|&shape| shape != 0);
    for (number, shape) in shapes.iter_mut().flatten().enumerate() {
        if Some(number) != first && rng.f64() > kept {
            *shape = 0;
        }
    }
    let kinds: Vec<Kind> = (0..rng.usize(1..8)).map(|_| Kind::ALL[rng.usize(..5)]).collect();
    let hand = (0..rng.usize(1..=rows * columns)).map(|_| kinds[rng.usize(..kinds.len())]).collect();
    let usage = if rng.bool() { Usage::All } else { Usage::Any };
    Puzzle::new(board(&shapes), hand, rng.usize(1..=rows * columns), usage)
}

/// Each open end in turn takes each piece that the rules allow, or stays empty for good.
/// It stops early only where there are too few pieces for L, or too few cells for the hand.
fn plain_search(puzzle: &Puzzle, barred: &mut Vec<Cell>, patience: &mut u64) -> Option<bool> {
    if puzzle.is_solved() {
        return Some(true);
    }
    let board = &puzzle.board;
    let placed = board.cells().filter(|&cell| board.piece(cell).is_some()).count();
    let (free, held) = (board.cells().count() - placed - barred.len(), puzzle.hand.total() as usize);
    if placed + held.min(free) < puzzle.length || (puzzle.usage == Usage::All && held > free) {
        return Some(false);
    }
    let faced = board.cells().flat_map(|cell| {
        board.piece(cell).into_iter().flat_map(Piece::sides).map(move |side| match side {
            Side::North => Cell::new(cell.row + 1, cell.column),
            Side::East => Cell::new(cell.row, cell.column + 1),
            Side::South => Cell::new(cell.row - 1, cell.column),
            Side::West => Cell::new(cell.row, cell.column - 1),
        })
    });
    let before = barred.len();
    for cell in faced.filter(|&cell| board.piece(cell).is_none()) {
        if barred.contains(&cell) {
            continue;
        }
        for piece in Piece::all().filter(|piece| puzzle.hand.count(piece.kind()) > 0) {
            *patience = patience.checked_sub(1)?;
            let mut next = puzzle.clone();
            let is_legal = next.play(Move { cell, piece, owner: Owner::Blue }).is_ok();
            if is_legal && plain_search(&next, barred, patience)? {
                return Some(true);
            }
        }
        barred.push(cell);
    }
    barred.truncate(before);
    Some(false)
}

pub fn small() {
    let (mut times, mut yes) = (Vec::new(), 0);
    for seed in 0..SMALL_PUZZLES {
        let (answer, seconds) = solve(&small_puzzle(seed));
        yes += usize::from(answer == Some(true));
        times.push((seconds, seed));
    }
    times.sort_by(|a, b| b.0.total_cmp(&a.0));
    let (all, slow) =
        (times.iter().map(|time| time.0).sum::<f64>(), times.iter().filter(|time| time.0 > 1.0).count());
    println!("{SMALL_PUZZLES} puzzles, {yes} yes: {all:.1} s in all, {slow} over 1 s");
    for &(seconds, seed) in &times[..3] {
        println!("{seconds:.3} s for seed {seed}: {:?}", small_puzzle(seed));
    }
}

pub fn small_against_plain() {
    let (mut compared, mut replayed, mut unchecked) = (0, 0, 0);
    for seed in 0..SMALL_PUZZLES {
        let mut puzzle = small_puzzle(seed);
        let solution = solve_puzzle(&puzzle, &Budget::default()).unwrap();
        match plain_search(&puzzle, &mut Vec::new(), &mut { PLAIN_PATIENCE }) {
            Some(expected) => {
                assert_eq!(solution.answer, Some(expected), "seed {seed}: {puzzle:?}");
                compared += 1;
            }
            None if solution.answer == Some(true) => {
                solution.moves.iter().for_each(|&placement| puzzle.play(placement).unwrap());
                assert!(puzzle.is_solved(), "seed {seed}");
                replayed += 1;
            }
            None => {
                println!("plain search gave up on seed {seed}, which is a no");
                unchecked += 1;
            }
        }
    }
    println!(
        "{compared} agree with plain search; it gave up on {replayed} yeses, replayed, and {unchecked} noes"
    );
}

/// A full board with all but its first columns lifted into the hand. L is the longest knot that it had.
fn lifted(seed: u64, rows: usize, columns: usize, kept: usize, usage: Usage) -> Puzzle {
    let mut rng = fastrand::Rng::with_seed(seed);
    // With no open side between the two parts, nothing could be placed.
    let is_usable = |shapes: &Vec<Vec<u8>>| {
        shapes.iter().flatten().all(|&shape| shape != 0) && shapes.iter().any(|row| row[kept] & 8 != 0)
    };
    let mut shapes =
        std::iter::repeat_with(|| knotwork(&mut rng, rows, columns, 0.7)).find(is_usable).unwrap();
    let length = board(&shapes).longest_knot().unwrap().length;
    let lifted = shapes.iter_mut().flat_map(|row| &mut row[kept..]).map(std::mem::take);
    let hand = lifted.filter_map(Piece::from_bits).map(Piece::kind).collect();
    Puzzle::new(board(&shapes), hand, length, usage)
}

fn open_strip(columns: usize, hand: Hand, length: usize, usage: Usage) -> Puzzle {
    let mut shapes = vec![vec![0; columns]; 2];
    shapes[0][columns / 2] = 14;
    Puzzle::new(board(&shapes), hand, length, usage)
}

fn show(name: &str, puzzles: impl Iterator<Item = Puzzle>) {
    let results: Vec<(Option<bool>, f64)> = puzzles.map(|puzzle| solve(&puzzle)).collect();
    let [yes, no, unknown] = [Some(true), Some(false), None]
        .map(|answer| results.iter().filter(|result| result.0 == answer).count());
    let mut times: Vec<f64> = results.iter().map(|result| result.1).collect();
    times.sort_by(f64::total_cmp);
    println!(
        "{name}: {yes} yes, {no} no, {unknown} unknown; median {:.4} s, most {:.4} s",
        times[times.len() / 2],
        times[times.len() - 1]
    );
}

pub fn strips() {
    let hand = |counts: [u32; 5]| {
        Kind::ALL.into_iter().zip(counts).fold(Hand::default(), |hand, (kind, count)| hand.with(kind, count))
    };
    let tiny = Puzzle::new("...\n...\n...\n╷..\n...".parse().unwrap(), hand([5, 0, 6, 0, 1]), 12, Usage::Any);
    show("5 × 3 with 24 fillings", [tiny].into_iter());
    let mut shapes = vec![vec![0; 7]; 7];
    shapes[3][3] = 15;
    show(
        "a cross in 7 × 7",
        [Puzzle::new(board(&shapes), hand([0, 9, 11, 0, 0]), 21, Usage::All)].into_iter(),
    );
    for usage in [Usage::All, Usage::Any] {
        show(&format!("4 × 24, 72 lifted, use {usage}"), (0..20).map(|seed| lifted(seed, 4, 24, 6, usage)));
        show(
            &format!("24 × 4, turned, use {usage}"),
            (0..5).map(|seed| turned(&lifted(seed, 4, 24, 6, usage))),
        );
        let open = (0..40).map(|seed| {
            let mut rng = fastrand::Rng::with_seed(seed);
            let held: Hand = (0..rng.usize(20..70)).map(|_| Kind::ALL[rng.usize(..4)]).collect();
            open_strip(40, held, held.total() as usize + 1 - rng.usize(..8), usage)
        });
        show(&format!("2 × 40, open, use {usage}"), open);
    }
    // Given pieces all along it, so that a small hand has somewhere to go everywhere.
    for columns in [100, 200, 400, 800, 1600] {
        let puzzles = (0..5).map(|seed| {
            let mut rng = fastrand::Rng::with_seed(seed);
            let mut shapes = knotwork(&mut rng, 3, columns, 0.65);
            shapes.iter_mut().flatten().filter(|_| rng.f64() < 0.6).for_each(|shape| *shape = 0);
            Puzzle::new(board(&shapes), hand([2, 2, 2, 2, 2]), 60, Usage::Any)
        });
        show(&format!("3 × {columns}, two of each kind"), puzzles);
    }
}

/// The same puzzle after a quarter turn.
fn turned(puzzle: &Puzzle) -> Puzzle {
    let given = &puzzle.board;
    let shape =
        |cell: Cell| given.piece(cell).map_or(0, |piece| (piece.bits() << 1 | piece.bits() >> 3) & 15);
    let row = |column: usize| (0..given.height()).map(|row| shape(Cell::new(row, column))).collect();
    Puzzle::new(
        board(&(0..given.width()).map(row).collect::<Vec<_>>()),
        puzzle.hand,
        puzzle.length,
        puzzle.usage,
    )
}
