//! The pool of next moves, with the paper's three scores, and the hint that follows from them.

use std::cmp::Reverse;

use super::{Cell, Chain, End, Step};

/// A legal move. In its scores its own cell still counts as open.
#[derive(Clone, Copy, Debug, serde::Serialize)]
#[non_exhaustive]
pub struct Candidate {
    /// The move.
    #[serde(flatten)]
    pub step: Step,
    /// Count of open successors: its open neighbours.
    pub cos: usize,
    /// Neighbourhood flexibility count: the sum of their COS.
    pub nfc: usize,
    /// Loop targeting measure: the open cells outside the smallest box that holds it and the other end.
    pub ltm: usize,
}

impl Chain {
    /// Best first. A cell that both ends reach is there twice.
    pub(crate) fn pool(&self) -> Vec<Candidate> {
        let mut pool = Vec::new();
        for end in End::BOTH {
            let Some((tip, other)) = self.tip(end).zip(self.tip(end.other())) else { continue };
            pool.extend(self.open_neighbours(tip).map(|cell| Candidate {
                step: Step { cell, end },
                cos: self.open_neighbours(cell).count(),
                nfc: self.open_neighbours(cell).map(|next| self.open_neighbours(next).count()).sum(),
                ltm: self.game_box.volume() - self.cells().len() - self.open_between(cell, other),
            }));
        }
        pool.sort_by_key(|entry| (entry.cos, Reverse(entry.nfc), entry.ltm, entry.step.cell, entry.step.end));
        pool
    }

    fn open_between(&self, one: Cell, other: Cell) -> usize {
        let spans = [0, 1, 2].map(|axis| one.0[axis].min(other.0[axis])..=one.0[axis].max(other.0[axis]));
        let inside = |cell: &&Cell| spans.iter().zip(&cell.0).all(|(span, at)| span.contains(at));
        let volume: usize = spans.iter().map(|span| (span.end() - span.start() + 1) as usize).product();
        volume - self.cells().iter().filter(inside).count()
    }

    /// The best of the pool, or the corner to begin with.
    pub(crate) fn hint(&self) -> Option<Step> {
        let opening = self.cells().is_empty().then_some(Step { cell: Cell::CORNER, end: End::Forward });
        opening.or_else(|| self.pool().first().map(|best| best.step))
    }
}
