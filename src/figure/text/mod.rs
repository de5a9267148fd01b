//! Typesetting. A line of text is set once, as glyphs and as LaTeX, and every format draws that.

mod font;
mod latex;
mod line;
mod markup;
mod math;
mod outline;
mod symbols;

use std::sync::Arc;

pub use font::Font;
pub(crate) use line::Glyph;
pub(crate) use outline::BASELINE;

use super::Style;
use crate::Result;
use line::Line;
use markup::Span;

/// A longer name is cut short, unless it holds mathematics.
const LONGEST_NAME: usize = 60;

/// One line of text that has been set. Lengths are in font sizes.
#[derive(Clone, Debug)]
pub(crate) struct Text(Arc<Setting>);

#[derive(Debug)]
struct Setting {
    typed: String,
    line: Line,
    latex: Option<String>,
    has_math: bool,
}

impl Text {
    /// As it was typed.
    pub fn as_str(&self) -> &str {
        &self.0.typed
    }

    pub fn width(&self) -> f64 {
        self.0.line.width
    }

    pub fn glyphs(&self) -> &[Glyph] {
        &self.0.line.glyphs
    }

    /// Its source, or `None` if plain LaTeX has no way to set it.
    pub fn latex(&self) -> Option<&str> {
        self.0.latex.as_deref()
    }

    /// Whether a program that is given only its characters, and DejaVu Sans, sets it as we do.
    pub fn is_simple(&self) -> bool {
        let is_built_in = self.glyphs().iter().all(|glyph| glyph.font.is(&font::UPRIGHT));
        is_built_in && !self.0.has_math && !self.0.line.has_right_to_left
    }

    /// The characters that no font has.
    pub fn missing(&self) -> impl Iterator<Item = char> + '_ {
        self.glyphs().iter().filter(|glyph| glyph.id == 0).flat_map(|glyph| glyph.characters.chars())
    }

    /// This, a space, and another.
    pub fn followed_by(&self, other: &Text) -> Text {
        let mut line = self.0.line.clone();
        let font = self.glyphs().first().map_or(&*font::UPRIGHT, |glyph| &glyph.font);
        line.append(&Line::shaped(" ", font));
        line.append(&other.0.line);
        Text(Arc::new(Setting {
            typed: format!("{} {}", self.as_str(), other.as_str()),
            line,
            latex: self.latex().zip(other.latex()).map(|(first, second)| format!("{first} {second}")),
            has_math: self.0.has_math || other.0.has_math,
        }))
    }
}

/// Plain text in the built-in font.
impl<T: AsRef<str>> From<T> for Text {
    fn from(text: T) -> Text {
        Typesetter::default().plain(text.as_ref())
    }
}

/// The width of plain text in the built-in font, in font sizes.
pub(crate) fn width(text: &str) -> f64 {
    Text::from(text).width()
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Typesetter {
    font: Option<Font>,
    has_math: bool,
}

impl Typesetter {
    pub fn of(style: &Style) -> Typesetter {
        Typesetter { font: style.font.clone(), has_math: style.math == Some(true) }
    }

    /// Words in which nothing is mathematics.
    pub fn plain(&self, text: &str) -> Text {
        let typed = printable(text);
        self.set(&[Span::Plain(typed.clone())], typed)
    }

    /// A user's words.
    pub fn label(&self, text: &str) -> Result<Text> {
        if !self.has_math {
            return Ok(self.plain(text));
        }
        let typed = printable(text);
        Ok(self.set(&markup::parse(&typed)?, typed))
    }

    /// The same, cut short if it is long.
    pub fn name(&self, text: &str) -> Result<Text> {
        if self.has_math && text.contains('$') {
            self.label(text)
        } else {
            self.label(&cut(text, LONGEST_NAME))
        }
    }

    /// Whether a user's words can be set, which costs less than setting them.
    pub fn check(&self, text: &str) -> Result<()> {
        if self.has_math { markup::parse(text).map(drop) } else { Ok(()) }
    }

    /// Breaks a user's words at spaces into lines of at most `room` font sizes, where they allow.
    pub fn paragraph(&self, text: &str, room: f64) -> Result<Vec<Text>> {
        let text = printable(text);
        let words = if self.has_math { markup::words(&text) } else { text.split(' ').collect() };
        let (space, mut lines) = (self.plain(" ").width(), Vec::<(String, f64)>::new());
        for word in words.into_iter().filter(|word| !word.is_empty()) {
            let width = self.label(word)?.width();
            match lines.last_mut().filter(|(_, used)| used + space + width <= room) {
                Some((line, used)) => (*line, *used) = (format!("{line} {word}"), *used + space + width),
                None => lines.push((word.to_owned(), width)),
            }
        }
        lines.iter().map(|(line, _)| self.label(line)).collect()
    }

    fn set(&self, spans: &[Span], typed: String) -> Text {
        let (mut line, mut sources) = (Line::default(), Vec::new());
        for span in spans {
            let (part, source) = match span {
                Span::Plain(text) => {
                    (Line::shaped(text, self.font.as_ref().unwrap_or(&font::UPRIGHT)), latex::escape(text))
                }
                Span::Math(terms) => (math::set(terms), Some(format!("${}$", math::latex(terms)))),
            };
            line.append(&part);
            sources.push(source);
        }
        let has_math = spans.iter().any(|span| matches!(span, Span::Math(_)));
        // An escaped dollar sign is shown without its backslash.
        let typed = match spans {
            [Span::Plain(text)] => text.clone(),
            _ => typed,
        };
        Text(Arc::new(Setting { typed, line, latex: sources.into_iter().collect(), has_math }))
    }
}

/// Text that came from a file, fit for one line of any format.
fn printable(text: &str) -> String {
    let is_unprintable =
        |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}');
    text.replace(is_unprintable, " ")
}

fn cut(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

#[cfg(test)]
mod tests;
