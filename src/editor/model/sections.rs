//! Changing some top-level keys of a YAML file, and leaving the rest as its author typed it.

/// A comment that holds where a graph's vertices are drawn. It counts as the key `places`.
pub(super) const PLACES: &str = "# places: ";

/// Each line, with the top-level key that it stands under. Blank lines and comments in the first column
/// have none.
fn keyed_lines(text: &str) -> impl Iterator<Item = (Option<&str>, &str)> {
    let mut key = None;
    text.lines().map(move |line| {
        if line.starts_with(PLACES) {
            return (Some("places"), line);
        }
        if line.starts_with(['#', '%']) || matches!(line.trim(), "" | "---") {
            return (None, line);
        }
        if !line.starts_with([' ', '\t', '-', ']', '}']) {
            key = line.split_once(':').map(|(key, _)| key.trim().trim_matches(['"', '\'']));
        }
        (key, line)
    })
}

/// Whether each top-level key begins a line, as it does unless the whole file is in braces or indented.
pub(super) fn is_by_lines(text: &str) -> bool {
    ["celtic", "kind"].iter().all(|key| !only(text, &[key]).is_empty())
}

/// The lines under some keys.
pub(super) fn only(text: &str, keys: &[&str]) -> String {
    let lines = keyed_lines(text).filter(|(key, _)| key.is_some_and(|key| keys.contains(&key)));
    lines.map(|(_, line)| format!("{line}\n")).collect()
}

/// The text with `new` where the first of some keys stood, or else at its end. Comments from among the
/// old lines are kept above it.
pub(super) fn replace(text: &str, keys: &[&str], new: &str) -> String {
    // A grid has walls that look like comments, and a contract carries its own.
    const VERBATIM: [&str; 5] = ["board", "owners", "grid", "contract", "places"];
    let (mut before, mut after) = (String::new(), None::<String>);
    let mut is_block_of_text = false;
    for (key, line) in keyed_lines(text) {
        let Some(key) = key.filter(|key| keys.contains(key)) else {
            *after.as_mut().unwrap_or(&mut before) += &format!("{line}\n");
            continue;
        };
        after.get_or_insert_default();
        if line.starts_with(key) {
            is_block_of_text = line.contains(": |") || line.contains(": >");
        }
        let may_have_comment =
            if line.starts_with(key) { true } else { !is_block_of_text && !VERBATIM.contains(&key) };
        if let Some(comment) = comment_in(line).filter(|_| may_have_comment && key != "places") {
            before += &format!("{comment}\n");
        }
    }
    before + new + &after.unwrap_or_default()
}

/// The comment at the end of a line.
fn comment_in(line: &str) -> Option<&str> {
    let (mut quote, mut last) = (None, ' ');
    for (at, character) in line.char_indices() {
        match (quote, character) {
            (None, '#') if last.is_whitespace() => return Some(&line[at..]),
            (None, '"' | '\'') if " [{,".contains(last) => quote = Some(character),
            (Some(open), _) if character == open && last != '\\' => quote = None,
            _ => {}
        }
        last = character;
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_outlive_the_lines_that_they_stood_on() {
        let text = "# Top.\nedges:  # all\n- \"a #1 -> b\"  # first\n# between\n  # inside\n- b -> c\ngrid: |\n  ## #\nend: 1";
        let new = replace(&replace(text, &["edges"], "edges: []\n"), &["grid"], "grid: .\n");
        assert_eq!(new, "# Top.\n# all\n# first\n# inside\nedges: []\n# between\ngrid: .\nend: 1\n");
    }
}
