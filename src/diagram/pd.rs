//! From a planar diagram (PD) code to strands.
//!
//! A crossing has four **arms**, numbered anticlockwise from one that lies underneath, and a code names
//! the arc on each. A strand leaves by the arm opposite to the one where it came in.
//!
//! ```text
//!          2
//!     3 ───────> 1      right-handed: in at 0 underneath, and in at 3 on top
//!          ↑
//!          0
//! ```

use std::collections::BTreeMap;

use petgraph::unionfind::UnionFind;

use super::{Diagram, Passage};
use crate::graph::Embedding;
use crate::{Error, Result};

/// A code's strands, whose crossings keep their places in the code as their numbers.
#[derive(Clone, Debug)]
pub(crate) struct Traced {
    pub strands: Vec<Vec<Passage>>,
    /// The lowest arc of each.
    pub arcs: Vec<usize>,
}

/// What is wrong with a code, and the place of the crossing that shows it.
pub(crate) struct Fault {
    pub crossing: usize,
    pub error: Error,
}

impl Traced {
    /// The strands of a code in which each crossing begins with the arc that comes in underneath.
    pub fn of(code: &[[usize; 4]]) -> Result<Traced, Fault> {
        let entries = entries(code)?;
        if let Some(&arm) = entries.iter().flatten().find(|&&arm| arm % 4 == 2) {
            let (crossing, arc) = (arm / 4, code[arm / 4][2]);
            let why = format!(
                "arc {arc} runs into {}, where it is listed as going out; each crossing must begin with the arc that comes in underneath",
                describe(code, crossing)
            );
            return Err(Fault { crossing, error: Error::invalid(why) });
        }
        let traced = Traced::along(code, &entries);
        traced.diagram().check_planar().map_err(|error| Fault { crossing: 0, error })?;
        Ok(traced)
    }

    /// The same where a crossing may begin with either end of its lower strand.
    pub(super) fn undirected(code: &[[usize; 4]]) -> Result<Traced, Fault> {
        Ok(Traced::along(code, &entries(code)?))
    }

    fn along(code: &[[usize; 4]], entries: &[Vec<usize>]) -> Traced {
        let mut is_entry = vec![false; 4 * code.len()];
        for &arm in entries.iter().flatten() {
            is_entry[arm] = true;
        }
        let passage = |&arm: &usize| {
            let crossing = arm / 4;
            let positive = is_entry[4 * crossing] == is_entry[4 * crossing + 3];
            Passage { crossing: crossing as u32, over: arm % 2 == 1, positive }
        };
        let lowest_arc = |arms: &Vec<usize>| arms.iter().map(|&arm| code.as_flattened()[arm]).min();
        Traced {
            strands: entries.iter().map(|arms| arms.iter().map(passage).collect()).collect(),
            arcs: entries.iter().filter_map(lowest_arc).collect(),
        }
    }

    pub fn diagram(&self) -> Diagram {
        Diagram::new(self.strands.clone())
    }
}

/// A crossing as a message names it.
pub(crate) fn describe(code: &[[usize; 4]], crossing: usize) -> String {
    format!("crossing {}, {:?}", crossing + 1, code[crossing])
}

/// For each strand, the arms where it comes in. Arm i of crossing c is 4c + i.
fn entries(code: &[[usize; 4]]) -> Result<Vec<Vec<usize>>, Fault> {
    let far_ends = far_ends(code)?;
    // A strand that is never underneath has only the numbers of its arcs to direct it.
    let upper_entry = |(crossing, &[_, one, _, three]): (usize, &[usize; 4])| {
        let rises_to_one = if one.abs_diff(three) == 1 { one > three } else { one < three };
        4 * crossing + if rises_to_one { 3 } else { 1 }
    };
    let starts = (0..code.len()).map(|crossing| 4 * crossing).chain(code.iter().enumerate().map(upper_entry));
    let (mut strands, mut is_passed) = (Vec::new(), vec![false; far_ends.len()]);
    for start in starts {
        let (mut strand, mut arm) = (Vec::new(), start);
        while !is_passed[arm] {
            (is_passed[arm], is_passed[arm ^ 2]) = (true, true);
            strand.push(arm);
            arm = far_ends[arm ^ 2];
        }
        if !strand.is_empty() {
            strands.push(strand);
        }
    }
    Ok(strands)
}

/// For each arm, the one at the other end of its arc.
fn far_ends(code: &[[usize; 4]]) -> Result<Vec<usize>, Fault> {
    let mut arms_of: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for (arm, &arc) in code.as_flattened().iter().enumerate() {
        arms_of.entry(arc).or_default().push(arm);
    }
    let mut far_ends = vec![0; 4 * code.len()];
    for (arc, arms) in arms_of {
        let &[one, other] = &arms[..] else {
            let (crossing, time) = match arms.get(2) {
                Some(third) => (third / 4, "a third time"),
                None => (arms[0] / 4, "only once"),
            };
            let why = format!(
                "an arc has two ends, but arc {arc} is named {time}, in {}",
                describe(code, crossing)
            );
            return Err(Fault { crossing, error: Error::invalid(why) });
        };
        (far_ends[one], far_ends[other]) = (other, one);
    }
    Ok(far_ends)
}

impl Diagram {
    /// The diagram of a PD code, which is the inverse of [`Diagram::pd`]. Arcs may have any numbers.
    ///
    /// It fails if an arc has not two ends, if the crossings disagree on its direction, or if the
    /// diagram does not lie in the plane.
    pub fn from_pd(code: &[[usize; 4]]) -> Result<Diagram> {
        Traced::of(code).map(|traced| traced.diagram()).map_err(|fault| fault.error)
    }

    /// The plane graph whose vertices are the crossings. Its edges are the arcs, directed and in order
    /// along the strands.
    pub(crate) fn embedding(&self) -> Embedding {
        let (mut ends, mut rotation) = (Vec::new(), vec![vec![0; 4]; self.crossings()]);
        for strand in &self.strands {
            for (from, to) in strand.iter().zip(strand.iter().cycle().skip(1)) {
                // An embedding lists the arms clockwise.
                rotation[from.crossing as usize][3 - (from.entry() ^ 2)] = 2 * ends.len();
                rotation[to.crossing as usize][3 - to.entry()] = 2 * ends.len() + 1;
                ends.push([from.crossing as usize, to.crossing as usize]);
            }
        }
        Embedding { ends, rotation }
    }

    /// By Euler's formula, each connected part has two faces more than it has crossings.
    fn check_planar(&self) -> Result<()> {
        let (embedding, crossings) = (self.embedding(), self.crossings());
        let mut joined = UnionFind::new(crossings);
        let parts = crossings - embedding.ends.iter().filter(|&&[from, to]| joined.union(from, to)).count();
        let (faces, expected) = (embedding.faces().len(), crossings + 2 * parts);
        if faces == expected {
            return Ok(());
        }
        Err(Error::invalid(format!(
            "the code is not planar: its arcs bound {faces} of the {expected} faces that they would in the plane; it is a virtual diagram, or some crossing's arcs are not in anticlockwise order"
        )))
    }
}
