//! Constraint graphs to puzzles and games (Theorem 7).
//!
//! One strand walks a tree of wires from the target back toward the inputs, and closes only if every
//! branch ends in a cap. AND is a tee, and OR and CHOICE are corner switches. A plain tee is no
//! FANOUT, because its two outputs could meet again and close the walk without the input. Ours gives
//! each output a token, and has an audit wire that closes only through the input or if both tokens
//! are unspent; the target needs every audit. `docs/players.md` has the argument.

use super::lasso::coil;
use super::{Compiled, Notes, Options, Position, WireNote};
use crate::gadget::{Library, Sketch, walls};
use crate::layout::{Layout, Net, Netlist, layered};
use crate::problems::{ConstraintGraph, VertexKind};
use crate::rules::{Game, Hand, Kind, Puzzle, Side};
use crate::{Error, Limits, Result};

pub(super) fn compile(
    graph: &ConstraintGraph,
    is_game: bool,
    library: &Library,
    options: &Options,
) -> Result<Compiled> {
    let mut builder = Builder { netlist: Netlist::default(), library, audits: Vec::new() };
    let mut nets: Vec<Option<Net>> = vec![None; graph.edges().len()];
    if is_game {
        builder.netlist.add::<0>(library.get("red-point")?, "", &[])?;
    }
    for vertex in graph.order_with_target_last() {
        let (name, kind) = (&*graph.vertices()[vertex].name, graph.vertices()[vertex].kind);
        let inputs: Vec<Net> = graph.inputs(vertex).iter().filter_map(|&edge| nets[edge]).collect();
        let outputs = builder.vertex(name, kind, &inputs, graph.outputs(vertex).len(), is_game)?;
        graph.outputs(vertex).iter().zip(outputs).for_each(|(&edge, net)| nets[edge] = Some(net));
    }
    let netlist = builder.netlist;
    let layout = layered(&netlist, library.get("pinwheel")?, None, &options.limits)?;
    let mut notes = Notes::of(if is_game { "two-player" } else { "one-player" }, netlist.names(), &layout);
    notes.wires = WireNote::of_nets(&nets, &netlist, &layout);

    // Each hand holds all that its player could ever place, so nobody runs out, and a puzzle's spare
    // corners fit in the switches that the knot does not pass.
    let mut all = Hand::default();
    for part in &netlist.parts {
        all = all.plus(
            part.gadget
                .survey()?
                .behaviours
                .keys()
                .map(|behaviour| behaviour.pieces)
                .fold(Hand::default(), Hand::most),
        );
    }
    let [corners, straights] =
        [Kind::Corner, Kind::Straight].map(|kind| Hand::default().with(kind, all.count(kind)));
    let mut sketch = layout.pieces();
    let position = if is_game {
        Position::Game(Game::new(walls::build(sketch)?, corners, straights, Hand::default()))
    } else {
        let length = add_tail(&mut sketch, &layout, corners.total() as usize, &options.limits)?;
        Position::Puzzle(Puzzle::new(walls::build(sketch)?, corners, length, options.usage))
    };
    Ok(Compiled { position, notes })
}

struct Builder<'g> {
    netlist: Netlist<'g>,
    library: &'g Library,
    audits: Vec<Net>,
}

impl Builder<'_> {
    fn vertex(
        &mut self,
        name: &str,
        kind: VertexKind,
        inputs: &[Net],
        outputs: usize,
        is_game: bool,
    ) -> Result<Vec<Net>> {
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
                let all =
                    netlist.merge(library.get("strand-and")?, "audit", &[inputs, &self.audits].concat())?;
                netlist
                    .add::<0>(library.get(if is_game { "winning" } else { "strand-target" })?, name, &[all])
                    .map(Vec::from)
            }
            VertexKind::Start => unreachable!("a start needs play with no player, which `compile` checks"),
        }
    }

    fn fanout(&mut self, name: &str, input: Net, count: usize) -> Result<Vec<Net>> {
        if count == 1 {
            return Ok(vec![input]);
        }
        let [left, audit, right] = self.netlist.add(self.library.get("strand-fanout")?, name, &[input])?;
        self.audits.push(audit);
        Ok([self.fanout(name, left, count / 2)?, self.fanout(name, right, count - count / 2)?].concat())
    }
}

/// Lengthens the target's cap into a tail that outnumbers the hand and any wall, and gives its length.
fn add_tail(sketch: &mut Sketch, layout: &Layout, hand: usize, limits: &Limits) -> Result<usize> {
    let target = layout.parts.last().expect("the netlist ends in the target");
    let is_cap = |cell: &crate::rules::Cell| {
        cell.row + 1 == layout.height && sketch.get(*cell).sides().count_ones() == 1
    };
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
