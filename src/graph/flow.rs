//! Minimum-cost flow, and its dual: placing numbers at least some distance apart, as tightly as can be.
//!
//! Bends, compaction and potentials are all one or the other. This is the primal-dual method: price
//! the nodes by shortest paths, push all that fits along arcs of no reduced cost, and repeat.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

const UNLIMITED: i64 = i64::MAX / 4;

/// A network whose arcs have costs but no limits.
pub(crate) struct Network {
    /// What each node has to send; negative if it has to receive.
    pub supply: Vec<i64>,
    /// Each arc and then its reverse, as head, cost and room.
    arcs: Vec<(usize, i64, i64)>,
    out: Vec<Vec<usize>>,
    price: Vec<i64>,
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
        self.arcs.extend([(to, cost, UNLIMITED), (from, -cost, 0)]);
        self.out[from].push(arc);
        self.out[to].push(arc + 1);
        arc
    }

    pub fn flow(&self, arc: usize) -> i64 {
        self.arcs[arc + 1].2
    }

    /// Meets the supplies at least cost. They must be able to be met, and no cycle may cost less than 0.
    pub fn solve(&mut self) {
        self.price_negative_arcs();
        while self.supply.iter().any(|&supply| supply > 0) {
            self.reprice();
            let mut dead = vec![false; self.out.len()];
            let mut pushed = false;
            for source in 0..self.out.len() {
                while self.supply[source] > 0 && self.push(source, &mut dead) {
                    pushed = true;
                }
            }
            assert!(pushed, "the supplies cannot be met");
        }
    }

    fn reduced_cost(&self, arc: usize) -> Option<i64> {
        let (to, cost, room) = self.arcs[arc];
        (room > 0).then(|| cost + self.price[self.arcs[arc ^ 1].0] - self.price[to])
    }

    /// Bellman and Ford, so that no reduced cost is negative.
    fn price_negative_arcs(&mut self) {
        let (mut waiting, mut is_waiting): (VecDeque<usize>, _) =
            ((0..self.out.len()).collect(), vec![true; self.out.len()]);
        while let Some(node) = waiting.pop_front() {
            is_waiting[node] = false;
            for &arc in &self.out[node] {
                if let Some(cost @ ..0) = self.reduced_cost(arc) {
                    let to = self.arcs[arc].0;
                    self.price[to] += cost;
                    waiting.extend((!std::mem::replace(&mut is_waiting[to], true)).then_some(to));
                }
            }
        }
    }

    /// Dijkstra from every node that still has something to send.
    fn reprice(&mut self) {
        let mut distance = vec![None; self.out.len()];
        let senders = (0..self.out.len()).filter(|&node| self.supply[node] > 0);
        let (mut heap, mut farthest): (BinaryHeap<_>, _) =
            (senders.map(|node| Reverse((0, node))).collect(), 0);
        while let Some(Reverse((far, node))) = heap.pop() {
            if distance[node].is_none() {
                (distance[node], farthest) = (Some(far), far);
                let onward = self.out[node].iter().filter(|&&arc| distance[self.arcs[arc].0].is_none());
                heap.extend(
                    onward
                        .filter_map(|&arc| Some(Reverse((far + self.reduced_cost(arc)?, self.arcs[arc].0)))),
                );
            }
        }
        self.price
            .iter_mut()
            .zip(distance)
            .for_each(|(price, distance)| *price += distance.unwrap_or(farthest));
    }

    /// Pushes flow along one free path, if there is one. Nodes that lead nowhere stay dead.
    fn push(&mut self, source: usize, dead: &mut [bool]) -> bool {
        let (mut path, mut at) = (Vec::new(), source);
        dead[source] = true;
        while self.supply[at] >= 0 {
            match self.out[at]
                .iter()
                .find(|&&arc| !dead[self.arcs[arc].0] && self.reduced_cost(arc) == Some(0))
            {
                Some(&arc) => {
                    path.push(arc);
                    at = self.arcs[arc].0;
                    dead[at] = true;
                }
                None => match path.pop() {
                    Some(arc) => at = self.arcs[arc ^ 1].0,
                    None => return false,
                },
            }
        }
        let amount = path
            .iter()
            .map(|&arc| self.arcs[arc].2)
            .fold(self.supply[source].min(-self.supply[at]), i64::min);
        for arc in path {
            self.arcs[arc].2 -= amount;
            self.arcs[arc ^ 1].2 += amount;
            dead[self.arcs[arc].0] = false;
        }
        self.supply[source] -= amount;
        self.supply[at] += amount;
        true
    }
}

/// The demand that `x[high] - x[low]` is at least `least`, where each unit of it costs `weight`.
pub(crate) struct Gap {
    pub low: usize,
    pub high: usize,
    pub least: i64,
    pub weight: i64,
}

/// Numbers that keep every gap, at least cost. The gaps must not form a cycle.
pub(crate) fn tighten(count: usize, gaps: &[Gap]) -> Vec<i64> {
    let mut network = Network::new(count);
    for gap in gaps {
        network.arc(gap.low, gap.high, -gap.least);
        network.supply[gap.low] += gap.weight;
        network.supply[gap.high] -= gap.weight;
    }
    network.solve();
    network.price.iter().map(|price| -price).collect()
}
