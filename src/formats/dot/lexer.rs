//! The tokens of DOT.

use crate::{Error, Result};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// An unquoted name or numeral, which may be a keyword.
    Word(String),
    /// A quoted or HTML string, which never is.
    Quoted(String),
    /// `->` if true, `--` if false.
    Arrow(bool),
    Mark(char),
}

impl std::fmt::Display for Token {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Token::Word(text) | Token::Quoted(text) => write!(f, "`{text}`"),
            Token::Arrow(directed) => f.write_str(if *directed { "`->`" } else { "`--`" }),
            Token::Mark(mark) => write!(f, "`{mark}`"),
        }
    }
}

/// The first `most` tokens, each with its line.
pub(super) fn tokens(text: &str, most: usize) -> Result<Vec<(Token, usize)>> {
    let (mut tokens, mut rest, mut line) = (Vec::new(), text, 1);
    while let Some(first) = rest.chars().next().filter(|_| tokens.len() < most) {
        let unclosed = |what: &str| Error::syntax(format!("this {what} is never closed")).at(line);
        let until = |stop: &dyn Fn(char) -> bool| {
            rest[first.len_utf8()..].find(stop).map_or(rest.len(), |at| at + first.len_utf8())
        };
        let (token, length) = match first {
            _ if first.is_whitespace() => (None, first.len_utf8()),
            _ if first == '#' || rest.starts_with("//") => (None, until(&|c| c == '\n')),
            '/' if rest.starts_with("/*") => {
                (None, rest[2..].find("*/").ok_or_else(|| unclosed("comment"))? + 4)
            }
            '-' if rest.starts_with("->") || rest.starts_with("--") => {
                (Some(Token::Arrow(rest.starts_with("->"))), 2)
            }
            '{' | '}' | '[' | ']' | ';' | ',' | '=' | ':' | '+' => (Some(Token::Mark(first)), 1),
            '"' => quoted(rest)
                .map(|(text, length)| (Some(Token::Quoted(text)), length))
                .ok_or_else(|| unclosed("string"))?,
            '<' => {
                let length = html(rest).ok_or_else(|| unclosed("HTML string"))?;
                (Some(Token::Quoted(rest[1..length - 1].to_owned())), length)
            }
            '-' | '.' | '0'..='9' => {
                let length = until(&|c| !c.is_ascii_digit() && c != '.');
                if rest[..length].parse::<f64>().is_err() || rest[length..].starts_with(is_letter) {
                    let word = &rest[..until(&|c| !is_letter(c) && !c.is_ascii_digit() && c != '.')];
                    return Err(Error::syntax(format!(
                        "`{word}` is neither a name nor a number; put it in quotes"
                    ))
                    .at(line));
                }
                (Some(Token::Word(rest[..length].to_owned())), length)
            }
            _ if is_letter(first) => {
                let length = name_length(rest);
                (Some(Token::Word(rest[..length].to_owned())), length)
            }
            _ => return Err(Error::syntax(format!("unexpected character {first:?}")).at(line)),
        };
        tokens.extend(token.map(|token| (token, line)));
        line += rest[..length].matches('\n').count();
        rest = &rest[length..];
    }
    Ok(tokens)
}

fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic() || c == '_' || !c.is_ascii() && !c.is_whitespace()
}

/// The length of an unquoted name. To Graphviz a no-break space is a letter, so one inside a name is
/// part of it; at either end it is taken for the space that it looks like.
fn name_length(source: &str) -> usize {
    let is_outside = |c: char| c.is_ascii() && !c.is_ascii_alphanumeric() && c != '_';
    source[..source.find(is_outside).unwrap_or(source.len())].trim_end().len()
}

/// A quoted string's text and length. Only `\"` and a continued line are escapes.
fn quoted(source: &str) -> Option<(String, usize)> {
    let (mut text, mut characters) = (String::new(), source.char_indices().skip(1));
    loop {
        match characters.next()? {
            (at, '"') => return Some((text, at + 1)),
            (_, '\\') => match characters.next()?.1 {
                '"' => text.push('"'),
                '\n' => {}
                other => text.extend(['\\', other]),
            },
            (_, other) => text.push(other),
        }
    }
}

/// The length of a string in balanced angle brackets.
fn html(source: &str) -> Option<usize> {
    let mut depth = 0;
    let closes = |byte: u8| {
        depth += i64::from(byte == b'<') - i64::from(byte == b'>');
        depth == 0
    };
    source.bytes().position(closes).map(|at| at + 1)
}
