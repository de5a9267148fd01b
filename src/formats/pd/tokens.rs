//! Cutting a line of a PD file into words and brackets.

use crate::diagram::is_name;

const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    /// A bracket, the word that stands right before it, and the bracket that must close it.
    Open {
        head: &'a str,
        closing: char,
    },
    Close(char),
    /// A number or any other word.
    Word(&'a str),
    /// A knot's name, or a sum of names.
    Name(&'a str),
}

/// The tokens of a line. A `#` begins a comment, unless it stands between two names.
pub(super) fn of(line: &str) -> Vec<Token<'_>> {
    let names: usize = line.split('#').take_while(|part| is_name(part)).map(|name| name.len() + 1).sum();
    if names > 0 {
        return vec![Token::Name(line[..names - 1].trim())];
    }
    let (mut rest, mut tokens) = (line.split('#').next().unwrap_or(""), Vec::new());
    loop {
        rest = rest.trim_start_matches(is_separator);
        if let Some(after) = atlas_crossing(rest, &mut tokens) {
            rest = after;
            continue;
        }
        let ends_word = |c: char| is_separator(c) || OPENING.contains(&c) || CLOSING.contains(&c);
        let (word, after) = rest.split_at(rest.find(ends_word).unwrap_or(rest.len()));
        let next = after.chars().next();
        let (token, after) = match (OPENING.iter().position(|&c| Some(c) == next), next) {
            // LinkInfo's names end in the directions of their components, as in `L6a4{0,1}`.
            (_, Some('{')) if is_name(word) => {
                (Token::Name(word), after.split_once('}').map_or("", |(_, after)| after))
            }
            (Some(kind), _) => (Token::Open { head: word, closing: CLOSING[kind] }, &after[1..]),
            _ if is_name(word) => (Token::Name(word), after),
            _ if !word.is_empty() => (Token::Word(word), after),
            (_, Some(closing)) => (Token::Close(closing), &after[1..]),
            (_, None) => return tokens,
        };
        tokens.push(token);
        rest = after;
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;:=\"'".contains(c)
}

/// Takes a crossing as the Knot Atlas prints it, `X1425` or `X8,14,9,13`, with the numbers in a
/// subscript of HTML or TeX or in none. Gives the text after it.
fn atlas_crossing<'a>(text: &'a str, tokens: &mut Vec<Token<'a>>) -> Option<&'a str> {
    let mut forms = [("X<sub>", "</sub>"), ("X_{", "}"), ("X", "")].into_iter();
    let (inside, ending) = forms.find_map(|(opening, ending)| Some((text.strip_prefix(opening)?, ending)))?;
    let (numbers, after) =
        inside.split_at(inside.find(|c: char| !c.is_ascii_digit() && c != ',').unwrap_or(inside.len()));
    let numbers = numbers.trim_end_matches(',');
    let after = after.strip_prefix(ending).filter(|_| !numbers.is_empty())?;
    tokens.push(Token::Open { head: "X", closing: ']' });
    if numbers.contains(',') {
        tokens.extend(numbers.split(',').map(Token::Word));
    } else {
        tokens.extend((0..numbers.len()).map(|digit| Token::Word(&numbers[digit..=digit])));
    }
    tokens.push(Token::Close(']'));
    Some(after)
}
