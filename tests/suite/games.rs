//! The game solver against plain minimax, and Theorem 9.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use celtic::Budget;
use celtic::play::{GameMethod, GameOptions, Strategy, check_mirror, solve_game};
use celtic::problems::Quantifier::{Exists, ForAll};
use celtic::problems::{Instance, QuantifiedFormula, generate};
use celtic::reduce::{Options, compile};
use celtic::rules::{Board, Cell, Game, Hand, Kind, Owner, Player, Position, Winner};
use rayon::prelude::*;

use crate::support::{board, open, project, random_board};

pub fn win_for(player: Player) -> Winner {
    if player == Player::Blue { Winner::Blue } else { Winner::Red }
}

/// The result with best play, by trying moves through the rules until one wins.
pub fn minimax(game: &Game, seen: &mut HashMap<Game, Winner>) -> Winner {
    let Some(mover) = game.mover() else { return game.leader() };
    if let Some(&winner) = seen.get(game) {
        return winner;
    }
    let mut winner = win_for(mover.other());
    for placement in game.legal_moves() {
        let mut next = game.clone();
        next.play(placement).unwrap();
        match minimax(&next, seen) {
            result if result == win_for(mover) => {
                winner = result;
                break;
            }
            Winner::Draw => winner = Winner::Draw,
            _ => {}
        }
    }
    seen.insert(game.clone(), winner);
    winner
}

/// Solves seeded games both ways, and counts those that each method decided.
pub fn agree_with_minimax(
    seeds: u64,
    make: impl Fn(&mut fastrand::Rng) -> Option<Game> + Sync,
) -> HashMap<(String, Winner), usize> {
    let solved = (0..seeds).into_par_iter().filter_map(|seed| {
        let mut rng = fastrand::Rng::with_seed(seed);
        let game = make(&mut rng)?.with_turn(if rng.bool() { Player::Blue } else { Player::Red });
        let (solution, mut seen) = (solve_game(&game, &GameOptions::default()).unwrap(), HashMap::new());
        let (winner, mut played) = (minimax(&game, &mut seen), game.clone());
        assert_eq!(solution.winner, Some(winner), "seed {seed}: {game:?}");
        for player in [Player::Blue, Player::Red] {
            let mut options = GameOptions::default();
            options.can_win = Some(player);
            let can_win = solve_game(&game, &options).unwrap().can_win;
            assert_eq!(can_win, Some(winner == win_for(player)), "seed {seed}: {player}");
        }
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

pub fn assert_all_results(counts: &HashMap<(String, Winner), usize>, method: GameMethod, least: usize) {
    for winner in [Winner::Blue, Winner::Red, Winner::Draw] {
        assert!(counts.get(&(method.to_string(), winner)) > Some(&least), "{counts:?}");
    }
}

fn random_hands(rng: &mut fastrand::Rng, most: [usize; 3]) -> [Hand; 3] {
    most.map(|most| (0..rng.usize(..=most)).map(|_| Kind::ALL[rng.usize(..5)]).collect())
}

fn empty_cells(board: &Board) -> usize {
    board.cells().filter(|&cell| board.piece(cell).is_none()).count()
}

/// A small game with a few pieces in each hand, and now and then a window.
pub fn small_game(rng: &mut fastrand::Rng) -> Option<Game> {
    let [blue, red, white] = random_hands(rng, [3, 3, 2]);
    let (width, height) = (rng.usize(2..5), rng.usize(2..5));
    let start = match rng.u8(..6) {
        0 => board("... .┼. ..."),
        1 => board(".... .╶.. ...."),
        _ => random_board(rng, width, height, 0.65),
    };
    let game = Game::new(start, blue, red, white);
    if rng.u8(..3) == 0 { game.with_window(rng.usize(1..5), rng.usize(2..5)).ok() } else { Some(game) }
}

/// The board after some random moves by both players, so that given pieces have colours.
pub fn coloured(rng: &mut fastrand::Rng, start: Board, moves: usize) -> Board {
    let ample = Kind::ALL.into_iter().fold(Hand::default(), |hand, kind| hand.with(kind, 30));
    let mut game = Game::new(start, ample, ample, Hand::default());
    for _ in 0..moves {
        let Some(placement) = rng.choice(game.legal_moves()) else { break };
        game.play(placement).unwrap();
    }
    game.board().clone()
}

#[test]
fn search_agrees_with_minimax() {
    assert_all_results(&agree_with_minimax(1200, small_game), GameMethod::Search, 80);
}

/// Here the hands outlast the cells, which the bounds on moves and the rule for white pieces turn on.
#[test]
fn search_agrees_with_minimax_on_full_hands() {
    let counts = agree_with_minimax(3000, |rng| {
        let [blue, red, white] = random_hands(rng, [9, 9, 5]);
        let (width, height) = (rng.usize(2..6), rng.usize(2..5));
        let (start, moves) = (random_board(rng, width, height, 0.55), rng.usize(..5));
        let start = coloured(rng, start, moves);
        (empty_cells(&start) <= 6).then(|| Game::new(start, blue, red, white))
    });
    assert_all_results(&counts, GameMethod::Search, 200);
}

#[test]
fn search_agrees_with_minimax_late_in_standard_games() {
    let counts = agree_with_minimax(400, |rng| {
        let (rows, columns) = [(3, 4), (5, 3), (4, 4), (4, 5), (5, 5)][rng.usize(..5)];
        let mut game = Game::standard_in(rows, columns).unwrap();
        for _ in 0..rows * columns * 2 / 3 - 3 {
            // Caps end a game too soon.
            let two = rng.choose_multiple(game.legal_moves(), 2);
            game.play(two.into_iter().max_by_key(|placement| placement.piece.sides().count())?).unwrap();
        }
        Some(game)
    });
    assert_all_results(&counts, GameMethod::Search, 20);
}

/// Past 64 cells the search has exact keys and no bounds.
#[test]
fn search_agrees_with_minimax_on_large_boards() {
    let counts = agree_with_minimax(300, |rng| {
        let [blue, red, white] = random_hands(rng, [2, 2, 1]);
        let small = random_board(rng, 4, 3, 0.7).to_string();
        let rows: String = small.lines().map(|row| format!("{row}{}\n", ".".repeat(18))).collect();
        Some(Game::new(rows.parse().unwrap(), blue, red, white))
    });
    assert_all_results(&counts, GameMethod::Search, 10);
}

/// Ample hands of different kinds give private and contested sites of all sorts.
fn ample_hands(rng: &mut fastrand::Rng) -> [Hand; 3] {
    let mut hands = [Hand::default(); 3];
    for kind in Kind::ALL {
        let holders: &[usize] = [&[0][..], &[0], &[0], &[1], &[1], &[1], &[0, 1], &[2]][rng.usize(..8)];
        for &holder in holders {
            hands[holder] = hands[holder].with(kind, 30);
        }
    }
    hands
}

#[test]
fn the_rule_for_private_sites_agrees_with_minimax() {
    let counts = agree_with_minimax(4000, |rng| {
        let [blue, red, white] = ample_hands(rng);
        let (width, height) = (rng.usize(3..7), rng.usize(2..6));
        let start = random_board(rng, width, height, 0.8);
        (empty_cells(&start) <= 6).then(|| Game::new(start, blue, red, white))
    });
    assert_all_results(&counts, GameMethod::PrivateSites, 100);
}

/// Zones matter only where there are several sites, and wires with colours between them.
#[test]
fn zones_agree_with_minimax_on_many_sites() {
    let counts = agree_with_minimax(3000, |rng| {
        let [blue, red, white] = ample_hands(rng);
        let (width, height) = (rng.usize(5..9), rng.usize(4..7));
        let (start, moves) = (random_board(rng, width, height, 0.68), rng.usize(..5));
        let start = coloured(rng, start, moves);
        let game = Game::new(start, blue, red, white);
        let moves = [Player::Blue, Player::Red].map(|player| game.clone().with_turn(player).legal_moves());
        let cells: HashSet<Cell> = moves.iter().flatten().map(|placement| placement.cell).collect();
        (cells.len() >= 5 && empty_cells(game.board()) <= 9).then_some(game)
    });
    assert_all_results(&counts, GameMethod::PrivateSites, 10);
}

fn compiled_winner(instance: Instance) -> Winner {
    let mut options = Options::default();
    options.players = Some(2);
    let compiled = compile(&instance, &options).unwrap();
    let Position::Game(game) = compiled.position() else { panic!("two players make a game") };
    solve_game(game, &GameOptions::default()).unwrap().winner.unwrap()
}

#[test]
fn boards_of_twelve_variables_in_four_blocks_agree_with_their_formulas() {
    let truths: HashSet<bool> = (0..12)
        .map(|seed| {
            let quantifier = |variable: usize| [Exists, ForAll][((variable - 1) / 3 + seed % 2) % 2];
            let prefix = (1..=12).map(|variable| (quantifier(variable), variable)).collect();
            let formula =
                QuantifiedFormula::new(prefix, generate::formula(12, 10, 4, true, seed as u64)).unwrap();
            let is_true = formula.is_true(&Budget::default()).unwrap();
            assert_eq!(compiled_winner(formula.into()) == Winner::Blue, is_true, "seed {seed}");
            is_true
        })
        .collect();
    assert_eq!(truths.len(), 2);
}

/// Whether Blue gets a variable of every clause. Sets of variables are bits.
fn blue_claims_enough(
    clauses: &[u32],
    free: u32,
    blue: u32,
    is_blues_turn: bool,
    seen: &mut HashMap<[u32; 2], bool>,
) -> bool {
    let can_all_be_met = |variables: u32| clauses.iter().all(|clause| clause & variables != 0);
    if can_all_be_met(blue) || !can_all_be_met(blue | free) {
        return can_all_be_met(blue);
    }
    if let Some(&known) = seen.get(&[free, blue]) {
        return known;
    }
    let mut claims = (0..u32::BITS).map(|variable| 1 << variable).filter(|claim| free & claim != 0);
    let suits_mover = claims.any(|claim| {
        let blue = if is_blues_turn { blue | claim } else { blue };
        blue_claims_enough(clauses, free ^ claim, blue, !is_blues_turn, seen) == is_blues_turn
    });
    seen.insert([free, blue], suits_mover == is_blues_turn);
    suits_mover == is_blues_turn
}

#[test]
fn claiming_boards_of_twelve_variables_agree_with_the_plain_game() {
    let results: HashSet<bool> = (0..20)
        .map(|seed| {
            let formula = generate::formula(12, 8 + seed, 3, false, seed as u64);
            let bits = |clause: &Vec<i32>| clause.iter().map(|variable| 1 << (variable - 1)).sum();
            let clauses: Vec<u32> = formula.clauses().iter().map(bits).collect();
            let blue_wins = blue_claims_enough(&clauses, (1 << 12) - 1, 0, true, &mut HashMap::new());
            assert_eq!(compiled_winner(Instance::Formula(formula)) == Winner::Blue, blue_wins, "seed {seed}");
            blue_wins
        })
        .collect();
    assert_eq!(results.len(), 2);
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
