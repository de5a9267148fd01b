//! What one filling of a gadget does to the strands, and listing every such behaviour.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;

use super::{Gadget, Orientation};
use crate::rules::strand::{Segment, Tracer};
use crate::rules::{Cell, Hand, Piece, SHAPE, Side, fillings};
use crate::{Error, Result};

const MOST_FILLINGS: u64 = 3_000_000;

/// One of the two lanes of a port.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Lane {
    pub port: usize,
    pub over: bool,
}

/// For each set of paths, as bits, how many pieces are visited by exactly those. Sums of these give
/// the length of any set of paths, with each piece counted once.
pub(crate) type Lengths = BTreeMap<u32, usize>;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Behaviour {
    /// The paths, each between two lanes, in order. Any other lane is left open.
    pub joins: Vec<[Lane; 2]>,
    pub lengths: Lengths,
    /// The lengths of the knots closed inside by a new piece, in order.
    pub knots: Vec<usize>,
    pub pieces: Hand,
}

impl Behaviour {
    /// The number of pieces that a set of paths visits.
    pub fn length(&self, paths: u32) -> usize {
        self.lengths.iter().filter(|&(set, _)| set & paths != 0).map(|(_, pieces)| pieces).sum()
    }
}

/// Pieces placed in a gadget's own cells.
pub(crate) type Filling = Vec<(Cell, Piece)>;

/// Everything that a hand can do in a gadget.
#[derive(Clone, Debug, Default)]
pub(crate) struct Survey {
    pub fillings: u64,
    /// Each with one filling that shows it.
    pub behaviours: BTreeMap<Behaviour, Filling>,
    /// A filling with an open side that leaves the box where there is no port.
    pub leak: Option<(Filling, Cell, Side)>,
}

/// Lists a gadget's behaviours. `orientation` says how it was turned, since a mirror swaps the lanes.
pub(crate) fn survey(gadget: &Gadget, shapes: &[Piece], orientation: Orientation) -> Result<Survey> {
    // An empty frame lets pieces open outward, as they could on a board.
    let (width, frame) = (gadget.width() + 2, Cell::new(1, 1));
    let index = |cell: Cell| (cell.row + 1) * width + cell.column + 1;
    let mut sketch = super::Sketch::filled(width, gadget.height() + 2, super::Tile::Empty);
    sketch.stamp(&gadget.sketch, frame);
    let empty: Vec<Cell> =
        gadget.sketch.cells().filter(|&cell| gadget.sketch.get(cell) == super::Tile::Empty).collect();
    let outer: Vec<(Cell, Side)> = gadget.outer_sides().collect();
    let entries = gadget.ports.iter().map(|port| Segment::new(width, index(port.cell), port.side)).collect();
    let mut reader = Reader {
        width,
        entries,
        mirrored: orientation.is_mirrored(),
        tracer: Tracer::new(sketch.bytes.len()),
    };

    let mut survey = Survey::default();
    let mut cells: Vec<usize> = empty.iter().map(|&cell| index(cell)).collect();
    let flow = fillings::for_each(&mut sketch.bytes, width, &mut cells, shapes, &mut |bytes| {
        let filling: Filling = empty
            .iter()
            .filter_map(|&cell| Some((cell, Piece::from_bits(bytes[index(cell)] & SHAPE)?)))
            .collect();
        survey.fillings += 1;
        if let Some(&(cell, side)) = outer.iter().find(|&&(cell, side)| bytes[index(cell)] & side.bit() != 0)
        {
            survey.leak = Some((filling, cell, side));
            return ControlFlow::Break(Ok(()));
        }
        let behaviour = reader.read(bytes, filling.iter().map(|&(cell, piece)| (index(cell), piece)));
        survey.behaviours.entry(behaviour).or_insert(filling);
        if survey.fillings > MOST_FILLINGS {
            return ControlFlow::Break(Err(Error::limit(format!(
                "gadget `{}` has more than {MOST_FILLINGS} fillings",
                gadget.name
            ))));
        }
        ControlFlow::Continue(())
    });
    flow.break_value().unwrap_or(Ok(())).map(|()| survey)
}

struct Reader {
    width: usize,
    /// Per port, the segment by which a strand comes in.
    entries: Vec<Segment>,
    mirrored: bool,
    tracer: Tracer,
}

impl Reader {
    fn read(&mut self, bytes: &[u8], placed: impl Iterator<Item = (usize, Piece)> + Clone) -> Behaviour {
        let mut paths: Vec<([Lane; 2], BTreeSet<usize>)> =
            (0..self.entries.len()).filter_map(|port| self.path(bytes, port)).collect();
        paths.sort();
        let mut visitors: BTreeMap<usize, u32> = BTreeMap::new();
        (0..).zip(&paths).for_each(|(path, (_, cells))| {
            cells.iter().for_each(|&cell| *visitors.entry(cell).or_default() |= 1 << path)
        });
        let mut lengths = Lengths::new();
        visitors.into_values().for_each(|set| *lengths.entry(set).or_default() += 1);

        let mut knots = Vec::new();
        placed.clone().for_each(|(index, _)| {
            self.tracer.knots_through(bytes, self.width, index, |knot| knots.push(knot.length))
        });
        self.tracer.forget();
        knots.sort_unstable();
        Behaviour {
            joins: paths.into_iter().map(|path| path.0).collect(),
            lengths,
            knots,
            pieces: placed.map(|(_, piece)| piece.kind()).collect(),
        }
    }

    /// Follows the strand that enters at a port, if it comes out at one.
    fn path(&self, bytes: &[u8], port: usize) -> Option<([Lane; 2], BTreeSet<usize>)> {
        let (mut at, mut cells) = (self.entries[port], BTreeSet::new());
        loop {
            let next = at.after(bytes[at.index], self.width);
            cells.insert(at.index);
            if bytes[next.index] == 0 {
                let last = self
                    .entries
                    .iter()
                    .position(|entry| entry.index == at.index && entry.entry == next.entry.opposite())?;
                // On an even cell a strand enters over and leaves under.
                let mut ends = [
                    Lane { port, over: self.entries[port].even != self.mirrored },
                    Lane { port: last, over: at.even == self.mirrored },
                ];
                ends.sort();
                return Some((ends, cells));
            }
            at = next;
        }
    }
}
