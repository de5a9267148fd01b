//! Completing the search's clauses, so that every model of them solves the puzzle.
//!
//! The search adds a clause only when a model shows the need, which another solver cannot do. So
//! the two demands that it meets by cuts are here spelt out, each as a graph with no cycle: the
//! chosen strands are one knot, and each new piece hangs on a given one.

use super::bound::Bound;
use super::encoding::Encoding;
use crate::pace::Timed;

impl Encoding<'_> {
    /// Demands one knot of at least `length`, counted with no bound and no twins.
    pub(super) fn demand_exact_knot(&mut self, length: usize, has_twins: bool) -> Timed<()> {
        if has_twins {
            let pairs = std::mem::take(&mut self.on);
            self.slot_used.clear();
            self.demand_strands(false)?;
            for (&one, pair) in self.on.iter().zip(pairs) {
                self.solver.clause([-one, pair]);
            }
        }
        self.class_used.clear();
        self.demand_length(length, &Bound::plain(self.fragments))?;

        // Cut open before the first fragment that is on, the strands must have no cycle left.
        let mut follows_one_on = vec![self.solver.any(&[])];
        for (fragment, &on) in self.on.iter().enumerate() {
            follows_one_on.push(self.solver.any(&[follows_one_on[fragment], on]));
            self.solver.keep_time(1)?;
        }
        let mut arcs = Vec::new();
        for (from, own) in self.fragments.all.iter().enumerate() {
            for (piece, placed) in self.choices(own.to) {
                if piece.is_open(own.entry)
                    && let Some(to) = self.fragments.after(from, piece)
                {
                    arcs.push((from, to, vec![self.on[from], placed, follows_one_on[to]]));
                }
            }
        }
        self.solver.acyclic(self.on.len(), &arcs);
        Ok(())
    }

    /// Demands that each new piece meets a given one, or a new one that was placed earlier.
    pub(super) fn demand_order(&mut self) {
        let (sites, mut arcs) = (self.sites, Vec::new());
        for slot in (0..sites.slots.len()).filter(|&slot| sites.slots[slot].given == 0) {
            let mut ways = vec![-self.filled[slot]];
            for (side, other) in sites.neighbours(slot) {
                let earlier = self.solver.variable();
                self.solver.clause([-earlier, self.open[other][side.opposite() as usize]]);
                arcs.push((other, slot, vec![earlier]));
                ways.push(earlier);
            }
            self.solver.clause(ways);
        }
        self.solver.acyclic(sites.slots.len(), &arcs);
    }
}
