//! What covers a strip.

use std::collections::BTreeSet;

use crate::companions::strip::{self, ClosedBoards, Polyomino, Tilings};
use crate::error::keyword;
use crate::rules::Kind;
use crate::{Error, Result, Source};

/// Polyominoes, or kinds of Celtic! piece. There are none by default.
#[derive(Clone, Debug, Default)]
pub struct Pieces {
    polyominoes: BTreeSet<Polyomino>,
    kinds: Vec<Kind>,
    must_fill: bool,
}

#[derive(Clone, Copy)]
enum Set {
    Squares(usize),
    Kind(Kind),
    Celtic,
}

impl Pieces {
    /// These and a named set: `monomers` to `hexominoes`, a kind such as `corner`, or `celtic` for all kinds.
    pub fn with_set(mut self, name: &str) -> Result<Pieces> {
        let mut sets: Vec<(&str, Set)> = Polyomino::SETS.into_iter().zip((1..).map(Set::Squares)).collect();
        sets.extend(Kind::ALL.map(|kind| (kind.name(), Set::Kind(kind))));
        sets.push(("celtic", Set::Celtic));
        match keyword("set of pieces", name, &sets)? {
            Set::Squares(squares) => self.polyominoes.extend(Polyomino::all(squares)),
            Set::Kind(kind) => self.kinds.push(kind),
            Set::Celtic => self.kinds.extend(Kind::ALL),
        }
        Ok(self)
    }

    /// These and the polyominoes that are drawn in a file of kind `pieces`.
    pub fn with_drawn(mut self, source: &Source) -> Result<Pieces> {
        self.polyominoes.extend(Polyomino::read(source)?);
        Ok(self)
    }

    /// The same pieces, which must leave no cell of a Celtic! board empty. A tiling never does.
    #[must_use]
    pub fn filling(self) -> Pieces {
        Pieces { must_fill: true, ..self }
    }
}

/// A strip of a fixed height, and the pieces that cover it.
#[derive(Clone, Debug)]
pub struct Strip(pub(super) Covering);

#[derive(Clone, Debug)]
pub(super) enum Covering {
    Tilings(Tilings),
    Boards(ClosedBoards),
}

impl Strip {
    /// Polyominoes tile it, and Celtic! pieces make boards with no open side. The two do not mix.
    pub fn new(pieces: Pieces, height: usize) -> Result<Strip> {
        let covering = if height == 0 {
            return Err(Error::invalid("a strip has at least one row"));
        } else if pieces.kinds.is_empty() {
            Covering::Tilings(Tilings::new(pieces.polyominoes, height)?)
        } else if pieces.polyominoes.is_empty() {
            Covering::Boards(ClosedBoards::new(&pieces.kinds, pieces.must_fill, height)?)
        } else {
            return Err(Error::invalid("this set mixes polyominoes with Celtic! pieces; name only one sort"));
        };
        Ok(Strip(covering))
    }

    pub(super) fn rules(&self) -> &dyn strip::Strip {
        match &self.0 {
            Covering::Tilings(tilings) => tilings,
            Covering::Boards(boards) => boards,
        }
    }
}
