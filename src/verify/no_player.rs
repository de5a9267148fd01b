//! Comparing a simulation with its constraint graph or circuit, start by start and edge by edge.

use super::Verdict;
use crate::Result;
use crate::formats::BoardFile;
use crate::play::{Run, Simulator, Start};
use crate::problems::{ConstraintGraph, Instance, VertexKind};
use crate::reduce::{Compiled, Notes, Options, circuit_question};
use crate::rules::{Cell, Position, Simulation};

/// One starter column.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct StartCheck {
    /// The `start` vertex; empty for the start that feeds the sources.
    pub name: String,
    /// What the board does.
    pub start: Start,
    /// Whether the source's target is active from this start.
    pub source: bool,
    /// Every edge of a constraint graph, in file order.
    pub edges: Vec<EdgeCheck>,
}

/// Whether one edge is active.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct EdgeCheck {
    /// By the graph's own evaluation.
    pub source: bool,
    /// On the played board: whether a signal piece stands at the end of its corridor.
    pub board: bool,
}

impl StartCheck {
    /// Whether the board has this start's answer, and every edge, as the source does.
    pub fn agrees(&self) -> bool {
        self.source == self.start.succeeds && self.edges.iter().all(|edge| edge.source == edge.board)
    }
}

pub(super) fn verify(instance: &Instance, options: &Options, compiled: Compiled) -> Result<Verdict> {
    let Position::Simulation(simulation) = compiled.position() else {
        unreachable!("the caller matched the position")
    };
    let source = match instance {
        Instance::ConstraintGraph(graph) => {
            let mut choices = graph.of_kind(VertexKind::Start).map(Some).chain([None]);
            choices.any(|start| active_edges(graph, start)[graph.target_edge()])
        }
        Instance::Circuit(circuit) => {
            let (bits, output) = circuit_question(circuit, options)?;
            circuit.evaluate(bits)?[output]
        }
        _ => unreachable!("no other source compiles to a simulation"),
    };

    let mut simulator = Simulator::new(simulation);
    let (mut starts, mut best) = (Vec::new(), None);
    for column in simulation.starts() {
        let run = simulator.run(column)?;
        let note = compiled.notes.gadgets.iter().find(|note| note.contains(Cell::new(0, column)));
        let name = note.map_or_else(String::new, |note| note.name.clone());
        let mut check = StartCheck { name, start: run.start(), source, edges: Vec::new() };
        if let Instance::ConstraintGraph(graph) = instance {
            compare_edges(graph, &compiled.notes, &run, &mut check);
        }
        starts.push(check);
        if best.as_ref().is_none_or(|&(length, _)| run.start().length > length) {
            best =
                Some((run.start().length, run.trace().map(|(placement, _)| placement).collect::<Vec<_>>()));
        }
    }

    let moves = best.map_or_else(Vec::new, |(_, moves)| moves);
    let mut last: Simulation = simulation.clone();
    moves.iter().for_each(|&placement| last.board.play_unchecked(placement));
    let board = starts.iter().any(|check| check.start.succeeds);
    let played = BoardFile::from(compiled).played(Position::Simulation(last), moves);
    Ok(Verdict { starts, ..Verdict::new(Some(source), Some(board), None, played) })
}

fn active_edges(graph: &ConstraintGraph, start: Option<usize>) -> Vec<bool> {
    graph.evaluate(|vertex| Some(vertex) == start, |_| false)
}

fn compare_edges(graph: &ConstraintGraph, notes: &Notes, run: &Run, check: &mut StartCheck) {
    let start = graph.of_kind(VertexKind::Start).find(|&vertex| graph.vertices()[vertex].name == check.name);
    let active = active_edges(graph, start);
    check.source = active[graph.target_edge()];
    let on_board = notes.wires.iter().map(|wire| wire.last_cell().is_some_and(|cell| run.has_signal(cell)));
    check.edges =
        active.into_iter().zip(on_board).map(|(source, board)| EdgeCheck { source, board }).collect();
}
