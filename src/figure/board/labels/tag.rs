//! What a label says, and the shapes that it can take.

use crate::Result;
use crate::figure::board::region::Region;
use crate::figure::canvas::{Point, point};
use crate::figure::text::{Text, Typesetter};
use crate::reduce::GadgetNote;
use crate::rules::{Cell, Kind};

pub(super) struct Tag {
    pub target: Region,
    /// Whether it may stand on its one cell, whatever lies there.
    pub is_caption: bool,
    /// A gadget's kind and its name, or only one of them, or a caption.
    parts: Vec<Text>,
    whole: Text,
    /// The part that says most by itself.
    telling: usize,
}

/// Lines of text, one under another.
#[derive(Clone)]
pub(super) struct Block {
    pub lines: Vec<Text>,
    pub size: f64,
}

#[derive(Clone)]
pub(super) struct Placed {
    pub block: Block,
    pub centre: Point,
    pub upward: bool,
    pub target: Region,
    pub has_leader: bool,
}

impl Tag {
    pub fn of_caption(cell: Cell, text: &str, typesetter: &Typesetter) -> Result<Tag> {
        let whole = typesetter.label(text)?;
        Ok(Tag {
            target: Region::of_cell(cell),
            is_caption: true,
            parts: vec![whole.clone()],
            whole,
            telling: 0,
        })
    }

    pub fn of_gadget(note: &GadgetNote, typesetter: &Typesetter) -> Result<Tag> {
        let kind = kind_of(&note.gadget);
        let mut parts = vec![typesetter.plain(&kind.chars().take(60).collect::<String>())];
        let mut whole = parts[0].clone();
        if !note.name.is_empty() && !note.name.eq_ignore_ascii_case(&kind) {
            parts.push(typesetter.name(&note.name)?);
            whole = whole.followed_by(&parts[1]);
        }
        // One hand's gadgets are nearly all alike, so there the name says more.
        let telling = if is_for_one_hand(&note.gadget) { parts.len() - 1 } else { 0 };
        Ok(Tag { target: Region::of_box(note), is_caption: false, parts, whole, telling })
    }

    pub fn whole(&self) -> &Text {
        &self.whole
    }

    /// On one line, and with each part on its own.
    pub fn whole_forms(&self, size: f64) -> Vec<Block> {
        let mut forms = vec![Block { lines: vec![self.whole.clone()], size }];
        if self.parts.len() > 1 {
            forms.push(Block { lines: self.parts.clone(), size });
        }
        forms
    }

    pub fn short_forms(&self, size: f64) -> Vec<Block> {
        let short = Block { lines: vec![self.parts[self.telling].clone()], size };
        if self.parts.len() > 1 { vec![short] } else { Vec::new() }
    }
}

/// A gadget's label as plain words.
pub(super) fn words(note: &GadgetNote) -> String {
    format!("{} {}", kind_of(&note.gadget), note.name).trim_end().to_owned()
}

fn is_piece(word: &str) -> bool {
    Kind::ALL.iter().any(|kind| kind.name() == word)
}

fn is_for_one_hand(gadget: &str) -> bool {
    gadget.split_once('-').is_some_and(|(first, _)| is_piece(first))
}

/// A gadget's name without the words that only say which set it is from: `cap-cross-switch` is a SWITCH.
fn kind_of(mut gadget: &str) -> String {
    while let Some((first, rest)) = gadget.split_once('-')
        && (is_piece(first) || first == "strand" || first == "table")
    {
        gadget = rest;
    }
    gadget.to_uppercase()
}

impl Block {
    pub const LEADING: f64 = 1.1;

    /// Its width and height as it reads.
    pub fn extent(&self) -> Point {
        let width = self.lines.iter().map(Text::width).fold(0.0, f64::max);
        point(width, 1.0 + (self.lines.len() - 1) as f64 * Block::LEADING) * self.size
    }
}

impl Placed {
    /// Half the width and height that it covers.
    pub fn reach(&self) -> Point {
        let Point { x, y } = self.block.extent() * 0.5;
        if self.upward { point(y, x) } else { point(x, y) }
    }
}
