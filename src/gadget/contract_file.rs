//! The `contract` of a gadget file, in and out.

use serde::Deserialize;

use super::behaviour::{Lane, Lengths, Survey};
use super::strands::{self, Promise};
use super::{Contract, Port, signals};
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

impl RawContract<'_> {
    pub fn is_signals(&self) -> bool {
        self.signals.is_some()
    }

    pub fn read(&self, document: &Document, ports: &[Port]) -> Result<Contract> {
        let kinds = |words: &[Text]| {
            words
                .iter()
                .try_fold(Hand::default(), |hand, word| document.word(word).map(|kind| hand.with(kind, 1)))
        };
        let mut hands = [Hand::default(); 2];
        match (&self.signals, &self.hand, &self.hands, &self.movers, &self.behaviours) {
            (Some(rules), None, None, None, None) => {
                let mut contract = signals::Contract::default();
                rules.iter().try_for_each(|rule| {
                    contract.add(rule, ports).map_err(|error| error.at(document.line(rule)))
                })?;
                return Ok(Contract::Signals(contract));
            }
            (None, Some(hand), None, None, _) => hands[0] = kinds(hand)?,
            (None, None, Some(both), ..) => {
                for (player, hand) in &both.0 {
                    hands[document.word::<Player>(player)? as usize] = kinds(hand)?;
                }
            }
            _ => {
                return Err(Error::syntax(
                    "a contract has `signals`; or `hand` and `behaviours`; or `hands`, `movers` and `behaviours`",
                ));
            }
        }
        let movers = self
            .movers
            .as_ref()
            .map(|words| words.iter().map(|word| document.word(word)).collect())
            .transpose()?;
        let promises =
            self.behaviours.iter().flatten().map(|raw| raw.read(document, ports)).collect::<Result<_>>()?;
        Ok(Contract::Strands(strands::Contract { hands, movers, promises }))
    }
}

impl RawPromise<'_> {
    fn read(&self, document: &Document, ports: &[Port]) -> Result<Promise> {
        let mut promise = Promise { knots: self.knots.clone(), ..Promise::default() };
        for join in &self.joins {
            read_join(join, ports, &mut promise).map_err(|error| error.at(document.line(join)))?;
        }
        let as_listed = promise.joins.clone();
        promise.joins.sort();
        promise.links.sort_unstable();
        promise.knots.sort_unstable();
        if let Some(entries) = &self.lengths {
            let bit = |number: &str| {
                let path = as_listed
                    .get(number.trim().parse::<usize>().ok()?.checked_sub(1)?)
                    .filter(|_| promise.links.is_empty())?;
                1u32.checked_shl(promise.joins.binary_search(path).ok()? as u32)
            };
            let mut lengths = Lengths::new();
            for (paths, pieces) in &entries.0 {
                let set = paths.split('+').try_fold(0, |set, number| Some(set | bit(number)?)).ok_or_else(
                    || {
                        let message = format!(
                            "`{}` must number paths under `joins`, such as `1+2`, and those must name lanes",
                            &**paths
                        );
                        Error::syntax(message).at(document.line(paths))
                    },
                )?;
                lengths.extend((*pieces > 0).then_some((set, *pieces)));
            }
            promise.lengths = Some(lengths);
        }
        promise.pieces = self
            .pieces
            .as_ref()
            .map(|hands| hands.iter().map(|hand| document.hand(hand)).collect())
            .transpose()?;
        Ok(promise)
    }
}

/// Reads `A.over - T.under`, or `A - T` for one path by either lane, or `A = T` for both.
fn read_join(text: &str, ports: &[Port], promise: &mut Promise) -> Result<()> {
    let end = |end: &str| {
        let (name, lane) =
            end.trim().split_once('.').map_or((end.trim(), None), |(name, lane)| (name, Some(lane)));
        let port = ports.iter().position(|port| port.name == name).ok_or_else(|| {
            Error::invalid(format!(
                "there is no port `{name}`{}",
                suggestion(name, ports.iter().map(|port| &*port.name))
            ))
        })?;
        Ok::<_, Error>((
            port,
            lane.map(|lane| keyword("lane", lane, &[("over", true), ("under", false)])).transpose()?,
        ))
    };
    let malformed = || {
        Error::syntax(format!("expected a join such as `A.over - T.under`, `A - T` or `A = T`, not `{text}`"))
    };
    let (first, second) = text.split_once(['-', '=']).ok_or_else(malformed)?;
    let mut ends = [end(first)?, end(second)?];
    ends.sort_unstable();
    match (ends, text.contains('=')) {
        ([(a, Some(a_over)), (b, Some(b_over))], false) => {
            promise.joins.push([Lane { port: a, over: a_over }, Lane { port: b, over: b_over }])
        }
        ([(a, None), (b, None)], both) => {
            promise.links.extend(std::iter::repeat_n([a, b], 1 + usize::from(both)))
        }
        _ => return Err(malformed()),
    }
    Ok(())
}

/// The contract that says exactly what a survey found, as it stands in a file.
pub(super) fn write_strands(contract: &strands::Contract, survey: &Survey, ports: &[Port]) -> String {
    let names =
        |items: &mut dyn Iterator<Item = String>| format!("[{}]", items.collect::<Vec<_>>().join(", "));
    let [blue, red] = contract.hands.map(|hand| names(&mut hand.kinds().map(|kind| kind.to_string())));
    let mut text = if contract.hands[1].total() == 0 {
        format!("contract:\n  hand: {blue}\n")
    } else {
        let movers = names(&mut contract.movers_in(survey).iter().map(Player::to_string));
        format!("contract:\n  hands: {{blue: {blue}, red: {red}}}\n  movers: {movers}\n")
    };
    text += "  behaviours:\n";
    let behaviours: Vec<_> = survey.behaviours.keys().collect();
    for same in
        behaviours.chunk_by(|a, b| (&a.joins, &a.lengths, &a.knots) == (&b.joins, &b.lengths, &b.knots))
    {
        let promise = Promise {
            pieces: Some(same.iter().map(|behaviour| behaviour.pieces).collect()),
            ..Promise::of(same[0])
        };
        text += &format!("    - {}\n", promise.entries(ports).join("\n      "));
    }
    text
}
