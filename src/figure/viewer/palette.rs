//! A theme's colours as the painter takes them, for a light page and for a dark one.

use serde::Serialize;

use crate::figure::canvas::Colour;
use crate::figure::theme::Theme;

/// The dark page's `--paper` in `theme.css`.
const NIGHT: Colour = Colour(0x16181d);

#[derive(Clone, Debug, Serialize)]
pub(super) struct Palette {
    paper: Colour,
    grid: Colour,
    ink: Colour,
    /// A white piece in an overview, and the board's border.
    plain: Colour,
    winning: Colour,
    accent: Colour,
    grounds: [Colour; 3],
    bands: [Colour; 3],
    /// A wall's ground, band and outline.
    wall: [Colour; 3],
    knots: &'static [Colour],
}

impl Palette {
    pub fn light(theme: &Theme) -> Palette {
        let &Theme { paper, grid, ink, winning, accent, grounds, bands, knots, .. } = theme;
        let wall = [theme.wall_ground, theme.wall_band, theme.wall_outline];
        Palette { paper, grid, ink, plain: theme.hatch, winning, accent, grounds, bands, wall, knots }
    }

    /// The bands keep their hues, so that owners and knots look as they do on paper. What lies behind
    /// them sinks into the page.
    pub fn dark(theme: &Theme) -> Palette {
        let sunk = |colour: Colour, share: f64| mixed(NIGHT, colour, share);
        let [white, blue, red] = theme.bands;
        Palette {
            paper: NIGHT,
            grid: sunk(white, 0.16),
            ink: Colour::BLACK,
            plain: sunk(white, 0.5),
            accent: mixed(theme.accent, Colour::WHITE, 0.6),
            grounds: [sunk(theme.grounds[0], 0.27), sunk(blue, 0.4), sunk(red, 0.4)],
            bands: [sunk(white, 0.82), mixed(blue, white, 0.15), mixed(red, white, 0.15)],
            wall: [0.12, 0.18, 0.06].map(|share| sunk(white, share)),
            ..Palette::light(theme)
        }
    }
}

/// The colour that is `share` of the way from one to another.
fn mixed(from: Colour, to: Colour, share: f64) -> Colour {
    let (from, to) = (from.channels().map(f64::from), to.channels().map(f64::from));
    let [red, green, blue] = [0, 1, 2].map(|at| (from[at] + (to[at] - from[at]) * share).round() as u8);
    Colour(u32::from_be_bytes([0, red, green, blue]))
}

impl Serialize for Colour {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}
