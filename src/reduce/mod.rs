//! The reductions: from a source instance to a board.
//!
//! Each is a [`Reduction`], and the [`Registry`] holds them all. One chooses gadgets, has them laid
//! out, and works out L and the hands from the finished layout. It never solves the instance. The
//! manual in `docs/` has the argument for each.

// What every reduction is made of.
mod about;
mod compiled;
mod member;
mod notes;
mod options;
mod pieces;
mod played;
mod reduction;
mod registry;
mod wiring;

// Parts that several share.
mod lasso;
mod own_kind;
mod planarity;
mod shelf;
mod table;

// The reductions.
mod dual_rail;
mod formula;
mod hamiltonian;
mod independent_set;
mod knotted;
mod link;
mod no_player;
mod quantified;
mod tree_walk;
mod weighted;

pub use crate::layout::Aspect;
pub use about::About;
pub(crate) use about::TableClaim;
pub use compiled::Compiled;
pub use formula::Cnf;
pub use hamiltonian::Hamiltonian;
pub use member::Member;
pub use no_player::NoPlayer;
pub(crate) use notes::{GadgetNote, Notes, WireNote, win_for};
pub use options::Options;
pub use pieces::Pieces;
pub use played::Played;
pub use reduction::{Draw, Judge, Reduction};
pub use registry::Registry;
pub use tree_walk::TreeWalk;
pub(crate) use tree_walk::{built_in_set, gadgets_in_box};
pub(crate) use wiring::{GadgetText, NO_WIRE, Wiring};

use crate::Result;
use crate::problems::Instance;

/// Compiles an instance by the built-in reduction that suits it. The same input always gives the
/// same board. It takes no notice of a time limit, which [`commands::compile`](crate::commands::compile) keeps.
pub fn compile(instance: &Instance, options: &Options) -> Result<Compiled> {
    Registry::built_in().choose(instance, options)?.compile(instance, &options.untimed())
}
