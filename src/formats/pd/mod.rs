//! Planar diagram (PD) codes, and knots by name.
//!
//! Every program writes the same four numbers a crossing, in its own brackets. So any brackets round
//! numbers are a crossing, and any round crossings are a code. Words outside all brackets label the
//! code that follows, as in a table's row or in `K = …`. A name that labels nothing asks for that knot.

mod tokens;

use super::warnings::Warnings;
use super::{check_depth, content_lines};
use crate::diagram::is_name;
use crate::error::suggestion;
use crate::problems::LinkDiagram;
use crate::{Error, Limits, Result};
use tokens::Token;

/// The words that may stand right before a bracket. Any other might change what the code means.
const HEADS: [&str; 11] = [
    "",
    "PD",
    "X",
    "Loop",
    "Mirror",
    "Link",
    "Knot",
    "snappy.Link",
    "spherogram.Link",
    "Link.fromPD",
    "regina.Link.fromPD",
];

/// How much of a file shows whether it is a code.
const OPENING_BYTES: usize = 400;

/// Whether a text opens as only a code does. KnotInfo's tables show it by their header.
pub(super) fn begins(text: &str) -> bool {
    let mut opening = String::new();
    for (_, line) in content_lines(text, '#') {
        opening.extend(line.chars().take(OPENING_BYTES).chain([' ']));
        if opening.len() >= OPENING_BYTES {
            break;
        }
    }
    let is_number = |token: &Token| matches!(token, Token::Word(word) if word.parse::<usize>().is_ok());
    let is_known = |token: &&Token| matches!(token, Token::Open { head, .. } if HEADS.contains(head));
    let tokens = tokens::of(&opening);
    let depth = tokens.iter().take_while(is_known).count();
    let has_crossing = matches!(&tokens[depth..], [a, b, c, d, Token::Close(_), ..] if [a, b, c, d].into_iter().all(is_number));
    // An edge list may begin `X1425 X3641`, but has no third such word on that line.
    let first_line = content_lines(text, '#').next().map_or("", |(_, line)| line);
    let is_spelt_out = first_line.starts_with("X[") || first_line.matches('X').count() > 2;
    let header = first_line.to_lowercase().replace('_', " ");
    opening.starts_with("PD[")
        || has_crossing && (depth > 1 || is_spelt_out)
        || header.contains("pd notation")
}

/// Whether a text is nothing but names.
pub(super) fn is_names(text: &str) -> bool {
    content_lines(text, '#').all(|(_, line)| is_name(line))
}

pub(super) fn write(link: &LinkDiagram) -> String {
    format!("{:?}\n", link.diagram().pd())
}

/// Each diagram in a text. A fault in its brackets or numbers stops them all.
pub(super) fn read(text: &str, limits: &Limits, warnings: &mut Warnings) -> Result<Vec<Result<LinkDiagram>>> {
    let mut reader = Reader {
        limits,
        warnings,
        outside: Group::default(),
        open: Vec::new(),
        label: None,
        name: None,
        crossings: 0,
    };
    for (line, row) in (1..).zip(text.lines()) {
        tokens::of(row)
            .into_iter()
            .try_for_each(|token| reader.take(token, line))
            .map_err(|error| error.at(line))?;
        reader.end_line(line)?;
    }
    reader.finish()
}

/// What has been read between two brackets, or outside all.
#[derive(Default)]
struct Group<'a> {
    head: &'a str,
    closing: char,
    line: usize,
    arcs: Vec<usize>,
    /// A code in the making, the line of each of its crossings, and its circles that cross nothing.
    code: Vec<[usize; 4]>,
    lines: Vec<usize>,
    circles: usize,
    diagrams: Vec<Result<LinkDiagram>>,
}

impl Group<'_> {
    fn has_code(&self) -> bool {
        !self.code.is_empty() || self.circles > 0
    }

    fn end_code(&mut self) {
        if self.has_code() {
            let (code, lines) = (std::mem::take(&mut self.code), std::mem::take(&mut self.lines));
            self.diagrams.push(LinkDiagram::on_lines(code, lines, std::mem::take(&mut self.circles)));
        }
    }
}

struct Reader<'a> {
    limits: &'a Limits,
    warnings: &'a mut Warnings,
    outside: Group<'a>,
    open: Vec<Group<'a>>,
    /// The first word and the last name that no code has followed yet, each with its line.
    label: Option<(usize, &'a str)>,
    name: Option<(usize, &'a str)>,
    /// In the whole file.
    crossings: usize,
}

impl<'a> Reader<'a> {
    fn innermost(&mut self) -> &mut Group<'a> {
        self.open.last_mut().unwrap_or(&mut self.outside)
    }

    fn take(&mut self, token: Token<'a>, line: usize) -> Result<()> {
        match token {
            Token::Open { head, closing } => {
                let Some(&head) = HEADS.iter().find(|known| known.eq_ignore_ascii_case(head)) else {
                    let hint = suggestion(head, HEADS[1..].iter().copied());
                    return Err(Error::syntax(format!("`{head}` is no part of a PD code{hint}")));
                };
                check_depth(self.open.len() + 1, self.limits)?;
                self.open.push(Group { head, closing, line, ..Group::default() });
            }
            Token::Close(closing) => match self.open.pop() {
                Some(group) if group.closing == closing => self.close(group)?,
                Some(group) => {
                    return Err(Error::syntax(format!("expected `{}`, found `{closing}`", group.closing)));
                }
                None => return Err(Error::syntax(format!("`{closing}` closes no bracket"))),
            },
            Token::Name(name) if self.open.is_empty() => {
                self.end_name()?;
                self.name = Some((line, name));
            }
            Token::Word(word)
                if self.open.is_empty() && !word.starts_with(|c: char| c.is_ascii_digit() || c == '-') =>
            {
                self.label.get_or_insert((line, word));
            }
            Token::Word(word) | Token::Name(word) => {
                let arc = word
                    .parse()
                    .map_err(|_| Error::syntax(format!("expected an arc's number, found `{word}`")))?;
                self.innermost().arcs.push(arc);
            }
        }
        Ok(())
    }

    fn close(&mut self, mut group: Group<'a>) -> Result<()> {
        let is_nested = group.has_code() || !group.diagrams.is_empty();
        if is_nested && !group.arcs.is_empty() {
            return Err(Error::syntax(format!("the number {} is in no crossing", group.arcs[0])));
        }
        if group.has_code() && !group.diagrams.is_empty() {
            return Err(Error::syntax("these brackets hold both crossings and whole codes"));
        }
        (self.label, self.name) = (None, None);
        match group.head {
            "Loop" if group.arcs.len() == 1 => {
                self.count(1)?;
                self.innermost().circles += 1;
            }
            "Loop" => return Err(Error::syntax("a `Loop` has one arc")),
            "X" => self.add_crossing(&group.arcs, group.line)?,
            "" if !group.arcs.is_empty() => self.add_crossing(&group.arcs, group.line)?,
            head if !group.arcs.is_empty() => {
                return Err(Error::syntax(format!("`{head}` must hold crossings, each in its own brackets")));
            }
            head => {
                if !is_nested {
                    self.count(1)?;
                    self.warnings.add(group.line, "the code has no crossing, and is read as the unknot");
                    group.circles = 1;
                }
                group.end_code();
                let turned = |link: LinkDiagram| if head == "Mirror" { link.mirrored() } else { link };
                if self.open.is_empty() {
                    self.outside.end_code();
                }
                self.innermost().diagrams.extend(group.diagrams.into_iter().map(|link| link.map(turned)));
            }
        }
        Ok(())
    }

    fn add_crossing(&mut self, arcs: &[usize], line: usize) -> Result<()> {
        let miscounted = |_| {
            let why = format!("a crossing has four arcs, and this has {}", arcs.len());
            Error::syntax(format!("{why}; Gauss codes, DT codes and braid words are not read")).at(line)
        };
        let crossing = arcs.try_into().map_err(miscounted)?;
        self.count(1)?;
        (self.label, self.name) = (None, None);
        self.innermost().code.push(crossing);
        self.innermost().lines.push(line);
        Ok(())
    }

    fn count(&mut self, crossings: usize) -> Result<()> {
        self.crossings += crossings;
        self.limits.check_count(self.crossings, "crossings")
    }

    /// With no brackets, a line is a crossing.
    fn end_line(&mut self, line: usize) -> Result<()> {
        let arcs = std::mem::take(&mut self.outside.arcs);
        if arcs.is_empty() { Ok(()) } else { self.add_crossing(&arcs, line) }
    }

    /// Ends any code that has no brackets round it, and takes a name that has labelled nothing.
    fn end_name(&mut self) -> Result<()> {
        self.outside.end_code();
        let Some((line, name)) = self.name.take() else { return Ok(()) };
        // No summand has more than ten.
        self.count(10 * name.split('#').count())?;
        self.outside.diagrams.push(LinkDiagram::named(name).map_err(|error| error.at(line)));
        Ok(())
    }

    fn finish(mut self) -> Result<Vec<Result<LinkDiagram>>> {
        if let Some(group) = self.open.last() {
            return Err(Error::syntax(format!("a bracket here has no `{}`", group.closing)).at(group.line));
        }
        if let Some((line, word)) = self.label {
            let why = format!("expected a PD code or a knot's name such as `8_19`, found `{word}`");
            return Err(Error::syntax(why).at(line));
        }
        self.end_name()?;
        Ok(self.outside.diagrams)
    }
}
