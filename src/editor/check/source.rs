//! A source instance beside its board.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::commands;
use crate::editor::api::problem;
use crate::editor::subject::{Prepared, Sort, Subject, Work};
use crate::figure::source::plan;
use crate::formats::BoardFile;
use crate::problems::{ConstraintGraph, Meaning, WeightedGraph};
use crate::reduce::{GadgetNote, Registry, WireNote};
use crate::{Error, Result};

/// The user's kinds of vertex are given even if the graph is not legal, since it is drawn with them.
pub(super) fn live(subject: &Subject, work: &Work) -> Result<Value> {
    let options = subject.compile_options(work)?;
    let kind = |meaning: &Arc<Meaning>| json!({ "name": meaning.kind, "inputs": meaning.inputs, "outputs": meaning.outputs });
    let mut reply = json!({ "ownKinds": options.library().kinds.iter().map(kind).collect::<Value>() });
    match subject.prepared_with(options, work).and_then(|prepared| compiled(prepared, work)) {
        Ok(findings) => reply["source"] = findings,
        Err(error) => reply["problem"] = problem(&error),
    }
    Ok(reply)
}

fn compiled(Prepared { instance, warnings, options }: Prepared, work: &Work) -> Result<Value> {
    let report = commands::compile(Registry::built_in(), &instance, &options)?;
    let notes = report.file.notes()?.unwrap_or_default();
    let gadget = |note: &GadgetNote| json!({ "name": note.name, "box": [note.row, note.column, note.height, note.width] });
    let wire = |note: &WireNote| json!({ "edge": note.edge, "path": note.path });
    Ok(json!({
        "read": report.read.to_string(),
        "freeEnds": report.read.free_ends,
        "made": report.made.to_string(),
        "kind": report.made.kind,
        "builder": notes.builder(),
        "warnings": warnings,
        "picture": work.picture_of(&report.file)?,
        "gadgets": notes.gadgets.iter().map(gadget).collect::<Value>(),
        "wires": notes.wires.iter().map(wire).collect::<Value>(),
    }))
}

/// The file itself if it is a board, or else what it compiles to.
pub(in crate::editor) fn board_of(subject: &Subject, work: &Work) -> Result<BoardFile> {
    if subject.sort(work)? == Sort::Board {
        return subject.board(work);
    }
    let Prepared { instance, options, .. } = subject.prepared(work)?;
    Ok(commands::compile(Registry::built_in(), &instance, &options)?.file)
}

pub(in crate::editor) fn verify(subject: &Subject, work: &Work) -> Result<Value> {
    let Prepared { instance, options, .. } = subject.prepared(work)?;
    let report = commands::verify(Registry::built_in(), &instance, &options)?;
    work.budget.check_time()?;
    Ok(json!({
        "report": report,
        "solution": report.solution.as_ref().map(ToString::to_string),
        "picture": work.picture_of(&report.played)?,
        "times": plan::times(&instance, &report.played)?,
    }))
}

#[derive(Deserialize)]
pub(in crate::editor) struct Reversals {
    #[serde(flatten)]
    subject: Subject,
    order: Vec<usize>,
}

/// Constraint logic by hand: the edges that can be reversed after these.
pub(in crate::editor) fn reverse(Reversals { subject, order }: &Reversals, work: &Work) -> Result<Value> {
    let Prepared { instance, .. } = subject.prepared(work)?;
    let (next, target) = if let Some(graph) = instance.get::<WeightedGraph>() {
        (graph.reversible_after(order)?, graph.target())
    } else if let Some(graph) = instance.get::<ConstraintGraph>() {
        (graph.reversible_after(order)?, graph.target_edge())
    } else {
        return Err(Error::invalid("only a constraint graph has edges to reverse"));
    };
    Ok(json!({ "next": next, "isWon": order.contains(&target) }))
}
