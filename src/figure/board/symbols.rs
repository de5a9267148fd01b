//! The small signs on a board: open ends, arrows, crosses and the numbers of moves.

use super::Plate;
use super::region::Region;
use crate::figure::canvas::{
    Canvas, Colour, Drawing, Look, Point, View, circle, point, polygon, rectangle, toward,
};
use crate::figure::style::Walls;
use crate::figure::theme::Theme;
use crate::figure::{Sketch, font};
use crate::play::StopReason;
use crate::rules::{Cell, Move, Rule, Side};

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

pub(super) fn badge(sketch: &mut Sketch, at: Point, text: &str, size: f64, theme: &Theme) {
    sketch.dot(at, 0.25 * size, theme.ink);
    sketch.text(text, at, size * (0.42 / font::width(text)).min(0.38), theme.paper);
}

pub(super) fn draw(plate: &Plate, canvas: &mut dyn Canvas, shown: &Region, view: &View) {
    let (scene, theme, mut sketch) = (plate.scene, plate.theme, Sketch::default());
    let [ends, points, numbers, arrows] =
        [scene.style.open_ends, scene.style.points, scene.style.numbers, scene.style.arrows]
            .map(|flag| flag == Some(true));
    let is_hatched = scene.style.walls == Some(Walls::Hatched);
    let byte = |cell: Cell| plate.byte(scene.board.index(cell), view.step);
    let stops: Vec<_> = plate
        .trace
        .stops
        .iter()
        .filter(|stop| view.step >= plate.steps() && shown.contains(stop.cell))
        .collect();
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
            if points {
                draw_points(&mut sketch, centre, side, theme);
            } else if !scene.captions.iter().any(|(named, _)| *named == cell.beside(side)) {
                open_end(&mut sketch, centre + toward(side) * 0.57, 1.0, theme);
            }
        }
        let signal = plate.trace.steps.get(&cell);
        if let Some(&(heading, rule)) = signal.filter(|_| !stopped.contains(&cell)) {
            // On a corner the arrow leans the way that the signal turns.
            let onward = Side::each(byte(cell) & !heading.opposite().bit()).filter(|_| rule == Rule::TwoOpen);
            let way = onward.fold(toward(heading), |way, side| way + toward(side));
            arrow(&mut sketch, centre, way, 0.85, if way.y > 0.0 { theme.stop } else { theme.signal });
        }
        if numbers && plate.number(index) > 0 {
            let (at, size) = if signal.is_some() { (centre - point(0.3, 0.3), 0.8) } else { (centre, 1.0) };
            badge(&mut sketch, at, &plate.number(index).to_string(), size, theme);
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
            Look::Piece { piece, bands: [theme.paper; 4], outlines: [theme.stop; 4] },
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
fn draw_points(sketch: &mut Sketch, centre: Point, side: Side, theme: &Theme) {
    let under = 2 * ((6 - side as usize) % 4) + 1;
    for (number, aside) in [(under, 0.19), (under + 1, -0.19)] {
        let at = centre + toward(side) * 0.76 + toward(side.turned(1)) * aside;
        sketch.text(number.to_string(), at, 0.32, theme.ink);
    }
}
