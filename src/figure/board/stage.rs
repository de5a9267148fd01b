//! A scene as it lies on the page, with all that does not depend on its size worked out.

use super::playable::{self, Playable};
use super::{Scene, Strands, Trace};
use crate::figure::canvas::Point;
use crate::figure::style::{Colouring, Style};
use crate::rules::{Cell, Knot, Orientation};
use crate::{Budget, Result};

pub(in crate::figure) struct Stage<'a> {
    given: &'a Scene<'a>,
    turned: Option<Scene<'static>>,
    pub(super) strands: Option<Strands>,
    pub(super) is_simulated: bool,
    pub(super) trace: Trace,
    pub(super) playable: Vec<Playable>,
}

impl<'a> Stage<'a> {
    pub fn new(given: &'a Scene<'a>, budget: &Budget) -> Result<Stage<'a>> {
        let (style, orientation) = (&given.style, given.style.orientation());
        let mut trace = if style.arrows == Some(true) { given.trace() } else { Trace::default() };
        let mut playable =
            if style.playable == Some(true) { playable::find(given, budget)? } else { Vec::new() };
        let mut turned = None;
        if orientation != Orientation::UPRIGHT {
            let place = |cell: Cell| orientation.cell(cell, given.board.width(), given.board.height());
            trace = trace.moved(place);
            playable.iter_mut().for_each(|playable| playable.cell = place(playable.cell));
            turned = Some(given.oriented(orientation, budget)?);
        }
        let scene = turned.as_ref().unwrap_or(given);
        let is_shown = |knot: &Knot| {
            scene.wall(knot.first.index).is_none()
                && knot.cells(&scene.board).any(|cell| scene.region.contains(cell))
        };
        let colours = style.theme.unwrap_or_default().theme().knots.len();
        let by_knot = style.colouring == Some(Colouring::Knot);
        let strands = by_knot.then(|| Strands::new(&scene.board, colours, is_shown, budget)).transpose()?;
        Ok(Stage { is_simulated: !given.starters.is_empty(), given, turned, strands, trace, playable })
    }

    /// Turned and mirrored, if its style says so.
    pub(super) fn scene(&self) -> &Scene<'_> {
        self.turned.as_ref().unwrap_or(self.given)
    }

    pub fn style(&self) -> &Style {
        &self.given.style
    }

    /// The width and height of its cells.
    pub fn span(&self) -> Point {
        self.scene().region.span()
    }
}
