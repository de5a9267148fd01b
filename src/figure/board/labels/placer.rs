//! Finding room for labels on a board, on whole cells that hold wall or nothing.

use super::tag::{Block, Placed, Tag};
use crate::figure::board::region::Region;
use crate::figure::board::{Scene, Stage};
use crate::figure::canvas::Point;
use crate::reduce::GadgetNote;
use crate::rules::Cell;
use crate::{Budget, Result};

/// Only this many rows and columns of a box are searched.
const SEARCHED: usize = 24;
/// The room that a label leaves at its two ends together, and that a caption does.
const PADDING: f64 = 0.4;
const CAPTION_PADDING: f64 = 0.05;
/// A word this narrow reads better level than turned.
const NARROW: f64 = 1.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Ground {
    Wall,
    /// Empty, with no strand leading into it. It may yet be a corridor, so walls are better.
    Idle,
    Taken,
}

#[derive(Clone)]
pub(super) struct Placer<'a> {
    scene: &'a Scene<'a>,
    budget: &'a Budget,
    /// For each cell of the region: whether it is in a box, and whether a label is on it.
    is_boxed: Vec<bool>,
    is_labelled: Vec<bool>,
    pub size: f64,
    pub placed: Vec<Placed>,
}

/// Cells that a block could stand on.
struct Spot {
    cells: Region,
    upward: bool,
    /// The rows or columns between it and its target, or `None` if it lies inside.
    gap: Option<usize>,
    cost: f64,
}

impl<'a> Placer<'a> {
    pub fn new<'n>(
        stage: &'a Stage<'a>,
        boxes: impl Iterator<Item = &'n GadgetNote>,
        budget: &'a Budget,
    ) -> Result<Placer<'a>> {
        let (scene, region) = (stage.scene(), &stage.scene().region);
        let mut is_boxed = vec![false; region.rows.len() * region.columns.len()];
        for note in boxes {
            budget.check_time()?;
            Region::of_box(note).cells().for_each(|cell| is_boxed[region.index(cell)] = true);
        }
        let is_labelled = vec![false; is_boxed.len()];
        Ok(Placer { scene, budget, is_boxed, is_labelled, size: 0.0, placed: Vec::new() })
    }

    pub fn with_size(self, size: f64) -> Placer<'a> {
        Placer { size, ..self }
    }

    /// Places each tag in one of its forms, and gives those that find no room. All that fit on their
    /// own cells go first, so that no other takes their place.
    pub fn place<'t>(
        &mut self,
        mut tags: Vec<&'t Tag>,
        forms: fn(&Tag, f64) -> Vec<Block>,
    ) -> Result<Vec<&'t Tag>> {
        for is_near in [false, true] {
            let mut homeless = Vec::new();
            for tag in tags {
                self.budget.check_time()?;
                let spots = forms(tag, self.size).into_iter().filter_map(|block| {
                    let spot = match tag.is_caption && !is_near {
                        true => self.on_own_cell(tag, &block),
                        false => self.best_spot(tag, &block, is_near),
                    };
                    Some((spot?, block))
                });
                match spots.min_by(|(a, _), (b, _)| a.cost.total_cmp(&b.cost)) {
                    Some((spot, block)) => self.take(tag, block, &spot),
                    None => homeless.push(tag),
                }
            }
            tags = homeless;
        }
        Ok(tags)
    }

    fn take(&mut self, tag: &Tag, block: Block, spot: &Spot) {
        let region = &self.scene.region;
        spot.cells.cells().for_each(|cell| self.is_labelled[region.index(cell)] = true);
        let [corner, size] = region.place(&spot.cells);
        let (centre, target) = (corner + size * 0.5, tag.target.clone());
        self.placed.push(Placed {
            block,
            centre,
            upward: spot.upward,
            target,
            has_leader: spot.gap.is_some(),
        });
    }

    fn ground(&self, cell: Cell) -> Ground {
        let board = &self.scene.board;
        if !self.scene.region.contains(cell) || self.is_labelled[self.scene.region.index(cell)] {
            Ground::Taken
        } else if self.scene.wall(board.index(cell)).is_some() {
            Ground::Wall
        } else if board.piece(cell).is_none() && board.fit(cell).open == 0 {
            Ground::Idle
        } else {
            Ground::Taken
        }
    }

    /// A caption is centred on its cell, and spreads over the spare cells round it.
    fn on_own_cell(&self, tag: &Tag, block: &Block) -> Option<Spot> {
        let [own, _] = tag.target.corners();
        let Point { x, y } = block.extent();
        let [aside, above] =
            [x + CAPTION_PADDING, y].map(|length| ((length - 1.0) / 2.0).ceil().max(0.0) as usize);
        let first = Cell::new(own.row.checked_sub(above)?, own.column.checked_sub(aside)?);
        let cells = Region::of_cell(first).with(Cell::new(own.row + above, own.column + aside));
        let is_spare = |cell: Cell| {
            let is_captioned = self.scene.captions.iter().any(|(other, _)| *other == cell);
            self.ground(cell) != Ground::Taken && !is_captioned
        };
        let fits = cells.cells().all(|cell| cell == own || is_spare(cell));
        fits.then_some(Spot { cells, upward: false, gap: None, cost: 0.0 })
    }

    /// The best spot inside the tag's box, or near it.
    fn best_spot(&self, tag: &Tag, block: &Block, is_near: bool) -> Option<Spot> {
        let mut target = tag.target.clone();
        target.rows.start = target.rows.start.max(target.rows.end.saturating_sub(SEARCHED));
        target.columns.end = target.columns.end.min(target.columns.start + SEARCHED);
        let extent = block.extent();
        let (along, across) = ((extent.x + PADDING).ceil() as usize, extent.y.ceil() as usize);
        let most_gap = (2.0 * block.size).ceil() as usize + 1;
        let centre = |part: &Region| {
            let [corner, size] = self.scene.region.place(part);
            corner + size * 0.5
        };
        let mut best: Option<Spot> = None;
        for upward in [false, true].into_iter().filter(|&upward| !upward || extent.x > NARROW) {
            let (rows, columns) = if upward { (along, across) } else { (across, along) };
            let mut searched = target.clone();
            if is_near {
                searched.rows = target.grown(rows + most_gap).rows;
                searched.columns = target.grown(columns + most_gap).columns;
            }
            let searched = searched.within(&self.scene.region);
            for first in searched.cells() {
                let cells = Region {
                    rows: first.row..first.row + rows,
                    columns: first.column..first.column + columns,
                };
                if !searched.holds(&cells) {
                    continue;
                }
                let gap = (!tag.target.holds(&cells)).then(|| cells.gap(&tag.target));
                let off_centre = (centre(&cells) - centre(&target)).length();
                let least_cost = gap.unwrap_or(0) as f64
                    + if upward { 1.5 } else { 0.0 }
                    + 0.4 * block.lines.len() as f64
                    + if is_near { 0.25 } else { 0.02 } * off_centre;
                let is_better = |cost: f64| best.as_ref().is_none_or(|best| cost < best.cost);
                if !is_better(least_cost) {
                    continue;
                }
                let Some(idle) = self.idle_share(&cells, &tag.target) else { continue };
                let cost = least_cost + 3.0 * idle;
                if is_better(cost) {
                    best = Some(Spot { cells, upward, gap, cost });
                }
            }
        }
        best
    }

    /// The share of some cells that are idle, or `None` unless all are spare. A label may lie in its own
    /// box or outside every box, but not across a box's edge.
    fn idle_share(&self, cells: &Region, own: &Region) -> Option<f64> {
        let is_inside = own.holds(cells);
        let mut idle = 0;
        for cell in cells.cells() {
            if !is_inside && (own.contains(cell) || self.is_boxed[self.scene.region.index(cell)]) {
                return None;
            }
            match self.ground(cell) {
                Ground::Taken => return None,
                Ground::Idle => idle += 1,
                Ground::Wall => {}
            }
        }
        Some(f64::from(idle) / (cells.rows.len() * cells.columns.len()) as f64)
    }
}
