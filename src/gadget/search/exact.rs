//! Judging grids against a contract for strands, which their behaviours must equal.

use super::box_search::Judge;
use super::fillings::{Fillings, barred_shapes, unbarred};
use super::proposer::Proposer;
use crate::gadget::behaviour::survey;
use crate::gadget::bench::Filling;
use crate::gadget::{Gadget, Orientation, StrandContract};
use crate::pace::Pace;
use crate::rules::{Hand, Piece, Player};
use crate::{Budget, Result};

/// A longer list of hands would only slow the solver; the checker still demands them all.
const FEW_HANDS: usize = 4;

pub(super) struct ExactJudge<'a> {
    contract: &'a StrandContract,
}

impl ExactJudge<'_> {
    /// Tells the proposer what can be said of the contract at once.
    pub fn new<'a>(contract: &'a StrandContract, proposer: &mut Proposer) -> ExactJudge<'a> {
        proposer.forbid_first_moves(&contract.shapes(), &barred_shapes(contract));
        let shapes = unbarred(contract.shapes(), contract);
        for promise in &contract.promises {
            for hand in promise.pieces.iter().filter(|hands| hands.len() <= FEW_HANDS).flatten() {
                let filled = proposer.demand_paths(&promise.links, &shapes);
                proposer.demand_pieces(&filled, hand);
            }
            if !promise.links.is_empty() {
                proposer.demand_paths(&promise.links, &shapes);
            }
        }
        for player in Player::BOTH {
            let own: Vec<Piece> = contract.hand(player).shapes().collect();
            match contract.first_moves(player) {
                Some(outcomes) if outcomes.is_empty() => proposer.forbid_first_moves(&own, &own),
                Some(_) => _ = proposer.demand_first_move(&own),
                None => {}
            }
        }
        ExactJudge { contract }
    }

    /// Looks for a filling whose pieces no behaviour has, and rules it out wherever the ports are.
    fn forbids_stray_hand(&self, gadget: &Gadget, fillings: &Fillings, proposer: &mut Proposer) -> bool {
        let is_promised = |filling: &Filling| {
            let hand: Hand = filling.iter().map(|(_, piece)| piece.kind()).collect();
            let mut lists = self.contract.promises.iter().map(|promise| promise.pieces.as_ref());
            lists.any(|hands| hands.is_none_or(|hands| hands.contains(&hand)))
        };
        let Some(stray) = fillings.all.iter().find(|filling| !is_promised(filling)) else { return false };
        let literals = proposer.breaks(gadget, stray);
        proposer.solver.clause(literals);
        true
    }

    /// Looks for a first move that leaves some paths possible which no outcome of that player has, and
    /// rules it out. That depends on far fewer cells than a whole outcome does.
    fn forbids_stray_prospect(
        &self,
        gadget: &Gadget,
        fillings: &Fillings,
        proposer: &mut Proposer,
        budget: &Budget,
    ) -> Result<bool> {
        let mut pace = Pace::new(budget, "playing a grid's first moves");
        for player in Player::BOTH {
            let Some(outcomes) = self.contract.first_moves(player) else { continue };
            for (number, first) in fillings.first_moves(self.contract.hand(player)) {
                for filling in fillings.all.iter().filter(|filling| filling.contains(&first)) {
                    pace.advance(filling.len())?;
                    let (links, visited) = fillings.paths(gadget, filling);
                    let on_paths = filling.iter().filter(|(cell, _)| visited.contains(cell));
                    let through: Hand = on_paths.map(|(_, piece)| piece.kind()).collect();
                    let is_promised =
                        outcomes.iter().flatten().any(|left| left.links == links && left.through == through);
                    if !links.is_empty() && !is_promised {
                        let unless = proposer.breaks(gadget, &fillings.all[number]);
                        proposer.forbid_cheat(gadget, filling, unless);
                        return Ok(true);
                    }
                }
            }
        }
        Ok(false)
    }
}

impl Judge for ExactJudge<'_> {
    fn accepts(&self, gadget: &Gadget, proposer: &mut Proposer, budget: &Budget) -> Result<bool> {
        let contract = self.contract;
        let Some(fillings) = Fillings::list(gadget, contract, proposer, budget)? else { return Ok(false) };
        if self.forbids_stray_hand(gadget, &fillings, proposer)
            || self.forbids_stray_prospect(gadget, &fillings, proposer, budget)?
        {
            return Ok(false);
        }
        let survey = survey(gadget, &contract.shapes(), Orientation::UPRIGHT, budget)?;
        if let Some((_, filling)) = contract.cheats(&survey).min_by_key(|(_, filling)| filling.len()) {
            proposer.forbid_cheat(gadget, filling, Vec::new());
        } else if contract.breach(gadget, &survey, budget)?.is_some() {
            proposer.forbid_game(gadget, &fillings.live_cells(gadget));
        } else {
            return Ok(true);
        }
        Ok(false)
    }
}
