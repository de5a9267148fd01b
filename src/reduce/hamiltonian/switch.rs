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
    /// Whether, unmirrored and centred on an even cell, strands can run out from the trunk to both arms.
    pub runs_outward: bool,
    /// Whether they can run in from both.
    pub runs_inward: bool,
}

/// Two ports that a knot must be able to pass between, or one port where it must turn back.
#[derive(Clone, Copy)]
pub(super) struct Way(pub usize, pub usize);

impl Way {
    /// Demands that a gadget has just the ports that these ways name, or one if there are none.
    pub fn check_ports(ways: &[Way], gadget: &Gadget) -> Result<()> {
        let ports = ways.iter().map(|way| way.0.max(way.1) + 1).max().unwrap_or(1);
        if gadget.ports.len() != ports {
            return Err(Error::invalid(format!("gadget `{}` must have {ports} ports", gadget.name)));
        }
        Ok(())
    }

    fn distinct_ports(self) -> Vec<usize> {
        if self.0 == self.1 { vec![self.0] } else { vec![self.0, self.1] }
    }
}

/// One manner of taking a way: a behaviour, and the set of its paths that the knot follows.
struct Passage<'a> {
    behaviour: &'a Behaviour,
    paths: u32,
}

impl Passage<'_> {
    /// Whether one of its paths leaves the way's first port. On an even cell a strand enters by the
    /// over lane.
    fn runs(&self, fitting: &Fitting, outward: bool) -> bool {
        let mut followed = (0..).zip(&self.behaviour.joins).filter(|(path, _)| self.paths >> path & 1 == 1);
        followed.any(|(_, [first, _])| (first.over == fitting.is_even[first.port]) == outward)
    }
}

/// What all the passages of one way have in common.
struct Traversal {
    way: Way,
    /// The least and the most that it adds to a knot, beyond the steps of its edges.
    shortest: i64,
    longest: i64,
    cheapest_hand: Hand,
    runs_outward: bool,
    runs_inward: bool,
}

impl Traversal {
    fn of(gadget: &Gadget, fitting: &Fitting, way: Way, both_lanes: bool) -> Result<Traversal> {
        let behaviours = gadget.survey()?.behaviours.keys();
        let passages: Vec<Passage> =
            behaviours.flat_map(|behaviour| passages(behaviour, way, both_lanes)).collect();
        let Some(cheapest_hand) =
            passages.iter().map(|passage| passage.behaviour.pieces).min_by_key(Hand::total)
        else {
            let [from, to] = [way.0, way.1].map(|port| &gadget.ports[port].name);
            return Err(Error::invalid(format!("gadget `{}` never joins `{from}` to `{to}`", gadget.name)));
        };
        // An edge is measured to the gadget's centre, but its wire ends at the fitting's stub.
        let correction = |port: usize| fitting.added[port] as i64 - fitting.distance(port) as i64;
        let corrections: i64 = way.distinct_ports().into_iter().map(correction).sum();
        let lengths =
            passages.iter().map(|passage| passage.behaviour.length(passage.paths) as i64 - 1 + corrections);
        Ok(Traversal {
            way,
            shortest: lengths.clone().min().unwrap_or(0),
            longest: lengths.max().unwrap_or(0),
            cheapest_hand,
            runs_outward: passages.iter().any(|passage| passage.runs(fitting, true)),
            runs_inward: passages.iter().any(|passage| passage.runs(fitting, false)),
        })
    }
}

impl VertexGadget {
    /// With `both_lanes` a knot runs out along a wire and back; otherwise it takes one lane.
    pub fn new(gadget: &Gadget, fitting: Fitting, ways: &[Way], both_lanes: bool) -> Result<VertexGadget> {
        let traversals: Vec<Traversal> = ways
            .iter()
            .map(|&way| Traversal::of(gadget, &fitting, way, both_lanes))
            .collect::<Result<_>>()?;

        let offsets: Vec<i64> = (0..gadget.ports.len()).map(|port| offset(port, &traversals)).collect();
        let beyond_offsets = |way: Way, cells: i64| cells - offsets[way.0] - offsets[way.1];
        let length = traversals.iter().map(|own| beyond_offsets(own.way, own.shortest)).min().unwrap_or(0);
        let longest = traversals.iter().map(|own| beyond_offsets(own.way, own.longest)).max().unwrap_or(0);

        let (mut most, mut fewest) = (Hand::default(), Hand::default());
        for kind in Kind::ALL {
            let counts = traversals.iter().map(|own| own.cheapest_hand.count(kind));
            most = most.with(kind, counts.clone().max().unwrap_or(0));
            fewest = fewest.with(kind, counts.min().unwrap_or(0));
        }
        Ok(VertexGadget {
            fitting,
            offsets,
            length,
            variation: longest - length,
            most,
            fewest,
            runs_outward: traversals.iter().all(|own| own.runs_outward),
            runs_inward: traversals.iter().all(|own| own.runs_inward),
        })
    }
}

/// A port's edge is charged for as much as the way that avoids the port falls short of the longest.
fn offset(port: usize, traversals: &[Traversal]) -> i64 {
    let longest = traversals.iter().map(|own| own.shortest).max().unwrap_or(0);
    let avoiding = traversals.iter().find(|own| own.way.0 != port && own.way.1 != port);
    let shortfall = avoiding.map_or(0, |own| longest - own.shortest);
    shortfall - shortfall % 2
}

/// The manners in which a knot can take a way in one behaviour.
fn passages(behaviour: &Behaviour, Way(from, to): Way, both_lanes: bool) -> Vec<Passage<'_>> {
    let between = (0..).zip(&behaviour.joins).filter(|(_, ends)| ends.map(|lane| lane.port) == [from, to]);
    let paths: Vec<u32> = between.map(|(path, _)| 1 << path).collect();
    let sets = match paths[..] {
        [one, other] if both_lanes => vec![one | other],
        _ if both_lanes && from != to => Vec::new(),
        _ => paths,
    };
    sets.into_iter().map(|paths| Passage { behaviour, paths }).collect()
}
