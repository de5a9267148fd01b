//! The DIMACS formats: `p edge` for an undirected graph and `p cnf` for a formula, both counted from 1.
//! Each problem line begins an instance.

use super::graph::{Allowance, without_reverses};
use super::warnings::Warnings;
use crate::problems::{Edge, Formula, Graph, Instance};
use crate::{Error, Limits, Result};

const GRAPH_PROBLEMS: [&str; 3] = ["edge", "edges", "col"];

/// A line's number, and its text without any comment.
pub(super) type Statement<'a> = (usize, &'a str);

/// The lines that are no comments. A comment also runs from the word `c` to the end of its line.
fn statements(text: &str) -> impl Iterator<Item = Statement<'_>> {
    let lines = super::content_lines(text, '#').filter(|(_, row)| !row.starts_with(['c', 'C']));
    lines.map(|(line, row)| {
        let is_word = |&at: &usize| {
            row[..at].ends_with(char::is_whitespace)
                && row[at + 1..].chars().next().is_none_or(char::is_whitespace)
        };
        let comment = row.match_indices(['c', 'C']).map(|(at, _)| at).find(is_word);
        (line, row[..comment.unwrap_or(row.len())].trim_end())
    })
}

/// The words of a statement, as far as any but a clause can go.
fn first_words(row: &str) -> Vec<&str> {
    row.split_whitespace().take(6).collect()
}

fn is_problem_line(row: &str) -> bool {
    matches!(row.split_whitespace().next(), Some("p" | "P"))
}

/// The words after the `p`, if the first statement is a problem line.
fn opening_words(text: &str) -> Vec<&str> {
    let first = statements(text).next().filter(|(_, row)| is_problem_line(row));
    first.map_or(Vec::new(), |(_, row)| first_words(row).split_off(1))
}

/// Whether the first statement is a problem line with its two counts.
pub(super) fn has_header(text: &str) -> bool {
    let is_count = |word: &&str| super::number(word, "count").is_ok();
    opening_words(text).get(1..3).is_some_and(|counts| counts.iter().all(is_count))
}

/// Whether the first statement names a problem that we know, whatever follows that.
pub(super) fn has_damaged_header(text: &str) -> bool {
    let problem = opening_words(text).first().map(|word| word.to_lowercase());
    problem.is_some_and(|problem| problem == "cnf" || GRAPH_PROBLEMS.contains(&&*problem))
}

pub(super) fn read(text: &str, limits: &Limits, warnings: &mut Warnings) -> Result<Vec<Result<Instance>>> {
    let statements: Vec<Statement> = statements(text).collect();
    if !statements.first().is_some_and(|(_, row)| is_problem_line(row)) {
        return Err(no_problem_line().at(statements.first().map_or(1, |&(line, _)| line)));
    }
    let mut allowance = Allowance::for_file(text.len(), limits);
    let problems = statements.chunk_by(|_, (_, next)| !is_problem_line(next));
    let read = |problem: &[Statement]| {
        instance(problem[0], &problem[1..], &mut allowance, limits, warnings)
            .map_err(|error| error.at(problem[0].0))
    };
    Ok(problems.map(read).collect())
}

fn no_problem_line() -> Error {
    Error::syntax("expected a problem line such as `p edge 4 6` or `p cnf 3 2`")
}

/// What a problem line announces.
#[derive(Clone, Copy)]
pub(super) struct Header {
    pub line: usize,
    /// The number of vertices or of variables.
    pub size: usize,
    /// The number of edges or of clauses.
    pub announced: usize,
}

fn instance(
    (line, row): Statement,
    body: &[Statement],
    allowance: &mut Allowance,
    limits: &Limits,
    warnings: &mut Warnings,
) -> Result<Instance> {
    let [_, problem, size, announced] = first_words(row)[..] else { return Err(no_problem_line()) };
    let count = |word: &str| {
        let count = super::number(word, "count")?;
        limits.check_count(count, "items in the header").map(|()| count)
    };
    let header = Header { line, size: count(size)?, announced: count(announced)? };
    match &*problem.to_lowercase() {
        "cnf" => formula(body, header, limits, warnings).map(Into::into),
        known if GRAPH_PROBLEMS.contains(&known) => {
            allowance.spend(header.size)?;
            graph(body, header, warnings).map(Into::into)
        }
        _ => Err(Error::syntax(format!("unknown problem `{problem}` (expected edge or cnf)"))),
    }
}

fn graph(body: &[Statement], header: Header, warnings: &mut Warnings) -> Result<Graph> {
    let mut edges = Vec::new();
    for &(line, row) in body {
        match first_words(row)[..] {
            ["e" | "E", from, to] | ["e" | "E", from, to, _] => {
                let [from, to] = [from, to].map(|word| super::vertex(word, header.size, line));
                edges.push(Edge { from: from?, to: to?, line: Some(line) });
            }
            // Weights and drawings of vertices.
            ["n" | "d" | "v" | "x", ..] => {}
            _ => return Err(Error::syntax(format!("expected an edge such as `e 1 2`, not `{row}`")).at(line)),
        }
    }
    let (listed, announced) = (edges.len(), header.announced);
    let edges = without_reverses(edges);
    // Published files count an edge once or in both directions, however they list it.
    if announced != listed && announced != edges.len() {
        let mismatch = format!("the header announces {announced} edges, but the file has {listed}");
        if announced != 2 * edges.len() {
            return Err(Error::invalid(mismatch));
        }
        warnings.add(
            header.line,
            format!("{mismatch}; either it counts both directions, or the file is cut short"),
        );
    }
    Ok(Graph::numbered(false, header.size, 1, edges)?.on_line(header.line))
}

/// Reads the clauses under a header, each closed by 0 however they are laid out in lines.
pub(super) fn formula(
    body: &[Statement],
    header: Header,
    limits: &Limits,
    warnings: &mut Warnings,
) -> Result<Formula> {
    let Header { size: variables, announced, .. } = header;
    let (mut clauses, mut clause, mut negation_line) = (Vec::new(), Vec::new(), None);
    let words = body.iter().flat_map(|&(line, row)| row.split_whitespace().map(move |word| (line, word)));
    let mut last_line = header.line;
    // SATLIB's files end in `%` and a stray 0.
    for (count, (line, word)) in words.take_while(|&(_, word)| word != "%").enumerate() {
        limits.check_count(count, "literals")?;
        last_line = line;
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
    if !clause.is_empty() {
        warnings.add(last_line, "the last clause does not end with 0, so the file may be cut short");
        clauses.push(clause);
    }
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
