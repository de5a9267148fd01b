//! The viewer: one page that shows a board, says what it means, and steps through its moves.
//!
//! [`BoardData`] is what any page needs to paint a scene with the scripts in [`web`]. The viewer adds
//! the scene's story, and the scripts in this folder.

mod data;
mod knots;
mod pack;
mod palette;
mod story;

use serde::Serialize;

use super::page::Page;
use super::{Scene, web};
use crate::{Budget, Limits, Result};
pub(crate) use data::BoardData;
use story::Story;

const SCRIPTS: [&str; 7] = [
    include_str!("elements.js"),
    include_str!("story.js"),
    include_str!("card.js"),
    include_str!("finder.js"),
    include_str!("player.js"),
    include_str!("link.js"),
    include_str!("viewer.js"),
];

/// The type `PageData` in `viewer.js`.
#[derive(Serialize)]
struct PageData<'a> {
    board: BoardData,
    story: &'a Story,
    /// The number of moves that are shown at first.
    step: usize,
}

pub(super) fn page(shown: &Scene, limits: &Limits, budget: &Budget) -> Result<String> {
    BoardData::check_size(shown, limits)?;
    let mut scene = shown.with_all_moves();
    let story = Story::of(&scene, budget)?;
    if let Some(meanings) = &story.meanings {
        for note in scene.boxes.iter_mut().filter(|note| !meanings.contains_key(&note.name)) {
            note.name.clear();
        }
    }
    let data =
        PageData { board: BoardData::of(&scene, limits, budget)?, story: &story, step: shown.moves.len() };
    Ok(Page {
        title: &story.title,
        style: &[web::STYLE, include_str!("style.css")].concat(),
        body: include_str!("body.html"),
        data: &serde_json::to_value(data).expect("its maps have text or numbers for keys"),
        scripts: &[&web::SCRIPTS[..], &SCRIPTS].concat(),
    }
    .html())
}
