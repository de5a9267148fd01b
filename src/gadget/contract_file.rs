//! The `contract` of a gadget file, in and out.

use std::collections::BTreeSet;

use serde::Deserialize;

use super::behaviour::{Behaviour, Lengths, Survey};
use super::first_moves::{Openings, Outcome, Prospect};
use super::signals::SignalContract;
use super::strands::{Promise, StrandContract, listed};
use super::{Contract, Lane, Port};
use crate::error::{keyword, suggestion};
use crate::file::yaml::{Document, Entries, Text};
use crate::rules::{Hand, Player};
use crate::{Error, Result};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RawContract<'a> {
    #[serde(borrow)]
    signals: Option<Vec<Text<'a>>>,
    #[serde(borrow)]
    hand: Option<Vec<Text<'a>>>,
    #[serde(borrow)]
    hands: Option<Entries<'a, Vec<Text<'a>>>>,
    #[serde(borrow)]
    movers: Option<Vec<Text<'a>>>,
    #[serde(borrow)]
    behaviours: Option<Vec<RawPromise<'a>>>,
    #[serde(borrow)]
    first: Option<Entries<'a, Vec<RawOutcome<'a>>>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawPromise<'a> {
    #[serde(borrow, default)]
    joins: Vec<Text<'a>>,
    #[serde(borrow)]
    lengths: Option<Entries<'a, usize>>,
    #[serde(default)]
    knots: Vec<usize>,
    #[serde(borrow)]
    pieces: Option<Vec<Entries<'a, u32>>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawOutcome<'a> {
    #[serde(borrow)]
    leaves: Vec<RawProspect<'a>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawProspect<'a> {
    #[serde(borrow)]
    joins: Vec<Text<'a>>,
    #[serde(borrow)]
    through: Entries<'a, u32>,
    #[serde(borrow, default)]
    sure: Vec<Text<'a>>,
}

impl RawContract<'_> {
    pub fn is_signals(&self) -> bool {
        self.signals.is_some()
    }

    pub fn read(&self, document: &Document, ports: &[Port]) -> Result<Contract> {
        let has_game_keys = self.movers.is_some() || self.first.is_some();
        let mut hands = [Hand::default(); 2];
        match (&self.signals, &self.hand, &self.hands) {
            (Some(rules), None, None) if !has_game_keys && self.behaviours.is_none() => {
                return read_signals(rules, document, ports).map(Contract::Signals);
            }
            (None, Some(kinds), None) if !has_game_keys => hands[0] = read_kinds(kinds, document)?,
            (None, None, Some(both)) => {
                for (player, kinds) in &both.0 {
                    hands[document.word::<Player>(player)? as usize] = read_kinds(kinds, document)?;
                }
            }
            _ if self.first.is_some() && self.hands.is_none() => {
                return Err(Error::syntax("`first` is for two players, so it needs `hands`"));
            }
            _ => {
                return Err(Error::syntax(
                    "a contract has `signals`; or `hand` and `behaviours`; or `hands`, `movers` and `behaviours`",
                ));
            }
        }
        let movers = self.movers.as_ref().map(|words| read_players(words, document)).transpose()?;
        let promises =
            self.behaviours.iter().flatten().map(|raw| raw.read(document, ports)).collect::<Result<_>>()?;
        let first = self.first.as_ref().map(|raw| read_first_moves(raw, document, ports)).transpose()?;
        Ok(Contract::Strands(StrandContract { hands, movers, promises, first }))
    }
}

fn read_signals(rules: &[Text], document: &Document, ports: &[Port]) -> Result<SignalContract> {
    let mut contract = SignalContract::default();
    for rule in rules {
        contract.add(rule, ports).map_err(|error| error.at(document.line(rule)))?;
    }
    Ok(contract)
}

/// A hand with one piece of each kind named.
pub(super) fn read_kinds(words: &[Text], document: &Document) -> Result<Hand> {
    words.iter().try_fold(Hand::default(), |hand, word| Ok(hand.with(document.word(word)?, 1)))
}

pub(super) fn read_players(words: &[Text], document: &Document) -> Result<Vec<Player>> {
    words.iter().map(|word| document.word(word)).collect()
}

fn read_first_moves(
    raw: &Entries<Vec<RawOutcome>>,
    document: &Document,
    ports: &[Port],
) -> Result<[BTreeSet<Outcome>; 2]> {
    let mut first: [BTreeSet<Outcome>; 2] = Default::default();
    for (player, outcomes) in &raw.0 {
        let player: Player = document.word(player)?;
        for outcome in outcomes {
            let prospects = outcome.leaves.iter().map(|prospect| prospect.read(document, ports));
            first[player as usize].insert(prospects.collect::<Result<_>>()?);
        }
    }
    Ok(first)
}

impl RawProspect<'_> {
    fn read(&self, document: &Document, ports: &[Port]) -> Result<Prospect> {
        let mut links = Vec::new();
        for text in &self.joins {
            let at_its_line = |error: Error| error.at(document.line(text));
            match read_join(text, ports).map_err(at_its_line)? {
                Join::EitherLane(ends) => links.push(ends),
                Join::BothLanes(ends) => links.extend([ends, ends]),
                Join::Lanes(_) => {
                    let message = "a join under `first` names no lanes: write `A - T` or `A = T`";
                    return Err(at_its_line(Error::syntax(message)));
                }
            }
        }
        links.sort_unstable();
        let sure = read_players(&self.sure, document)?;
        let is_sure_for = Player::BOTH.map(|player| sure.contains(&player));
        Ok(Prospect { links, through: document.hand(&self.through)?, is_sure_for })
    }
}

impl RawPromise<'_> {
    fn read(&self, document: &Document, ports: &[Port]) -> Result<Promise> {
        let mut promise = Promise { knots: self.knots.clone(), ..Promise::default() };
        for text in &self.joins {
            match read_join(text, ports).map_err(|error| error.at(document.line(text)))? {
                Join::Lanes(ends) => promise.joins.push(ends),
                Join::EitherLane(ends) => promise.links.push(ends),
                Join::BothLanes(ends) => promise.links.extend([ends, ends]),
            }
        }
        let as_listed = promise.joins.clone();
        promise.joins.sort();
        promise.links.sort_unstable();
        promise.knots.sort_unstable();
        if let Some(entries) = &self.lengths {
            promise.lengths = Some(read_lengths(entries, &as_listed, &promise, document)?);
        }
        if let Some(hands) = &self.pieces {
            promise.pieces = Some(hands.iter().map(|hand| document.hand(hand)).collect::<Result<_>>()?);
        }
        Ok(promise)
    }
}

/// Reads `{1: 1, 1+2: 4}`. The file numbers the paths as it lists them, and the promise has them sorted.
fn read_lengths(
    entries: &Entries<usize>,
    as_listed: &[[Lane; 2]],
    promise: &Promise,
    document: &Document,
) -> Result<Lengths> {
    let bit = |number: &str| {
        let listed = number.trim().parse::<usize>().ok()?.checked_sub(1)?;
        let sorted = promise.joins.binary_search(as_listed.get(listed)?).ok()?;
        1u32.checked_shl(sorted as u32)
    };
    let mut lengths = Lengths::new();
    for (paths, pieces) in &entries.0 {
        let set = paths.split('+').try_fold(0, |set, number| Some(set | bit(number)?));
        let Some(set) = set.filter(|_| promise.links.is_empty()) else {
            let message = format!(
                "`{}` must number paths under `joins`, such as `1+2`, and those must name lanes",
                &**paths
            );
            return Err(Error::syntax(message).at(document.line(paths)));
        };
        if *pieces > 0 {
            lengths.insert(set, *pieces);
        }
    }
    Ok(lengths)
}

pub(super) enum Join {
    /// `A.over - T.under`
    Lanes([Lane; 2]),
    /// `A - T`
    EitherLane([usize; 2]),
    /// `A = T`
    BothLanes([usize; 2]),
}

/// One end of a join.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct End {
    port: usize,
    over: Option<bool>,
}

pub(super) fn read_join(text: &str, ports: &[Port]) -> Result<Join> {
    let malformed = || {
        Error::syntax(format!("expected a join such as `A.over - T.under`, `A - T` or `A = T`, not `{text}`"))
    };
    let (first, second) = text.split_once(['-', '=']).ok_or_else(malformed)?;
    let mut ends = [read_end(first.trim(), ports)?, read_end(second.trim(), ports)?];
    ends.sort_unstable();
    let [a, b] = ends;
    let is_double = text.contains('=');
    match (a.over, b.over) {
        (None, None) if is_double => Ok(Join::BothLanes([a.port, b.port])),
        (None, None) => Ok(Join::EitherLane([a.port, b.port])),
        (Some(a_over), Some(b_over)) if !is_double => {
            Ok(Join::Lanes([Lane { port: a.port, over: a_over }, Lane { port: b.port, over: b_over }]))
        }
        _ => Err(malformed()),
    }
}

fn read_end(text: &str, ports: &[Port]) -> Result<End> {
    let (name, lane) = match text.split_once('.') {
        Some((name, lane)) => (name, Some(lane)),
        None => (text, None),
    };
    let Some(port) = ports.iter().position(|port| port.name == name) else {
        let hint = suggestion(name, ports.iter().map(|port| &*port.name));
        return Err(Error::invalid(format!("there is no port `{name}`{hint}")));
    };
    let over = lane.map(|lane| keyword("lane", lane, &[("over", true), ("under", false)])).transpose()?;
    Ok(End { port, over })
}

/// The contract that says exactly what a survey found, as it stands in a file.
pub(super) fn write_strands(contract: &StrandContract, survey: &Survey, ports: &[Port]) -> String {
    let [blue, red] = contract.hands.map(|hand| listed(hand.kinds()));
    let mut text = if red.is_empty() {
        format!("contract:\n  hand: [{blue}]\n")
    } else {
        let movers = listed(contract.movers_in(survey));
        format!("contract:\n  hands: {{blue: [{blue}], red: [{red}]}}\n  movers: [{movers}]\n")
    };
    text += "  behaviours:\n";
    let behaviours: Vec<&Behaviour> = survey.behaviours.keys().collect();
    let differ_only_in_pieces =
        |a: &&Behaviour, b: &&Behaviour| a.joins == b.joins && a.lengths == b.lengths && a.knots == b.knots;
    for same in behaviours.chunk_by(differ_only_in_pieces) {
        let pieces = Some(same.iter().map(|behaviour| behaviour.pieces).collect());
        let promise = Promise { pieces, ..Promise::of(same[0]) };
        text += &format!("    - {}\n", promise.entries(ports).join("\n      "));
    }
    text
}

/// The `first` of a contract, as it stands in a file.
pub(super) fn write_first_moves(openings: &Openings, ports: &[Port]) -> String {
    let mut text = String::from("  first:\n");
    for player in Player::BOTH {
        let has_moves = openings.outcomes(player).next().is_some();
        text += &format!("    {player}:{}\n", if has_moves { "" } else { " []" });
        for outcome in openings.outcomes(player) {
            text += if outcome.is_empty() { "      - leaves: []\n" } else { "      - leaves:\n" };
            for prospect in outcome {
                text += &format!("          - {}\n", prospect.describe(ports));
            }
        }
    }
    text
}
