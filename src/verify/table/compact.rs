//! The table as the paper sets it: a line for each argument, with the results for no and for two players.

use std::collections::BTreeSet;

use rayon::prelude::*;
use serde::Serialize;

use super::{Finding, Row, check_gadgets, finding::Case};
use crate::problems::Players;
use crate::reduce::{Draw, Options, Registry};
use crate::rules::{Kind, Owner, Position, Usage};
use crate::verify::compare::verify_by;
use crate::{Error, Result};

/// How many seeded constraint graphs check a result with no player or with two, and the size of the largest.
const GRAPHS: usize = 60;
const GRAPH_SIZE: usize = 5;

/// One line of the paper's Table 1.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Line {
    /// The number of players.
    pub players: u8,
    /// The hands that it covers. A hard puzzle stays hard for any hand that holds one of them.
    pub hands: Vec<Vec<Kind>>,
    /// The one use that it holds for, if it does not hold for both.
    #[serde(rename = "use")]
    pub usage: Option<&'static str>,
    /// The paper's theorems that state it.
    pub theorems: &'static [u8],
    /// Whether some of it is not in the paper.
    pub is_new: bool,
    /// The claim, and all its checks together.
    #[serde(flatten)]
    pub finding: Finding,
}

/// The lines, given the rows for every hand.
pub(crate) fn lines(registry: &Registry, rows: &[Row], options: &Options) -> Result<Vec<Line>> {
    let options = &options.with_set_where_it_fits();
    let mut lines = vec![by_constraint_graphs(registry, Players::Zero, options)?];
    for row in rows.iter().filter(|row| !is_inherited(row, rows)) {
        let findings = match row.all.claim == row.any.claim {
            true => vec![(None, row.all.clone().merged(&row.any))],
            false => vec![(Some(Usage::Any), row.any.clone()), (Some(Usage::All), row.all.clone())],
        };
        for (usage, finding) in findings {
            let (theorems, is_new) = source_of(&row.hand, usage);
            let usage = usage.map(|usage| if usage == Usage::All { "all" } else { "any" });
            let line = Line { players: 1, hands: vec![row.hand.clone()], usage, theorems, is_new, finding };
            match lines.iter_mut().find(|other| other.says_the_same_as(&line)) {
                Some(other) => {
                    other.hands.extend(line.hands);
                    other.finding = other.finding.clone().merged(&line.finding);
                }
                None => lines.push(line),
            }
        }
    }
    lines.push(by_constraint_graphs(registry, Players::Two, options)?);
    Ok(lines)
}

/// Whether a hand is hard, under both uses, just because a smaller one is.
fn is_inherited(row: &Row, rows: &[Row]) -> bool {
    let is_smaller = |other: &&Row| {
        other.hand.len() < row.hand.len() && other.hand.iter().all(|kind| row.hand.contains(kind))
    };
    rows.iter()
        .filter(is_smaller)
        .any(|other| other.all.method == row.all.method && other.any.method == row.any.method)
}

/// A puzzle's theorems in the paper, by our reading, and whether it says more than they do. The paper
/// has one of the three pairs and leaves two open.
fn source_of(hand: &[Kind], usage: Option<Usage>) -> (&'static [u8], bool) {
    match (hand, usage) {
        ([Kind::Straight], Some(Usage::All)) => (&[], true),
        ([Kind::Corner], _) => (&[4], false),
        ([Kind::Tee], _) => (&[5], false),
        ([_], _) => (&[1, 2, 3], false),
        _ => (&[6], true),
    }
}

impl Line {
    fn says_the_same_as(&self, other: &Line) -> bool {
        let key =
            |line: &Line| (line.players, line.usage, line.theorems, line.finding.claim, line.finding.holds);
        key(self) == key(other) && self.finding.board_pieces == other.finding.board_pieces
    }
}

fn by_constraint_graphs(registry: &Registry, players: Players, options: &Options) -> Result<Line> {
    let (count, name, claim, theorems): (u8, _, _, &[u8]) = match players {
        Players::Zero => (0, "no-player", "P-complete", &[8]),
        _ => (2, "tree-walk", "PSPACE-complete", &[7]),
    };
    let member = registry.members().iter().find(|member| member.about().name == name);
    let member = member.ok_or_else(|| Error::invalid(format!("the table needs the reduction `{name}`")))?;
    let options = Options { players: Some(count), ..options.clone() };
    let check = |number: usize| {
        let draw = Draw { number, seed: number as u64, most: GRAPH_SIZE };
        let verdict = verify_by(member, &member.reduction.random(draw, players, &options), &options)?;
        options.budget.check_time()?;
        let mut placed: BTreeSet<Kind> =
            verdict.played.moves().iter().map(|placement| placement.piece.kind()).collect();
        if let Position::Game(game) = verdict.played.position() {
            placed.extend(Owner::ALL.into_iter().flat_map(|owner| game.hand(owner).kinds()));
        }
        Ok((Case::of(&verdict)?, placed))
    };
    let (cases, placed): (Vec<Case>, Vec<BTreeSet<Kind>>) =
        (0..GRAPHS).into_par_iter().map(check).collect::<Result<_>>()?;
    let hand: BTreeSet<Kind> = placed.into_iter().flatten().collect();
    let finding = Finding::of(claim, "constraint graphs", &cases, check_gadgets(&cases, &options)?);
    Ok(Line {
        players: count,
        hands: vec![hand.into_iter().collect()],
        usage: None,
        theorems,
        is_new: false,
        finding,
    })
}
