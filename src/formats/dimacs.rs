//! The DIMACS formats: `p edge` for an undirected graph and `p cnf` for a formula, both counted from 1.

use super::graph::without_reverses;
use crate::problems::{Edge, Formula, Graph, Instance};
use crate::{Error, Limits, Result};

/// The lines that are no comments, as words.
fn statements(text: &str) -> impl Iterator<Item = (usize, Vec<&str>)> {
    let lines = super::content_lines(text, '#').filter(|(_, row)| !row.starts_with(['c', 'C']));
    lines.map(|(line, row)| (line, row.split_whitespace().collect()))
}

/// Whether the first line that is no comment is a problem line.
pub(super) fn has_header(text: &str) -> bool {
    statements(text).next().is_some_and(|(_, words)| words.len() == 4 && words[0].eq_ignore_ascii_case("p"))
}

pub(super) fn read(text: &str, limits: &Limits) -> Result<Instance> {
    let mut statements = statements(text);
    let (line, header) = statements.next().unwrap_or((1, Vec::new()));
    let ["p" | "P", problem, first, second] = header[..] else {
        return Err(Error::syntax("expected a problem line such as `p edge 4 6` or `p cnf 3 2`").at(line));
    };
    let count = |word: &str| {
        super::number(word, "count")
            .and_then(|count| limits.check_count(count, "items in the header").map(|()| count))
    };
    let read = || match (&*problem.to_lowercase(), count(first)?, count(second)?) {
        ("edge" | "edges" | "col", vertices, edges) => {
            graph(statements, vertices, edges).map(Instance::Graph)
        }
        ("cnf", variables, clauses) => formula(statements, variables, clauses, limits).map(Instance::Formula),
        _ => Err(Error::syntax(format!("unknown problem `{problem}` (expected edge or cnf)"))),
    };
    read().map_err(|error| error.at(line))
}

fn graph<'a>(
    statements: impl Iterator<Item = (usize, Vec<&'a str>)>,
    vertices: usize,
    announced: usize,
) -> Result<Graph> {
    let mut edges = Vec::new();
    for (line, words) in statements {
        match words[..] {
            ["e" | "E", from, to] | ["e" | "E", from, to, _] => {
                edges.push(Edge {
                    from: super::vertex(from, vertices, line)?,
                    to: super::vertex(to, vertices, line)?,
                    line: Some(line),
                });
            }
            // Weights and drawings of vertices.
            ["n" | "d" | "v" | "x", ..] => {}
            _ => {
                return Err(Error::syntax(format!(
                    "expected an edge such as `e 1 2`, not `{}`",
                    words.join(" ")
                ))
                .at(line));
            }
        }
    }
    let (listed, edges) = (edges.len(), without_reverses(edges));
    // Published files count an edge once or in both directions, however they list it.
    if ![listed, edges.len(), 2 * edges.len()].contains(&announced) {
        return Err(Error::invalid(format!(
            "the header announces {announced} edges, but the file has {listed}"
        )));
    }
    Graph::numbered(false, vertices, 1, edges)
}

fn formula<'a>(
    statements: impl Iterator<Item = (usize, Vec<&'a str>)>,
    variables: usize,
    announced: usize,
    limits: &Limits,
) -> Result<Formula> {
    let (mut clauses, mut clause, mut negation_line) = (Vec::new(), Vec::new(), None);
    let words = statements.flat_map(|(line, words)| words.into_iter().map(move |word| (line, word)));
    // SATLIB's files end in `%` and a stray 0.
    for (count, (line, word)) in words.take_while(|&(_, word)| word != "%").enumerate() {
        limits.check_count(count, "literals")?;
        match word.parse::<i32>() {
            Ok(0) => clauses.push(std::mem::take(&mut clause)),
            Ok(literal) if literal.unsigned_abs() as usize <= variables => {
                negation_line = negation_line.or((literal < 0).then_some(line));
                clause.push(literal);
            }
            _ => {
                return Err(
                    Error::syntax(format!("`{word}` is no literal of the {variables} variables")).at(line)
                );
            }
        }
    }
    clauses.extend((!clause.is_empty()).then_some(clause));
    if clauses.len() != announced {
        return Err(Error::invalid(format!(
            "the header announces {announced} clauses, but the file has {}",
            clauses.len()
        )));
    }
    let mut formula = Formula::new(variables, clauses)?;
    formula.negation_line = negation_line;
    Ok(formula)
}

pub(super) fn write(formula: &Formula) -> String {
    let line =
        |clause: &Vec<i32>| clause.iter().map(|literal| format!("{literal} ")).collect::<String>() + "0\n";
    format!(
        "p cnf {} {}\n{}",
        formula.variables(),
        formula.clauses().len(),
        formula.clauses().iter().map(line).collect::<String>()
    )
}
