//! The colours of a figure.

use super::canvas::Colour;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Theme {
    pub paper: Colour,
    pub grid: Colour,
    pub ink: Colour,
    /// A piece's back, by owner.
    pub grounds: [Colour; 3],
    /// A piece's bands, by owner.
    pub bands: [Colour; 3],
    pub wall_ground: Colour,
    pub wall_band: Colour,
    pub wall_outline: Colour,
    /// The knot that is picked out.
    pub winning: Colour,
    /// Gadget boxes and their names.
    pub accent: Colour,
}

pub(crate) const COLOUR: Theme = Theme {
    paper: Colour(0xffffff),
    grid: Colour(0xdcdcdc),
    ink: Colour(0x20242c),
    grounds: [Colour(0xf6f1e4), Colour(0xb9d5f2), Colour(0xf3bfb8)],
    bands: [Colour(0xffffff), Colour(0x3f7fca), Colour(0xd2493c)],
    wall_ground: Colour(0xe3e2dd),
    wall_band: Colour(0xeeede9),
    wall_outline: Colour(0xc5c4bd),
    winning: Colour(0xf5b81c),
    accent: Colour(0xa8201a),
};
