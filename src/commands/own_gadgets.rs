//! The user's gadgets, for a front that has no way to go on with broken ones.

use std::sync::Arc;

use crate::gadget::{GadgetSet, Library, RoleCheck};
use crate::{Budget, Result, Source};

/// The gadgets that a set's files give, if each keeps its contract and its role.
pub(crate) fn checked_library(files: &[Source], budget: &Budget) -> Result<Arc<Library>> {
    let set = GadgetSet::read(files)?;
    match set.check(budget)?.iter().find_map(RoleCheck::error) {
        Some(error) => Err(error),
        None => set.library(budget).map(Arc::new),
    }
}
