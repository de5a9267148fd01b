//! Constraint graphs to puzzles and games (Theorem 7).
//!
//! One strand walks a tree of wires from the target back toward the inputs, and closes only if every
//! branch ends in a cap. AND is a tee, and OR and CHOICE are corner switches. A plain tee is no
//! FANOUT, because its two outputs could meet again and close the walk without the input. Ours gives
//! each output a token, and has an audit wire that closes only through the input or by spending all
//! the tokens; the target needs every audit. `docs/players.md` has the argument.

mod claims;
mod fanout_row;
mod finish;
mod kit;
mod parts;

pub(super) use claims::winning_claims;
pub(super) use kit::Kit;
pub(crate) use kit::built_in_set;

use super::reduction::quadratic;
use super::{About, Compiled, Draw, Judge, Notes, Options, Played, Reduction, WireNote, Wiring};
use crate::gadget::roles::Proof;
use crate::layout::{crossover_tile, layered};
use crate::problems::generate::{self, Take};
use crate::problems::{ConstraintGraph, Players, Witness};
use crate::{Result, Setting};
use finish::Finish;
use parts::Parts;

/// What the notes call the point when Red builds.
const BLUE_POINT: &str = "blue-point";

/// The library's gadgets that a box of this kind holds: itself, or the tiles of a row.
pub(crate) fn gadgets_in_box(kind: &str) -> Vec<&str> {
    match kind {
        fanout_row::NAME => fanout_row::TILES.to_vec(),
        BLUE_POINT => vec!["red-point"],
        "" => Vec::new(),
        gadget => vec![gadget],
    }
}

/// The reduction from constraint graphs to puzzles and games.
#[derive(Clone, Copy, Debug)]
pub struct TreeWalk;

impl Reduction for TreeWalk {
    type Source = ConstraintGraph;
    type Key = ();

    fn about(&self) -> About {
        let players = [Players::One, Players::Two];
        let about =
            About::new("tree-walk", "Theorem 7", "a constraint graph", &players, "quadratic in the edges");
        About { options: vec![Setting::Hands], ..about }
    }

    fn compile(
        &self,
        graph: &ConstraintGraph,
        players: Players,
        options: &Options,
    ) -> Result<(Compiled, ())> {
        graph.check_players(players)?;
        Ok((build(graph, &names_of(graph), players, options)?, ()))
    }

    fn size_bound(&self, graph: &ConstraintGraph) -> u64 {
        quadratic(200, graph.edges().len() + 2)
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

    fn lift(&self, graph: &ConstraintGraph, _: &(), played: &Played) -> Result<Witness> {
        graph.reversals_from(&played.edges()).map(Witness::Reversals)
    }

    fn first_moves(
        &self,
        graph: &ConstraintGraph,
        _: &(),
        compiled: &Compiled,
        judge: Judge,
    ) -> Result<Option<Witness>> {
        winning_claims(compiled, &names_of(graph), judge).map(Some)
    }
}

/// For each vertex, the name that its gadgets go by; empty if it stands for nothing in the source.
pub(super) type Labels<'a> = [&'a str];

pub(super) fn names_of(graph: &ConstraintGraph) -> Vec<&str> {
    graph.vertices().iter().map(|vertex| &*vertex.name).collect()
}

/// The puzzle, or with two players the game.
pub(super) fn build(
    graph: &ConstraintGraph,
    labels: &Labels,
    players: Players,
    options: &Options,
) -> Result<Compiled> {
    let (kit, is_game) = (Kit::of(options, players)?, players == Players::Two);
    let budget = options.limited_budget();
    let rows = parts::fanout_rows(graph, &kit)?;
    let mut parts = Parts::new(&kit, &rows, is_game);
    let nets = parts.add_graph(graph, labels, &budget)?;
    let (netlist, crossover) = (&parts.netlist, &crossover_tile(kit.library.get("pinwheel")?)?);
    let layout = layered(netlist, crossover, None, &budget)?;

    let mut notes = Notes::of(if is_game { "two-player" } else { "one-player" }, netlist.names(), &layout);
    notes.wires = WireNote::of_nets(&nets, netlist, &layout);
    notes.netlist = Some(Wiring::of_layered(Proof::TreeWalk, netlist, &layout, &[crossover]));
    let finish = Finish::new(&kit, parts.hands(), &layout, &budget)?;
    if is_game { finish.game(notes) } else { finish.puzzle(notes, options.usage) }
}
