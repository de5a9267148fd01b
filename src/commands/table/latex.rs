//! The compact table as LaTeX.

use super::{CompactTable, PairsTable};
use crate::rules::{Kind, Piece, Side};
use crate::verify::{Line, Pair};

impl CompactTable {
    /// A `tabular` that fits the width of an LNCS page or a beamer slide. It needs no package, and with `celticpieces` its
    /// pieces are knotwork. With `counts` it says how many yes- and no-instances checked each line.
    pub fn latex(&self, counts: bool) -> String {
        let mut headings = vec!["Players", "Hand", "Board", "Complexity", "Thm."];
        headings.extend(counts.then_some("Yes/no"));
        let mut text: String = Kind::ALL.map(plain_piece).concat();
        text += &format!(
            "\\begingroup\\small\n\\begin{{tabular}}{{@{{}}c{}@{{}}}}\n",
            "@{\\hspace{0.7em}}l".repeat(headings.len() - 1)
        );
        text += &format!("\\hline\n{}", row(&headings.iter().map(ToString::to_string).collect::<Vec<_>>()));
        for group in self.lines.chunk_by(|a, b| a.players == b.players) {
            text += "\\hline\n";
            for (number, line) in group.iter().enumerate() {
                let players = if number == 0 { line.players.to_string() } else { String::new() };
                let mut cells = vec![players, hands(line), board(line), claim(line), theorems(line)];
                cells.extend(counts.then(|| format!("{}/{}", line.finding.yes, line.finding.no)));
                text += &row(&cells);
            }
        }
        text + "\\hline\n\\end{tabular}\\endgroup"
    }
}

impl PairsTable {
    /// A `tabular` with a row for each of Blue's kinds and a column for each of Red's. It needs no package. With
    /// `counts` it says how many yes- and no-instances checked each entry.
    pub fn latex(&self, counts: bool) -> String {
        let mut text: String = Kind::ALL.map(plain_piece).concat();
        text += "\\begingroup\\small\n\\begin{tabular}{@{}c|*{5}{@{\\hspace{0.7em}}c}@{}}\n\\hline\n";
        let headings = Kind::ALL.iter().map(|kind| pieces([kind]));
        text += &row(&["Blue $\\backslash$ Red".to_owned()].into_iter().chain(headings).collect::<Vec<_>>());
        text += "\\hline\n";
        for pairs in self.pairs.chunks(Kind::ALL.len()) {
            let entry = |pair: &Pair| match &pair.finding {
                Some(finding) if counts => format!("{} {}/{}", pair.entry(), finding.yes, finding.no),
                _ => pair.entry().to_owned(),
            };
            text += &row(&[pieces([&pairs[0].blue])]
                .into_iter()
                .chain(pairs.iter().map(entry))
                .collect::<Vec<_>>());
        }
        text + "\\hline\n\\end{tabular}\\endgroup"
    }
}

/// The strut keeps the pieces clear of each other and of the rules.
fn row(cells: &[String]) -> String {
    format!("\\rule[-0.45em]{{0pt}}{{1.45em}}{} \\\\\n", cells.join(" & "))
}

/// Unless the package has defined it, a piece is a square with a line to each open side.
fn plain_piece(kind: Kind) -> String {
    let spoke = |side: Side| match side {
        Side::North => "\\put(4,4){\\rule{0.2em}{0.6em}}",
        Side::East => "\\put(4,4){\\rule{0.6em}{0.2em}}",
        Side::South => "\\put(4,0){\\rule{0.2em}{0.6em}}",
        Side::West => "\\put(0,4){\\rule{0.6em}{0.2em}}",
    };
    let spokes: String = Piece::upright(kind).sides().map(spoke).collect();
    format!(
        "\\providecommand\\celtic{kind}{{{{\\setlength\\unitlength{{0.1em}}\\begin{{picture}}(12,8)(-1,2)%\n  \
         \\put(0,0){{\\framebox(10,10){{}}}}{spokes}\\end{{picture}}}}}}%\n"
    )
}

fn pieces<'a>(kinds: impl IntoIterator<Item = &'a Kind>) -> String {
    kinds.into_iter().map(|kind| format!("\\celtic{kind}{{}}")).collect()
}

fn hands(line: &Line) -> String {
    let hands = line.hands.iter().map(pieces).collect::<Vec<_>>().join(", ");
    match line.usage {
        Some(usage) => format!("{hands} (use {usage})"),
        None => hands,
    }
}

fn board(line: &Line) -> String {
    let kinds = &line.finding.board_pieces;
    if kinds.len() == Kind::ALL.len() { "all".to_owned() } else { pieces(kinds) }
}

fn claim(line: &Line) -> String {
    if line.finding.holds { line.finding.claim.to_owned() } else { "NOT SHOWN".to_owned() }
}

fn theorems(line: &Line) -> String {
    let numbers = match line.theorems {
        [] => None,
        [only] => Some(only.to_string()),
        [first, .., last] => Some(format!("{first}--{last}")),
    };
    numbers.into_iter().chain(line.is_new.then(|| "new".to_owned())).collect::<Vec<_>>().join(", ")
}
