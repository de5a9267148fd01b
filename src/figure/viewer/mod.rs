//! The viewer: one page that shows a board and steps through its moves.
//!
//! [`BoardData`] is what any page needs to paint a scene with the scripts in [`web`].

mod data;
mod knots;
mod pack;
mod palette;

use std::collections::BTreeMap;

use serde::Serialize;

use super::page::Page;
use super::{Scene, web};
use crate::gadget::Library;
use crate::{Budget, Limits, Result};
pub(crate) use data::BoardData;

#[derive(Serialize)]
struct PageData<'a> {
    board: BoardData,
    about: BTreeMap<&'a str, &'a str>,
    /// The edges at each vertex of the source.
    edges: BTreeMap<&'a str, Vec<String>>,
}

pub(super) fn page(scene: &Scene, limits: &Limits) -> Result<String> {
    let kinds = Library::built_in()
        .gadgets()
        .iter()
        .filter(|kind| scene.boxes.iter().any(|note| note.gadget == kind.name()));
    let mut edges: BTreeMap<&str, Vec<String>> = BTreeMap::new();
    for source in scene.source.iter() {
        let arrow = if source.directed { "→" } else { "–" };
        for edge in &source.edges {
            let [from, to] = [edge.from, edge.to].map(|end| &source.vertices[end]);
            for end in [from, to] {
                edges.entry(end).or_default().push(format!("{from} {arrow} {to}"));
            }
        }
    }
    let data = PageData {
        board: BoardData::of(scene, limits, &Budget::default())?,
        about: kinds.map(|kind| (kind.name(), kind.about())).collect(),
        edges,
    };
    Ok(Page {
        title: "Celtic! board",
        style: &[web::STYLE, include_str!("style.css")].concat(),
        body: include_str!("body.html"),
        data: &serde_json::to_value(data).expect("its maps have text or numbers for keys"),
        scripts: &[&web::SCRIPTS[..], &[include_str!("viewer.js")]].concat(),
    }
    .html())
}
