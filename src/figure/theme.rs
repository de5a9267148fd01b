//! The colours of a figure.

use std::str::FromStr;

use super::canvas::{Colour, Corners};
use crate::error::keyword;
use crate::{Error, Result};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Theme {
    pub paper: Colour,
    pub grid: Colour,
    pub ink: Colour,
    /// A piece's back, by owner.
    pub grounds: [Colour; 3],
    /// A piece's bands, by owner.
    pub bands: [Colour; 3],
    /// The signs in a piece's corners, by owner.
    pub corners: [Corners; 3],
    pub wall_ground: Colour,
    pub wall_band: Colour,
    pub wall_outline: Colour,
    /// The lines of a hatched wall, and a white piece in an overview.
    pub hatch: Colour,
    /// The knot that is picked out.
    pub winning: Colour,
    /// Gadget boxes and their names.
    pub accent: Colour,
    /// A signal that goes on.
    pub signal: Colour,
    /// A signal that stops, an open end, and a move that is refused.
    pub stop: Colour,
    /// A constraint graph's edges of weight 1 and 2.
    pub edges: [Colour; 2],
    /// The band under a source's edge that is on the cycle, or reversed.
    pub marked: Colour,
    /// Knots, when each has a colour of its own.
    pub knots: &'static [Colour],
}

pub(crate) const COLOUR: Theme = Theme {
    paper: Colour(0xffffff),
    grid: Colour(0xdcdcdc),
    ink: Colour(0x20242c),
    grounds: [Colour(0xf6f1e4), Colour(0xb9d5f2), Colour(0xf3bfb8)],
    bands: [Colour(0xffffff), Colour(0x3f7fca), Colour(0xd2493c)],
    corners: [Corners::Plain; 3],
    wall_ground: Colour(0xe3e2dd),
    wall_band: Colour(0xeeede9),
    wall_outline: Colour(0xc5c4bd),
    hatch: Colour(0x8f8e88),
    winning: Colour(0xf5b81c),
    accent: Colour(0xa8201a),
    signal: Colour(0x12813c),
    stop: Colour(0xd81e12),
    edges: [Colour(0xd81e12), Colour(0x1f4fc0)],
    marked: Colour(0xfad25f),
    knots: &[
        Colour(0xf5b81c),
        Colour(0x2fa866),
        Colour(0x9a5fd0),
        Colour(0xf07f2e),
        Colour(0x27b7cc),
        Colour(0xee7fb8),
        Colour(0xa6cf3f),
        Colour(0x96674a),
    ],
};

/// From Okabe and Ito's palette, whose colours stay apart for every common kind of colour blindness.
const COLOUR_BLIND: Theme = Theme {
    grounds: [Colour(0xf7f5ef), Colour(0xa9d3ee), Colour(0xf0bf8c)],
    bands: [Colour(0xffffff), Colour(0x0072b2), Colour(0xd55e00)],
    winning: Colour(0xf0e442),
    accent: Colour(0x20242c),
    signal: Colour(0x000000),
    stop: Colour(0xd55e00),
    edges: [Colour(0xd55e00), Colour(0x0072b2)],
    marked: Colour(0xf0e442),
    knots: &[Colour(0xf0e442), Colour(0x0072b2), Colour(0xd55e00), Colour(0x56b4e9), Colour(0xcc79a7)],
    ..COLOUR
};

const GREYSCALE: Theme = Theme {
    paper: Colour(0xffffff),
    grid: Colour(0xdcdcdc),
    ink: Colour(0x000000),
    grounds: [Colour(0xf8f8f8), Colour(0xcccccc), Colour(0x949494)],
    bands: [Colour(0xffffff), Colour(0xcccccc), Colour(0x949494)],
    corners: [Corners::Plain, Corners::Dots, Corners::Wedges],
    wall_ground: Colour(0xececec),
    wall_band: Colour(0xf4f4f4),
    wall_outline: Colour(0xc4c4c4),
    hatch: Colour(0xaaaaaa),
    winning: Colour(0x5a5a5a),
    accent: Colour(0x000000),
    signal: Colour(0x000000),
    stop: Colour(0x000000),
    edges: [Colour(0x555555), Colour(0x000000)],
    marked: Colour(0xc4c4c4),
    knots: &[Colour(0x5a5a5a), Colour(0xd2d2d2), Colour(0x969696)],
};

/// A palette.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ThemeName {
    /// The usual one.
    #[default]
    Colour,
    /// One whose colours stay apart for every common kind of colour blindness.
    ColourBlind,
    /// Greys alone.
    Greyscale,
}

impl ThemeName {
    pub(crate) fn theme(self) -> &'static Theme {
        [&COLOUR, &COLOUR_BLIND, &GREYSCALE][self as usize]
    }
}

impl FromStr for ThemeName {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self> {
        let names =
            [("colour", Self::Colour), ("colour-blind", Self::ColourBlind), ("greyscale", Self::Greyscale)];
        keyword("theme", &word.to_lowercase().replace("color", "colour").replace("gray", "grey"), &names)
    }
}
