//! Exact numbers in reports. In JSON they are strings, since they outgrow what most readers hold.

use std::fmt;
use std::str::FromStr;

use dashu_int::UBig;
use dashu_ratio::RBig;
use serde::{Serialize, Serializer};

use crate::{Error, Result};

/// The longest number in a fraction that is typed.
const MOST_DIGITS: usize = 40;

/// A count of any size, held as its decimal digits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Natural(String);

impl Natural {
    pub(super) fn of(count: &UBig) -> Natural {
        Natural(count.to_string())
    }

    /// The count, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        self.0.parse().ok()
    }
}

impl fmt::Display for Natural {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// A fraction in lowest terms. It is written `3/4`, or `3` if it is whole.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fraction(pub(super) RBig);

impl Fraction {
    /// The nearest floating-point number.
    pub fn to_f64(&self) -> f64 {
        self.0.to_f64().value()
    }

    /// Whether its denominator is 1.
    pub fn is_whole(&self) -> bool {
        self.0.is_int()
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Serialize for Fraction {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Reads a chance such as `1/4` or `0.25`.
impl FromStr for Fraction {
    type Err = Error;

    fn from_str(text: &str) -> Result<Fraction> {
        let (above, below) = match (text.split_once('/'), text.split_once('.')) {
            (Some((above, below)), _) => (whole(above), whole(below)),
            (None, Some((units, places))) => {
                (whole(&format!("{units}{places}")), whole(&format!("1{}", "0".repeat(places.len()))))
            }
            (None, None) => (whole(text), Some(UBig::ONE)),
        };
        match (above, below) {
            (Some(above), Some(below)) if !below.is_zero() => {
                Ok(Fraction(RBig::from_parts(above.into(), below)))
            }
            _ => Err(Error::syntax(format!(
                "expected a chance such as 1/4 or 0.25, in numbers of at most {MOST_DIGITS} digits"
            ))),
        }
    }
}

fn whole(digits: &str) -> Option<UBig> {
    let is_plain = digits.len() <= MOST_DIGITS && digits.bytes().all(|digit| digit.is_ascii_digit());
    if is_plain { digits.parse().ok() } else { None }
}

/// Serializes a field as its text.
pub(super) fn as_text<S: Serializer>(value: &impl fmt::Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(value)
}
