//! Bags of tiles, and the order in which a seed deals them.

use std::str::FromStr;

use super::tile::{Kind, Row, WIDTH};
use crate::error::keyword;
use crate::{Error, Result};

/// How many tiles there are of each kind. It is parsed from `21`, or from `elbow=4,line=3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bag(pub(super) [u32; 5]);

impl Bag {
    pub(super) const BASIC: Bag = Bag([1, 2, 2, 1, 1]);

    pub(crate) fn size(self) -> u64 {
        self.0.iter().map(|&count| u64::from(count)).sum()
    }

    pub(super) fn holds(self, kinds: [u32; 5]) -> bool {
        kinds.iter().zip(self.0).all(|(&needed, held)| needed <= held)
    }
}

/// A number of tiles that makes whole basic bags, or counts such as `elbow=4,line=3`.
impl FromStr for Bag {
    type Err = Error;

    fn from_str(text: &str) -> Result<Bag> {
        let number = |word: &str| {
            let wrong =
                |_| Error::syntax(format!("`{word}` is not a number of tiles from 0 to {}", u32::MAX));
            word.trim().parse::<u32>().map_err(wrong)
        };
        let bag = if text.contains('=') {
            let mut counts = [None; 5];
            for entry in text.split(',') {
                let (name, count) = entry.split_once('=').unwrap_or((entry, ""));
                let kind = keyword("kind of tile", name, &Kind::ALL.map(|kind| (kind.name(), kind)))?;
                if counts[kind as usize].replace(number(count)?).is_some() {
                    return Err(Error::syntax(format!("`{}` is given twice", kind.name())));
                }
            }
            Bag(counts.map(Option::unwrap_or_default))
        } else {
            let (size, basic) = (number(text)?, Bag::BASIC.size() as u32);
            if !size.is_multiple_of(basic) {
                let message =
                    format!("basic bags have {basic} tiles each; or give counts, as in elbow=4,line=3");
                return Err(Error::invalid(message));
            }
            Bag(Bag::BASIC.0.map(|count| count * (size / basic)))
        };
        if bag.size() < WIDTH as u64 {
            return Err(Error::invalid(format!("a bag needs at least {WIDTH} tiles to fill a row")));
        }
        Ok(bag)
    }
}

/// A number below `bound`, by SplitMix64. Saved games depend on the deal, so it comes from no library
/// whose stream might change.
fn chance(seed: u64, draw: u64, bound: usize) -> usize {
    let mix = |value: u64| {
        let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        value ^ (value >> 31)
    };
    let random = mix(mix(seed).wrapping_add(0x9e37_79b9_7f4a_7c15_u64.wrapping_mul(draw + 1)));
    ((u128::from(random) * bound as u128) >> 64) as usize
}

/// The tile with this number, from 0. Three basic bags are shuffled together whenever they run out.
pub(super) fn dealt(seed: u64, number: usize) -> Kind {
    const BAGS: usize = 3;
    let copies = |kind: Kind| std::iter::repeat_n(kind, BAGS * Bag::BASIC.0[kind as usize] as usize);
    let mut bag: Vec<Kind> = Kind::ALL.into_iter().flat_map(copies).collect();
    let first = number - number % bag.len();
    // The first two draws go to the starting row.
    let drawn = (first..=number).map(|draw| bag.swap_remove(chance(seed, draw as u64 + 2, bag.len())));
    drawn.fold(Kind::Blank, |_, kind| kind)
}

/// The random row that a game starts with. It takes nothing from the bag.
pub(super) fn starting_row(seed: u64) -> Row {
    let below = chance(seed, 0, 1 << WIDTH);
    let rows = Row::all_on(std::array::from_fn(|column| below >> column & 1 == 1));
    rows[chance(seed, 1, rows.len())]
}
