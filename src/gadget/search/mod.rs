//! Finding a smallest gadget for a contract, or showing that none fits in a box.
//!
//! Boxes are tried in order of area. A SAT solver proposes a grid in which every promised path can
//! be made. The exhaustive checker then looks for a cheat, and a clause rules out every grid in which
//! that same cheat would work. A box is given up only when the solver has no grid left.

mod proposer;

use super::behaviour::survey;
use super::strands::{self, Promise};
use super::{Contract, Gadget, Orientation, Port, check};
use crate::file::yaml::{FileKind, scalar};
use crate::rules::Kind;
use crate::{Budget, Error, Result, Source};
use proposer::Proposer;

/// Ports and a contract for strands, with no grid.
#[derive(Clone, Debug)]
pub struct Wish {
    pub(super) name: String,
    pub(super) ports: Vec<Port>,
    pub(super) contract: strands::Contract,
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
        let loosen = |promise: &Promise| {
            let mut links: Vec<[usize; 2]> = promise
                .joins
                .iter()
                .map(|ends| ends.map(|lane| lane.port))
                .chain(promise.links.iter().copied())
                .collect();
            links.sort_unstable();
            Promise { joins: Vec::new(), links, lengths: None, ..promise.clone() }
        };
        let contract = strands::Contract {
            promises: self.contract.promises.iter().map(loosen).collect(),
            ..self.contract.clone()
        };
        let (short, long) = (width.min(height), width.max(height));
        let mut boxes: Vec<(usize, usize)> =
            (1..=short).flat_map(|width| (width..=long).map(move |height| (width, height))).collect();
        boxes.sort_by_key(|&(width, height)| (width * height, height));

        let mut findings = Findings { file: None, empty_boxes: Vec::new(), candidates: 0 };
        for (width, height) in boxes {
            let mut proposer = Proposer::new(width, height, self.ports.len(), &contract, kinds, budget);
            while let Some((sketch, ports)) = proposer
                .next(&self.ports, format!("{width} × {height}, after {} grids", findings.candidates))?
            {
                findings.candidates += 1;
                let gadget =
                    Gadget::unchecked(&self.name, sketch, ports, Contract::Strands(contract.clone()));
                let survey = survey(&gadget, &contract.shapes(), Orientation::UPRIGHT)?;
                let cheats = survey.behaviours.iter().filter(|(behaviour, _)| {
                    !contract.promises.iter().any(|promise| promise.allows(behaviour))
                });
                if let Some((filling, cell, _)) = &survey.leak {
                    proposer.forbid_leak(&gadget, filling, *cell);
                } else if let Some((_, filling)) = cheats.min_by_key(|(_, filling)| filling.len()) {
                    proposer.forbid_cheat(&gadget, filling);
                } else if contract.breach(&survey, &gadget.ports).is_some() {
                    proposer.forbid_grid(&gadget);
                } else {
                    return Ok(Findings { file: Some(rechecked(&gadget)?), ..findings });
                }
            }
            findings.empty_boxes.push((width, height));
        }
        Ok(findings)
    }
}

/// A gadget's file, after reading it back and checking it in every orientation.
fn rechecked(gadget: &Gadget) -> Result<String> {
    let glyphs = |row| {
        (0..gadget.width())
            .map(|column| gadget.sketch.get(crate::rules::Cell::new(row, column)).glyph())
            .collect::<String>()
    };
    let grid: String = (0..gadget.height()).rev().map(|row| format!("  {}\n", glyphs(row))).collect();
    let port = |port: &Port| {
        format!(
            "{}: {} {} {} {}",
            scalar(&port.name),
            port.flow.name(),
            port.side,
            port.cell.row,
            port.cell.column
        )
    };
    let ports: Vec<String> = gadget.ports.iter().map(port).collect();
    let (header, name) = (FileKind::Gadget.header(), scalar(&gadget.name));
    let file = format!(
        "{header}name: {name}\ngrid: |\n{grid}ports: {{{}}}\norientations: [all]\n{}",
        ports.join(", "),
        gadget.derive()?
    );
    match check(&Gadget::read(&Source::new("the gadget found", file.clone()))?)?.failure {
        Some(failure) => {
            Err(Error::check(format!("the gadget found failed its second check: {}", failure.reason)))
        }
        None => Ok(file),
    }
}
