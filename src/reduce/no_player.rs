//! Constraint graphs to play with no player (Theorem 8).
//!
//! Each vertex is one gadget, or a tree of them if it has more than three edges, and each edge is a
//! corridor. A graph with n vertices and m edges gives O(m) parts, on O(m) tracks and O(m) rows.

use super::{Compiled, Notes, Options, Position, WireNote, lasso};
use crate::Result;
use crate::gadget::{Gadget, Library};
use crate::layout::{Net, Netlist};
use crate::problems::{ConstraintGraph, VertexKind};

/// The OR that the options ask for.
pub(super) fn or_gadget<'g>(library: &'g Library, options: &Options) -> Result<&'g Gadget> {
    library.get(if options.paper_or { "paper-or" } else { "or" })
}

pub(super) fn compile(graph: &ConstraintGraph, library: &Library, options: &Options) -> Result<Compiled> {
    let mut netlist = Netlist::default();
    let mut nets: Vec<Option<Net>> = vec![None; graph.edges().len()];
    let feed = graph
        .of_kind(VertexKind::Source)
        .next()
        .map(|_| netlist.add::<1>(library.get("start")?, "", &[]))
        .transpose()?;

    for vertex in graph.order_with_target_last() {
        let name = &graph.vertices()[vertex].name;
        let inputs: Vec<Net> = graph.inputs(vertex).iter().filter_map(|&edge| nets[edge]).collect();
        let mut through = |gadget: &str, inputs: &[Net]| {
            netlist.add::<1>(library.get(gadget)?, name, inputs).map(Vec::from)
        };
        let outputs = match graph.vertices()[vertex].kind {
            VertexKind::Start => through("start", &[])?,
            VertexKind::Source => through("source", feed.as_ref().map_or(&[], |feed| feed))?,
            VertexKind::Off => through("off", &[])?,
            VertexKind::Wire => through("wire", &inputs)?,
            VertexKind::And => vec![netlist.merge(library.get("and")?, name, &inputs)?],
            VertexKind::Or => vec![netlist.merge(or_gadget(library, options)?, name, &inputs)?],
            VertexKind::Fanout => {
                netlist.split(library.get("fanout")?, name, inputs[0], graph.outputs(vertex).len())?
            }
            VertexKind::Sink => netlist.add::<0>(library.get("sink")?, name, &inputs)?.into(),
            VertexKind::Target => netlist.add::<0>(library.get("lasso")?, name, &inputs)?.into(),
            VertexKind::Variable | VertexKind::Choice => {
                unreachable!("these need a player, which `compile` checks")
            }
        };
        graph.outputs(vertex).iter().zip(outputs).for_each(|(&edge, net)| nets[edge] = Some(net));
    }

    let (simulation, layout) = lasso::build(&netlist, library, &options.limits)?;
    let mut notes = Notes::of("no-player", netlist.names(), &layout);
    notes.wires = WireNote::of_nets(&nets, &netlist, &layout);
    Ok(Compiled { position: Position::Simulation(simulation), notes })
}
