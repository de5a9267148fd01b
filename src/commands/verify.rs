//! Checking a reduction on one instance.

use std::path::Path;

use serde::Serialize;

use super::Stages;
use super::compile::BoardSummary;
use super::render::Provenance;
use crate::diagram::Diagram;
use crate::figure::{Colouring, Format, Output, Scene, SourceView, Style};
use crate::formats::BoardFile;
use crate::problems::{Instance, LinkDiagram, Players, Problem, Solution, Stop, Summary, WeightedGraph};
use crate::reduce::{Member, Options, Registry};
use crate::rules::Player;
use crate::verify::{StartCheck, verify_by};
use crate::{Budget, ErrorKind, Result};

/// What [`verify`] found, in the source's own names.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct VerifyReport {
    /// The source's answer; `None` if a limit was reached. In a game, true is a win for the builder.
    pub source: Option<bool>,
    /// The board's answer, likewise.
    pub board: Option<bool>,
    /// Whether they agree in every detail compared; `None` if either is unknown.
    pub agree: Option<bool>,
    /// In a game for chosen hands, the player who makes the walk and wins a yes-instance. Otherwise that is Blue.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub builder: Option<Player>,
    /// The board's kind and size.
    #[serde(flatten)]
    pub made: BoardSummary,
    /// With no player, each start.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub starts: Option<Vec<StartReport>>,
    /// For a yes, the solution that was lifted and checked. For a game it is Blue's first moves.
    #[serde(flatten)]
    pub solution: Option<Solution>,
    /// For a game that Blue wins, the solution that the best line ends in, if the reduction lifts one.
    #[serde(flatten)]
    pub line: Option<Solution>,
    /// Why the board's solution is none of the source.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lift_error: Option<String>,
    /// For a no, where the signal stops, nearest to the target first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub stops: Vec<Stop>,
    /// The instance's kind and size.
    pub read: Summary,
    /// The name of the reduction that was used.
    pub reduction: &'static str,
    /// The compiled board after its best play.
    #[serde(skip)]
    pub played: BoardFile,
}

/// One starter column of a simulation.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct StartReport {
    /// The `start` vertex; empty for the start that feeds the sources.
    pub name: String,
    /// Its column.
    pub column: usize,
    /// The longest knot that it makes.
    pub length: usize,
    /// Whether it reaches the target in the source.
    pub source: bool,
    /// Whether it makes a knot of length L.
    pub board: bool,
    /// Each edge that has a corridor.
    pub edges: Vec<EdgeReport>,
}

/// Whether the signal from one start passes one edge.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct EdgeReport {
    /// The edge's name.
    pub edge: String,
    /// In the source.
    pub source: bool,
    /// On the board.
    pub board: bool,
}

/// Solves an instance, compiles it, solves the bare board, compares, and lifts the board's solution.
pub fn verify(registry: &Registry, instance: &Instance, options: &Options) -> Result<VerifyReport> {
    let (member, problem) = (registry.choose(instance, options)?, instance.problem());
    if let Some(link) = instance.get() {
        return verify_link(member, link, options);
    }
    let verdict = verify_by(member, instance, options)?;
    let players = member.players(instance, options)?;
    let stops = match verdict.source {
        Some(false) => problem.stops(&options.question(players)),
        _ => Ok(Vec::new()),
    };
    // The answer stands, even if there is no time left to explain it.
    let stops =
        stops.or_else(|error| if error.kind() == ErrorKind::Limit { Ok(Vec::new()) } else { Err(error) })?;
    let starts = (players == Players::Zero).then(|| {
        let edge_names = problem.outline().map_or_else(Vec::new, |outline| outline.edge_names);
        verdict.starts.iter().map(|check| StartReport::of(check, &edge_names)).collect()
    });
    let [solution, line] = [&verdict.witness, &verdict.line].map(|lifted| match lifted {
        Some(Ok(witness)) => Some(instance.name(witness)),
        _ => None,
    });
    let lift_error = verdict.witness.iter().chain(&verdict.line).find_map(|lifted| lifted.as_ref().err());
    Ok(VerifyReport {
        source: verdict.source,
        board: verdict.board,
        agree: verdict.agree(),
        builder: (options.names_hands() || verdict.builder == Player::Red).then_some(verdict.builder),
        made: BoardSummary::of(verdict.played.position()),
        starts,
        solution,
        line,
        lift_error: lift_error.map(|error| error.message().to_owned()),
        stops,
        read: problem.summary(),
        reduction: member.about().name,
        played: verdict.played,
    })
}

/// A link's board asks nothing. The source says yes if its diagram is positive, and the board if its
/// knots have that diagram.
fn verify_link(member: &Member, link: &LinkDiagram, options: &Options) -> Result<VerifyReport> {
    let played = BoardFile::from(member.compile(&link.clone().into(), options)?);
    let bare = played.position().board();
    let (source, board) = (link.solve(&options.question(Players::Zero))?, link.is_on(bare, &options.budget)?);
    Ok(VerifyReport {
        source: Some(source),
        board: Some(board),
        agree: Some(source == board),
        builder: None,
        made: BoardSummary::of(played.position()),
        starts: None,
        solution: board.then(|| Solution::Diagram { pd: Diagram::of_board(bare).pd() }),
        line: None,
        lift_error: None,
        stops: Vec::new(),
        read: link.summary(),
        reduction: member.about().name,
        played,
    })
}

impl VerifyReport {
    /// Draws the played board. A weighted constraint graph stands beside it, since the board is of its
    /// lowering and so is not plainly its picture. Gives a warning for each thing that the figure leaves out.
    pub fn save_figure(
        &self,
        instance: &Instance,
        path: &Path,
        output: &Output,
        budget: &Budget,
    ) -> Result<Vec<String>> {
        if Format::of(path)? == Format::Html {
            let registry = Registry::built_in();
            let provenance = Provenance {
                source: Some(instance),
                reduction: registry.get(self.reduction).ok().map(|member| member.about()),
                best_after: self.board.map(|_| 0),
                ..Provenance::new(registry, "")
            };
            let scene = provenance.tell(Scene::of_within(&self.played, budget)?, &self.played);
            return scene.save_within(path, output, budget);
        }
        if instance.get::<LinkDiagram>().is_some() {
            let style = Style { colouring: Some(Colouring::Knot), ..Style::default() };
            let scene = Scene::of_within(&self.played, budget)?.styled_within(&style, budget)?;
            return scene.save_within(path, output, budget);
        }
        if instance.get::<WeightedGraph>().is_none() {
            return Scene::of_within(&self.played, budget)?.save_within(path, output, budget);
        }
        let stages = Stages::played(instance, &self.played)?;
        stages
            .figure(SourceView::usual(instance), &Style::default(), budget)?
            .save_within(path, output, budget)
    }
}

impl StartReport {
    fn of(check: &StartCheck, edge_names: &[String]) -> StartReport {
        let edges = check.edges.iter().map(|edge| EdgeReport {
            edge: edge_names.get(edge.edge).cloned().unwrap_or_else(|| edge.edge.to_string()),
            source: edge.source,
            board: edge.board,
        });
        StartReport {
            name: check.name.clone(),
            column: check.start.column,
            length: check.start.length,
            source: check.source,
            board: check.start.succeeds,
            edges: edges.collect(),
        }
    }
}
