//! What a compiled board stands for.

use super::Section;
use crate::figure::board::{Origin, Subject};
use crate::problems::{ConstraintGraph, Instance};
use crate::rules::Player;

/// The most characters of a lifted solution that are shown.
const LONGEST_SOLUTION: usize = 2000;

pub(super) fn tell(origin: &Origin, subject: &Subject) -> Section {
    let mut paragraphs = vec![match &origin.source {
        Some(source) => {
            let summary = source.problem().summary();
            let question = question(summary.problem, subject).map_or_else(String::new, |it| format!(" {it}"));
            format!("The board was compiled from {summary}.{question}")
        }
        None => "The board was compiled, and its file does not keep the source.".to_owned(),
    }];
    let reduction = match origin.reduction {
        Some((name, theorem)) => format!("The reduction “{name}” ({theorem})"),
        None => "The reduction".to_owned(),
    };
    let is_faithful = |outcome: &str| {
        format!(
            "{reduction} is built so that, with the best play, {outcome} exactly when the source's answer is yes."
        )
    };
    paragraphs.push(match (subject, origin.builder) {
        (Subject::Board, _) => "It was built so that its knots have the source's diagram.".to_owned(),
        (Subject::Game { .. }, Player::Blue) => is_faithful("Blue wins the board"),
        (Subject::Game { .. }, Player::Red) => {
            is_faithful("Red wins the board") + " On this board Red plays the part of the source's Blue."
        }
        _ => is_faithful("the board's answer is yes"),
    });
    if let Some(solution) = &origin.solution {
        let mut text = solution.to_string();
        if let Some((end, _)) = text.char_indices().nth(LONGEST_SOLUTION) {
            text.replace_range(end.., "…");
        }
        paragraphs.push(format!("The moves give a solution of the source, which was checked there. {text}"));
    }
    Section::new("Source", paragraphs)
}

/// What each of the user's own kinds of vertex does, by its gadget's name.
pub(super) fn own_kinds(source: &Instance) -> impl Iterator<Item = (String, String)> {
    let vertices = source.get::<ConstraintGraph>().into_iter().flat_map(ConstraintGraph::vertices);
    vertices.filter_map(|vertex| vertex.meaning.as_deref()).map(|meaning| {
        (meaning.kind.clone(), format!("A kind of vertex that this gadget's contract defines: {meaning}."))
    })
}

/// The question of a built-in problem.
fn question(problem: &str, subject: &Subject) -> Option<&'static str> {
    Some(match (problem, subject) {
        ("constraint-graph" | "weighted-constraint-graph", Subject::Game { .. }) => {
            "If Blue and Red claim its variables in turn, can Blue activate the target?"
        }
        ("constraint-graph" | "weighted-constraint-graph", Subject::Simulation { .. }) => {
            "Does some start's signal reach the target?"
        }
        ("constraint-graph", _) => "Do some choices activate the target?",
        ("weighted-constraint-graph", _) => "Can the target edge be reversed?",
        ("formula", Subject::Game { .. }) => {
            "If Blue and Red claim its variables in turn, can Blue make it true?"
        }
        ("formula", _) => "Can it be satisfied?",
        ("quantified-formula", _) => "Is it true?",
        ("circuit", _) => "Is its output true for the inputs that were given?",
        ("hamiltonian-cycle", _) => "Does one cycle pass through every vertex?",
        ("independent-set", _) => "Are there that many vertices with no edge among them?",
        _ => return None,
    })
}
