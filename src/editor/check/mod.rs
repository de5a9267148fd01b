//! What the page shows of a file after each change, and the longer questions that it can ask of one.

pub(super) mod board;
pub(super) mod gadget;
pub(super) mod source;

use serde_json::{Value, json};

use super::api::problem;
use super::model::Model;
use super::subject::{Sort, Subject, Work};
use crate::Result;

/// The findings for any file, under the name of its sort, or else the `problem` that stops it being read.
pub(super) fn live(subject: &Subject, work: &Work) -> Result<Value> {
    let findings = subject.sort(work).and_then(|sort| match sort {
        Sort::Board => Ok(json!({ "board": board::live(subject, work)? })),
        Sort::Gadget => Ok(json!({ "gadget": gadget::live(subject, work)? })),
        Sort::Source => source::live(subject, work),
        Sort::Figure | Sort::Text => Ok(json!({})),
    });
    work.budget.check_time()?;
    Ok(findings.unwrap_or_else(|error| json!({ "problem": problem(&error), "clashes": clashes(subject) })))
}

/// Every side that does not match. A reader stops at the first.
fn clashes(subject: &Subject) -> Vec<[usize; 2]> {
    match Model::read(&subject.text) {
        Ok(Model::Board(board)) => board.grid.clashes(true),
        Ok(Model::Gadget(gadget)) => gadget.grid.clashes(false),
        _ => Vec::new(),
    }
}
