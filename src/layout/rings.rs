//! Leads that take a gadget's ports round its box to other places on the edge.
//!
//! Each lead goes straight out to a ring round the box, along that ring, and straight out again. Of two
//! that run the same way past each other, the one in front takes the inner ring, so none cross.
//!
//! ```text
//!     ....│....
//!     ..┌┐│┌┐..
//!     ..│ATB│..
//!     ..│###│..
//!     ..└┐.┌┘..
//! ```

use super::Path;
use crate::gadget::roles::clockwise;
use crate::gadget::{Flow, Gadget, Sketch, Tile};
use crate::rules::{Cell, Side};

/// A gadget in the middle of a canvas with room for every ring.
pub(super) struct Core {
    canvas: Gadget,
    /// The corners of the box that the rings go round.
    pub low: Cell,
    pub high: Cell,
    /// The cells from one ring to the next.
    spacing: usize,
}

impl Core {
    /// The box is at least `width` wide and a whole number of `unit`s, as is the canvas to its west.
    pub fn new(gadget: &Gadget, shift: usize, width: usize, unit: usize) -> Core {
        let spacing = if gadget.is_for_players() { 1 } else { 2 };
        let ground = if gadget.is_for_players() { Tile::Empty } else { Tile::Wall };
        // A wall of one cell cannot be built, so one on the edge goes on outward.
        let lone = if gadget.is_for_players() { lone_walls(&gadget.sketch) } else { Vec::new() };
        let rim = usize::from(!lone.is_empty());
        let (width, height) = ((width + 2 * rim).next_multiple_of(unit), gadget.height() + 2 * rim);
        let margin = (spacing * (gadget.ports.len() + 2)).next_multiple_of(unit);
        let origin = Cell::new(margin + rim, margin + rim + shift);
        let mut canvas = gadget.in_box(width + 2 * margin, height + 2 * margin, origin, ground);
        for (cell, side) in lone {
            canvas.sketch.set(cell.offset(origin).beside(side), Tile::Wall);
        }
        Core {
            canvas,
            low: Cell::new(margin, margin),
            high: Cell::new(margin + height - 1, margin + width - 1),
            spacing,
        }
    }

    fn perimeter(&self) -> usize {
        2 * (self.low.distance(self.high) + 2)
    }

    /// How far clockwise from the north-west corner a line leaves the box, through a cell and by a side.
    pub fn place(&self, cell: Cell, side: Side) -> usize {
        let (width, height) = (self.high.column + 1 - self.low.column, self.high.row + 1 - self.low.row);
        match side {
            Side::North => cell.column - self.low.column,
            Side::East => width + self.high.row - cell.row,
            Side::South => width + height + self.high.column - cell.column,
            Side::West => 2 * width + height + cell.row - self.low.row,
        }
    }

    /// The cell where that line meets a ring, and the side that it faces.
    fn on_ring(&self, place: usize, ring: usize) -> (Cell, Side) {
        let (width, height) = (self.high.column + 1 - self.low.column, self.high.row + 1 - self.low.row);
        let (Core { low, high, .. }, out) = (self, ring * self.spacing);
        match place % self.perimeter() {
            along if along < width => (Cell::new(high.row + out, low.column + along), Side::North),
            along if along < width + height => {
                (Cell::new(high.row - (along - width), high.column + out), Side::East)
            }
            along if along < 2 * width + height => {
                (Cell::new(low.row - out, high.column - (along - width - height)), Side::South)
            }
            along => (Cell::new(low.row + (along - 2 * width - height), low.column - out), Side::West),
        }
    }

    pub fn start(&self, port: usize) -> usize {
        self.place(self.canvas.ports[port].cell, self.canvas.ports[port].side)
    }

    pub fn apart(&self, one: usize, other: usize) -> usize {
        one.abs_diff(other).min(self.perimeter() - one.abs_diff(other))
    }

    /// The canvas with a lead from each port that has a goal, and the corners of all that is used. The
    /// first goal is taken a lap behind its port, level with it, or a lap ahead.
    pub fn led(&self, goals: &[Option<usize>], lap: usize) -> Option<(Gadget, Cell, Cell)> {
        let perimeter = self.perimeter();
        let mut leads: Vec<Lead> = Vec::new();
        for port in clockwise(&self.canvas.ports) {
            let Some(goal) = goals[port] else { continue };
            let mut goal = goal + lap * perimeter;
            while leads.last().is_some_and(|before| goal <= before.goal) {
                goal += perimeter;
            }
            leads.push(Lead { port, start: self.start(port) + perimeter, goal, ring: 1 });
        }
        let goes_round_once = leads.iter().all(|lead| lead.goal < leads[0].goal + perimeter);
        if !goes_round_once || leads.iter().any(|lead| lead.start.abs_diff(lead.goal) >= perimeter) {
            return None;
        }
        for _ in 0..leads.len() {
            for behind in 0..leads.len() {
                let ahead = (behind + 1) % leads.len();
                let (one, other) = (leads[behind], leads[ahead]);
                let wrap = if ahead == 0 { perimeter } else { 0 };
                if one.goal + self.spacing > other.start + wrap && ahead != behind {
                    leads[behind].ring = other.ring + 1;
                } else if other.goal + wrap < one.start + self.spacing && ahead != behind {
                    leads[ahead].ring = one.ring + 1;
                }
            }
        }
        if leads.iter().any(|lead| lead.ring > leads.len()) {
            return None;
        }
        self.painted(&leads)
    }

    fn painted(&self, leads: &[Lead]) -> Option<(Gadget, Cell, Cell)> {
        let mut led = self.canvas.clone();
        let ground = led.sketch.get(Cell::new(0, 0));
        let mut used: Vec<Cell> = led.sketch.cells().filter(|&cell| led.sketch.get(cell) != ground).collect();
        used.extend(led.insets.iter().flat_map(|inset| inset.corners()));
        for lead in leads {
            let (path, side) = self.path(lead);
            let flow = led.ports[lead.port].flow;
            for (cell, heading) in path.steps() {
                let travel = if flow == Flow::In { heading.opposite() } else { heading };
                let next = cell.beside(heading);
                if led.sketch.get(next) != ground || ground == Tile::Wall && travel == Side::South {
                    return None;
                }
                dig(&mut led, cell, heading);
                used.push(next);
            }
            (led.ports[lead.port].cell, led.ports[lead.port].side) = (*path.0.last()?, side);
        }
        // A corridor along a ring needs a wall outside it.
        let is_open_corridor = |cell: &&Cell| ground == Tile::Wall && led.sketch.get(**cell) == Tile::Empty;
        let is_port = |cell: Cell| led.ports.iter().any(|port| port.cell == cell);
        let beside = used.iter().filter(is_open_corridor).filter(|&&cell| !is_port(cell));
        let walls: Vec<Cell> = beside.flat_map(|cell| Side::ALL.map(|side| cell.beside(side))).collect();
        let (rows, columns): (Vec<usize>, Vec<usize>) =
            used.iter().chain(&walls).map(|cell| (cell.row, cell.column)).unzip();
        let low = Cell::new(*rows.iter().min()?, *columns.iter().min()?);
        Some((led, low, Cell::new(*rows.iter().max()?, *columns.iter().max()?)))
    }

    /// A lead's way from its port, and the side where it ends.
    fn path(&self, lead: &Lead) -> (Path, Side) {
        let port = &self.canvas.ports[lead.port];
        let mut cells = vec![port.cell];
        if lead.start == lead.goal {
            return (Path(cells), port.side);
        }
        let mut places: Vec<usize> = (lead.start.min(lead.goal)..=lead.start.max(lead.goal)).collect();
        if lead.goal < lead.start {
            places.reverse();
        }
        let mut facing = port.side;
        for place in places {
            let (cell, side) = self.on_ring(place, lead.ring);
            if let Some(&last) = cells.last().filter(|_| side != facing) {
                let is_level = matches!(facing, Side::North | Side::South);
                cells.push(if is_level {
                    Cell::new(last.row, cell.column)
                } else {
                    Cell::new(cell.row, last.column)
                });
            }
            cells.push(cell);
            facing = side;
        }
        // One more step, so that a corridor ends in a cell that has a wall on each side.
        cells.extend(cells.last().filter(|_| !self.canvas.is_for_players()).map(|last| last.beside(facing)));
        (Path(cells), facing)
    }
}

/// A wire from a port round the box. Places count clockwise, and go on counting for more laps.
#[derive(Clone, Copy)]
struct Lead {
    port: usize,
    start: usize,
    goal: usize,
    ring: usize,
}

/// Takes a wire or a corridor one step on.
pub(super) fn dig(gadget: &mut Gadget, from: Cell, heading: Side) {
    if gadget.is_for_players() {
        gadget.sketch.add_wire([(from, heading)].into_iter());
    } else {
        gadget.sketch.set(from.beside(heading), Tile::Empty);
    }
}

/// The walls on a box's edge that touch no other, each with a side that faces out.
pub(super) fn lone_walls(sketch: &Sketch) -> Vec<(Cell, Side)> {
    let is_wall = |cell: Cell| sketch.contains(cell) && sketch.get(cell) == Tile::Wall;
    let lone = sketch
        .cells()
        .filter(|&cell| is_wall(cell) && !Side::ALL.iter().any(|&side| is_wall(cell.beside(side))));
    lone.filter_map(|cell| {
        Some((cell, Side::ALL.into_iter().find(|&side| !sketch.contains(cell.beside(side)))?))
    })
    .collect()
}
