//! Labels in the margins beside a board, each as level with its gadget as the others allow.

use super::tag::{Block, Placed, Tag};
use crate::figure::board::Stage;
use crate::figure::canvas::point;
use crate::figure::lettering::Lettering;

/// More leaders than this would hide the board.
pub(super) const MOST_LABELS: usize = 30;
/// In font sizes: the room between two labels, and between a label and the board.
const BETWEEN: f64 = 0.45;
const GAP: f64 = 0.9;
/// A board this many cells wide has margins that hold any usual word.
const NARROW_BOARD: f64 = 8.0;

pub(super) struct Margins {
    pub placed: Vec<Placed>,
    pub widths: [f64; 2],
}

struct Entry<'a> {
    tag: &'a Tag,
    block: Block,
    /// The middle of its target, and then its own.
    x: f64,
    y: f64,
}

/// `None` unless all the tags fit.
pub(super) fn place(stage: &Stage, tags: &[&Tag], size: f64, lettering: &Lettering) -> Option<Margins> {
    if tags.len() > MOST_LABELS {
        return None;
    }
    // On a screen a large board is seen small, and its margins have room for larger type.
    let size = if lettering.floor > 0.0 { size } else { size.max(lettering.small()) };
    [true, false].into_iter().find_map(|is_stacked| {
        let entry = |&tag: &&'_ Tag| {
            let mut forms = tag.whole_forms(size);
            let block = forms.swap_remove(if is_stacked { forms.len() - 1 } else { 0 });
            let [corner, extent] = stage.scene().region.place(&tag.target);
            (block, corner + extent * 0.5)
        };
        let entries = tags.iter().map(|tag| (tag, entry(tag))).map(|(tag, (block, middle))| Entry {
            tag,
            block,
            x: middle.x,
            y: middle.y,
        });
        arrange(stage, entries.collect(), size)
    })
}

fn arrange(stage: &Stage, mut entries: Vec<Entry>, size: f64) -> Option<Margins> {
    let span = stage.span();
    // A margin wider than the board would squeeze it to nothing at a fixed width.
    if entries.iter().any(|entry| entry.block.extent().x > span.x.max(NARROW_BOARD)) {
        return None;
    }
    entries.sort_by(|a, b| a.x.total_cmp(&b.x));
    let height =
        |entries: &[Entry]| entries.iter().map(|entry| entry.block.extent().y + BETWEEN * size).sum::<f64>();
    let fits = |cut: &usize| {
        [&entries[..*cut], &entries[*cut..]].iter().all(|side| height(side) <= span.y + BETWEEN * size)
    };
    // The rows' numbers have the left margin.
    let most_on_left = if stage.style().coordinates == Some(true) { 0 } else { entries.len() };
    let nearer_left = entries.partition_point(|entry| entry.x < span.x / 2.0);
    let cut = (0..=most_on_left).filter(fits).min_by_key(|cut| cut.abs_diff(nearer_left))?;

    let right = entries.split_off(cut);
    let mut margins = Margins { placed: Vec::new(), widths: [0.0; 2] };
    for (side, mut entries) in [entries, right].into_iter().enumerate() {
        spread(&mut entries, span.y, BETWEEN * size);
        for Entry { tag, block, y, .. } in entries {
            let (width, gap) = (block.extent().x, GAP * size);
            let x = if side == 0 { -gap - width / 2.0 } else { span.x + gap + width / 2.0 };
            margins.widths[side] = margins.widths[side].max(gap + width);
            let target = tag.target.clone();
            margins.placed.push(Placed {
                block,
                centre: point(x, y),
                upward: false,
                target,
                has_leader: true,
            });
        }
    }
    Some(margins)
}

/// Pushes labels down until none overlap, and then up until all are beside the board.
fn spread(entries: &mut [Entry], height: f64, between: f64) {
    entries.sort_by(|a, b| a.y.total_cmp(&b.y));
    let mut top = 0.0;
    for entry in entries.iter_mut() {
        let reach = entry.block.extent().y / 2.0;
        entry.y = entry.y.max(top + reach);
        top = entry.y + reach + between;
    }
    let mut bottom = height;
    for entry in entries.iter_mut().rev() {
        let reach = entry.block.extent().y / 2.0;
        entry.y = entry.y.min(bottom - reach);
        bottom = entry.y - reach - between;
    }
}
