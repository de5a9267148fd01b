//! Which gadget stands at each vertex of the drawing, and which way round.
//!
//! The three wires of a vertex make a T. A triangle can be turned to suit any T. A switch cannot, since
//! one wire is its trunk, so it comes in three shapes: as it was drawn, and with wires round it that make
//! each other port the stem. With one shape only, every vertex would force bends on the drawing.

use std::sync::{Arc, Mutex, PoisonError};

use super::skeleton::{Role, Skeleton, leaves};
use super::switch::{VertexGadget, Way};
use crate::Result;
use crate::gadget::Library;
use crate::graph::{Angle, Drawing};
use crate::layout::{Fitting, Node};
use crate::reduce::{Options, Pieces};
use crate::rules::Side;

/// The gadgets of one reduction.
pub(super) struct Kit {
    /// For a vertex of degree 3. The first is the gadget as it was drawn, which is the smallest.
    shapes: Vec<VertexGadget>,
    dead_end: VertexGadget,
    terminal: VertexGadget,
}

/// The gadget at one vertex, and how it stands.
pub(super) struct Stand<'a> {
    pub gadget: &'a VertexGadget,
    pub node: Node<'a>,
}

/// A kit, and the user's gadgets that it was made from, if any.
struct Kept {
    gadgets: Option<Arc<Library>>,
    kit: Arc<Kit>,
}

/// Per hand, the latest kit for undirected graphs and that for directed ones. Fitting the gadgets takes
/// longer than laying out a small graph, and a sweep lays out thousands.
static KEPT: [[Mutex<Option<Kept>>; 2]; Pieces::ALL.len()] =
    [const { [Mutex::new(None), Mutex::new(None)] }; Pieces::ALL.len()];

impl Kit {
    pub fn of(pieces: Pieces, is_directed: bool, options: &Options) -> Result<Arc<Kit>> {
        let slot = &KEPT[pieces as usize][usize::from(is_directed)];
        let mut kept = slot.lock().unwrap_or_else(PoisonError::into_inner);
        let address = |gadgets: &Option<Arc<Library>>| gadgets.as_ref().map(Arc::as_ptr);
        if let Some(kept) = kept.as_ref().filter(|kept| address(&kept.gadgets) == address(&options.gadgets)) {
            return Ok(Arc::clone(&kept.kit));
        }
        let kit = Arc::new(Kit::new(pieces, is_directed, options.library())?);
        *kept = Some(Kept { gadgets: options.gadgets.clone(), kit: Arc::clone(&kit) });
        Ok(kit)
    }

    fn new(pieces: Pieces, is_directed: bool, library: &Library) -> Result<Kit> {
        let as_path = pieces.has_caps();
        let as_drawn = |name: &str, ways: &[Way]| {
            let gadget = library.get(name)?;
            Way::check_ports(ways, gadget)?;
            VertexGadget::new(gadget, Fitting::new(gadget, pieces.walls())?, ways, as_path)
        };
        let mut shapes = Vec::new();
        if is_directed {
            let (switch, ways) = (library.get(&pieces.gadget("switch"))?, [Way(0, 1), Way(0, 2)]);
            shapes.push(as_drawn(switch.name(), &ways)?);
            for fitting in shapes[0].fitting.with_other_stems(switch) {
                shapes.push(VertexGadget::new(switch, fitting, &ways, as_path)?);
            }
        } else {
            shapes.push(as_drawn(&pieces.gadget("triangle"), &[Way(0, 1), Way(0, 2), Way(1, 2)])?);
        }
        Ok(Kit {
            shapes,
            // A cap would close a dead end, so then it is a terminal for which the hand has none.
            dead_end: as_drawn(if as_path { "terminal" } else { "dead-end" }, &[])?,
            terminal: as_drawn("terminal", &[Way(0, 0)])?,
        })
    }

    /// Per dart, whether the angle after it may be the straight one. It is dear if it takes a larger shape.
    pub fn angles(&self, skeleton: &Skeleton, rotation: &[Vec<usize>]) -> Vec<Angle> {
        let mut angles = vec![Angle::Free; 2 * skeleton.embedding.ends.len()];
        for (&role, darts) in skeleton.roles.iter().zip(rotation) {
            let (Role::Switch { .. }, &[a, b, c]) = (role, &darts[..]) else { continue };
            for [stem, right, left] in [[a, b, c], [b, c, a], [c, a, b]] {
                let wires = [(stem, Side::North), (right, Side::East), (left, Side::West)];
                angles[right] =
                    match self.shapes.iter().position(|shape| stand(shape, role, &wires).is_some()) {
                        Some(0) => Angle::Free,
                        Some(_) => Angle::Dear,
                        None => Angle::Right,
                    };
            }
        }
        angles
    }

    /// Per vertex of a drawing that keeps those angles, its gadget if it has one.
    pub fn stands(&self, skeleton: &Skeleton, drawing: &Drawing) -> Vec<Option<Stand<'_>>> {
        let at_vertex = |(&role, darts): (&Role, &Vec<usize>)| {
            let shapes = match role {
                Role::Plain => return None,
                Role::Switch { .. } | Role::Triangle => &self.shapes[..],
                Role::DeadEnd => std::slice::from_ref(&self.dead_end),
                Role::Terminal => std::slice::from_ref(&self.terminal),
            };
            let wires: Vec<(usize, Side)> = darts.iter().map(|&dart| (dart, drawing.heading(dart))).collect();
            let suited = shapes.iter().find_map(|shape| stand(shape, role, &wires));
            Some(suited.expect("the drawing has only angles that some shape suits"))
        };
        skeleton.roles.iter().zip(&skeleton.embedding.rotation).map(at_vertex).collect()
    }
}

/// A way to turn a gadget so that its ports face some wires, each a dart with its heading.
fn stand<'a>(gadget: &'a VertexGadget, role: Role, wires: &[(usize, Side)]) -> Option<Stand<'a>> {
    let trunk = if let Role::Switch { trunk } = role { Some(trunk) } else { None };
    let mirrorings = trunk.map_or(&[false][..], |trunk| mirrorings(gadget, trunk));
    let dart_toward = |side: Side| wires.iter().find(|wire| wire.1 == side).map(|wire| wire.0);
    mirrorings.iter().flat_map(|&mirrored| gadget.fitting.quarter_turns(mirrored)).find_map(|turned| {
        let darts: Vec<usize> =
            turned.gadget.ports.iter().map(|port| dart_toward(port.side)).collect::<Option<_>>()?;
        let has_trunk_first = trunk.is_none_or(|trunk| darts[0] == trunk);
        has_trunk_first.then_some(Stand { gadget, node: Node { turned, darts } })
    })
}

/// Whether a switch may be unmirrored, mirrored or either. A mirror reverses the strands, and they must
/// run the way of the edges: in to a trunk that leaves.
fn mirrorings(switch: &VertexGadget, trunk: usize) -> &'static [bool] {
    let runs_with_edges = if leaves(trunk) { switch.runs_inward } else { switch.runs_outward };
    if switch.runs_inward && switch.runs_outward {
        &[false, true]
    } else if runs_with_edges {
        &[false]
    } else {
        &[true]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The manual says both.
    #[test]
    fn every_built_in_switch_has_three_shapes_and_no_gadget_varies_in_length() {
        let undirected = [(Pieces::Corner, false), (Pieces::Tee, false)];
        for (pieces, is_directed) in Pieces::ALL.iter().map(|&pieces| (pieces, true)).chain(undirected) {
            let kit = Kit::new(pieces, is_directed, Library::built_in()).unwrap();
            assert_eq!(kit.shapes.len(), if is_directed { 3 } else { 1 }, "{pieces}");
            assert!(kit.shapes.iter().all(|shape| shape.variation == 0), "{pieces}");
        }
    }
}
