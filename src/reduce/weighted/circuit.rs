//! A monotone circuit in which a signal may be used any number of times, and the constraint graph
//! that it becomes once FANOUTs are put in and whatever leads nowhere is dropped.

use crate::Result;
use crate::problems::{ConstraintGraph, Edge, VertexKind};

/// A node's output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Net(usize);

/// A net, or `None` for a signal that never comes.
pub(super) type Signal = Option<Net>;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// A vertex of the lowered graph.
    Vertex(VertexKind),
    /// Passes its input to just one of the nodes that read it.
    Choice,
    /// Passes its input on. It reads a choice, so that many nodes can share one outcome.
    Branch,
    /// Passes its input on, as a copy of one of the user's edges.
    Copy { edge: usize, is_early: bool },
}

struct Node {
    role: Role,
    /// The user's vertex that it is a part of.
    owner: usize,
    inputs: Vec<Net>,
    /// Whether it gets a sink if nothing reads it.
    is_kept: bool,
}

/// Nodes, each after those that feed it.
#[derive(Default)]
pub(super) struct Circuit {
    nodes: Vec<Node>,
}

/// The lowered graph, and how it stands for the user's.
pub(super) struct Lowered {
    pub graph: ConstraintGraph,
    /// Per vertex, the user's vertex that it is a part of.
    pub owners: Vec<usize>,
    /// Each comes after all that it depends on.
    pub copies: Vec<EdgeCopy>,
}

/// A place where the lowered graph carries the signal of one of the user's edges.
pub(super) struct EdgeCopy {
    pub edge: usize,
    /// The lowered edge. A run of wire vertices shares one.
    pub carrier: usize,
    /// Whether a later copy may be active where this one is not.
    pub is_early: bool,
}

impl Circuit {
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    fn add(&mut self, role: Role, owner: usize, inputs: Vec<Net>) -> Net {
        self.nodes.push(Node { role, owner, inputs, is_kept: false });
        Net(self.nodes.len() - 1)
    }

    /// A start, source, off or VARIABLE.
    pub fn leaf(&mut self, kind: VertexKind, owner: usize) -> Net {
        self.add(Role::Vertex(kind), owner, Vec::new())
    }

    /// Leads a net to the target.
    pub fn target(&mut self, owner: usize, net: Net) {
        self.add(Role::Vertex(VertexKind::Target), owner, vec![net]);
    }

    /// Keeps a net, and all that feeds it, even if it does not lead to the target.
    pub fn keep(&mut self, net: Net) {
        self.nodes[net.0].is_kept = true;
    }

    pub fn any(&mut self, owner: usize, signals: &[Signal]) -> Signal {
        self.gate(VertexKind::Or, owner, signals.iter().copied().flatten().collect())
    }

    /// The AND of one or more signals.
    pub fn all(&mut self, owner: usize, signals: &[Signal]) -> Signal {
        self.gate(VertexKind::And, owner, signals.iter().copied().collect::<Option<_>>()?)
    }

    fn gate(&mut self, kind: VertexKind, owner: usize, inputs: Vec<Net>) -> Signal {
        if inputs.len() < 2 {
            inputs.first().copied()
        } else {
            Some(self.add(Role::Vertex(kind), owner, inputs))
        }
    }

    /// Some signals, of which the player lets one follow `input`.
    pub fn choice(&mut self, owner: usize, input: Net, count: usize) -> Vec<Net> {
        let choice = self.add(Role::Choice, owner, vec![input]);
        (0..count).map(|_| self.add(Role::Branch, owner, vec![choice])).collect()
    }

    /// Marks a net as the signal of a user's edge, on its way to the vertex `reader`.
    pub fn copy_of(&mut self, edge: usize, reader: usize, net: Net) -> Net {
        self.add(Role::Copy { edge, is_early: true }, reader, vec![net])
    }

    /// Says that a copy is the last of its edge.
    pub fn settle(&mut self, copy: Net) {
        if let Role::Copy { is_early, .. } = &mut self.nodes[copy.0].role {
            *is_early = false;
        }
    }

    /// Per node, how many times it is read, unless it is dropped.
    fn readers(&self) -> Vec<Option<usize>> {
        let mut readers = vec![None; self.nodes.len()];
        for (number, node) in self.nodes.iter().enumerate().rev() {
            if node.is_kept || node.role == Role::Vertex(VertexKind::Target) {
                readers[number].get_or_insert(0);
            }
            if readers[number].is_some() {
                for input in &node.inputs {
                    *readers[input.0].get_or_insert(0) += 1;
                }
            }
        }
        readers
    }

    pub fn into_graph(self) -> Result<Lowered> {
        let mut builder = Builder::default();
        let mut outlets = vec![Outlet::default(); self.nodes.len()];
        for (number, readers) in self.readers().into_iter().enumerate() {
            let (Some(readers), node) = (readers, &self.nodes[number]) else { continue };
            let mut inputs: Vec<Outlet> = node.inputs.iter().map(|input| outlets[input.0].take()).collect();
            let mut outlet = match node.role {
                Role::Vertex(kind) => builder.vertex(kind, node.owner, inputs),
                _ => inputs.remove(0),
            };
            if let Role::Copy { .. } = node.role {
                outlet.copies.push(number);
            }
            outlets[number] = match readers {
                0 if node.is_kept => builder.vertex(VertexKind::Sink, node.owner, vec![outlet]),
                0 | 1 => outlet,
                _ if node.role == Role::Choice => {
                    builder.vertex(VertexKind::Choice, node.owner, vec![outlet])
                }
                _ => builder.vertex(VertexKind::Fanout, node.owner, vec![outlet]),
            };
        }

        builder.carriers.sort_unstable();
        let copy = |&(node, carrier): &(usize, usize)| match self.nodes[node].role {
            Role::Copy { edge, is_early } => EdgeCopy { edge, carrier, is_early },
            _ => unreachable!("only copies are carried"),
        };
        let copies = builder.carriers.iter().map(copy).collect();
        Ok(Lowered {
            graph: ConstraintGraph::numbered(&builder.kinds, builder.edges)?,
            owners: builder.owners,
            copies,
        })
    }
}

/// Where a node's signal can be had.
#[derive(Clone, Default)]
struct Outlet {
    /// A vertex of the lowered graph that has an output to spare.
    vertex: usize,
    /// The copies, by their nodes, that the edge from there will carry.
    copies: Vec<usize>,
}

impl Outlet {
    /// An outlet with copies has one reader, who takes them along.
    fn take(&mut self) -> Outlet {
        Outlet { vertex: self.vertex, copies: std::mem::take(&mut self.copies) }
    }
}

#[derive(Default)]
struct Builder {
    kinds: Vec<VertexKind>,
    owners: Vec<usize>,
    edges: Vec<Edge>,
    /// Each copy's node, with the edge that carries it.
    carriers: Vec<(usize, usize)>,
}

impl Builder {
    fn vertex(&mut self, kind: VertexKind, owner: usize, inputs: Vec<Outlet>) -> Outlet {
        let vertex = self.kinds.len();
        self.kinds.push(kind);
        self.owners.push(owner);
        for input in inputs {
            self.carriers.extend(input.copies.iter().map(|&node| (node, self.edges.len())));
            self.edges.push(Edge::new(input.vertex, vertex));
        }
        Outlet { vertex, copies: Vec::new() }
    }
}
