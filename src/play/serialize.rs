//! How the solvers' nouns stand in a report.

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::{GameMethod, Method, Stop};

impl Serialize for Stop {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Stop", 3)?;
        object.serialize_field("row", &self.cell.row)?;
        object.serialize_field("column", &self.cell.column)?;
        object.serialize_field("reason", &self.reason.to_string())?;
        object.end()
    }
}

impl Serialize for Method {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Serialize for GameMethod {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
