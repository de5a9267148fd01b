//! Constraint graphs to play with no player (Theorem 8).
//!
//! Each vertex is one gadget, or a tree of them if it has more than three edges, and each edge is a
//! corridor. A graph with n vertices and m edges gives O(m) parts, on O(m) tracks and O(m) rows.

use super::reduction::quadratic;
use super::{About, Compiled, Draw, Notes, Options, Reduction, WireNote, lasso, own_kind};
use crate::Result;
use crate::gadget::{Gadget, Library};
use crate::layout::{Net, Netlist};
use crate::problems::generate::{self, Take};
use crate::problems::{ConstraintGraph, Players, VertexKind};
use crate::rules::Position;

/// The reduction from constraint graphs to simulations.
#[derive(Clone, Copy, Debug)]
pub struct NoPlayer;

impl Reduction for NoPlayer {
    type Source = ConstraintGraph;
    type Key = ();

    fn about(&self) -> About {
        About::new("no-player", "Theorem 8", "a constraint graph", &[Players::Zero], "quadratic in the edges")
    }

    fn compile(
        &self,
        graph: &ConstraintGraph,
        players: Players,
        options: &Options,
    ) -> Result<(Compiled, ())> {
        graph.check_players(players)?;
        let names: Vec<&str> = graph.vertices().iter().map(|vertex| &*vertex.name).collect();
        Ok((build(graph, &names, options)?, ()))
    }

    fn size_bound(&self, graph: &ConstraintGraph) -> u64 {
        quadratic(100, graph.edges().len() + 2)
    }

    fn random(&self, draw: Draw, players: Players, options: &Options) -> ConstraintGraph {
        generate::constraint_graph_with(&options.library().kinds, players.count(), draw.size(), draw.seed)
    }

    fn every(
        &self,
        size: usize,
        players: Players,
        options: &Options,
        take: Take<ConstraintGraph>,
    ) -> Result<()> {
        generate::all_constraint_graphs(size, players, &options.limited_budget(), take)
    }
}

/// The OR that the options ask for.
pub(super) fn or_gadget<'g>(library: &'g Library, options: &Options) -> Result<&'g Gadget> {
    library.get(if options.paper_or { "paper-or" } else { "or" })
}

/// The board, with each vertex's gadgets labelled by its entry in `names`.
pub(super) fn build(graph: &ConstraintGraph, names: &[&str], options: &Options) -> Result<Compiled> {
    let (library, mut netlist) = (options.library(), Netlist::default());
    let mut nets: Vec<Option<Net>> = vec![None; graph.edges().len()];
    own_kind::check_all(graph, library, Default::default(), &options.budget)?;
    // One start feeds every source.
    let mut feed = Vec::new();
    if graph.of_kind(VertexKind::Source).next().is_some() {
        feed.extend(netlist.add::<1>(library.get("start")?, "", &[])?);
    }

    for vertex in graph.order_with_target_last() {
        options.budget.check_time()?;
        let name = names[vertex];
        let inputs: Vec<Net> = graph.inputs(vertex).iter().filter_map(|&edge| nets[edge]).collect();
        let mut through = |gadget: &str, inputs: &[Net]| {
            netlist.add::<1>(library.get(gadget)?, name, inputs).map(Vec::from)
        };
        let outputs = match graph.vertices()[vertex].kind {
            VertexKind::Start => through("start", &[])?,
            VertexKind::Source => through("source", &feed)?,
            VertexKind::Off => through("off", &[])?,
            VertexKind::Wire => through("wire", &inputs)?,
            VertexKind::And => vec![netlist.merge(library.get("and")?, name, &inputs)?],
            VertexKind::Or => vec![netlist.merge(or_gadget(library, options)?, name, &inputs)?],
            VertexKind::Fanout => {
                netlist.split(library.get("fanout")?, name, inputs[0], graph.outputs(vertex).len())?
            }
            VertexKind::Sink => netlist.add::<0>(library.get("sink")?, name, &inputs)?.into(),
            VertexKind::Target => netlist.add::<0>(library.get("lasso")?, name, &inputs)?.into(),
            VertexKind::Gadget => {
                own_kind::add(&mut netlist, library, name, &graph.vertices()[vertex], &inputs)?
            }
            VertexKind::Variable | VertexKind::Choice => {
                unreachable!("these need a player, which `compile` checks")
            }
        };
        for (&edge, net) in graph.outputs(vertex).iter().zip(outputs) {
            nets[edge] = Some(net);
        }
    }

    let (simulation, layout) = lasso::build(&netlist, library, &options.limited_budget())?;
    let mut notes = Notes::of("no-player", netlist.names(), &layout);
    notes.netlist = Some(lasso::wiring(&netlist, &layout, library)?);
    notes.wires = WireNote::of_nets(&nets, &netlist, &layout);
    Ok(Compiled { position: Position::Simulation(simulation), notes })
}
