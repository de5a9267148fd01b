//! The model of a gadget.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::grid::{Grid, WALL};
use super::{Part, sections};
use crate::file::yaml::{self, Document, Entries, FileKind, Text, scalar};
use crate::gadget::Gadget;
use crate::rules::{Piece, Side, grid};
use crate::{Error, Result, Source};

const HAND_KEYS: &[&str] = &["hand", "hands"];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::editor) struct GadgetModel {
    name: String,
    about: String,
    pub grid: Grid,
    ports: Vec<PortModel>,
    orientations: Vec<String>,
    /// For each player, of whom there may be none, the kinds in their hand.
    hands: Vec<Vec<String>>,
    /// The rest of the contract, as text.
    contract: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct PortModel {
    name: String,
    flow: String,
    row: usize,
    column: usize,
    /// Clockwise from north.
    side: usize,
}

#[derive(Deserialize)]
struct Raw<'a> {
    name: String,
    #[serde(default)]
    about: String,
    #[serde(borrow, default)]
    ports: Entries<'a, Text<'a>>,
    #[serde(default)]
    orientations: Vec<String>,
}

#[derive(Deserialize)]
struct RawHands<'a> {
    hand: Option<Vec<String>>,
    #[serde(borrow)]
    hands: Option<Entries<'a, Vec<String>>>,
}

impl GadgetModel {
    /// The contract may be at fault, or name ports that are gone, and the drawing is still read.
    pub fn read(text: &str) -> Result<GadgetModel> {
        let contract = contract_of(text)?;
        let hands = hands_in(&contract)?;
        let bare = match sections::is_by_lines(text) {
            true => sections::replace(text, &["contract"], &contract_section(&hands, "")),
            false => text.to_owned(),
        };
        let document = Document::new(&bare);
        let raw: Raw = document.parse()?;
        let (grid, ports) = match Gadget::read(&Source::new("", &*bare)) {
            Ok(gadget) => drawing_of(&gadget),
            Err(error) => drawing_as_written(&document, &raw).ok_or(error),
        }?;
        let Raw { name, about, orientations, .. } = raw;
        let contract = sections::replace(&contract, HAND_KEYS, "");
        Ok(GadgetModel { name, about: about.trim().to_owned(), grid, ports, orientations, hands, contract })
    }

    /// The gadget with only the hands of its contract, which is all that deriving one needs.
    pub fn without_promises(&self) -> Result<Gadget> {
        let parts = GadgetModel { contract: String::new(), ..self.clone() }.parts()?;
        Gadget::read(&Source::new("", parts.into_iter().map(|part| part.text).collect::<String>()))
    }

    /// A derived `contract` section as a model holds it.
    pub fn promises_in(section: &str) -> Result<String> {
        Ok(sections::replace(&contract_of(section)?, HAND_KEYS, ""))
    }

    pub(super) fn check_names(&self) -> Result<()> {
        let mut names = HashSet::new();
        for PortModel { name, .. } in &self.ports {
            // A contract uses other characters to join names.
            if name.is_empty() || !name.chars().all(|c| c.is_alphanumeric() || c == '_') {
                return Err(Error::invalid(format!("a port's name is letters and digits, not `{name}`")));
            }
            if !names.insert(name) {
                return Err(Error::invalid(format!("two ports are named `{name}`")));
            }
        }
        Ok(())
    }

    pub(super) fn parts(&self) -> Result<Vec<Part>> {
        self.grid.check()?;
        let port = |PortModel { name, flow, row, column, side }: &PortModel| {
            format!("{}: {} {} {row} {column}", scalar(name), scalar(flow), Side::ALL[side % 4])
        };
        let ports: Vec<String> = self.ports.iter().map(port).collect();
        let about = match &*self.about {
            "" => String::new(),
            about => format!("about: {}\n", scalar(about)),
        };
        let orientations: Vec<String> = self.orientations.iter().map(|word| scalar(word)).collect();
        Ok(vec![
            Part { keys: &["celtic", "kind"], text: FileKind::Gadget.header() },
            Part { keys: &["name", "about"], text: format!("name: {}\n{about}", scalar(&self.name)) },
            Part {
                keys: &["grid", "ports"],
                text: format!("{}ports: {{{}}}\n", self.grid.section("grid"), ports.join(", ")),
            },
            Part { keys: &["orientations"], text: format!("orientations: [{}]\n", orientations.join(", ")) },
            Part { keys: &["contract"], text: contract_section(&self.hands, &self.contract) },
        ])
    }
}

fn tile(character: char) -> Option<u8> {
    if character == '#' { Some(WALL) } else { Piece::from_char(character).map(Piece::bits) }
}

fn drawing_of(gadget: &Gadget) -> Result<(Grid, Vec<PortModel>)> {
    let grid = Grid::read(&grid::rows(&gadget.grid(), 1), tile);
    let ports = gadget.all_ports().iter().map(|port| PortModel {
        name: port.name.clone(),
        flow: port.flow.to_string(),
        row: port.cell.row,
        column: port.cell.column,
        side: port.side as usize,
    });
    Ok((grid.ok_or_else(|| Error::invalid("the gadget's grid cannot be drawn"))?, ports.collect()))
}

/// The drawing of a gadget that its reader refuses, if each port says where it is, as the editor's do.
fn drawing_as_written(document: &Document, raw: &Raw) -> Option<(Grid, Vec<PortModel>)> {
    let port = |(name, words): &(Text, Text)| {
        let [flow, side, row, column] = words.split_whitespace().collect::<Vec<_>>()[..] else { return None };
        Some(PortModel {
            name: name.to_string(),
            flow: flow.to_lowercase(),
            row: row.parse().ok()?,
            column: column.parse().ok()?,
            side: side.parse::<Side>().ok()? as usize,
        })
    };
    let ports = raw.ports.0.iter().map(port).collect::<Option<_>>()?;
    Some((Grid::read(&document.grid("grid", None)?, tile)?, ports))
}

/// What stands under `contract`, moved to the first column.
fn contract_of(text: &str) -> Result<String> {
    #[derive(Deserialize)]
    struct InBraces {
        contract: serde_yaml::Value,
    }
    let section = sections::only(text, &["contract"]);
    let Some((_, body)) = section.split_once('\n').filter(|_| !section.is_empty() && !is_in_braces(&section))
    else {
        let InBraces { contract } = Document::new(text).parse()?;
        return serde_yaml::to_string(&contract).map_err(|cause| Error::syntax(cause.to_string()));
    };
    let indent = |line: &str| line.len() - line.trim_start_matches(' ').len();
    let least = body.lines().map(indent).min().unwrap_or(0);
    Ok(body.lines().map(|line| format!("{}\n", &line[least..])).collect())
}

fn is_in_braces(section: &str) -> bool {
    section.split_once(':').is_some_and(|(_, value)| value.trim_start().starts_with('{'))
}

fn hands_in(contract: &str) -> Result<Vec<Vec<String>>> {
    let section = sections::only(contract, HAND_KEYS);
    if section.is_empty() {
        return Ok(Vec::new());
    }
    let raw: RawHands = yaml::parse(&section, 1)?;
    let Some(Entries(both)) = raw.hands else { return Ok(vec![raw.hand.unwrap_or_default()]) };
    let of = |player: &str| both.iter().find(|(name, _)| name.eq_ignore_ascii_case(player));
    Ok(["blue", "red"].map(|player| of(player).map(|(_, kinds)| kinds.clone()).unwrap_or_default()).into())
}

fn contract_section(hands: &[Vec<String>], rest: &str) -> String {
    let list = |kinds: &[String]| kinds.iter().map(|kind| scalar(kind)).collect::<Vec<_>>().join(", ");
    let first = match hands {
        [] if rest.trim().is_empty() => "signals: []".to_owned(),
        [] => String::new(),
        [only] => format!("hand: [{}]", list(only)),
        [blue, red, ..] => format!("hands: {{blue: [{}], red: [{}]}}", list(blue), list(red)),
    };
    let lines = first.lines().chain(rest.lines()).filter(|line| !line.trim().is_empty());
    lines.fold("contract:\n".to_owned(), |text, line| text + "  " + line + "\n")
}
