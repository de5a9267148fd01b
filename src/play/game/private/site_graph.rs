//! Every position of one small site, and the moves between them.

use std::collections::HashMap;

use crate::Budget;
use crate::pace::{Pace, Timed};
use crate::play::puzzle::Sites;
use crate::rules::{Fit, Game, Hand, Move, Owner, Player};

/// A site past either of these is too large to list.
const MOST_POSITIONS: usize = 5000;
const MOST_SLOTS: usize = 32;

/// Per slot of a site, the piece placed there.
pub(super) type Placed = Vec<Option<Move>>;

/// The positions of one site, the empty one first. Each move leads to a later one.
pub(super) type SiteGraph = Vec<SiteNode>;

pub(super) struct SiteNode {
    pub placed: Placed,
    /// Each with the node that it leads to.
    pub moves: Vec<(Move, usize)>,
    /// Per player, whether they can move here now or after any later moves.
    pub can_ever_move: [bool; 2],
}

impl SiteNode {
    fn new(placed: Placed) -> SiteNode {
        SiteNode { placed, moves: Vec::new(), can_ever_move: [false; 2] }
    }

    pub fn is_contested(&self) -> bool {
        self.can_ever_move == [true; 2]
    }

    pub fn moves_of(&self, player: Player) -> impl Iterator<Item = (Move, usize)> + '_ {
        self.moves.iter().copied().filter(move |(placement, _)| placement.owner != player.other().owner())
    }

    fn taken_from(&self, owner: Owner) -> Hand {
        let own = self.placed.iter().flatten().filter(|placed| placed.owner == owner);
        own.map(|placed| placed.piece.kind()).collect()
    }
}

/// The graph of each site. `None` if a site is too large, or if a hand could run out, since then moves
/// in one site bear on another.
pub(super) fn list(game: &Game, sites: &Sites, budget: &Budget) -> Timed<Option<Vec<SiteGraph>>> {
    let mut bytes = game.board().bytes().to_vec();
    let mut pace = Pace::new(budget, "listing the positions of each site");
    let mut graphs = Vec::new();
    for slots in &sites.sites {
        let Some(mut graph) = explore(game, sites, slots, &mut bytes) else { return Ok(None) };
        look_ahead(&mut graph);
        pace.advance(graph.len() * slots.len())?;
        graphs.push(graph);
    }
    let is_ample = |owner: Owner| {
        let most = |graph: &SiteGraph| {
            graph.iter().map(|node| node.taken_from(owner)).fold(Hand::default(), Hand::most)
        };
        game.hand(owner).covers(&graphs.iter().map(most).fold(Hand::default(), Hand::plus))
    };
    Ok(Owner::ALL.into_iter().all(is_ample).then_some(graphs))
}

/// Finds a site's positions and moves, breadth first. `bytes` is the board, and ends as it began.
fn explore(game: &Game, sites: &Sites, slots: &[usize], bytes: &mut [u8]) -> Option<SiteGraph> {
    let mut nodes = vec![SiteNode::new(vec![None; slots.len()])];
    let mut numbers = HashMap::new();
    let mut done = 0;
    while done < nodes.len() {
        if nodes.len() > MOST_POSITIONS || slots.len() > MOST_SLOTS {
            return None;
        }
        for (place, placement) in moves(game, sites, slots, &nodes[done].placed, bytes) {
            let mut next = nodes[done].placed.clone();
            next[place] = Some(placement);
            let number = *numbers.entry(next.clone()).or_insert(nodes.len());
            if number == nodes.len() {
                nodes.push(SiteNode::new(next));
            }
            nodes[done].moves.push((placement, number));
        }
        done += 1;
    }
    Some(nodes)
}

/// The moves from any hand in one position of a site, each with its place among the site's slots.
fn moves(
    game: &Game,
    sites: &Sites,
    slots: &[usize],
    placed: &Placed,
    bytes: &mut [u8],
) -> Vec<(usize, Move)> {
    let board = game.board();
    for placement in placed.iter().flatten() {
        bytes[board.index(placement.cell)] = placement.piece.bits();
    }
    let mut moves = Vec::new();
    for place in (0..slots.len()).filter(|&place| placed[place].is_none()) {
        let slot = &sites.slots[slots[place]];
        let (cell, fit) = (board.cell(slot.index), Fit::of(bytes, board.width(), slot.index));
        for &piece in slot.pieces.iter().filter(|&&piece| fit.allows(piece)) {
            let holders = Owner::ALL.into_iter().filter(|&owner| game.hand(owner).count(piece.kind()) > 0);
            moves.extend(holders.map(|owner| (place, Move { cell, piece, owner })));
        }
    }
    for placement in placed.iter().flatten() {
        bytes[board.index(placement.cell)] = 0;
    }
    moves
}

/// Works out who can ever move after each node.
fn look_ahead(nodes: &mut SiteGraph) {
    for number in (0..nodes.len()).rev() {
        let node = &nodes[number];
        nodes[number].can_ever_move = Player::BOTH.map(|player| {
            let can_move_now = node.moves_of(player).next().is_some();
            can_move_now || node.moves.iter().any(|&(_, next)| nodes[next].can_ever_move[player as usize])
        });
    }
}
