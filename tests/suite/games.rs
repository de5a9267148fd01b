//! The game solver against plain minimax, and Theorem 9.

use std::collections::HashMap;
use std::time::Duration;

use celtic::Budget;
use celtic::play::{GameMethod, GameOptions, Strategy, check_mirror, solve_game};
use celtic::rules::{Game, Hand, Kind, Owner, Player, Position, Winner};
use rayon::prelude::*;

use crate::support::{board, open, project, random_board};

/// The result with best play, by trying every move through the rules.
pub fn minimax(game: &Game, seen: &mut HashMap<Game, Winner>) -> Winner {
    let Some(mover) = game.mover() else { return game.leader() };
    if let Some(&winner) = seen.get(game) {
        return winner;
    }
    let wish = if mover == Player::Blue { Winner::Blue } else { Winner::Red };
    let results = game.legal_moves().into_iter().map(|placement| {
        let mut next = game.clone();
        next.play(placement).unwrap();
        minimax(&next, seen)
    });
    let winner = results.max_by_key(|&winner| (winner == wish, winner == Winner::Draw)).unwrap();
    seen.insert(game.clone(), winner);
    winner
}

/// Solves seeded games both ways, and counts those that each method decided.
fn agree_with_minimax(
    seeds: u64,
    make: impl Fn(&mut fastrand::Rng) -> Option<Game> + Sync,
) -> HashMap<(String, Winner), usize> {
    let solved = (0..seeds).into_par_iter().filter_map(|seed| {
        let mut rng = fastrand::Rng::with_seed(seed);
        let game = make(&mut rng)?.with_turn(if rng.bool() { Player::Blue } else { Player::Red });
        let (solution, mut seen) = (solve_game(&game, &GameOptions::default()).unwrap(), HashMap::new());
        let (winner, mut played) = (minimax(&game, &mut seen), game.clone());
        assert_eq!(solution.winner, Some(winner), "seed {seed}: {game:?}");
        for placement in solution.moves {
            played.play(placement).unwrap();
            assert_eq!(minimax(&played, &mut seen), winner, "seed {seed}: {placement} gives the game away");
        }
        Some((solution.method.to_string(), winner))
    });
    let mut counts = HashMap::new();
    solved.collect::<Vec<_>>().into_iter().for_each(|outcome| *counts.entry(outcome).or_default() += 1);
    counts
}

#[test]
fn search_agrees_with_minimax() {
    let counts = agree_with_minimax(1200, |rng| {
        let [blue, red, white] =
            [3, 3, 2].map(|most| (0..rng.usize(..=most)).map(|_| Kind::ALL[rng.usize(..5)]).collect());
        let (width, height) = (rng.usize(2..5), rng.usize(2..5));
        let start = match rng.u8(..6) {
            0 => board("... .┼. ..."),
            1 => board(".... .╶.. ...."),
            _ => random_board(rng, width, height, 0.65),
        };
        let game = Game::new(start, blue, red, white);
        if rng.u8(..3) == 0 { game.with_window(rng.usize(1..5), rng.usize(2..5)).ok() } else { Some(game) }
    });
    assert!(
        [Winner::Blue, Winner::Red, Winner::Draw]
            .iter()
            .all(|&winner| counts[&("search".to_owned(), winner)] > 80),
        "{counts:?}"
    );
}

/// Ample hands of different kinds on a board with holes give private and contested sites of all sorts.
#[test]
fn the_rule_for_private_sites_agrees_with_minimax() {
    let counts = agree_with_minimax(4000, |rng| {
        let mut hands = [Hand::default(); 3];
        for kind in Kind::ALL {
            let holders: &[usize] = [&[0][..], &[0], &[0], &[1], &[1], &[1], &[0, 1], &[2]][rng.usize(..8)];
            holders.iter().for_each(|&holder| hands[holder] = hands[holder].with(kind, 30));
        }
        let (width, height) = (rng.usize(3..7), rng.usize(2..6));
        let start = random_board(rng, width, height, 0.8);
        (start.cells().filter(|&cell| start.piece(cell).is_none()).count() <= 6)
            .then(|| Game::new(start, hands[0], hands[1], hands[2]))
    });
    let method = GameMethod::PrivateSites.to_string();
    assert!(
        [Winner::Blue, Winner::Red, Winner::Draw]
            .iter()
            .all(|&winner| counts[&(method.clone(), winner)] > 100),
        "{counts:?}"
    );
}

#[test]
fn the_standard_hands_draw_on_3_by_3_and_blue_wins_on_3_by_4() {
    for (rows, columns, winner) in [(3, 3, Winner::Draw), (3, 4, Winner::Blue), (4, 3, Winner::Blue)] {
        for threads in [1, 3] {
            let mut options = GameOptions::default();
            options.threads = Some(threads);
            assert_eq!(
                solve_game(&Game::standard_in(rows, columns).unwrap(), &options).unwrap().winner,
                Some(winner)
            );
        }
    }
}

#[test]
fn the_mirror_never_loses() {
    let standard = Game::standard().hand(Owner::Blue);
    let few: Hand = [Kind::Cap, Kind::Corner, Kind::Corner, Kind::Tee].into_iter().collect();
    for (rows, hand) in [
        ("... .┼. ...", standard),
        ("... .│. ...", standard),
        ("..... ..─.. .....", few),
        ("..... ..... ..┼.. ..... .....", few),
    ] {
        for white in [Hand::default(), Hand::default().with(Kind::Corner, 2)] {
            let report =
                check_mirror(&Game::new(board(rows), hand, hand, white), &Budget::default()).unwrap();
            assert!(report.failure.is_none() && report.endings > 10, "{rows}: {report:?}");
        }
    }
    let lopsided = Game::new(board("... .└. ..."), few, few, Hand::default());
    assert!(check_mirror(&lopsided, &Budget::default()).unwrap_err().message().contains("half turn"));
}

#[test]
fn red_can_do_better_than_the_mirror() {
    let file = celtic::formats::BoardFile::read(&open(project("instances/red-wins.yaml"))).unwrap();
    let Position::Game(game) = file.position() else { panic!() };
    assert!(check_mirror(game, &Budget::default()).unwrap().failure.is_none());
    assert_eq!(solve_game(game, &GameOptions::default()).unwrap().winner, Some(Winner::Red));
    assert_eq!(minimax(game, &mut HashMap::new()), Winner::Red);
}

#[test]
fn every_strategy_plays_legally_and_the_mirror_draws() {
    let hand = Game::standard().hand(Owner::Blue);
    for (seed, blue) in
        (0..).zip([Strategy::Random, Strategy::Greedy, Strategy::Engine(Duration::from_millis(2))].repeat(5))
    {
        let (mut game, mut last) =
            (Game::new(board("..... ..... ..┼.. ..... ....."), hand, hand, Hand::default()), None);
        while let Some(mover) = game.mover() {
            last = if mover == Player::Blue { blue } else { Strategy::Mirror }.choose(&game, last, seed);
            game.play(last.unwrap()).unwrap();
        }
        assert_eq!(game.leader(), Winner::Draw);
    }
}
