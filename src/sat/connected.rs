//! Demanding, inside CaDiCaL's search, that one closed walk can still visit some nodes of a graph.
//!
//! Each link has a literal that is true if the walk uses it. A closed walk crosses a cut an even number
//! of times, so any cut with needed nodes on both sides is crossed twice. Whenever links have turned
//! false, Tarjan's depth-first search looks for a cut that has too few left, and the solver gets a
//! clause that names the false ones. Each such clause is true whatever the solver had assigned, and is
//! recorded like any other, so a refutation can still be checked.

use std::cell::RefCell;
use std::rc::Rc;

use cadical_sys::ExternalPropagator;

use super::{Lit, Solver};

pub(crate) struct Link {
    pub ends: [usize; 2],
    pub is_used: Lit,
    /// Whether the walk may pass it there and back.
    pub is_two_way: bool,
}

impl Solver {
    /// Demands that the true links could carry one closed walk through the needed nodes. Only what
    /// is found during the search is enforced, so a model must still be checked.
    ///
    /// It must come before the first solving, which may eliminate variables.
    pub fn demand_connected(&mut self, is_needed: Vec<bool>, links: Vec<Link>) {
        let Some(root) = is_needed.iter().position(|&is_needed| is_needed) else { return };
        let observed: Vec<Lit> = links.iter().map(|link| link.is_used.abs()).collect();
        let watcher = Watcher {
            graph: Graph::new(is_needed, links, root),
            is_false: vec![false; 2 * (self.variables as usize + 1)],
            trail: Vec::new(),
            levels: Vec::new(),
            has_news: true,
            clause: Vec::new(),
            record: self.record.clone(),
        };
        self.inner.connect_external_propagator(watcher);
        for variable in observed {
            self.inner.add_observed_var(variable);
        }
    }
}

/// A literal as an index.
fn index(literal: Lit) -> usize {
    2 * literal.unsigned_abs() as usize + usize::from(literal < 0)
}

/// Follows the solver's assignments, and hands it clauses.
struct Watcher {
    graph: Graph,
    /// Per literal, by its `index`.
    is_false: Vec<bool>,
    /// The indices of the false literals in order, and how many there were when each decision was made.
    trail: Vec<usize>,
    levels: Vec<usize>,
    /// Whether anything was assigned since the last look.
    has_news: bool,
    /// What is left to hand over of the last clause.
    clause: Vec<Lit>,
    record: Option<Rc<RefCell<Vec<Lit>>>>,
}

impl ExternalPropagator for Watcher {
    fn notify_assignment(&mut self, literals: &[Lit]) {
        for &literal in literals {
            self.is_false[index(-literal)] = true;
            self.trail.push(index(-literal));
        }
        self.has_news = true;
    }

    fn notify_new_decision_level(&mut self) {
        self.levels.push(self.trail.len());
    }

    fn notify_backtrack(&mut self, level: usize) {
        let Some(&kept) = self.levels.get(level) else { return };
        self.levels.truncate(level);
        for undone in self.trail.drain(kept..) {
            self.is_false[undone] = false;
        }
    }

    fn cb_check_found_model(&mut self, _: &[Lit]) -> bool {
        true
    }

    fn cb_has_external_clause(&mut self, is_forgettable: &mut bool) -> bool {
        if !self.has_news {
            return false;
        }
        self.has_news = false;
        let Some(clause) = self.graph.starved_cut(&self.is_false) else { return false };
        if let Some(record) = &self.record {
            record.borrow_mut().extend(clause.iter().chain(&[0]));
        }
        // A cut that is forgotten is found again when it matters.
        *is_forgettable = true;
        self.clause = clause;
        true
    }

    fn cb_add_external_clause_lit(&mut self) -> Lit {
        self.clause.pop().unwrap_or(0)
    }
}

/// A link as seen from one of its ends.
#[derive(Clone, Copy)]
struct Arc {
    link: u32,
    to: u32,
    is_used: Lit,
}

/// A node on the search's path.
struct Visit {
    node: usize,
    /// The link that it was reached by, and how many of its own have been tried.
    link: Option<u32>,
    tried: usize,
    /// The earliest place in the order that its subtree has another link to.
    earliest: usize,
    has_needed: bool,
}

struct Graph {
    is_needed: Vec<bool>,
    links: Vec<Link>,
    arcs: Vec<Vec<Arc>>,
    /// A needed node.
    root: usize,
    /// The nodes in the order that the last search reached them, and each one's place in that.
    order: Vec<usize>,
    places: Vec<Option<usize>>,
    path: Vec<Visit>,
}

impl Graph {
    fn new(is_needed: Vec<bool>, links: Vec<Link>, root: usize) -> Graph {
        let mut arcs = vec![Vec::new(); is_needed.len()];
        for (link, &Link { ends: [a, b], is_used, .. }) in links.iter().enumerate() {
            arcs[a].push(Arc { link: link as u32, to: b as u32, is_used });
            arcs[b].push(Arc { link: link as u32, to: a as u32, is_used });
        }
        let places = vec![None; is_needed.len()];
        Graph { is_needed, links, arcs, root, order: Vec::new(), places, path: Vec::new() }
    }

    /// The false links of a cut that the others cannot carry the walk across and back.
    fn starved_cut(&mut self, is_false: &[bool]) -> Option<Vec<Lit>> {
        for node in self.order.drain(..) {
            self.places[node] = None;
        }
        if let Some(first) = self.behind_bridge(self.root, is_false) {
            return Some(self.false_links_out(first, is_false));
        }
        let lost =
            (0..self.places.len()).find(|&node| self.is_needed[node] && self.places[node].is_none())?;
        let first = self.order.len();
        let first = self.behind_bridge(lost, is_false).unwrap_or(first);
        Some(self.false_links_out(first, is_false))
    }

    /// Searches from a needed node, and stops at a subtree that has another and hangs by one one-way
    /// link. Gives that subtree's first place; it has all the later ones.
    fn behind_bridge(&mut self, start: usize, is_false: &[bool]) -> Option<usize> {
        self.path.clear();
        self.enter(start, None);
        while let Some(visit) = self.path.last_mut() {
            let mut unreached = None;
            for arc in &self.arcs[visit.node][visit.tried..] {
                visit.tried += 1;
                if is_false[index(arc.is_used)] || visit.link == Some(arc.link) {
                    continue;
                }
                let Some(place) = self.places[arc.to as usize] else {
                    unreached = Some(*arc);
                    break;
                };
                visit.earliest = visit.earliest.min(place);
            }
            if let Some(Arc { link, to, .. }) = unreached {
                self.enter(to as usize, Some(link));
                continue;
            }
            let Visit { node, link, earliest, has_needed, .. } = self.path.pop()?;
            let (place, parent) = (self.places[node]?, self.path.last_mut()?);
            if earliest == place && has_needed && !self.links[link? as usize].is_two_way {
                return Some(place);
            }
            parent.earliest = parent.earliest.min(earliest);
            parent.has_needed |= has_needed;
        }
        None
    }

    fn enter(&mut self, node: usize, link: Option<u32>) {
        let place = self.order.len();
        self.places[node] = Some(place);
        self.order.push(node);
        self.path.push(Visit { node, link, tried: 0, earliest: place, has_needed: self.is_needed[node] });
    }

    /// The false links from the nodes at `first` and later places to any others.
    fn false_links_out(&self, first: usize, is_false: &[bool]) -> Vec<Lit> {
        let is_outside = |node: usize| self.places[node].is_none_or(|place| place < first);
        let arcs = self.order[first..].iter().flat_map(|&node| &self.arcs[node]);
        let cut = arcs.filter(|arc| is_false[index(arc.is_used)] && is_outside(arc.to as usize));
        let mut clause: Vec<Lit> = cut.map(|arc| arc.is_used).collect();
        clause.sort_unstable();
        clause.dedup();
        clause
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Budget;

    fn has_cycle(edges: &[[usize; 2]], nodes: usize, path: &mut Vec<usize>) -> bool {
        let last = path[path.len() - 1];
        let is_next = |node: usize| edges.contains(&[last.min(node), last.max(node)]);
        if path.len() == nodes {
            return is_next(0);
        }
        let fresh: Vec<usize> = (0..nodes).filter(|&node| is_next(node) && !path.contains(&node)).collect();
        fresh.into_iter().any(|node| {
            path.push(node);
            let closes = has_cycle(edges, nodes, path);
            path.pop();
            closes
        })
    }

    /// With two links at each node, only the propagator tells one cycle from several.
    #[test]
    fn it_decides_hamiltonian_cycles_and_records_its_clauses() {
        let budget = Budget::default();
        let (mut yes, mut needed_cuts) = (0, 0);
        for seed in 0..600 {
            let (mut rng, nodes) = (fastrand::Rng::with_seed(seed), 11);
            let pairs = (0..nodes).flat_map(|b| (0..b).map(move |a| [a, b]));
            let edges: Vec<[usize; 2]> =
                pairs.filter(|&[a, b]| rng.f64() < if a % 2 == b % 2 { 0.7 } else { 0.07 }).collect();
            let mut solver = Solver::recording(&budget, &budget);
            let literals: Vec<Lit> =
                edges.iter().map(|_| solver.variable() * if rng.bool() { 1 } else { -1 }).collect();
            for node in 0..nodes {
                let own = edges.iter().zip(&literals).filter(|(ends, _)| ends.contains(&node));
                let own: Vec<Lit> = own.map(|(_, &literal)| literal).collect();
                solver.at_least(&own, 2);
                solver.at_most(own.iter().map(|&literal| (literal, 1)), 2);
            }
            let record = solver.record.clone().unwrap();
            let is_satisfiable = || {
                let mut plain = Solver::new(&budget);
                for clause in record.borrow().split_inclusive(|&literal| literal == 0) {
                    plain.clause(clause[..clause.len() - 1].iter().copied());
                }
                plain.decide("").unwrap()
            };
            let has_cycles = is_satisfiable();
            let links =
                edges.iter().zip(literals).map(|(&ends, is_used)| Link { ends, is_used, is_two_way: false });
            solver.demand_connected(vec![true; nodes], links.collect());
            let expected = has_cycle(&edges, nodes, &mut vec![0]);
            assert_eq!((solver.decide("").unwrap(), is_satisfiable()), (expected, expected), "seed {seed}");
            yes += usize::from(expected);
            needed_cuts += usize::from(has_cycles && !expected);
        }
        assert!(yes > 100 && needed_cuts > 100, "{yes} {needed_cuts}");
    }
}
