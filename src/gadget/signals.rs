//! Contracts for play with no player, and their exhaustive check.
//!
//! The gadget stands in a frame of wall with a short corridor at each port. On a real board a
//! signal can come down such a corridor between any two steps inside the gadget, so the check
//! searches every state reached by either taking the next live side or feeding one more port. That
//! covers every set of inputs in every order and timing. Whenever the queue runs empty, the ports
//! that have emitted, inputs included, must be exactly those that the contract names.

use std::collections::{HashSet, VecDeque};

use super::frame::{self, stub};
use super::{Failure, Flow, Gadget, MARGIN, Port, Report, Tile};
use crate::error::keyword;
use crate::rules::signal::{Signals, Step};
use crate::rules::{Board, Cell, Fit, Owner, Side};
use crate::{Budget, Error, Result};

/// The word for a lasso's result: a knot inside the box through all its pieces and a signal piece.
const RING: &str = "ring";
const MOST_STATES: usize = 500_000;
/// Each state holds a whole board, so a large gadget is allowed fewer.
const MOST_CELLS_IN_STATES: usize = 1_000_000_000;

/// A set of ports, a bit each, and perhaps the ring.
type Set = u32;
/// No gadget has so many ports that one of them needs this bit.
const RING_BIT: Set = 1 << (Set::BITS - 1);

/// The ports in a set.
fn members(set: Set) -> impl Iterator<Item = usize> {
    (0..Set::BITS as usize).filter(move |port| (set & !RING_BIT) >> port & 1 == 1)
}

/// A set as a file has it: `a + b`.
fn names(set: Set, ports: &[Port]) -> String {
    let mut names: Vec<&str> = members(set).map(|port| &*ports[port].name).collect();
    if set & RING_BIT != 0 {
        names.push(RING);
    }
    names.join(" + ")
}

/// "Once all of these ports are fed, those emit."
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SignalRule {
    fed: Set,
    emitting: Set,
}

impl SignalRule {
    /// The numbers of the ports that must be fed.
    pub fn fed(&self) -> Vec<usize> {
        members(self.fed).collect()
    }

    /// The numbers of the ports that then emit.
    pub fn emitting(&self) -> Vec<usize> {
        members(self.emitting).collect()
    }

    /// Whether a knot then closes inside the box, through all of its pieces.
    pub fn closes_ring(&self) -> bool {
        self.emitting & RING_BIT != 0
    }
}

/// A contract for play with no player: which ports emit, given which are fed.
#[derive(Clone, Debug, Default)]
pub struct SignalContract {
    rules: Vec<SignalRule>,
}

impl SignalContract {
    /// Its rules. A port emits only if one of them says so.
    pub fn rules(&self) -> &[SignalRule] {
        &self.rules
    }

    /// Adds a rule such as `a + b -> out`.
    pub(super) fn add(&mut self, rule: &str, ports: &[Port]) -> Result<()> {
        let (fed, emitting) = rule
            .split_once("->")
            .ok_or_else(|| Error::syntax(format!("`{rule}` is not a rule such as `a + b -> o`")))?;
        let mut known: Vec<(&str, Set)> =
            ports.iter().enumerate().map(|(number, port)| (&*port.name, 1 << number)).collect();
        let fed = read_set(fed, &known)?;
        known.push((RING, RING_BIT));
        self.rules.push(SignalRule { fed, emitting: read_set(emitting, &known)? });
        Ok(())
    }

    /// The contract that passes a signal from the first port of each pair to the second.
    pub(super) fn passing(pairs: &[[usize; 2]]) -> SignalContract {
        let rule = |[from, to]: &[usize; 2]| SignalRule { fed: 1 << from, emitting: 1 << to };
        SignalContract { rules: pairs.iter().map(rule).collect() }
    }

    /// The same rules for a gadget whose ports have other numbers.
    pub(super) fn renumbered(&self, number: impl Fn(usize) -> usize) -> SignalContract {
        let set = |set: Set| members(set).fold(set & RING_BIT, |set, port| set | 1 << number(port));
        let rule = |rule: &SignalRule| SignalRule { fed: set(rule.fed), emitting: set(rule.emitting) };
        SignalContract { rules: self.rules.iter().map(rule).collect() }
    }

    /// What a gadget's outputs do, read off one play for each set of inputs.
    pub(super) fn forward(gadget: &Gadget, budget: &Budget) -> Result<SignalContract> {
        SignalContract::played(gadget, !inputs(gadget) & !RING_BIT, budget)
    }

    /// The rules for some of a gadget's results, read off one play for each set of inputs.
    fn played(gadget: &Gadget, results: Set, budget: &Budget) -> Result<SignalContract> {
        let (rig, inputs) = (Rig::new(gadget)?, inputs(gadget));
        let mut contract = SignalContract::default();
        for fed in (1..=inputs).filter(|fed| fed & !inputs == 0) {
            budget.check_time()?;
            let emitting =
                rig.result(&rig.play(fed), results & RING_BIT != 0) & results & !contract.promises(fed);
            if emitting != 0 {
                contract.rules.push(SignalRule { fed, emitting });
            }
        }
        Ok(contract)
    }

    fn promises(&self, fed: Set) -> Set {
        self.rules.iter().filter(|rule| rule.fed & !fed == 0).fold(0, |set, rule| set | rule.emitting)
    }
}

fn read_set(list: &str, known: &[(&str, Set)]) -> Result<Set> {
    let mut set = 0;
    for name in list.split('+').map(str::trim) {
        // Ports `a` and `A` may both exist, so the exact name comes first.
        set |= match known.iter().find(|(known, _)| *known == name) {
            Some(&(_, bit)) => bit,
            None => keyword("port", name, known)?,
        };
    }
    Ok(set)
}

/// The sides by which a signal could leave the box where there is no port.
fn leaks(gadget: &Gadget) -> Vec<(Cell, Side)> {
    let is_open = |&(cell, side): &(Cell, Side)| {
        let tile = gadget.sketch.get(cell);
        tile == Tile::Empty || tile.sides() & side.bit() != 0
    };
    gadget.outer_sides().filter(is_open).collect()
}

fn inputs(gadget: &Gadget) -> Set {
    let numbered = gadget.ports.iter().enumerate();
    numbered.filter(|(_, port)| port.flow != Flow::Out).map(|(number, _)| 1 << number).sum()
}

pub(super) fn check(gadget: &Gadget, contract: &SignalContract, budget: &Budget) -> Result<Report> {
    let failed = |cases: usize, reason, board| Report {
        cases: cases as u64,
        failure: Some(Failure::new(reason, board)),
    };
    let rig = match Rig::new(gadget) {
        Ok(rig) => rig,
        Err(error) => return Ok(failed(0, error.message().to_owned(), None)),
    };
    // An output is fed too, if a rule says what happens then.
    let feeds = contract.rules.iter().fold(inputs(gadget), |set, rule| set | rule.fed);
    if let Some((cell, side)) = leaks(gadget).first() {
        let reason = format!("not sealed: a signal can cross the {side} side of {cell}, which is no port");
        return Ok(failed(0, reason, rig.play(feeds).signals.board()));
    }

    let speaks_of_ring = contract.rules.iter().any(SignalRule::closes_ring);
    let most_states = MOST_STATES.min(MOST_CELLS_IN_STATES / rig.board.bytes().len());
    let mut seen = HashSet::from([rig.start()]);
    let mut waiting = VecDeque::from([rig.start()]);
    while let Some(state) = waiting.pop_front() {
        budget.check_time()?;
        budget.report(|| format!("gadget `{}`: {} states", gadget.name, seen.len()));
        let mut successors = Vec::new();
        if state.signals.has_ended() {
            let (done, promised) = (rig.result(&state, speaks_of_ring), contract.promises(state.fed));
            if done != promised {
                let reason = explain(&gadget.ports, state.fed, done, promised);
                return Ok(failed(seen.len(), reason, state.signals.board()));
            }
        } else {
            successors.push(rig.step(state.clone()));
        }
        successors.extend(members(feeds & !state.fed).map(|port| rig.feed(state.clone(), port)));
        for next in successors {
            let is_new = seen.insert(next.clone());
            if is_new {
                waiting.push_back(next);
            }
        }
        if seen.len() > most_states {
            return Err(Error::limit(format!("gadget `{}` has too many states to list", gadget.name)));
        }
    }
    Ok(Report { cases: seen.len() as u64, failure: None })
}

/// The contract that a gadget keeps, if it keeps any: its rules are read off one play for each set
/// of inputs, and then checked in every order and timing.
pub(super) fn derive(gadget: &Gadget, budget: &Budget) -> Result<String> {
    let has_outputs = gadget.ports(Flow::Out).next().is_some();
    let contract = SignalContract::played(gadget, if has_outputs { !RING_BIT } else { Set::MAX }, budget)?;
    if let Some(failure) = check(gadget, &contract, budget)?.failure {
        return Err(Error::check(format!("no contract fits every order and timing; {}", failure.reason)));
    }
    let ports = &gadget.ports;
    let text = |rule: &SignalRule| format!("{} -> {}", names(rule.fed, ports), names(rule.emitting, ports));
    let rules: Vec<String> = contract.rules.iter().map(text).collect();
    Ok(format!("contract:\n  signals: [{}]\n", rules.join(", ")))
}

/// The first difference between what was done and what was promised, in words.
fn explain(ports: &[Port], fed: Set, done: Set, promised: Set) -> String {
    let fed = if fed == 0 { "nothing".to_owned() } else { names(fed, ports) };
    let differs = (done ^ promised).trailing_zeros() as usize;
    let is_cheat = done >> differs & 1 == 1;
    let what = match (ports.get(differs), is_cheat) {
        (Some(port), true) if port.flow == Flow::In => {
            format!("a signal runs backward out of `{}`", port.name)
        }
        (Some(port), true) => format!("`{}` emits", port.name),
        (Some(port), false) => format!("`{}` stays silent", port.name),
        (None, true) => "the ring closes".to_owned(),
        (None, false) => "the ring does not close inside the box".to_owned(),
    };
    format!("{}: with {fed} fed, {what}", if is_cheat { "a cheat" } else { "a missing behaviour" })
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct State {
    signals: Signals,
    fed: Set,
    emitted: Set,
}

/// A gadget in its frame.
struct Rig<'a> {
    gadget: &'a Gadget,
    board: Board,
}

impl Rig<'_> {
    fn new(gadget: &Gadget) -> Result<Rig<'_>> {
        Ok(Rig { gadget, board: frame::board(gadget, &leaks(gadget))? })
    }

    fn start(&self) -> State {
        State { signals: Signals::new(&self.board), fed: 0, emitted: 0 }
    }

    /// Feeds these ports at once, and plays to the end.
    fn play(&self, fed: Set) -> State {
        let mut state = members(fed).fold(self.start(), |state, port| self.feed(state, port));
        while !state.signals.has_ended() {
            state = self.step(state);
        }
        state
    }

    /// Begins a signal outside a port, unless one that came out is in the way.
    fn feed(&self, mut state: State, port: usize) -> State {
        let (cell, heading) = frame::starter(&self.gadget.ports[port]);
        let (index, cap) = (self.board.index(cell), heading.bit());
        let fit = Fit::of(state.signals.bytes(), self.board.width(), index);
        let cap_fits = state.signals.bytes()[index] == 0 && fit.closed & cap == 0 && fit.open & !cap == 0;
        if cap_fits {
            state.signals.start(index, heading);
        }
        state.fed |= 1 << port;
        state
    }

    fn step(&self, mut state: State) -> State {
        if let Step::Reached(index) = state.signals.step() {
            let (cell, heading) = (self.board.cell(index as usize), state.signals.heading(index as usize));
            let leaves_by = |port: &Port| stub(port)[0] == cell && Some(port.side) == heading;
            if let Some(port) = self.gadget.ports.iter().position(leaves_by) {
                state.emitted |= 1 << port;
            }
        }
        state
    }

    /// The ports that have emitted, and the ring if it counts and has closed.
    fn result(&self, state: &State, ring_counts: bool) -> Set {
        if ring_counts && self.closes_ring(state) { state.emitted | RING_BIT } else { state.emitted }
    }

    fn closes_ring(&self, state: &State) -> bool {
        let Some(board) = state.signals.board() else { return false };
        let sketch = &self.gadget.sketch;
        let inside: HashSet<Cell> = sketch.cells().map(|cell| cell.offset(MARGIN)).collect();
        board.knots().iter().any(|knot| {
            let cells: HashSet<Cell> = knot.cells(&board).collect();
            let mut given = sketch.cells().filter(|&cell| sketch.get(cell).sides() != 0);
            cells.is_subset(&inside)
                && given.all(|cell| cells.contains(&cell.offset(MARGIN)))
                && cells.iter().any(|&cell| board.owner(cell) == Owner::Blue)
        })
    }
}
