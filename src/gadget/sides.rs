//! Who holds what, as the gadgets' contracts say.

use super::roles::{Hands, Proof};
use super::{Contract, Gadget, Library};
use crate::Result;
use crate::rules::{Hand, Player};

/// The two players of a proof. The builder makes the knot, and the spoiler is the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sides {
    pub hands: Hands,
    pub builder: Player,
}

impl Sides {
    /// One piece of each kind that a player holds.
    pub fn hand(&self, player: Player) -> Hand {
        self.hands[usize::from(player != self.builder)]
    }

    /// The same gadgets, with the colours changed over.
    pub fn swapped(self) -> Sides {
        Sides { builder: self.builder.other(), ..self }
    }
}

impl Gadget {
    pub(crate) fn is_for_players(&self) -> bool {
        matches!(self.contract, Contract::Strands(_))
    }

    /// The sides that its own contract names. Blue builds, unless only Red can move.
    fn own_sides(&self) -> Sides {
        let Contract::Strands(contract) = &self.contract else {
            return Sides { hands: Hands::default(), builder: Player::Blue };
        };
        let builder = if contract.movers() == Some(&[Player::Red]) { Player::Red } else { Player::Blue };
        Sides { hands: [builder, builder.other()].map(|player| contract.hand(player)), builder }
    }

    /// The builder's kinds and the spoiler's, by its own contract.
    pub(crate) fn own_hands(&self) -> Hands {
        self.own_sides().hands
    }
}

impl Library {
    /// The sides in a proof that has two. The builder's are those of the switch, which nobody else can use,
    /// and the spoiler's those of the gadgets where the spoiler moves.
    pub(crate) fn sides(&self, proof: Proof) -> Result<Sides> {
        let (switch, contested): (&str, &[&str]) = match proof {
            Proof::Table => ("plain", &["table-point"]),
            _ => ("strand-or", &["variable", "red-point"]),
        };
        let Sides { hands: [own, _], builder } = self.get(switch)?.own_sides();
        let others = contested.iter().filter_map(|name| match &self.get(name).ok()?.contract {
            Contract::Strands(contract) => Some(contract.hand(builder.other())),
            Contract::Signals(_) => None,
        });
        let other = others.into_iter().find(|hand| hand.total() > 0).unwrap_or_default();
        Ok(Sides { hands: [own, other], builder })
    }
}
