//! The viewer: one page that shows a board and steps through its moves.
//!
//! The page knows no rules. It is given the shape of each band, the knot that each band is on, and
//! the move that closes each knot, and only looks them up.

use std::collections::BTreeMap;

use base64::Engine;
use serde_json::{Value, json};

use super::backend::svg;
use super::board::{Strands, over_side};
use super::canvas::{Colour, Label, point};
use super::knotwork::{self, BAND, OUTLINED};
use super::output::DETAIL;
use super::page::Page;
use super::style::Colouring;
use super::text::Typesetter;
use super::{Scene, theme::Theme};
use crate::gadget::Library;
use crate::pace::untimed;
use crate::reduce::GadgetNote;
use crate::rules::{Knot, Owner, Piece, Rule, Side};
use crate::{Limits, Result};

/// A browser holds about this many bytes for a cell, where it holds four for a pixel.
const CELL_BYTES: u64 = 40;
/// In a cell's byte, above its shape and owner.
const WALL: u8 = 64;

pub(super) fn page(scene: &Scene, limits: &Limits) -> Result<String> {
    let (board, theme) = (&scene.board, scene.style.theme.unwrap_or_default().theme());
    limits.check_pixels(board.bytes().len() as u64 * CELL_BYTES / 4)?;
    let cells = board
        .bytes()
        .iter()
        .enumerate()
        .map(|(index, byte)| u32::from(byte | if scene.wall(index).is_some() { WALL } else { 0 }));
    let knots = Knots::of(scene, theme);
    let trace = scene.trace();
    let rules = scene.moves.iter().map_while(|placement| Some(trace.steps.get(&placement.cell)?.1));
    let rule_names: BTreeMap<u32, Rule> = rules.clone().map(|rule| (rule as u32, rule)).collect();
    let kinds = Library::built_in()
        .gadgets()
        .iter()
        .filter(|kind| scene.boxes.iter().any(|note| note.gadget == kind.name()));
    let band = |bits: u8, side: Side| {
        Piece::from_bits(bits)
            .filter(|piece| piece.is_open(side))
            .map(|piece| svg::path(&knotwork::centre_line(piece, side, 0.3)))
    };
    let data = json!({
        "width": board.width(),
        "height": board.height(),
        "region": [scene.region.rows.start, scene.region.rows.end, scene.region.columns.start, scene.region.columns.end],
        "byKnot": scene.style.colouring == Some(Colouring::Knot),
        "theme": colours(theme),
        "widths": { "band": BAND, "outlined": OUTLINED, "detail": DETAIL },
        "shapes": (0..16).map(|bits| Side::ALL.map(|side| band(bits, side))).collect::<Vec<_>>(),
        "glyphs": (0..16).map(|bits| Piece::from_bits(bits).map(|piece| piece.to_string())).collect::<Vec<_>>(),
        "owners": Owner::ALL.map(Owner::name),
        "ruleNames": rule_names.into_iter().map(|(code, rule)| (code, rule.to_string())).collect::<BTreeMap<_, _>>(),
        "about": kinds.map(|kind| (kind.name(), kind.about())).collect::<BTreeMap<_, _>>(),
        "gadgets": scene.boxes.iter().map(|note| gadget(note, scene)).collect::<Result<Vec<_>>>()?,
        "scores": knots.scores,
        "isGame": board.bytes().iter().any(|&byte| Owner::of_byte(byte) == Owner::Red),
        "cells": pack(cells),
        "bands": pack(differences(knots.bands.into_iter())),
        "knots": pack(knots.table.into_iter().flatten()),
        "moves": pack(differences(scene.moves.iter().map(|placement| board.index(placement.cell) as u32))),
        "rules": pack(rules.map(|rule| rule as u32)),
    });
    let scripts = [include_str!("board.js"), include_str!("painter.js"), include_str!("viewer.js")];
    let (style, body) = (include_str!("style.css"), include_str!("body.html"));
    Ok(Page { title: "Celtic! board", style, body, data: &data, scripts: &scripts }.html())
}

struct Knots {
    /// For each band of each cell in order, its knot's number from 1, or 0 on an open strand.
    bands: Vec<u32>,
    /// Per knot: its length, blue and red pieces, the move that closes it, its place in the palette
    /// from 1, and whether it is picked out.
    table: Vec<[u32; 6]>,
    /// Each move that changes the scores, with Blue's and Red's after it.
    scores: Vec<[usize; 3]>,
}

impl Knots {
    fn of(scene: &Scene, theme: &Theme) -> Knots {
        let board = &scene.board;
        let count = |byte: u8| Side::each(byte).count();
        let (mut firsts, mut total) = (Vec::new(), 0);
        for &byte in board.bytes() {
            firsts.push(total);
            total += count(byte);
        }
        let mut numbers = vec![0; board.bytes().len()];
        (1..)
            .zip(scene.moves.iter())
            .for_each(|(number, placement)| numbers[board.index(placement.cell)] = number);
        let is_shown = |knot: &Knot| scene.wall(knot.first.index).is_none();
        let strands = untimed(|budget| Strands::new(board, theme.knots.len(), is_shown, budget));

        let (mut bands, mut table) = (vec![0; total], Vec::new());
        board.for_each_knot(|knot: Knot| {
            let mut closing = 0;
            for segment in board.strand(knot.first) {
                let before = count(board.bytes()[segment.index] & (over_side(board, segment).bit() - 1));
                bands[firsts[segment.index] + before] = table.len() as u32 + 1;
                closing = closing.max(numbers[segment.index]);
            }
            let (index, band) = (knot.first.index, over_side(board, knot.first));
            let place = strands.place(index, band).map_or(0, |place| place + 1);
            let is_picked = scene.picked(index) & band.bit() != 0;
            table.push(
                [knot.length, knot.blue, knot.red, closing, place, usize::from(is_picked)]
                    .map(|value| value as u32),
            );
        });
        let mut scoring: Vec<[usize; 3]> = table
            .iter()
            .filter(|knot| knot[1] + knot[2] > 0)
            .map(|knot| [knot[3], knot[1], knot[2]].map(|value| value as usize))
            .collect();
        scoring.sort_unstable();
        let mut scores = vec![[0; 3]];
        for [step, blue, red] in scoring {
            let [_, most_blue, most_red] = scores[scores.len() - 1];
            scores.extend((blue > most_blue || red > most_red).then_some([
                step,
                blue.max(most_blue),
                red.max(most_red),
            ]));
        }
        Knots { bands, table, scores }
    }
}

fn colours(theme: &Theme) -> Value {
    let list = |colours: &[Colour]| colours.iter().map(ToString::to_string).collect::<Vec<_>>();
    json!({
        "paper": theme.paper.to_string(),
        "grid": theme.grid.to_string(),
        "ink": theme.ink.to_string(),
        "plain": theme.hatch.to_string(),
        "winning": theme.winning.to_string(),
        "accent": theme.accent.to_string(),
        "grounds": list(&theme.grounds),
        "bands": list(&theme.bands),
        "wall": list(&[theme.wall_ground, theme.wall_band, theme.wall_outline]),
        "knots": list(theme.knots),
    })
}

/// A gadget's box, and what the source says of its vertex where the board file keeps the source.
fn gadget(note: &GadgetNote, scene: &Scene) -> Result<Value> {
    /// Past this the page would grow with the square of the source.
    const MOST_EDGES: usize = 5000;
    let mut edges = Vec::new();
    if let Some(source) = scene.source.as_ref().filter(|source| source.edges.len() <= MOST_EDGES) {
        let arrow = if source.directed { "→" } else { "–" };
        for edge in &source.edges {
            let [from, to] = [edge.from, edge.to].map(|end| &source.vertices[end]);
            if [from, to].contains(&&note.name) {
                edges.push(format!("{from} {arrow} {to}"));
            }
        }
    }
    let mut gadget = json!({
        "box": [note.row, note.column, note.height, note.width],
        "name": note.name,
        "kind": note.gadget,
        "edges": edges,
    });
    // The browser sets plain names by itself. Others are drawn from outlines one unit high.
    if scene.style.math == Some(true) || scene.style.font.is_some() {
        let text = Typesetter::of(&scene.style).name(&note.name)?;
        let width = text.width();
        let label =
            Label { text, centre: point(width / 2.0, 0.5), size: 1.0, upward: false, colour: Colour::BLACK };
        gadget["lettering"] = json!({ "width": width, "outline": svg::path(&label.outline()) });
    }
    Ok(gadget)
}

/// Each number less the one before, with the sign in the lowest bit. Neighbours are alike, so these pack well.
fn differences(numbers: impl Iterator<Item = u32>) -> impl Iterator<Item = u32> {
    numbers.scan(0, |last, number| {
        let difference = number.wrapping_sub(std::mem::replace(last, number)) as i32;
        Some((difference << 1 ^ difference >> 31) as u32)
    })
}

/// Numbers at seven bits a byte, compressed, in base 64.
fn pack(numbers: impl Iterator<Item = u32>) -> String {
    let mut bytes = Vec::new();
    for mut number in numbers {
        while number >= 128 {
            bytes.push(number as u8 | 128);
            number >>= 7;
        }
        bytes.push(number as u8);
    }
    base64::engine::general_purpose::STANDARD.encode(miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 3))
}
