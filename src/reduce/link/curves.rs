//! Closed curves on a grid whose lines are one-way.
//!
//! On a board of crosses, turned by 45°, each strand is a straight line, and neighbours run opposite
//! ways. So a run that goes east or north must lie on an odd line, and any other on an even one. Runs
//! are moved one axis at a time, each to the lowest such line that is past the runs that were below it.
//! Runs that face each other keep their order, so no crossing changes.

use crate::graph::Drawing;
use crate::pace::Pace;
use crate::{Budget, Result};

/// A point of the grid, as `[row, column]`.
pub(super) type Point = [usize; 2];

/// Each curve as its corners, in the order that it passes them.
#[derive(Clone)]
pub(super) struct Curves(Vec<Vec<Point>>);

impl Curves {
    /// The curves of a drawing whose edges follow the strands, with this many on each.
    pub fn of(drawing: &Drawing, arcs_per_strand: impl Iterator<Item = usize>) -> Curves {
        let mut routes = drawing.routes.iter();
        // A strand goes straight through a crossing, so its corners are the bends.
        let corners = |arcs: usize| {
            routes.by_ref().take(arcs).flat_map(|route| &route[1..route.len() - 1]).copied().collect()
        };
        Curves(arcs_per_strand.map(corners).collect())
    }

    /// Each straight run, from one corner to the next.
    pub fn runs(&self) -> impl Iterator<Item = [Point; 2]> + Clone {
        self.0.iter().flat_map(|corners| {
            corners.iter().zip(corners.iter().cycle().skip(1)).map(|(&from, &to)| [from, to])
        })
    }

    /// The same curves on lines that run their way, and as close as `gap` allows.
    pub fn spaced(&self, gap: usize, budget: &Budget) -> Result<Curves> {
        let (mut curves, mut pace) = (self.clone(), Pace::new(budget, "moving the curves together"));
        // Closing up one axis may free the other.
        for axis in [0, 1, 0, 1] {
            curves.settle(axis, gap, &mut pace)?;
        }
        Ok(curves)
    }

    /// Moves each run that has one coordinate on this axis.
    fn settle(&mut self, axis: usize, gap: usize, pace: &mut Pace) -> Result<()> {
        let along = 1 - axis;
        let mut runs = Vec::new();
        for (curve, corners) in self.0.iter().enumerate() {
            let ends = (0..corners.len()).map(|from| [from, (from + 1) % corners.len()]);
            let level = ends.filter(|&[from, to]| corners[from][axis] == corners[to][axis]);
            runs.extend(level.map(|ends| (corners[ends[0]][axis], curve, ends)));
        }
        runs.sort_unstable();
        // For each place along the runs, the lowest line that is still free.
        let span = self.0.iter().flatten().map(|corner| corner[along]).max().unwrap_or(0);
        let mut free = vec![0; span + gap];
        for (_, curve, ends) in runs {
            let [from, to] = ends.map(|corner| self.0[curve][corner][along]);
            let covered = &mut free[from.min(to)..from.max(to) + gap];
            pace.advance(covered.len())?;
            let lowest = covered.iter().copied().max().unwrap_or(0);
            let line = lowest + usize::from((lowest % 2 == 1) != (to > from));
            covered.fill(line + gap);
            for corner in ends {
                self.0[curve][corner][axis] = line;
            }
        }
        Ok(())
    }
}
