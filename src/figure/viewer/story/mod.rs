//! What the viewer says in words: the board's question, its result, and what it stands for.
//!
//! Each sentence rests on the board, on a replay of its moves, or on a search that the caller reports.
//! A question that none of those answers is said to be not settled.

mod gadget;
mod game;
mod names;
mod puzzle;
mod simulation;
mod source;

use std::collections::BTreeMap;

use serde::Serialize;

use crate::figure::Scene;
use crate::figure::board::Subject;
use crate::gadget::Library;
use crate::rules::Hand;
use crate::{Budget, Result};
use names::Meaning;

/// The type `Story` in `story.js`.
#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Story {
    pub title: String,
    /// What kind of thing it is, and its size.
    subtitle: String,
    sections: Vec<Section>,
    /// What the pieces of each owner are called.
    owners: [&'static str; 3],
    /// For each move of a game, the first letter of the player who made it.
    pub movers: String,
    /// What each kind of gadget on the board does.
    about: BTreeMap<String, String>,
    /// What the gadgets' names stand for, if the source is known.
    pub meanings: Option<BTreeMap<String, Meaning>>,
    /// Whether its one box is the subject, and stands for nothing in a source.
    is_lone_gadget: bool,
}

#[derive(Debug, Serialize)]
struct Section {
    heading: &'static str,
    /// A few words that come before the rest.
    verdict: Option<Verdict>,
    paragraphs: Vec<String>,
}

#[derive(Debug, Serialize)]
struct Verdict {
    words: String,
    tone: Tone,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
enum Tone {
    Good,
    Bad,
    Blue,
    Red,
    Plain,
}

impl Section {
    fn new(heading: &'static str, paragraphs: impl IntoIterator<Item = String>) -> Section {
        Section { heading, verdict: None, paragraphs: paragraphs.into_iter().collect() }
    }

    fn result(tone: Tone, words: &str, reason: String) -> Section {
        Section {
            verdict: Some(Verdict { words: words.to_owned(), tone }),
            ..Section::new("Result", [reason])
        }
    }

    fn open(reason: String) -> Section {
        Section::result(Tone::Plain, "Not settled", reason)
    }

    fn illegal(number: usize, why: &str) -> Section {
        Section::open(format!("The record breaks the rules at move {number}: {why}."))
    }
}

impl Story {
    /// The story of a scene that has all its moves.
    pub fn of(scene: &Scene, budget: &Budget) -> Result<Story> {
        let (background, mut story) = (&scene.background, Story::default());
        let mut size = (scene.board.width(), scene.board.height());
        let kind;
        (kind, story.owners, story.sections) = match &background.subject {
            Subject::Board => ("board", ["white", "blue", "red"], bare_board(scene, budget)?),
            &Subject::Simulation { length } => {
                ("simulation", ["structural", "signal", "red"], simulation::tell(scene, length, budget)?)
            }
            &Subject::Puzzle { length, usage, knot, hand } => (
                "puzzle",
                ["given", "placed", "red"],
                puzzle::tell(scene, length, usage, knot, hand, budget)?,
            ),
            &Subject::Game { hands, turn, window } => {
                let record = game::Record::replay(scene, hands, turn, window, budget)?;
                story.movers = record.movers();
                ("game", ["white", "Blue's", "Red's"], record.tell(background.best_after))
            }
            Subject::Gadget { gadget, failure } => {
                (story.title, story.is_lone_gadget) = (format!("Gadget {}", gadget.name()), true);
                size = (gadget.width(), gadget.height());
                ("gadget", ["given", "blue", "red"], gadget::tell(gadget, failure.as_deref()))
            }
        };
        story.subtitle = format!("A Celtic! {kind} of {} × {} cells", size.0, size.1);
        if !background.title.is_empty() {
            story.title.clone_from(&background.title);
        } else if story.title.is_empty() {
            story.title = format!("Celtic! {kind}");
        }
        if let Some(origin) = &background.origin {
            story.sections.push(source::tell(origin, &background.subject));
            story.meanings = origin.source.as_ref().and_then(|source| names::meanings(source, &scene.boxes));
            let kinds = Library::built_in().gadgets().iter();
            story.about = kinds
                .filter(|kind| scene.boxes.iter().any(|note| note.gadget == kind.name()))
                .map(|kind| (kind.name().to_owned(), kind.about().to_owned()))
                .collect();
            story.about.extend(origin.source.iter().flat_map(source::own_kinds));
        }
        Ok(story)
    }
}

fn bare_board(scene: &Scene, budget: &Budget) -> Result<Vec<Section>> {
    let (mut count, mut longest, mut knotted) = (0, 0, 0);
    scene.board.for_each_knot_within(budget, |knot| {
        (count, longest) = (count + 1, knot.length.max(longest));
        knotted += usize::from(!knot.is_trivial(&scene.board));
    })?;
    let knots = match count {
        0 => "It has no knot.".to_owned(),
        1 => format!("It has one knot, of length {longest}."),
        _ => format!("It has {count} knots, and the longest has length {longest}."),
    };
    let knotting = match (count, knotted) {
        (0, _) => String::new(),
        (1, 0) => " It is the unknot.".to_owned(),
        (1, _) => " It is non-trivial.".to_owned(),
        (_, 0) => " Taken alone, each is the unknot.".to_owned(),
        (_, 1) => " Taken alone, one of them is non-trivial.".to_owned(),
        _ => format!(" Taken alone, {knotted} of them are non-trivial."),
    };
    Ok(vec![Section::new("Knots", [format!("This board asks no question. {knots}{knotting}")])])
}

fn counted(count: usize, noun: &str) -> String {
    let ending = match count {
        1 => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{count} {noun}{ending}")
}

/// "a", "a and b", "a, b and c".
fn listed(items: impl IntoIterator<Item = String>) -> String {
    match &items.into_iter().collect::<Vec<_>>()[..] {
        [] => "nothing".to_owned(),
        [only] => only.clone(),
        [others @ .., last] => format!("{} and {last}", others.join(", ")),
    }
}

fn pieces(hand: Hand) -> String {
    listed(hand.kinds().map(|kind| counted(hand.count(kind) as usize, &kind.to_string())))
}
