//! The frontier programme, which solves any hand in polynomial time on boards of fixed height.
//!
//! It visits the cells in order, chooses each one's piece, and guesses the knot by marking its
//! segments. What remains to be decided depends only on a [`State`]: the next cell, the [`cut`], and
//! the hand. The search is depth first, so that a yes comes early, and a table keeps for each state
//! that failed the most that the knot can still gain from it. `docs/solvers.md` has the proof.

mod cut;
mod steps;
mod strip;

use rustc_hash::FxHashMap;

use super::counting::most_caps;
use super::ground::Ground;
use super::{Filling, ShortCut};
use crate::Budget;
use crate::pace::{OutOfTime, Pace, Timed};
use crate::rules::{Kind, Usage};
use cut::Cut;
use steps::{Question, Rules, State, Step};
use strip::{Ahead, Strip};

/// The tables take about 500 MB at this size, and the programme then gives up.
const MOST_STATES: usize = 7_000_000;
/// A longer board is left to the methods that collapse its wires.
const MOST_CELLS: usize = 20_000;
/// The gain from a state that leads to no solution at all.
const NOTHING: i32 = i32::MIN / 2;
/// If more pieces than this may lie off the knot, counting them costs more than it rules out.
const MOST_MISSES: u8 = 8;

type Key = (u64, u16, bool, Option<u8>, [u16; 5]);

/// What is known of the most pieces that the knot can gain from a state on.
#[derive(Clone, Copy)]
struct Gain {
    at_least: i32,
    at_most: i32,
}

enum Verdict {
    Reaches,
    /// It can gain at most this, which is too little.
    FallsShort(i32),
    Unknown,
}

enum Stop {
    OutOfSteps,
    OutOfTime,
}

impl From<OutOfTime> for Stop {
    fn from(_: OutOfTime) -> Stop {
        Stop::OutOfTime
    }
}

/// A state on the search's path.
struct Frame {
    state: State,
    /// The pieces that the knot must still gain.
    need: i32,
    /// The last is being tried, and the others wait.
    steps: Vec<Step>,
    /// The most that a step which has failed could gain.
    most: i32,
}

pub(super) struct Frontier {
    strip: Strip,
    rules: Rules,
    start: State,
    need: i32,
    slots: usize,
    /// One for each question.
    tables: [FxHashMap<Key, Gain>; Question::COUNT],
    /// Each turn tries the steps in a slightly different order, so that one bad early choice costs one turn.
    rng: fastrand::Rng,
    steps_left: u64,
    pace: Pace,
}

impl Frontier {
    /// `None` unless the board is narrow.
    pub fn new(ground: Ground, budget: &Budget) -> Option<Frontier> {
        let puzzle = ground.puzzle;
        if puzzle.board.bytes().len() > MOST_CELLS {
            return None;
        }
        let strip = Strip::new(&puzzle.board, ground.sites)?;
        let (total, slots) = (puzzle.hand.total(), ground.sites.slots.len());
        let needs_every_piece = ground.length as u64 >= total + u64::from(strip.ahead[0].given);
        let usage = if needs_every_piece && ground.needs_knot { Usage::All } else { puzzle.usage };
        // A knot through a given piece is joined to it already. Only one of new pieces alone needs a link.
        let may_need_links = ground.length as u64 <= total;
        let rules = Rules {
            usage,
            fills_every_slot: usage == Usage::All && total >= slots as u64,
            needs_spares: usage == Usage::All || may_need_links,
        };
        let hand = Kind::ALL.map(|kind| puzzle.hand.count(kind).min(slots as u32 + 1));
        Some(Frontier {
            strip,
            rules,
            start: State { cell: 0, cut: Cut::new(!ground.needs_knot), hand, misses: None },
            need: if ground.needs_knot { ground.length.min(MOST_CELLS + 1) as i32 } else { 0 },
            slots,
            tables: Default::default(),
            rng: fastrand::Rng::with_seed(0),
            steps_left: 0,
            pace: Pace::new(budget, "sweeping a frontier along the board"),
        })
    }

    pub fn is_full(&self) -> bool {
        self.tables.iter().map(FxHashMap::len).sum::<usize>() > MOST_STATES
    }

    /// Searches for at most this many steps. What it learns is kept for its next turn.
    pub fn run(&mut self, steps: u64) -> Timed<ShortCut<Filling>> {
        self.steps_left = steps;
        let mut path = Vec::new();
        match self.search(Question::Whole, self.start, self.need, &mut path) {
            Ok(Verdict::Reaches) => Ok(ShortCut::Found(self.filling(&path))),
            Ok(Verdict::FallsShort(_)) => Ok(ShortCut::NoKnot),
            Ok(Verdict::Unknown) | Err(Stop::OutOfSteps) => Ok(ShortCut::CannotTell),
            Err(Stop::OutOfTime) => Err(OutOfTime),
        }
    }

    fn filling(&self, path: &[Frame]) -> Filling {
        let mut filling = vec![None; self.slots];
        for frame in path {
            let placed = frame.steps.last().and_then(|step| step.placed);
            if let Some(slot) = self.strip.cells[frame.state.cell].slot {
                filling[slot] = placed.map(|piece| self.strip.on_board(piece));
            }
        }
        filling
    }

    /// Whether the knot can gain `need` more pieces from a state. If so, `path` shows how.
    fn search(
        &mut self,
        question: Question,
        start: State,
        need: i32,
        path: &mut Vec<Frame>,
    ) -> Result<Verdict, Stop> {
        let (mut state, mut need) = (start, need);
        loop {
            let mut failed = match self.judge(question, &state, need)? {
                Verdict::Reaches => {
                    for frame in path.iter() {
                        self.learn(question, &frame.state).at_least = frame.need;
                    }
                    return Ok(Verdict::Reaches);
                }
                Verdict::FallsShort(most) => Some(most),
                Verdict::Unknown => {
                    path.push(Frame {
                        state,
                        need,
                        steps: self.ordered_steps(question, &state)?,
                        most: NOTHING,
                    });
                    None
                }
            };
            // Back up to the nearest state that has a step left.
            (state, need) = loop {
                let Some(frame) = path.last_mut() else {
                    return Ok(Verdict::FallsShort(failed.unwrap_or(NOTHING)));
                };
                if let Some(most) = failed
                    && let Some(step) = frame.steps.pop()
                {
                    frame.most = frame.most.max(most + i32::from(step.is_marked));
                }
                if let Some(step) = frame.steps.last() {
                    break (step.to, (frame.need - i32::from(step.is_marked)).max(0));
                }
                let (state, most) = (frame.state, frame.most);
                self.learn(question, &state).at_most = most;
                failed = Some(most);
                path.pop();
            };
        }
    }

    /// What can be said of a state without trying its steps.
    fn judge(&mut self, question: Question, state: &State, need: i32) -> Result<Verdict, Stop> {
        let ahead = self.strip.ahead[state.cell];
        let must_empty_hand = self.rules.usage == Usage::All && question != Question::KnotAlone;
        let placeable = match question {
            Question::KnotAlone => ahead.slots,
            _ => most_placeable(state, &ahead),
        };
        if must_empty_hand && placeable < state.pieces() {
            return Ok(Verdict::FallsShort(NOTHING));
        }
        let most = if state.cut.has_knot { 0 } else { (ahead.given + placeable) as i32 };
        if most < need {
            return Ok(Verdict::FallsShort(most));
        }
        let is_hand_done = !must_empty_hand || state.pieces() == 0;
        if state.cut.has_knot && state.cut.is_anchored() && is_hand_done {
            return Ok(Verdict::Reaches);
        }
        if state.cell == self.strip.cells.len() {
            return Ok(Verdict::FallsShort(NOTHING));
        }
        match self.tables[question as usize].get(&key(state)) {
            Some(gain) if gain.at_most < need => Ok(Verdict::FallsShort(gain.at_most)),
            Some(gain) if gain.at_least >= need => Ok(Verdict::Reaches),
            _ if question == Question::Whole => self.ask_easier_questions(state, need),
            _ => Ok(Verdict::Unknown),
        }
    }

    fn ask_easier_questions(&mut self, state: &State, need: i32) -> Result<Verdict, Stop> {
        if !state.cut.has_knot
            && let Some(most) = self.ask(Question::KnotAlone, *state, need)?
        {
            return Ok(Verdict::FallsShort(most));
        }
        if self.rules.usage == Usage::Any {
            return Ok(Verdict::Unknown);
        }
        if self.ask(Question::HandAlone, *state, 0)?.is_some() {
            return Ok(Verdict::FallsShort(NOTHING));
        }
        let to_come = (state.pieces() + self.strip.ahead[state.cell].given) as i32;
        let misses = u8::try_from(to_come - need).ok().filter(|&misses| misses <= MOST_MISSES && need > 0);
        if !state.cut.has_knot && self.ask(Question::Topology, State { misses, ..*state }, 0)?.is_some() {
            return Ok(Verdict::FallsShort(if misses.is_some() { need - 1 } else { NOTHING }));
        }
        Ok(Verdict::Unknown)
    }

    /// If the knot cannot gain `need` under an easier question, the most that it can.
    fn ask(&mut self, question: Question, state: State, need: i32) -> Result<Option<i32>, Stop> {
        Ok(match self.search(question, state.for_question(question), need, &mut Vec::new())? {
            Verdict::FallsShort(most) => Some(most),
            Verdict::Reaches | Verdict::Unknown => None,
        })
    }

    /// The most promising comes last.
    fn ordered_steps(&mut self, question: Question, state: &State) -> Result<Vec<Step>, Stop> {
        let mut steps = self.rules.steps(&self.strip, question, state);
        let work = 1 + steps.len();
        self.pace.advance(work)?;
        self.steps_left = self.steps_left.checked_sub(work as u64).ok_or(Stop::OutOfSteps)?;
        if self.is_full() {
            return Err(Stop::OutOfSteps);
        }
        let (ahead, usage) = (self.strip.ahead[state.cell], self.rules.usage);
        // A step should lengthen the knot, and use whatever there is most of beside the room for it.
        let mut promise = |step: &Step| {
            let share = |count: u32, room: u32| f64::from(count) / f64::from(room.max(1));
            let plenty = match step.placed.map(|piece| piece.kind() as usize) {
                Some(kind) => share(state.hand[kind], ahead.room[kind]),
                None if usage == Usage::All => share(ahead.slots.saturating_sub(state.pieces()), ahead.slots),
                None => 1.0,
            };
            let noise = 0.7 + 0.3 * self.rng.f64();
            (1000.0 * (2.0 * f64::from(step.is_marked) + plenty * noise)) as u32
        };
        steps.sort_by_cached_key(&mut promise);
        Ok(steps)
    }

    fn learn(&mut self, question: Question, state: &State) -> &mut Gain {
        self.tables[question as usize]
            .entry(key(state))
            .or_insert(Gain { at_least: NOTHING, at_most: i32::MAX })
    }
}

/// The most pieces of the hand that the cells ahead can take.
fn most_placeable(state: &State, ahead: &Ahead) -> u32 {
    let held = |kind: Kind| state.hand[kind as usize].min(ahead.room[kind as usize]);
    let ends = state.cut.open_sides() + ahead.ends;
    let caps =
        most_caps(ends.into(), held(Kind::Tee).into(), held(Kind::Cross).into()).min(held(Kind::Cap).into());
    let others: u32 = [Kind::Straight, Kind::Corner, Kind::Tee, Kind::Cross].map(held).iter().sum();
    ahead.slots.min(others + caps as u32)
}

fn key(state: &State) -> Key {
    (
        state.cut.word(),
        state.cell as u16,
        state.cut.has_knot,
        state.misses,
        state.hand.map(|count| count as u16),
    )
}
