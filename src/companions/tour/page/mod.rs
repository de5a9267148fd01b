//! The game as a web page. Its scripts play by the same rules as `chain` and `pool`.

use serde::Serialize;

use super::{Chain, End, Step};
use crate::figure::page::Page;
use crate::file::yaml;

/// What the scripts are given.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Data<'a> {
    version: u32,
    most_cells: usize,
    sides: [i32; 3],
    active: End,
    steps: &'a [Step],
}

/// A page that opens on a position.
pub fn html(chain: &Chain) -> String {
    let data = Data {
        version: yaml::VERSION,
        most_cells: Chain::MOST_CELLS,
        sides: chain.game_box.sides(),
        active: chain.active,
        steps: chain.steps(),
    };
    Page {
        title: "Looped knight's tour",
        style: include_str!("style.css"),
        body: include_str!("body.html"),
        data: &serde_json::to_value(data).expect("numbers and lists are JSON"),
        scripts: &[
            include_str!("chain.js"),
            include_str!("file.js"),
            include_str!("view.js"),
            include_str!("panels.js"),
            include_str!("play.js"),
        ],
    }
    .html()
}
