//! The shape that is wanted of a board.

use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::{Error, Result};

/// Past these a board is a thread.
const RATIOS: RangeInclusive<f64> = 0.01..=100.0;

/// A board's width over its height. It reads from a number such as `1.5`, or a pair such as `16:9`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aspect(f64);

impl Aspect {
    /// The shape of a box of this width and height, which must be between 1:100 and 100:1.
    pub fn new(width: f64, height: f64) -> Result<Aspect> {
        if width > 0.0 && RATIOS.contains(&(width / height)) {
            return Ok(Aspect(width / height));
        }
        Err(Error::invalid(format!("the aspect {width}:{height} is not between 1:100 and 100:1")))
    }

    /// The width over the height.
    pub fn ratio(self) -> f64 {
        self.0
    }

    /// Whether a box is wider than this shape.
    pub(super) fn is_exceeded_by(self, [height, width]: [usize; 2]) -> bool {
        width as f64 > height as f64 * self.0
    }

    /// The height and width of the least frame of this shape that holds a box.
    pub(super) fn frame_round(self, [height, width]: [usize; 2]) -> [usize; 2] {
        [height.max((width as f64 / self.0) as usize), width.max((height as f64 * self.0) as usize)]
    }
}

impl FromStr for Aspect {
    type Err = Error;

    fn from_str(text: &str) -> Result<Aspect> {
        let (width, height) = text.split_once(':').unwrap_or((text, "1"));
        match (width.trim().parse(), height.trim().parse()) {
            (Ok(width), Ok(height)) => Aspect::new(width, height),
            _ => Err(Error::syntax(format!("expected an aspect such as 16:9 or 1.5, not `{text}`"))),
        }
    }
}
