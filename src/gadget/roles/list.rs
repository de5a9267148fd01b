//! Every role. `docs/sets.md` says the same in words.

use super::Proof::{self, Hamiltonian, NoPlayer, Table, TreeWalk};
use super::Specification::{self, Crossover, Dump, Signals, Tile, Ways};
use super::{Relation, Role};
use crate::gadget::Flow::{self, In, Out};
use crate::rules::Kind;

const fn needed(proof: Proof, name: &'static str, slot: &'static str, specification: Specification) -> Role {
    Role { proof, name, slot, specification, is_optional: false }
}

const fn optional(
    proof: Proof,
    name: &'static str,
    slot: &'static str,
    specification: Specification,
) -> Role {
    Role { is_optional: true, ..needed(proof, name, slot, specification) }
}

const fn signals(name: &'static str) -> Role {
    needed(NoPlayer, name, name, Signals)
}

const fn tile(name: &'static str) -> Role {
    needed(Table, name, name, Tile)
}

/// A vertex that closes just what a relation says.
const fn exactly(flows: &'static [Flow], relation: Relation) -> Specification {
    Specification::Vertex { flows, must: relation, may: relation }
}

/// A FANOUT's audit is its middle output.
const AUDIT: u32 = 0b010;

/// With no input the audit must close alone, and may not close beside an output.
const FANOUT: Specification = Specification::Vertex {
    flows: &[In, Out, Out, Out],
    must: |input, outputs| input == 1 || outputs == AUDIT,
    may: |input, outputs| input == 1 || outputs == AUDIT || outputs & AUDIT == 0,
};

#[rustfmt::skip]
pub(super) static ROLES: &[Role] = &[
    signals("wire"), signals("branch"), needed(NoPlayer, "crossover", "crossover", Crossover), signals("and"),
    signals("or"), optional(NoPlayer, "paper-or", "paper-or", Signals), signals("fanout"), signals("start"),
    signals("source"), signals("blocked"), signals("off"), signals("sink"), signals("lasso"),

    needed(TreeWalk, "wire", "strand-wire", exactly(&[In, Out], |input, _| input == 1)),
    needed(TreeWalk, "crossover", "pinwheel", Crossover),
    needed(TreeWalk, "and", "strand-and", exactly(&[Out, In, In], |inputs, _| inputs == 0b11)),
    needed(TreeWalk, "or", "strand-or", exactly(&[Out, In, In], |inputs, _| inputs != 0)),
    needed(TreeWalk, "choice", "choice", exactly(&[In, Out, Out], |input, outputs| input == 1 && outputs != 0b11)),
    needed(TreeWalk, "source", "strand-source", exactly(&[Out], |_, _| true)),
    needed(TreeWalk, "off", "strand-off", exactly(&[Out], |_, _| false)),
    needed(TreeWalk, "sink", "strand-sink", exactly(&[In], |_, _| false)),
    optional(TreeWalk, "fanout", "strand-fanout", FANOUT),
    optional(TreeWalk, "fanout-audit", "fanout-audit", Tile),
    optional(TreeWalk, "fanout-token", "fanout-token", Tile),
    optional(TreeWalk, "fanout-last-token", "fanout-last-token", Tile),
    optional(TreeWalk, "target", "strand-target", Specification::Target),
    optional(TreeWalk, "variable", "variable", Specification::Variable),
    optional(TreeWalk, "winning", "winning", Specification::Winning),
    optional(TreeWalk, "point", "red-point", Specification::Point),

    tile("exists"), tile("forall"), tile("plain"), tile("token"), tile("table-cross"), tile("table-idle-exists"),
    tile("table-idle-forall"), tile("table-riser"), tile("table-turn"), tile("table-corner"),
    tile("table-branch"), tile("table-end"), tile("table-winning"), tile("table-pocket"), tile("table-point"),
    tile("table-either"), tile("table-variable"), tile("table-run"),
    optional(Table, "table-knotted", "table-knotted", Specification::Knotted),

    needed(Hamiltonian, "switch", "corner-switch", Ways(&[[0, 1], [0, 2]])),
    optional(Hamiltonian, "triangle", "corner-triangle", Ways(&[[0, 1], [0, 2], [1, 2]])),
    needed(Hamiltonian, "dead-end", "dead-end", Ways(&[])),
    needed(Hamiltonian, "terminal", "terminal", Specification::Terminal),
    optional(Hamiltonian, "cap-dump", "cap-dump", Dump(Kind::Cap)),
    optional(Hamiltonian, "straight-dump", "straight-dump", Dump(Kind::Straight)),
    optional(Hamiltonian, "corner-dump", "corner-dump", Dump(Kind::Corner)),
    optional(Hamiltonian, "tee-dump", "tee-dump", Dump(Kind::Tee)),
    optional(Hamiltonian, "cross-dump", "cross-dump", Dump(Kind::Cross)),
];
