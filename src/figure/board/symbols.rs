//! The small signs on a board: open ends, arrows, crosses, playable cells and the numbers of moves.

use super::region::Region;
use super::{Plate, Scene};
use crate::figure::Sketch;
use crate::figure::canvas::{
    Canvas, Colour, Corners, Drawing, Look, Point, View, circle, point, polygon, rectangle, toward,
};
use crate::figure::lettering::{Lettering, Omissions};
use crate::figure::style::Walls;
use crate::figure::text::{Text, Typesetter};
use crate::figure::theme::Theme;
use crate::play::StopReason;
use crate::rules::{Cell, Move, Rule, Side};

/// The size of a point's number, and the most that it can grow to beside its twin.
const POINT_TYPE: f64 = 0.32;
const LARGEST_POINT_TYPE: f64 = 0.46;
/// A badge of this size fills its cell.
const LARGEST_BADGE: f64 = 2.0;

/// How the numbers on a board are made large enough to read. Each is `None` if they are not drawn.
pub(super) struct Numerals {
    /// The least size of a move's badge.
    badge: Option<f64>,
    point_type: Option<f64>,
}

impl Numerals {
    pub fn new(
        scene: &Scene,
        lettering: &Lettering,
        typesetter: &Typesetter,
        omissions: &mut Omissions,
    ) -> Numerals {
        let mut fitting = |switch: Option<bool>, size: f64, largest: f64, sort: &'static str| {
            let (is_wanted, fits) =
                (switch == Some(true) && !lettering.is_overview, size <= largest && lettering.has_room);
            if is_wanted && !fits {
                omissions.sorts.insert(sort);
            }
            (is_wanted && fits).then_some(size)
        };
        let badge = lettering.floor / badge_type(&typesetter.plain(&scene.moves.len().to_string()));
        let numbers = scene.style.numbers.filter(|_| !scene.moves.is_empty());
        Numerals {
            badge: fitting(numbers, badge, LARGEST_BADGE, "the moves' numbers"),
            point_type: fitting(
                scene.style.points,
                POINT_TYPE.max(lettering.floor),
                LARGEST_POINT_TYPE,
                "the points' numbers",
            ),
        }
    }

    pub fn has_badges(&self) -> bool {
        self.badge.is_some()
    }
}

/// Blue's, or a lone player's, is a disc and Red's a diamond, so that they differ without colour.
pub(super) fn playable(sketch: &mut Sketch, at: Point, by: [bool; 2], size: f64, theme: &Theme) {
    let aside = if by == [true, true] { point(0.2 * size, 0.0) } else { Point::default() };
    let diamond = Side::ALL.map(|side| at + aside + toward(side) * (0.2 * size));
    let signs = [circle(at - aside, 0.15 * size), polygon(&diamond)];
    for (player, outline) in signs.into_iter().enumerate().filter(|&(player, _)| by[player]) {
        sketch.fill(outline.clone(), theme.bands[player + 1]);
        sketch.stroke(outline, theme.ink, 0.04 * size);
    }
}

pub(super) fn open_end(sketch: &mut Sketch, at: Point, size: f64, theme: &Theme) {
    sketch.dot(at, 0.13 * size, theme.paper);
    sketch.stroke(circle(at, 0.11 * size), theme.stop, 0.06 * size);
}

pub(super) fn arrow(sketch: &mut Sketch, at: Point, heading: Point, size: f64, colour: Colour) {
    let along = heading.unit() * size;
    let across = point(-along.y, along.x);
    let corners = [(0.29, 0.0), (-0.2, 0.21), (-0.09, 0.0), (-0.2, -0.21)];
    let outline = polygon(&corners.map(|(ahead, aside)| at + along * ahead + across * aside));
    sketch.stroke(outline.clone(), Colour::WHITE, 0.1 * size);
    sketch.fill(outline, colour);
}

pub(super) fn cross(sketch: &mut Sketch, at: Point, size: f64, theme: &Theme) {
    for (colour, reach, width) in [(theme.paper, 0.23, 0.19), (theme.stop, 0.2, 0.1)] {
        for arm in [point(reach, reach), point(reach, -reach)] {
            sketch.line(&[at - arm * size, at + arm * size], colour, width * size);
        }
    }
}

/// The size of a number's type on a badge of size 1.
pub(super) fn badge_type(number: &Text) -> f64 {
    (0.42 / number.width()).min(0.38)
}

pub(super) fn badge(sketch: &mut Sketch, at: Point, number: Text, size: f64, theme: &Theme) {
    sketch.dot(at, 0.25 * size, theme.ink);
    let size = size * badge_type(&number);
    sketch.text(number, at, size, theme.paper);
}

pub(super) fn draw(plate: &Plate, canvas: &mut dyn Canvas, shown: &Region, view: &View) {
    let (scene, theme, mut sketch) = (plate.scene, plate.theme, Sketch::default());
    let [ends, arrows] = [scene.style.open_ends, scene.style.arrows].map(|flag| flag == Some(true));
    let (points, numbers) = (plate.numerals.point_type.is_some(), plate.numerals.has_badges());
    let (trace, orientation) = (&plate.stage.trace, scene.style.orientation());
    let is_hatched = scene.style.walls == Some(Walls::Hatched);
    let byte = |cell: Cell| plate.byte(scene.board.index(cell), view.step);
    let stops: Vec<_> =
        trace.stops.iter().filter(|stop| view.step >= plate.steps() && shown.contains(stop.cell)).collect();
    let stopped: std::collections::HashSet<Cell> = stops.iter().map(|stop| stop.cell).collect();

    for cell in shown
        .cells()
        .take_while(|_| ends || points || numbers || arrows || is_hatched)
        .filter(|&cell| byte(cell) != 0)
    {
        let (index, centre) = (scene.board.index(cell), plate.centre(cell));
        if scene.wall(index) == Some(Walls::Hatched) {
            draw_wall_edges(plate, &mut sketch, cell);
        }
        for side in Side::each(byte(cell)).filter(|&side| (ends || points) && byte(cell.beside(side)) == 0) {
            if let Some(size) = plate.numerals.point_type {
                draw_points(plate, &mut sketch, centre, side, size);
            } else if !scene.captions.iter().any(|(named, _)| *named == cell.beside(side)) {
                open_end(&mut sketch, centre + toward(side) * 0.57, 1.0, theme);
            }
        }
        let signal = trace.steps.get(&cell);
        if let Some(&(heading, rule)) = signal.filter(|_| !stopped.contains(&cell)) {
            let heading = orientation.side(heading);
            // On a corner the arrow leans the way that the signal turns.
            let onward = Side::each(byte(cell) & !heading.opposite().bit()).filter(|_| rule == Rule::TwoOpen);
            let way = onward.fold(toward(heading), |way, side| way + toward(side));
            let goes_south = way.oriented(orientation.inverse()).y > 0.0;
            arrow(&mut sketch, centre, way, 0.85, if goes_south { theme.stop } else { theme.signal });
        }
        if let Some(least) = plate.numerals.badge.filter(|_| plate.number(index) > 0) {
            // A badge makes way for an arrow, as far as its cell allows.
            let size = least.max(if signal.is_some() { 0.8 } else { 1.0 });
            let aside = if signal.is_some() { 0.5 - 0.25 * size } else { 0.0 };
            let number = plate.typesetter.plain(&plate.number(index).to_string());
            badge(&mut sketch, centre - point(aside, aside), number, size, theme);
        }
    }
    if view.step >= plate.steps() {
        for place in plate.stage.playable.iter().filter(|place| shown.contains(place.cell)) {
            playable(&mut sketch, plate.centre(place.cell), place.by, 1.0, theme);
        }
    }
    for stop in stops {
        // A waiting tee holds the signal back at its stem.
        let is_stem = |side: &Side| byte(stop.cell) & side.opposite().bit() == 0;
        let stem = Side::each(byte(stop.cell))
            .find(is_stem)
            .filter(|_| matches!(stop.reason, StopReason::Waiting(_)));
        cross(&mut sketch, plate.centre(stop.cell) + stem.map_or(Point::default(), toward) * 0.5, 1.0, theme);
    }
    for &Move { cell, piece, .. } in scene.refused.iter().filter(|placement| shown.contains(placement.cell)) {
        canvas.tile(
            plate.corner(cell),
            Look::Piece {
                piece,
                bands: [theme.paper; 4],
                outlines: [theme.stop; 4],
                corners: Corners::Plain,
            },
        );
        sketch.stroke(rectangle(plate.corner(cell), point(1.0, 1.0)), theme.stop, 0.04);
        let fit = scene.board.fit(cell);
        for side in Side::each(fit.open & !piece.bits() | fit.closed & piece.bits()) {
            cross(&mut sketch, plate.centre(cell) + toward(side) * 0.5, 0.8, theme);
        }
    }
    sketch.draw(canvas, view);
}

fn draw_wall_edges(plate: &Plate, sketch: &mut Sketch, cell: Cell) {
    const WIDTH: f64 = 0.03;
    let scene = plate.scene;
    let is_wall = |cell: Cell| {
        scene.region.contains(cell) && scene.wall(scene.board.index(cell)) == Some(Walls::Hatched)
    };
    for side in Side::ALL.into_iter().filter(|&side| !is_wall(cell.beside(side))) {
        let (middle, along) =
            (plate.centre(cell) + toward(side) * 0.5, toward(side.turned(1)) * (0.5 + WIDTH / 2.0));
        sketch.line(&[middle - along, middle + along], plate.theme.hatch, WIDTH);
    }
}

/// The paper numbers the points anticlockwise from the south side, the under point of each first.
fn draw_points(plate: &Plate, sketch: &mut Sketch, centre: Point, side: Side, size: f64) {
    let under = 2 * ((6 - side as usize) % 4) + 1;
    for (number, aside) in [(under, 0.6 * size), (under + 1, -0.6 * size)] {
        let at = centre + toward(side) * (0.6 + size / 2.0) + toward(side.turned(1)) * aside;
        sketch.text(plate.typesetter.plain(&number.to_string()), at, size, plate.theme.ink);
    }
}
