//! Planar layout, for reductions whose wires cannot cross.
//!
//! An orthogonal drawing is spread over cells, and its wires are padded to the lengths that the
//! reduction asks for. The gaps between its lines start as narrow as can be, and grow until the padding
//! fits.

use std::sync::Arc;

use super::fitting::Turned;
use super::ground::{Ground, Use};
use super::padding::Padded;
use super::spacing::Spacing;
use super::{Aspect, Layout, Path, Placed, padding};
use crate::graph::Drawing;
use crate::rules::Cell;
use crate::{Budget, Result};

/// A gadget at a vertex, turned to suit the drawing, with the dart that each of its ports takes.
pub(crate) struct Node<'a> {
    pub turned: &'a Turned,
    pub darts: Vec<usize>,
}

/// What makes one layout better than another, and how good the next one has to be.
#[derive(Clone, Copy)]
pub(crate) struct Goal {
    aspect: Option<Aspect>,
    cost_to_beat: Option<usize>,
}

impl Goal {
    pub fn new(aspect: Option<Aspect>) -> Goal {
        Goal { aspect, cost_to_beat: None }
    }

    /// The same goal, for a layout that is to be better than this one.
    pub fn beyond(self, layout: &Layout) -> Goal {
        Goal { cost_to_beat: Some(self.cost([layout.height, layout.width])), ..self }
    }

    /// A drawing turned to lie the way that is wanted: on its long side, unless the aspect is tall.
    pub fn orient(self, drawing: Drawing) -> Drawing {
        let wants_tall = self.aspect.is_some_and(|aspect| aspect.ratio() < 1.0);
        let [rows, columns] = drawing.size;
        if wants_tall == (rows > columns) { drawing } else { drawing.turned() }
    }

    /// The cells of a box, or of the frame that it needs on the page.
    fn cost(self, size: [usize; 2]) -> usize {
        let [height, width] = self.aspect.map_or(size, |aspect| aspect.frame_round(size));
        height.saturating_mul(width)
    }

    fn is_met_by(self, size: [usize; 2]) -> bool {
        self.cost_to_beat.is_none_or(|to_beat| self.cost(size) < to_beat)
    }
}

/// Lays out a drawing within the budget's time and cells, unless it cannot meet the goal. A vertex with
/// no node is a cell of wire. The layout's parts are the nodes in order, and it has one list of wires.
///
/// `lengths` is given each edge's steps from centre to centre. It answers with those that it wants, and
/// with a value of its own, which comes back with the layout.
pub(crate) fn planar<T>(
    drawing: &Drawing,
    nodes: &[Option<Node>],
    goal: Goal,
    budget: &Budget,
    lengths: impl Fn(&[usize]) -> Result<(Vec<usize>, T)>,
) -> Result<Option<(Layout, T)>> {
    let mut spacing = Spacing::tightest(drawing, nodes, goal.aspect);
    while goal.is_met_by(spacing.size()) {
        let [height, width] = spacing.size();
        budget.limits.check_cells(width, height)?;
        let grid = Grid { drawing, lines: spacing.lines(), size: spacing.size_from_origin() };
        let steps = grid.steps();
        let (wanted, value) = lengths(&steps)?;
        let extra: Vec<usize> = wanted.iter().zip(&steps).map(|(wanted, steps)| wanted - steps).collect();
        match grid.lay(nodes, &extra, budget)? {
            Padded::Stuck(wires) => spacing.widen(wires.iter().map(|&wire| &drawing.routes[wire][..])),
            Padded::Done(layout) => {
                return Ok(goal.is_met_by([layout.height, layout.width]).then_some((layout, value)));
            }
        }
    }
    Ok(None)
}

/// A drawing spread over cells.
struct Grid<'a> {
    drawing: &'a Drawing,
    /// Where each row of the drawing lies, and each column.
    lines: [Vec<usize>; 2],
    size: [usize; 2],
}

impl Grid<'_> {
    fn cell(&self, [row, column]: [usize; 2]) -> Cell {
        Cell::new(self.lines[0][row], self.lines[1][column])
    }

    /// Each edge from centre to centre.
    fn wires(&self) -> Vec<Path> {
        let cells = |route: &Vec<[usize; 2]>| route.iter().map(|&point| self.cell(point)).collect();
        self.drawing.routes.iter().map(|route| Path(cells(route))).collect()
    }

    fn steps(&self) -> Vec<usize> {
        self.wires().iter().map(|wire| wire.legs().map(|leg| leg.cells).sum()).collect()
    }

    /// Places the gadgets, and pads each wire by its `extra` cells.
    fn lay(&self, nodes: &[Option<Node>], extra: &[usize], budget: &Budget) -> Result<Padded<Layout>> {
        let [height, width] = self.size;
        let mut ground = Ground::new(width, height);
        let mut wires = self.wires();
        let mut parts = Vec::new();
        for (node, &point) in nodes.iter().zip(&self.drawing.points) {
            let Some(node) = node else { continue };
            budget.check_time()?;
            let Turned { gadget, centre } = node.turned;
            let origin = self.cell(point).relative_to(*centre);
            for cell in gadget.sketch.cells() {
                ground.take(cell.offset(origin), Use::Fixed);
            }
            for (port, &dart) in gadget.ports.iter().zip(&node.darts) {
                let path = &mut wires[dart / 2].0;
                let end = if dart.is_multiple_of(2) { 0 } else { path.len() - 1 };
                path[end] = port.cell.offset(origin);
            }
            parts.push(Placed { gadget: Arc::clone(gadget), origin });
        }
        for Path(cells) in &wires {
            ground.set(cells[0], Use::Fixed);
            ground.set(cells[cells.len() - 1], Use::Fixed);
        }
        Ok(match padding::lay(ground, &wires, extra, budget)? {
            Padded::Stuck(wires) => Padded::Stuck(wires),
            Padded::Done(padded) => {
                let layout = Layout { width, height, parts, junctions: Vec::new(), wires: vec![padded] };
                Padded::Done(layout.cropped())
            }
        })
    }
}
