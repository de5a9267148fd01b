//! The netlist of a Hamiltonian board, for the audit.
//!
//! Each end of a wire has a *share*, and a wire's two shares add up to its steps. They are the potentials,
//! measured from the gadgets' own ports, and let the audit bound every knot's length with no search.

use super::attempts::Attempt;
use super::skeleton::{Role, Skeleton, leaves};
use crate::gadget::roles::Proof;
use crate::gadget::{Drawn, Flow, Gadget, Port, Sketch, Tile};
use crate::layout::Path;
use crate::problems::Graph;
use crate::reduce::Wiring;
use crate::rules::{Cell, Side};

pub(super) fn of(graph: &Graph, skeleton: &Skeleton, attempt: &Attempt) -> Wiring {
    let mut wiring = Wiring { vertices: Some(graph.names().len()), ..Wiring::new(Proof::Hamiltonian) };
    let end = |&dart: &usize| {
        let way = if !graph.is_directed() {
            '='
        } else if leaves(dart) {
            '>'
        } else {
            '<'
        };
        format!("{}{way}{}", dart / 2, attempt.shares[dart])
    };
    let mut boxes = attempt.layout.parts.iter().zip(&attempt.darts);
    for (&role, around) in skeleton.roles.iter().zip(&skeleton.embedding.rotation) {
        if role == Role::Plain {
            let &[one, other] = &around[..] else { continue };
            let [(cell, one_side), (_, other_side)] =
                [one, other].map(|dart| first_step(&attempt.layout.wires[0][dart / 2], dart));
            wiring.add(&cell_of_wire([one_side, other_side]), cell, &[end(&one), end(&other)]);
            continue;
        }
        let (placed, darts) = boxes.next().expect("each vertex that is not plain has a box");
        let inset = &placed.gadget.insets[0];
        let name = if role == Role::DeadEnd { "dead-end" } else { &inset.drawn.name };
        wiring.add_as(name, inset, placed.origin, &darts.iter().map(end).collect::<Vec<_>>());
    }
    wiring
}

/// The cell where a dart's wire ends, and the side by which it leaves that.
fn first_step(wire: &Path, dart: usize) -> (Cell, Side) {
    let from_that_end =
        if leaves(dart) { wire.clone() } else { Path(wire.0.iter().rev().copied().collect()) };
    from_that_end.steps().next().expect("a wire has a step")
}

/// A vertex of degree 2 as a gadget, named for its sides.
fn cell_of_wire(sides: [Side; 2]) -> Gadget {
    let port = |(side, name): (Side, &str)| Port {
        name: name.to_owned(),
        flow: Flow::Wire,
        cell: Cell::new(0, 0),
        side,
    };
    let drawn = Drawn {
        name: format!("{}-{}-vertex", sides[0], sides[1]),
        sketch: Sketch::filled(1, 1, Tile::with_sides(sides[0].bit() | sides[1].bit())),
        ports: sides.into_iter().zip(["A", "B"]).map(port).collect(),
    };
    Gadget::of_drawing(&drawn, false)
}
