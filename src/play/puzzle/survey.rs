//! What is worked out about a board before any clause is written.

use super::bound::Bound;
use super::ground::Ground;
use super::passages::Passages;
use super::patterns;
use super::wires::Wires;
use crate::Budget;
use crate::pace::Timed;
use crate::sat::{Link, Lit, Solver};

pub(super) struct Survey {
    pub bound: Bound,
    /// Whether knots come in twins, as [`Passages`] explains.
    pub has_twins: bool,
    /// Per slot, whether it is on no long knot.
    pub is_hopeless: Vec<bool>,
    /// These are paired only on a tight board.
    wires: Option<Wires>,
}

impl Survey {
    /// `budget` is for the steps that the search needs, and `lp_budget` for tightening the bound.
    pub fn new(ground: Ground, budget: &Budget, lp_budget: &Budget) -> Timed<Survey> {
        let Ground { puzzle, sites, fragments, length, .. } = ground;
        let wires = ground.is_tight.then(|| Wires::new(sites, fragments));
        let mut passages = match &wires {
            Some(wires) => Passages::list(puzzle, sites, fragments, wires, budget)?,
            None => Passages::default(),
        };
        let is_hopeless = fragments.hopeless_slots(length, budget)?;
        passages.retain(|passage| !passage.slots.iter().any(|&slot| is_hopeless[slot]));
        let bound = Bound::new(patterns::groups(&passages, fragments, budget)?, fragments, lp_budget);
        Ok(Survey { bound, has_twins: passages.has_twins, is_hopeless, wires })
    }

    /// Demands that the knot can reach every group that the bound shows it to need. The literals say
    /// whether it uses each class, and each fragment.
    pub fn demand_connected(
        &self,
        ground: Ground,
        solver: &mut Solver,
        class_used: &[Lit],
        is_on: impl Fn(usize) -> Lit,
    ) {
        let (Some(wires), bound, fragments) = (&self.wires, &self.bound, ground.fragments) else { return };
        let slack = bound.slack(ground.length, fragments);
        // A node is a group, or after those a slot that is in none.
        let mut is_needed: Vec<bool> =
            (0..bound.groups.len()).map(|group| bound.best(group) > slack).collect();
        let mut node = |&group: &Option<usize>| {
            group.unwrap_or_else(|| {
                is_needed.push(false);
                is_needed.len() - 1
            })
        };
        let node_of: Vec<usize> = bound.group_of.iter().map(&mut node).collect();
        if slack < 0 || is_needed.iter().filter(|&&is_needed| is_needed).count() < 2 {
            return;
        }
        let mut links = Vec::new();
        for (number, fragment) in fragments.all.iter().enumerate() {
            let ends = [node_of[fragment.from], node_of[fragment.to]];
            if ends[0] == ends[1] || wires.name(number, fragments) != number {
                continue;
            }
            links.push(match wires.class_of[number] {
                Some(class) => {
                    // No knot holds both of two twins.
                    let other_lane = fragments.classes[class].fragments[1];
                    let are_twins = self.has_twins && fragments.twin(number) == Some(other_lane);
                    Link { ends, is_used: class_used[class], is_two_way: !are_twins }
                }
                None => Link { ends, is_used: is_on(number), is_two_way: false },
            });
        }
        solver.demand_connected(is_needed, links);
    }
}
