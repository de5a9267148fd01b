//! Choosing the cheapest of several plans, in time that depends on the cheapest alone.
//!
//! One order of the parts can cost the square of what the other does, and we cannot tell which in
//! advance. So the two race: whichever has cost less so far places its next part. A plan's cost never
//! falls, so the first to finish is the cheaper, and the loser has done no more work than the winner.
//! There is a race for each style, and a plan leaves it once an earlier winner is better.

use super::Netlist;
use super::order::Order;
use super::tracks::{Footprint, Placer, Plan, Style};
use crate::{Budget, Result};

const STYLES: [Style; 6] = [
    Style { slack: 1.5, pull: 0.3 },
    Style { slack: 2.0, pull: 1.0 },
    Style { slack: 2.5, pull: 0.3 },
    Style { slack: 1.0, pull: 0.05 },
    Style { slack: 2.5, pull: 2.0 },
    Style { slack: 3.3, pull: 1.0 },
];

/// Plans are compared by cost. Ties go to the earlier order, and then to the earlier style.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    cost: usize,
    order: usize,
    style: usize,
}

struct Runner<'a> {
    placer: Placer<'a>,
    rank: Rank,
}

/// The cheapest plan that covers at most `most_tiles`, if there is one.
pub(super) fn cheapest_plan(
    netlist: &Netlist,
    footprints: &[&[Footprint]],
    orders: &[Order],
    most_tiles: usize,
    budget: &Budget,
) -> Result<Option<Plan>> {
    let mut best: Option<(Rank, Plan)> = None;
    for (number, &style) in STYLES.iter().enumerate() {
        let enter = |order: usize| Runner {
            placer: Placer::new(netlist, footprints, &orders[order], style),
            rank: Rank { cost: 0, order, style: number },
        };
        let runners = (0..orders.len()).map(enter).collect();
        let to_beat = best.as_ref().map(|&(rank, _)| rank);
        if let Some(winner) = race(runners, to_beat, most_tiles, budget)? {
            best = Some((winner.rank, winner.placer.plan));
        }
    }
    Ok(best.map(|(_, plan)| plan))
}

fn race<'a>(
    mut runners: Vec<Runner<'a>>,
    to_beat: Option<Rank>,
    most_tiles: usize,
    budget: &Budget,
) -> Result<Option<Runner<'a>>> {
    while let Some(leader) = (0..runners.len()).min_by_key(|&runner| runners[runner].rank) {
        let Runner { placer, rank } = &mut runners[leader];
        if to_beat.is_some_and(|to_beat| to_beat < *rank) {
            break;
        }
        if placer.remaining() == 0 {
            return Ok(Some(runners.swap_remove(leader)));
        }
        budget.check_time()?;
        budget.report(|| {
            format!("layout {} of {}: {} gadgets to place", rank.style + 1, STYLES.len(), placer.remaining())
        });
        let has_room = placer.place_next().is_ok();
        rank.cost = placer.plan.cost();
        if !has_room || placer.plan.tiles() > most_tiles {
            runners.swap_remove(leader);
        }
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gadget::Library;
    use crate::layout::order;

    fn footprint(columns: usize, inputs: &[usize], outputs: &[usize]) -> [Footprint; 1] {
        [Footprint { columns, rows: 1, inputs: inputs.to_vec(), outputs: outputs.to_vec() }]
    }

    /// Unused variables of a formula: each a source, a choice and two sinks. Layer by layer, every
    /// choice has to reach past all the other sources.
    #[test]
    fn the_race_finds_the_cheapest_plan_without_finishing_a_dear_one() {
        let gadget = |name: &str| Library::built_in().get(name).unwrap();
        let shapes = [footprint(1, &[], &[0]), footprint(3, &[1], &[0, 2]), footprint(1, &[0], &[])];
        let (mut netlist, mut footprints) = (Netlist::default(), Vec::<&[Footprint]>::new());
        for _ in 0..300 {
            let source = netlist.add::<1>(gadget("strand-source"), "", &[]).unwrap();
            for arm in netlist.add::<2>(gadget("choice"), "", &source).unwrap() {
                netlist.add::<0>(gadget("strand-sink"), "", &[arm]).unwrap();
            }
            footprints.extend([0, 1, 2, 2].map(|shape| &shapes[shape][..]));
        }
        let orders = order::candidates(&netlist, &Budget::default()).unwrap();
        let whole_cost = |order: &Order, style: Style| {
            let mut placer = Placer::new(&netlist, &footprints, order, style);
            while placer.remaining() > 0 {
                assert!(placer.place_next().is_ok());
            }
            placer.plan.cost()
        };
        let costs: Vec<usize> =
            orders.iter().flat_map(|order| STYLES.map(|style| whole_cost(order, style))).collect();

        // The race reports its progress once for each part that it places.
        let placed = std::sync::Arc::new(std::sync::Mutex::new(0));
        let counter = placed.clone();
        let count = move |_: &str| *counter.lock().unwrap() += 1;
        let budget = Budget::default().with_progress(std::time::Duration::ZERO, count);
        let plan = cheapest_plan(&netlist, &footprints, &orders, usize::MAX, &budget).unwrap().unwrap();
        assert_eq!(Some(&plan.cost()), costs.iter().min());
        assert!(*placed.lock().unwrap() < 9 * netlist.parts.len(), "{placed:?} of {costs:?}");

        let spent = Budget::default().with_timeout(std::time::Duration::ZERO);
        assert!(cheapest_plan(&netlist, &footprints, &orders, usize::MAX, &spent).is_err());
        assert!(cheapest_plan(&netlist, &footprints, &orders, 100, &budget).unwrap().is_none());
    }
}
