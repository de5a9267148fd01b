//! Constraint graphs to puzzles and games (Theorem 7).
//!
//! One strand walks a tree of wires from the target back toward the inputs, and closes only if every
//! branch ends in a cap. AND is a tee, and OR and CHOICE are corner switches. A plain tee is no
//! FANOUT, because its two outputs could meet again and close the walk without the input. Ours gives
//! each output a token, and has an audit wire that closes only through the input or by spending all
//! the tokens; the target needs every audit. `docs/players.md` has the argument.

mod fanout_row;

use std::collections::BTreeMap;

use super::lasso::coil;
use super::reduction::quadratic;
use super::table::claims;
use super::{About, Compiled, Draw, GadgetNote, Judge, Notes, Options, Played, Reduction, WireNote};
use crate::gadget::{Gadget, Library, Sketch, walls};
use crate::layout::{Layout, Net, Netlist, layered};
use crate::problems::generate::{self, Take};
use crate::problems::{ConstraintGraph, Players, VertexKind, Witness};
use crate::rules::{Cell, Game, Hand, Kind, Position, Puzzle, Side, Winner};
use crate::{Error, Limits, Result};
use fanout_row::{FEWEST_OUTPUTS, FanoutRow};

/// The library's gadgets that a box of this kind holds: itself, or the tiles of a row.
pub(crate) fn gadgets_in_box(kind: &str) -> Vec<&str> {
    match kind {
        FanoutRow::NAME => FanoutRow::TILES.to_vec(),
        "" => Vec::new(),
        gadget => vec![gadget],
    }
}

/// Every gadget that a constraint graph's board can hold.
#[rustfmt::skip]
pub(super) const GADGETS: [&str; 16] = [
    "strand-wire", "pinwheel", "strand-and", "strand-or", "choice", "strand-fanout", "fanout-audit",
    "fanout-token", "fanout-last-token", "strand-source", "strand-off", "strand-sink", "strand-target",
    "variable", "winning", "red-point",
];

/// The reduction from constraint graphs to puzzles and games.
#[derive(Clone, Copy, Debug)]
pub struct TreeWalk;

impl Reduction for TreeWalk {
    type Source = ConstraintGraph;
    type Key = ();

    fn about(&self) -> About {
        let players = [Players::One, Players::Two];
        About::new("tree-walk", "Theorem 7", "a constraint graph", &players, "quadratic in the edges")
    }

    fn compile(
        &self,
        graph: &ConstraintGraph,
        players: Players,
        options: &Options,
    ) -> Result<(Compiled, ())> {
        graph.check_players(players)?;
        Ok((build(graph, &Labels::of(graph), players, options)?, ()))
    }

    fn size_bound(&self, graph: &ConstraintGraph) -> u64 {
        quadratic(200, graph.edges().len() + 2)
    }

    fn random(&self, draw: Draw, players: Players, _: &Options) -> ConstraintGraph {
        generate::constraint_graph(players.count(), draw.size(), draw.seed)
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
        winning_claims(compiled, &Labels::of(graph).vertices, judge).map(Some)
    }
}

/// The VARIABLEs in which some first move of Blue's wins, each by its place in `names`.
pub(super) fn winning_claims(
    compiled: &Compiled,
    names: &[impl AsRef<str>],
    judge: Judge,
) -> Result<Witness> {
    let Position::Game(game) = &compiled.position else {
        return Err(Error::invalid("only a game has claims"));
    };
    let (moves, mut claims) = (game.legal_moves(), Vec::new());
    let is_variable = |note: &&GadgetNote| ["variable", claims::VARIABLE].contains(&&*note.gadget);
    for note in compiled.notes.gadgets.iter().filter(is_variable) {
        for &placement in moves.iter().filter(|placement| note.contains(placement.cell)) {
            let mut next = game.clone();
            next.play(placement)?;
            if judge(&next)?.leader() == Winner::Blue {
                claims.extend(names.iter().position(|name| name.as_ref() == note.name));
                break;
            }
        }
    }
    claims.sort_unstable();
    Ok(Witness::Claims(claims))
}

/// The names that a board's gadgets go by.
pub(super) struct Labels<'a> {
    pub vertices: Vec<&'a str>,
    /// For the ANDs that gather the audits.
    pub audit: &'a str,
}

impl Labels<'_> {
    pub fn of(graph: &ConstraintGraph) -> Labels<'_> {
        Labels { vertices: graph.vertices().iter().map(|vertex| &*vertex.name).collect(), audit: "audit" }
    }
}

/// The puzzle, or with two players the game.
pub(super) fn build(
    graph: &ConstraintGraph,
    labels: &Labels,
    players: Players,
    options: &Options,
) -> Result<Compiled> {
    let (library, is_game) = (options.library(), players == Players::Two);
    let target = if is_game { "winning" } else { "strand-target" };
    let rows = fanout_rows(graph, library)?;
    let mut builder = Builder {
        netlist: Netlist::default(),
        library,
        rows: &rows,
        audits: Vec::new(),
        audit: labels.audit,
        target,
    };
    let mut nets: Vec<Option<Net>> = vec![None; graph.edges().len()];
    if is_game {
        builder.netlist.add::<0>(library.get("red-point")?, "", &[])?;
    }
    for vertex in graph.order_with_target_last() {
        options.budget.check_time()?;
        let (name, kind) = (labels.vertices[vertex], graph.vertices()[vertex].kind);
        let inputs: Vec<Net> = graph.inputs(vertex).iter().filter_map(|&edge| nets[edge]).collect();
        let outputs = builder.vertex(name, kind, &inputs, graph.outputs(vertex).len())?;
        for (&edge, net) in graph.outputs(vertex).iter().zip(outputs) {
            nets[edge] = Some(net);
        }
    }
    let netlist = builder.netlist;
    let budget = options.limited_budget();
    let layout = layered(&netlist, library.get("pinwheel")?, None, &budget)?;
    let mut notes = Notes::of(if is_game { "two-player" } else { "one-player" }, netlist.names(), &layout);
    notes.wires = WireNote::of_nets(&nets, &netlist, &layout);

    // Each hand holds all that its player could ever place, so nobody runs out, and a puzzle's spare
    // corners fit in the switches that the knot does not pass.
    let mut all = Hand::default();
    for part in &netlist.parts {
        let is_row = part.gadget.name() == FanoutRow::NAME;
        let own =
            if is_row { rows[&(part.outputs.len() - 1)].most_pieces } else { most_pieces(part.gadget)? };
        all = all.plus(own);
    }
    let [corners, straights] =
        [Kind::Corner, Kind::Straight].map(|kind| Hand::default().with(kind, all.count(kind)));
    let mut sketch = layout.pieces(&budget)?;
    let position = if is_game {
        Position::Game(Game::new(walls::build_within(sketch, &budget)?, corners, straights, Hand::default()))
    } else {
        let length = add_tail(&mut sketch, &layout, corners.total() as usize, &options.limits)?;
        Position::Puzzle(Puzzle::new(walls::build_within(sketch, &budget)?, corners, length, options.usage))
    };
    Ok(Compiled { position, notes })
}

/// A row for each width that the graph's wide FANOUTs have.
fn fanout_rows(graph: &ConstraintGraph, library: &Library) -> Result<BTreeMap<usize, FanoutRow>> {
    let mut rows = BTreeMap::new();
    for outputs in graph.of_kind(VertexKind::Fanout).map(|vertex| graph.outputs(vertex).len()) {
        if outputs >= FEWEST_OUTPUTS && !rows.contains_key(&outputs) {
            rows.insert(outputs, FanoutRow::new(outputs, library)?);
        }
    }
    Ok(rows)
}

/// Per kind, the most pieces that any filling of a gadget takes.
pub(super) fn most_pieces(gadget: &Gadget) -> Result<Hand> {
    let behaviours = gadget.survey()?.behaviours.keys();
    Ok(behaviours.map(|behaviour| behaviour.pieces).fold(Hand::default(), Hand::most))
}

struct Builder<'g> {
    netlist: Netlist<'g>,
    library: &'g Library,
    /// By their outputs, not counting the audit.
    rows: &'g BTreeMap<usize, FanoutRow>,
    audits: Vec<Net>,
    /// The name of the ANDs that gather them.
    audit: &'g str,
    /// The gadget that ends the walk.
    target: &'static str,
}

impl Builder<'_> {
    fn vertex(&mut self, name: &str, kind: VertexKind, inputs: &[Net], outputs: usize) -> Result<Vec<Net>> {
        let (netlist, library) = (&mut self.netlist, self.library);
        let mut through = |gadget: &str| netlist.add::<1>(library.get(gadget)?, name, inputs).map(Vec::from);
        match kind {
            VertexKind::Source => through("strand-source"),
            VertexKind::Off => through("strand-off"),
            VertexKind::Variable => through("variable"),
            VertexKind::Wire => through("strand-wire"),
            VertexKind::And => Ok(vec![netlist.merge(library.get("strand-and")?, name, inputs)?]),
            VertexKind::Or => Ok(vec![netlist.merge(library.get("strand-or")?, name, inputs)?]),
            VertexKind::Choice => netlist.split(library.get("choice")?, name, inputs[0], outputs),
            VertexKind::Fanout => self.fanout(name, inputs[0], outputs),
            VertexKind::Sink => netlist.add::<0>(library.get("strand-sink")?, name, inputs).map(Vec::from),
            VertexKind::Target => {
                let all = netlist.merge(
                    library.get("strand-and")?,
                    self.audit,
                    &[inputs, &self.audits].concat(),
                )?;
                netlist.add::<0>(library.get(self.target)?, name, &[all]).map(Vec::from)
            }
            VertexKind::Start => unreachable!("a start needs play with no player, which `compile` checks"),
        }
    }

    fn fanout(&mut self, name: &str, input: Net, count: usize) -> Result<Vec<Net>> {
        if count == 1 {
            return Ok(vec![input]);
        }
        if let Some(row) = self.rows.get(&count) {
            let mut outputs = self.netlist.add_wide(&row.gadget, name, &[input], count + 1)?;
            self.audits.push(outputs.remove(0));
            return Ok(outputs);
        }
        let [left, audit, right] = self.netlist.add(self.library.get("strand-fanout")?, name, &[input])?;
        self.audits.push(audit);
        Ok(vec![left, right])
    }
}

/// Lengthens the target's cap into a tail that outnumbers the hand and any wall, and gives its length.
fn add_tail(sketch: &mut Sketch, layout: &Layout, hand: usize, limits: &Limits) -> Result<usize> {
    let target = layout.parts.last().expect("the netlist ends in the target");
    let is_cap = |cell: &Cell| cell.row + 1 == layout.height && sketch.get(*cell).sides().count_ones() == 1;
    let cap = target
        .gadget
        .sketch
        .cells()
        .map(|cell| cell.offset(target.origin))
        .find(is_cap)
        .filter(|cap| cap.column + 1 < layout.width);
    let cap =
        cap.ok_or_else(|| Error::invalid("the target must end in a cap in the top row of its last tile"))?;
    let rows = hand.max(walls::LONGEST_KNOT + 1).div_ceil(layout.width).next_multiple_of(2);
    limits.check_cells(layout.width, layout.height + rows)?;
    coil(sketch, rows);
    sketch.toggle(cap.beside(Side::North), Side::East);
    sketch.toggle(cap, Side::North);
    Ok(rows * layout.width)
}
