//! From a name such as `8_19` to a positive diagram, or to the reason that there is none.

use super::table::TABLE;
use crate::diagram::{Diagram, Passage};
use crate::{Error, Result};

/// How many prime knots have 0, 1, 2, … crossings, with the unknot as `0_1`.
const PRIME_KNOTS: [usize; 11] = [1, 0, 0, 1, 1, 2, 3, 7, 21, 49, 165];

const WHY_POSITIVE: &str = "every crossing on a board is right-handed";

/// A word in the form of a name, which may be of no knot.
struct Name {
    crossings: usize,
    number: usize,
    is_mirrored: bool,
    /// Whether it is in Rolfsen's form, and not such as `K11n183` or `L2a1`.
    is_rolfsens: bool,
}

impl Name {
    fn of(word: &str) -> Option<Name> {
        let word = plainly_spelt(word);
        let bare = word.trim_start_matches(['m', '-']).trim_end_matches(['m', '*']);
        let digits = bare.strip_prefix(['k', 'l']).unwrap_or(bare);
        let (crossings, number) = digits.split_once(['_', 'a', 'n'])?;
        let count = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit()).then(|| text.parse().ok())?;
        Some(Name {
            crossings: count(crossings)?,
            number: count(number.trim_start_matches('_'))?,
            is_mirrored: bare != word,
            is_rolfsens: !bare.contains(char::is_alphabetic),
        })
    }

    /// The table's strand, or why it has none.
    fn strand(&self) -> Result<&'static [Passage], String> {
        let Name { crossings, number, .. } = *self;
        let name = format!("{crossings}_{number}");
        let Some(&count) = PRIME_KNOTS.get(crossings).filter(|_| self.is_rolfsens) else {
            return Err("only knots of up to 10 crossings are known by name, in the form `8_19`; give any other knot or link as a PD code".to_owned());
        };
        let perko = "Rolfsen's table has one knot twice, as 10_161 and 10_162; here it is 10_161, and the later numbers move down by one";
        match TABLE.iter().find(|entry| entry.name == name) {
            Some(_) if self.is_mirrored => Err(format!(
                "{WHY_POSITIVE}, and of a knot and its mirror image at most one has such a diagram; `{name}` names that one"
            )),
            Some(entry) => Ok(&entry.diagram.strands[0]),
            None if name == "0_1" => Ok(&[]),
            None if name == "10_166" => Err(format!("{perko}, so this is 10_165, which is not positive")),
            None if count == 0 => Err(format!("no knot has {name}'s number of crossings")),
            None if !(1..=count).contains(&number) => {
                Err(format!("the knots of {crossings} crossings end at {crossings}_{count}"))
            }
            None => Err(format!(
                "it is not positive: {WHY_POSITIVE}, and neither {name} nor its mirror image has such a diagram; {}",
                if name == "10_162" { perko.to_owned() } else { positive_ones(crossings) }
            )),
        }
    }
}

/// `8_19` for TeX's `$8_{19}$`, for `8₁₉`, and for KnotTheory's `Knot[8, 19]`.
fn plainly_spelt(word: &str) -> String {
    let mut word = word.trim().to_lowercase().replace(['{', '}', '$'], "").replace("unknot", "0_1");
    if let Some(numbers) = word.strip_prefix("knot[").and_then(|rest| rest.strip_suffix(']')) {
        return numbers.split(',').map(str::trim).collect::<Vec<_>>().join("_");
    }
    if let Some(first) = word.find(|c| ('₀'..='₉').contains(&c)) {
        word.insert(first, '_');
        for (low, digit) in ('₀'..='₉').zip('0'..='9') {
            word = word.replace(low, &digit.to_string());
        }
    }
    word
}

fn positive_ones(crossings: usize) -> String {
    let own = TABLE.iter().filter(|entry| entry.diagram.crossings() == crossings);
    match own.map(|entry| entry.name).collect::<Vec<_>>().join(", ") {
        none if none.is_empty() => format!("no prime knot of {crossings} crossings is positive"),
        names => format!("the positive ones of {crossings} crossings are {names}"),
    }
}

/// Whether a text is meant as a knot's name or as a sum of names, whether or not there is such a knot.
pub(crate) fn is_name(text: &str) -> bool {
    text.split('#').all(|word| Name::of(word).is_some())
}

impl Diagram {
    /// A positive diagram of the knot with a name such as `8_19`, or of a connected sum such as `3_1#5_2`.
    ///
    /// Tables do not tell a knot from its mirror image, so a name means the one that is positive. It
    /// fails, saying why, unless each summand is the unknot `0_1` or is one of [`Diagram::names`].
    pub fn named(name: &str) -> Result<Diagram> {
        let mut strand: Vec<Passage> = Vec::new();
        for word in name.split('#').map(str::trim) {
            let unreadable = || Error::syntax(format!("`{word}` is not a knot's name, such as `8_19`"));
            let summand = Name::of(word).ok_or_else(unreadable)?.strand();
            let summand =
                summand.map_err(|why| Error::invalid(format!("`{word}` cannot be built: {why}")))?;
            let first = (strand.len() / 2) as u32;
            strand.extend(summand.iter().map(|pass| Passage { crossing: first + pass.crossing, ..*pass }));
        }
        Ok(Diagram::new(vec![strand]))
    }

    /// The names of the 42 positive prime knots of up to 10 crossings.
    pub fn names() -> impl Iterator<Item = &'static str> {
        TABLE.iter().map(|entry| entry.name)
    }
}
