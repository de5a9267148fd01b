//! `celtic table`.

use clap::{Args, ValueEnum};

use super::Status;
use super::console::{Console, Timeout};
use super::gadget_folder::{GadgetArguments, Purpose};
use crate::Result;
use crate::commands::{PairsTable, compact_table, pairs_table, table};
use crate::reduce::{Options, Registry};
use crate::rules::Kind;
use crate::verify::{Finding, Pair, Row};

/// The paper's Table 1 for all 31 hands, with every check run afresh
#[derive(Args)]
#[command(after_help = "Example:\n  celtic table --style latex")]
pub(super) struct Table {
    /// With 2, the game for each pair of kinds that Blue and Red can hold, in place of the puzzle
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=2))]
    players: u8,
    /// With latex, hands that share an argument share a line, and no player and two are there too
    #[arg(long, default_value = "text")]
    style: Style,
    /// In LaTeX too, say how many instances checked each line
    #[arg(long)]
    counts: bool,
    /// Check each reduction on every graph of up to this many vertices, or with two players on seeded ones
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u8).range(3..=10))]
    size: u8,
    #[command(flatten)]
    gadgets: GadgetArguments,
    #[command(flatten)]
    timeout: Timeout,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Style {
    Text,
    Markdown,
    Latex,
}

impl Table {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let budget = self.timeout.budget(console);
        let gadgets = self.gadgets.library(console, &budget, Purpose::Compiling)?;
        let options = Options { limits: console.limits, gadgets, budget, ..Options::default() };
        if self.players == 2 {
            let report = pairs_table(Registry::built_in(), self.size.into(), &options)?;
            self.print_pairs(console, &report);
            console.object(|| &report);
            return Ok(Status::of_check(Some(report.holds)));
        }
        if self.style == Style::Latex {
            let report = compact_table(Registry::built_in(), self.size.into(), &options)?;
            console.say(report.latex(self.counts));
            console.object(|| &report);
            return Ok(Status::of_check(Some(report.holds)));
        }
        let report = table(Registry::built_in(), self.size.into(), &options)?;
        let header =
            ["hand", "board", "use: all", "use: any", "by", "checked (yes/no)"].map(String::from).to_vec();
        let lines: Vec<Vec<String>> = [header].into_iter().chain(report.rows.iter().map(cells)).collect();
        self.print(console, &lines);
        console.object(|| &report);
        Ok(Status::of_check(Some(report.holds)))
    }

    fn print(&self, console: &mut Console, lines: &[Vec<String>]) {
        if self.style == Style::Markdown {
            let texts: Vec<String> = lines.iter().map(|line| format!("| {} |", line.join(" | "))).collect();
            console.say(format!(
                "{}\n|{}\n{}",
                texts[0],
                "---|".repeat(lines[0].len()),
                texts[1..].join("\n")
            ));
        } else {
            console.table(lines);
        }
    }

    fn print_pairs(&self, console: &mut Console, report: &PairsTable) {
        if self.style == Style::Latex {
            return console.say(report.latex(self.counts));
        }
        let line = |first: &str, rest: Vec<&str>| {
            [first].into_iter().chain(rest).map(String::from).collect::<Vec<_>>()
        };
        let rows = report.pairs.chunks(Kind::ALL.len());
        let rows = rows.map(|pairs| line(pairs[0].blue.name(), pairs.iter().map(Pair::entry).collect()));
        self.print(
            console,
            &[line("Blue / Red", names(&Kind::ALL))].into_iter().chain(rows).collect::<Vec<_>>(),
        );
        console.say("");

        let mut details = vec![line("Blue", vec!["Red", "result", "by", "checked (yes/no)"])];
        for pair in &report.pairs {
            let (result, by, checked) = match &pair.finding {
                Some(finding) => {
                    let builder =
                        pair.builder.map_or_else(String::new, |builder| format!(", {builder} builds"));
                    let claim = if finding.holds { finding.claim } else { pair.entry() };
                    (claim, format!("{}{builder}", finding.method), format!("{}/{}", finding.yes, finding.no))
                }
                None => (pair.status, pair.why_open.unwrap_or_default().to_owned(), String::new()),
            };
            details.push(line(pair.blue.name(), vec![pair.red.name(), result, &by, &checked]));
        }
        self.print(console, &details);
    }
}

fn names<'a>(kinds: impl IntoIterator<Item = &'a Kind>) -> Vec<&'static str> {
    kinds.into_iter().map(|kind| kind.name()).collect()
}

fn cells(Row { hand: kinds, all, any }: &Row) -> Vec<String> {
    let findings = [all, any];
    // Where the two uses have different arguments, both are given.
    let both = |text: &dyn Fn(&Finding) -> String| {
        let mut texts = findings.map(text).to_vec();
        texts.dedup();
        texts.join("; ")
    };
    let [all, any] =
        findings.map(|finding| if finding.holds { finding.claim.to_owned() } else { "NOT SHOWN".to_owned() });
    let board = both(&|finding| {
        if finding.board_pieces.len() == Kind::ALL.len() {
            "all".to_owned()
        } else {
            names(&finding.board_pieces).join(", ")
        }
    });
    vec![
        names(kinds).join(", "),
        board,
        all,
        any,
        both(&|finding| finding.method.clone()),
        both(&|finding| format!("{}/{}", finding.yes, finding.no)),
    ]
}
