//! Knot diagrams, their codes, the Kauffman bracket, and the names of small positive knots.
//!
//! ```
//! use celtic::diagram::Diagram;
//!
//! // A ring of four pieces is the (2,4) torus link.
//! let ring = Diagram::of_board(&"┌┐\n└┘".parse()?);
//! assert_eq!((ring.components(), ring.crossings(), ring.pd().len()), (2, 4, 4));
//! assert_eq!(ring.jones()?.to_string(), "-t^(1/2) + t^(3/2) - t^(5/2) - t^(9/2)");
//! # Ok::<(), celtic::Error>(())
//! ```

mod board;
mod bracket;
mod matching;
mod naming;
mod pd;
mod polynomial;
mod simplify;

pub(crate) use board::{Identifier, Identity};
pub(crate) use bracket::MOST_CROSSINGS;
pub(crate) use naming::is_name;
pub use naming::{NameBasis, Summand};
pub(crate) use pd::{Traced, describe};
pub use polynomial::Polynomial;

use std::collections::HashMap;

use crate::{Budget, Error, Result};

/// No knot with a diagram this small has the unknot's Jones polynomial (Tuzun and Sikora, 2020).
const VERIFIED_CROSSINGS: usize = 24;

/// One of the two times that a strand passes a crossing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Passage {
    pub crossing: u32,
    pub over: bool,
    /// Whether the crossing is right-handed.
    pub positive: bool,
}

impl Passage {
    /// The arm where it comes in, counted anticlockwise from the one that comes in underneath.
    fn entry(&self) -> usize {
        match (self.over, self.positive) {
            (false, _) => 0,
            (true, false) => 1,
            (true, true) => 3,
        }
    }
}

/// The diagram of an oriented knot or link.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Diagram {
    /// A signed Gauss code for each component, with the crossings numbered as they are first met.
    strands: Vec<Vec<Passage>>,
}

impl Diagram {
    /// The diagram of some closed strands. A crossing that they pass only once is with a strand that
    /// is not among them, and is dropped.
    pub(crate) fn new(mut strands: Vec<Vec<Passage>>) -> Diagram {
        #[derive(Default)]
        struct Seen {
            passages: u32,
            number: Option<u32>,
        }
        let mut seen: HashMap<u32, Seen> = HashMap::new();
        for passage in strands.iter().flatten() {
            seen.entry(passage.crossing).or_default().passages += 1;
        }
        let mut numbered = 0;
        for strand in &mut strands {
            for passage in std::mem::take(strand) {
                let Some(Seen { passages: 2.., number }) = seen.get_mut(&passage.crossing) else { continue };
                let crossing = *number.get_or_insert(numbered);
                numbered = numbered.max(crossing + 1);
                strand.push(Passage { crossing, ..passage });
            }
        }
        Diagram { strands }
    }

    /// The number of closed strands.
    pub fn components(&self) -> usize {
        self.strands.len()
    }

    /// The number of crossings in this diagram, which need not be the fewest possible.
    pub fn crossings(&self) -> usize {
        self.strands.iter().map(Vec::len).sum::<usize>() / 2
    }

    /// The number of arcs on each strand.
    pub(crate) fn arcs_per_strand(&self) -> impl Iterator<Item = usize> {
        self.strands.iter().map(Vec::len)
    }

    /// Whether every crossing is right-handed, as it is on a board.
    pub fn is_positive(&self) -> bool {
        self.strands.iter().flatten().all(|passage| passage.positive)
    }

    /// Its reflection, in which each crossing has the other hand.
    fn mirrored(&self) -> Diagram {
        let mut mirrored = self.clone();
        for passage in mirrored.strands.iter_mut().flatten() {
            passage.positive = !passage.positive;
        }
        mirrored
    }

    /// Right-handed crossings less left-handed ones.
    fn writhe(&self) -> i64 {
        let above = self.strands.iter().flatten().filter(|passage| passage.over);
        above.map(|passage| if passage.positive { 1 } else { -1 }).sum()
    }

    /// The planar diagram code that SnapPy and Regina read: for each crossing its four arcs,
    /// anticlockwise from the one that comes in underneath. Arcs count from 1 along the strands.
    ///
    /// A code cannot hold a component with no crossing, or direct one that never passes underneath.
    /// Each of those gets a kink, which adds a crossing and leaves the link as it was.
    pub fn pd(&self) -> Vec<[usize; 4]> {
        self.with_every_strand_shown().arcs()
    }

    /// The same link, with a kink in each strand that never passes underneath.
    pub(crate) fn with_every_strand_shown(&self) -> Diagram {
        let mut kinked = self.clone();
        let unseen = kinked.strands.iter_mut().filter(|strand| strand.iter().all(|passage| passage.over));
        for (strand, crossing) in unseen.zip(self.crossings() as u32..) {
            strand.extend([false, true].map(|over| Passage { crossing, over, positive: true }));
        }
        kinked
    }

    /// The code of the crossings as they are.
    fn arcs(&self) -> Vec<[usize; 4]> {
        let (mut code, mut first) = (vec![[0; 4]; self.crossings()], 1);
        for strand in &self.strands {
            for (place, passage) in strand.iter().enumerate() {
                let entry = passage.entry();
                code[passage.crossing as usize][entry] = first + place;
                code[passage.crossing as usize][entry ^ 2] = first + (place + 1) % strand.len();
            }
            first += strand.len();
        }
        code
    }

    /// The Jones polynomial, from the Kauffman bracket.
    ///
    /// It is an error of kind `Limit` if more than 1,000 crossings and free circles remain once
    /// kinks are undone, or if the diagram is too wide to sweep. An empty diagram has no polynomial.
    pub fn jones(&self) -> Result<Polynomial> {
        self.simplified().jones_as_drawn(&Budget::default())
    }

    /// The same without simplifying first, and within a budget.
    pub(crate) fn jones_as_drawn(&self, budget: &Budget) -> Result<Polynomial> {
        if self.strands.is_empty() {
            return Err(Error::invalid("there is no knot, and so no Jones polynomial"));
        }
        let circles = self.strands.iter().filter(|strand| strand.is_empty()).count();
        let (sum, writhe) = (bracket::state_sum(&self.arcs(), circles, budget)?, self.writhe());
        // The bracket is the sum times A^-n, and V is the bracket times (-A^3)^-w, where A^-2 is √t.
        let mut jones = Polynomial::zero();
        jones.add(&sum, (3 * writhe + self.crossings() as i64) / 2, writhe % 2 != 0);
        Ok(jones)
    }

    /// Whether this is an unknot or unlink. `None` means that it has an unlink's polynomial, but is
    /// not among the diagrams for which that is known to be enough.
    pub(crate) fn is_trivial(&self) -> Result<Option<bool>> {
        let simple = self.simplified();
        if simple.crossings() == 0 {
            return Ok(Some(true));
        }
        if simple.jones_as_drawn(&Budget::default())?
            != Polynomial::one().with_circles(simple.components() - 1)
        {
            return Ok(Some(false));
        }
        if simple.components() == 1 {
            return Ok((simple.crossings() <= VERIFIED_CROSSINGS).then_some(true));
        }
        let Some([layer, rest]) = simple.layers() else { return Ok(None) };
        Ok(layer.is_trivial()?.zip(rest.is_trivial()?).map(|(layer, rest)| layer && rest))
    }
}
