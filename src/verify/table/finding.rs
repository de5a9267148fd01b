//! One entry of the table, and the checks behind it.

use std::collections::BTreeSet;

use serde::Serialize;

use crate::rules::Kind;

/// An argument for one hand and one use, and how its checks went.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Finding {
    /// The complexity that it claims.
    pub claim: &'static str,
    /// Whether every check passed. Checks that saw only one answer show nothing.
    pub holds: bool,
    /// The reduction or algorithm.
    pub method: String,
    /// The kinds on the boards that were checked.
    pub board_pieces: BTreeSet<Kind>,
    /// The yes-instances checked.
    pub yes: usize,
    /// The no-instances checked.
    pub no: usize,
    /// The instances that went wrong, and the gadgets that broke their contracts.
    pub failures: usize,
}

/// One instance that was checked.
pub(super) struct Case {
    /// The answer, if both sides gave it.
    pub answer: Option<bool>,
    pub board_pieces: Vec<Kind>,
    pub gadgets: BTreeSet<String>,
}

impl Finding {
    pub(super) fn of(claim: &'static str, method: &str, cases: &[Case], broken_gadgets: usize) -> Finding {
        let count = |answer: Option<bool>| cases.iter().filter(|case| case.answer == answer).count();
        let (yes, no, failures) = (count(Some(true)), count(Some(false)), count(None) + broken_gadgets);
        Finding {
            claim,
            holds: failures == 0 && yes > 0 && no > 0,
            method: method.to_owned(),
            board_pieces: cases.iter().flat_map(|case| case.board_pieces.iter().copied()).collect(),
            yes,
            no,
            failures,
        }
    }
}
