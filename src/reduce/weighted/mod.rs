//! Weighted constraint graphs, with any degrees and cycles, to boards for no, one or two players.
//!
//! The graph is lowered to an acyclic one of ANDs, ORs, FANOUTs, CHOICEs and VARIABLEs, which
//! Theorems 7 and 8 turn into a board. Its gadgets and wires keep the names of the user's own
//! vertices and edges. `docs/constraint-logic.md` has the argument.

mod circuit;
mod lowering;
mod parts;

use super::reduction::quadratic;
use super::tree_walk;
use super::{About, Compiled, Draw, Judge, Options, Played, Reduction, WireNote, no_player};
use crate::problems::generate::{self, Take};
use crate::problems::{Players, WeightedGraph, Witness};
use crate::{Result, Setting};

/// The reduction from Hearn and Demaine's bounded constraint logic.
pub(super) struct Weighted;

impl Reduction for Weighted {
    type Source = WeightedGraph;
    /// None is needed: the notes list the wires in an order in which their edges can be reversed.
    type Key = ();

    fn about(&self) -> About {
        let size = "quadratic in the lowered graph, which is at most cubic in the edges";
        let about =
            About::new("weighted", "Theorems 7 and 8", "a weighted constraint graph", &Players::ALL, size);
        About { lifts: Players::ALL.to_vec(), options: vec![Setting::Hands], ..about }
    }

    fn compile(&self, graph: &WeightedGraph, players: Players, options: &Options) -> Result<(Compiled, ())> {
        graph.check_players(players)?;
        let lowered = lowering::lower(graph, &options.limited_budget())?;
        let names: Vec<&str> = lowered.owners.iter().map(|&owner| &*graph.vertices()[owner].name).collect();
        let mut compiled = match players {
            Players::Zero => no_player::build(&lowered.graph, &names, options)?,
            _ => tree_walk::build(&lowered.graph, &names, players, options)?,
        };
        let wires = lowered.copies.iter().map(|copy| WireNote {
            edge: copy.edge,
            early: copy.is_early,
            path: compiled.notes.wires[copy.carrier].path.clone(),
        });
        compiled.notes.wires = wires.collect();
        compiled.notes.reduction.clear();
        Ok((compiled, ()))
    }

    fn size_bound(&self, graph: &WeightedGraph) -> u64 {
        // A vertex costs the square of its degree, and each edge that is cut one more copy.
        let one_copy: usize = (0..graph.vertices().len()).map(|vertex| graph.degree(vertex).pow(2)).sum();
        let independent_cycles = (graph.edges().len() + 1).saturating_sub(graph.vertices().len());
        quadratic(200, one_copy.saturating_mul(independent_cycles + 1) + 2)
    }

    fn random(&self, draw: Draw, players: Players, _: &Options) -> WeightedGraph {
        // Small graphs are few, so the larger half of the sizes is drawn.
        generate::weighted_graph(players, draw.most - draw.size() / 2, draw.seed)
    }

    fn every(
        &self,
        size: usize,
        players: Players,
        options: &Options,
        take: Take<WeightedGraph>,
    ) -> Result<()> {
        generate::all_weighted_graphs(size, players, &options.limited_budget(), take)
    }

    fn lift(&self, graph: &WeightedGraph, _: &(), played: &Played) -> Result<Witness> {
        let mut order = played.edges();
        if let Some(place) = order.iter().position(|&edge| edge == graph.target()) {
            // Nothing waits for the target, so it may as well go last.
            order[place..].rotate_left(1);
        }
        Ok(Witness::Reversals(order))
    }

    fn first_moves(
        &self,
        graph: &WeightedGraph,
        _: &(),
        compiled: &Compiled,
        judge: Judge,
    ) -> Result<Option<Witness>> {
        let names: Vec<&str> = graph.vertices().iter().map(|vertex| &*vertex.name).collect();
        tree_walk::winning_claims(compiled, &names, judge).map(Some)
    }
}
