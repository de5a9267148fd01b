//! The game as a web page. Its scripts play by the same rules as `chain` and `pool`.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Chain, End, Step, obstacle};
use crate::figure::page::Page;
use crate::figure::web;
use crate::file::yaml;

/// A box for each reason to have no tour. `chain.js` says which of them another box is like.
const HOPELESS: [&str; 7] = ["1x2", "3x3", "2x3", "4x4", "3x6", "2x2x2", "2x3x3"];

/// What the scripts are given.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Data<'a> {
    version: u32,
    most_cells: usize,
    sides: [i32; 3],
    active: End,
    steps: &'a [Step],
    obstacles: BTreeMap<&'static str, &'static str>,
}

/// A page that opens on a position.
pub fn html(chain: &Chain) -> String {
    let data = Data {
        version: yaml::VERSION,
        most_cells: Chain::MOST_CELLS,
        sides: chain.game_box.sides(),
        active: chain.active,
        steps: chain.steps(),
        obstacles: HOPELESS
            .into_iter()
            .filter_map(|name| Some((name, obstacle(name.parse().ok()?)?)))
            .collect(),
    };
    Page {
        title: "Looped knight's tour",
        style: &[web::STYLE, include_str!("style.css")].concat(),
        body: include_str!("body.html"),
        data: &serde_json::to_value(data).expect("numbers and lists are JSON"),
        scripts: &[
            web::THEME,
            web::GESTURES,
            include_str!("chain.js"),
            include_str!("file.js"),
            include_str!("keeper.js"),
            include_str!("view.js"),
            include_str!("panels.js"),
            include_str!("play.js"),
            include_str!("controls.js"),
        ],
    }
    .html()
}
