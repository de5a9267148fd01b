//! Whether the sites' offers can make a knot with so many of one player's pieces, by SAT.
//!
//! A passage in use demands the fragments at its ends, and a fragment a passage at each of its own. So
//! a model is a set of knots. The clauses are built once, and each question is a list of assumptions.
//! Counting the pieces slows every later question, so it is added only when a model falls short.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::site::{Bundle, Passage, Site};
use crate::Budget;
use crate::pace::{OutOfTime, Timed};
use crate::play::puzzle::Fragments;
use crate::rules::Player;
use crate::sat::{Lit, Solver};

/// A knot, as the passages that it takes in each site that it visits.
pub(super) type Route = BTreeMap<usize, Bundle>;

pub(super) enum Finding {
    Knot {
        route: Route,
        points: usize,
    },
    /// No knot has this many points, or more, while these of the assumptions hold.
    NoKnot {
        points: usize,
        reasons: Vec<Lit>,
    },
}

pub(super) struct KnotFinder<'a> {
    sites: &'a [Site],
    fragments: &'a Fragments,
    player: Player,
    solver: Solver,
    /// Per site and passage, whether it is in use.
    used: Vec<Vec<Lit>>,
    /// Per fragment over given pieces, whether it is in use.
    on: BTreeMap<usize, Lit>,
    /// By site and bundle: true only if no passage outside it is in use.
    bundles: HashMap<(usize, usize), Lit>,
    /// Each true only if some pieces of the player's are on a knot, with how many those are.
    terms: Vec<(Lit, usize)>,
    /// Per points from 1, and prefix of the terms: true only if the prefix has that many.
    counter: Vec<Vec<Lit>>,
    /// Per points from 1: demands that many, and rules out the knots that were seen to fall short.
    demands: Vec<Lit>,
}

impl<'a> KnotFinder<'a> {
    pub fn new(sites: &'a [Site], fragments: &'a Fragments, player: Player, budget: &Budget) -> Timed<Self> {
        let mut solver = Solver::new(budget);
        let used =
            sites.iter().map(|site| site.passages.iter().map(|_| solver.variable()).collect()).collect();
        let given = (0..fragments.all.len()).filter(|&fragment| fragments.is_given(fragment));
        let on = given.map(|fragment| (fragment, solver.variable())).collect();
        let mut finder = KnotFinder {
            sites,
            fragments,
            player,
            solver,
            used,
            on,
            bundles: HashMap::new(),
            terms: Vec::new(),
            counter: Vec::new(),
            demands: Vec::new(),
        };
        finder.demand_knots()?;
        finder.demand_a_point()?;
        Ok(finder)
    }

    fn demand_knots(&mut self) -> Timed<()> {
        // Per fragment, the passages that it leads into, and those that lead into it.
        let mut meeting = vec![[Vec::new(), Vec::new()]; self.fragments.all.len()];
        for (number, site) in self.sites.iter().enumerate() {
            for (passage, &used) in site.passages.iter().zip(&self.used[number]) {
                for (end, &fragment) in passage.ends.iter().flatten().enumerate() {
                    self.solver.clause([-used, self.on[&fragment]]);
                    meeting[fragment][end].push(used);
                }
            }
            let bundles = self.bundles_of(number, site.start().onward)?;
            self.solver.clause(bundles);
        }
        for (&fragment, &on) in &self.on {
            for passages in &meeting[fragment] {
                self.solver.clause(passages.iter().copied().chain([-on]));
            }
            self.solver.keep_time(0)?;
        }
        Ok(())
    }

    fn demand_a_point(&mut self) -> Timed<()> {
        let player = self.player as usize;
        // Pieces that the same passages pass are one term.
        let mut weights: BTreeMap<Vec<Lit>, usize> = BTreeMap::new();
        for (site, used) in self.sites.iter().zip(&self.used) {
            for place in 0..site.graph[0].placed.len() {
                let passing =
                    site.passages.iter().zip(used).filter(|(way, _)| way.pieces[player] >> place & 1 == 1);
                *weights.entry(passing.map(|(_, &used)| used).collect()).or_default() += 1;
            }
            self.solver.keep_time(used.len())?;
        }
        for class in self.fragments.classes.iter().filter(|class| class.owned[player] > 0) {
            let passing = class.fragments.iter().map(|fragment| self.on[fragment]);
            *weights.entry(passing.collect()).or_default() += class.owned[player] as usize;
        }
        for (passing, weight) in weights.into_iter().filter(|(passing, _)| !passing.is_empty()) {
            self.terms.push((self.solver.any(&passing), weight));
            self.solver.keep_time(0)?;
        }
        self.solver.clause(self.terms.iter().map(|&(term, _)| term));
        Ok(())
    }

    /// A literal for each bundle of an offer.
    fn bundles_of(&mut self, site: usize, offer: usize) -> Timed<Vec<Lit>> {
        let mut literals = Vec::new();
        for &bundle in &self.sites[site].offers[offer] {
            literals.push(*self.bundles.entry((site, bundle)).or_insert_with(|| {
                let literal = self.solver.variable();
                for (passage, &used) in self.used[site].iter().enumerate() {
                    if !self.sites[site].bundles[bundle].contains(&passage) {
                        self.solver.clause([-literal, -used]);
                    }
                }
                literal
            }));
            self.solver.keep_time(0)?;
        }
        Ok(literals)
    }

    /// An assumption that holds each of some sites to an offer.
    pub fn holding_to(&mut self, offers: impl IntoIterator<Item = (usize, usize)>) -> Timed<Lit> {
        let assumption = self.solver.variable();
        for (site, offer) in offers {
            let bundles = self.bundles_of(site, offer)?;
            self.solver.clause(bundles.into_iter().chain([-assumption]));
        }
        Ok(assumption)
    }

    /// A knot with at least this many points, which are at least 1, or why there is none.
    pub fn find(&mut self, assumptions: &[Lit], points: usize) -> Timed<Finding> {
        if points > self.terms.iter().map(|&(_, weight)| weight).sum() {
            return Ok(Finding::NoKnot { points, reasons: Vec::new() });
        }
        let mut demand = None;
        loop {
            let all: Vec<Lit> = assumptions.iter().copied().chain(demand).collect();
            let has_model =
                self.solver.solve_assuming(&all, "scoring a position".to_owned()).ok_or(OutOfTime)?;
            if !has_model {
                let reasons =
                    assumptions.iter().copied().filter(|&held| self.solver.has_failed(held)).collect();
                return Ok(Finding::NoKnot { points: if demand.is_some() { points } else { 1 }, reasons });
            }
            let routes = self.routes();
            if let Some(route) = routes.iter().find(|route| self.points(route) >= points) {
                return Ok(Finding::Knot { points: self.points(route), route: route.clone() });
            }
            let demand = *demand.insert(self.at_least(points)?);
            for route in routes {
                let passages =
                    route.iter().flat_map(|(&site, bundle)| bundle.iter().map(move |&way| (site, way)));
                self.solver.clause(passages.map(|(site, way)| -self.used[site][way]).chain([-demand]));
            }
        }
    }

    /// The knots of the model just found.
    fn routes(&mut self) -> Vec<Route> {
        let model = self.solver.model_of(self.used.iter().flatten().copied());
        let (mut routes, mut by_entry) = (Vec::new(), BTreeMap::new());
        for (site, used) in self.used.iter().enumerate() {
            for passage in (0..used.len()).filter(|&passage| model.holds(used[passage])) {
                match self.sites[site].passages[passage].ends {
                    Some([entry, exit]) => _ = by_entry.insert(entry, (site, passage, exit)),
                    None => routes.push(Route::from([(site, Bundle::from([passage]))])),
                }
            }
        }
        while let Some((&first, _)) = by_entry.first_key_value() {
            let (mut route, mut at) = (Route::new(), first);
            while let Some((site, passage, exit)) = by_entry.remove(&at) {
                route.entry(site).or_default().insert(passage);
                at = exit;
            }
            routes.push(route);
        }
        routes
    }

    /// The player's pieces on a knot, given and new.
    fn points(&self, route: &Route) -> usize {
        let player = self.player as usize;
        let owned = |class: &usize| self.fragments.classes[*class].owned[player] as usize;
        let (mut new, mut classes) = (0, BTreeSet::new());
        for (&site, bundle) in route {
            let mut slots = 0;
            for &passage in bundle {
                let Passage { ends, pieces } = self.sites[site].passages[passage];
                slots |= pieces[player];
                if let Some([entry, _]) = ends {
                    classes.extend(self.fragments.all[entry].classes.iter().filter(|class| owned(class) > 0));
                }
            }
            new += slots.count_ones() as usize;
        }
        new + classes.into_iter().map(owned).sum::<usize>()
    }

    /// An assumption that demands this many of the player's pieces on all the knots together.
    fn at_least(&mut self, points: usize) -> Timed<Lit> {
        let (solver, counter) = (&mut self.solver, &mut self.counter);
        while counter.len() < points {
            let mut row = vec![solver.any(&[])];
            for (prefix, &(term, weight)) in self.terms.iter().enumerate() {
                let enough = solver.variable();
                solver.clause([-enough, row[prefix], term]);
                if let Some(fewer) = counter.len().checked_sub(weight) {
                    solver.clause([-enough, row[prefix], counter[fewer][prefix]]);
                }
                row.push(enough);
                solver.keep_time(0)?;
            }
            let demand = solver.variable();
            solver.clause([-demand, row[self.terms.len()]]);
            self.demands.push(demand);
            counter.push(row);
        }
        Ok(self.demands[points - 1])
    }
}
