//! A drawing that is a plain list of marks, for whatever is not a board.

use super::canvas::{
    Canvas, Colour, Drawing, Label, Mark, Point, Step, View, circle, point, polygon, polyline,
};
use super::text::Text;
use crate::rules::Orientation;

/// Marks on white paper, in the order that they are painted. A unit is about the size of a cell.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sketch {
    size: Point,
    marks: Vec<Timed>,
    /// The number of moves that an animation shows.
    steps: usize,
}

/// A mark that shows once `from` moves have been made, and until `until` have.
#[derive(Clone, Debug)]
struct Timed {
    mark: Mark,
    from: usize,
    until: Option<usize>,
}

impl Sketch {
    pub fn new(size: Point) -> Sketch {
        Sketch { size, ..Sketch::default() }
    }

    pub fn add(&mut self, mark: Mark) {
        self.marks.push(Timed { mark, from: 0, until: None });
    }

    pub(super) fn with_steps(self, steps: usize) -> Sketch {
        Sketch { steps, ..self }
    }

    /// Draws marks that show only once this many moves have been made.
    pub(super) fn after_step(&mut self, step: usize, draw: impl FnOnce(&mut Sketch)) {
        for timed in self.added_by(draw) {
            timed.from = step;
        }
    }

    /// Draws marks that show only until then.
    pub(super) fn before_step(&mut self, step: usize, draw: impl FnOnce(&mut Sketch)) {
        for timed in self.added_by(draw) {
            timed.until = Some(step);
        }
    }

    fn added_by(&mut self, draw: impl FnOnce(&mut Sketch)) -> &mut [Timed] {
        let first = self.marks.len();
        draw(self);
        &mut self.marks[first..]
    }

    /// The same marks enlarged and moved, on paper of a new size.
    fn placed(&self, zoom: f64, offset: Point, size: Point) -> Sketch {
        let marks = self.marks.iter().map(|timed| Timed { mark: timed.mark.placed(zoom, offset), ..*timed });
        Sketch { size, marks: marks.collect(), steps: self.steps }
    }

    pub(super) fn moved(&self, offset: Point) -> Sketch {
        self.placed(1.0, offset, self.size)
    }

    /// The same marks mirrored and turned about the origin. They need trimming afterwards.
    pub(super) fn oriented(&self, orientation: Orientation) -> Sketch {
        let marks = self.marks.iter().map(|timed| Timed { mark: timed.mark.oriented(orientation), ..*timed });
        Sketch { marks: marks.collect(), ..*self }
    }

    pub(super) fn is_blank(&self) -> bool {
        self.marks.is_empty()
    }

    pub(super) fn on_paper(self, size: Point) -> Sketch {
        Sketch { size, ..self }
    }

    pub(super) fn zoomed(&self, zoom: f64) -> Sketch {
        self.placed(zoom, Point::default(), self.size * zoom)
    }

    /// The same marks on paper that is cut to hold them, with a margin.
    pub(super) fn trimmed(mut self, margin: f64) -> Sketch {
        let (mut least, mut most) = (point(f64::MAX, f64::MAX), point(f64::MIN, f64::MIN));
        let mut hold = |at: Point| {
            (least, most) =
                (point(least.x.min(at.x), least.y.min(at.y)), point(most.x.max(at.x), most.y.max(at.y)));
        };
        for Timed { mark, .. } in &mut self.marks {
            match mark {
                Mark::Blocks { blocks, .. } => {
                    blocks.iter().flat_map(|&[at, size]| [at, at + size]).for_each(&mut hold)
                }
                Mark::Fill { outline, .. } | Mark::Stroke { outline, .. } => {
                    outline.iter_mut().flat_map(Step::points).for_each(|at| hold(*at));
                }
                Mark::Text(label) => {
                    [-1.0, 1.0].into_iter().for_each(|way| hold(label.centre + label.reach() * way))
                }
            }
        }
        if self.marks.is_empty() {
            (least, most) = Default::default();
        }
        let margin = point(margin, margin);
        self.placed(1.0, margin - least, most - least + margin * 2.0)
    }

    pub fn block(&mut self, corner: Point, size: Point, colour: Colour) {
        self.add(Mark::Blocks { blocks: vec![[corner, size]], colour });
    }

    pub fn fill(&mut self, outline: Vec<Step>, colour: Colour) {
        self.add(Mark::Fill { outline, colour });
    }

    pub fn stroke(&mut self, outline: Vec<Step>, colour: Colour, width: f64) {
        self.add(Mark::Stroke { outline, colour, width });
    }

    pub fn line(&mut self, points: &[Point], colour: Colour, width: f64) {
        self.stroke(polyline(points), colour, width);
    }

    pub fn dot(&mut self, centre: Point, radius: f64, colour: Colour) {
        self.fill(circle(centre, radius), colour);
    }

    /// A line with a head at its last point.
    pub fn arrow(&mut self, points: &[Point], colour: Colour, width: f64) {
        let &[.., before, tip] = points else { return };
        let length = (width * 3.0).max(0.22);
        let mut shaft = points.to_vec();
        shaft[points.len() - 1] = tip - (tip - before).unit() * (length * 0.8);
        self.line(&shaft, colour, width);
        self.head(tip, tip - before, length, colour);
    }

    /// An arrow's head alone.
    pub fn head(&mut self, tip: Point, heading: Point, length: f64, colour: Colour) {
        let back = heading.unit() * length;
        let wing = point(-back.y, back.x) * 0.5;
        self.fill(polygon(&[tip, tip - back + wing, tip - back - wing]), colour);
    }

    /// A line of text, centred on a point.
    pub fn text(&mut self, text: impl Into<Text>, centre: Point, size: f64, colour: Colour) {
        self.add(Mark::Text(Label { text: text.into(), centre, size, upward: false, colour }));
    }

    /// A line of text that begins at a point.
    pub fn text_from(&mut self, text: impl Into<Text>, left: Point, size: f64, colour: Colour) {
        let text = text.into();
        let centre = left + point(text.width() * size / 2.0, 0.0);
        self.text(text, centre, size, colour);
    }
}

impl Drawing for Sketch {
    fn size(&self) -> Point {
        self.size
    }

    fn steps(&self) -> usize {
        self.steps
    }

    fn labels(&self) -> Vec<&Label> {
        let labels = self.marks.iter().filter_map(|timed| match &timed.mark {
            Mark::Text(label) => Some(label),
            _ => None,
        });
        labels.collect()
    }

    fn draw(&self, canvas: &mut dyn Canvas, view: &View) {
        for Timed { mark, from, until } in &self.marks {
            if *from <= view.step && until.is_none_or(|until| view.step < until) {
                canvas.mark(mark);
            }
        }
    }
}
