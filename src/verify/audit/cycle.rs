//! L and the hand of a Hamiltonian board.
//!
//! The notes split each wire's steps into a share for each end. Once that is seen to add up, a knot's length
//! is a sum over the vertices that it passes, of a way through and its two shares. So it is enough to know the
//! least and the most that each vertex can add: all the least must reach L, and all the most but one must not.
//! With caps a knot may be a path, whose two ends add their own.

use rustc_hash::FxHashMap;

use super::hands::Held;
use super::netlist::{End, Part};
use super::roots::check_length;
use crate::gadget::roles::Specification;
use crate::gadget::{Behaviour, Survey};
use crate::rules::{Hand, Kind, Puzzle};
use crate::{Error, Result};

/// What a vertex, or the end of a path, adds to a knot.
struct Weight<'a> {
    part: &'a Part,
    least: i64,
    most: i64,
    /// Per kind, the most and the fewest pieces that the cheapest filling of a way takes.
    most_pieces: Hand,
    fewest_pieces: Hand,
}

pub(super) fn check(puzzle: &Puzzle, held: &Held, steps: &FxHashMap<usize, usize>) -> Result<()> {
    let netlist = held.netlist;
    check_shares(held, steps)?;
    let (mut vertices, mut terminals, mut dangling) = (Vec::new(), Vec::new(), 0);
    for part in &netlist.parts {
        let survey = held.survey(netlist.listed(part))?;
        match netlist.listed(part).role.map(|role| role.specification) {
            Some(Specification::Terminal) => terminals.push(weigh(held, part, &survey, &[[0, 0]])?),
            Some(Specification::Ways(ways)) => {
                dangling = dangling.max(longest_turn(part, &survey));
                vertices.extend((!ways.is_empty()).then(|| weigh(held, part, &survey, ways)).transpose()?);
            }
            _ => {}
        }
    }
    let has_caps = held.hands[0].count(Kind::Cap) > 0;
    // A path begins and ends at one vertex, which is split in two.
    let is_path = terminals.len() == 2;
    let can_pass_all = vertices.len() >= netlist.vertices + usize::from(is_path);
    if !terminals.is_empty() && !is_path || has_caps && can_pass_all && !is_path {
        return Err(Error::check(format!(
            "a hand with caps needs two terminals, and there are {}",
            terminals.len()
        )));
    }

    let wires = |weight: &Weight| weight.part.ends.iter().flatten().map(|end| end.wire).collect::<Vec<_>>();
    let tails: Vec<usize> = terminals.iter().flat_map(wires).collect();
    let is_on_tail = |weight: &&Weight| wires(weight).iter().any(|wire| tails.contains(wire));
    let gain = |weight: &Weight| weight.most.max(0);
    let any_vertices: i64 = vertices.iter().map(gain).sum();
    // From terminal to terminal, or round a cycle. A path has one more piece than it has steps.
    let whole =
        terminals.iter().chain(vertices.iter().filter(is_on_tail)).map(|weight| weight.most).sum::<i64>()
            + vertices.iter().filter(|weight| !is_on_tail(weight)).map(gain).sum::<i64>()
            + i64::from(is_path);
    let least_missed = vertices.iter().filter(|weight| !is_on_tail(weight)).map(gain).min();
    let mut rivals = if can_pass_all { least_missed.map_or(0, |missed| whole - missed) } else { whole };
    if has_caps {
        let one_end = terminals.iter().map(|terminal| terminal.most).fold(dangling, i64::max);
        rivals = rivals.max(one_end + any_vertices + dangling + 1);
    }
    let all = || vertices.iter().chain(&terminals);
    let sure = all().map(|weight| weight.least).sum::<i64>() + i64::from(is_path);
    check_length(
        puzzle.length,
        rivals.max(0) as usize,
        if can_pass_all { sure.max(0) as usize } else { usize::MAX },
    )?;
    let total = |pieces: fn(&Weight) -> Hand| all().map(pieces).fold(Hand::default(), Hand::plus);
    held.check_hand(puzzle, total(|weight| weight.most_pieces), total(|weight| weight.fewest_pieces))
}

fn check_shares(held: &Held, steps: &FxHashMap<usize, usize>) -> Result<()> {
    let mut first_ends: FxHashMap<usize, End> = FxHashMap::default();
    for part in &held.netlist.parts {
        for &end in part.ends.iter().flatten() {
            let Some(other) = first_ends.insert(end.wire, end) else { continue };
            let (found, wanted) = (steps[&end.wire] as i64, end.share + other.share);
            let wire = || format!("wire {}, at {},", end.wire, held.netlist.describe(part));
            if found != wanted {
                return Err(Error::check(format!(
                    "{} has {found} steps, and the proof needs {wanted}",
                    wire()
                )));
            }
            if end.leaves != other.leaves.map(|leaves| !leaves) {
                return Err(Error::check(format!("{} does not run one way", wire())));
            }
        }
    }
    Ok(())
}

/// The paths of a behaviour between two ports, as bits.
fn paths(behaviour: &Behaviour, way: [usize; 2]) -> impl Iterator<Item = u32> + Clone {
    let numbered = behaviour.joins.iter().enumerate();
    numbered.filter(move |(_, ends)| ends.map(|lane| lane.port) == way).map(|(path, _)| 1 << path)
}

fn share(part: &Part, port: usize) -> i64 {
    part.ends[port].map_or(0, |end| end.share)
}

/// The most that a path gains by turning back at one of a part's ports.
fn longest_turn(part: &Part, survey: &Survey) -> i64 {
    let turns = survey.behaviours.keys().flat_map(|behaviour| {
        let at = move |port: usize| {
            paths(behaviour, [port; 2]).map(move |path| behaviour.length(path) as i64 - 1 + share(part, port))
        };
        (0..part.ends.len()).flat_map(at)
    });
    turns.fold(0, i64::max)
}

fn weigh<'a>(held: &Held, part: &'a Part, survey: &Survey, ways: &[[usize; 2]]) -> Result<Weight<'a>> {
    let has_caps = held.hands[0].count(Kind::Cap) > 0;
    let (mut least, mut most, mut hands) = (i64::MAX, i64::MIN, Vec::new());
    for &way in ways {
        let shares = share(part, way[0]) + if way[0] == way[1] { 0 } else { share(part, way[1]) };
        let mut cheapest: Option<Hand> = None;
        for behaviour in survey.behaviours.keys() {
            let own = paths(behaviour, way);
            // With caps the knot runs out and back, on both lanes. Otherwise it takes the one that runs its way.
            let passages: Vec<u32> = if has_caps { vec![own.clone().sum()] } else { own.clone().collect() };
            for passage in passages.into_iter().filter(|&passage| passage != 0) {
                let weight = behaviour.length(passage) as i64 - 1 + shares;
                most = most.max(weight);
                let is_whole = !has_caps || way[0] == way[1] || own.clone().count() == 2;
                if is_whole && (has_caps || runs_with_edges(held, part, behaviour, passage)) {
                    least = least.min(weight);
                    cheapest = cheapest.into_iter().chain([behaviour.pieces]).min_by_key(Hand::total);
                }
            }
        }
        let [from, to] = way.map(|port| part.ends[port].and_then(|end| end.leaves));
        let is_one_way = way[0] == way[1] || from.is_none() || from != to;
        let blocked =
            || Error::check(format!("no strand can pass {} as its edges run", held.netlist.describe(part)));
        hands.push(cheapest.filter(|_| is_one_way).ok_or_else(blocked)?);
    }
    let fewest = |kind: Kind| hands.iter().map(|hand| hand.count(kind)).min().unwrap_or(0);
    let fewest_pieces =
        Kind::ALL.into_iter().fold(Hand::default(), |hand, kind| hand.with(kind, fewest(kind)));
    Ok(Weight {
        part,
        least,
        most,
        most_pieces: hands.into_iter().fold(Hand::default(), Hand::most),
        fewest_pieces,
    })
}

/// Whether a path enters where the edge does. On an even cell a strand enters by the over lane, and a mirror
/// swaps the lanes.
fn runs_with_edges(held: &Held, part: &Part, behaviour: &Behaviour, path: u32) -> bool {
    let [lane, _] = behaviour.joins[path.trailing_zeros() as usize];
    let is_mirrored = held.netlist.listed(part).gadget.orientations[part.turn].is_mirrored();
    let is_even = held.netlist.ports(part)[lane.port].cell.offset(part.origin).is_even();
    let enters = lane.over == (is_even != is_mirrored);
    part.ends[lane.port].and_then(|end| end.leaves).is_none_or(|leaves| leaves != enters)
}
