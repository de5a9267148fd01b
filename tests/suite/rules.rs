//! Facts about pieces, knots and moves.

use celtic::play::{Simulator, StopReason, perft};
use celtic::rules::{Board, Cell, Game, Move, Owner, Piece, Player, Position, Rule, Side, Simulation};

use crate::support::{board, lengths, open, project, random_board};

fn placement(row: usize, column: usize, piece: char, owner: Owner) -> Move {
    Move { cell: Cell::new(row, column), piece: Piece::from_char(piece).unwrap(), owner }
}

#[test]
fn a_tree_is_one_knot_and_a_ring_is_two() {
    assert_eq!(lengths(&board(".╷.╷ ╶┼─┤ .╵.╵")), [8]);
    assert_eq!(lengths(&board("┌─┐ │.│ └─┘")), [8, 8]);
    assert_eq!(lengths(&board("┌─┐ │.│ └.┘")), [0; 0]);
}

#[test]
fn a_full_rectangle_has_gcd_knots() {
    for (height, width, gcd) in [(2, 2, 2), (2, 3, 1), (4, 6, 2), (6, 9, 3), (5, 5, 5), (7, 4, 1)] {
        let shape = |row: u32, column: u32| {
            let open = [row > 0, column + 1 < width, row + 1 < height, column > 0];
            char::from_digit((0..4).map(|side| u32::from(open[side]) << side).sum(), 16).unwrap()
        };
        let rows: Vec<String> =
            (0..height).map(|row| (0..width).map(|column| shape(row, column)).collect()).collect();
        assert_eq!(board(&rows.join(" ")).knots().len(), gcd, "{height} × {width}");
    }
}

#[test]
fn wires_cross_in_a_pinwheel() {
    // North and south are capped, so that wire closes although the other is open at both ends.
    assert_eq!(lengths(&board(".╷.. .├┬. .┴┤. ..╵.")), [6]);
    assert_eq!(lengths(&board(".╷.. .├┬╴ .┴┤. ....")), [0; 0]);
}

#[test]
fn turning_or_mirroring_a_board_keeps_its_knots() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..500 {
        let (width, height) = (rng.usize(1..9), rng.usize(1..9));
        let original = random_board(&mut rng, width, height, 0.97);
        let redraw =
            |width: usize, height: usize, from: &dyn Fn(usize, usize) -> Cell, sides: [Side; 4]| -> Board {
                let digit = |cell| {
                    let open =
                        |&bit: &usize| original.piece(cell).is_some_and(|piece| piece.is_open(sides[bit]));
                    char::from_digit((0..4).filter(open).map(|bit| 1 << bit).sum(), 16).unwrap()
                };
                let row = |row| (0..width).map(|column| digit(from(row, column))).collect::<String>() + "\n";
                (0..height).rev().map(row).collect::<String>().parse().unwrap()
            };
        let [north, east, south, west] = Side::ALL;
        let mirrored = redraw(
            width,
            height,
            &|row, column| Cell::new(row, width - 1 - column),
            [north, west, south, east],
        );
        let turned = redraw(
            height,
            width,
            &|row, column| Cell::new(column, width - 1 - row),
            [west, north, east, south],
        );
        assert_eq!(lengths(&mirrored), lengths(&original), "{original:?}");
        assert_eq!(lengths(&turned), lengths(&original), "{original:?}");
    }
}

#[test]
fn illegal_placements_say_why() {
    let mut given = board("╶.╷ ..╵");
    for (row, column, piece, why) in [
        (1, 0, '╶', "is not empty"),
        (2, 0, '╶', "off the board"),
        (1, 1, '─', "sides do not match"),
        (1, 1, '┘', "faces off the board"),
        (0, 0, '╶', "meets no open side"),
    ] {
        let error = given.play(placement(row, column, piece, Owner::Blue)).unwrap_err();
        assert!(error.message().contains(why), "{error}");
    }
    given.play(placement(1, 1, '╴', Owner::Red)).unwrap();
    assert_eq!(given.scores(), (0, 1));
}

#[test]
fn the_standard_game_has_its_move_counts() {
    let floating = Game::standard();
    assert_eq!([1, 2, 3, 4].map(|depth| perft(&floating, depth)), [60, 3_688, 213_384, 11_362_704]);
    let [white, blue, red] = Owner::ALL.map(|owner| floating.hand(owner));
    let fixed = Game::new(board("..... ..... ..┼.. ..... ....."), blue, red, white);
    assert_eq!([1, 2, 3, 4].map(|depth| perft(&fixed, depth)), [60, 3_512, 182_328, 8_296_672]);
    let file = celtic::formats::BoardFile::read(&open(project("instances/standard.yaml"))).unwrap();
    assert_eq!(file.position(), &Position::Game(floating));
}

#[test]
fn a_player_with_no_move_passes() {
    let caps = [celtic::rules::Kind::Cap].into_iter().collect();
    let mut game = Game::new(board("╶."), Default::default(), caps, Default::default());
    assert_eq!(game.mover(), Some(Player::Red));
    assert!(game.play(placement(0, 1, '╴', Owner::Blue)).is_err());
    game.play(placement(0, 1, '╴', Owner::Red)).unwrap();
    assert_eq!((game.mover(), game.leader()), (None, celtic::rules::Winner::Red));
}

#[test]
fn a_trace_names_each_rule_and_stop() {
    let simulation = Simulation::new(board("╶╴.╶╴ ..┴.╷ .╶╴.│ .╶╴.╵"), 3);
    let mut simulator = Simulator::new(&simulation);
    let run = simulator.run(0).unwrap();
    assert_eq!(
        run.trace().map(|(_, rule)| rule).collect::<Vec<_>>(),
        [Rule::Starter, Rule::TwoOpen, Rule::TwoOpen, Rule::TwoOpen]
    );
    let stops: Vec<_> = run.stops().map(|stop| (stop.cell, stop.reason)).collect();
    assert_eq!(stops, [(Cell::new(2, 2), StopReason::Waiting(Side::East))]);
    assert!(simulator.run(1).is_err());
}

#[test]
fn every_trace_replays_through_the_rules() {
    let mut rng = fastrand::Rng::with_seed(2);
    let mut placed = 0;
    for _ in 0..500 {
        let simulation = Simulation::new(random_board(&mut rng, 8, 8, 0.3), 1);
        let mut simulator = Simulator::new(&simulation);
        for column in simulation.starts() {
            let run = simulator.run(column).unwrap();
            // The starter needs no open neighbour, so it is given and not played.
            let mut rows: Vec<Vec<char>> =
                simulation.board.to_string().lines().map(|row| row.chars().collect()).collect();
            rows[7][column] = '╵';
            let mut replayed = board(&rows.iter().map(String::from_iter).collect::<Vec<_>>().join(" "));
            run.trace().skip(1).for_each(|(placement, _)| replayed.play(placement).unwrap());
            assert_eq!(replayed.to_string(), run.board().to_string());
            placed += run.start().placed;
        }
    }
    assert!(placed > 10_000);
}
