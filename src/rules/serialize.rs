//! How the game's nouns stand in a report.

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::{Cell, Kind, Move, Owner, Piece, Player, Rule, Usage, Winner};

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Cell", 2)?;
        object.serialize_field("row", &self.row)?;
        object.serialize_field("column", &self.column)?;
        object.end()
    }
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Move", 4)?;
        object.serialize_field("row", &self.cell.row)?;
        object.serialize_field("column", &self.cell.column)?;
        object.serialize_field("piece", &self.piece)?;
        object.serialize_field("owner", &self.owner)?;
        object.end()
    }
}

macro_rules! serialize_as_text {
    ($($name:ty),*) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }
    )*};
}

serialize_as_text!(Kind, Owner, Piece, Player, Rule, Usage, Winner);
