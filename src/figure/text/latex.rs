//! Text as LaTeX source that comes out the same under the OT1 and T1 encodings, with no package.

/// Latin letters that OT1 cannot build from a letter and an accent.
const UNSET: &str = "ÐðÞþĄąĐđĘęĦħĮįĸĿŀŉŊŋŦŧŲųſ";

/// The source for some text, or `None` if plain LaTeX has no way to set it.
pub(super) fn escape(text: &str) -> Option<String> {
    let mut source = String::new();
    for character in text.chars() {
        match character {
            '&' | '%' | '$' | '#' | '{' | '}' => source.extend(['\\', character]),
            // Only the typewriter font has these in every encoding.
            '"' | '_' | '~' | '^' => source += &format!("\\texttt{{\\char{}}}", character as u8),
            // The braces break ligatures, and hide the characters that some languages make active.
            '-' | '`' | '\'' | ',' | '!' | '?' | ':' | ';' => source += &format!("\\string{character}{{}}"),
            ' ' if source.is_empty() || source.ends_with(' ') => source += "\\ ",
            '\\' => source += "\\textbackslash{}",
            '<' => source += "\\textless{}",
            '>' => source += "\\textgreater{}",
            '|' => source += "\\textbar{}",
            '…' => source += "\\dots{}",
            '×' => source += "$\\times$",
            '·' => source += "$\\cdot$",
            '−' => source += "$-$",
            '≥' => source += "$\\geq$",
            '≤' => source += "$\\leq$",
            '→' => source += "$\\to$",
            ' '..='~' | '–' | '—' | '‘' | '’' | '“' | '”' => source.push(character),
            'À'..='ſ' if character.is_alphabetic() && !UNSET.contains(character) => source.push(character),
            _ => return None,
        }
    }
    Some(source)
}
