//! Following each wire from its port, cell by cell, to see where it ends.
//!
//! A wire is a run of pieces with two open sides or, with no player, a walled corridor that never heads
//! south. Before each step we look whether a crossover or a branch begins there, and if so leave by the ports
//! that its role says.

use rustc_hash::FxHashMap;

use super::ground::Ground;
use super::netlist::{Netlist, Part};
use crate::gadget::roles::{Proof, crossing_pairs};
use crate::gadget::{Flow, Gadget, Tile};
use crate::rules::{Cell, Side};
use crate::{Budget, Error, Result};

/// What following every wire has found.
pub(super) struct Wires {
    /// By each wire's number, its steps from port to port.
    pub steps: FxHashMap<usize, usize>,
    pub junctions: usize,
}

/// A way into a junction.
struct Entrance<'a> {
    gadget: &'a Gadget,
    port: usize,
    exits: Vec<usize>,
    /// Its cells, those most unlike a plain wire first, so that most looks end at once.
    cells: Vec<(Cell, Tile)>,
}

/// The ways into junctions, by the heading of the wire.
fn entrances(netlist: &Netlist) -> [Vec<Entrance<'_>>; 4] {
    let mut entrances: [Vec<Entrance>; 4] = Default::default();
    for listed in netlist.gadgets.iter().filter(|listed| listed.is_junction()) {
        for gadget in &listed.turned {
            let ports = gadget.all_ports();
            let can_enter = |port: &usize| gadget.is_for_players() || ports[*port].flow == Flow::In;
            for port in (0..ports.len()).filter(can_enter) {
                let exits = match crossing_pairs(ports) {
                    Some(pairs) => pairs.into_iter().filter(|pair| pair.contains(&port)).flatten().collect(),
                    None => (0..ports.len()).collect::<Vec<_>>(),
                };
                let exits = exits.into_iter().filter(|&exit| exit != port).collect();
                let mut cells: Vec<(Cell, Tile)> =
                    gadget.sketch.cells().map(|cell| (cell, gadget.sketch.get(cell))).collect();
                let Cell { row, column } = ports[port].cell;
                cells.sort_by_key(|&(cell, tile)| {
                    (
                        std::cmp::Reverse(tile.sides().count_ones()),
                        tile == Tile::Wall,
                        cell.row == row || cell.column == column,
                    )
                });
                entrances[ports[port].side.opposite() as usize].push(Entrance { gadget, port, exits, cells });
            }
        }
    }
    entrances
}

struct Follower<'a, 'g> {
    ground: &'a mut Ground<'g>,
    netlist: &'a Netlist,
    entrances: &'a [Vec<Entrance<'a>>; 4],
    /// Each port of a part by its cell and side, as the numbers of the part and the port.
    ports: FxHashMap<(Cell, Side), (usize, usize)>,
    /// For each junction by its bottom left cell, the sides of the ports that no wire has used yet.
    junctions: FxHashMap<Cell, u8>,
    budget: &'a Budget,
}

pub(super) fn follow(ground: &mut Ground, netlist: &Netlist, budget: &Budget) -> Result<Wires> {
    let mut ports = FxHashMap::default();
    for (number, part) in netlist.parts.iter().enumerate() {
        for (port, own) in netlist.ports(part).iter().enumerate() {
            ports.insert((own.cell.offset(part.origin), own.side), (number, port));
        }
    }
    let entrances = &entrances(netlist);
    let mut follower =
        Follower { ground, netlist, entrances, ports, junctions: FxHashMap::default(), budget };
    let mut is_joined: Vec<Vec<bool>> =
        netlist.parts.iter().map(|part| vec![false; part.ends.len()]).collect();
    let mut steps = FxHashMap::default();
    for (number, part) in netlist.parts.iter().enumerate() {
        for (port, end) in part.ends.iter().enumerate() {
            let Some(end) = end else {
                follower.check_has_no_wire(part, port)?;
                continue;
            };
            if is_joined[number][port] {
                continue;
            }
            // Parts come after those that feed them, so a wire that ends here has been followed already.
            if netlist.ports(part)[port].flow == Flow::In || steps.contains_key(&end.wire) {
                return Err(Error::check(format!("no wire leads to {}", follower.describe(part, port))));
            }
            let (reached, own_steps) = follower.wire(part, port)?;
            for (other, other_port) in reached {
                let far = &netlist.parts[other];
                let is_its_end = far.ends[other_port].is_some_and(|far| far.wire == end.wire)
                    && match netlist.ports(far)[other_port].flow {
                        Flow::In => other > number,
                        flow => flow == Flow::Wire,
                    };
                if !is_its_end || std::mem::replace(&mut is_joined[other][other_port], true) {
                    let [from, to] = [follower.describe(part, port), follower.describe(far, other_port)];
                    return Err(Error::check(format!(
                        "the wire from {from} leads to {to}, which the netlist does not say"
                    )));
                }
            }
            steps.insert(end.wire, own_steps);
        }
    }
    let loose = follower.junctions.iter().filter(|(_, unused)| **unused != 0).map(|(&origin, _)| origin);
    match loose.min_by_key(|cell| (cell.row, cell.column)) {
        Some(origin) => Err(Error::check(format!("the junction at {origin} has a port with no wire"))),
        None => Ok(Wires { steps, junctions: follower.junctions.len() }),
    }
}

impl<'a> Follower<'a, '_> {
    fn describe(&self, part: &Part, port: usize) -> String {
        format!("port `{}` of {}", self.netlist.ports(part)[port].name, self.netlist.describe(part))
    }

    /// A port with no wire takes the starter, or meets such a port of the next tile.
    fn check_has_no_wire(&self, part: &Part, port: usize) -> Result<()> {
        let own = &self.netlist.ports(part)[port];
        let facing = self.ports.get(&(own.cell.offset(part.origin).beside(own.side), own.side.opposite()));
        let meets_tile = facing.is_some_and(|&(other, port)| self.netlist.parts[other].ends[port].is_none());
        let is_tile = own.flow == Flow::Wire && self.netlist.proof != Proof::Hamiltonian;
        if own.flow == Flow::Starter || meets_tile && (is_tile || self.netlist.proof == Proof::Table) {
            return Ok(());
        }
        Err(Error::check(format!("{} has no wire, and meets no tile", self.describe(part, port))))
    }

    /// The ports where a wire ends, and its steps.
    fn wire(&mut self, part: &Part, port: usize) -> Result<(Vec<(usize, usize)>, usize)> {
        let own = &self.netlist.ports(part)[port];
        let (mut waiting, mut reached, mut steps) =
            (vec![(own.cell.offset(part.origin), own.side)], Vec::new(), 0);
        while let Some((mut cell, mut heading)) = waiting.pop() {
            self.budget.check_time()?;
            loop {
                (cell, steps) = (cell.beside(heading), steps + 1);
                let is_signal = self.netlist.proof == Proof::NoPlayer;
                if !self.ground.board.contains(cell) || is_signal && heading == Side::South {
                    return Err(Error::check(format!(
                        "the wire from {} cannot run {heading}",
                        self.describe(part, port)
                    )));
                }
                let is_taken = self.ground.is_taken(cell);
                if let Some(&end) = is_taken.then(|| self.ports.get(&(cell, heading.opposite()))).flatten() {
                    reached.push(end);
                    break;
                }
                if let Some((entrance, origin)) = self.junction_at(cell, heading) {
                    waiting.extend(self.pass(entrance, origin)?);
                    break;
                }
                let onward = if is_signal {
                    self.along_corridor(cell, heading)
                } else {
                    self.along_pieces(cell, heading)
                };
                let Some(onward) = onward.filter(|_| !is_taken) else {
                    let (from, found) = (self.describe(part, port), self.ground.describe(cell));
                    return Err(Error::check(format!(
                        "the wire from {from} is broken at {cell}, which holds {found}"
                    )));
                };
                self.ground.take(cell)?;
                heading = onward;
            }
        }
        Ok((reached, steps))
    }

    /// The one other open side of a piece.
    fn along_pieces(&self, cell: Cell, heading: Side) -> Option<Side> {
        let (sides, back) = (self.ground.sides(cell), heading.opposite().bit());
        Side::each(sides ^ back).next().filter(|_| sides.count_ones() == 2 && sides & back != 0)
    }

    /// The one other side of an empty cell that no wall closes.
    fn along_corridor(&self, cell: Cell, heading: Side) -> Option<Side> {
        let is_open = |side: &Side| {
            let next = cell.beside(*side);
            self.ground.board.contains(next) && {
                let sides = self.ground.sides(next);
                sides == 0 || sides & side.opposite().bit() != 0
            }
        };
        let mut open = Side::ALL.into_iter().filter(|&side| side != heading.opposite()).filter(is_open);
        open.next().filter(|_| open.next().is_none() && self.ground.sides(cell) == 0)
    }

    /// The junction that a wire enters at a cell, and its bottom left.
    #[inline]
    fn junction_at(&self, cell: Cell, heading: Side) -> Option<(&'a Entrance<'a>, Cell)> {
        let board = self.ground.board;
        self.entrances[heading as usize].iter().find_map(|entrance| {
            let origin = cell.relative_to(entrance.gadget.all_ports()[entrance.port].cell);
            let is_there = board.contains(origin)
                && entrance.cells.iter().all(|&(own, tile)| {
                    board.contains(own.offset(origin)) && self.ground.holds(own.offset(origin), tile)
                });
            is_there.then_some((entrance, origin))
        })
    }

    /// Uses a junction's ports, and gives the cell and side of each exit.
    fn pass(&mut self, entrance: &Entrance, origin: Cell) -> Result<Vec<(Cell, Side)>> {
        let ports = entrance.gadget.all_ports();
        let all = ports.iter().fold(0, |sides, port| sides | port.side.bit());
        if !self.junctions.contains_key(&origin) {
            self.ground.take_box(entrance.gadget, origin)?;
        }
        let unused = self.junctions.entry(origin).or_insert(all);
        let used = entrance
            .exits
            .iter()
            .chain([&entrance.port])
            .fold(0, |sides, &port| sides | ports[port].side.bit());
        if used & !*unused != 0 {
            return Err(Error::check(format!("two wires share a port of the junction at {origin}")));
        }
        *unused ^= used;
        Ok(entrance.exits.iter().map(|&exit| (ports[exit].cell.offset(origin), ports[exit].side)).collect())
    }
}
