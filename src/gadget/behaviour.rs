//! What one filling of a gadget does to the strands, and listing every such behaviour.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use super::bench::{Bench, Filling};
use super::{Gadget, Lane, Orientation};
use crate::rules::strand::Tracer;
use crate::rules::{Cell, Hand, Piece, Side, fillings};
use crate::{Budget, Error, Result};

const MOST_FILLINGS: u64 = 3_000_000;

/// For each set of paths, as bits, how many pieces are visited by exactly those. Sums of these give
/// the length of any set of paths, with each piece counted once.
pub(crate) type Lengths = BTreeMap<u32, usize>;

/// The number of pieces that a set of paths visits.
pub(super) fn length_of(lengths: &Lengths, paths: u32) -> usize {
    lengths.iter().filter(|&(set, _)| set & paths != 0).map(|(_, pieces)| pieces).sum()
}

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
    fn read(bench: &Bench, grid: &[u8], filling: &Filling, tracer: &mut Tracer) -> Behaviour {
        let paths = bench.paths(grid);
        let mut visitors: BTreeMap<usize, u32> = BTreeMap::new();
        for (number, path) in paths.iter().enumerate() {
            for &cell in &path.cells {
                *visitors.entry(cell).or_default() |= 1 << number;
            }
        }
        let mut lengths = Lengths::new();
        for set in visitors.into_values() {
            *lengths.entry(set).or_default() += 1;
        }

        let mut knots = Vec::new();
        for &(cell, _) in filling {
            tracer.knots_through(grid, bench.width, bench.index(cell), |knot| knots.push(knot.length));
        }
        tracer.forget();
        knots.sort_unstable();

        Behaviour {
            joins: paths.iter().map(|path| path.ends).collect(),
            lengths,
            knots,
            pieces: filling.iter().map(|(_, piece)| piece.kind()).collect(),
        }
    }

    /// The number of pieces that a set of paths visits.
    pub fn length(&self, paths: u32) -> usize {
        length_of(&self.lengths, paths)
    }
}

/// A filling with an open side that leaves the box where there is no port.
#[derive(Clone, Debug)]
pub(crate) struct Leak {
    pub filling: Filling,
    pub cell: Cell,
    pub side: Side,
}

/// Everything that a hand can do in a gadget.
#[derive(Clone, Debug, Default)]
pub(crate) struct Survey {
    pub fillings: u64,
    /// Each with one filling that shows it.
    pub behaviours: BTreeMap<Behaviour, Filling>,
    /// The listing stops at the first leak.
    pub leak: Option<Leak>,
    /// The longest knot inside that is there before any move, or 0.
    pub longest_given: usize,
}

impl Survey {
    /// Per kind, the most pieces that any filling takes.
    pub fn most_pieces(&self) -> Hand {
        self.behaviours.keys().map(|behaviour| behaviour.pieces).fold(Hand::default(), Hand::most)
    }

    /// The longest knot that any filling has inside, or 0.
    pub fn longest_knot(&self) -> usize {
        let closed = self.behaviours.keys().filter_map(|behaviour| behaviour.knots.last().copied());
        closed.fold(self.longest_given, usize::max)
    }
}

/// Lists a gadget's behaviours. `orientation` says how it was turned, since a mirror swaps the lanes.
pub(super) fn survey(
    gadget: &Gadget,
    shapes: &[Piece],
    orientation: Orientation,
    budget: &Budget,
) -> Result<Survey> {
    let bench = Bench::new(gadget, orientation);
    let outer: Vec<(Cell, Side)> = gadget.outer_sides().collect();
    let mut tracer = Tracer::new(bench.blank.len());
    let mut survey = Survey::default();
    for cell in gadget.sketch.cells().filter(|&cell| gadget.sketch.get(cell).sides() != 0) {
        tracer.knots_through(&bench.blank, bench.width, bench.index(cell), |knot| {
            survey.longest_given = survey.longest_given.max(knot.length);
        });
    }
    tracer.forget();

    let mut visit = |grid: &[u8]| {
        survey.fillings += 1;
        let filling = bench.filling(grid);
        let is_open = |&&(cell, side): &&(Cell, Side)| grid[bench.index(cell)] & side.bit() != 0;
        if let Some(&(cell, side)) = outer.iter().find(is_open) {
            survey.leak = Some(Leak { filling, cell, side });
            return ControlFlow::Break(Ok(()));
        }
        let behaviour = Behaviour::read(&bench, grid, &filling, &mut tracer);
        survey.behaviours.entry(behaviour).or_insert(filling);
        match check_limits(gadget, survey.fillings, budget) {
            Ok(()) => ControlFlow::Continue(()),
            limit => ControlFlow::Break(limit),
        }
    };
    let mut cells: Vec<usize> = bench.empty.iter().map(|&cell| bench.index(cell)).collect();
    let ending = fillings::for_each(&mut bench.blank.clone(), bench.width, &mut cells, shapes, &mut visit);
    ending.break_value().transpose()?;
    Ok(survey)
}

fn check_limits(gadget: &Gadget, fillings: u64, budget: &Budget) -> Result<()> {
    /// Reading the clock costs about as much as a small filling does.
    const FILLINGS_BETWEEN_CHECKS: u64 = 16;
    if fillings > MOST_FILLINGS {
        return Err(Error::limit(format!("gadget `{}` has more than {MOST_FILLINGS} fillings", gadget.name)));
    }
    if fillings % FILLINGS_BETWEEN_CHECKS == 1 {
        budget.check_time()?;
        budget.report(|| format!("gadget `{}`: {fillings} fillings", gadget.name));
    }
    Ok(())
}
