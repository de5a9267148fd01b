//! Planar independent set to a puzzle of straights under `use: all`.
//!
//! A vertex is a horizontal ray that gains one straight if it is filled to its end. An edge is a
//! vertical gap that can be filled round one such ray, but not round two. `docs/solvers.md` has the
//! count. The visibility drawing comes from the orthogonal one: each bend becomes a vertex, an even
//! number on each edge, since subdividing an edge twice adds exactly 1 to the independence number.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::lasso::coil;
use super::reduction::quadratic;
use super::{About, Compiled, Draw, Options, Played, Reduction, TableClaim, planarity};
use crate::gadget::{Sketch, Tile, walls};
use crate::graph::{self, Embedding};
use crate::problems::generate::{self, Family, Take};
use crate::problems::{Graph, IndependentSet, Players, Problem, Witness};
use crate::rules::{Cell, Hand, Kind, Position, Puzzle, Side, Usage};
use crate::{Budget, Error, Result};

/// The cells for each column of the drawing: two places for upright edges, one for a level edge, and
/// then room for the longest tail.
const COLUMN: usize = 20;
const UPRIGHT_PLACES: [usize; 2] = [3, 6];
const LEVEL_PLACE: usize = 9;
/// The rows from one ray to the next, and under the first.
const LEVEL: usize = 6;
const MARGIN: usize = 3;
/// How far a gap reaches beyond the rays that it crosses.
const OVERHANG: usize = 2;

/// The reduction from planar independent set.
pub(super) struct Packing;

/// Per source vertex, the row and column of the cell that is filled only if its whole ray is.
#[derive(Serialize, Deserialize)]
pub(super) struct Rays {
    ends: Vec<[usize; 2]>,
}

impl Reduction for Packing {
    type Source = IndependentSet;
    type Key = Rays;

    fn about(&self) -> About {
        let method = "independent set".to_owned();
        About {
            table: vec![TableClaim { hand: &[Kind::Straight], uses: &[Usage::All], pieces: None, method }],
            ..About::new(
                "independent-set",
                "straights under `use: all`",
                "planar independent set",
                &[Players::One],
                "quadratic in the vertices",
            )
        }
    }

    fn compile(&self, source: &IndependentSet, _: Players, options: &Options) -> Result<(Compiled, Rays)> {
        if options.usage != Usage::All {
            return Err(Error::invalid("the reduction from independent set needs the whole hand to be used"));
        }
        build(source, options)
    }

    fn size_bound(&self, source: &IndependentSet) -> u64 {
        quadratic(2000, source.graph().names().len() + 1)
    }

    fn random(&self, draw: Draw, _: Players, _: &Options) -> IndependentSet {
        let graph = generate::graph(Family::Random, draw.size(), false, draw.seed);
        let size = graph.names().len() / 3 + draw.number % 2;
        IndependentSet::new(graph, size)
    }

    /// Each graph at its independence number, which is a yes, and at one more, which is a no.
    fn every(
        &self,
        size: usize,
        players: Players,
        options: &Options,
        take: Take<IndependentSet>,
    ) -> Result<()> {
        let question = options.question(players);
        for graph in generate::all_graphs(size, false, &options.limits, &options.budget)? {
            let asking = |size: usize| IndependentSet::new(graph.clone(), size);
            let mut most = 0;
            while asking(most + 1).solve(&question)? {
                most += 1;
            }
            take(asking(most))?;
            take(asking(most + 1))?;
        }
        Ok(())
    }

    fn lift(&self, source: &IndependentSet, rays: &Rays, played: &Played) -> Result<Witness> {
        let is_filled = |&[row, column]: &[usize; 2]| played.board().piece(Cell::new(row, column)).is_some();
        let mut picked: BTreeSet<usize> =
            (0..rays.ends.len()).filter(|&vertex| is_filled(&rays.ends[vertex])).collect();
        // A subdivided edge may have both ends filled, but then one ray fewer between them.
        for edge in source.graph().edges() {
            if picked.contains(&edge.from) {
                picked.remove(&edge.to);
            }
        }
        Ok(Witness::Subset(picked.into_iter().collect()))
    }
}

fn build(source: &IndependentSet, options: &Options) -> Result<(Compiled, Rays)> {
    let vertices = source.graph().names().len();
    let Subdivision { points, edges } = Subdivision::of(source.graph(), &options.budget)?;
    let grid = Grid::of(&points);
    options.limits.check_cells(grid.width, 2 * grid.height)?;
    options.budget.check_time()?;

    let mut sketch = Sketch::filled(grid.width, grid.height, Tile::Wall);
    // The straights that fit whichever rays are filled.
    let mut base = 0;
    let mut crossings = vec![Vec::new(); points.len()];
    for &[a, b] in &edges {
        let first = if points[a] < points[b] { a } else { b };
        let place = if points[a].row == points[b].row { LEVEL_PLACE } else { grid.upright_places[first] };
        let column = grid.lefts[first] + place;
        base += dig_gap(&mut sketch, column, grid.levels[a], grid.levels[b]);
        crossings[a].push(column);
        crossings[b].push(column);
    }
    let mut ends = Vec::new();
    for (vertex, crossings) in crossings.iter().enumerate() {
        let (row, alone) = (grid.levels[vertex], grid.lefts[vertex] + UPRIGHT_PLACES[0]);
        let first = crossings.iter().min().unwrap_or(&alone) - 1;
        let last = crossings.iter().max().copied().unwrap_or(first);
        // Each crossing costs two straights. The tail repays them and one more, and then comes a pocket.
        let end = last + 2 * crossings.len() + 1;
        sketch.set(Cell::new(row, first - 1), cap(Side::East));
        for column in first..=end + 1 {
            sketch.set(Cell::new(row, column), Tile::Empty);
        }
        for column in (first..=last).filter(|column| !crossings.contains(column)) {
            sketch.set(Cell::new(row + 1, column), Tile::Empty);
            sketch.set(Cell::new(row + 2, column), cap(Side::South));
            base += 1;
        }
        ends.push([row, end]);
    }
    ends.truncate(vertices);

    let added_pairs = (points.len() - vertices) / 2;
    let for_the_ring = 1;
    let straights = base + added_pairs + source.size().min(vertices + 1) + for_the_ring;
    let rows = straights.div_ceil(grid.width).max(1).next_multiple_of(2);
    coil(&mut sketch, rows);
    // Definition 8 asks that the knot be formed, so one of its straights is left to the player.
    sketch.set(Cell::new(grid.height, 1), Tile::Empty);
    let hand = Hand::default().with(Kind::Straight, straights as u32);
    let puzzle =
        Puzzle::new(walls::build_within(sketch, &options.budget)?, hand, rows * grid.width, Usage::All);
    Ok((Compiled::new(Position::Puzzle(puzzle)), Rays { ends }))
}

fn cap(side: Side) -> Tile {
    Tile::with_sides(side.bit())
}

/// Digs an edge's gap across two rays, with a cap at each end, and gives its number of cells.
fn dig_gap(sketch: &mut Sketch, column: usize, one_ray: usize, other_ray: usize) -> usize {
    let (low, high) = (one_ray.min(other_ray) - OVERHANG, one_ray.max(other_ray) + OVERHANG);
    for row in low + 1..high {
        sketch.set(Cell::new(row, column), Tile::Empty);
    }
    sketch.set(Cell::new(low, column), cap(Side::North));
    sketch.set(Cell::new(high, column), cap(Side::South));
    high - low - 1
}

/// Where each point of a drawing lies on the board.
struct Grid {
    width: usize,
    height: usize,
    /// Per point: the row of its ray, its first column, and the place of an edge that rises from it.
    levels: Vec<usize>,
    lefts: Vec<usize>,
    upright_places: Vec<usize>,
}

impl Grid {
    /// Neighbours in a row take different levels, and edges that meet in a column different places.
    fn of(points: &[Cell]) -> Grid {
        let by_rows = Ranks::of(points.iter().map(|point| (point.row, point.column)));
        let by_columns = Ranks::of(points.iter().map(|point| (point.column, point.row)));
        Grid {
            width: COLUMN * by_columns.lines,
            height: 2 * LEVEL * by_rows.lines + 2,
            levels: by_rows
                .ranks
                .iter()
                .map(|rank| MARGIN + LEVEL * (2 * rank.line + rank.along % 2))
                .collect(),
            lefts: by_columns.ranks.iter().map(|rank| COLUMN * rank.line).collect(),
            upright_places: by_columns.ranks.iter().map(|rank| UPRIGHT_PLACES[rank.along % 2]).collect(),
        }
    }
}

/// Points counted by the lines that hold any, and along each line.
struct Ranks {
    lines: usize,
    ranks: Vec<Rank>,
}

#[derive(Clone, Copy, Default)]
struct Rank {
    line: usize,
    along: usize,
}

impl Ranks {
    /// Each point is given as its line and its place on that line.
    fn of(points: impl ExactSizeIterator<Item = (usize, usize)>) -> Ranks {
        let mut ranks = vec![Rank::default(); points.len()];
        let mut lines: BTreeMap<usize, BTreeMap<usize, usize>> = BTreeMap::new();
        for (point, (line, place)) in points.enumerate() {
            lines.entry(line).or_default().insert(place, point);
        }
        for (line, members) in lines.values().enumerate() {
            for (along, &point) in members.values().enumerate() {
                ranks[point] = Rank { line, along };
            }
        }
        Ranks { lines: lines.len(), ranks }
    }
}

/// A graph with its edges subdivided so that it is drawn with no bends. The source's vertices come first.
struct Subdivision {
    points: Vec<Cell>,
    edges: Vec<[usize; 2]>,
}

impl Subdivision {
    fn of(graph: &Graph, budget: &Budget) -> Result<Subdivision> {
        let ends: Vec<[usize; 2]> = graph.edges().iter().map(|&edge| edge.into()).collect();
        let darts = planarity::check(graph, &ends, budget)?;
        let embedding = Embedding::new(darts.len(), &ends)
            .map_err(|_| Error::check("a planar graph has an embedding"))?;
        let drawing = graph::draw(&embedding, &vec![graph::Angle::Free; 2 * ends.len()], 0, budget)?;
        // Doubling leaves room for a point in the middle of a leg.
        let doubled = |&[row, column]: &[usize; 2]| Cell::new(2 * row, 2 * column);
        let place = |vertex: usize| match darts[vertex].is_empty() {
            true => Cell::new(2 * drawing.size[0], vertex),
            false => doubled(&drawing.points[vertex]),
        };
        let mut subdivision =
            Subdivision { points: (0..darts.len()).map(place).collect(), edges: Vec::new() };
        for (route, &[from, to]) in drawing.routes.iter().zip(&ends) {
            let (first, bends) = (subdivision.points.len(), &route[1..route.len() - 1]);
            if bends.len() % 2 == 1 {
                subdivision.points.push(Cell::new(route[0][0] + route[1][0], route[0][1] + route[1][1]));
            }
            subdivision.points.extend(bends.iter().map(doubled));
            let path: Vec<usize> =
                [from].into_iter().chain(first..subdivision.points.len()).chain([to]).collect();
            subdivision.edges.extend(path.windows(2).map(|step| [step[0], step[1]]));
        }
        Ok(subdivision)
    }
}
