//! What the page is told when it opens: the game's names for things, and the built-in examples.

use std::path::Path;

use serde_json::{Value, json};

use super::subject::Work;
use crate::commands::list_gadgets;
use crate::figure::Scene;
use crate::gadget::Library;
use crate::reduce::{Pieces, Registry};
use crate::rules::{Board, Kind, Orientation, Piece};
use crate::{Result, examples};

pub(super) fn hello(first: Option<&str>, work: &Work) -> Result<Value> {
    let kind = |kind: Kind| {
        let shapes: Vec<u8> = Piece::all().filter(|piece| piece.kind() == kind).map(Piece::bits).collect();
        json!({ "name": kind, "upright": Piece::upright(kind).bits(), "shapes": shapes })
    };
    let is_instance = |name: &String| Path::new(name).parent() == Some(Path::new("instances"));
    let instances = examples::files().filter(|(name, _)| is_instance(name));
    Ok(json!({
        "folder": work.folder.root().to_string_lossy(),
        "first": first,
        "kinds": Kind::ALL.map(kind),
        "orientations": Orientation::all().map(|way| way.to_string()).collect::<Vec<_>>(),
        "pieces": Pieces::ALL.iter().map(ToString::to_string).collect::<Vec<_>>(),
        "reductions": Registry::built_in().members().iter().map(|member| member.about().name).collect::<Vec<_>>(),
        "blank": work.picture(&Scene::new(&Board::empty(1, 1)?))?,
        "instances": instances.map(|(name, text)| json!({ "name": name, "about": opening_comment(text) })).collect::<Vec<_>>(),
        "gadgets": list_gadgets(Library::built_in()).gadgets,
    }))
}

/// What an example says of itself, in whichever way its format marks a comment.
fn opening_comment(text: &str) -> String {
    let comments =
        text.lines().map_while(|line| ["# ", "// ", "c "].iter().find_map(|mark| line.strip_prefix(mark)));
    comments.collect::<Vec<_>>().join(" ")
}

pub(super) fn example(name: &str) -> Result<String> {
    Ok(examples::open(Path::new(name))?.text()?.into_owned())
}
