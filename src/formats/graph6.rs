//! McKay's graph6 and digraph6: one graph a line, six bits to a character.

use crate::problems::{Edge, Graph};
use crate::{Error, Limits, Result};

pub(super) fn read(text: &str, limits: &Limits) -> Result<Vec<Graph>> {
    let graphs = super::content_lines(text, '#').filter_map(|(line, code)| {
        let code = code.trim_start_matches(">>graph6<<").trim_start_matches(">>digraph6<<");
        (!code.is_empty())
            .then(|| decode(code, limits).map(|graph| graph.on_line(line)).map_err(|error| error.at(line)))
    });
    graphs.collect()
}

/// Whether a line is a whole graph in either form.
pub(super) fn is_code(line: &str) -> bool {
    line.starts_with(">>") || decode(line, &Limits::default()).is_ok()
}

fn decode(code: &str, limits: &Limits) -> Result<Graph> {
    if code.starts_with([':', ';']) || code.starts_with(">>sparse6<<") {
        return Err(Error::syntax("this is sparse6; convert it to graph6 with `copyg -g`"));
    }
    let (directed, code) = code.strip_prefix('&').map_or((false, code), |rest| (true, rest));
    if let Some(bad) = code.chars().find(|c| !('?'..='~').contains(c)) {
        return Err(Error::syntax(format!("{bad:?} is no graph6 character")));
    }
    let digits: Vec<u8> = code.bytes().map(|byte| byte - 63).collect();
    let (size, bits) = match digits.as_slice() {
        [63, 63, rest @ ..] => rest.split_at_checked(6),
        [63, rest @ ..] => rest.split_at_checked(3),
        all => all.split_at_checked(1),
    }
    .ok_or_else(|| Error::syntax("the line ends inside the number of vertices"))?;
    let count = size.iter().fold(0, |count: usize, &digit| count << 6 | usize::from(digit));
    limits.check_count(count, "vertices")?;
    let pairs = if directed {
        count.saturating_mul(count)
    } else {
        count.saturating_mul(count.saturating_sub(1)) / 2
    };
    if bits.len() != pairs.div_ceil(6) {
        return Err(Error::syntax(format!(
            "{count} vertices need {} characters after their number, not {}",
            pairs.div_ceil(6),
            bits.len()
        )));
    }
    // digraph6 lists the whole matrix row by row, and graph6 its upper triangle column by column.
    let cells = (0..count)
        .flat_map(|outer| (0..if directed { count } else { outer }).map(move |inner| (outer, inner)));
    let present = cells.enumerate().filter(|(at, _)| bits[at / 6] >> (5 - at % 6) & 1 == 1);
    let edges = present
        .map(|(_, (outer, inner))| if directed { Edge::new(outer, inner) } else { Edge::new(inner, outer) });
    let edges: Vec<Edge> = edges.take(limits.vertices.saturating_add(1) as usize).collect();
    limits.check_count(edges.len(), "edges")?;
    Graph::numbered(directed, count, 0, edges)
}
