//! The roles with no player. Each is a contract, and the gadget is played against it in every order and timing.

use super::{Role, Specification, crossing_pairs, wrong_ports};
use crate::gadget::{Contract, Failure, Flow, Gadget, Library, SignalContract, check_within};
use crate::{Budget, Result};

pub(super) fn check(role: &Role, gadget: &Gadget, budget: &Budget) -> Result<Option<Failure>> {
    let unfit = |reason: &str| Ok(Some(Failure::new(reason.to_owned(), None)));
    let model = Library::built_in().get(role.slot)?;
    let (Contract::Signals(_), Contract::Signals(rules)) = (&gadget.contract, &model.contract) else {
        return unfit("its contract is for players");
    };
    let flows: Vec<Flow> = model.ports.iter().map(|port| port.flow).collect();
    if let Some(reason) = wrong_ports(gadget, &flows) {
        return unfit(&reason);
    }
    let wanted = match (role.specification, crossing_pairs(&gadget.ports)) {
        (Specification::Crossover, Some(pairs)) => {
            if pairs.iter().any(|pair| pair.map(|port| gadget.ports[port].flow) != [Flow::In, Flow::Out]) {
                return unfit("each input must lie opposite an output");
            }
            SignalContract::passing(&pairs)
        }
        _ => {
            // Ports that run the same way correspond in order.
            let own = |port: usize| {
                let mut alike = (0..gadget.ports.len()).filter(|&own| gadget.ports[own].flow == flows[port]);
                alike.nth(super::vertex::place(&model.ports, port)).unwrap_or(port)
            };
            rules.renumbered(own)
        }
    };
    against(gadget, wanted, budget)
}

/// A kind of vertex may do anything, as long as no signal runs backward and the timing does not matter.
pub(super) fn check_own_kind(gadget: &Gadget, budget: &Budget) -> Result<Option<Failure>> {
    against(gadget, SignalContract::forward(gadget, budget)?, budget)
}

fn against(gadget: &Gadget, wanted: SignalContract, budget: &Budget) -> Result<Option<Failure>> {
    let held_to_it = Gadget { contract: Contract::Signals(wanted), ..gadget.clone() };
    Ok(check_within(&held_to_it, budget)?.failure)
}
