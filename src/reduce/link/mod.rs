//! A positive diagram to a board whose knots have just that diagram.
//!
//! The diagram is drawn on a grid, its [`curves`] are moved to lines that run their way, and the grid is
//! turned by 45° to [`weave`] the board. Sizes vary much with the face that is outside, so several
//! drawings are tried. `docs/positive-knots.md` has the proof.

mod curves;
mod weave;

use super::reduction::quadratic;
use super::{About, Compiled, Draw, Options, Reduction};
use crate::graph::{Angle, draw};
use crate::problems::{LinkDiagram, Players, generate};
use crate::rules::{Board, Position};
use crate::{Budget, Error, Result, Setting};
use curves::Curves;

/// As many outer faces are tried as have this many crossings in all.
const CROSSINGS_DRAWN: usize = 400;
/// With lines this far apart, every spare strand can be cut.
const SAFE_GAP: usize = 4;

/// The builder of knots and links. Its boards ask no question, so it is not listed among the reductions.
pub(super) struct LinkBuilder;

impl Reduction for LinkBuilder {
    type Source = LinkDiagram;
    type Key = ();

    fn about(&self) -> About {
        let size = "O(crossings) × O(crossings) cells";
        About::new("link", "the knots of boards are the positive ones", "a diagram", &[Players::Zero], size)
    }

    fn compile(&self, link: &LinkDiagram, _: Players, options: &Options) -> Result<(Compiled, ())> {
        let budget = options.limited_budget();
        link.check_positive(&budget)?;
        let board = build(link, &budget)?;
        if !link.is_on(&board, &budget)? {
            return Err(Error::check("the board's knots do not have the diagram that was asked for"));
        }
        Ok((Compiled::new(Position::Board(board)), ()))
    }

    fn size_bound(&self, link: &LinkDiagram) -> u64 {
        quadratic(400, link.diagram().pd().len() + 1)
    }

    fn random(&self, draw: Draw, _: Players, _: &Options) -> LinkDiagram {
        generate::braid(draw.size(), draw.seed)
    }
}

/// The smallest board of those that are tried.
fn build(link: &LinkDiagram, budget: &Budget) -> Result<Board> {
    let diagram = link.diagram().with_every_strand_shown();
    let (embedding, crossings) = (diagram.embedding(), diagram.crossings());
    let angles = vec![Angle::Right; 4 * crossings];
    let mut boards = Vec::new();
    for outer in 0..(CROSSINGS_DRAWN / crossings).clamp(1, crossings + 2) {
        let mut drawing = draw(&embedding, &angles, outer, budget)?;
        for _quarter in 0..4 {
            match closest_board(&Curves::of(&drawing, diagram.arcs_per_strand()), budget) {
                // Another drawing may still fit.
                Err(error) if error.setting() != Some(Setting::MaxCells) => return Err(error),
                board => boards.push(board),
            }
            drawing = drawing.turned();
        }
    }
    let size = |board: &Board| (board.bytes().len(), board.bytes().iter().filter(|&&byte| byte != 0).count());
    let smallest = boards.into_iter().min_by_key(|board| board.as_ref().map_or((usize::MAX, 0), size));
    smallest.expect("some drawing was tried")
}

/// The board with the least gap between lines that leaves room to cut every spare strand.
fn closest_board(curves: &Curves, budget: &Budget) -> Result<Board> {
    for gap in 1..=SAFE_GAP {
        if let Some(board) = weave::board(&curves.spaced(gap, budget)?, budget)? {
            return Ok(board);
        }
    }
    Err(Error::check("a spare strand could not be cut"))
}
