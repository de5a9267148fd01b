//! From weights and minimums to ANDs, ORs, FANOUTs, CHOICEs and VARIABLEs.
//!
//! An edge's signal says that it can be reversed. Its head works it out from the signals of its own
//! out-edges, which bring weight as they come back.
//!
//! - A vertex with no choice lets an edge go as soon as enough weight is back for that edge alone.
//!   An edge weighs at most 2, so that takes one out-edge, or one blue, or two reds.
//! - A vertex with a choice treats each unit of slack or of returned weight as a **token**. A CHOICE
//!   promises each token to one unit of one in-edge, and an edge goes once all its tokens have come.
//! - On a cycle, edges must not pay for each other. Its vertices are built once for each cut edge and
//!   once more, each copy reading the one before, and the first reading nothing. All copies share one
//!   set of CHOICEs.
//!
//! Only that first "nothing" is folded away. Sources and offs stay gadgets, and their values are never
//! looked at, so the lowering does not solve the graph.

use super::circuit::{Circuit, Lowered, Net, Signal};
use super::parts::{Part, Plan};
use crate::problems::{VertexKind, Weight, WeightedGraph};
use crate::{Budget, Result};

pub(super) fn lower(graph: &WeightedGraph, budget: &Budget) -> Result<Lowered> {
    let plan = Plan::of(graph);
    let mut lowering = Lowering::new(graph, &plan, budget);
    for part in &plan.parts {
        lowering.part(part)?;
    }
    let target = lowering.signals[graph.target()].expect("an edge that leaves its part has a signal");
    lowering.circuit.target(graph.edges()[graph.target()].from, target);
    lowering.circuit.into_graph()
}

struct Lowering<'a> {
    graph: &'a WeightedGraph,
    plan: &'a Plan,
    budget: &'a Budget,
    circuit: Circuit,
    /// Per edge, its latest copy.
    signals: Vec<Signal>,
    /// Per vertex, its gadget if it is a start or a VARIABLE.
    leaves: Vec<Signal>,
    /// Where there are starts: the signal that one of them is used.
    any_start: Signal,
}

/// A vertex while its copies are built.
struct Site {
    vertex: usize,
    /// The in-edges that are built, and the out-edges that pay for them.
    incoming: Vec<usize>,
    outgoing: Vec<usize>,
    /// The out-edges' signals when it was last built.
    last_read: Option<Vec<Signal>>,
    /// Its tokens, if it has a choice. The first copy makes them.
    tokens: Vec<Token>,
}

/// One unit of weight that a vertex can hand out.
struct Token {
    /// Per unit of the in-edges, whether the token goes there.
    promises: Vec<Net>,
    /// An edge of the same part that must have come back too. Other tokens wait before their CHOICE.
    awaits: Option<usize>,
}

impl<'a> Lowering<'a> {
    /// Every start and VARIABLE gets its gadget, needed or not, so that the board has the same first moves.
    fn new(graph: &'a WeightedGraph, plan: &'a Plan, budget: &'a Budget) -> Lowering<'a> {
        let (mut circuit, mut starts) = (Circuit::default(), Vec::new());
        let mut leaves = vec![None; graph.vertices().len()];
        for (vertex, leaf) in leaves.iter_mut().enumerate() {
            if graph.is_start(vertex) {
                *leaf = Some(circuit.leaf(VertexKind::Start, vertex));
                starts.push(*leaf);
            } else if graph.variable_at(vertex).is_some_and(|variable| graph.is_contested(variable)) {
                *leaf = Some(circuit.leaf(VertexKind::Variable, vertex));
            }
            if let Some(net) = *leaf {
                circuit.keep(net);
            }
        }
        let first_start = (0..leaves.len()).find(|&vertex| graph.is_start(vertex));
        let any_start = first_start.and_then(|owner| circuit.any(owner, &starts));
        Lowering { graph, plan, budget, circuit, signals: vec![None; graph.edges().len()], leaves, any_start }
    }

    fn part(&mut self, part: &Part) -> Result<()> {
        let mut sites: Vec<Site> = part.vertices.iter().map(|&vertex| self.site(vertex, part)).collect();
        for _ in 0..=part.cuts {
            let size_before = self.circuit.len();
            for site in &mut sites {
                self.copy(site)?;
            }
            if self.circuit.len() == size_before {
                break;
            }
        }
        for &vertex in &part.vertices {
            self.finish(vertex);
        }
        for edge in sites.iter().flat_map(|site| &site.incoming).filter(|&&edge| !self.plan.is_needed[edge]) {
            if let Some(net) = self.signals[*edge] {
                self.circuit.keep(net);
            }
        }
        Ok(())
    }

    fn site(&self, vertex: usize, part: &Part) -> Site {
        let graph = self.graph;
        let is_needed = |edge: &usize| self.plan.is_needed[*edge];
        let movable = graph.incoming(vertex).iter().copied().filter(|&edge| !graph.is_fixed(edge));
        let outgoing: Vec<usize> = graph
            .outgoing(vertex)
            .iter()
            .copied()
            .filter(|&edge| edge != graph.target())
            .filter(is_needed)
            .collect();
        // A textbook vertex keeps an output that leads nowhere, so that it is still its own gadget.
        let is_whole = part.cuts == 0 && !outgoing.is_empty() && graph.kind_at(vertex).is_some();
        let incoming = movable.filter(|edge| is_whole || is_needed(edge)).collect();
        Site { vertex, incoming, outgoing, last_read: None, tokens: Vec::new() }
    }

    /// Builds one copy of a vertex, unless it would be the same as the last.
    fn copy(&mut self, site: &mut Site) -> Result<()> {
        let read: Vec<Signal> = site.outgoing.iter().map(|&edge| self.signals[edge]).collect();
        if site.last_read.as_ref() == Some(&read) {
            return Ok(());
        }
        site.last_read = Some(read);
        let has_choice = self.graph.has_choice_among(site.vertex, &site.incoming);
        let signals = if has_choice { self.by_tokens(site)? } else { self.by_thresholds(site) };
        for (&edge, signal) in site.incoming.iter().zip(signals) {
            // An edge that slack alone pays for is the same in every copy.
            let is_constant = !has_choice && self.graph.weight(edge) <= self.graph.slack(site.vertex);
            if is_constant && self.signals[edge].is_some() {
                continue;
            }
            self.signals[edge] =
                signal.map(|net| self.circuit.copy_of(edge, self.graph.edges()[edge].from, net));
        }
        self.budget.check_time()?;
        self.check_size(0)
    }

    fn check_size(&self, more: usize) -> Result<()> {
        self.budget.limits.check_count(self.circuit.len().saturating_add(more), "parts of the lowered graph")
    }

    /// Settles a vertex's in-edges. One that leaves the part with no signal gets an off, so that
    /// nothing is folded beyond the part.
    fn finish(&mut self, vertex: usize) {
        let graph = self.graph;
        for &edge in graph.incoming(vertex) {
            let tail = graph.edges()[edge].from;
            let leaves_part = edge == graph.target() || self.plan.part_of[tail] != self.plan.part_of[vertex];
            if self.plan.is_needed[edge] && leaves_part && self.signals[edge].is_none() {
                let off = self.circuit.leaf(VertexKind::Off, vertex);
                self.signals[edge] = Some(self.circuit.copy_of(edge, tail, off));
            }
            if let Some(copy) = self.signals[edge] {
                self.circuit.settle(copy);
            }
        }
    }

    /// The signal for weight that a vertex has from the start.
    fn slack_signal(&mut self, vertex: usize) -> Net {
        self.leaves[vertex]
            .or(self.any_start)
            .unwrap_or_else(|| self.circuit.leaf(VertexKind::Source, vertex))
    }

    fn by_thresholds(&mut self, site: &Site) -> Vec<Signal> {
        let (graph, vertex) = (self.graph, site.vertex);
        let of_weight = |weight: Weight| -> Vec<Signal> {
            let edges = site.outgoing.iter().filter(|&&edge| graph.edges()[edge].weight == weight);
            edges.map(|&edge| self.signals[edge]).collect()
        };
        let (reds, mut worth_two) = (of_weight(Weight::Red), of_weight(Weight::Blue));
        let worth_one: Vec<Signal> = site.outgoing.iter().map(|&edge| self.signals[edge]).collect();
        worth_two.push(self.count(vertex, &reds).two);
        let (one_back, two_back) =
            (self.circuit.any(vertex, &worth_one), self.circuit.any(vertex, &worth_two));
        let signal = |&edge: &usize| match graph.weight(edge).saturating_sub(graph.slack(vertex)) {
            0 => Some(self.slack_signal(vertex)),
            1 => one_back,
            _ => two_back,
        };
        site.incoming.iter().map(signal).collect()
    }

    /// Whether at least one, and at least two, of some signals have come.
    fn count(&mut self, vertex: usize, signals: &[Signal]) -> AtLeast {
        if signals.len() < 2 {
            return AtLeast { one: signals.first().copied().flatten(), two: None };
        }
        let (left, right) = signals.split_at(signals.len() / 2);
        let (left, right) = (self.count(vertex, left), self.count(vertex, right));
        let one_each = self.circuit.all(vertex, &[left.one, right.one]);
        AtLeast {
            one: self.circuit.any(vertex, &[left.one, right.one]),
            two: self.circuit.any(vertex, &[left.two, one_each, right.two]),
        }
    }

    fn by_tokens(&mut self, site: &mut Site) -> Result<Vec<Signal>> {
        let (graph, vertex) = (self.graph, site.vertex);
        // Among blue edges alone, a token may as well weigh 2.
        let is_all_blue = site.incoming.iter().chain(&site.outgoing).all(|&edge| graph.weight(edge) == 2);
        let unit = if is_all_blue { 2 } else { 1 };
        let units = |edges: &[usize]| edges.iter().map(|&edge| graph.weight(edge) / unit).sum::<usize>();
        let (places, tokens) = (units(&site.incoming), graph.slack(vertex) / unit + units(&site.outgoing));
        self.check_size(places.saturating_mul(tokens))?;
        if site.tokens.is_empty() {
            site.tokens = self.tokens(site, unit, places);
        }

        let mut is_paid = Vec::new();
        for place in 0..places {
            let arrived = |token: &Token| match token.awaits {
                Some(edge) => self.circuit.all(vertex, &[Some(token.promises[place]), self.signals[edge]]),
                None => Some(token.promises[place]),
            };
            let arrivals: Vec<Signal> = site.tokens.iter().map(arrived).collect();
            is_paid.push(self.circuit.any(vertex, &arrivals));
        }
        let mut rest = &is_paid[..];
        let signal = |&edge: &usize| {
            let own;
            (own, rest) = rest.split_at(graph.weight(edge) / unit);
            self.circuit.all(vertex, own)
        };
        Ok(site.incoming.iter().map(signal).collect())
    }

    fn tokens(&mut self, site: &Site, unit: usize, places: usize) -> Vec<Token> {
        let (graph, vertex) = (self.graph, site.vertex);
        let from_slack = std::iter::repeat_n(None, graph.slack(vertex) / unit);
        let from_edges =
            site.outgoing.iter().flat_map(|&edge| std::iter::repeat_n(Some(edge), graph.weight(edge) / unit));
        let token = |bringer: Option<usize>| {
            let awaits = bringer
                .filter(|&edge| self.plan.part_of[graph.edges()[edge].to] == self.plan.part_of[vertex]);
            let input = match bringer {
                Some(edge) if awaits.is_none() => {
                    self.signals[edge].expect("an edge that leaves its part has a signal")
                }
                _ => self.slack_signal(vertex),
            };
            Token { promises: self.circuit.choice(vertex, input, places), awaits }
        };
        from_slack.chain(from_edges).map(token).collect()
    }
}

struct AtLeast {
    one: Signal,
    two: Signal,
}
