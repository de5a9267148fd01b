//! A drawing that gives up when its budget is spent.

use super::canvas::{Canvas, Colour, Drawing, Look, Mark, Point, View};
use crate::Budget;

/// The clock is read once for this many marks.
const MARKS_A_CHECK: usize = 256;

pub(super) struct Timed<'a> {
    pub drawing: &'a dyn Drawing,
    pub budget: &'a Budget,
}

impl Drawing for Timed<'_> {
    fn size(&self) -> Point {
        self.drawing.size()
    }

    fn steps(&self) -> usize {
        self.drawing.steps()
    }

    fn is_abandoned(&self) -> bool {
        self.budget.report(|| "drawing".to_owned());
        self.budget.is_spent()
    }

    fn draw(&self, canvas: &mut dyn Canvas, view: &View) {
        self.drawing.draw(&mut Gate { canvas, drawing: self, marks: 0, is_shut: false }, view);
    }
}

/// Passes marks on to a canvas until the drawing is abandoned.
struct Gate<'a> {
    canvas: &'a mut dyn Canvas,
    drawing: &'a dyn Drawing,
    marks: usize,
    is_shut: bool,
}

impl Gate<'_> {
    fn pass(&mut self, draw: impl FnOnce(&mut dyn Canvas)) {
        if !self.is_shut && self.marks.is_multiple_of(MARKS_A_CHECK) {
            self.is_shut = self.drawing.is_abandoned();
        }
        self.marks += 1;
        if !self.is_shut {
            draw(self.canvas);
        }
    }
}

impl Canvas for Gate<'_> {
    fn mark(&mut self, mark: &Mark) {
        self.pass(|canvas| canvas.mark(mark));
    }

    fn tile(&mut self, corner: Point, look: Look) {
        self.pass(|canvas| canvas.tile(corner, look));
    }

    fn squares(&mut self, corner: Point, side: f64, colours: &[Colour]) {
        self.pass(|canvas| canvas.squares(corner, side, colours));
    }
}
