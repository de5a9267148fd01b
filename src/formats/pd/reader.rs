//! From tokens to diagrams.
//!
//! Every program writes the same four numbers a crossing, in its own brackets. So any brackets round
//! numbers are a crossing, and any round crossings are a code. Words outside all brackets label the
//! code that follows, as in `K = …`. A name that labels nothing asks for that knot.

use super::tokens::{self, Token};
use crate::error::suggestion;
use crate::formats::check_depth;
use crate::formats::warnings::Warnings;
use crate::problems::LinkDiagram;
use crate::{Error, Limits, Result};

/// The words that may stand right before a bracket. Any other might change what the code means.
pub(super) const HEADS: [&str; 11] = [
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

/// What stands over a column of names.
pub(super) const NAME_HEADING: &str = "name";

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

pub(super) struct Reader<'a> {
    limits: &'a Limits,
    warnings: &'a mut Warnings,
    outside: Group<'a>,
    open: Vec<Group<'a>>,
    /// The first word and the last name that no code has followed yet, each with its line.
    label: Option<(usize, &'a str)>,
    name: Option<(usize, &'a str)>,
    /// In the whole file.
    crossings: usize,
    /// The line of the last closing bracket.
    last_line: usize,
}

impl<'a> Reader<'a> {
    pub fn new(limits: &'a Limits, warnings: &'a mut Warnings) -> Reader<'a> {
        let (outside, open) = (Group::default(), Vec::new());
        Reader { limits, warnings, outside, open, label: None, name: None, crossings: 0, last_line: 0 }
    }

    pub fn take_line(&mut self, text: &'a str, line: usize) -> Result<()> {
        let taken = tokens::of(text).into_iter().try_for_each(|token| self.take(token, line));
        taken.and_then(|()| self.end_line(line)).map_err(|error| error.at(line))
    }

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
                Some(group) if group.closing == closing => {
                    self.last_line = line;
                    self.close(group)?;
                }
                Some(group) => {
                    return Err(Error::syntax(format!("expected `{}`, found `{closing}`", group.closing)));
                }
                None => return Err(Error::syntax(format!("`{closing}` closes no bracket"))),
            },
            // A name may stand after its code too.
            Token::Name(_) if self.open.is_empty() && line == self.last_line => {}
            Token::Name(name) if self.open.is_empty() => {
                self.end_name()?;
                self.name = Some((line, name));
                self.label.take_if(|(_, word)| word.eq_ignore_ascii_case(NAME_HEADING));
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

    pub fn finish(mut self) -> Result<Vec<Result<LinkDiagram>>> {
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
