//! A gadget's behaviours, and a breach of its contract, as plays that can be watched move by move.

use super::strands::Promise;
use super::{Contract, Failure, Flow, Gadget, MARGIN, Orientation, behaviour, starter};
use crate::play::Simulator;
use crate::rules::{Board, Cell, Move, Owner, Player, Side, Simulation};
use crate::{Budget, Result};

/// A play on the gadget's framed board.
pub(crate) struct Showing {
    pub caption: String,
    /// The board at the end.
    pub board: Board,
    pub moves: Vec<Move>,
    /// The caps that the signals began from, if the moves are those of feeding them all at once.
    pub starters: Vec<(Cell, Side)>,
    /// The ports whose strands the play joins to others.
    pub entries: Vec<usize>,
}

impl Showing {
    /// Finds an order for the coloured pieces of a board: these caps, and then each piece once it can be placed.
    fn of_board(board: Board, caption: String, caps: &[Cell]) -> Showing {
        let placed = |cell: Cell| Some(Move { cell, piece: board.piece(cell)?, owner: board.owner(cell) });
        let mut waiting: Vec<Move> =
            board.cells().filter_map(placed).filter(|placed| placed.owner != Owner::White).collect();
        let (mut growing, mut moves) = (without(&board, &waiting), Vec::<Move>::new());
        while !waiting.is_empty() {
            // Of those that can go, the nearest to the last is easiest to follow.
            let rank = |placement: &Move| {
                let distance = moves.last().map_or(0, |last| last.cell.distance(placement.cell));
                (!caps.contains(&placement.cell), growing.check(*placement).is_err(), distance)
            };
            let next =
                waiting.remove((0..waiting.len()).min_by_key(|&place| rank(&waiting[place])).unwrap_or(0));
            growing.play_unchecked(next);
            moves.push(next);
        }
        Showing { caption, board, moves, starters: Vec::new(), entries: Vec::new() }
    }

    /// Feeds some ports of a bare board at once, if their caps fit.
    fn of_feed(bare: &Board, starters: Vec<(Cell, Side)>, caption: String) -> Option<Showing> {
        let simulation = Simulation::new(bare.clone(), 0);
        if starters.is_empty() || !simulation.fits(&starters) {
            return None;
        }
        let mut simulator = Simulator::new(&simulation);
        let run = simulator.run_from(&starters);
        let (board, moves) = (run.board(), run.trace().map(|(placement, _)| placement).collect());
        Some(Showing { caption, board, moves, starters, entries: Vec::new() })
    }
}

fn without(board: &Board, moves: &[Move]) -> Board {
    let mut bare = board.clone();
    for placement in moves {
        bare.clear(placement.cell);
    }
    bare
}

impl Gadget {
    /// The play that leads to a failure's board, if it has one.
    pub(crate) fn show_failure(&self, failure: &Failure) -> Option<Showing> {
        let board = failure.board.as_ref()?;
        let is_fed =
            |&(cell, side): &(Cell, Side)| board.piece(cell).is_some_and(|cap| cap.bits() == side.bit());
        let placed = self.oriented(failure.orientation);
        let starters: Vec<_> =
            placed.fed_ports().map(|port| starter(&placed.ports[port])).filter(is_fed).collect();
        let caps: Vec<Cell> = starters.iter().map(|&(cell, _)| cell).collect();
        let showing = Showing::of_board(board.clone(), failure.reason.clone(), &caps);
        // The checker tries every timing, and the plain one is shown if it ends in the same way.
        let at_once = Showing::of_feed(&without(board, &showing.moves), starters, failure.reason.clone());
        Some(at_once.filter(|at_once| at_once.board == *board).unwrap_or(showing))
    }

    /// The ports that take a signal.
    fn fed_ports(&self) -> impl Iterator<Item = usize> {
        let has_signals = matches!(self.contract, Contract::Signals(_));
        (0..self.ports.len()).filter(move |&port| has_signals && self.ports[port].flow != Flow::Out)
    }

    /// A play for each of the first behaviours, upright: each set of inputs, or each thing that a filling does.
    pub(crate) fn show_behaviours(&self, most: usize, budget: &Budget) -> Result<Vec<Showing>> {
        let bare = self.board()?;
        let Contract::Strands(contract) = &self.contract else { return self.show_feeds(&bare, most, budget) };
        let survey = behaviour::survey(self, &contract.shapes(), Orientation::UPRIGHT, budget)?;
        let mut showings = Vec::new();
        for (behaviour, filling) in survey.behaviours.iter().take(most) {
            let mut board = bare.clone();
            for &(cell, piece) in filling {
                let is_blue_kind = contract.hand(Player::Blue).count(piece.kind()) > 0;
                let owner = if is_blue_kind { Owner::Blue } else { Owner::Red };
                board.play_unchecked(Move { cell: cell.offset(MARGIN), piece, owner });
            }
            let caption = Promise::of(behaviour).entries(&self.ports).join("\n");
            let entries = behaviour
                .joins
                .iter()
                .flatten()
                .filter(|lane| lane.over == self.ports[lane.port].cell.is_even());
            let entries = entries.map(|lane| lane.port).collect();
            showings.push(Showing { entries, ..Showing::of_board(board, caption, &[]) });
        }
        Ok(showings)
    }

    fn show_feeds(&self, bare: &Board, most: usize, budget: &Budget) -> Result<Vec<Showing>> {
        let inputs: Vec<usize> = self.fed_ports().collect();
        let mut showings = Vec::new();
        for set in (1..1usize << inputs.len()).take(most) {
            budget.check_time()?;
            let fed: Vec<usize> =
                (0..inputs.len()).filter(|bit| set >> bit & 1 == 1).map(|bit| inputs[bit]).collect();
            let starters = fed.iter().map(|&port| starter(&self.ports[port])).collect();
            let Some(showing) = Showing::of_feed(bare, starters, String::new()) else { continue };
            let has_emitted = |port: &usize| {
                !fed.contains(port) && showing.board.owner(super::stub(&self.ports[*port])[0]) == Owner::Blue
            };
            let emitting: Vec<usize> = (0..self.ports.len()).filter(has_emitted).collect();
            let names = |ports: &[usize]| {
                ports.iter().map(|&port| &*self.ports[port].name).collect::<Vec<_>>().join(" + ")
            };
            let outcome = if emitting.is_empty() { "nothing".to_owned() } else { names(&emitting) };
            showings.push(Showing { caption: format!("{} -> {outcome}", names(&fed)), ..showing });
        }
        Ok(showings)
    }
}
