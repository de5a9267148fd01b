//! A graph with attributes, as DOT and GraphML both describe one, before it is known what it is an instance of.

use std::rc::Rc;

use crate::problems::Edge;

/// The attributes of a node that mean something to us.
pub(super) const NODE_KEYS: &[&str] = &["kind", "inflow", "label"];
/// The attributes of an edge that mean something to us.
pub(super) const LINK_KEYS: &[&str] = &["color", "colour", "weight", "owner", "target", "dir"];

pub(super) struct Attribute {
    pub value: String,
    pub line: usize,
}

/// A few attributes by their keys. Values are shared, since one default may apply to every node.
#[derive(Clone, Default)]
pub(super) struct Attributes(Vec<(&'static str, Rc<Attribute>)>);

impl Attributes {
    /// The attribute with a lower-case key. An empty value counts as absent: it is how a default is undone.
    pub fn get(&self, key: &str) -> Option<&Attribute> {
        let (_, attribute) = self.0.iter().find(|(own, _)| *own == key)?;
        Some(&**attribute).filter(|attribute| !attribute.value.is_empty())
    }

    pub fn set(&mut self, key: &'static str, value: &str, line: usize) {
        self.share(key, Rc::new(Attribute { value: value.trim().to_owned(), line }));
    }

    /// Takes on every attribute of `newer`, in place of any with the same key.
    pub fn update(&mut self, newer: &Attributes) {
        for (key, attribute) in &newer.0 {
            self.share(key, Rc::clone(attribute));
        }
    }

    fn share(&mut self, key: &'static str, attribute: Rc<Attribute>) {
        self.0.retain(|(own, _)| *own != key);
        self.0.push((key, attribute));
    }
}

/// The one of `keys` that a file's key names, in any letter case.
pub(super) fn known_key(key: &str, keys: &[&'static str]) -> Option<&'static str> {
    keys.iter().copied().find(|known| known.eq_ignore_ascii_case(key))
}

/// One coordinate of a position.
pub(super) fn coordinate(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number: &f64| number.is_finite())
}

pub(super) struct Node {
    pub name: String,
    /// Where it is first mentioned.
    pub line: usize,
    pub attributes: Attributes,
    /// Where the file draws it, with x to the right and y up.
    pub position: Option<[f64; 2]>,
}

pub(super) struct Link {
    pub from: usize,
    pub to: usize,
    pub line: usize,
    pub attributes: Attributes,
}

pub(super) struct Annotated {
    pub directed: bool,
    /// Where the graph begins.
    pub line: usize,
    pub nodes: Vec<Node>,
    pub links: Vec<Link>,
}

impl Annotated {
    /// The links without their attributes.
    pub fn edges(&self) -> Vec<Edge> {
        self.links.iter().map(|link| Edge { from: link.from, to: link.to, line: Some(link.line) }).collect()
    }

    /// Whether the graph is written as directed, but drawn with no arrowhead at all.
    pub fn only_looks_undirected(&self) -> bool {
        let is_bare = |link: &Link| link.drawn_as().is_some_and(|dir| dir.eq_ignore_ascii_case("none"));
        self.directed && !self.links.is_empty() && self.links.iter().all(is_bare)
    }

    /// The first link whose arrowheads show something other than what is written.
    pub fn misleading_link(&self) -> Option<&Link> {
        let written = if self.directed { "forward" } else { "none" };
        self.links.iter().find(|link| link.drawn_as().is_some_and(|dir| !dir.eq_ignore_ascii_case(written)))
    }

    /// A link as DOT writes it.
    pub fn link_name(&self, link: &Link) -> String {
        let arrow = if self.directed { "->" } else { "--" };
        format!("{} {arrow} {}", self.nodes[link.from].name, self.nodes[link.to].name)
    }
}

impl Link {
    /// Which ends have arrowheads, in DOT's words: `forward`, `back`, `both` or `none`.
    pub fn drawn_as(&self) -> Option<&str> {
        self.attributes.get("dir").map(|dir| &*dir.value)
    }
}
