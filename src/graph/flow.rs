//! Minimum-cost flow, and its dual: placing numbers at least some distance apart, as tightly as can be.
//!
//! Bends, compaction and potentials are all one or the other. This is the primal-dual method: price
//! the nodes by shortest paths, push all that fits along arcs of no reduced cost, and repeat. The
//! invariant is that no arc with room has a negative reduced cost, so the flow so far is always the
//! cheapest of its size. The shortest paths run on the residual network, from many sources at once,
//! which is why they are not petgraph's.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use crate::{Budget, Result};

const UNLIMITED: i64 = i64::MAX / 4;
const STEPS_BETWEEN_CHECKS: usize = 1024;

#[derive(Clone, Copy)]
struct Arc {
    head: usize,
    cost: i64,
    room: i64,
}

/// A network whose arcs have costs, and no limits unless they are narrow.
pub(crate) struct Network {
    /// What each node has to send; negative if it has to receive.
    pub supply: Vec<i64>,
    /// Each arc and then its reverse, whose room is the arc's flow.
    arcs: Vec<Arc>,
    out: Vec<Vec<usize>>,
    price: Vec<i64>,
}

fn reverse(arc: usize) -> usize {
    arc ^ 1
}

impl Network {
    pub fn new(nodes: usize) -> Network {
        Network {
            supply: vec![0; nodes],
            arcs: Vec::new(),
            out: vec![Vec::new(); nodes],
            price: vec![0; nodes],
        }
    }

    pub fn arc(&mut self, from: usize, to: usize, cost: i64) -> usize {
        let arc = self.arcs.len();
        self.arcs.push(Arc { head: to, cost, room: UNLIMITED });
        self.arcs.push(Arc { head: from, cost: -cost, room: 0 });
        self.out[from].push(arc);
        self.out[to].push(reverse(arc));
        arc
    }

    /// An arc with room for one unit.
    pub fn narrow_arc(&mut self, from: usize, to: usize, cost: i64) -> usize {
        let arc = self.arc(from, to, cost);
        self.arcs[arc].room = 1;
        arc
    }

    pub fn flow(&self, arc: usize) -> i64 {
        self.arcs[reverse(arc)].room
    }

    fn tail(&self, arc: usize) -> usize {
        self.arcs[reverse(arc)].head
    }

    fn senders(&self) -> impl Iterator<Item = usize> {
        (0..self.supply.len()).filter(|&node| self.supply[node] > 0)
    }

    /// Meets the supplies at least cost. They must be able to be met, and no cycle may cost less than 0.
    pub fn solve(&mut self, budget: &Budget) -> Result<()> {
        self.price_negative_arcs(budget)?;
        loop {
            let senders: Vec<usize> = self.senders().collect();
            if senders.is_empty() {
                return Ok(());
            }
            budget.report(|| format!("drawing the graph: {} sources of flow are left", senders.len()));
            self.reprice(&senders, budget)?;
            let mut is_dead = vec![false; self.out.len()];
            let mut has_pushed = false;
            for source in senders {
                while self.supply[source] > 0 {
                    let Some(path) = self.free_path(source, &mut is_dead) else { break };
                    self.push(source, &path, &mut is_dead);
                    has_pushed = true;
                    budget.check_time()?;
                }
            }
            assert!(has_pushed, "the supplies cannot be met");
        }
    }

    /// `None` if the arc has no room.
    fn reduced_cost(&self, arc: usize) -> Option<i64> {
        let Arc { head, cost, room } = self.arcs[arc];
        (room > 0).then(|| cost + self.price[self.tail(arc)] - self.price[head])
    }

    /// Bellman and Ford, so that no reduced cost is negative.
    fn price_negative_arcs(&mut self, budget: &Budget) -> Result<()> {
        let mut waiting: VecDeque<usize> = (0..self.out.len()).collect();
        let mut is_waiting = vec![true; self.out.len()];
        let mut steps = 0;
        while let Some(node) = waiting.pop_front() {
            if steps % STEPS_BETWEEN_CHECKS == 0 {
                budget.check_time()?;
            }
            steps += 1;
            is_waiting[node] = false;
            for &arc in &self.out[node] {
                let Some(cost @ ..0) = self.reduced_cost(arc) else { continue };
                let head = self.arcs[arc].head;
                self.price[head] += cost;
                if !is_waiting[head] {
                    is_waiting[head] = true;
                    waiting.push_back(head);
                }
            }
        }
        Ok(())
    }

    /// Dijkstra from every node that still has something to send.
    fn reprice(&mut self, senders: &[usize], budget: &Budget) -> Result<()> {
        let mut distances = vec![None; self.out.len()];
        // Most arcs cost nothing once priced, and the nodes that they reach need not go through the heap.
        let mut as_near: Vec<(i64, usize)> = senders.iter().map(|&node| (0, node)).collect();
        let mut heap = BinaryHeap::new();
        let mut farthest = 0;
        while let Some((distance, node)) = as_near.pop().or_else(|| heap.pop().map(|Reverse(next)| next)) {
            if distances[node].is_some() {
                continue;
            }
            if node % STEPS_BETWEEN_CHECKS == 0 {
                budget.check_time()?;
            }
            distances[node] = Some(distance);
            farthest = distance;
            for &arc in &self.out[node] {
                let head = self.arcs[arc].head;
                if distances[head].is_some() {
                    continue;
                }
                match self.reduced_cost(arc) {
                    Some(0) => as_near.push((distance, head)),
                    Some(cost) => heap.push(Reverse((distance + cost, head))),
                    None => {}
                }
            }
        }
        for (price, distance) in self.price.iter_mut().zip(distances) {
            *price += distance.unwrap_or(farthest);
        }
        Ok(())
    }

    /// Arcs of no reduced cost from a source to a node that has to receive. Every node that the search
    /// enters is marked dead, and those that led nowhere stay so until the next pricing.
    fn free_path(&self, source: usize, is_dead: &mut [bool]) -> Option<Vec<usize>> {
        let mut path = Vec::new();
        let mut at = source;
        is_dead[source] = true;
        while self.supply[at] >= 0 {
            let is_free = |arc: usize| !is_dead[self.arcs[arc].head] && self.reduced_cost(arc) == Some(0);
            match self.out[at].iter().copied().find(|&arc| is_free(arc)) {
                Some(arc) => {
                    path.push(arc);
                    at = self.arcs[arc].head;
                    is_dead[at] = true;
                }
                None => at = self.tail(path.pop()?),
            }
        }
        Some(path)
    }

    /// Sends all that fits along a path, whose nodes are then alive again.
    fn push(&mut self, source: usize, path: &[usize], is_dead: &mut [bool]) {
        let sink = path.last().map_or(source, |&arc| self.arcs[arc].head);
        let wanted = self.supply[source].min(-self.supply[sink]);
        let amount = path.iter().map(|&arc| self.arcs[arc].room).fold(wanted, i64::min);
        for &arc in path {
            self.arcs[arc].room -= amount;
            self.arcs[reverse(arc)].room += amount;
            is_dead[self.arcs[arc].head] = false;
        }
        self.supply[source] -= amount;
        self.supply[sink] += amount;
    }
}

/// The demand that `x[high] - x[low]` is at least `least`, where each unit of it costs `weight`.
pub(crate) struct Gap {
    pub low: usize,
    pub high: usize,
    pub least: i64,
    pub weight: i64,
}

/// Numbers that keep every gap, at least cost. Some numbers must keep them all.
pub(crate) fn tighten(count: usize, gaps: &[Gap], budget: &Budget) -> Result<Vec<i64>> {
    let mut network = Network::new(count);
    for gap in gaps {
        network.arc(gap.low, gap.high, -gap.least);
        network.supply[gap.low] += gap.weight;
        network.supply[gap.high] -= gap.weight;
    }
    network.solve(budget)?;
    Ok(network.price.iter().map(|price| -price).collect())
}
