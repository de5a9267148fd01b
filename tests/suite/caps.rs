//! The algorithm for caps against caps, against plain minimax.

use std::time::Duration;

use celtic::Budget;
use celtic::play::{GameMethod, GameOptions, solve_game};
use celtic::rules::{Board, Game, Hand, Kind, Player, Winner};

use crate::games::{agree_with_minimax, assert_all_results, coloured, win_for};
use crate::support::{board, random_board};

fn caps(count: usize) -> Hand {
    Hand::default().with(Kind::Cap, count as u32)
}

fn game(board: Board, blue: usize, red: usize) -> Game {
    Game::new(board, caps(blue), caps(red), Hand::default())
}

fn slots(board: &Board) -> usize {
    game(board.clone(), 1, 1).legal_moves().len()
}

/// A full board with most of its caps taken off, so that knots close, and a few other pieces, so that
/// some strands stay open.
fn uncapped(rng: &mut fastrand::Rng) -> Board {
    let (width, height) = (rng.usize(3..8), rng.usize(2..6));
    let full = random_board(rng, width, height, 1.0).to_string();
    let thinned = full.chars().map(|glyph| match glyph {
        '╵' | '╶' | '╷' | '╴' if rng.f64() < 0.9 => '.',
        _ if glyph != '\n' && rng.f64() < 0.05 => '.',
        _ => glyph,
    });
    thinned.collect::<String>().parse().unwrap()
}

/// The game on a board that minimax can finish, with hands that only just last.
fn ample(board: Board) -> Option<Game> {
    let slots = slots(&board);
    (3..=7).contains(&slots).then(|| game(board, slots.div_ceil(2), slots.div_ceil(2)))
}

#[test]
fn white_boards_agree_with_minimax() {
    let counts = agree_with_minimax(1200, |rng| ample(uncapped(rng)));
    assert_all_results(&counts, GameMethod::Caps, 100);
    assert!(counts.len() == 3 && counts.values().sum::<usize>() >= 600, "{counts:?}");
}

#[test]
fn coloured_boards_and_windows_agree_with_minimax() {
    let counts = agree_with_minimax(2500, |rng| {
        let (start, moves) = (uncapped(rng), 2 * rng.usize(1..3));
        let game = ample(coloured(rng, start, moves))?;
        let (rows, columns) = (game.board().height(), game.board().width());
        if rng.bool() { game.with_window(rows, columns).ok() } else { Some(game) }
    });
    assert_all_results(&counts, GameMethod::Caps, 100);
    assert_eq!(counts.len(), 3, "{counts:?}");
}

/// Rows of wire, each of which is one knot with so many slots, of at least 2.
fn combs(teeth: &[usize]) -> Board {
    let width = teeth.iter().max().unwrap();
    let comb = |&slots: &usize| {
        format!(".─{}.{} {} ", "┬".repeat(slots - 2), ".".repeat(width - slots), ".".repeat(width + 1))
    };
    board(teeth.iter().map(comb).collect::<String>().trim_end())
}

#[test]
fn on_a_white_board_the_first_player_wins_just_when_one_largest_count_is_odd() {
    for (teeth, wins) in [
        (&[3][..], true),
        (&[4, 3], false),
        (&[5, 4, 4, 3], true),
        (&[5, 5, 2], false),
        (&[5, 5, 5], false),
        (&[20_001, 20_000, 19_999], true),
        (&[20_001, 20_001, 7], false),
    ] {
        for first in [Player::Blue, Player::Red] {
            let solution =
                solve_game(&game(combs(teeth), 40_000, 40_000).with_turn(first), &GameOptions::default());
            let (solution, winner) = (solution.unwrap(), if wins { win_for(first) } else { Winner::Draw });
            assert_eq!((solution.method, solution.winner), (GameMethod::Caps, Some(winner)), "{teeth:?}");
            assert_eq!(solution.moves.len(), teeth.iter().sum::<usize>());
        }
    }
}

#[test]
fn it_applies_only_to_ample_hands_of_caps() {
    let (five, none) = (combs(&[3, 2]), Hand::default());
    let applies = |game: Game| solve_game(&game, &GameOptions::default()).unwrap().method == GameMethod::Caps;
    assert!(applies(game(five.clone(), 3, 2)) && applies(game(five.clone(), 2, 3).with_turn(Player::Red)));
    for other in [
        game(five.clone(), 2, 9),
        game(five.clone(), 9, 1),
        game(five.clone(), 3, 2).with_turn(Player::Red),
        Game::new(five.clone(), caps(9), caps(9), caps(1)),
        Game::new(five.clone(), caps(9), caps(9).with(Kind::Corner, 1), none),
    ] {
        assert!(!applies(other.clone()), "{other:?}");
    }
}

#[test]
fn a_spent_budget_gives_no_answer() {
    let mut options = GameOptions::default();
    options.budget = Budget::default().with_timeout(Duration::ZERO);
    let solution = solve_game(&game(combs(&[20_001]), 20_001, 20_001), &options).unwrap();
    assert!(solution.timed_out && solution.winner.is_none());
}

#[test]
fn its_page_works() {
    assert_eq!(crate::manual::run_page("docs/caps.md"), 1);
}
