//! The page's three files, which are built into the program.

use crate::figure::web;

macro_rules! scripts {
    ($($name:literal),* $(,)?) => {
        &[$(include_str!(concat!("page/", $name, ".js"))),*]
    };
}

/// They share one scope with the viewer's, and run after those in this order.
#[rustfmt::skip]
const SCRIPTS: &[&str] = scripts![
    "types", "dom", "controls", "calls", "sheet", "keeping", "files", "start",
    "board-view", "stepper", "grid", "grid-selection", "grid-editor", "grid-controls", "graph-view", "graph-editor",
    "findings", "board-panel", "gadget-panel", "source-panel", "play", "play-panel", "figure", "figure-panel",
    "main",
];

/// The type and the text of the file at a path.
pub(super) fn file(path: &str, token: &str) -> Option<(&'static str, String)> {
    match path {
        "/" => Some(("text/html; charset=utf-8", include_str!("page/index.html").replace("{token}", token))),
        "/editor.css" => {
            Some(("text/css; charset=utf-8", [web::STYLE, include_str!("page/style.css")].concat()))
        }
        "/editor.js" => {
            Some(("text/javascript; charset=utf-8", [&web::SCRIPTS, SCRIPTS].concat().join("\n")))
        }
        _ => None,
    }
}
