//! Putting a plate together: its margins, its board, its labels and its symbols.

use std::cell::OnceCell;

use super::labels::Labels;
use super::region::Region;
use super::symbols::{self, Numerals};
use super::{Plate, Stage, margins};
use crate::figure::Sketch;
use crate::figure::canvas::{Canvas, Drawing, Label, Point, View};
use crate::figure::lettering::{Lettering, Omissions};
use crate::figure::output::DETAIL;
use crate::figure::text::Typesetter;
use crate::{Budget, Result};

impl<'a> Plate<'a> {
    pub fn new(
        stage: &'a Stage<'a>,
        lettering: &Lettering,
        omissions: &mut Omissions,
        budget: &Budget,
    ) -> Result<Plate<'a>> {
        let scene = stage.scene();
        let labels = Labels::new(stage, lettering, omissions, budget)?;
        let typesetter = Typesetter::of(&scene.style);
        let origin = margins::origin(scene, lettering, &typesetter, labels.margins[0]);
        let mut plate = Plate {
            scene,
            stage,
            theme: scene.style.theme.unwrap_or_default().theme(),
            numerals: Numerals::new(scene, lettering, &typesetter, omissions),
            lettering: *lettering,
            typesetter,
            origin,
            margins: Sketch::default(),
            numbers: OnceCell::new(),
            labels: Labels {
                boxes: labels.boxes.moved(origin),
                leaders: labels.leaders.moved(origin),
                words: labels.words.moved(origin),
                margins: labels.margins,
            },
        };
        plate.margins = margins::draw(&plate);
        Ok(plate)
    }

    fn draw_tiles(
        &self,
        canvas: &mut dyn Canvas,
        shown: &Region,
        step: usize,
        is_wanted: impl Fn(usize) -> bool,
    ) {
        for cell in shown.cells() {
            let index = self.scene.board.index(cell);
            if is_wanted(index)
                && let Some(look) = self.look(index, step)
            {
                canvas.tile(self.corner(cell), look);
            }
        }
    }
}

impl Drawing for Plate<'_> {
    fn size(&self) -> Point {
        self.margins.size()
    }

    fn steps(&self) -> usize {
        self.scene.moves.len()
    }

    fn labels(&self) -> Vec<&Label> {
        [self.margins.labels(), self.labels.words.labels()].concat()
    }

    fn draw(&self, canvas: &mut dyn Canvas, view: &View) {
        let (region, spare) = (&self.scene.region, 1.0 + 1.0 / view.scale);
        let row_at =
            |y: f64| (region.rows.end as f64 + self.origin.y - y).min(region.rows.end as f64) as usize;
        let rows = row_at(view.heights.end + spare)..row_at(view.heights.start - spare) + 1;
        let shown = Region { rows, ..region.clone() }.within(region);
        self.margins.draw(canvas, view);
        if shown.rows.is_empty() {
            return;
        }
        let Labels { boxes, leaders, words, .. } = &self.labels;
        if view.scale < DETAIL {
            self.draw_overview(canvas, &shown, view);
            leaders.draw(canvas, view);
            return words.draw(canvas, view);
        }
        if self.scene.style.lines != Some(false) {
            self.draw_grid(canvas, &shown);
        }
        self.draw_grounds(canvas, &shown, view.step);
        boxes.draw(canvas, view);
        if leaders.is_blank() {
            self.draw_tiles(canvas, &shown, view.step, |_| true);
        } else {
            // A leader passes over walls, where it would else be lost, and under all other bands.
            let is_wall = |index: usize| self.scene.wall(index).is_some();
            self.draw_tiles(canvas, &shown, view.step, is_wall);
            leaders.draw(canvas, view);
            self.draw_tiles(canvas, &shown, view.step, |index| !is_wall(index));
        }
        words.draw(canvas, view);
        symbols::draw(self, canvas, &shown, view);
    }
}
