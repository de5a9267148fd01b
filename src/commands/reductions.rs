//! Listing the reductions.

use serde::Serialize;

use crate::reduce::{About, Registry};

/// What [`reductions`] lists.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ReductionsReport {
    /// Each reduction, in the order that they are tried.
    pub reductions: Vec<About>,
}

/// What each of a registry's reductions says of itself.
pub fn reductions(registry: &Registry) -> ReductionsReport {
    ReductionsReport { reductions: registry.members().iter().map(|member| member.about().clone()).collect() }
}
