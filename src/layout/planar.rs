//! Planar layout, for reductions whose wires cannot cross.
//!
//! The graph is drawn orthogonally on a grid, with the angles at each gadget fixed to suit its
//! ports. The grid is then spread to a pitch of cells, and the wires are padded to the lengths that
//! the reduction asks for. The pitch starts as small as the gadgets allow and grows until the
//! padding fits. It is even, so every centre is on an even cell and every edge has an even length.

use std::rc::Rc;

use super::fitting::Turned;
use super::ground::{Ground, Use};
use super::{Fitting, Layout, Path, Placed, heading, padding};
use crate::graph::{self, Drawing, Embedding};
use crate::rules::{Cell, Side};
use crate::{Budget, Result};

/// Other outer faces are tried only on graphs of at most this many edges, where they are cheap.
const FEW_EDGES: usize = 100;
const OUTER_FACES_TRIED: usize = 3;
/// Less than this leaves no room for a bulge between two wires.
const LEAST_PITCH: usize = 4;
/// A pitch that is too tight grows by about one part in this many.
const PITCH_GROWTH: usize = 6;

/// A gadget at a vertex, with the dart that each of its ports takes.
pub(crate) struct Node<'a> {
    pub fitting: &'a Fitting,
    pub mirrored: bool,
    pub darts: Vec<usize>,
}

/// An embedded graph on a board.
pub(crate) struct PlanarLayout<T> {
    /// Its parts are the nodes in order, and it has one list of wires.
    pub layout: Layout,
    pub drawing: Drawing,
    /// What the caller worked out together with these wires' lengths.
    pub value: T,
}

/// Lays out an embedded graph, within the budget's time and cells. A vertex with no node is a cell of
/// wire.
///
/// `lengths` is given each edge's steps from centre to centre, and answers with those that it wants,
/// and a value of its own.
pub(crate) fn planar<T>(
    embedding: &Embedding,
    nodes: &[Option<Node>],
    budget: &Budget,
    lengths: impl Fn(&[usize]) -> Result<(Vec<usize>, T)>,
) -> Result<PlanarLayout<T>> {
    let angles = fixed_angles(embedding, nodes);
    let reach = nodes.iter().flatten().map(|node| node.fitting.reach()).max().unwrap_or(0);
    let outer_faces = if embedding.ends.len() <= FEW_EDGES { OUTER_FACES_TRIED } else { 1 };
    let mut best: Option<PlanarLayout<T>> = None;
    for outer in 0..outer_faces {
        let drawing = graph::draw(embedding, &angles, outer, budget)?;
        let area_to_beat = best.as_ref().map_or(usize::MAX, |best| best.layout.area());
        let mut grid = Grid { drawing: &drawing, pitch: (2 * reach + 2).max(LEAST_PITCH) };
        while grid.least_area() < area_to_beat {
            let [height, width] = grid.size();
            match budget.limits.check_cells(width, height) {
                Ok(()) => {}
                Err(_) if best.is_some() => break,
                Err(error) => return Err(error),
            }
            let steps = grid.steps();
            let (wanted, value) = lengths(&steps)?;
            let extra: Vec<usize> = wanted.iter().zip(&steps).map(|(wanted, steps)| wanted - steps).collect();
            if let Some(layout) = grid.lay(nodes, &extra, budget)? {
                if layout.area() < area_to_beat {
                    best = Some(PlanarLayout { layout, drawing, value });
                }
                break;
            }
            grid.pitch += (grid.pitch / PITCH_GROWTH).max(1).next_multiple_of(2);
        }
    }
    Ok(best.expect("the first drawing is spread until it fits or is past the limit"))
}

/// Per dart at a gadget, the quarter turns clockwise to the gadget's next port.
fn fixed_angles(embedding: &Embedding, nodes: &[Option<Node>]) -> Vec<Option<i64>> {
    let mut angles = vec![None; 2 * embedding.ends.len()];
    for node in nodes.iter().flatten() {
        let sides = node.fitting.sides(node.mirrored);
        for (&dart, &side) in node.darts.iter().zip(&sides) {
            angles[dart] = (1..=4).find(|&turns| sides.contains(&side.turned(turns as usize)));
        }
    }
    angles
}

/// A drawing spread over cells, with a margin of one pitch all round.
struct Grid<'a> {
    drawing: &'a Drawing,
    pitch: usize,
}

impl Grid<'_> {
    /// The rows and columns between the outermost points.
    fn spans(&self) -> [usize; 2] {
        self.drawing.size.map(|points| points.saturating_sub(1) * self.pitch)
    }

    /// No layout on this grid or a wider one is smaller, even when cropped.
    fn least_area(&self) -> usize {
        self.spans().iter().product()
    }

    fn size(&self) -> [usize; 2] {
        self.spans().map(|span| span + 2 * self.pitch + 1)
    }

    fn cell(&self, [row, column]: [usize; 2]) -> Cell {
        Cell::new((row + 1) * self.pitch, (column + 1) * self.pitch)
    }

    /// Each edge from centre to centre.
    fn wires(&self) -> Vec<Path> {
        let cells = |route: &Vec<[usize; 2]>| route.iter().map(|&point| self.cell(point)).collect();
        self.drawing.routes.iter().map(|route| Path(cells(route))).collect()
    }

    fn steps(&self) -> Vec<usize> {
        self.wires().iter().map(|wire| wire.legs().map(|leg| leg.cells).sum()).collect()
    }

    /// The side by which a dart leaves its vertex.
    fn heading(&self, dart: usize) -> Side {
        let route = &self.drawing.routes[dart / 2];
        let (from, to) = if dart.is_multiple_of(2) { (0, 1) } else { (route.len() - 1, route.len() - 2) };
        heading(self.cell(route[from]), self.cell(route[to]))
    }

    /// Places the gadgets, and pads each wire by its `extra` cells. `None` if there is no room.
    fn lay(&self, nodes: &[Option<Node>], extra: &[usize], budget: &Budget) -> Result<Option<Layout>> {
        let [height, width] = self.size();
        let mut ground = Ground::new(width, height);
        let mut wires = self.wires();
        let mut parts = Vec::new();
        for (node, &point) in nodes.iter().zip(&self.drawing.points) {
            let Some(node) = node else { continue };
            budget.check_time()?;
            let Turned { gadget, centre } = node.fitting.turned(node.mirrored, self.heading(node.darts[0]));
            let origin = self.cell(point).relative_to(*centre);
            for cell in gadget.sketch.cells() {
                ground.take(cell.offset(origin), Use::Fixed);
            }
            for (port, &dart) in gadget.ports.iter().zip(&node.darts) {
                let path = &mut wires[dart / 2].0;
                let end = if dart.is_multiple_of(2) { 0 } else { path.len() - 1 };
                path[end] = port.cell.offset(origin);
            }
            parts.push(Placed { gadget: Rc::clone(gadget), origin });
        }
        for Path(cells) in &wires {
            ground.set(cells[0], Use::Fixed);
            ground.set(cells[cells.len() - 1], Use::Fixed);
        }
        let Some(padded) = padding::lay(ground, &wires, extra, budget)? else { return Ok(None) };
        Ok(Some(Layout { width, height, parts, junctions: Vec::new(), wires: vec![padded] }.cropped()))
    }
}
