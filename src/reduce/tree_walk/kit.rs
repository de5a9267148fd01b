//! Which gadgets a constraint graph's board is made of, and who holds what.

use std::borrow::Cow;

use crate::gadget::roles::Proof;
use crate::gadget::{GadgetSet, Library, Sides};
use crate::problems::Players;
use crate::reduce::Options;
use crate::rules::{Hand, Kind, Player};
use crate::{Budget, Error, Result, Setting};

pub(crate) struct Kit<'a> {
    pub library: Cow<'a, Library>,
    pub sides: Sides,
}

impl<'a> Kit<'a> {
    /// The user's gadgets if they have any for these roles, and otherwise the built-in set for the hands asked for.
    pub fn of(options: &'a Options, players: Players) -> Result<Kit<'a>> {
        let library = options.library();
        let own = library.sides(Proof::TreeWalk)?;
        let asked = [options.blue, options.red];
        if players != Players::Two {
            if asked != [None, None] {
                return Err(
                    Error::invalid("only a game has hands for Blue and Red").mended_by(Setting::Players)
                );
            }
            return Ok(Kit {
                library: Cow::Borrowed(library),
                sides: Sides { builder: Player::Blue, ..own },
            });
        }
        if Kit::is_users(library) {
            let sides = suited(own, asked).ok_or_else(|| {
                let [builder, spoiler] = own.hands.map(kinds);
                let why =
                    format!("the gadgets' contracts are for {builder} against {spoiler}, either way round");
                Error::invalid(why).mended_by(Setting::Hands)
            })?;
            return Ok(Kit { library: Cow::Borrowed(library), sides });
        }
        let pair = [options.blue.unwrap_or(Kind::Corner), options.red.unwrap_or(Kind::Straight)];
        let Some((set, sides)) = built_in_set(pair)? else {
            let why = format!(
                "no gadgets are known for Blue's {} against Red's {}",
                plural(pair[0]),
                plural(pair[1])
            );
            return Err(Error::invalid(why).mended_by(Setting::Hands));
        };
        Ok(Kit { library: Cow::Owned(set.laid_over(library.clone(), &options.budget)?), sides })
    }

    /// Whether the user has given gadgets for any of these roles.
    pub fn is_users(library: &Library) -> bool {
        library.set.as_ref().is_some_and(|(_, proof)| *proof == Proof::TreeWalk)
            || Proof::TreeWalk.roles().any(|role| library.has_replaced(role.slot))
    }
}

/// The built-in set for Blue's kind against Red's, and who builds with it.
pub(crate) fn built_in_set(pair: [Kind; 2]) -> Result<Option<(&'static GadgetSet, Sides)>> {
    for set in GadgetSet::built_in().iter().filter(|set| set.proof() == Some(Proof::TreeWalk)) {
        let own = set.library(&Budget::default())?.sides(Proof::TreeWalk)?;
        if let Some(sides) = suited(own, pair.map(Some)) {
            return Ok(Some((set, sides)));
        }
    }
    Ok(None)
}

/// The sides as they are, or changed over, whichever gives Blue and Red just the kinds asked for.
fn suited(sides: Sides, asked: [Option<Kind>; 2]) -> Option<Sides> {
    [sides, sides.swapped()].into_iter().find(|sides| {
        let holds =
            |player: Player| asked[player as usize].is_none_or(|kind| sides.hand(player).kinds().eq([kind]));
        Player::BOTH.into_iter().all(holds)
    })
}

fn plural(kind: Kind) -> String {
    if kind == Kind::Cross { "crosses".to_owned() } else { format!("{kind}s") }
}

fn kinds(hand: Hand) -> String {
    let names: Vec<String> = hand.kinds().map(plural).collect();
    if names.is_empty() { "nothing".to_owned() } else { names.join(" and ") }
}
