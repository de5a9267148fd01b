//! Finding a smallest gadget for a contract, or showing that none fits in a box.
//!
//! Boxes are tried in order of area. A SAT solver proposes a grid, and a judge examines it
//! exhaustively. If it has a fault, a clause rules out every grid with that same fault. A box is given
//! up only when the solver has no grid left. `docs/search.md` says under which rules that is exact.

mod box_search;
mod demands;
mod exact;
mod fillings;
mod lessons;
mod needs;
mod needs_file;
mod proposer;
mod signals;
#[cfg(test)]
mod tests;
mod wish;

pub use wish::Wish;

use super::strands::listed;
use super::{Contract, Gadget, Port, check_within};
use crate::file::yaml::{FileKind, scalar};
use crate::rules::Kind;
use crate::{Budget, Error, ErrorKind, Result, Source};
use box_search::BoxSearch;

/// What a search came to.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Findings {
    /// The file of a smallest gadget, with its exact contract; `None` if none fits.
    pub file: Option<String>,
    /// The boxes, as width and height, in which there is no such gadget.
    pub empty_boxes: Vec<(usize, usize)>,
    /// The number of grids that the checker examined.
    pub candidates: u64,
}

impl Wish {
    /// Searches the boxes that fit in `width` × `height`, either way round, for a gadget of these kinds
    /// of piece and of walls. Lanes and lengths are free to differ from the contract's.
    ///
    /// Walls need caps, so without those they may stand only on the box's edge, where rings can be
    /// built outward. It is an error of kind `Limit` if the budget runs out.
    pub fn search(
        &self,
        kinds: &[Kind],
        (width, height): (usize, usize),
        budget: &Budget,
    ) -> Result<Findings> {
        let mut findings = Findings { file: None, empty_boxes: Vec::new(), candidates: 0 };
        for size in self.boxes_by_area(width, height) {
            let mut search = BoxSearch::new(self, size, kinds, budget, findings.candidates);
            let found = search.plainest();
            findings.candidates = search.candidates;
            match found.map_err(|error| with_progress(error, size, &findings.empty_boxes))? {
                Some(gadget) => return Ok(Findings { file: Some(rechecked(&gadget, budget)?), ..findings }),
                None => findings.empty_boxes.push(size),
            }
        }
        Ok(findings)
    }

    /// The widths and heights that fit in a box, smallest first. If the gadget can be turned, none is
    /// wider than it is high.
    fn boxes_by_area(&self, width: usize, height: usize) -> Vec<(usize, usize)> {
        let (short, long) = (width.min(height), width.max(height));
        let mut boxes: Vec<(usize, usize)> =
            (1..=long).flat_map(|width| (1..=long).map(move |height| (width, height))).collect();
        boxes.retain(|&(width, height)| width.min(height) <= short && (width <= height || !self.can_turn()));
        boxes.sort_by_key(|&(width, height)| (width * height, height));
        boxes
    }
}

/// Adds to a limit's error how far the search had come, since that much is still proved.
fn with_progress(error: Error, (width, height): (usize, usize), empty_boxes: &[(usize, usize)]) -> Error {
    if error.kind() != ErrorKind::Limit || empty_boxes.is_empty() {
        return error;
    }
    let boxes = listed(empty_boxes.iter().map(|(width, height)| format!("{width}x{height}")));
    Error::limit(format!("{}, in the box {width}x{height}; none fits in {boxes}", error.message()))
}

/// A gadget's file, after reading it back and checking it in each of its orientations.
fn rechecked(gadget: &Gadget, budget: &Budget) -> Result<String> {
    let grid: String = gadget.grid().lines().map(|row| format!("  {row}\n")).collect();
    let ports = listed(gadget.ports.iter().map(|Port { name, flow, cell, side }| {
        format!("{}: {flow} {side} {} {}", scalar(name), cell.row, cell.column)
    }));
    let (header, name) = (FileKind::Gadget.header(), scalar(&gadget.name));
    let (orientations, contract) = match &gadget.contract {
        Contract::Signals(contract) => {
            (listed(&gadget.orientations), signals::write(contract, &gadget.ports))
        }
        Contract::Strands(_) => ("all".to_owned(), gadget.derive_within(budget)?),
    };
    let file = format!(
        "{header}name: {name}\ngrid: |\n{grid}ports: {{{ports}}}\norientations: [{orientations}]\n{contract}"
    );
    let read_back = Gadget::read(&Source::new("the gadget found", file.clone()))?;
    match check_within(&read_back, budget)?.failure {
        Some(failure) => {
            Err(Error::check(format!("the gadget found failed its second check: {}", failure.reason)))
        }
        None => Ok(file),
    }
}
