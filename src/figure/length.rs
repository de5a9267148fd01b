//! Lengths on a screen or on paper.

use std::str::FromStr;

use crate::error::keyword;
use crate::{Error, Result};

const MILLIMETRES_AN_INCH: f64 = 25.4;

/// A length in a picture. It parses from text such as `40px`, `120mm`, `12cm`, `4.8in` or `345pt`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Length {
    /// Pixels, which vector formats count at 96 an inch.
    Pixels(f64),
    /// Millimetres, which raster formats turn into pixels by [`Output::dpi`](super::Output::dpi).
    Millimetres(f64),
}

impl Length {
    pub(super) fn times(self, factor: f64) -> Length {
        match self {
            Length::Pixels(pixels) => Length::Pixels(pixels * factor),
            Length::Millimetres(millimetres) => Length::Millimetres(millimetres * factor),
        }
    }

    pub(super) fn pixels(self, dpi: f64) -> f64 {
        match self {
            Length::Pixels(pixels) => pixels,
            Length::Millimetres(millimetres) => millimetres * dpi / MILLIMETRES_AN_INCH,
        }
    }

    pub(super) fn millimetres(self) -> f64 {
        self.millimetres_at(96.0)
    }

    pub(super) fn millimetres_at(self, dpi: f64) -> f64 {
        self.pixels(dpi) * MILLIMETRES_AN_INCH / dpi
    }
}

impl FromStr for Length {
    type Err = Error;

    fn from_str(text: &str) -> Result<Length> {
        let digits = text.trim().trim_end_matches(|c: char| c.is_ascii_alphabetic());
        let (amount, unit) = text.trim().split_at(digits.len());
        let amount = amount
            .trim()
            .parse::<f64>()
            .ok()
            .filter(|&amount| amount > 0.0 && amount < 1e9 && !unit.is_empty());
        let amount =
            amount.ok_or_else(|| Error::syntax(format!("`{text}` is not a length such as 40px or 120mm")))?;
        let units = [
            ("px", Length::Pixels(1.0)),
            ("mm", Length::Millimetres(1.0)),
            ("cm", Length::Millimetres(10.0)),
            ("in", Length::Millimetres(MILLIMETRES_AN_INCH)),
            // TeX's point, as `\the\textwidth` prints it.
            ("pt", Length::Millimetres(MILLIMETRES_AN_INCH / 72.27)),
        ];
        keyword("unit", unit, &units).map(|unit| unit.times(amount))
    }
}
