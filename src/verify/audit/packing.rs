//! A board for independent set. It has no gadgets, so its rays and gaps are read off the bare board. They
//! must be as `docs/solvers.md` counts them, and must spell the source's graph with its edges subdivided evenly.

use rustc_hash::FxHashMap;

use super::Seen;
use super::ground::Ground;
use super::roots::check_length;
use crate::problems::IndependentSet;
use crate::rules::{Cell, Hand, Kind, Knotting, Puzzle, Side, Usage};
use crate::{Budget, Error, Result};

/// The fewest rows from one of a gap's rays to the other, so that filling both costs more than it gains.
const RAYS_APART: usize = 6;

/// A column of empty cells between two caps.
struct Gap {
    cells: Vec<Cell>,
    /// The number and the row of each ray that crosses it.
    rays: Vec<(usize, usize)>,
}

struct Reader<'a> {
    ground: Ground<'a>,
    gaps: Vec<Gap>,
    /// For each cell of a gap, the gap's number.
    gap_at: FxHashMap<Cell, usize>,
    /// For each ray, the last cell that can be filled.
    ends: Vec<Cell>,
    stubs: usize,
}

/// `source_ends` are the ends of the rays for the source's own vertices.
pub(super) fn audit(
    puzzle: &Puzzle,
    source: &IndependentSet,
    source_ends: &[Cell],
    budget: &Budget,
) -> Result<Seen> {
    let ground = Ground::new(&puzzle.board)?;
    let mut reader =
        Reader { ground, gaps: Vec::new(), gap_at: FxHashMap::default(), ends: Vec::new(), stubs: 0 };
    for cap in reader.caps_facing(Side::North) {
        reader.gap(cap)?;
    }
    for cap in reader.caps_facing(Side::East) {
        budget.check_time()?;
        reader.ray(cap)?;
    }
    let ring = reader.ring()?;
    reader.ground.check_the_rest(true, budget)?;

    let mut wanted: Vec<[usize; 2]> =
        source.graph().edges().iter().map(|&edge| in_order(edge.into())).collect();
    wanted.sort_unstable();
    let vertices = source.graph().names().len();
    if source_ends.len() != vertices || edges_between(&reader, source_ends)? != wanted {
        return Err(Error::check("the rays and gaps do not spell the source's graph"));
    }
    let base = reader.stubs + reader.gap_at.len();
    let straights = base + (reader.ends.len() - vertices) / 2 + source.size().min(vertices + 1) + 1;
    let hand = Hand::default().with(Kind::Straight, straights as u32);
    if (puzzle.hand, puzzle.usage, puzzle.knot) != (hand, Usage::All, Knotting::Any) {
        return Err(Error::check(format!("the proof needs all of {hand} to be used, and any knot to count")));
    }
    check_length(puzzle.length, 0, ring)?;
    Ok(Seen { boxes: reader.ends.len(), wires: reader.gaps.len(), ..Seen::default() })
}

impl Reader<'_> {
    fn is_empty(&self, cell: Cell) -> bool {
        self.ground.board.contains(cell) && self.ground.sides(cell) == 0
    }

    /// Whether a cell holds a piece that is closed on one side.
    fn is_closed(&self, cell: Cell, side: Side) -> bool {
        self.ground.board.contains(cell) && !self.is_empty(cell) && self.ground.sides(cell) & side.bit() == 0
    }

    fn is_cap(&self, cell: Cell, side: Side) -> bool {
        self.ground.board.contains(cell) && self.ground.sides(cell) == side.bit()
    }

    fn caps_facing(&self, side: Side) -> Vec<Cell> {
        let is_one = |&cell: &Cell| self.is_cap(cell, side) && self.is_empty(cell.beside(side));
        self.ground.board.cells().filter(is_one).collect()
    }

    /// The empty cells in front of a cap, and the cell after them.
    fn run(&self, cap: Cell, side: Side) -> (Vec<Cell>, Cell) {
        let ahead = std::iter::successors(Some(cap.beside(side)), |cell| Some(cell.beside(side)));
        let cells: Vec<Cell> = ahead.take_while(|&cell| self.is_empty(cell)).collect();
        let after = cells.last().unwrap_or(&cap).beside(side);
        (cells, after)
    }

    fn gap(&mut self, cap: Cell) -> Result<()> {
        let (cells, top) = self.run(cap, Side::North);
        if !self.is_cap(top, Side::South) {
            return Err(Error::check(format!("the gap from {cap} does not end in a cap")));
        }
        [cap, top].iter().chain(&cells).try_for_each(|&cell| self.ground.take(cell))?;
        self.gap_at.extend(cells.iter().map(|&cell| (cell, self.gaps.len())));
        self.gaps.push(Gap { cells, rays: Vec::new() });
        Ok(())
    }

    fn ray(&mut self, cap: Cell) -> Result<()> {
        let (cells, wall) = self.run(cap, Side::East);
        let broken =
            |cell: Cell| Error::check(format!("the ray from {cap} is not as the proof needs at {cell}"));
        let crossings = cells.iter().filter(|cell| self.gap_at.contains_key(cell)).count();
        // The tail repays two for each crossing and gains one, and then comes a pocket.
        let head = cells.len().saturating_sub(2 * crossings + 2);
        if head == 0 || !self.is_closed(wall, Side::West) {
            return Err(broken(wall));
        }
        self.ground.take(cap)?;
        for (place, &cell) in cells.iter().enumerate() {
            if let Some(&gap) = self.gap_at.get(&cell).filter(|_| place < head) {
                self.gaps[gap].rays.push((self.ends.len(), cell.row));
                continue;
            }
            let above = cell.beside(Side::North);
            let has_stub = self.is_empty(above) && self.is_cap(above.beside(Side::North), Side::South);
            let is_right_above = if place < head { has_stub } else { self.is_closed(above, Side::South) };
            if !is_right_above || !self.is_closed(cell.beside(Side::South), Side::North) {
                return Err(broken(cell));
            }
            self.ground.take(cell)?;
            if place < head {
                self.ground.take(above).and(self.ground.take(above.beside(Side::North)))?;
                self.stubs += 1;
            }
        }
        self.ends.push(cells[cells.len() - 2]);
        Ok(())
    }

    /// Takes the ring, which a straight in the one empty cell that is left must close, and gives its length.
    fn ring(&mut self) -> Result<usize> {
        let is_left = |&cell: &Cell| self.is_empty(cell) && !self.ground.is_taken(cell);
        let hole = self.ground.board.cells().filter(is_left).last();
        let hole = hole.ok_or_else(|| Error::check("the ring has no gap"))?;
        let (mut cell, mut heading, mut length) = (hole, Side::East, 0);
        loop {
            self.ground.take(cell)?;
            (cell, length) = (cell.beside(heading), length + 1);
            if cell == hole && heading == Side::East {
                return Ok(length);
            }
            let sides = if self.ground.board.contains(cell) { self.ground.sides(cell) } else { 0 };
            let back = heading.opposite().bit();
            let onward =
                Side::each(sides ^ back).next().filter(|_| sides.count_ones() == 2 && sides & back != 0);
            heading =
                onward.ok_or_else(|| Error::check(format!("the ring from {hole} is broken at {cell}")))?;
        }
    }
}

fn in_order([one, other]: [usize; 2]) -> [usize; 2] {
    [one.min(other), one.max(other)]
}

/// The two rays of a gap, which must leave a cell of it beyond each.
fn rays_of(gap: &Gap) -> Result<[usize; 2]> {
    let (bottom, top) = (gap.cells[0], gap.cells[gap.cells.len() - 1]);
    match gap.rays[..] {
        [(one, low), (other, high)]
            if bottom.row < low.min(high) && low.max(high) < top.row && low.abs_diff(high) >= RAYS_APART =>
        {
            Ok([one, other])
        }
        _ => Err(Error::check(format!("the gap at {bottom} does not cross two rays, far enough apart"))),
    }
}

/// The sorted edges among the source's vertices, once each path through an even number of other rays is one.
fn edges_between(reader: &Reader, source_ends: &[Cell]) -> Result<Vec<[usize; 2]>> {
    let numbers: FxHashMap<Cell, usize> = source_ends.iter().copied().zip(0..).collect();
    let vertex_of: Vec<Option<usize>> = reader.ends.iter().map(|end| numbers.get(end).copied()).collect();
    let pairs: Vec<[usize; 2]> = reader.gaps.iter().map(rays_of).collect::<Result<_>>()?;
    let mut gaps_of = vec![Vec::new(); vertex_of.len()];
    for (gap, rays) in pairs.iter().enumerate() {
        for &ray in rays {
            gaps_of[ray].push(gap);
        }
    }
    let uneven = || Error::check("the other rays do not lie in pairs along the source's edges");
    let (mut is_followed, mut edges, mut passed) = (vec![false; pairs.len()], Vec::new(), 0);
    for (first, from) in vertex_of.iter().enumerate().filter_map(|(ray, vertex)| Some((ray, (*vertex)?))) {
        for &first_gap in &gaps_of[first] {
            if is_followed[first_gap] {
                continue;
            }
            let (mut ray, mut gap) = (first, first_gap);
            let to = loop {
                is_followed[gap] = true;
                ray = pairs[gap][0] + pairs[gap][1] - ray;
                match (vertex_of[ray], &gaps_of[ray][..]) {
                    (Some(to), _) if passed % 2 == 0 => break to,
                    (None, &[one, other]) => (gap, passed) = (one + other - gap, passed + 1),
                    _ => return Err(uneven()),
                }
            };
            edges.push(in_order([from, to]));
        }
    }
    let found = vertex_of.iter().flatten().count();
    if found != source_ends.len() || found + passed != vertex_of.len() {
        return Err(uneven());
    }
    edges.sort_unstable();
    Ok(edges)
}
