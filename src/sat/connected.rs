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
    /// A variable, and not its negation.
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
        let observed: Vec<Lit> = links.iter().map(|link| link.is_used).collect();
        let watcher = Watcher {
            graph: Graph::new(is_needed, links, root),
            is_false: vec![false; self.variables as usize + 1],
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

/// Follows the solver's assignments, and hands it clauses.
struct Watcher {
    graph: Graph,
    /// Per variable.
    is_false: Vec<bool>,
    /// The false variables in order, and how many there were when each decision was made.
    trail: Vec<usize>,
    levels: Vec<usize>,
    /// Whether a link has turned false since the last look.
    has_news: bool,
    /// What is left to hand over of the last clause.
    clause: Vec<Lit>,
    record: Option<Rc<RefCell<Vec<Lit>>>>,
}

impl ExternalPropagator for Watcher {
    fn notify_assignment(&mut self, literals: &[Lit]) {
        for variable in literals.iter().filter(|&&literal| literal < 0).map(|&literal| -literal as usize) {
            self.is_false[variable] = true;
            self.trail.push(variable);
            self.has_news = true;
        }
    }

    fn notify_new_decision_level(&mut self) {
        self.levels.push(self.trail.len());
    }

    fn notify_backtrack(&mut self, level: usize) {
        let Some(&kept) = self.levels.get(level) else { return };
        self.levels.truncate(level);
        for variable in self.trail.drain(kept..) {
            self.is_false[variable] = false;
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
    link: usize,
    to: usize,
    variable: usize,
}

/// A node on the search's path.
struct Visit {
    node: usize,
    /// The link that it was reached by, and how many of its own have been tried.
    link: Option<usize>,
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
            arcs[a].push(Arc { link, to: b, variable: is_used as usize });
            arcs[b].push(Arc { link, to: a, variable: is_used as usize });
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
            if let Some(&Arc { link, to, variable }) = self.arcs[visit.node].get(visit.tried) {
                visit.tried += 1;
                if is_false[variable] || visit.link == Some(link) {
                    continue;
                }
                match self.places[to] {
                    Some(place) => visit.earliest = visit.earliest.min(place),
                    None => self.enter(to, Some(link)),
                }
                continue;
            }
            let Visit { node, link, earliest, has_needed, .. } = self.path.pop()?;
            let (place, parent) = (self.places[node]?, self.path.last_mut()?);
            if earliest == place && has_needed && !self.links[link?].is_two_way {
                return Some(place);
            }
            parent.earliest = parent.earliest.min(earliest);
            parent.has_needed |= has_needed;
        }
        None
    }

    fn enter(&mut self, node: usize, link: Option<usize>) {
        let place = self.order.len();
        self.places[node] = Some(place);
        self.order.push(node);
        self.path.push(Visit { node, link, tried: 0, earliest: place, has_needed: self.is_needed[node] });
    }

    /// The false links from the nodes at `first` and later places to any others.
    fn false_links_out(&self, first: usize, is_false: &[bool]) -> Vec<Lit> {
        let is_outside = |node: usize| self.places[node].is_none_or(|place| place < first);
        let arcs = self.order[first..].iter().flat_map(|&node| &self.arcs[node]);
        arcs.filter(|arc| is_false[arc.variable] && is_outside(arc.to))
            .map(|arc| arc.variable as Lit)
            .collect()
    }
}
