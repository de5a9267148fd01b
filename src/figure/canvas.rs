//! What a drawing may ask of a back end. Lengths are in cells, and y runs down.

use std::ops::{Add, Mul, Range, Sub};

use super::text::Text;
use crate::rules::{Orientation, Piece, Side};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub x: f64,
    pub y: f64,
}

pub(crate) const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

/// One step across a side, on the page.
pub(crate) fn toward(side: Side) -> Point {
    let (rows, columns) = side.step();
    point(columns as f64, -rows as f64)
}

/// The point of a Bézier curve at `t`, from 0 to 1.
pub(crate) fn on_curve([a, b, c, d]: [Point; 4], t: f64) -> Point {
    let s = 1.0 - t;
    a * (s * s * s) + b * (3.0 * s * s * t) + c * (3.0 * s * t * t) + d * (t * t * t)
}

impl Point {
    pub fn length(self) -> f64 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// Where it goes when the page is mirrored and turned about the origin.
    pub fn oriented(self, orientation: Orientation) -> Point {
        toward(orientation.side(Side::East)) * self.x + toward(orientation.side(Side::South)) * self.y
    }

    /// The same direction, with length 1.
    pub fn unit(self) -> Point {
        self * (1.0 / self.length().max(1e-9))
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Point;

    fn mul(self, factor: f64) -> Point {
        point(self.x * factor, self.y * factor)
    }
}

/// Red, green and blue, as in `0xrrggbb`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Colour(pub u32);

impl Colour {
    pub const BLACK: Colour = Colour(0x000000);
    pub const WHITE: Colour = Colour(0xffffff);

    pub fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }
}

impl std::fmt::Display for Colour {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

/// One step of an outline.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Step {
    Move(Point),
    Line(Point),
    /// A cubic Bézier curve: two handles and the end.
    Curve([Point; 3]),
    Close,
}

impl Step {
    pub fn points(&mut self) -> &mut [Point] {
        match self {
            Step::Move(to) | Step::Line(to) => std::slice::from_mut(to),
            Step::Curve(points) => points,
            Step::Close => &mut [],
        }
    }
}

/// Straight lines through some points.
pub(crate) fn polyline(points: &[Point]) -> Vec<Step> {
    let step = |(index, &to): (usize, &Point)| if index == 0 { Step::Move(to) } else { Step::Line(to) };
    points.iter().enumerate().map(step).collect()
}

pub(crate) fn polygon(points: &[Point]) -> Vec<Step> {
    polyline(points).into_iter().chain([Step::Close]).collect()
}

pub(crate) fn rectangle(corner: Point, size: Point) -> Vec<Step> {
    polygon(&[corner, corner + point(size.x, 0.0), corner + size, corner + point(0.0, size.y)])
}

pub(crate) fn circle(centre: Point, radius: f64) -> Vec<Step> {
    /// The handle that brings a cubic closest to a quarter circle.
    const HANDLE: f64 = 0.5523;
    let spokes = [point(1.0, 0.0), point(0.0, 1.0), point(-1.0, 0.0), point(0.0, -1.0), point(1.0, 0.0)];
    let place = |spoke: Point| centre + spoke * radius;
    let arc = |pair: &[Point]| {
        Step::Curve([pair[0] + pair[1] * HANDLE, pair[1] + pair[0] * HANDLE, pair[1]].map(place))
    };
    [Step::Move(place(spokes[0]))]
        .into_iter()
        .chain(spokes.windows(2).map(arc))
        .chain([Step::Close])
        .collect()
}

/// One line of text, centred on a point.
#[derive(Clone, Debug)]
pub(crate) struct Label {
    pub text: Text,
    pub centre: Point,
    /// The font's size.
    pub size: f64,
    /// Whether it reads from bottom to top.
    pub upward: bool,
    pub colour: Colour,
}

#[derive(Clone, Debug)]
pub(crate) enum Mark {
    /// Upright rectangles, each by its top left and size, with no seam where they touch.
    Blocks {
        blocks: Vec<[Point; 2]>,
        colour: Colour,
    },
    Fill {
        outline: Vec<Step>,
        colour: Colour,
    },
    /// A line with square-cut ends and round joins.
    Stroke {
        outline: Vec<Step>,
        colour: Colour,
        width: f64,
    },
    Text(Label),
}

impl Mark {
    /// The mark enlarged about the origin, and then moved.
    pub fn placed(&self, zoom: f64, offset: Point) -> Mark {
        let (mut mark, place) = (self.clone(), |at: &mut Point| *at = *at * zoom + offset);
        match &mut mark {
            Mark::Blocks { blocks, .. } => {
                blocks.iter_mut().for_each(|block| *block = [block[0] * zoom + offset, block[1] * zoom]);
            }
            Mark::Fill { outline, .. } => outline.iter_mut().flat_map(Step::points).for_each(place),
            Mark::Stroke { outline, width, .. } => {
                outline.iter_mut().flat_map(Step::points).for_each(place);
                *width *= zoom;
            }
            Mark::Text(label) => {
                place(&mut label.centre);
                label.size *= zoom;
            }
        }
        mark
    }

    /// The mark mirrored and turned about the origin. Text stays as it reads.
    pub fn oriented(&self, orientation: Orientation) -> Mark {
        let (mut mark, turn) = (self.clone(), |at: &mut Point| *at = at.oriented(orientation));
        match &mut mark {
            Mark::Blocks { blocks, .. } => {
                for [corner, size] in blocks {
                    let [a, b] = [*corner, *corner + *size].map(|at| at.oriented(orientation));
                    *corner = point(a.x.min(b.x), a.y.min(b.y));
                    *size = point((a.x - b.x).abs(), (a.y - b.y).abs());
                }
            }
            Mark::Fill { outline, .. } | Mark::Stroke { outline, .. } => {
                outline.iter_mut().flat_map(Step::points).for_each(turn);
            }
            Mark::Text(label) => turn(&mut label.centre),
        }
        mark
    }
}

/// A sign in each corner of a piece, which tells its owner where colour cannot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Corners {
    Plain,
    Dots,
    Wedges,
}

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Look {
    Piece {
        piece: Piece,
        /// Each band's colour, by the side where it is on top.
        bands: [Colour; 4],
        outlines: [Colour; 4],
        corners: Corners,
    },
    Hatch(Colour),
}

pub(crate) trait Canvas {
    fn mark(&mut self, mark: &Mark);

    /// Draws a tile in the cell whose top left is `corner`. Back ends draw each look once.
    fn tile(&mut self, corner: Point, look: Look);

    /// Draws a row of squares, each a pixel or so wide.
    fn squares(&mut self, corner: Point, side: f64, colours: &[Colour]) {
        for (index, &colour) in colours.iter().enumerate() {
            let block = [corner + point(index as f64 * side, 0.0), point(side, side)];
            self.mark(&Mark::Blocks { blocks: vec![block], colour });
        }
    }
}

/// How much of a drawing a back end wants.
#[derive(Clone, Debug)]
pub(crate) struct View {
    /// At least all that shows between these heights must be drawn.
    pub heights: Range<f64>,
    /// Pixels a cell.
    pub scale: f64,
    /// How many moves have been made.
    pub step: usize,
}

impl View {
    /// Everything, in full detail, after the last move.
    pub const WHOLE: View = View { heights: f64::MIN..f64::MAX, scale: f64::INFINITY, step: usize::MAX };
}

/// Anything that can be a figure. It stands on white paper.
pub(crate) trait Drawing {
    fn size(&self) -> Point;

    /// The number of moves that an animation shows.
    fn steps(&self) -> usize {
        0
    }

    /// Whether it is no longer wanted, so that a back end should stop.
    fn is_abandoned(&self) -> bool {
        false
    }

    /// Its words. The numbers on a board's pieces are not among them.
    fn labels(&self) -> Vec<&Label> {
        Vec::new()
    }

    fn draw(&self, canvas: &mut dyn Canvas, view: &View);
}

/// Draws one drawing as a part of another.
pub(crate) fn draw_at(drawing: &dyn Drawing, offset: Point, canvas: &mut dyn Canvas, view: &View) {
    struct Moved<'a>(&'a mut dyn Canvas, Point);

    impl Canvas for Moved<'_> {
        fn mark(&mut self, mark: &Mark) {
            self.0.mark(&mark.placed(1.0, self.1));
        }

        fn tile(&mut self, corner: Point, look: Look) {
            self.0.tile(corner + self.1, look);
        }

        fn squares(&mut self, corner: Point, side: f64, colours: &[Colour]) {
            self.0.squares(corner + self.1, side, colours);
        }
    }

    let heights = view.heights.start - offset.y..view.heights.end - offset.y;
    if offset == Point::default() {
        drawing.draw(canvas, view);
    } else if heights.end >= 0.0 && heights.start <= drawing.size().y {
        drawing.draw(&mut Moved(canvas, offset), &View { heights, ..view.clone() });
    }
}

/// A length with no more digits than print can show.
pub(crate) fn number(value: f64) -> String {
    // Adding zero turns -0 into 0.
    ((value * 1000.0).round() / 1000.0 + 0.0).to_string()
}
