//! Drawings of source instances. What they mark is read off a played board, which the caller supplies.

mod barycentric;
mod geometry;
mod graph;
mod logic;
mod names;
mod node;
mod picture;
pub(crate) mod plan;

pub(crate) use logic::vertices;
pub(crate) use picture::SourcePicture;

use std::collections::HashSet;

use super::board::winning_knot;
use super::{SourceView, Style};
use crate::formats::BoardFile;
use crate::pace::untimed;
use crate::problems::{Graph, IndependentSet, Instance};
use crate::reduce::Notes;
use crate::rules::Cell;
use crate::{Error, Result};
use logic::Model;

/// Past this no drawing of a source can be read on a page.
const MOST_VERTICES: usize = 500;
const MOST_EDGES: usize = 3 * MOST_VERTICES;

impl SourceView {
    /// The stages that tell most of an instance.
    pub(crate) fn usual(instance: &Instance) -> &'static [SourceView] {
        match instance.problem().outline() {
            Some(_) if check_size(instance).is_err() => &[Self::Board],
            Some(_) if instance.get::<Graph>().is_some() => &[Self::Graph, Self::Orthogonal, Self::Board],
            Some(_) if Model::of(instance).is_some() => &[Self::Graph, Self::Board],
            _ => &[Self::Board],
        }
    }
}

fn check_size(instance: &Instance) -> Result<()> {
    let summary = instance.problem().summary();
    if summary.count("vertices") > Some(MOST_VERTICES) || summary.count("edges") > Some(MOST_EDGES) {
        let why = format!("a source is drawn only up to {MOST_VERTICES} vertices and {MOST_EDGES} edges");
        return Err(Error::limit(why));
    }
    Ok(())
}

/// Draws a stage before the board. The graph itself can be drawn with no board, and then has no marks.
pub(crate) fn draw(
    instance: &Instance,
    view: SourceView,
    played: Option<(&BoardFile, &Notes)>,
    style: &Style,
) -> Result<SourcePicture> {
    check_size(instance)?;
    let no_such_view =
        |views: &str| Error::invalid(format!("{} has {views}", instance.problem().summary().noun()));
    if let Some(graph) = instance.get::<Graph>() {
        let picture = graph::Picture::new(graph, on_knot(graph, played), style)?;
        return Ok(match (view, played) {
            (SourceView::Orthogonal, Some((_, notes))) => picture.orthogonal(notes),
            (SourceView::Padded, Some((_, notes))) => picture.padded(notes),
            _ => picture.straight(),
        });
    }
    match (Model::of(instance), instance.get::<IndependentSet>()) {
        (None, None) => Err(no_such_view("only the view `board`")),
        _ if view != SourceView::Graph => Err(no_such_view("the views `graph` and `board`")),
        (Some(model), _) => logic::draw(&model, played, style),
        (_, Some(set)) => Ok(graph::Picture::new(set.graph(), Vec::new(), style)?.straight()),
    }
}

/// Per edge, whether the winning knot passes its wire.
fn on_knot(graph: &Graph, played: Option<(&BoardFile, &Notes)>) -> Vec<bool> {
    let mut marked = vec![false; graph.edges().len()];
    let Some((file, notes)) = played else { return marked };
    let board = file.position().board();
    let knot: HashSet<Cell> = untimed(|budget| winning_knot(file.position(), budget))
        .iter()
        .flat_map(|knot| knot.cells(board))
        .collect();
    for wire in &notes.wires {
        marked[wire.edge] = wire.last_cell().is_some_and(|cell| knot.contains(&cell));
    }
    marked
}
