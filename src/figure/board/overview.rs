//! A board too small on the page for bands: each cell, or each square of cells, is one colour.

use super::Plate;
use super::region::Region;
use crate::figure::canvas::{Canvas, Colour, View};
use crate::figure::style::Walls;
use crate::rules::{Cell, Owner, Side};

/// What matters most counts this many times in an average, so that a thin wire still shows.
const STRESS: u64 = 16;

impl Plate<'_> {
    pub(super) fn draw_overview(&self, canvas: &mut dyn Canvas, shown: &Region, view: &View) {
        let (region, side) = (&self.scene.region, (1.0 / view.scale + 1e-9).max(1.0) as usize);
        let mut sums = vec![[0; 4]; region.columns.len().div_ceil(side)];
        let tops = region.rows.clone().rev().step_by(side);
        for top in tops.filter(|&top| top >= shown.rows.start && top < shown.rows.end + side) {
            sums.fill([0; 4]);
            for row in (region.rows.start..=top).rev().take(side) {
                let first = self.scene.board.index(Cell::new(row, region.columns.start));
                let mut indices = first..first + region.columns.len();
                for sum in &mut sums {
                    for (colour, weight) in
                        indices.by_ref().take(side).map(|index| self.summary(index, view.step))
                    {
                        let [red, green, blue] = colour.channels().map(|channel| u64::from(channel) * weight);
                        *sum = [sum[0] + red, sum[1] + green, sum[2] + blue, sum[3] + weight];
                    }
                }
            }
            let mean = |sum: &[u64; 4]| {
                Colour(
                    sum[..3]
                        .iter()
                        .fold(0, |colour, total| colour << 8 | (*total as f64 / sum[3] as f64) as u32),
                )
            };
            let colours: Vec<Colour> = sums.iter().map(mean).collect();
            canvas.squares(self.corner(Cell::new(top, region.columns.start)), side as f64, &colours);
        }
    }

    /// A cell's colour, and how much it counts.
    #[inline]
    fn summary(&self, index: usize, step: usize) -> (Colour, u64) {
        let (byte, theme) = (self.byte(index, step), self.theme);
        match (self.scene.wall(index), &self.stage.strands) {
            _ if byte == 0 => (theme.paper, 1),
            (Some(Walls::Hidden), _) => (theme.paper, 1),
            (Some(_), _) => (theme.wall_ground, 1),
            (None, Some(strands)) => {
                match Side::each(byte).filter_map(|band| strands.place(index, band)).min() {
                    Some(place) => (theme.knots[place], STRESS),
                    None => (theme.hatch, 1),
                }
            }
            _ if self.picked(index, step) != 0 => (theme.winning, STRESS),
            _ if self.is_alone() => (theme.wall_ground, 1),
            _ => match Owner::of_byte(byte) {
                Owner::White => (theme.hatch, 2),
                owner => (theme.bands[owner as usize], STRESS),
            },
        }
    }
}
