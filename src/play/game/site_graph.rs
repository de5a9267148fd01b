//! Every position of one small site, and the moves between them.

use std::collections::{BTreeSet, HashMap};

use super::super::puzzle::Sites;
use crate::rules::{Fit, Game, Hand, Move, Owner, Player};

const MOST_POSITIONS: usize = 5000;
const MOST_SLOTS: usize = 32;

pub(super) struct SiteNode {
    /// Per slot of the site, the piece placed there.
    pub placed: Vec<Option<Move>>,
    pub moves: Vec<(Move, usize)>,
    /// Per player, whether they can move here now or after any later moves.
    pub can_ever_move: [bool; 2],
    /// The first node that can end in just the same ways by the same players' moves, if only one
    /// player is left to move; otherwise itself.
    pub like: usize,
}

impl SiteNode {
    pub fn is_contested(&self) -> bool {
        self.can_ever_move == [true; 2]
    }

    pub fn moves_of(&self, player: Player) -> impl Iterator<Item = (Move, usize)> + Clone + '_ {
        self.moves.iter().copied().filter(move |(placement, _)| placement.owner != player.other().owner())
    }
}

/// The positions of each site, the empty one first. `None` if a site is too large, or if a hand
/// could run out, since then moves in one site bear on another.
pub(super) fn list(game: &Game, sites: &Sites) -> Option<Vec<Vec<SiteNode>>> {
    let mut bytes = game.board().bytes().to_vec();
    let graphs: Vec<Vec<SiteNode>> =
        sites.sites.iter().map(|slots| explore(game, sites, slots, &mut bytes)).collect::<Option<_>>()?;
    let is_ample = Owner::ALL.into_iter().all(|owner| {
        let used = |node: &SiteNode| {
            node.placed
                .iter()
                .flatten()
                .filter(|placed| placed.owner == owner)
                .map(|placed| placed.piece.kind())
                .collect::<Hand>()
        };
        let most = |nodes: &Vec<SiteNode>| nodes.iter().map(used).fold(Hand::default(), Hand::most);
        game.hand(owner).covers(&graphs.iter().map(most).fold(Hand::default(), Hand::plus))
    });
    is_ample.then_some(graphs)
}

fn explore(game: &Game, sites: &Sites, slots: &[usize], bytes: &mut [u8]) -> Option<Vec<SiteNode>> {
    let board = game.board();
    let fresh = |placed: Vec<Option<Move>>| SiteNode {
        placed,
        moves: Vec::new(),
        can_ever_move: [false; 2],
        like: 0,
    };
    let (mut nodes, mut numbers) = (vec![fresh(vec![None; slots.len()])], HashMap::new());
    let mut done = 0;
    while let Some(placed) = nodes.get(done).map(|node| node.placed.clone()) {
        if nodes.len() > MOST_POSITIONS || slots.len() > MOST_SLOTS {
            return None;
        }
        placed.iter().flatten().for_each(|placed| bytes[board.index(placed.cell)] = placed.piece.bits());
        for (at, slot) in
            slots.iter().map(|&slot| &sites.slots[slot]).enumerate().filter(|&(at, _)| placed[at].is_none())
        {
            let fit = Fit::of(bytes, board.width(), slot.index);
            let held = slot
                .pieces
                .iter()
                .filter(|&&piece| fit.allows(piece))
                .flat_map(|&piece| Owner::ALL.map(|owner| (piece, owner)));
            for (piece, owner) in held.filter(|&(piece, owner)| game.hand(owner).count(piece.kind()) > 0) {
                let (mut next, placement) =
                    (placed.clone(), Move { cell: board.cell(slot.index), piece, owner });
                next[at] = Some(placement);
                let number = *numbers.entry(next.clone()).or_insert_with(|| {
                    nodes.push(fresh(next));
                    nodes.len() - 1
                });
                nodes[done].moves.push((placement, number));
            }
        }
        placed.iter().flatten().for_each(|placed| bytes[board.index(placed.cell)] = 0);
        done += 1;
    }

    // Nodes were found in order of size, so each move leads to a later one.
    let mut endings = vec![BTreeSet::new(); nodes.len()];
    for number in (0..nodes.len()).rev() {
        let node = &nodes[number];
        endings[number] = node
            .moves
            .iter()
            .flat_map(|&(_, next)| endings[next].clone())
            .chain(node.moves.is_empty().then_some(number))
            .collect();
        nodes[number].can_ever_move = [Player::Blue, Player::Red].map(|player| {
            node.moves_of(player).next().is_some()
                || node.moves.iter().any(|&(_, next)| nodes[next].can_ever_move[player as usize])
        });
    }
    let mut firsts = HashMap::new();
    for (number, (node, endings)) in nodes.iter_mut().zip(endings).enumerate() {
        node.like = if node.is_contested() {
            number
        } else {
            *firsts.entry((node.can_ever_move, endings)).or_insert(number)
        };
    }
    Some(nodes)
}
