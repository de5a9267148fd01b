//! A LaTeX package that sets single pieces in running text.
//!
//! It draws with PGF's basic layer, which no style of TikZ reaches, and in `em`, so that a piece has
//! the size of the text round it.

use std::fmt::Write;

use super::backend::tikz::pgf_point;
use super::canvas::{Colour, Corners, Look, Mark, Step, number, point, toward};
use super::knotwork;
use super::theme::{Theme, ThemeName};
use crate::rules::{Kind, Owner, Piece, Side};

const FRAME: &str = include_str!("package.sty");

/// Each option of the package, and its palette.
const THEMES: [(&str, ThemeName); 3] = [
    ("colour", ThemeName::Colour),
    ("colourblind", ThemeName::ColourBlind),
    ("greyscale", ThemeName::Greyscale),
];

/// Stand-ins for the colours that the macro's argument chooses.
const BAND: Colour = Colour(1);
const INK: Colour = Colour(2);

/// The text of `celticpieces.sty`.
pub(crate) fn latex_package() -> String {
    let mut parts = String::new();
    for (option, name) in THEMES {
        _ = writeln!(parts, "\\DeclareOption{{{option}}}{{%\n{}}}", palette(name.theme()));
    }
    for (name, corners) in CORNERS {
        let signs: String = knotwork::corner_signs(corners).iter().map(commands).collect();
        _ = writeln!(parts, "\\@namedef{{celticpieces@corners@{name}}}{{%\n{signs}}}");
    }
    for piece in Piece::all() {
        let look = Look::Piece { piece, bands: [BAND; 4], outlines: [INK; 4], corners: Corners::Plain };
        let bands: String = knotwork::marks(look, Some(0.3)).iter().map(commands).collect();
        let sides = commands(&closed_sides(piece));
        _ = writeln!(parts, "\\@namedef{{celticpieces@shape@{:x}}}{{%\n{bands}{sides}}}", piece.bits());
    }
    for kind in Kind::ALL {
        let usual = Piece::upright(kind).bits();
        _ = writeln!(
            parts,
            "\\DeclareRobustCommand*\\celtic{kind}[1][white]{{\\celticpiece[#1]{{{usual:x}}}}}"
        );
    }
    FRAME.replace("%PARTS\n", &parts)
}

/// At the size of text the kinds' bands look much alike, so each closed side has a heavy line.
fn closed_sides(piece: Piece) -> Mark {
    let line = |side: Side| {
        let (middle, along) = (point(0.5, 0.5) + toward(side) * 0.5, toward(side.turned(1)) * 0.5);
        [Step::Move(middle - along), Step::Line(middle + along)]
    };
    let outline = Side::ALL.into_iter().filter(|&side| !piece.is_open(side)).flat_map(line).collect();
    Mark::Stroke { outline, colour: INK, width: 0.18 }
}

const CORNERS: [(&str, Corners); 3] =
    [("plain", Corners::Plain), ("dots", Corners::Dots), ("wedges", Corners::Wedges)];

fn palette(theme: &Theme) -> String {
    let define = |name: &str, colour: Colour| {
        format!("  \\definecolor{{celticpieces@{name}}}{{HTML}}{{{:06X}}}%\n", colour.0)
    };
    let mut text = define("ink", theme.ink);
    for owner in Owner::ALL {
        let at = owner as usize;
        let (corners, _) = CORNERS[theme.corners[at] as usize];
        text += &define(&format!("ground@{owner}"), theme.grounds[at]);
        text += &define(&format!("band@{owner}"), theme.bands[at]);
        _ = writeln!(
            text,
            "  \\@namedef{{celticpieces@owner@{owner}}}{{\\@nameuse{{celticpieces@corners@{corners}}}}}%"
        );
    }
    text
}

fn commands(mark: &Mark) -> String {
    let path = |outline: &[Step]| -> String {
        let step = |step: &Step| match *step {
            Step::Move(to) => format!("  \\pgfpathmoveto{{{}}}%\n", pgf_point(to)),
            Step::Line(to) => format!("  \\pgfpathlineto{{{}}}%\n", pgf_point(to)),
            Step::Curve(points) => format!("  \\pgfpathcurveto{{{}}}%\n", points.map(pgf_point).join("}{")),
            Step::Close => "  \\pgfpathclose\n".to_owned(),
        };
        outline.iter().map(step).collect()
    };
    match mark {
        Mark::Stroke { outline, colour, width } => {
            let colour = if *colour == BAND { "band@\\celticpieces@owner" } else { "ink" };
            format!("{}  \\celticpieces@stroke{{{colour}}}{{{}}}%\n", path(outline), number(*width))
        }
        Mark::Fill { outline, .. } => {
            format!("{}  \\pgfsetfillcolor{{celticpieces@ink}}\\pgfusepath{{fill}}%\n", path(outline))
        }
        Mark::Blocks { .. } | Mark::Text(_) => unreachable!("a piece is made of lines and signs"),
    }
}
