//! Reading a label in which `$…$` is mathematics.
//!
//! Only a small part of TeX's notation is understood, and the rest is an error. What goes to LaTeX
//! is written afresh from what was understood, so nothing that a user types reaches it as a command.

use std::iter::Peekable;
use std::str::Chars;

use super::symbols::{Symbol, commands};
use crate::error::suggestion;
use crate::{Error, Result};

/// Braces, bars and scripts may lie this deep in each other. Reading recurses, and TeX has a limit too.
const DEEPEST: usize = 20;
const LONGEST_FORMULA: usize = 500;
const BARS: [&str; 2] = ["bar", "overline"];
const UPRIGHTS: [&str; 3] = ["mathrm", "text", "textrm"];

#[derive(Debug, PartialEq)]
pub(super) enum Span {
    Plain(String),
    Math(Vec<Term>),
}

/// Something with its subscript and its superscript, either of which may be empty.
#[derive(Debug, PartialEq)]
pub(super) struct Term {
    pub base: Base,
    pub below: Vec<Term>,
    pub above: Vec<Term>,
}

#[derive(Debug, PartialEq)]
pub(super) enum Base {
    Symbol(Symbol),
    Group(Vec<Term>),
    Barred(Vec<Term>),
    /// Letters, digits and spaces that are not slanted.
    Upright(String),
    ThinSpace,
}

impl From<Base> for Term {
    fn from(base: Base) -> Term {
        Term { base, below: Vec::new(), above: Vec::new() }
    }
}

/// Cuts a label into text and mathematics. Outside the mathematics, `\$` is a dollar sign.
pub(super) fn parse(label: &str) -> Result<Vec<Span>> {
    let in_label =
        |error: Error| Error::syntax(format!("in `{}`, {}", super::cut(label, 60), error.message()));
    let mut spans = vec![];
    let mut rest = label;
    while let Some(opening) = find_dollar(rest) {
        spans.push(Span::Plain(rest[..opening].replace("\\$", "$")));
        let Some((formula, after)) = rest[opening + 1..].split_once('$') else {
            return Err(in_label(Error::syntax("a `$` is not closed; write `\\$` for a dollar sign")));
        };
        spans.push(Span::Math(parse_formula(formula).map_err(in_label)?));
        rest = after;
    }
    spans.push(Span::Plain(rest.replace("\\$", "$")));
    Ok(spans)
}

fn find_dollar(text: &str) -> Option<usize> {
    text.match_indices('$').map(|(at, _)| at).find(|&at| !text[..at].ends_with('\\'))
}

/// The words of a label, between which a line may break. Mathematics is never broken.
pub(super) fn words(label: &str) -> Vec<&str> {
    let (mut is_math, mut is_escaped) = (false, false);
    let is_break = |character: char| {
        is_math ^= character == '$' && !is_escaped;
        is_escaped = character == '\\';
        character == ' ' && !is_math
    };
    label.split(is_break).collect()
}

fn parse_formula(formula: &str) -> Result<Vec<Term>> {
    if formula.trim().is_empty() {
        return Err(Error::syntax("there is nothing between two `$`"));
    }
    if formula.chars().count() > LONGEST_FORMULA {
        return Err(Error::syntax(format!("a formula has at most {LONGEST_FORMULA} characters")));
    }
    let mut reader = Reader { characters: formula.chars().peekable(), depth: 0 };
    let terms = reader.terms()?;
    match reader.characters.next() {
        Some(_) => Err(Error::syntax("a `}` has no `{`")),
        None => Ok(terms),
    }
}

struct Reader<'a> {
    characters: Peekable<Chars<'a>>,
    depth: usize,
}

impl Reader<'_> {
    /// The next character that is no space.
    fn peek(&mut self) -> Option<char> {
        while self.characters.next_if(|character| character.is_whitespace()).is_some() {}
        self.characters.peek().copied()
    }

    /// Terms up to a closing brace or the end.
    fn terms(&mut self) -> Result<Vec<Term>> {
        let mut terms = Vec::new();
        while let Some(next) = self.peek().filter(|&next| next != '}') {
            let base = if matches!(next, '_' | '^' | '\'') { Base::Group(Vec::new()) } else { self.base()? };
            terms.push(self.with_scripts(base)?);
        }
        Ok(terms)
    }

    fn with_scripts(&mut self, base: Base) -> Result<Term> {
        let (mut term, mut signs) = (Term::from(base), Vec::new());
        while let Some(sign) = self.peek().filter(|sign| matches!(sign, '_' | '^' | '\'')) {
            self.characters.next();
            if sign != '\'' && signs.contains(&sign) {
                return Err(Error::syntax(format!("one symbol has two `{sign}`; put braces round one")));
            }
            signs.push(sign);
            match sign {
                '_' => term.below = self.argument("_")?,
                '^' => term.above.extend(self.argument("^")?),
                _ => term.above.extend(Symbol::named("prime").map(|prime| Base::Symbol(prime).into())),
            }
        }
        Ok(term)
    }

    /// What a script or a bar applies to: one symbol, or a group in braces.
    fn argument(&mut self, of: &str) -> Result<Vec<Term>> {
        if matches!(self.peek(), None | Some('}' | '_' | '^')) {
            return Err(Error::syntax(format!("`{of}` has nothing to apply to")));
        }
        Ok(match self.base()? {
            Base::Group(terms) => terms,
            base => vec![base.into()],
        })
    }

    fn base(&mut self) -> Result<Base> {
        if self.depth == DEEPEST {
            return Err(Error::syntax(format!("mathematics is nested more than {DEEPEST} deep")));
        }
        self.depth += 1;
        let base = match self.characters.next().unwrap_or(' ') {
            '{' => self.group(),
            '\\' => self.command(),
            other => Symbol::typed(other)
                .map(Base::Symbol)
                .ok_or_else(|| Error::syntax(format!("{other:?} cannot stand in mathematics"))),
        };
        self.depth -= 1;
        base
    }

    fn group(&mut self) -> Result<Base> {
        let terms = self.terms()?;
        match self.characters.next() {
            Some(_) => Ok(Base::Group(terms)),
            None => Err(Error::syntax("a `{` is not closed")),
        }
    }

    fn command(&mut self) -> Result<Base> {
        let mut name: String =
            std::iter::from_fn(|| self.characters.next_if(char::is_ascii_alphabetic)).collect();
        if name.is_empty() {
            name.extend(self.characters.next());
        }
        if BARS.contains(&&*name) {
            return self.argument(&format!("\\{name}")).map(Base::Barred);
        }
        if UPRIGHTS.contains(&&*name) {
            return self.upright(&name);
        }
        if name == "," || name == " " {
            return Ok(Base::ThinSpace);
        }
        Symbol::named(&name).map(Base::Symbol).ok_or_else(|| {
            let hint = suggestion(&name, commands().map(|(_, known, _)| known).chain(BARS).chain(UPRIGHTS));
            Error::syntax(format!("`\\{name}` is not among the mathematics that figures can set{hint}"))
        })
    }

    fn upright(&mut self, command: &str) -> Result<Base> {
        let is_opened = self.peek() == Some('{');
        self.characters.next();
        let is_allowed = |character: &char| character.is_ascii_alphanumeric() || *character == ' ';
        let word: String = std::iter::from_fn(|| self.characters.next_if(is_allowed)).collect();
        let is_closed = self.characters.next() == Some('}');
        if !(is_opened && is_closed) {
            return Err(Error::syntax(format!(
                "`\\{command}` takes only letters, digits and spaces, in braces"
            )));
        }
        // As in TeX, only the commands for text keep spaces.
        Ok(Base::Upright(if command == "mathrm" { word.replace(' ', "") } else { word }))
    }
}
