//! One entry of the table, and the checks behind it.

use std::collections::BTreeSet;

use serde::Serialize;

use crate::Result;
use crate::reduce::gadgets_in_box;
use crate::rules::Kind;
use crate::verify::Verdict;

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

impl Case {
    pub fn of(verdict: &Verdict) -> Result<Case> {
        let notes = verdict.played.notes()?.unwrap_or_default();
        Ok(Case {
            answer: verdict.board.filter(|_| verdict.agree() == Some(true)),
            board_pieces: verdict.played.given_board().kinds(),
            gadgets: notes
                .gadgets
                .iter()
                .flat_map(|note| gadgets_in_box(&note.gadget))
                .map(str::to_owned)
                .collect(),
        })
    }
}

impl Finding {
    /// Two findings of one claim, as one.
    pub(super) fn merged(mut self, other: &Finding) -> Finding {
        self.holds &= other.holds;
        self.board_pieces.extend(&other.board_pieces);
        if !self.method.contains(&other.method) {
            self.method = format!("{}; {}", self.method, other.method);
        }
        Finding {
            yes: self.yes + other.yes,
            no: self.no + other.no,
            failures: self.failures + other.failures,
            ..self
        }
    }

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
