//! Setting a formula, in our own glyphs and as LaTeX. Both follow TeX's rules, so they look alike.

use super::font::{SLANTED, UPRIGHT};
use super::line::Line;
use super::markup::{Base, Term};
use super::symbols::Class;
use crate::figure::canvas::point;

/// The size of a script beside that of its base. As in TeX, scripts stop shrinking at the second level.
const SCRIPT_SIZES: [f64; 3] = [0.7, 5.0 / 7.0, 1.0];
const RAISE: f64 = 0.38;
const DROP: f64 = 0.18;
const THIN_SPACE: f64 = 0.17;
const BAR: f64 = 0.06;
const UNDER_BAR: f64 = 0.1;

pub(super) fn set(terms: &[Term]) -> Line {
    set_at(terms, 0)
}

/// `level` counts the scripts that the terms lie in.
fn set_at(terms: &[Term], level: usize) -> Line {
    let mut line = Line::default();
    let mut before = None;
    for term in terms {
        let class = class_of(term, before);
        if level == 0 {
            line.width += before.map_or(0.0, |before| space_between(before, class));
        }
        line.append(&set_term(term, level));
        before = Some(class);
    }
    line
}

/// An operator with no term before it is a sign, and gets no space.
fn class_of(term: &Term, before: Option<Class>) -> Class {
    let follows_term = matches!(before, Some(Class::Variable | Class::Ordinary));
    match &term.base {
        Base::Symbol(symbol) if symbol.class != Class::Operator || follows_term => symbol.class,
        _ => Class::Ordinary,
    }
}

/// Less than TeX leaves, since this font's symbols have wide margins of their own.
fn space_between(left: Class, right: Class) -> f64 {
    match (left, right) {
        (Class::Relation, Class::Relation) => 0.0,
        (Class::Relation, _) | (_, Class::Relation) => 0.18,
        (Class::Operator | Class::Punctuation, _) | (_, Class::Operator) => 0.12,
        _ => 0.0,
    }
}

fn set_term(term: &Term, level: usize) -> Line {
    let mut line = match &term.base {
        Base::Symbol(symbol) => {
            let font = if symbol.class == Class::Variable { &SLANTED } else { &UPRIGHT };
            Line::shaped(&symbol.character.to_string(), font)
        }
        Base::Group(terms) => set_at(terms, level),
        Base::Barred(terms) => {
            let mut line = set_at(terms, level);
            let top = line.height() + UNDER_BAR + BAR;
            line.bars.push([point(0.05, -top), point((line.width - 0.05).max(0.0), BAR)]);
            line
        }
        Base::Upright(word) => Line::shaped(word, &UPRIGHT),
        Base::ThinSpace => Line { width: THIN_SPACE, ..Line::default() },
    };
    let (end, size) = (line.width, SCRIPT_SIZES[level.min(2)]);
    // A subscript makes room for a superscript over it.
    let drop = if term.above.is_empty() { DROP } else { 1.5 * DROP };
    for (script, y) in [(&term.below, drop), (&term.above, -RAISE)] {
        if !script.is_empty() {
            line.put(&set_at(script, level + 1), point(end, y), size);
        }
    }
    line
}

/// The source to put between two `$`.
pub(super) fn latex(terms: &[Term]) -> String {
    let mut source = String::new();
    for term in terms {
        source += &match &term.base {
            Base::Symbol(symbol) => symbol.latex.clone(),
            Base::Group(terms) => format!("{{{}}}", latex(terms)),
            Base::Barred(terms) => format!("\\overline{{{}}}", latex(terms)),
            Base::Upright(word) => format!("\\mathrm{{{}}}", word.replace(' ', "\\ ")),
            Base::ThinSpace => "{\\,}".to_owned(),
        };
        for (sign, script) in [('_', &term.below), ('^', &term.above)] {
            if !script.is_empty() {
                source += &format!("{sign}{{{}}}", latex(script));
            }
        }
    }
    source
}
