//! What the Hamiltonian reductions need to know of a vertex gadget, read off its behaviours.

use crate::gadget::{Behaviour, Gadget};
use crate::layout::Fitting;
use crate::rules::{Hand, Kind};
use crate::{Error, Result};

/// A switch (trunk first), a triangle of switches, or the end of a wire.
pub(super) struct VertexGadget {
    pub fitting: Fitting,
    /// Per port, an even number of cells that count as part of its edge, so that all ways through
    /// the gadget come out as nearly equal as they can.
    pub offsets: Vec<i64>,
    /// What a way through adds to a knot beyond its edges' steps and offsets: the least, and how
    /// much more it can be.
    pub length: i64,
    pub variation: i64,
    /// Per kind, the most and the fewest pieces that the cheapest filling of a way through takes.
    pub most: Hand,
    pub fewest: Hand,
    /// Whether, unmirrored and centred on an even cell, strands can run out from the trunk to both
    /// arms, and in from both.
    pub passes: [bool; 2],
}

impl VertexGadget {
    /// `ways` are the pairs of ports that a knot must be able to pass between. With `both_lanes` a
    /// knot runs out along a wire and back; otherwise it takes one lane.
    pub fn new(gadget: &Gadget, ways: &[[usize; 2]], both_lanes: bool, walls: Kind) -> Result<VertexGadget> {
        let ports = ways.as_flattened().iter().max().map_or(1, |last| last + 1);
        if gadget.ports.len() != ports {
            return Err(Error::invalid(format!("gadget `{}` must have {ports} ports", gadget.name)));
        }
        let fitting = Fitting::new(gadget, walls)?;
        let mut spans = Vec::new();
        let (mut hands, mut passes) = (Vec::new(), [true; 2]);
        for &way in ways {
            let found: Vec<(&Behaviour, u32)> = gadget
                .survey()?
                .behaviours
                .keys()
                .flat_map(|behaviour| {
                    passages(behaviour, way, both_lanes).into_iter().map(move |paths| (behaviour, paths))
                })
                .collect();
            let beyond = |cells: usize| {
                cells as i64 - 1
                    + way[..1 + usize::from(way[0] != way[1])]
                        .iter()
                        .map(|&port| fitting.added[port] as i64 - fitting.distance(port) as i64)
                        .sum::<i64>()
            };
            let lengths = found.iter().map(|&(behaviour, paths)| beyond(behaviour.length(paths)));
            let (Some(least), Some(most)) = (lengths.clone().min(), lengths.max()) else {
                let [from, to] = way.map(|port| &gadget.ports[port].name);
                return Err(Error::invalid(format!(
                    "gadget `{}` never joins `{from}` to `{to}`",
                    gadget.name
                )));
            };
            spans.push([least, most]);
            hands.extend(found.iter().map(|(behaviour, _)| behaviour.pieces).min_by_key(Hand::total));
            for (inward, passes) in [false, true].into_iter().zip(&mut passes) {
                // On an even cell a strand enters by the over lane.
                let runs = |&(behaviour, paths): &(&Behaviour, u32)| {
                    let mut chosen = (0..).zip(&behaviour.joins).filter(|(path, _)| paths >> path & 1 == 1);
                    chosen.any(|(_, ends)| (ends[0].over == fitting.is_even[ends[0].port]) != inward)
                };
                *passes &= found.iter().any(runs);
            }
        }

        let longest = spans.iter().map(|span| span[0]).max().unwrap_or(0);
        let avoiding = |port: usize| ways.iter().position(|way| !way.contains(&port));
        let offsets: Vec<i64> =
            (0..ports).map(|port| avoiding(port).map_or(0, |way| (longest - spans[way][0]) & !1)).collect();
        let rest = ways
            .iter()
            .zip(&spans)
            .flat_map(|(way, span)| span.map(|cells| cells - offsets[way[0]] - offsets[way[1]]));
        let length = rest.clone().min().unwrap_or(0);
        let per_kind = |pick: fn(u32, u32) -> u32| {
            Kind::ALL.into_iter().fold(Hand::default(), |hand, kind| {
                hand.with(kind, hands.iter().map(|own| own.count(kind)).reduce(pick).unwrap_or(0))
            })
        };
        let variation = rest.max().unwrap_or(0) - length;
        Ok(VertexGadget {
            fitting,
            offsets,
            length,
            variation,
            most: per_kind(u32::max),
            fewest: per_kind(u32::min),
            passes,
        })
    }
}

/// The sets of paths by which a knot can pass between two ports in one behaviour.
fn passages(behaviour: &Behaviour, [from, to]: [usize; 2], both_lanes: bool) -> Vec<u32> {
    let between = (0..)
        .zip(&behaviour.joins)
        .filter(|(_, ends)| ends.map(|lane| lane.port) == [from, to])
        .map(|(path, _)| 1 << path);
    let between: Vec<u32> = between.collect();
    match between[..] {
        [one, other] if both_lanes => vec![one | other],
        _ if both_lanes && from != to => Vec::new(),
        _ => between,
    }
}
