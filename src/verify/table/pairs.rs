//! The game for each pair of kinds that Blue and Red can hold: hard, easy or open.

use rayon::prelude::*;
use serde::Serialize;

use super::finding::{Case, Finding};
use crate::formats::BoardFile;
use crate::gadget::roles::Proof;
use crate::gadget::{GadgetSet, Sides, walls};
use crate::play::{GameOptions, search_game, solve_caps};
use crate::problems::Players;
use crate::reduce::{Draw, Options, Registry, built_in_set};
use crate::rules::{Game, Hand, Kind, Owner, Player, Position, Winner};
use crate::verify::audit::audit;
use crate::verify::compare::verify_by;
use crate::{Budget, ErrorKind, Result};

/// How many seeded games check each pair.
const GAMES: usize = 100;
/// The side of a board for caps against caps.
const SIDE: usize = 5;

/// What is known of the game in which each player holds one kind.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Pair {
    /// Blue's kind.
    pub blue: Kind,
    /// Red's.
    pub red: Kind,
    /// `hard`, `easy` or `open`.
    pub status: &'static str,
    /// For a hard pair, the player who makes the walk.
    pub builder: Option<Player>,
    /// The claim and its checks. An open pair has none.
    #[serde(flatten)]
    pub finding: Option<Finding>,
    /// For an open pair, why the reduction does not reach it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub why_open: Option<&'static str>,
}

impl Pair {
    /// Its status, unless its checks failed.
    pub fn entry(&self) -> &'static str {
        if self.finding.as_ref().is_none_or(|finding| finding.holds) { self.status } else { "NOT SHOWN" }
    }
}

/// Every pair, by Blue's kind and then Red's, with games from graphs of up to `size` inner vertices. The
/// user's set, if there is one, stands for its own pair.
pub(crate) fn pairs(registry: &Registry, size: usize, options: &Options) -> Result<Vec<Pair>> {
    let own = options.gadgets.as_ref().map(|library| library.sides(Proof::TreeWalk)).transpose()?;
    let pair = |blue: Kind, red: Kind| {
        let open = Pair { blue, red, status: "open", builder: None, finding: None, why_open: None };
        let options = Options { blue: Some(blue), red: Some(red), players: Some(2), ..options.clone() };
        let is_for_it = |sides: &Sides| Player::BOTH.map(|player| sides.hand(player)) == [blue, red].map(one);
        let (finding, sides) = match (
            own.into_iter().flat_map(|own| [own, own.swapped()]).find(is_for_it),
            built_in_set([blue, red])?,
        ) {
            (Some(sides), _) => (hard(registry, size, None, &options)?, sides),
            (None, Some((set, sides))) => {
                (hard(registry, size, Some(set), &Options { gadgets: None, ..options })?, sides)
            }
            (None, None) if [blue, red] == [Kind::Cap; 2] => {
                return Ok(Pair { status: "easy", finding: Some(caps(&options.limited_budget())?), ..open });
            }
            (None, None) => return Ok(Pair { why_open: Some(why_open(blue, red)), ..open }),
        };
        Ok(Pair { status: "hard", builder: Some(sides.builder), finding: Some(finding), ..open })
    };
    Kind::ALL
        .into_iter()
        .flat_map(|blue| Kind::ALL.map(|red| (blue, red)))
        .map(|(blue, red)| pair(blue, red))
        .collect()
}

fn one(kind: Kind) -> Hand {
    Hand::default().with(kind, 1)
}

/// `docs/pairs.md` has both arguments.
fn why_open(blue: Kind, red: Kind) -> &'static str {
    if [blue, red].iter().any(|kind| [Kind::Corner, Kind::Tee].contains(kind)) {
        "the other player can move in every switch"
    } else {
        "neither kind can choose a route"
    }
}

/// Each game must agree with its source, pass the audit, and give each player just their kind.
fn hard(registry: &Registry, size: usize, set: Option<&GadgetSet>, options: &Options) -> Result<Finding> {
    let member = registry.get("tree-walk")?;
    let case = |number: usize| {
        let draw = Draw { number, seed: number as u64, most: size };
        let verdict = verify_by(member, &member.reduction.random(draw, Players::Two, options), options)?;
        options.budget.check_time()?;
        let is_sound = match audit(&verdict.played, &options.budget) {
            Err(error) if error.kind() == ErrorKind::Limit => return Err(error),
            audited => audited.is_ok() && holds_just(&verdict.played, options),
        };
        Case::of(&verdict).map(|case| Case { answer: case.answer.filter(|_| is_sound), ..case })
    };
    let cases: Vec<Case> = (0..GAMES).into_par_iter().map(case).collect::<Result<_>>()?;
    let checks = set.map(|set| set.check(&options.budget)).transpose()?.unwrap_or_default();
    let broken = checks.iter().filter(|check| check.failure.is_some()).count();
    let name = set.map(GadgetSet::name).or(options.library().set.as_ref().map(|(name, _)| &**name));
    let method = name.map_or_else(|| "your gadgets".to_owned(), |name| format!("the set {name}"));
    Ok(Finding::of("PSPACE-complete", &method, &cases, broken))
}

/// Whether all that each player has placed or still holds is of the kind asked for.
fn holds_just(played: &BoardFile, options: &Options) -> bool {
    let Position::Game(game) = played.position() else { return false };
    [(Owner::Blue, options.blue), (Owner::Red, options.red)].into_iter().all(|(owner, kind)| {
        let placed = played.moves().iter().filter(|placement| placement.owner == owner);
        placed
            .map(|placement| placement.piece.kind())
            .chain(game.hand(owner).kinds())
            .all(|own| Some(own) == kind)
    })
}

/// The counting against the full search. A yes is a win for Blue.
fn caps(budget: &Budget) -> Result<Finding> {
    let options = GameOptions { budget: budget.clone(), ..GameOptions::default() };
    let case = |seed: usize| {
        let game = caps_game(seed as u64)?;
        let counted = solve_caps(&game, &options).and_then(|solution| solution.winner);
        let searched = search_game(&game, &options)?.winner;
        budget.check_time()?;
        let answer = counted.filter(|_| counted == searched).map(|winner| winner == Winner::Blue);
        Ok(Case { answer, board_pieces: game.board().kinds(), gadgets: Default::default() })
    };
    let cases: Vec<Case> = (0..GAMES).into_par_iter().map(case).collect::<Result<_>>()?;
    Ok(Finding::of("linear time", "counting the caps of each knot", &cases, 0))
}

/// Random knotwork that has lost its caps, with enough in each hand.
fn caps_game(seed: u64) -> Result<Game> {
    let sketch =
        super::linear::knotwork(&mut fastrand::Rng::with_seed(seed), SIDE, 4, |_, kind| kind == Kind::Cap);
    let ample = Hand::default().with(Kind::Cap, (SIDE * SIDE) as u32);
    Ok(Game::new(walls::build(sketch)?, ample, ample, Hand::default()))
}
