//! How far apart the lines of an orthogonal drawing lie on the board.
//!
//! Each line is as thick as the gadgets on it, so one that holds only bends costs little. Between the
//! gadgets of one line and those of the next lies the clearance, which is all the room that padding has.
//! Every line is an even row or column, so every centre is on an even cell and every edge has an even
//! length.

use super::{Aspect, Node};
use crate::graph::Drawing;

/// The steps from one line's gadgets to the next one's, with a single cell of wire between them.
const LEAST_CLEARANCE: usize = 2;
/// A clearance that is too tight grows by about one part in this many.
const GROWTH: usize = 5;
/// On a grid of more points than this each try is costly, so both clearances grow at once.
const MANY_POINTS: usize = 400;

/// The rows of a drawing, or its columns.
#[derive(Clone)]
struct Axis {
    /// Per line, how far its gadgets reach before it and after it.
    reaches: Vec<[usize; 2]>,
    clearance: usize,
}

impl Axis {
    /// Where each line lies, and the cells that they and the margins take.
    fn lines(&self, margin: usize) -> (Vec<usize>, usize) {
        let mut lines = Vec::new();
        let (mut earliest, mut last_used) = (margin, 0);
        for &[before, after] in &self.reaches {
            let line = (earliest + before).next_multiple_of(2);
            lines.push(line);
            last_used = line + after;
            earliest = last_used + self.clearance;
        }
        (lines, last_used + 1 + margin)
    }

    /// The cells from the first gadget to the last.
    fn span(&self) -> usize {
        self.lines(0).1 - self.reaches[0][0] % 2
    }

    fn has_gaps(&self) -> bool {
        self.reaches.len() > 1
    }

    /// Grows the clearance by enough to move some line.
    fn widen(&mut self) {
        let before = self.span();
        self.clearance += 1 + self.clearance / GROWTH;
        if self.span() == before {
            self.clearance += 1;
        }
    }
}

pub(super) struct Spacing {
    /// The rows, and then the columns.
    axes: [Axis; 2],
    aspect: Option<Aspect>,
}

impl Spacing {
    /// As tight as the gadgets allow, and then stretched one way to the aspect.
    pub fn tightest(drawing: &Drawing, nodes: &[Option<Node>], aspect: Option<Aspect>) -> Spacing {
        let bare = |lines: usize| Axis { reaches: vec![[0; 2]; lines.max(1)], clearance: LEAST_CLEARANCE };
        let mut spacing = Spacing { axes: drawing.size.map(bare), aspect };
        for (node, &point) in nodes.iter().zip(&drawing.points) {
            let Some(node) = node else { continue };
            for ((axis, line), own) in spacing.axes.iter_mut().zip(point).zip(node.turned.reaches()) {
                axis.reaches[line] = [0, 1].map(|side| axis.reaches[line][side].max(own[side]));
            }
        }
        spacing.stretch();
        spacing
    }

    /// Widens the axis that falls short of the aspect, for as long as the frame has room for that.
    fn stretch(&mut self) {
        let Some(aspect) = self.aspect else { return };
        let is_too_wide = aspect.is_exceeded_by(self.size());
        let short = if is_too_wide { 0 } else { 1 };
        if !self.axes[short].has_gaps() {
            return;
        }
        // A binary search for the widest clearance that leaves the axis short.
        let mut step = aspect.frame_round(self.size())[short].next_power_of_two();
        while step > 0 {
            self.axes[short].clearance += step;
            if aspect.is_exceeded_by(self.size()) != is_too_wide {
                self.axes[short].clearance -= step;
            }
            step /= 2;
        }
    }

    /// Makes more room: on the axis that falls short of the aspect, or else on the tighter one.
    pub fn widen(&mut self) {
        let [rows, columns] = &self.axes;
        let widens_rows = match self.aspect {
            Some(aspect) if rows.has_gaps() && columns.has_gaps() => aspect.is_exceeded_by(self.size()),
            _ => rows.clearance <= columns.clearance,
        };
        let is_large = rows.reaches.len() * columns.reaches.len() > MANY_POINTS;
        self.axes[if widens_rows { 0 } else { 1 }].widen();
        if is_large && self.aspect.is_none() {
            self.axes[if widens_rows { 1 } else { 0 }].widen();
        }
        self.stretch();
    }

    /// The height and width with no margin. No layout at this spacing or a wider one is smaller.
    pub fn size(&self) -> [usize; 2] {
        self.axes.each_ref().map(Axis::span)
    }

    /// The lesser of the two clearances.
    pub fn clearance(&self) -> usize {
        self.axes[0].clearance.min(self.axes[1].clearance)
    }

    /// Where the rows lie and where the columns do, and the height and width with a margin all round.
    pub fn lines(&self, margin: usize) -> ([Vec<usize>; 2], [usize; 2]) {
        let [(rows, height), (columns, width)] = self.axes.each_ref().map(|axis| axis.lines(margin));
        ([rows, columns], [height, width])
    }
}
