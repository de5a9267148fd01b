//! Planar independent set to a puzzle of straights under `use: all`.
//!
//! A vertex is a horizontal ray that gains one straight if it is filled to its end. An edge is a
//! vertical gap that can be filled round one such ray, but not round two. `docs/solvers.md` has the
//! count. The visibility drawing comes from the orthogonal one: each bend becomes a vertex, an even
//! number on each edge, since subdividing an edge twice adds exactly 1 to the independence number.

use std::collections::BTreeMap;

use super::lasso::coil;
use super::skeleton;
use crate::gadget::{Sketch, Tile, walls};
use crate::graph::{self, Embedding};
use crate::problems::Graph;
use crate::rules::{Cell, Hand, Kind, Puzzle, Side, Usage};
use crate::{Error, Limits, Result};

/// The cells for each column of the drawing: two places for upright edges, one for a level edge, and
/// then room for the longest tail.
const COLUMN: usize = 20;
const PLACES: [usize; 3] = [3, 6, 9];
const LEVEL: usize = 6;

/// A puzzle that can be solved exactly when the graph has `size` independent vertices.
pub(crate) fn compile(graph: &Graph, size: usize, limits: &Limits) -> Result<Puzzle> {
    let (points, edges) = straightened(graph)?;
    let added = (points.len() - graph.names().len()) / 2;
    // Neighbours in a row take different levels, and edges that meet in a column different places.
    let ranks = |axis: usize| {
        let mut lines: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        points.iter().for_each(|point| lines.entry(point[axis]).or_default().push(point[1 - axis]));
        points
            .iter()
            .map(|point| lines[&point[axis]].iter().filter(|&&other| other < point[1 - axis]).count() % 2)
            .collect::<Vec<_>>()
    };
    let [in_row, in_column] = [0, 1].map(ranks);
    let [rows, columns] =
        [0, 1].map(|axis| points.iter().map(|point| point[axis]).collect::<std::collections::BTreeSet<_>>());
    let level = |vertex: usize| 3 + LEVEL * (2 * rows.range(..points[vertex][0]).count() + in_row[vertex]);
    let left = |vertex: usize| COLUMN * columns.range(..points[vertex][1]).count();
    let (width, height) = (COLUMN * columns.len(), 2 * LEVEL * rows.len() + 2);
    limits.check_cells(width, 2 * height)?;

    let mut sketch = Sketch::filled(width, height, Tile::Wall);
    let cap = |side: Side| Tile::with_sides(side.bit());
    let (mut crossings, mut base) = (vec![Vec::new(); points.len()], 0);
    for &[a, b] in &edges {
        let first = if points[a] < points[b] { a } else { b };
        let column = left(first) + PLACES[if points[a][0] == points[b][0] { 2 } else { in_column[first] }];
        let (low, high) = (level(a).min(level(b)) - 2, level(a).max(level(b)) + 2);
        (low + 1..high).for_each(|row| sketch.set(Cell::new(row, column), Tile::Empty));
        sketch.set(Cell::new(low, column), cap(Side::North));
        sketch.set(Cell::new(high, column), cap(Side::South));
        [a, b].into_iter().for_each(|end| crossings[end].push(column));
        base += high - low - 1;
    }
    for (vertex, crossings) in crossings.iter().enumerate() {
        let (row, alone) = (level(vertex), left(vertex) + PLACES[0]);
        let (first, last) =
            (crossings.iter().min().unwrap_or(&alone) - 1, *crossings.iter().max().unwrap_or(&(alone - 1)));
        sketch.set(Cell::new(row, first - 1), cap(Side::East));
        // Each crossing costs two straights. The tail repays them and one more, and then comes a pocket.
        (first..=last + 2 * crossings.len() + 2)
            .for_each(|column| sketch.set(Cell::new(row, column), Tile::Empty));
        for column in (first..=last).filter(|column| !crossings.contains(column)) {
            sketch.set(Cell::new(row + 1, column), Tile::Empty);
            sketch.set(Cell::new(row + 2, column), cap(Side::South));
            base += 1;
        }
    }
    let hand = base + added + size;
    let rows = hand.div_ceil(width).max(1).next_multiple_of(2);
    coil(&mut sketch, rows);
    Ok(Puzzle::new(
        walls::build(sketch)?,
        Hand::default().with(Kind::Straight, hand as u32),
        rows * width,
        Usage::All,
    ))
}

type Pairs = Vec<[usize; 2]>;

/// The points and edges of a subdivision that is drawn with no bends. The source's vertices come first.
fn straightened(graph: &Graph) -> Result<(Pairs, Pairs)> {
    let ends: Pairs = graph.edges().iter().map(|edge| [edge.from, edge.to]).collect();
    let darts = skeleton::check(graph, &ends)?;
    let embedding =
        Embedding::new(darts.len(), &ends).map_err(|_| Error::check("a planar graph has an embedding"))?;
    let drawing = graph::draw(&embedding, &vec![None; 2 * ends.len()], 0);
    let doubled = |point: &[usize; 2]| point.map(|coordinate| 2 * coordinate);
    let place = |vertex: usize| {
        if darts[vertex].is_empty() {
            [2 * drawing.size[0], vertex]
        } else {
            doubled(&drawing.points[vertex])
        }
    };
    let (mut points, mut edges): (Pairs, Pairs) = ((0..darts.len()).map(place).collect(), Vec::new());
    for (route, &[from, to]) in drawing.routes.iter().zip(&ends) {
        let first = points.len();
        points.extend((route.len() % 2 == 1).then(|| [0, 1].map(|axis| route[0][axis] + route[1][axis])));
        points.extend(route[1..route.len() - 1].iter().map(doubled));
        let path: Vec<usize> = [from].into_iter().chain(first..points.len()).chain([to]).collect();
        edges.extend(path.windows(2).map(|step| [step[0], step[1]]));
    }
    Ok((points, edges))
}
