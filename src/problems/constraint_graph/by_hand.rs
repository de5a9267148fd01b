//! Reversing edges one at a time, for a person who may claim any variable and use any one start.

use super::ConstraintGraph;
use super::meaning::bits;
use crate::problems::VertexKind;
use crate::{Error, Result};

impl ConstraintGraph {
    /// The edges that can be reversed once these have been, in this order.
    pub(crate) fn reversible_after(&self, order: &[usize]) -> Result<Vec<usize>> {
        let mut is_reversed = vec![false; self.edges().len()];
        for &edge in order {
            if edge >= is_reversed.len() || !self.is_next(edge, &is_reversed) {
                return Err(Error::invalid(format!("edge {edge} cannot be reversed")));
            }
            is_reversed[edge] = true;
        }
        Ok((0..is_reversed.len()).filter(|&edge| self.is_next(edge, &is_reversed)).collect())
    }

    fn is_next(&self, edge: usize, is_reversed: &[bool]) -> bool {
        let any = |edges: &[usize]| edges.iter().any(|&other| is_reversed[other]);
        let tail = self.edges()[edge].from;
        if let Some(meaning) = &self.vertices()[tail].meaning {
            let inputs = bits(self.inputs(tail).iter().map(|&input| is_reversed[input]));
            let outputs =
                bits(self.outputs(tail).iter().map(|&output| is_reversed[output] || output == edge));
            return meaning.allows(inputs, outputs) && !is_reversed[edge];
        }
        let is_free = match self.vertices()[tail].kind {
            VertexKind::Source | VertexKind::Variable => true,
            VertexKind::Start => !self.of_kind(VertexKind::Start).any(|start| any(self.outputs(start))),
            VertexKind::And => self.inputs(tail).iter().all(|&input| is_reversed[input]),
            VertexKind::Choice => any(self.inputs(tail)) && !any(self.outputs(tail)),
            _ => any(self.inputs(tail)),
        };
        is_free && !is_reversed[edge]
    }
}
