//! The `needs` of a file for a search.

use serde::Deserialize;

use super::fillings::Links;
use super::needs::{Goal, Needs, Task};
use crate::file::yaml::{Document, Entries, Text};
use crate::gadget::contract_file::{Join, read_join, read_kinds, read_players};
use crate::gadget::{Port, StrandContract};
use crate::rules::Player;
use crate::{Error, Result};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RawNeeds<'a> {
    #[serde(borrow)]
    hands: Entries<'a, Vec<Text<'a>>>,
    #[serde(borrow)]
    movers: Option<Vec<Text<'a>>>,
    #[serde(borrow)]
    joins: Option<Vec<Vec<Text<'a>>>>,
    #[serde(borrow, default)]
    scores: Entries<'a, usize>,
    #[serde(borrow)]
    goals: Vec<RawGoal<'a>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawGoal<'a> {
    #[serde(borrow)]
    player: Text<'a>,
    #[serde(default)]
    first: bool,
    #[serde(borrow, default)]
    secures: Vec<Text<'a>>,
    #[serde(borrow, default)]
    prevents: Vec<Text<'a>>,
}

impl RawNeeds<'_> {
    pub fn read(&self, document: &Document, ports: &[Port]) -> Result<Needs> {
        let mut players = StrandContract::default();
        for (player, kinds) in &self.hands.0 {
            players.hands[document.word::<Player>(player)? as usize] = read_kinds(kinds, document)?;
        }
        players.movers = self.movers.as_ref().map(|words| read_players(words, document)).transpose()?;
        let mut scores = [None; 2];
        for (player, most) in &self.scores.0 {
            scores[document.word::<Player>(player)? as usize] = Some(*most);
        }
        let read_set = |texts: &Vec<Text>| {
            let mut links = read_joins(texts, document, ports)?.concat();
            links.sort_unstable();
            Ok(links)
        };
        let joins =
            self.joins.as_ref().map(|sets| sets.iter().map(read_set).collect::<Result<_>>()).transpose()?;
        let goals = self.goals.iter().map(|goal| goal.read(document, ports)).collect::<Result<_>>()?;
        Ok(Needs { players, joins, scores, goals })
    }
}

impl RawGoal<'_> {
    fn read(&self, document: &Document, ports: &[Port]) -> Result<Goal> {
        let (task, texts) = match (self.secures.is_empty(), self.prevents.is_empty()) {
            (false, true) => (Task::Secure, &self.secures),
            (true, false) => (Task::Prevent, &self.prevents),
            _ => {
                let error =
                    Error::syntax("a goal lists joins under either `secures` or `prevents`, and not both");
                return Err(error.at(document.line(&self.player)));
            }
        };
        let (player, joins) = (document.word(&self.player)?, read_joins(texts, document, ports)?);
        Ok(Goal { player, moves_first: self.first, task, joins })
    }
}

fn read_joins(texts: &[Text], document: &Document, ports: &[Port]) -> Result<Vec<Links>> {
    let read = |text: &Text| match read_join(text, ports)? {
        Join::EitherLane(ends) => Ok(vec![ends]),
        Join::BothLanes([a, b]) if a == b => {
            Err(Error::invalid("a port has only one path to itself: write `A - A`"))
        }
        Join::BothLanes(ends) => Ok(vec![ends, ends]),
        Join::Lanes(_) => Err(Error::syntax("a join under `needs` names no lanes: write `A - T` or `A = T`")),
    };
    texts.iter().map(|text| read(text).map_err(|error| error.at(document.line(text)))).collect()
}
