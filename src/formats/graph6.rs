//! McKay's graph6, digraph6 and sparse6: one graph a line, six bits to a character.

use super::content_lines;
use super::graph::Allowance;
use super::warnings::Warnings;
use crate::problems::{Edge, Graph};
use crate::{Error, Limits, Result};

const HEADERS: [&str; 3] = [">>graph6<<", ">>digraph6<<", ">>sparse6<<"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    /// graph6: the upper triangle of the matrix, column by column.
    Triangle,
    /// digraph6: the whole matrix, row by row.
    Matrix,
    /// sparse6: a list of edges.
    Sparse,
}

/// Reads a graph from each line. Sage leaves off digraph6's `&`, which is made good if `expects_digraphs`.
pub(super) fn read(
    text: &str,
    expects_digraphs: bool,
    limits: &Limits,
    warnings: &mut Warnings,
) -> Vec<Result<Graph>> {
    let (mut graphs, mut allowance) = (Vec::new(), Allowance::for_file(text.len(), limits));
    let mut first_unmarked = None;
    for (line, code) in codes(text) {
        let graph = Code::parse(code).and_then(|mut code| {
            if expects_digraphs && code.may_lack_its_mark() {
                code.form = Form::Matrix;
                first_unmarked = first_unmarked.or(Some(line));
            }
            allowance.spend(code.count)?;
            code.graph(limits)
        });
        graphs.push(graph.map(|graph| graph.on_line(line)).map_err(|error| error.at(line)));
    }
    if let Some(line) = first_unmarked {
        warnings.add(line, "this line has no `&`, and is read as digraph6 in the way that Sage writes it");
    }
    graphs
}

fn codes(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = content_lines(text, '#').map(|(line, row)| (line, without_header(row)));
    lines.filter(|(_, code)| !code.is_empty())
}

fn without_header(row: &str) -> &str {
    HEADERS.iter().find_map(|header| row.strip_prefix(header)).unwrap_or(row)
}

/// Whether a line is a whole graph in any of the forms.
pub(super) fn is_code(line: &str) -> bool {
    Code::parse(line).is_ok_and(|code| code.form == Form::Sparse || code.has_length_of(code.form))
}

/// Whether the first lines are mostly graphs, and none could be an edge.
pub(super) fn resembles(text: &str) -> bool {
    let sample: Vec<&str> = codes(text).map(|(_, code)| code).take(10).collect();
    let has_separator = sample.iter().any(|code| code.contains([' ', '\t', ',']));
    let whole = sample.iter().filter(|code| is_code(code)).count();
    !has_separator && whole > 0 && 2 * whole >= sample.len()
}

struct Code {
    form: Form,
    /// The number of vertices.
    count: usize,
    /// What follows that number, six bits in each.
    digits: Vec<u8>,
}

impl Code {
    fn parse(code: &str) -> Result<Code> {
        let (form, code) = match code.split_at_checked(1) {
            Some(("&", rest)) => (Form::Matrix, rest),
            Some((":", rest)) => (Form::Sparse, rest),
            Some((";", _)) => {
                return Err(Error::syntax("this is incremental sparse6; convert it with nauty's `copyg -s`"));
            }
            _ => (Form::Triangle, code),
        };
        if let Some(bad) = code.chars().find(|c| !('?'..='~').contains(c)) {
            return Err(Error::syntax(format!("{bad:?} is no graph6 character")));
        }
        let digits: Vec<u8> = code.bytes().map(|byte| byte - b'?').collect();
        let (size, rest) = match digits.as_slice() {
            [63, 63, rest @ ..] => rest.split_at_checked(6),
            [63, rest @ ..] => rest.split_at_checked(3),
            all => all.split_at_checked(1),
        }
        .ok_or_else(|| Error::syntax("the line ends inside the number of vertices"))?;
        let count = size.iter().fold(0, |count: usize, &digit| count << 6 | usize::from(digit));
        Ok(Code { form, count, digits: rest.to_vec() })
    }

    /// How many digits a whole matrix takes, or its triangle.
    fn length_of(&self, form: Form) -> usize {
        let cells = match form {
            Form::Matrix => self.count.saturating_mul(self.count),
            _ => self.count.saturating_mul(self.count.saturating_sub(1)) / 2,
        };
        cells.div_ceil(6)
    }

    fn has_length_of(&self, form: Form) -> bool {
        self.digits.len() == self.length_of(form)
    }

    fn may_lack_its_mark(&self) -> bool {
        self.form == Form::Triangle && self.count > 0 && self.has_length_of(Form::Matrix)
    }

    fn bits(&self) -> impl Iterator<Item = bool> {
        self.digits.iter().flat_map(|digit| (0..6).rev().map(move |place| digit >> place & 1 == 1))
    }

    fn graph(&self, limits: &Limits) -> Result<Graph> {
        let edges = match self.form {
            Form::Sparse => self.listed_edges(limits)?,
            _ => self.matrix_edges(limits)?,
        };
        Graph::numbered(self.form == Form::Matrix, self.count, 0, edges)
    }

    fn matrix_edges(&self, limits: &Limits) -> Result<Vec<Edge>> {
        let hint = if self.may_lack_its_mark() { "; if this is digraph6, put `&` before it" } else { "" };
        if !self.has_length_of(self.form) {
            let (count, wanted, found) = (self.count, self.length_of(self.form), self.digits.len());
            let why = format!("{count} vertices need {wanted} characters after their number, not {found}");
            return Err(Error::syntax(why + hint));
        }
        let (mut edges, mut bits) = (Vec::new(), self.bits());
        for outer in 0..self.count {
            let length = if self.form == Form::Matrix { self.count } else { outer };
            for (inner, _) in bits.by_ref().take(length).enumerate().filter(|&(_, is_set)| is_set) {
                edges.push(if self.form == Form::Matrix {
                    Edge::new(outer, inner)
                } else {
                    Edge::new(inner, outer)
                });
            }
            limits.check_count(edges.len(), "edges")?;
        }
        if bits.any(|is_set| is_set) {
            return Err(Error::syntax(format!(
                "the last character has bits to spare, and they are not 0{hint}"
            )));
        }
        Ok(edges)
    }

    /// sparse6 keeps a current vertex. Each entry is a bit that may step it on, and then a vertex: a later
    /// one becomes the current one, and any other is joined to it.
    fn listed_edges(&self, limits: &Limits) -> Result<Vec<Edge>> {
        let width = (usize::BITS - self.count.saturating_sub(1).leading_zeros()) as usize;
        let (mut edges, mut bits, mut current) = (Vec::new(), self.bits(), 0);
        let mut left = 6 * self.digits.len();
        while left > width {
            current += usize::from(bits.next() == Some(true));
            let other = bits.by_ref().take(width).fold(0, |number, bit| number << 1 | usize::from(bit));
            if current.max(other) >= self.count {
                break;
            } else if other > current {
                current = other;
            } else {
                edges.push(Edge::new(other, current));
                limits.check_count(edges.len(), "edges")?;
            }
            left -= width + 1;
        }
        // What is left pads the last character with ones, of which the first may be a zero.
        let is_padding = self.bits().skip(6 * self.digits.len() - left).skip(1).all(|bit| bit);
        if !is_padding {
            return Err(Error::syntax(
                "the list of edges ends badly, so the line may be cut short or damaged",
            ));
        }
        Ok(edges)
    }
}
