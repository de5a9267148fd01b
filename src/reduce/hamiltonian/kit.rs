//! Which gadget stands at each vertex of the drawing, and which way round.

use super::skeleton::{Role, Skeleton, leaves};
use super::switch::{VertexGadget, Way};
use crate::Result;
use crate::gadget::Library;
use crate::layout::Node;
use crate::problems::Graph;
use crate::reduce::Pieces;

/// The gadgets of one reduction.
pub(super) struct Kit {
    vertex: VertexGadget,
    dead_end: VertexGadget,
    terminal: VertexGadget,
}

impl Kit {
    pub fn new(graph: &Graph, library: &Library, pieces: Pieces, as_path: bool) -> Result<Kit> {
        let gadget =
            |name: &str, ways: &[Way]| VertexGadget::new(library.get(name)?, ways, as_path, pieces.walls());
        Ok(Kit {
            vertex: match graph.is_directed() {
                true => gadget(&pieces.gadget("switch"), &[Way(0, 1), Way(0, 2)])?,
                false => gadget(&pieces.gadget("triangle"), &[Way(0, 1), Way(0, 2), Way(1, 2)])?,
            },
            // A cap would close a dead end, so then it is a terminal for which the hand has none.
            dead_end: gadget(if as_path { "terminal" } else { "dead-end" }, &[])?,
            terminal: gadget("terminal", &[Way(0, 0)])?,
        })
    }

    pub fn gadget(&self, role: Role) -> Option<&VertexGadget> {
        match role {
            Role::Plain => None,
            Role::Switch { .. } | Role::Triangle => Some(&self.vertex),
            Role::DeadEnd => Some(&self.dead_end),
            Role::Terminal => Some(&self.terminal),
        }
    }
}

/// Gives a vertex's darts to a gadget's ports, in the same order round, with the trunk's to the first.
pub(super) fn node<'a>(skeleton: &Skeleton, vertex: usize, gadget: &'a VertexGadget) -> Node<'a> {
    let mut round = skeleton.embedding.rotation[vertex].clone();
    let mut mirrored = false;
    if let Role::Switch { trunk } = skeleton.roles[vertex] {
        let first = round.iter().position(|&dart| dart == trunk).unwrap_or(0);
        round.rotate_left(first);
        // A mirror reverses the strands. They must run the way of the edges: in to a trunk that leaves.
        let runs_with_edges = if leaves(trunk) { gadget.runs_inward } else { gadget.runs_outward };
        mirrored = !runs_with_edges;
    }
    let sides = gadget.fitting.sides(mirrored);
    let quarter_turns = |port: usize| (sides[port] as usize + 4 - sides[0] as usize) % 4;
    let place_in_round =
        |port: usize| (0..sides.len()).filter(|&other| quarter_turns(other) < quarter_turns(port)).count();
    let darts = (0..sides.len()).map(|port| round[place_in_round(port)]).collect();
    Node { fitting: &gadget.fitting, mirrored, darts }
}
