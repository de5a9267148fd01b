//! Who wins: minimax with a memory.
//!
//! Which crossing of a twist is taken makes no difference, so a position is each twist's undecided
//! count and sum of signs. Smoothing across a twist cuts it, and leaves its crossings as kinks that
//! only pass the time. Each ending is drawn as a diagram and judged by its bracket, once.

use std::collections::HashMap;

use super::game::{Move, Player, Position};
use super::shadow::{Decision, MOST_CROSSINGS, MOST_TWISTS, Shadow, check_size};
use crate::{Budget, Result};

const MOST_POSITIONS: usize = 14_000_000;
const MOST_ENDINGS: usize = 2_000_000;

#[derive(Clone, Copy, Default)]
struct Twist {
    undecided: u8,
    sum: i8,
    is_cut: bool,
}

/// What a move does to its twist.
#[derive(Clone, Copy)]
enum Effect {
    Resolve(i8),
    Shorten,
    Cut,
}

#[derive(Clone, Copy)]
struct State {
    twists: [Twist; MOST_TWISTS],
    /// Undecided crossings that no longer matter.
    idle: u8,
    has_smoothed: [bool; 2],
    mover: Player,
}

impl State {
    fn new(sizes: impl Iterator<Item = usize>, mover: Player) -> State {
        let mut twists = [Twist::default(); MOST_TWISTS];
        twists.iter_mut().zip(sizes).for_each(|(twist, size)| twist.undecided = size as u8);
        State { twists, idle: 0, has_smoothed: [false; 2], mover }
    }

    fn after(mut self, twist: Option<usize>, effect: Effect) -> State {
        match twist.map(|twist| &mut self.twists[twist]).filter(|twist| !twist.is_cut) {
            None => self.idle -= 1,
            Some(twist) => {
                twist.undecided -= 1;
                match effect {
                    Effect::Resolve(sign) => twist.sum += sign,
                    Effect::Shorten => {}
                    Effect::Cut => {
                        self.idle += twist.undecided;
                        *twist = Twist { is_cut: true, ..Twist::default() };
                    }
                }
            }
        }
        self.has_smoothed[self.mover as usize] |= !matches!(effect, Effect::Resolve(_));
        State { mover: self.mover.other(), ..self }
    }
}

/// Who wins a position, and by which moves if it is the mover.
pub struct Verdict {
    pub winner: Player,
    pub winning_moves: Vec<Move>,
    /// False if this leans on a bracket that is not known to decide.
    pub is_proved: bool,
}

pub struct Solver {
    pub shadow: Shadow,
    pub budget: Budget,
    /// Whether the Simplifier wins; the second table counts endings in doubt as lost.
    known: [HashMap<[u64; 2], bool>; 2],
    endings: HashMap<u128, Option<bool>>,
    has_doubted: bool,
}

impl Solver {
    pub fn new(shadow: Shadow, budget: Budget) -> Solver {
        Solver { shadow, budget, known: Default::default(), endings: HashMap::new(), has_doubted: false }
    }

    pub fn solve(&mut self, position: &Position) -> Result<Verdict> {
        if let Some(ending) = &position.ending {
            return Ok(Verdict {
                winner: ending.winner,
                winning_moves: Vec::new(),
                is_proved: ending.is_proved,
            });
        }
        let winning_moves = self.winning_moves(position, false)?;
        let is_proved = !self.has_doubted || self.winning_moves(position, true)? == winning_moves;
        let winner = if winning_moves.is_empty() { position.mover.other() } else { position.mover };
        Ok(Verdict { winner, winning_moves, is_proved })
    }

    fn winning_moves(&mut self, position: &Position, is_strict: bool) -> Result<Vec<Move>> {
        let (state, mut winning) = (self.state(position), Vec::new());
        for played in position.moves() {
            if Player::wanting(self.simplifies(self.after(state, played), is_strict)?) == position.mover {
                winning.push(played);
            }
        }
        Ok(winning)
    }

    /// The winner on the shadow with these shorter twists, which is a position of this one.
    pub(super) fn winner_of(&mut self, sizes: &[usize], first: Player) -> Result<Player> {
        self.simplifies(State::new(sizes.iter().copied(), first), false).map(Player::wanting)
    }

    fn state(&self, position: &Position) -> State {
        let sizes = self.shadow.twists.iter().map(Vec::len);
        let idle = (position.decisions.len() - sizes.clone().sum::<usize>()) as u8;
        let start = State { idle, ..State::new(sizes, position.mover) };
        let decided = position.decisions.iter().enumerate();
        let moves = decided.filter_map(|(crossing, &decision)| Some(Move { crossing, decision: decision? }));
        let state = moves.fold(start, |state, played| self.after(state, played));
        State { has_smoothed: position.has_smoothed, mover: position.mover, ..state }
    }

    fn after(&self, state: State, Move { crossing, decision }: Move) -> State {
        let effect = match decision {
            Decision::Plus => Effect::Resolve(1),
            Decision::Minus => Effect::Resolve(-1),
            _ if decision == self.shadow.crossings[crossing].smoothings()[0] => Effect::Cut,
            _ => Effect::Shorten,
        };
        state.after(self.shadow.twists.iter().position(|twist| twist.contains(&crossing)), effect)
    }

    /// A number for the twists of a state, which its mirror image shares. With d crossings decided,
    /// a sum lies from -d to d.
    fn number(&self, state: &State) -> u128 {
        let hand = state.twists.iter().find(|twist| twist.sum != 0).map_or(1, |twist| twist.sum.signum());
        self.shadow.twists.iter().zip(&state.twists).fold(0, |number, (crossings, twist)| {
            let cut = (crossings.len() as i32 + 1).pow(2);
            let decided = crossings.len() as i32 - i32::from(twist.undecided);
            let digit =
                if twist.is_cut { cut } else { decided * (decided + 1) + i32::from(twist.sum * hand) };
            number * (cut as u128 + 1) + digit as u128
        })
    }

    fn simplifies(&mut self, state: State, is_strict: bool) -> Result<bool> {
        if state.twists.iter().all(|twist| twist.undecided == 0) {
            return Ok(self.ending(&state)?.unwrap_or(!is_strict));
        }
        let flags = [state.has_smoothed[0], state.has_smoothed[1], state.mover == Player::Simplifier];
        let key = self.number(&state) * (MOST_CROSSINGS as u128 + 1) + u128::from(state.idle);
        let key = flags.iter().fold(key, |key, &flag| key << 1 | u128::from(flag));
        // Two words pack more tightly in the table than one of 128 bits.
        let key = [key as u64, (key >> 64) as u64];
        if let Some(&answer) = self.known[usize::from(is_strict)].get(&key) {
            return Ok(answer);
        }
        let wanted = state.mover == Player::Simplifier;
        let mut answer = !wanted;
        for next in children(state) {
            if self.simplifies(next, is_strict)? == wanted {
                answer = wanted;
                break;
            }
        }
        self.check_budget()?;
        self.known[usize::from(is_strict)].insert(key, answer);
        Ok(answer)
    }

    fn check_budget(&self) -> Result<()> {
        let positions = self.known[0].len() + self.known[1].len();
        check_size(positions + 1, MOST_POSITIONS, "positions")?;
        check_size(self.endings.len() + 1, MOST_ENDINGS, "endings")?;
        self.budget.report(|| format!("{positions} positions, {} endings", self.endings.len()));
        self.budget.check_time()
    }

    /// Judges the smallest diagram with these sums and cuts.
    fn ending(&mut self, state: &State) -> Result<Option<bool>> {
        let number = self.number(state);
        if let Some(&trivial) = self.endings.get(&number) {
            return Ok(trivial);
        }
        self.check_budget()?;
        let crossings = &self.shadow.crossings;
        let mut decisions: Vec<Decision> =
            crossings.iter().map(|crossing| crossing.smoothings()[1]).collect();
        for (members, twist) in self.shadow.twists.iter().zip(&state.twists) {
            let sign = if twist.sum > 0 { Decision::Plus } else { Decision::Minus };
            members[..twist.sum.unsigned_abs().into()]
                .iter()
                .for_each(|&crossing| decisions[crossing] = sign);
            if twist.is_cut {
                decisions[members[0]] = crossings[members[0]].smoothings()[0];
            }
        }
        let trivial = self.shadow.is_trivial(&self.shadow.diagram(&decisions))?;
        self.has_doubted |= trivial.is_none();
        self.endings.insert(number, trivial);
        Ok(trivial)
    }

    /// Counts the ways to resolve the undecided crossings with no more smoothing: those that are
    /// nontrivial, those that are trivial, and those that only the bracket calls trivial.
    pub fn count(&mut self, position: &Position) -> Result<[u128; 3]> {
        let state = self.state(position);
        let endings = state
            .twists
            .iter()
            .fold(1, |all: usize, twist| all.saturating_mul(usize::from(twist.undecided) + 1));
        check_size(endings, MOST_ENDINGS, "endings")?;
        let mut counts = [0; 3];
        self.tally(state, 1 << state.idle, &mut counts).map(|()| counts)
    }

    /// Resolves one whole twist at a time. There are `ways` to reach the state.
    fn tally(&mut self, state: State, ways: u128, counts: &mut [u128; 3]) -> Result<()> {
        let Some(open) = state.twists.iter().position(|twist| twist.undecided > 0) else {
            counts[self.ending(&state)?.map_or(2, usize::from)] += ways;
            return Ok(());
        };
        let (Twist { undecided, sum, .. }, mut choices) = (state.twists[open], 1);
        for plus in 0..=undecided {
            let mut next = state;
            next.twists[open] =
                Twist { sum: sum + plus as i8 - (undecided - plus) as i8, ..Twist::default() };
            self.tally(next, ways * choices, counts)?;
            choices = choices * u128::from(undecided - plus) / u128::from(plus + 1);
        }
        Ok(())
    }
}

/// The states that a move can lead to. The Simplifier tries first to cut and to cancel, and the
/// Complicator to twist further. Smoothing an idle crossing only gives up a choice, so it is not tried.
fn children(state: State) -> impl Iterator<Item = State> {
    let may_smooth = !state.has_smoothed[state.mover as usize];
    let toward = if state.mover == Player::Simplifier { -1 } else { 1 };
    let in_twists = (0..4).flat_map(move |rank| {
        (0..MOST_TWISTS).filter(move |&twist| state.twists[twist].undecided > 0).filter_map(move |twist| {
            let sign = if state.twists[twist].sum < 0 { -toward } else { toward };
            let mut effects = [Effect::Resolve(sign), Effect::Resolve(-sign), Effect::Shorten, Effect::Cut];
            effects.rotate_right(usize::from(state.mover == Player::Simplifier));
            let effect = effects[rank];
            (may_smooth || matches!(effect, Effect::Resolve(_))).then(|| state.after(Some(twist), effect))
        })
    });
    in_twists.chain((state.idle > 0).then(|| state.after(None, Effect::Resolve(1))))
}
