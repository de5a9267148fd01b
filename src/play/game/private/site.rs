//! A site as the rest of the board sees it: by the ways that strands can cross it.
//!
//! A **passage** is one such way, a **bundle** all the passages of one position, and an **offer** a
//! choice of bundles. Positions that make the same offers, and allow the same play, are one **stage**.

use std::collections::{BTreeSet, HashMap};
use std::hash::Hash;

use super::site_graph::{Placed, SiteGraph};
use crate::pace::{Pace, Timed};
use crate::play::puzzle::Fragments;
use crate::rules::Player;

/// A stretch of strand over the new pieces of one site.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Passage {
    /// The fragments over given pieces by which it enters and leaves. `None` for a knot within the site.
    pub ends: Option<[usize; 2]>,
    /// Per player, a bit for each of the site's slots where it passes a piece of theirs.
    pub pieces: [u32; 2],
}

/// Passages, by their numbers.
pub(super) type Bundle = BTreeSet<usize>;
/// Bundles, by their numbers. None holds another.
pub(super) type Offer = BTreeSet<usize>;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Stage {
    /// Per player, whether they can move here now or later.
    pub can_ever_move: [bool; 2],
    /// The offer of the pieces that are there now, and that of all ways to go on.
    standing: usize,
    pub onward: usize,
    /// Per player, the stages that their moves lead to. There are none unless it is contested.
    pub next: [BTreeSet<usize>; 2],
}

impl Stage {
    #[inline]
    pub fn is_contested(&self) -> bool {
        self.can_ever_move == [true; 2]
    }

    /// The offer that a player can count on, whatever the opponent does.
    #[inline]
    pub fn sure_offer(&self, player: Player) -> usize {
        if self.can_ever_move[player.other() as usize] { self.standing } else { self.onward }
    }
}

pub(super) struct Site {
    pub graph: SiteGraph,
    pub passages: Vec<Passage>,
    pub bundles: Vec<Bundle>,
    pub offers: Vec<Offer>,
    pub stages: Vec<Stage>,
    /// Per node of the graph.
    pub bundle_of: Vec<usize>,
    pub stage_of: Vec<usize>,
}

/// Distinct things, numbered as they come.
struct Numbering<T> {
    list: Vec<T>,
    numbers: HashMap<T, usize>,
}

impl<T: Clone + Eq + Hash> Numbering<T> {
    fn new() -> Numbering<T> {
        Numbering { list: Vec::new(), numbers: HashMap::new() }
    }

    fn number(&mut self, item: T) -> usize {
        *self.numbers.entry(item).or_insert_with_key(|item| {
            self.list.push(item.clone());
            self.list.len() - 1
        })
    }
}

impl Site {
    pub fn new(graph: SiteGraph, slots: &[usize], fragments: &Fragments, pace: &mut Pace) -> Timed<Site> {
        let (mut passages, mut bundles) = (Numbering::new(), Numbering::<Bundle>::new());
        let (mut offers, mut stages) = (Numbering::<Offer>::new(), Numbering::<Stage>::new());
        let (mut bundle_of, mut stage_of) = (vec![0; graph.len()], vec![0; graph.len()]);
        for (number, node) in graph.iter().enumerate().rev() {
            let entries = slots.iter().flat_map(|&slot| fragments.entering[slot]).flatten();
            let found = entries.filter_map(|entry| follow(entry, slots, &node.placed, fragments));
            let own = bundles.number(found.map(|passage| passages.number(passage)).collect());
            let mut onward = Offer::from([own]);
            for &(_, next) in &node.moves {
                onward.extend(&offers.list[stages.list[stage_of[next]].onward]);
            }
            pace.advance(slots.len() + onward.len() * onward.len())?;
            let next = Player::BOTH.map(|player| {
                let moves = node.moves_of(player).filter(|_| node.is_contested());
                moves.map(|(_, next)| stage_of[next]).collect()
            });
            bundle_of[number] = own;
            stage_of[number] = stages.number(Stage {
                can_ever_move: node.can_ever_move,
                standing: offers.number(Offer::from([own])),
                onward: offers.number(largest(&onward, &bundles.list)),
                next,
            });
        }
        let (passages, bundles, offers, stages) = (passages.list, bundles.list, offers.list, stages.list);
        Ok(Site { graph, passages, bundles, offers, stages, bundle_of, stage_of })
    }

    /// The stage before any move.
    pub fn start(&self) -> &Stage {
        &self.stages[self.stage_of[0]]
    }

    /// Whether one bundle of an offer has all these passages.
    pub fn can_give(&self, offer: usize, passages: &Bundle) -> bool {
        self.offers[offer].iter().any(|&bundle| self.bundles[bundle].is_superset(passages))
    }

    /// Whether `wider` can give all that `offer` can.
    pub fn is_within(&self, offer: usize, wider: usize) -> bool {
        self.offers[offer].iter().all(|&bundle| self.can_give(wider, &self.bundles[bundle]))
    }
}

/// Those of some bundles that no other of them holds.
fn largest(among: &Offer, bundles: &[Bundle]) -> Offer {
    let holds = |other: usize, bundle: usize| other != bundle && bundles[other].is_superset(&bundles[bundle]);
    among.iter().copied().filter(|&bundle| !among.iter().any(|&other| holds(other, bundle))).collect()
}

/// The passage that begins with a fragment into one of a site's slots, if the pieces make one.
fn follow(entry: usize, slots: &[usize], placed: &Placed, fragments: &Fragments) -> Option<Passage> {
    let (mut at, mut pieces) = (entry, [0; 2]);
    loop {
        let place = slots.binary_search(&fragments.all[at].to).ok()?;
        let placement = placed[place].filter(|placement| placement.piece.is_open(fragments.all[at].entry))?;
        for player in Player::BOTH {
            pieces[player as usize] |= u32::from(placement.owner == player.owner()) << place;
        }
        at = fragments.after(at, placement.piece)?;
        if fragments.is_given(at) {
            // From any other entry, this is only the tail of a passage.
            return fragments.is_given(entry).then_some(Passage { ends: Some([entry, at]), pieces });
        }
        if at == entry {
            return Some(Passage { ends: None, pieces });
        }
    }
}
