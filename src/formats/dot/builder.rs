//! What DOT's statements mean: which nodes and edges they make, and which defaults apply to them.
//!
//! It follows Graphviz. A default holds for what is made after it, in its subgraph and those inside.
//! A subgraph that is named again in the same parent goes on where it left off. An edge that is
//! stated again is the same edge if the graph is `strict`, or if it has the same `key`.

use std::collections::{BTreeSet, HashMap};

use crate::formats::annotated::{Annotated, Attributes, Link, Node, coordinate};
use crate::{Limits, Result};

/// The attributes that new nodes and edges start with.
#[derive(Clone, Default)]
struct Defaults {
    node: Attributes,
    edge: Attributes,
}

#[derive(Default)]
struct Subgraph {
    /// Its nodes, with those of the subgraphs inside it.
    members: BTreeSet<usize>,
    /// The defaults that it sets itself.
    own: Defaults,
}

/// A subgraph whose closing brace is still to come.
struct Open {
    subgraph: usize,
    /// Its own defaults, over those that it inherits.
    defaults: Defaults,
}

/// What stands at one end of an arrow.
pub(super) enum End {
    Nodes(Vec<usize>),
    Subgraph(usize),
}

pub(super) struct Builder<'a> {
    limits: &'a Limits,
    strict: bool,
    graph: Annotated,
    node_numbers: HashMap<String, usize>,
    subgraphs: Vec<Subgraph>,
    /// By parent and name.
    subgraph_numbers: HashMap<(usize, String), usize>,
    /// The edges that can be stated again, by their ends and the number of their key.
    link_numbers: HashMap<(usize, usize, usize), usize>,
    key_numbers: HashMap<String, usize>,
    /// How many edges have been stated, counting repeats.
    stated: usize,
    current: Open,
    /// The subgraphs around the current one, outermost first.
    around: Vec<Open>,
}

impl<'a> Builder<'a> {
    pub fn new(strict: bool, directed: bool, line: usize, limits: &'a Limits) -> Builder<'a> {
        Builder {
            limits,
            strict,
            graph: Annotated { directed, line, nodes: Vec::new(), links: Vec::new() },
            node_numbers: HashMap::new(),
            subgraphs: vec![Subgraph::default()],
            subgraph_numbers: HashMap::new(),
            link_numbers: HashMap::new(),
            key_numbers: HashMap::new(),
            stated: 0,
            current: Open { subgraph: 0, defaults: Defaults::default() },
            around: Vec::new(),
        }
    }

    pub fn is_directed(&self) -> bool {
        self.graph.directed
    }

    pub fn open_subgraph(&mut self, name: Option<String>) -> Result<()> {
        crate::formats::check_depth(self.around.len() + 1, self.limits)?;
        let fresh = self.subgraphs.len();
        let subgraph = match name {
            Some(name) => *self.subgraph_numbers.entry((self.current.subgraph, name)).or_insert(fresh),
            None => fresh,
        };
        if subgraph == fresh {
            self.subgraphs.push(Subgraph::default());
        }
        let mut defaults = self.current.defaults.clone();
        defaults.node.update(&self.subgraphs[subgraph].own.node);
        defaults.edge.update(&self.subgraphs[subgraph].own.edge);
        self.around.push(std::mem::replace(&mut self.current, Open { subgraph, defaults }));
        Ok(())
    }

    pub fn close_subgraph(&mut self) -> End {
        let closed = End::Subgraph(self.current.subgraph);
        if let Some(parent) = self.around.pop() {
            self.current = parent;
        }
        closed
    }

    pub fn set_node_defaults(&mut self, attributes: &Attributes) {
        self.current.defaults.node.update(attributes);
        self.subgraphs[self.current.subgraph].own.node.update(attributes);
    }

    pub fn set_edge_defaults(&mut self, attributes: &Attributes) {
        self.current.defaults.edge.update(attributes);
        self.subgraphs[self.current.subgraph].own.edge.update(attributes);
    }

    /// The number of the node with a name, which joins every open subgraph.
    pub fn node(&mut self, name: String, line: usize) -> Result<usize> {
        let nodes = &mut self.graph.nodes;
        let number = *self.node_numbers.entry(name).or_insert_with_key(|name| {
            let attributes = self.current.defaults.node.clone();
            nodes.push(Node { name: name.clone(), line, attributes, position: None });
            nodes.len() - 1
        });
        self.limits.check_count(nodes.len(), "vertices")?;
        for open in std::iter::once(&self.current).chain(self.around.iter().rev()) {
            // What a subgraph holds already, those around it hold too.
            if !self.subgraphs[open.subgraph].members.insert(number) {
                break;
            }
        }
        Ok(number)
    }

    pub fn describe_nodes(&mut self, nodes: &[usize], attributes: &Attributes) {
        for &node in nodes {
            self.graph.nodes[node].attributes.update(attributes);
        }
    }

    /// Joins every node of one end to every node of the other.
    pub fn join(&mut self, ends: [&End; 2], line: usize, attributes: &Attributes) -> Result<()> {
        let count = self.size(ends[0]).saturating_mul(self.size(ends[1]));
        if count == 0 {
            return Ok(());
        }
        self.stated = self.stated.saturating_add(count);
        self.limits.check_count(self.stated, "edges")?;
        let key = self.key_number(attributes);
        let [tails, heads] = ends.map(|end| self.members(end));
        for &from in &tails {
            for &to in &heads {
                let link = self.link(from, to, key, line);
                link.attributes.update(attributes);
            }
        }
        Ok(())
    }

    fn size(&self, end: &End) -> usize {
        match end {
            End::Nodes(nodes) => nodes.len(),
            End::Subgraph(number) => self.subgraphs[*number].members.len(),
        }
    }

    fn members(&self, end: &End) -> Vec<usize> {
        match end {
            End::Nodes(nodes) => nodes.clone(),
            End::Subgraph(number) => self.subgraphs[*number].members.iter().copied().collect(),
        }
    }

    /// What tells an edge from others with the same ends, or nothing if it is always a new one.
    fn key_number(&mut self, attributes: &Attributes) -> Option<usize> {
        if self.strict {
            return Some(0);
        }
        let fresh = self.key_numbers.len();
        Some(*self.key_numbers.entry(attributes.get("key")?.value.clone()).or_insert(fresh))
    }

    fn link(&mut self, from: usize, to: usize, key: Option<usize>, line: usize) -> &mut Link {
        let fresh = self.graph.links.len();
        let (first, second) = if self.graph.directed { (from, to) } else { (from.min(to), from.max(to)) };
        let number = match key {
            Some(key) => *self.link_numbers.entry((first, second, key)).or_insert(fresh),
            None => fresh,
        };
        if number == fresh {
            self.graph.links.push(Link { from, to, line, attributes: self.current.defaults.edge.clone() });
        }
        &mut self.graph.links[number]
    }

    pub fn finish(mut self) -> Annotated {
        for node in &mut self.graph.nodes {
            node.position = node.attributes.get("pos").and_then(|pos| position(&pos.value));
            // Graphviz writes `\N`, which stands for the name, where a node has no label.
            if node.attributes.get("label").is_some_and(|label| label.value == "\\N") {
                node.attributes.set("label", "", node.line);
            }
        }
        self.graph
    }
}

/// A position such as `1,2` or, pinned, `1,2!`.
fn position(text: &str) -> Option<[f64; 2]> {
    let mut coordinates = text.trim_end_matches('!').split(',').map(coordinate);
    Some([coordinates.next()??, coordinates.next()??])
}
