//! Putting a plate together: its margins, its board, its labels and its symbols.

use std::cell::OnceCell;

use super::region::Region;
use super::{Plate, Scene, Strands, Trace, labels, margins, symbols};
use crate::figure::canvas::{Canvas, Drawing, Point, View};
use crate::figure::output::DETAIL;
use crate::figure::style::Colouring;
use crate::figure::{Output, Sketch};

impl<'a> Plate<'a> {
    pub fn new(scene: &'a Scene<'a>, text: f64) -> Plate<'a> {
        let theme = scene.style.theme.unwrap_or_default().theme();
        let is_shown = |knot: &crate::rules::Knot| {
            scene.wall(knot.first.index).is_none()
                && knot.cells(&scene.board).any(|cell| scene.region.contains(cell))
        };
        let by_knot = scene.style.colouring == Some(Colouring::Knot);
        let mut plate = Plate {
            scene,
            theme,
            text,
            origin: margins::origin(scene, text),
            strands: by_knot.then(|| Strands::new(&scene.board, theme.knots.len(), is_shown)),
            trace: if scene.style.arrows == Some(true) { scene.trace() } else { Trace::default() },
            margins: Sketch::default(),
            numbers: OnceCell::new(),
            labels: OnceCell::new(),
        };
        plate.margins = margins::draw(&plate);
        plate
    }

    /// A plate that is a whole figure.
    pub fn alone(scene: &'a Scene<'a>, output: &Output) -> Plate<'a> {
        Plate::new(scene, output.type_size(Plate::span(scene)))
    }
}

impl Drawing for Plate<'_> {
    fn size(&self) -> Point {
        self.margins.size()
    }

    fn steps(&self) -> usize {
        self.scene.moves.len()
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
        if view.scale < DETAIL {
            return self.draw_overview(canvas, &shown, view);
        }
        if self.scene.style.lines != Some(false) {
            self.draw_grid(canvas, &shown);
        }
        self.draw_grounds(canvas, &shown, view.step);
        for cell in shown.cells() {
            if let Some(look) = self.look(self.scene.board.index(cell), view.step) {
                canvas.tile(self.corner(cell), look);
            }
        }
        self.labels.get_or_init(|| labels::draw(self)).draw(canvas, view);
        symbols::draw(self, canvas, &shown, view);
    }
}
