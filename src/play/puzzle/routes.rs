//! A short cut for boards of many small sites, where any knot will do.
//!
//! The general clauses spend dozens of variables on a site whose only choice is left or right. Here
//! a **route** across a site is one variable, and so is a fragment between sites. A fragment with
//! one route before it, or one after it, is on exactly when that route is; and two fragments that
//! have the same routes on one side are on together. Merging such variables again and again shrinks
//! a board to about the formula that it means. Lengths and the hand are left out, so no model means
//! no solution, but a model must still be checked.

use std::collections::HashMap;

use petgraph::unionfind::UnionFind;

use super::fragments::Fragments;
use super::sites::Sites;
use super::{Filling, ShortCut};
use crate::Budget;
use crate::pace::{OutOfTime, Pace, Timed};
use crate::rules::Piece;
use crate::sat::{Lit, Solver};

/// A site past any of these is too large for the short cut: its slots, its routes, and the pieces
/// that are tried while listing those.
const MOST_SLOTS: usize = 8;
const MOST_ROUTES: usize = 32;
const MOST_PLACEMENTS: usize = 500;
/// Merging only saves time, so it may stop while there is more to merge.
const MOST_PASSES: usize = 64;

struct Route {
    /// The fragments where it enters and leaves its site.
    entry: usize,
    exit: usize,
    /// The pieces that it needs, each with its slot.
    pieces: Vec<(usize, Piece)>,
}

/// All the routes of a board.
struct Routes {
    all: Vec<Route>,
    /// The pairs that cannot both be laid.
    clashes: Vec<[usize; 2]>,
    /// Per fragment, whether it is a part of routes and not an end of them.
    is_inner: Vec<bool>,
}

struct TooLarge;

/// Lists routes by following each strand into a site, and trying each piece that it could meet.
struct Finder<'a> {
    sites: &'a Sites,
    fragments: &'a Fragments,
    routes: Routes,
    /// The pieces of the route so far, by slot and in order.
    pieces: Filling,
    placed: Vec<(usize, Piece)>,
    /// The pieces tried in the site in hand.
    placements: usize,
}

impl<'a> Finder<'a> {
    fn new(sites: &'a Sites, fragments: &'a Fragments) -> Finder<'a> {
        let routes =
            Routes { all: Vec::new(), clashes: Vec::new(), is_inner: vec![false; fragments.all.len()] };
        Finder {
            sites,
            fragments,
            routes,
            pieces: vec![None; sites.slots.len()],
            placed: Vec::new(),
            placements: 0,
        }
    }

    /// Adds a site's routes, and the clashes between them.
    fn list(&mut self, site: &[usize], length: usize) -> Result<(), TooLarge> {
        let fragments = self.fragments;
        let entering = || site.iter().flat_map(|&slot| fragments.entering[slot]).flatten();
        let local = || entering().filter(|&fragment| site.contains(&fragments.all[fragment].from));
        // A knot of inner fragments alone is never found, so it must be too short to matter.
        let local_pieces: u64 = local().map(|fragment| fragments.all[fragment].pieces).sum();
        let is_short = local_pieces + (site.len() as u64) < length as u64;
        for fragment in local() {
            self.routes.is_inner[fragment] = is_short || !fragments.is_given(fragment);
        }

        let first = self.routes.all.len();
        self.placements = 0;
        for fragment in entering() {
            if !self.routes.is_inner[fragment] {
                self.follow(fragment, fragment)?;
            }
        }
        if self.routes.all.len() - first > MOST_ROUTES {
            return Err(TooLarge);
        }
        self.add_clashes(first);
        Ok(())
    }

    fn follow(&mut self, entry: usize, fragment: usize) -> Result<(), TooLarge> {
        let (sites, own) = (self.sites, &self.fragments.all[fragment]);
        if let Some(piece) = self.pieces[own.to] {
            return self.leave(entry, fragment, piece);
        }
        let fit = sites.fit(own.to, &self.pieces);
        let fits = |piece: &&Piece| piece.is_open(own.entry) && fit.matches(**piece);
        for &piece in sites.slots[own.to].pieces.iter().filter(fits) {
            self.placements += 1;
            if self.placements > MOST_PLACEMENTS {
                return Err(TooLarge);
            }
            self.pieces[own.to] = Some(piece);
            self.placed.push((own.to, piece));
            self.leave(entry, fragment, piece)?;
            self.placed.pop();
            self.pieces[own.to] = None;
        }
        Ok(())
    }

    fn leave(&mut self, entry: usize, fragment: usize, piece: Piece) -> Result<(), TooLarge> {
        let Some(next) = self.fragments.after(fragment, piece) else { return Ok(()) };
        if self.routes.is_inner[next] {
            return self.follow(entry, next);
        }
        self.routes.all.push(Route { entry, exit: next, pieces: self.placed.clone() });
        Ok(())
    }

    /// Compares each route from `first` on with those before it.
    fn add_clashes(&mut self, first: usize) {
        let Routes { all, clashes, .. } = &mut self.routes;
        for (number, route) in all.iter().enumerate().skip(first) {
            for &(slot, piece) in &route.pieces {
                self.pieces[slot] = Some(piece);
            }
            let is_in_the_way = |&(slot, piece): &(usize, Piece)| match self.pieces[slot] {
                Some(laid) => laid != piece,
                None => !self.sites.fit(slot, &self.pieces).matches(piece),
            };
            let rivals = (first..number).filter(|&other| all[other].pieces.iter().any(is_in_the_way));
            clashes.extend(rivals.map(|other| [other, number]));
            for &(slot, _) in &route.pieces {
                self.pieces[slot] = None;
            }
        }
    }
}

/// Pieces that close some knots, which may be too short or not suit the hand.
pub(super) fn run(
    sites: &Sites,
    fragments: &Fragments,
    length: usize,
    budget: &Budget,
) -> Timed<ShortCut<Filling>> {
    // A site as large as L could hold a knot that has no route.
    let is_small = |site: &Vec<usize>| site.len() <= MOST_SLOTS && site.len() < length;
    if !sites.sites.iter().all(is_small) {
        return Ok(ShortCut::CannotTell);
    }
    let mut pace = Pace::new(budget, "listing routes");
    let mut finder = Finder::new(sites, fragments);
    for site in &sites.sites {
        let Ok(()) = finder.list(site, length) else { return Ok(ShortCut::CannotTell) };
        pace.advance(1 + finder.placements)?;
    }
    let routes = finder.routes;

    let mut solver = Solver::new(budget);
    let is_laid = routes.encode(&mut solver, &mut pace)?;
    let activity = format!("{} routes across {} sites", routes.all.len(), sites.sites.len());
    let has_model = solver.solve(activity).ok_or(OutOfTime)?;
    if !has_model {
        return Ok(ShortCut::NoKnot);
    }
    let model = solver.model();
    let mut pieces = vec![None; sites.slots.len()];
    for (route, _) in routes.all.iter().zip(is_laid).filter(|&(_, is_laid)| model.holds(is_laid)) {
        for &(slot, piece) in &route.pieces {
            pieces[slot] = Some(piece);
        }
    }
    Ok(ShortCut::Found(pieces))
}

/// The fact that one item is on exactly when one of some others is. The items are the fragments, and
/// after them the routes.
struct Union {
    whole: usize,
    parts: Vec<usize>,
}

impl Routes {
    fn item(&self, route: usize) -> usize {
        self.is_inner.len() + route
    }

    /// Each fragment between sites as the union of the routes after it, and of those before it.
    fn unions(&self) -> Vec<Union> {
        let empty = |whole: usize| [(); 2].map(|()| Union { whole, parts: Vec::new() });
        let mut unions: Vec<[Union; 2]> = (0..self.is_inner.len()).map(empty).collect();
        for (number, route) in self.all.iter().enumerate() {
            let [after_entry, _] = &mut unions[route.entry];
            after_entry.parts.push(self.item(number));
            let [_, before_exit] = &mut unions[route.exit];
            before_exit.parts.push(self.item(number));
        }
        let mut unions = unions.into_flattened();
        unions.retain(|union| !self.is_inner[union.whole]);
        unions
    }

    /// Demands that the routes that are laid make closed strands. Gives each route's literal.
    fn encode(&self, solver: &mut Solver, pace: &mut Pace) -> Timed<Vec<Lit>> {
        let mut unions = self.unions();
        let labels = merge(&mut unions, self.item(self.all.len()), pace)?;
        let mut literals: Vec<Option<Lit>> = vec![None; labels.len()];
        let mut literal = |solver: &mut Solver, item: usize| {
            *literals[labels[item]].get_or_insert_with(|| solver.variable())
        };

        let is_laid: Vec<Lit> = (0..self.all.len()).map(|route| literal(solver, self.item(route))).collect();
        for union in &unions {
            let whole = literal(solver, union.whole);
            let parts: Vec<Lit> = union.parts.iter().map(|&part| literal(solver, part)).collect();
            for &part in &parts {
                solver.clause([-part, whole]);
            }
            solver.clause(parts.into_iter().chain([-whole]));
            solver.keep_time(1)?;
        }
        let not_both = |&[a, b]: &[usize; 2]| [-is_laid[a].min(is_laid[b]), -is_laid[a].max(is_laid[b])];
        let mut exclusions: Vec<[Lit; 2]> = self.clashes.iter().map(not_both).collect();
        exclusions.sort_unstable();
        exclusions.dedup();
        for exclusion in exclusions {
            solver.clause(exclusion);
            solver.keep_time(0)?;
        }
        solver.clause(is_laid.iter().copied());
        Ok(is_laid)
    }
}

/// Labels the items that the unions force to be equal. Unions that then say nothing more are dropped.
fn merge(unions: &mut Vec<Union>, items: usize, pace: &mut Pace) -> Timed<Vec<usize>> {
    let mut equal = UnionFind::new(items);
    for _ in 0..MOST_PASSES {
        let before = unions.len();
        let mut whole_of = HashMap::new();
        for Union { whole, mut parts } in std::mem::take(unions) {
            pace.advance(1 + parts.len())?;
            for part in &mut parts {
                *part = equal.find_mut(*part);
            }
            parts.sort_unstable();
            parts.dedup();
            let same = match parts[..] {
                [only] => Some(only),
                _ => whole_of.insert(parts.clone(), whole),
            };
            if let Some(same) = same {
                equal.union(whole, same);
            } else {
                unions.push(Union { whole, parts });
            }
        }
        if unions.len() == before {
            break;
        }
    }
    Ok(equal.into_labeling())
}
