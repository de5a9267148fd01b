//! The roles of tiles. A tile must join the ports that the built-in one joins, and leave the same to each player.

use std::collections::BTreeSet;

use super::{BUILDER, SPOILER, Trial};
use crate::Result;
use crate::gadget::first_moves::Openings;
use crate::gadget::{Behaviour, Breach, Contract, Gadget, Library, Outcome, Port, Promise};
use crate::rules::{Hand, Player};

/// The two ports of each path, in order.
type Links = Vec<[usize; 2]>;

/// What a first move leaves: each set of paths, whether the builder is sure of it, and whether it passes
/// at least as many of the builder's pieces as of the spoiler's.
type Left = BTreeSet<(Links, bool, bool)>;

pub(super) fn check(trial: &Trial, slot: &str) -> Result<Option<Breach>> {
    let (tile, model) = (trial.gadget, Library::built_in().get(slot)?);
    let Some(numbers) = model_ports(tile, model) else {
        let size = format!("{} × {}", model.width(), model.height());
        return Ok(Some(Breach::new(
            format!("a tile must be {size}, with its ports where ours has them"),
            &[],
        )));
    };
    let Contract::Strands(contract) = &model.contract else { unreachable!("tiles are for players") };
    let has_moves = |player: Player| contract.movers().is_some_and(|movers| movers.contains(&player));
    let stray_move = [(SPOILER, Player::Red), (BUILDER, Player::Blue)]
        .into_iter()
        // A move of the builder's harms nobody, unless it is in the spoiler's point.
        .filter(|&(_, player)| !has_moves(player) && (player == Player::Red || has_moves(Player::Red)))
        .find_map(|(player, _)| trial.mover(player));
    if let Some(breach) = stray_move.or(wrong_links(trial, model, &numbers)?) {
        return Ok(Some(breach));
    }

    let openings = || Openings::of(tile, trial.hands, trial.budget);
    let as_it_is: Vec<usize> = (0..numbers.len()).collect();
    for player in Player::BOTH {
        let Some(outcomes) = contract.first_moves(player).filter(|_| Player::BOTH.into_iter().all(has_moves))
        else {
            continue;
        };
        let wanted: BTreeSet<Left> =
            outcomes.iter().map(|outcome| left(outcome, &as_it_is, contract.hand(Player::Blue))).collect();
        let found: BTreeSet<Left> = openings()?
            .outcomes(player)
            .map(|outcome| left(outcome, &numbers, trial.hands[BUILDER]))
            .collect();
        if found != wanted {
            let who = ["builder", "spoiler"][player as usize];
            let reason =
                format!("the {who}'s first moves do not leave what they leave in ours; see `first` in both");
            return Ok(Some(Breach::new(reason, &[])));
        }
    }
    Ok(None)
}

/// For each of a tile's ports, the model's port in the same place.
fn model_ports(tile: &Gadget, model: &Gadget) -> Option<Vec<usize>> {
    let shape = |gadget: &Gadget| (gadget.width(), gadget.height(), gadget.ports.len());
    let place = |port: &Port| (port.flow, port.cell, port.side);
    let in_model = |own: &Port| model.ports.iter().position(|port| place(port) == place(own));
    tile.ports.iter().map(in_model).collect::<Option<_>>().filter(|_| shape(tile) == shape(model))
}

fn renumbered(links: impl Iterator<Item = [usize; 2]>, numbers: &[usize]) -> Links {
    let in_order = |[one, other]: [usize; 2]| [one.min(other), one.max(other)];
    let mut links: Links = links.map(|link| in_order(link.map(|port| numbers[port]))).collect();
    links.sort_unstable();
    links
}

fn left(outcome: &Outcome, numbers: &[usize], builder: Hand) -> Left {
    let describe = |prospect: &crate::gadget::Prospect| {
        let own: u64 = builder.kinds().map(|kind| u64::from(prospect.through.count(kind))).sum();
        let links = renumbered(prospect.links.iter().copied(), numbers);
        (links, prospect.is_sure_for(Player::Blue), 2 * own >= prospect.through.total())
    };
    outcome.iter().map(describe).collect()
}

fn wrong_links(trial: &Trial, model: &Gadget, numbers: &[usize]) -> Result<Option<Breach>> {
    let links = |behaviour: &Behaviour, numbers: &[usize]| {
        renumbered(behaviour.joins.iter().map(|ends| ends.map(|lane| lane.port)), numbers)
    };
    let is_within = |some: &Links, all: &Links| {
        let count = |links: &Links, link: &[usize; 2]| links.iter().filter(|own| *own == link).count();
        some.iter().all(|link| count(some, link) <= count(all, link))
    };
    let as_it_is: Vec<usize> = (0..numbers.len()).collect();
    let ours = model.survey()?;
    for (behaviour, filling) in &trial.survey.behaviours {
        if !ours.behaviours.keys().any(|own| is_within(&links(behaviour, numbers), &links(own, &as_it_is))) {
            let how = Promise::of(behaviour).describe(&trial.gadget.ports);
            return Ok(Some(Breach::new(format!("it joins what our tile cannot: {how}"), filling)));
        }
    }
    let is_missing = |wanted: &&Behaviour| {
        !trial.survey.behaviours.keys().any(|own| is_within(&links(wanted, &as_it_is), &links(own, numbers)))
    };
    Ok(ours.behaviours.keys().find(is_missing).map(|missing| {
        let how = Promise::of(missing).describe(&model.ports);
        Breach::new(format!("no filling joins what our tile can: {how}"), &[])
    }))
}
