//! Finding a smallest gadget for a contract, or showing that none fits in a box.
//!
//! Boxes are tried in order of area. A SAT solver proposes a grid in which every promised path can
//! be made. The exhaustive checker then looks for a cheat, and a clause rules out every grid in which
//! that same cheat would work. A box is given up only when the solver has no grid left.

mod proposer;

use super::behaviour::survey;
use super::strands::{Promise, StrandContract, listed};
use super::{Contract, Gadget, Orientation, Port, check_within};
use crate::file::yaml::{FileKind, scalar};
use crate::rules::Kind;
use crate::{Budget, Error, Result, Source};
use proposer::Proposer;

/// Ports and a contract for strands, with no grid.
#[derive(Clone, Debug)]
pub struct Wish {
    pub(super) name: String,
    pub(super) ports: Vec<Port>,
    pub(super) contract: StrandContract,
}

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
        let contract = without_lanes_or_lengths(&self.contract);
        let mut findings = Findings { file: None, empty_boxes: Vec::new(), candidates: 0 };
        for (width, height) in boxes_by_area(width, height) {
            let mut proposer = Proposer::new(width, height, self.ports.len(), &contract, kinds, budget);
            loop {
                let activity = format!("{width} × {height}, after {} grids", findings.candidates);
                let Some((sketch, ports)) = proposer.next(&self.ports, activity)? else { break };
                findings.candidates += 1;
                let gadget =
                    Gadget::unchecked(&self.name, sketch, ports, Contract::Strands(contract.clone()));
                let survey = survey(&gadget, &contract.shapes(), Orientation::UPRIGHT, budget)?;
                let smallest_cheat = contract.cheats(&survey).min_by_key(|(_, filling)| filling.len());
                if let Some(leak) = &survey.leak {
                    proposer.forbid_leak(&gadget, leak);
                } else if let Some((_, filling)) = smallest_cheat {
                    proposer.forbid_cheat(&gadget, filling);
                } else if contract.breach(&gadget, &survey, budget)?.is_some() {
                    proposer.forbid_grid(&gadget);
                } else {
                    return Ok(Findings { file: Some(rechecked(&gadget, budget)?), ..findings });
                }
            }
            findings.empty_boxes.push((width, height));
        }
        Ok(findings)
    }
}

fn without_lanes_or_lengths(contract: &StrandContract) -> StrandContract {
    let loosen = |promise: &Promise| {
        let mut links: Vec<[usize; 2]> = promise.all_links().collect();
        links.sort_unstable();
        Promise { joins: Vec::new(), links, lengths: None, ..promise.clone() }
    };
    StrandContract { promises: contract.promises.iter().map(loosen).collect(), ..contract.clone() }
}

/// The widths and heights that fit in a box, smallest first. A gadget can be turned, so none is wider
/// than it is high.
fn boxes_by_area(width: usize, height: usize) -> Vec<(usize, usize)> {
    let (short, long) = (width.min(height), width.max(height));
    let mut boxes: Vec<(usize, usize)> =
        (1..=short).flat_map(|width| (width..=long).map(move |height| (width, height))).collect();
    boxes.sort_by_key(|&(width, height)| (width * height, height));
    boxes
}

/// A gadget's file, after reading it back and checking it in every orientation.
fn rechecked(gadget: &Gadget, budget: &Budget) -> Result<String> {
    let grid: String = gadget.grid().lines().map(|row| format!("  {row}\n")).collect();
    let ports = listed(gadget.ports.iter().map(|Port { name, flow, cell, side }| {
        format!("{}: {flow} {side} {} {}", scalar(name), cell.row, cell.column)
    }));
    let (header, name) = (FileKind::Gadget.header(), scalar(&gadget.name));
    let contract = gadget.derive_within(budget)?;
    let file =
        format!("{header}name: {name}\ngrid: |\n{grid}ports: {{{ports}}}\norientations: [all]\n{contract}");
    let read_back = Gadget::read(&Source::new("the gadget found", file.clone()))?;
    match check_within(&read_back, budget)?.failure {
        Some(failure) => {
            Err(Error::check(format!("the gadget found failed its second check: {}", failure.reason)))
        }
        None => Ok(file),
    }
}
