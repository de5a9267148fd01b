//! The left-right planarity test, after Brandes, *The Left-Right Planarity Test* (2009).
//!
//! A depth-first search turns the graph into a tree and back edges. The graph is planar exactly
//! when each back edge can be put left or right of the tree so that those that would cross are on
//! different sides. A second search keeps the undecided groups on a stack, and a third reads the
//! embedding off the sides. All three use a stack of their own, so that long paths cannot overflow.

type Edge = Option<usize>;

/// The height of a vertex, or the lowpoint of an edge, that the first search has not reached.
const UNSEEN: usize = usize::MAX;

/// Two back edges must lie on one side and also on different sides.
struct NotPlanar;

/// Back edges that must share a side, from the lowest to the highest.
#[derive(Clone, Copy, Default)]
struct Interval {
    low: Edge,
    high: Edge,
}

/// Two intervals that must lie on different sides: left, then right.
type Pair = [Interval; 2];

enum Visit {
    /// About to follow an edge out of its tail.
    Enter(usize),
    /// Back at its tail.
    Leave(usize),
}

struct Test {
    /// Each edge as tail and head, once the first search has directed it.
    arcs: Vec<[usize; 2]>,
    /// Per vertex: its depth in the tree, the tree edge into it, and the edges out of it.
    height: Vec<usize>,
    parent: Vec<Edge>,
    out: Vec<Vec<usize>>,
    roots: Vec<usize>,
    /// Per edge, the least height that a back edge from it or beyond it returns to.
    lowpoint: Vec<usize>,
    /// Per edge, a rank by which outer edges come before those that they enclose.
    nesting: Vec<i64>,
    /// The edge whose side decides this one's, and whether this one takes the other side.
    reference: Vec<Edge>,
    flipped: Vec<bool>,
    /// Per edge, the back edge that reaches its lowpoint.
    lowest_return: Vec<Edge>,
    stack: Vec<Pair>,
}

/// The darts round each vertex of a simple graph, if it is planar.
pub(super) fn embed(vertices: usize, ends: &[[usize; 2]]) -> Option<Vec<Vec<usize>>> {
    let mut test = Test::oriented(vertices, ends);
    test.constrain().ok()?;
    Some(test.rotation(ends))
}

pub(super) fn is_planar(vertices: usize, ends: &[[usize; 2]]) -> bool {
    Test::oriented(vertices, ends).constrain().is_ok()
}

impl Test {
    /// The first search, which directs the edges and finds their lowpoints.
    fn oriented(vertices: usize, ends: &[[usize; 2]]) -> Test {
        let mut incident = vec![Vec::new(); vertices];
        for (edge, &[a, b]) in ends.iter().enumerate() {
            incident[a].push(edge);
            incident[b].push(edge);
        }
        let count = ends.len();
        let mut test = Test {
            arcs: ends.to_vec(),
            height: vec![UNSEEN; vertices],
            parent: vec![None; vertices],
            out: vec![Vec::new(); vertices],
            roots: Vec::new(),
            lowpoint: vec![UNSEEN; count],
            nesting: vec![0; count],
            reference: vec![None; count],
            flipped: vec![false; count],
            lowest_return: vec![None; count],
            stack: Vec::new(),
        };
        // Per edge, the next lowest height returned to.
        let mut second = vec![0; count];
        for root in 0..vertices {
            if test.height[root] != UNSEEN {
                continue;
            }
            test.height[root] = 0;
            test.roots.push(root);
            let mut path = vec![root];
            while let Some(&vertex) = path.last() {
                let Some(edge) = incident[vertex].pop() else {
                    path.pop();
                    if let Some(edge) = test.parent[vertex] {
                        test.finish(edge, &mut second);
                    }
                    continue;
                };
                if test.lowpoint[edge] != UNSEEN {
                    continue;
                }
                let head = ends[edge][0] + ends[edge][1] - vertex;
                test.arcs[edge] = [vertex, head];
                test.out[vertex].push(edge);
                (test.lowpoint[edge], second[edge]) = (test.height[vertex], test.height[vertex]);
                if test.height[head] == UNSEEN {
                    (test.parent[head], test.height[head]) = (Some(edge), test.height[vertex] + 1);
                    path.push(head);
                } else {
                    test.lowpoint[edge] = test.height[head];
                    test.finish(edge, &mut second);
                }
            }
        }
        test
    }

    /// Passes a finished edge's two lowest return points up to its parent.
    fn finish(&mut self, edge: usize, second: &mut [usize]) {
        let tail = self.arcs[edge][0];
        let is_chordal = second[edge] < self.height[tail];
        self.nesting[edge] = 2 * self.lowpoint[edge] as i64 + i64::from(is_chordal);
        if let Some(parent) = self.parent[tail] {
            let points = [self.lowpoint[edge], second[edge], self.lowpoint[parent], second[parent]];
            let lowest = points[0].min(points[2]);
            second[parent] = points.into_iter().filter(|&point| point > lowest).min().unwrap_or(lowest);
            self.lowpoint[parent] = lowest;
        }
    }

    /// The whole search, with each vertex's edges taken from the outermost in.
    fn tour(&mut self) -> Vec<Visit> {
        for edges in &mut self.out {
            edges.sort_by_key(|&edge| self.nesting[edge]);
        }
        let edges_of = |vertex: usize| self.out[vertex].iter().rev().map(|&edge| Visit::Enter(edge));
        let mut waiting: Vec<Visit> = self.roots.iter().flat_map(|&root| edges_of(root)).collect();
        let mut tour = Vec::new();
        while let Some(visit) = waiting.pop() {
            if let Visit::Enter(edge) = visit {
                waiting.push(Visit::Leave(edge));
                if self.is_tree(edge) {
                    waiting.extend(edges_of(self.arcs[edge][1]));
                }
            }
            tour.push(visit);
        }
        tour
    }

    fn returns_below_tail(&self, edge: usize) -> bool {
        self.lowpoint[edge] < self.height[self.arcs[edge][0]]
    }

    fn is_tree(&self, edge: usize) -> bool {
        self.parent[self.arcs[edge][1]] == Some(edge)
    }

    /// The second search, which puts the back edges on sides.
    fn constrain(&mut self) -> Result<(), NotPlanar> {
        let mut bottom = vec![0; self.arcs.len()];
        for visit in self.tour() {
            match visit {
                Visit::Enter(edge) => {
                    bottom[edge] = self.stack.len();
                    if !self.is_tree(edge) {
                        self.lowest_return[edge] = Some(edge);
                        self.stack
                            .push([Interval::default(), Interval { low: Some(edge), high: Some(edge) }]);
                    }
                }
                Visit::Leave(edge) => {
                    let tail = self.arcs[edge][0];
                    if self.is_tree(edge) {
                        self.trim(edge);
                    }
                    match self.parent[tail].filter(|_| self.returns_below_tail(edge)) {
                        Some(parent) if self.out[tail][0] == edge => {
                            self.lowest_return[parent] = self.lowest_return[edge]
                        }
                        Some(parent) => self.merge(edge, parent, bottom[edge])?,
                        None => {}
                    }
                }
            }
        }
        Ok(())
    }

    fn conflicts(&self, interval: Interval, edge: usize) -> bool {
        interval.high.is_some_and(|high| self.lowpoint[high] > self.lowpoint[edge])
    }

    /// Puts `lower` below `upper` in one interval.
    fn append(&mut self, upper: &mut Interval, lower: Interval) {
        if lower.high.is_some() {
            match upper.low {
                Some(low) => self.reference[low] = lower.high,
                None => upper.high = lower.high,
            }
            upper.low = lower.low;
        }
    }

    /// Puts an edge's back edges on one side, and those of its elder siblings that they cross on the other.
    fn merge(&mut self, edge: usize, parent: usize, bottom: usize) -> Result<(), NotPlanar> {
        let [mut left, mut right] = Pair::default();
        while self.stack.len() > bottom {
            let own = match self.stack.pop().ok_or(NotPlanar)? {
                [own, Interval { high: None, .. }] | [Interval { high: None, .. }, own] => own,
                _ => return Err(NotPlanar),
            };
            let low = own.low.ok_or(NotPlanar)?;
            if self.lowpoint[low] > self.lowpoint[parent] {
                self.append(&mut right, own);
            } else {
                self.reference[low] = self.lowest_return[parent];
            }
        }
        while let Some(pair) = self.stack.last().copied() {
            let [crossing, clear] = match pair.map(|interval| self.conflicts(interval, edge)) {
                [false, false] => break,
                [true, false] => pair,
                [false, true] => [pair[1], pair[0]],
                [true, true] => return Err(NotPlanar),
            };
            self.stack.pop();
            self.append(&mut right, clear);
            self.append(&mut left, crossing);
        }
        if left.high.or(right.high).is_some() {
            self.stack.push([left, right]);
        }
        Ok(())
    }

    /// Drops the back edges that end at a tree edge's tail, and gives that edge its side.
    fn trim(&mut self, edge: usize) {
        let tail = self.arcs[edge][0];
        while let Some(pair) = self.stack.pop() {
            let lowest = pair.iter().filter_map(|interval| interval.low).map(|low| self.lowpoint[low]).min();
            if lowest != Some(self.height[tail]) {
                let trimmed = self.trimmed(pair, tail);
                self.stack.push(trimmed);
                break;
            }
            if let Some(low) = pair[0].low {
                self.flipped[low] = true;
            }
        }
        if let Some(top) = self.stack.last().filter(|_| self.returns_below_tail(edge)) {
            self.reference[edge] =
                top.iter().filter_map(|interval| interval.high).max_by_key(|&high| self.lowpoint[high]);
        }
    }

    fn trimmed(&mut self, mut pair: Pair, tail: usize) -> Pair {
        for side in 0..2 {
            while let Some(high) = pair[side].high.filter(|&high| self.arcs[high][1] == tail) {
                pair[side].high = self.reference[high];
            }
            if let Interval { low: Some(low), high: None } = pair[side] {
                (self.reference[low], self.flipped[low]) = (pair[1 - side].low, true);
                pair[side].low = None;
            }
        }
        pair
    }

    /// The third search, which reads off the order of the darts round each vertex.
    fn rotation(mut self, ends: &[[usize; 2]]) -> Vec<Vec<usize>> {
        for edge in 0..ends.len() {
            let chain: Vec<usize> = std::iter::successors(Some(edge), |&edge| self.reference[edge]).collect();
            for link in chain.windows(2).rev() {
                self.flipped[link[0]] ^= self.flipped[link[1]];
                self.reference[link[0]] = None;
            }
            self.nesting[edge] *= if self.flipped[edge] { -1 } else { 1 };
        }
        // Back edges arrive beside the tree edge that the search is down, later ones nearer on the right.
        let mut beside = vec![[Vec::new(), Vec::new()]; ends.len()];
        let mut current = vec![0; self.out.len()];
        for visit in self.tour() {
            match visit {
                Visit::Enter(edge) if self.is_tree(edge) => current[self.arcs[edge][0]] = edge,
                Visit::Enter(edge) => {
                    let [left, right] = &mut beside[current[self.arcs[edge][1]]];
                    if self.flipped[edge] { left.push(edge) } else { right.push(edge) }
                }
                Visit::Leave(_) => {}
            }
        }
        let round = |vertex: usize| {
            let edges = self.out[vertex].iter().flat_map(|edge| {
                let [left, right] = &beside[*edge];
                left.iter().rev().chain([edge]).chain(right.iter().rev())
            });
            self.parent[vertex]
                .iter()
                .chain(edges)
                .map(|&edge| 2 * edge + usize::from(ends[edge][0] != vertex))
                .collect()
        };
        (0..self.out.len()).map(round).collect()
    }
}
