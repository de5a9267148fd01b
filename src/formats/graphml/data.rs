//! The `<data>` of GraphML's nodes and edges, both the plain kind and yEd's drawings.

use std::collections::HashMap;

use roxmltree::Node as Element;

use super::{Lines, children, is};
use crate::formats::annotated::{Attributes, LINK_KEYS, NODE_KEYS, coordinate, known_key};

/// The key under which igraph keeps a vertex's name; its ids are only `n0`, `n1` and so on.
pub(super) const IGRAPH_NAME: &str = "v_name";
const POSITION_KEYS: &[&str] = &["x", "y"];

/// What a file's `<key>`s declare for its nodes, or for its edges.
pub(super) struct Keys<'a> {
    /// Our key for each id that we have a use for.
    by_id: HashMap<&'a str, &'static str>,
    defaults: Attributes,
    lines: &'a Lines,
}

impl<'a> Keys<'a> {
    pub fn for_nodes(root: Element<'a, '_>, lines: &'a Lines) -> Keys<'a> {
        let mut keys = Keys::declared(root, "node", &[NODE_KEYS, POSITION_KEYS].concat(), lines);
        keys.by_id.entry(IGRAPH_NAME).or_insert(IGRAPH_NAME);
        keys
    }

    pub fn for_edges(root: Element<'a, '_>, lines: &'a Lines) -> Keys<'a> {
        Keys::declared(root, "edge", LINK_KEYS, lines)
    }

    fn declared(root: Element<'a, '_>, domain: &str, wanted: &[&'static str], lines: &'a Lines) -> Keys<'a> {
        // A file that is typed by hand may use a key that it never declares.
        let mut by_id: HashMap<&str, &str> = wanted.iter().map(|&key| (key, key)).collect();
        let mut defaults = Attributes::default();
        for declaration in children(root, "key") {
            let applies = declaration.attribute("for").is_none_or(|own| own == domain || own == "all");
            let Some(id) = declaration.attribute("id").filter(|_| applies) else { continue };
            let Some(key) = known_key(declaration.attribute("attr.name").unwrap_or(id), wanted) else {
                by_id.remove(id);
                continue;
            };
            by_id.insert(id, key);
            for default in children(declaration, "default") {
                defaults.set(key, &text_of(default), lines.of(default));
            }
        }
        Keys { by_id, defaults, lines }
    }

    /// The attributes of a node or an edge. Plain data counts for more than how yEd draws it.
    pub fn attributes(&self, owner: Element) -> Attributes {
        let mut attributes = self.defaults.clone();
        if let Some(label) = drawing(owner, "NodeLabel") {
            attributes.set("label", &text_of(label), self.lines.of(label));
        }
        if let Some(style) = drawing(owner, "LineStyle") {
            attributes.set("color", style.attribute("color").unwrap_or_default(), self.lines.of(style));
        }
        if let Some(arrows) = drawing(owner, "Arrows") {
            attributes.set("dir", direction(arrows), self.lines.of(arrows));
        }
        for data in children(owner, "data") {
            if let Some(key) = data.attribute("key").and_then(|id| self.by_id.get(id)) {
                attributes.set(key, &text_of(data), self.lines.of(data));
            }
        }
        attributes
    }
}

/// Where a node is drawn, with y up.
pub(super) fn position(node: Element, attributes: &Attributes) -> Option<[f64; 2]> {
    let plain = |key: &str| coordinate(&attributes.get(key)?.value);
    if let (Some(x), Some(y)) = (plain("x"), plain("y")) {
        return Some([x, y]);
    }
    // yEd gives the top left corner of a box, with y down.
    let geometry = drawing(node, "Geometry")?;
    let centre = |corner: &str, size: &str| {
        let size = geometry.attribute(size).and_then(coordinate).unwrap_or(0.0);
        Some(coordinate(geometry.attribute(corner)?)? + size / 2.0).filter(|centre| centre.is_finite())
    };
    Some([centre("x", "width")?, -centre("y", "height")?])
}

/// A part of yEd's drawing of a node or an edge.
fn drawing<'a, 'input>(owner: Element<'a, 'input>, part: &str) -> Option<Element<'a, 'input>> {
    children(owner, "data").flat_map(|data| data.descendants()).find(|&element| is(element, part))
}

/// yEd's arrowheads, as the value of DOT's `dir`.
fn direction(arrows: Element) -> &'static str {
    let has_head = |end: &str| arrows.attribute(end).is_some_and(|shape| shape != "none");
    match (has_head("source"), has_head("target")) {
        (false, false) => "none",
        (false, true) => "forward",
        (true, false) => "back",
        (true, true) => "both",
    }
}

fn text_of(element: Element) -> String {
    element.children().filter(Element::is_text).filter_map(|text| text.text()).collect()
}
