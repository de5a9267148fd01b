//! Gadgets' boxes, and a board's labels.
//!
//! A label hides no strand and no other label. It goes in its box if it can, or else near it with a
//! leader, or else in the margin with a leader. Where there are too many for that, labels are
//! shortened, and at last dropped.

mod crossovers;
mod margin;
mod placer;
mod tag;

use super::Stage;
use super::region::Region;
use crate::figure::Sketch;
use crate::figure::canvas::{Label, Mark, Point, point, rectangle};
use crate::figure::lettering::{Lettering, Omissions};
use crate::figure::text::Typesetter;
use crate::figure::theme::Theme;
use crate::reduce::GadgetNote;
use crate::{Budget, Result};
use placer::Placer;
use tag::{Block, Placed, Tag};

/// In cells. No gap between strands holds taller text, so none is looked for.
const TALLEST_ON_BOARD: f64 = 8.0;
/// Where there are more crossovers, only the first is named.
const MOST_NAMED_CROSSOVERS: usize = 4;

/// Lengths are from the top left of the region.
#[derive(Default)]
pub(super) struct Labels {
    /// These two lie under the bands, and so cut none.
    pub boxes: Sketch,
    pub leaders: Sketch,
    pub words: Sketch,
    /// The widths of the labels in the left and right margins.
    pub margins: [f64; 2],
}

impl Labels {
    pub fn new(
        stage: &Stage,
        lettering: &Lettering,
        omissions: &mut Omissions,
        budget: &Budget,
    ) -> Result<Labels> {
        let (scene, mut labels) = (stage.scene(), Labels::default());
        if lettering.is_overview {
            scene.captions.iter().for_each(|(_, text)| omissions.drop_label(text));
            return Ok(labels);
        }
        let theme = scene.style.theme.unwrap_or_default().theme();
        let has_boxes = scene.style.boxes != Some(false);
        let is_shown = |note: &&GadgetNote| has_boxes && scene.region.holds(&Region::of_box(note));
        let boxes: Vec<&GadgetNote> = scene.boxes.iter().filter(is_shown).collect();
        let crossovers = if has_boxes { crossovers::find(scene, budget)? } else { Vec::new() };
        let lines = boxes.iter().map(|&note| (note, 0.07)).chain(crossovers.iter().map(|note| (note, 0.045)));
        for (note, width) in lines {
            let ([corner, size], inset) = (scene.region.place(&Region::of_box(note)), point(0.05, 0.05));
            labels.boxes.stroke(rectangle(corner + inset, size - inset * 2.0), theme.accent, width);
        }
        if !lettering.has_room {
            return Ok(labels);
        }

        let captions = scene.captions.iter().filter(|(cell, _)| scene.region.contains(*cell));
        let named = if crossovers.len() > MOST_NAMED_CROSSOVERS { &crossovers[..1] } else { &crossovers };
        let notes: Vec<&GadgetNote> =
            boxes.iter().copied().filter(|note| !note.gadget.is_empty()).chain(named).collect();
        if lettering.floor > TALLEST_ON_BOARD && notes.len() > margin::MOST_LABELS {
            captions.for_each(|(_, text)| omissions.drop_label(text));
            notes.iter().for_each(|note| omissions.drop_label(&tag::words(note)));
            return Ok(labels);
        }
        let typesetter = Typesetter::of(&scene.style);
        let captions = captions.map(|(cell, text)| Tag::of_caption(*cell, text, &typesetter));
        let names =
            notes.iter().map(|note| budget.check_time().and_then(|()| Tag::of_gadget(note, &typesetter)));
        let tags: Vec<Tag> = captions.chain(names).collect::<Result<_>>()?;
        if tags.is_empty() {
            return Ok(labels);
        }

        let empty = Placer::new(stage, boxes.into_iter().chain(&crossovers), budget)?;
        let (mut placer, mut homeless) = at_best_size(&empty, &tags, lettering)?;
        let in_margin = |tags: &[&Tag], placer: &Placer| margin::place(stage, tags, placer.size, lettering);
        let mut outside = in_margin(&homeless, &placer);
        if outside.is_none() {
            let count = homeless.len();
            homeless = placer.place(homeless, Tag::short_forms)?;
            omissions.shortened += count - homeless.len();
            outside = in_margin(&homeless, &placer);
        }
        match outside {
            Some(outside) => {
                labels.margins = outside.widths;
                placer.placed.extend(outside.placed);
            }
            None => homeless.iter().for_each(|tag| omissions.drop_label(tag.whole().as_str())),
        }
        for placed in &placer.placed {
            labels.write(placed, scene.region.place(&placed.target), theme);
        }
        Ok(labels)
    }

    fn write(&mut self, placed: &Placed, [corner, size]: [Point; 2], theme: &Theme) {
        let Placed { block, centre, upward, has_leader, .. } = placed;
        let reach = placed.reach() + point(0.08, 0.08);
        if *has_leader {
            let nearest = |to: Point, least: Point, most: Point| {
                point(to.x.clamp(least.x, most.x), to.y.clamp(least.y, most.y))
            };
            let start = nearest(corner + size * 0.5, *centre - reach, *centre + reach);
            // The leader ends on the box, clear of its corners.
            let (inset, clearance) = (point(0.05, 0.05), point(size.x.min(1.0), size.y.min(1.0)) * 0.5);
            let aim = nearest(start, corner + clearance, corner + size - clearance);
            let edge = nearest(start, corner + inset, corner + size - inset);
            let is_beside = (edge.x - start.x).abs() > (edge.y - start.y).abs();
            let end = if is_beside { point(edge.x, aim.y) } else { point(aim.x, edge.y) };
            self.leaders.line(&[start, end], theme.accent, (block.size / 14.0).max(0.045));
            self.leaders.dot(end, (block.size / 8.0).max(0.09), theme.accent);
        }
        self.words.fill(rectangle(*centre - reach, reach * 2.0), theme.paper);
        for (number, text) in block.lines.iter().enumerate() {
            let down = (number as f64 - (block.lines.len() - 1) as f64 / 2.0) * Block::LEADING * block.size;
            let centre = *centre + if *upward { point(down, 0.0) } else { point(0.0, down) };
            let label =
                Label { text: text.clone(), centre, size: block.size, upward: *upward, colour: theme.accent };
            self.words.add(Mark::Text(label));
        }
    }
}

/// Places labels at the largest size that leaves fewest off the board, and gives those that it does.
fn at_best_size<'a, 't>(
    empty: &Placer<'a>,
    tags: &'t [Tag],
    lettering: &Lettering,
) -> Result<(Placer<'a>, Vec<&'t Tag>)> {
    let attempt = |size: f64| -> Result<_> {
        let mut placer = empty.clone().with_size(size);
        let homeless = match size <= TALLEST_ON_BOARD {
            true => placer.place(tags.iter().collect(), Tag::whole_forms)?,
            false => tags.iter().collect(),
        };
        Ok((placer, homeless))
    };
    let mut best = attempt(lettering.names[0])?;
    for size in &lettering.names[1..] {
        if best.1.is_empty() {
            break;
        }
        let smaller = attempt(*size)?;
        // On paper, labels in the margin take less from the board if they are small.
        if smaller.1.len() < best.1.len() || smaller.1.len() == best.1.len() && lettering.floor > 0.0 {
            best = smaller;
        }
    }
    Ok(best)
}
