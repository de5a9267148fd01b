//! The bands on one piece, and the hatching that can stand for a wall.
//!
//! A board is drawn as the medial link of its pieces: two bands cross at right angles in the middle
//! of every open side. Each segment starts on top at one such crossing, and runs clockwise round
//! the piece to pass underneath at the next. It starts a little early, to overlap its continuation
//! on the neighbouring piece, and stops at the edge of the band that it passes under. So pieces can
//! be drawn in any order, with no clipping and no seams.

use super::canvas::{Colour, Corners, Look, Mark, Point, Step, circle, point, polygon};
use crate::rules::{Piece, Side, strand};

pub(super) const BAND: f64 = 0.15;
pub(super) const OUTLINED: f64 = 0.225;
const OVERLAP: f64 = 0.02;
const DIAGONAL: f64 = std::f64::consts::FRAC_1_SQRT_2;

/// The marks of a look in the unit square. `reach` is how far a line runs past the square's side.
pub(crate) fn marks(look: Look, reach: Option<f64>) -> Vec<Mark> {
    let reach = reach.unwrap_or(OVERLAP);
    match look {
        Look::Piece { piece, bands, outlines, corners } => {
            let stroke = |side, reach, colour, width| Mark::Stroke {
                outline: centre_line(piece, side, reach),
                colour,
                width,
            };
            let under = piece.sides().map(|side| stroke(side, reach, outlines[side as usize], OUTLINED));
            let over = piece.sides().map(|side| stroke(side, reach + OVERLAP, bands[side as usize], BAND));
            corner_signs(corners).into_iter().chain(under).chain(over).collect()
        }
        Look::Hatch(colour) => {
            // No line passes through a corner, where it would belong to the diagonal neighbour too.
            let line = |sum: f64| {
                let (least, most) = ((sum - 1.0).max(0.0), sum.min(1.0));
                let beyond = point(reach, -reach) * 0.5;
                [Step::Move(point(least, most) - beyond), Step::Line(point(most, least) + beyond)]
            };
            let outline = (0..6).flat_map(|index| line((f64::from(index) + 0.5) / 3.0)).collect();
            vec![Mark::Stroke { outline, colour, width: 0.03 }]
        }
    }
}

/// The signs in the four corners of the unit square, where no band comes.
pub(super) fn corner_signs(corners: Corners) -> Option<Mark> {
    const DOT: f64 = 0.075;
    const WEDGE: f64 = 0.25;
    let sign = |corner: Point| {
        let inward = point(1.0, 1.0) - corner * 2.0;
        match corners {
            Corners::Plain => Vec::new(),
            Corners::Dots => circle(corner + inward * (1.6 * DOT), DOT),
            Corners::Wedges => polygon(&[
                corner,
                corner + point(inward.x * WEDGE, 0.0),
                corner + point(0.0, inward.y * WEDGE),
            ]),
        }
    };
    let outline = [point(0.0, 0.0), point(1.0, 0.0), point(1.0, 1.0), point(0.0, 1.0)].map(sign).concat();
    (corners != Corners::Plain).then_some(Mark::Fill { outline, colour: Colour::BLACK })
}

/// The middle of the band that is on top at `over`.
pub(crate) fn centre_line(piece: Piece, over: Side, reach: f64) -> Vec<Step> {
    let under = strand::exit(piece.bits(), true, over);
    // Drawn from the north side, about the cell's centre, and then turned into place.
    let turn = |p: Point, quarters: usize| (0..quarters).fold(p, |p, _| point(-p.y, p.x));
    let place = |p: Point| turn(p, over as usize) + point(0.5, 0.5);
    let (north, inward) = (point(0.0, -0.5), point(DIAGONAL, DIAGONAL));
    let quarters = (under as usize + 3 - over as usize) % 4 + 1;
    let (start, end) = (
        north + inward * (OUTLINED / 2.0),
        turn(north + point(-DIAGONAL, DIAGONAL) * (OUTLINED / 2.0), quarters % 4),
    );
    let arriving = turn(point(DIAGONAL, -DIAGONAL), quarters % 4);
    let leave = |handle: f64| start + inward * handle;
    let arrive = |handle: f64| end - arriving * handle;
    let curves = match quarters {
        1 => vec![[leave(0.1), arrive(0.1), end]],
        2 => {
            vec![[leave(0.17), point(0.27, -0.17), point(0.27, 0.0)], [point(0.27, 0.17), arrive(0.17), end]]
        }
        3 => vec![
            [leave(0.36), point(0.42, 0.03), point(0.225, 0.225)],
            [point(0.03, 0.42), arrive(0.36), end],
        ],
        _ => vec![
            [leave(0.17), point(0.28, -0.17), point(0.28, 0.02)],
            [point(0.28, 0.18), point(0.155, 0.3), point(0.0, 0.3)],
            [point(-0.155, 0.3), point(-0.28, 0.18), point(-0.28, 0.02)],
            [point(-0.28, -0.17), arrive(0.17), end],
        ],
    };
    let lead = [Step::Move(place(north - inward * reach)), Step::Line(place(start))];
    lead.into_iter().chain(curves.into_iter().map(|curve| Step::Curve(curve.map(place)))).collect()
}
