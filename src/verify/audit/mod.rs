//! The audit: is a compiled board what its proof says, at any size and with no solving?
//!
//! The notes are a certificate, and nothing in them is trusted. Each gadget that they draw is checked against
//! its role, under the hands that the board really has. Each is then found in its place, each wire is
//! followed cell by cell, and every cell that is left must be out of play. L and the hands are worked out
//! afresh from what was found. Nothing here comes from `layout`, and from `reduce` only the notes do.

mod cycle;
mod ground;
mod hands;
mod knots;
mod netlist;
mod packing;
mod roots;
mod wires;

use std::borrow::Cow;

use crate::formats::BoardFile;
use crate::gadget::roles::{Hands, Proof, check_own_kind};
use crate::problems::{IndependentSet, Problem};
use crate::reduce::Notes;
use crate::rules::{Board, Cell, Game, Hand, Knotting, Owner, Player, Position, Puzzle, Simulation};
use crate::{Budget, Error, Result};
use ground::Ground;
use netlist::Netlist;

/// What an audit that passed has seen.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Seen {
    /// Different gadgets, each checked against its role.
    pub gadgets: usize,
    pub boxes: usize,
    pub wires: usize,
    /// Crossovers and branches.
    pub junctions: usize,
}

/// Audits a board as it was before any move. A fault is an error of kind `Check`.
pub(crate) fn audit(file: &BoardFile, budget: &Budget) -> Result<Seen> {
    let notes = file.notes()?.ok_or_else(|| Error::invalid("the board has no notes from the compiler"))?;
    let position = unplayed(file);
    let Some(wiring) = &notes.netlist else { return without_netlist(&position, &notes, budget) };
    let (board, builder) = (position.board(), notes.builder());
    let netlist = Netlist::read(wiring, board)?;
    let hands = kinds_in_play(&position, netlist.proof, builder)?;
    check_roles(&netlist, hands, budget)?;

    let mut ground = Ground::new(board)?;
    let mut extension = 0;
    for part in &netlist.parts {
        budget.check_time()?;
        extension += roots::find(&mut ground, &netlist, part)?;
    }
    let wires = wires::follow(&mut ground, &netlist, budget)?;
    ground.check_the_rest(netlist.proof == Proof::NoPlayer, budget)?;

    let held = hands::Held { netlist: &netlist, hands, budget };
    match &*position {
        Position::Simulation(simulation) => {
            roots::check_simulation(simulation, &netlist, &ground, extension)?
        }
        Position::Game(game) => held.check_game(game, builder)?,
        Position::Puzzle(puzzle) => {
            match puzzle.knot {
                Knotting::Any => held.check_rivals(puzzle, ground.largest_wall(budget)?)?,
                Knotting::NonTrivial => knots::check(&held, &ground)?,
            }
            match netlist.proof {
                Proof::Hamiltonian => cycle::check(puzzle, &held, &wires.steps)?,
                Proof::Table => held.check_table_puzzle(puzzle)?,
                _ => held.check_walk_puzzle(puzzle, extension)?,
            }
        }
        Position::Board(_) => unreachable!("it has kinds in play"),
    }
    Ok(Seen {
        gadgets: netlist.gadgets.len(),
        boxes: netlist.parts.len(),
        wires: wires.steps.len(),
        junctions: wires.junctions,
    })
}

fn without_netlist(position: &Position, notes: &Notes, budget: &Budget) -> Result<Seen> {
    match (position, notes.source.as_ref().and_then(IndependentSet::restore)) {
        (Position::Puzzle(puzzle), Some(source)) => {
            let ends: Vec<[usize; 2]> = serde_json::from_value(notes.key["ends"].clone())
                .map_err(|cause| Error::syntax(format!("the key in the notes is damaged: {cause}")))?;
            let ends: Vec<Cell> = ends.into_iter().map(|[row, column]| Cell::new(row, column)).collect();
            packing::audit(puzzle, &source?, &ends, budget)
        }
        (Position::Board(_), _) => Err(Error::invalid("the board asks nothing, so it has no proof to audit")),
        _ => Err(Error::invalid("the board's notes have no netlist; compile it again with this release")),
    }
}

/// The position with every move taken back.
fn unplayed(file: &BoardFile) -> Cow<'_, Position> {
    let Some(first) = file.moves().first() else { return Cow::Borrowed(file.position()) };
    let board: Board = file.given_board();
    let placed = |owner: Option<Owner>| -> Hand {
        let own = file.moves().iter().filter(|placement| owner.is_none_or(|owner| placement.owner == owner));
        own.map(|placement| placement.piece.kind()).collect()
    };
    Cow::Owned(match file.position() {
        Position::Board(_) => Position::Board(board),
        Position::Simulation(played) => Position::Simulation(Simulation::new(board, played.length)),
        Position::Puzzle(played) => {
            let mut puzzle = Puzzle::new(board, played.hand.plus(placed(None)), played.length, played.usage);
            puzzle.knot = played.knot;
            Position::Puzzle(puzzle)
        }
        Position::Game(played) => {
            let [white, blue, red] = Owner::ALL.map(|owner| played.hand(owner).plus(placed(Some(owner))));
            let turn = if first.owner == Owner::Red { Player::Red } else { Player::Blue };
            let game = Game::new(board, blue, red, white).with_turn(turn);
            let windowed =
                played.window().and_then(|(rows, columns)| game.clone().with_window(rows, columns).ok());
            Position::Game(windowed.unwrap_or(game))
        }
    })
}

/// One piece of each kind that the builder holds, and the same for the spoiler.
fn kinds_in_play(position: &Position, proof: Proof, builder: Player) -> Result<Hands> {
    let hands = match (position, proof) {
        (Position::Simulation(_), Proof::NoPlayer) => Hands::default(),
        (Position::Puzzle(puzzle), Proof::TreeWalk | Proof::Table | Proof::Hamiltonian) => {
            [puzzle.hand, Hand::default()]
        }
        (Position::Game(game), Proof::TreeWalk | Proof::Table) => {
            [builder, builder.other()].map(|player| game.hand(player.owner()))
        }
        _ => return Err(Error::check(format!("a netlist for `{proof}` does not suit this kind of board"))),
    };
    Ok(hands.map(|hand| hand.kinds().collect()))
}

fn check_roles(netlist: &Netlist, hands: Hands, budget: &Budget) -> Result<()> {
    for drawn in &netlist.gadgets {
        let (gadget, name) = (&drawn.gadget, drawn.gadget.name());
        let failure = match drawn.role {
            Some(role) => role.check(gadget, hands, budget)?,
            None => check_own_kind(gadget, hands, budget)?,
        };
        if let Some(failure) = failure {
            return Err(Error::check(format!("gadget `{name}` breaks the proof: {}", failure.reason)));
        }
    }
    Ok(())
}
