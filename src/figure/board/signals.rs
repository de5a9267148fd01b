//! The way that the signal took on a played board, found by playing it again.

use std::collections::HashMap;

use super::Scene;
use crate::play::{Simulator, Stop};
use crate::rules::{Cell, Rule, Side, Simulation};

#[derive(Default)]
pub(in crate::figure) struct Trace {
    /// For each signal piece, the way that the signal was going and the rule that placed it.
    pub steps: HashMap<Cell, (Side, Rule)>,
    pub stops: Vec<Stop>,
}

impl Trace {
    /// The same on a board whose cells have moved. The sides stay those of the board that was played.
    pub fn moved(mut self, place: impl Fn(Cell) -> Cell) -> Trace {
        self.stops.iter_mut().for_each(|stop| stop.cell = place(stop.cell));
        Trace { steps: self.steps.into_iter().map(|(cell, step)| (place(cell), step)).collect(), ..self }
    }
}

impl Scene<'_> {
    /// Empty unless the scene's moves are the simulator's.
    pub(in crate::figure) fn trace(&self) -> Trace {
        if self.starters.is_empty() {
            return Trace::default();
        }
        let simulation = Simulation::new(self.given_board(), 0);
        if !simulation.fits(&self.starters) {
            return Trace::default();
        }
        let mut simulator = Simulator::new(&simulation);
        let run = simulator.run_from(&self.starters);
        let shown = run
            .trace()
            .zip(run.headings())
            .filter(|((placement, _), _)| self.board.piece(placement.cell) == Some(placement.piece));
        let steps = shown.map(|((placement, rule), heading)| (placement.cell, (heading, rule))).collect();
        let is_last_step = self.taken_back.moves.is_empty();
        let stops = run.stops().filter(|stop| is_last_step && self.board.piece(stop.cell).is_some());
        Trace { steps, stops: stops.collect() }
    }
}
