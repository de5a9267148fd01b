//! One file a format.

pub(super) mod gif;
pub(super) mod pdf;
mod pdf_font;
pub(super) mod png;
pub(super) mod raster;
pub(super) mod svg;
pub(super) mod tikz;

use std::collections::HashMap;

use super::canvas::Look;

/// How far a look's marks can pass the sides of its cell.
const OVERHANG: f64 = 0.25;

/// PDF allows no page with a side under this many points, so a thinner figure gets white paper below or beside it.
const LEAST_PAGE: f64 = 3.0;

/// The looks in a drawing, numbered as they first appear, so that output never depends on hashing.
#[derive(Default)]
struct Looks {
    ids: HashMap<Look, usize>,
    order: Vec<Look>,
}

impl Looks {
    fn id(&mut self, look: Look) -> usize {
        *self.ids.entry(look).or_insert_with(|| {
            self.order.push(look);
            self.order.len() - 1
        })
    }

    fn all(&self) -> &[Look] {
        &self.order
    }
}

/// A number that tells one text from another, and is the same on every machine.
fn checksum(parts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> u32 {
    let mut sum = flate2::Crc::new();
    for part in parts {
        sum.update(part.as_ref());
    }
    sum.sum()
}
