//! A knot or link that a board is to hold.

use petgraph::unionfind::UnionFind;

use super::{Problem, Question, Summary, Witness};
use crate::diagram::{Diagram, Traced, describe};
use crate::rules::Board;
use crate::{Budget, Error, Result};

/// A message names at most this many components.
const MOST_LISTED: usize = 10;

/// The diagram of a knot or link, as it was given. A board can hold it just if every crossing is
/// right-handed, and that is the question that it answers as a [`Problem`].
#[derive(Clone, Debug)]
pub struct LinkDiagram {
    code: Vec<[usize; 4]>,
    /// The line of each crossing, if the code is from a file.
    lines: Vec<usize>,
    traced: Traced,
    name: Option<String>,
}

impl LinkDiagram {
    /// The diagram of a PD code; see [`Diagram::from_pd`].
    pub fn from_pd(code: Vec<[usize; 4]>) -> Result<LinkDiagram> {
        LinkDiagram::on_lines(code, Vec::new(), 0)
    }

    /// The positive diagram of a knot with a name such as `8_19`; see [`Diagram::named`].
    pub fn named(name: &str) -> Result<LinkDiagram> {
        let unnamed = LinkDiagram::from_pd(Diagram::named(name)?.pd())?;
        Ok(LinkDiagram { name: Some(name.trim().to_owned()), ..unnamed })
    }

    /// A code from a file, and some circles that cross nothing.
    pub(crate) fn on_lines(code: Vec<[usize; 4]>, lines: Vec<usize>, circles: usize) -> Result<LinkDiagram> {
        if code.is_empty() && circles == 0 {
            return Err(Error::invalid("a diagram needs a component"));
        }
        let mut traced =
            Traced::of(&code).map_err(|fault| fault.error.at(lines.get(fault.crossing).copied()))?;
        traced.strands.extend(std::iter::repeat_n(Vec::new(), circles));
        Ok(LinkDiagram { code, lines, traced, name: None })
    }

    /// Its mirror image.
    #[must_use]
    pub fn mirrored(mut self) -> LinkDiagram {
        for passage in self.traced.strands.iter_mut().flatten() {
            passage.positive = !passage.positive;
        }
        LinkDiagram { name: None, ..self }
    }

    /// The diagram itself.
    pub fn diagram(&self) -> Diagram {
        self.traced.diagram()
    }

    /// Whether the knots of a bare board have just this diagram: the same crossings, in the same order,
    /// on strands of the same direction. A component with no crossing must have one kink.
    pub fn is_on(&self, board: &Board, budget: &Budget) -> Result<bool> {
        let mut knots = Vec::new();
        board.for_each_knot_within(budget, |knot| knots.push(knot))?;
        Diagram::of_knots(board, &knots).matches(&self.diagram().with_every_strand_shown(), budget)
    }

    /// Refuses a diagram with a left-handed crossing, and says what would do in its place.
    pub(crate) fn check_positive(&self, budget: &Budget) -> Result<()> {
        let crossings = self.crossings();
        let mut left_handed = (0..crossings.len()).filter(|&crossing| !crossings[crossing].is_positive);
        let Some(first) = left_handed.next() else { return Ok(()) };
        let others = match left_handed.count() {
            0 => String::new(),
            others => format!(", like {others} of the others"),
        };
        let why = format!(
            "{}, is left-handed{others}, and every crossing on a board is right-handed; {}",
            describe(&self.code, first),
            self.remedy(&crossings, budget)
        );
        Err(Error::invalid(why).at(self.lines.get(first).copied()))
    }

    fn remedy(&self, crossings: &[Crossing], budget: &Budget) -> String {
        let mirror = "the mirror image would do, which `Mirror[…]` round the code asks for";
        let reversal = |strands: &[usize]| {
            let arcs = strands.iter().take(MOST_LISTED).map(|&strand| self.traced.arcs[strand].to_string());
            let more = if strands.len() > MOST_LISTED { ", …" } else { "" };
            let which = if strands.len() == 1 { "component through arc" } else { "components through arcs" };
            format!("reversing the {which} {}{more}", arcs.collect::<Vec<_>>().join(", "))
        };
        match [true, false].map(|hand| strands_to_reverse(crossings, self.traced.strands.len(), hand)) {
            [_, Some(none)] if none.is_empty() => mirror.to_owned(),
            [Some(strands), _] => format!("{} would do", reversal(&strands)),
            [_, Some(strands)] => format!("after {}, {mirror}", reversal(&strands)),
            [None, None] => match self.diagram().namesake(budget) {
                Some(name) => format!(
                    "the mirror image has both hands too, but this or that has the Jones polynomial of {name}, which can be built by its name"
                ),
                None => "the mirror image has both hands too".to_owned(),
            },
        }
    }

    fn crossings(&self) -> Vec<Crossing> {
        let mut crossings = vec![Crossing::default(); self.code.len()];
        for (number, strand) in self.traced.strands.iter().enumerate() {
            for passage in strand {
                let crossing = &mut crossings[passage.crossing as usize];
                crossing.strands[usize::from(passage.over)] = number;
                crossing.is_positive = passage.positive;
            }
        }
        crossings
    }
}

#[derive(Clone, Copy, Default)]
struct Crossing {
    strands: [usize; 2],
    is_positive: bool,
}

/// Strands whose reversal gives every crossing one hand, if any do. Reversing just one of a crossing's
/// two strands changes its hand.
fn strands_to_reverse(crossings: &[Crossing], strands: usize, is_positive: bool) -> Option<Vec<usize>> {
    let way = |strand: usize, is_reversed: bool| 2 * strand + usize::from(is_reversed);
    let mut together = UnionFind::new(2 * strands);
    for crossing in crossings {
        let ([under, over], must_change) = (crossing.strands, crossing.is_positive != is_positive);
        for is_reversed in [false, true] {
            together.union(way(under, is_reversed), way(over, is_reversed != must_change));
        }
    }
    let (mut reversed, mut is_taken) = (Vec::new(), vec![false; 2 * strands]);
    for strand in 0..strands {
        let [as_given, backward] = [false, true].map(|is_reversed| together.find(way(strand, is_reversed)));
        if as_given == backward {
            return None;
        }
        if is_taken[backward] { reversed.push(strand) } else { is_taken[as_given] = true }
    }
    Some(reversed)
}

impl Problem for LinkDiagram {
    fn summary(&self) -> Summary {
        let components = self.traced.strands.len();
        // Many tables draw the mirror image under the same name.
        let noun = match &self.name {
            Some(name) => format!("{name} as a positive diagram"),
            None => "a diagram".to_owned(),
        };
        Summary::new("link", noun).with_count(components, "component", "components").with_count(
            self.code.len(),
            "crossing",
            "crossings",
        )
    }

    fn solve(&self, _: &Question) -> Result<bool> {
        Ok(self.diagram().is_positive())
    }

    fn check(&self, witness: &Witness, _: &Budget) -> Result<()> {
        Err(witness.of_another_problem())
    }
}
