//! Comparing a simulation with its source, start by start and edge by edge.

use super::verdict::{EdgeCheck, StartCheck};
use crate::Result;
use crate::play::{Run, Simulator};
use crate::problems::{Problem, Question, Signal};
use crate::reduce::Notes;
use crate::rules::{Cell, Move, Simulation};

/// Plays every start. Gives their checks, and the moves of the leftmost with the longest knot.
pub(super) fn compare(
    problem: &dyn Problem,
    answer: Option<bool>,
    simulation: &Simulation,
    notes: &Notes,
    question: &Question,
) -> Result<(Vec<StartCheck>, Vec<Move>)> {
    let mut simulator = Simulator::new(simulation);
    let (mut checks, mut moves, mut longest) = (Vec::new(), Vec::new(), None);
    for column in simulation.starts() {
        question.budget.check_time()?;
        question.budget.report(|| format!("playing from column {column}"));
        let run = simulator.run(column)?;
        let start = run.start();
        let gadget = notes.gadgets.iter().find(|note| note.contains(Cell::new(0, column)));
        let name = gadget.map_or_else(String::new, |note| note.name.clone());
        checks.push(match problem.signal_from(&name) {
            Some(signal) => {
                StartCheck { name, start, source: signal.succeeds, edges: edges(&signal, notes, &run) }
            }
            // A source that does not tell its starts apart has no quarrel with one that fails.
            None => {
                StartCheck { name, start, source: start.succeeds && answer != Some(false), edges: Vec::new() }
            }
        });
        if longest < Some(start.length) {
            longest = Some(start.length);
            moves = run.trace().map(|(placement, _)| placement).collect();
        }
    }
    if let ([only], Some(answer)) = (&mut checks[..], answer) {
        only.source = answer;
    }
    Ok((checks, moves))
}

fn edges(signal: &Signal, notes: &Notes, run: &Run) -> Vec<EdgeCheck> {
    let last_copies = notes.wires.iter().filter(|wire| !wire.early);
    let mut checks: Vec<EdgeCheck> = last_copies
        .filter_map(|wire| {
            let board = wire.last_cell().is_some_and(|cell| run.has_signal(cell));
            Some(EdgeCheck { source: *signal.edges.get(wire.edge)?, board, edge: wire.edge })
        })
        .collect();
    checks.sort_by_key(|check| check.edge);
    checks
}
