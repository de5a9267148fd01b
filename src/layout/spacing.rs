//! How far apart the lines of an orthogonal drawing lie on the board.
//!
//! Each line is as thick as the gadgets on it, so one that holds only bends costs little. Between the
//! gadgets of one line and those of the next lies a gap, which is all the room that padding has. A few
//! short wires beside long ones need most of that room, so only the gaps round a wire that is stuck are
//! widened: the one that its first step crosses, and those on either side.
//!
//! Every line is an even row or column, so every centre is on an even cell and every edge has an even
//! length.

use super::{Aspect, Node};
use crate::graph::Drawing;

/// The steps from one line's gadgets to the next one's, with a single cell of wire between them.
const LEAST_GAP: usize = 2;
/// After this many widenings the narrowest gaps grow everywhere, so that the search ends soon.
const LOCAL_WIDENINGS: usize = 10;
/// A wire needs a gap this wide to grow a tooth on each side.
const ROOM_FOR_TEETH: usize = 4;

/// What a gap that is too tight grows to.
fn grown(gap: usize) -> usize {
    (gap + gap / 2).max(ROOM_FOR_TEETH)
}

/// The rows of a drawing, or its columns.
#[derive(Clone)]
struct Axis {
    /// Per line, how far its gadgets reach before it and after it.
    reaches: Vec<[usize; 2]>,
    /// The least gap before each line, and after the last. The first and the last are the margins.
    gaps: Vec<usize>,
    /// The least that the aspect asks of the gaps between lines.
    stretch: usize,
}

impl Axis {
    fn new(lines: usize) -> Axis {
        let mut gaps = vec![LEAST_GAP; lines + 1];
        (gaps[0], gaps[lines]) = (0, 0);
        Axis { reaches: vec![[0; 2]; lines], gaps, stretch: 0 }
    }

    /// A gap as it is on the board, where it may be one more to reach an even line.
    fn gap(&self, number: usize) -> usize {
        let is_margin = number == 0 || number == self.reaches.len();
        if is_margin {
            return self.gaps[number];
        }
        let reaches = self.reaches[number - 1][1] + self.reaches[number][0];
        (reaches + self.gaps[number].max(self.stretch)).next_multiple_of(2) - reaches
    }

    /// Where each line lies.
    fn lines(&self) -> Vec<usize> {
        let (mut lines, mut last_used) = (Vec::new(), 0);
        for (number, &[before, after]) in self.reaches.iter().enumerate() {
            let line = (last_used + self.gap(number) + before).next_multiple_of(2);
            lines.push(line);
            last_used = line + after;
        }
        lines
    }

    /// The cells that the lines and the gaps take.
    fn span(&self) -> usize {
        let gaps: usize = (0..self.gaps.len()).map(|number| self.gap(number)).sum();
        gaps + self.reaches.as_flattened().iter().sum::<usize>() + 1
    }
}

pub(super) struct Spacing {
    /// The rows, and then the columns.
    axes: [Axis; 2],
    aspect: Option<Aspect>,
    widenings: usize,
}

impl Spacing {
    /// As tight as the gadgets allow, and then stretched one way to the aspect.
    pub fn tightest(drawing: &Drawing, nodes: &[Option<Node>], aspect: Option<Aspect>) -> Spacing {
        let mut axes = drawing.size.map(|lines| Axis::new(lines.max(1)));
        for (node, &point) in nodes.iter().zip(&drawing.points) {
            let Some(node) = node else { continue };
            for ((axis, line), own) in axes.iter_mut().zip(point).zip(node.turned.reaches()) {
                axis.reaches[line] = [0, 1].map(|side| axis.reaches[line][side].max(own[side]));
            }
        }
        let mut spacing = Spacing { axes, aspect, widenings: 0 };
        spacing.stretch();
        spacing
    }

    /// Widens the axis that falls short of the aspect, for as long as the frame has room for that.
    fn stretch(&mut self) {
        let Some(aspect) = self.aspect else { return };
        for axis in &mut self.axes {
            axis.stretch = 0;
        }
        let is_too_wide = aspect.is_exceeded_by(self.size());
        let short = if is_too_wide { 0 } else { 1 };
        // A binary search for the most that leaves the axis short.
        let mut step = aspect.frame_round(self.size())[short].next_power_of_two();
        while step > 0 {
            self.axes[short].stretch += step;
            if aspect.is_exceeded_by(self.size()) != is_too_wide {
                self.axes[short].stretch -= step;
            }
            step /= 2;
        }
    }

    /// Makes more room for the wires along these routes.
    pub fn widen<'a>(&mut self, routes: impl Iterator<Item = &'a [[usize; 2]]>) {
        let before = self.axes.clone();
        let gap = |&(axis, number): &(usize, usize)| before[axis].gap(number);
        for route in routes {
            let round = gaps_round(route[0], route[1]);
            // A wire that had no room for teeth may well need nothing more.
            let tight = if gap(&round[0]) < ROOM_FOR_TEETH { &round[..1] } else { &round[..] };
            let wanted = grown(tight.iter().map(gap).min().unwrap_or(0));
            for &(axis, number) in tight {
                let own = &mut self.axes[axis].gaps[number];
                *own = wanted.max(*own);
            }
        }
        self.widenings += 1;
        if self.widenings > LOCAL_WIDENINGS {
            let wanted = grown(before.iter().flat_map(|axis| &axis.gaps).copied().min().unwrap_or(0));
            for own in self.axes.iter_mut().flat_map(|axis| &mut axis.gaps) {
                *own = wanted.max(*own);
            }
        }
        self.stretch();
    }

    /// The height and the width.
    pub fn size(&self) -> [usize; 2] {
        self.axes.each_ref().map(Axis::span)
    }

    /// The same with the row and the column, if any, that are skipped to make the first lines even.
    pub fn size_from_origin(&self) -> [usize; 2] {
        self.axes.each_ref().map(|axis| axis.span() + (axis.gaps[0] + axis.reaches[0][0]) % 2)
    }

    /// Where the rows lie, and where the columns do.
    pub fn lines(&self) -> [Vec<usize>; 2] {
        self.axes.each_ref().map(Axis::lines)
    }
}

/// The gap that a wire crosses first on its way between two points, and those on either side of it.
/// Each is an axis and a number.
fn gaps_round(from: [usize; 2], to: [usize; 2]) -> [(usize, usize); 3] {
    let (along, across) = if from[0] == to[0] { (1, 0) } else { (0, 1) };
    let crossed = if to[along] > from[along] { from[along] + 1 } else { from[along] };
    [(along, crossed), (across, from[across]), (across, from[across] + 1)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_gaps_round_a_stuck_wire_grow_until_that_has_failed_often() {
        let drawing = Drawing { points: Vec::new(), routes: Vec::new(), size: [4, 4] };
        let mut spacing = Spacing::tightest(&drawing, &[], None);
        let mut widened = || {
            spacing.widen([&[[1, 2], [1, 1]][..]].into_iter());
            spacing.lines()
        };
        assert_eq!(widened(), [[0, 2, 4, 6], [0, 2, 6, 8]]);
        assert_eq!(widened(), [[0, 4, 8, 10], [0, 2, 6, 8]]);
        assert_eq!(widened(), [[0, 6, 12, 14], [0, 2, 8, 10]]);
        for _ in 3..LOCAL_WIDENINGS {
            assert_eq!(widened()[1][..2], [0, 2]);
        }
        assert_eq!(widened()[1][..2], [4, 8]);
    }
}
