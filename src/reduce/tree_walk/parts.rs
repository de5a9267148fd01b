//! The netlist of a constraint graph with players: the gadgets for each vertex.

use std::collections::BTreeMap;

use super::Labels;
use super::fanout_row::{self, FEWEST_OUTPUTS};
use super::kit::Kit;
use crate::gadget::Gadget;
use crate::layout::{Net, Netlist};
use crate::problems::{ConstraintGraph, Vertex, VertexKind};
use crate::reduce::own_kind;
use crate::rules::Player;
use crate::{Budget, Result};

/// A row for each width that the graph's wide FANOUTs have, if the set has the tiles.
pub(super) fn fanout_rows(graph: &ConstraintGraph, kit: &Kit) -> Result<BTreeMap<usize, Gadget>> {
    let mut rows = BTreeMap::new();
    let has_tiles = fanout_row::TILES.iter().all(|tile| kit.library.get(tile).is_ok());
    for outputs in graph.of_kind(VertexKind::Fanout).map(|vertex| graph.outputs(vertex).len()) {
        if has_tiles && outputs >= FEWEST_OUTPUTS && !rows.contains_key(&outputs) {
            rows.insert(outputs, fanout_row::of(outputs, &kit.library)?);
        }
    }
    Ok(rows)
}

pub(super) struct Parts<'g> {
    pub netlist: Netlist<'g>,
    kit: &'g Kit<'g>,
    /// By their outputs, not counting the audit.
    rows: &'g BTreeMap<usize, Gadget>,
    audits: Vec<Net>,
    is_game: bool,
}

impl<'g> Parts<'g> {
    pub fn new(kit: &'g Kit<'g>, rows: &'g BTreeMap<usize, Gadget>, is_game: bool) -> Parts<'g> {
        Parts { netlist: Netlist::default(), kit, rows, audits: Vec::new(), is_game }
    }

    /// Adds every vertex, and gives each edge's net.
    pub fn add_graph(
        &mut self,
        graph: &ConstraintGraph,
        labels: &Labels,
        budget: &Budget,
    ) -> Result<Vec<Option<Net>>> {
        own_kind::check_all(graph, &self.kit.library, self.hands(), budget)?;
        let mut nets: Vec<Option<Net>> = vec![None; graph.edges().len()];
        if self.is_game {
            self.netlist.add::<0>(self.gadget("red-point")?, "", &[])?;
        }
        for vertex in graph.order_with_target_last() {
            budget.check_time()?;
            let inputs: Vec<Net> = graph.inputs(vertex).iter().filter_map(|&edge| nets[edge]).collect();
            let outputs =
                self.vertex(labels[vertex], &graph.vertices()[vertex], &inputs, graph.outputs(vertex).len())?;
            for (&edge, net) in graph.outputs(vertex).iter().zip(outputs) {
                nets[edge] = Some(net);
            }
        }
        Ok(nets)
    }

    /// The kinds in play. A puzzle has no spoiler.
    pub fn hands(&self) -> crate::gadget::roles::Hands {
        let [builder, spoiler] = self.kit.sides.hands;
        [builder, if self.is_game { spoiler } else { Default::default() }]
    }

    fn gadget(&self, slot: &str) -> Result<&'g Gadget> {
        self.kit.library.get(slot)
    }

    fn through(&mut self, slot: &str, name: &str, inputs: &[Net]) -> Result<Net> {
        self.netlist.add(self.gadget(slot)?, name, inputs).map(|[output]| output)
    }

    fn merge(&mut self, slot: &str, name: &str, inputs: &[Net]) -> Result<Net> {
        self.netlist.merge(self.gadget(slot)?, name, inputs)
    }

    fn vertex(&mut self, name: &str, vertex: &Vertex, inputs: &[Net], outputs: usize) -> Result<Vec<Net>> {
        Ok(match vertex.kind {
            VertexKind::Source => vec![self.through("strand-source", name, inputs)?],
            VertexKind::Off => vec![self.through("strand-off", name, inputs)?],
            VertexKind::Variable => vec![self.through("variable", name, inputs)?],
            VertexKind::Wire => vec![self.through("strand-wire", name, inputs)?],
            VertexKind::And => vec![self.merge("strand-and", name, inputs)?],
            VertexKind::Or => vec![self.merge("strand-or", name, inputs)?],
            VertexKind::Choice => self.netlist.split(self.gadget("choice")?, name, inputs[0], outputs)?,
            VertexKind::Fanout => self.fanout(name, inputs[0], outputs)?,
            VertexKind::Sink => self.netlist.add::<0>(self.gadget("strand-sink")?, name, inputs)?.into(),
            VertexKind::Target => self.target(name, inputs[0])?.into(),
            VertexKind::Gadget => own_kind::add(&mut self.netlist, &self.kit.library, name, vertex, inputs)?,
            VertexKind::Start => unreachable!("a start needs play with no player, which `compile` checks"),
        })
    }

    /// The gadgets that gather the audits stand for no vertex, and so have no name.
    fn target(&mut self, name: &str, input: Net) -> Result<[Net; 0]> {
        let mut all = self.merge("strand-and", "", &[&[input], &self.audits[..]].concat())?;
        if self.is_game && self.kit.sides.builder == Player::Red {
            // Blue must spend the first move on spoiling this, and so the builder claims first.
            let opening = self.through("variable", "", &[])?;
            all = self.merge("strand-or", "", &[opening, all])?;
        }
        self.netlist.add(self.gadget(if self.is_game { "winning" } else { "strand-target" })?, name, &[all])
    }

    fn fanout(&mut self, name: &str, input: Net, count: usize) -> Result<Vec<Net>> {
        if count == 1 {
            return Ok(vec![input]);
        }
        if let Some(row) = self.rows.get(&count) {
            let mut outputs = self.netlist.add_wide(row, name, &[input], count + 1)?;
            self.audits.push(outputs.remove(0));
            return Ok(outputs);
        }
        if let (2, Ok(fanout)) = (count, self.gadget("strand-fanout")) {
            let [left, audit, right] = self.netlist.add(fanout, name, &[input])?;
            self.audits.push(audit);
            return Ok(vec![left, right]);
        }
        self.fanout_of_tokens(name, input, count)
    }

    /// What a FANOUT gadget does, made of the set's other gadgets.
    fn fanout_of_tokens(&mut self, name: &str, input: Net, count: usize) -> Result<Vec<Net>> {
        let (mut outputs, mut unspent) = (Vec::new(), Vec::new());
        for _ in 0..count {
            let source = self.through("strand-source", name, &[])?;
            let [output, other] = self.netlist.add(self.gadget("choice")?, name, &[source])?;
            outputs.push(output);
            unspent.push(other);
        }
        let none_spent = self.merge("strand-and", name, &unspent)?;
        let audit = self.merge("strand-or", name, &[input, none_spent])?;
        self.audits.push(audit);
        Ok(outputs)
    }
}
