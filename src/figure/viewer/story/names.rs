//! What each gadget's name stands for in the source.
//!
//! The compiler's notes also name gadgets of its own making, so a name is believed only if the source
//! has something of that name.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use crate::problems::{Circuit, Formula, Instance, Outline, QuantifiedFormula, Quantifier};
use crate::reduce::GadgetNote;

#[derive(Clone, Debug, Serialize)]
pub(in crate::figure::viewer) struct Meaning {
    heading: String,
    relations: Vec<Relation>,
}

/// An edge, a literal or an operand.
#[derive(Clone, Debug, Serialize)]
struct Relation {
    text: String,
    /// The name at its other end.
    name: String,
}

type Meanings = BTreeMap<String, Meaning>;

/// Those of the names on some boxes that the source has; `None` if its names are not known.
pub(super) fn meanings(source: &Instance, boxes: &[GadgetNote]) -> Option<Meanings> {
    let names: BTreeSet<&str> = boxes.iter().map(|note| &*note.name).collect();
    let mut meanings = match (source, source.get::<QuantifiedFormula>()) {
        (Instance::Circuit(circuit), _) => of_circuit(circuit),
        (Instance::Formula(formula), _) => of_formula(formula, &[], &names),
        (_, Some(quantified)) => of_formula(quantified.matrix(), quantified.prefix(), &names),
        _ => of_graph(&source.problem().outline()?),
    };
    meanings.retain(|name, _| names.contains(&**name));
    Some(meanings)
}

fn of_graph(outline: &Outline) -> Meanings {
    let vertex = |name: &String| Meaning { heading: format!("Source vertex {name}"), relations: Vec::new() };
    let mut meanings: Vec<Meaning> = outline.vertices.iter().map(vertex).collect();
    let arrow = if outline.directed { "→" } else { "–" };
    for edge in &outline.edges {
        let [from, to] = [edge.from, edge.to].map(|end| &outline.vertices[end]);
        for (end, other) in [(edge.from, to), (edge.to, from)] {
            meanings[end]
                .relations
                .push(Relation { text: format!("{from} {arrow} {to}"), name: other.clone() });
        }
    }
    outline.vertices.iter().cloned().zip(meanings).collect()
}

/// Each gate has two rails: its name carries a signal if it is true, and its name after ¬ if it is false.
fn of_circuit(circuit: &Circuit) -> Meanings {
    let mut meanings = Meanings::new();
    for (sign, value) in [("¬", false), ("", true)] {
        for gate in &circuit.gates {
            let operand = |&(number, _): &(usize, bool)| {
                let name = circuit.gates[number].name.clone();
                Relation { text: format!("from {name}"), name }
            };
            let heading = format!("Source signal {}, the rail for {value}", gate.name);
            let relations = gate.operands.iter().map(operand).collect();
            meanings.insert(format!("{sign}{}", gate.name), Meaning { heading, relations });
        }
    }
    meanings
}

/// A formula may declare far more variables than it uses, so this goes by the names on the board.
fn of_formula(formula: &Formula, prefix: &[(Quantifier, usize)], names: &BTreeSet<&str>) -> Meanings {
    let spelt = |literal: i32| format!("{}x{}", if literal < 0 { "¬" } else { "" }, literal.unsigned_abs());
    let mut meanings = Meanings::new();
    let mut uses: BTreeMap<usize, Vec<Relation>> = BTreeMap::new();
    for (number, clause) in (1..).zip(formula.clauses()) {
        let name = format!("c{number}");
        let mut relations = Vec::new();
        for &literal in clause {
            let variable = literal.unsigned_abs() as usize;
            relations.push(Relation { text: spelt(literal), name: format!("x{variable}") });
            let text = format!("{} in {name}", spelt(literal));
            uses.entry(variable).or_default().push(Relation { text, name: name.clone() });
        }
        meanings.insert(name.clone(), Meaning { heading: format!("Source clause {name}"), relations });
    }
    let quantifiers: BTreeMap<usize, Quantifier> =
        prefix.iter().map(|&(which, variable)| (variable, which)).collect();
    for &name in names {
        // A table writes x1 and ¬x1. A formula's graph writes x1, "set x1", and 1 and -1 for the literals.
        let signs = [
            ("x", "variable "),
            ("set x", "variable "),
            ("¬x", "literal ¬"),
            ("-", "literal ¬"),
            ("", "literal "),
        ];
        let read =
            |&(sign, noun): &(&str, &'static str)| Some((name.strip_prefix(sign)?.parse().ok()?, noun));
        let Some((variable, noun)) = signs.iter().find_map(read) else { continue };
        if (1..=formula.variables()).contains(&variable) {
            let bound =
                quantifiers.get(&variable).map_or_else(String::new, |which| format!(", bound by {which}"));
            let (heading, relations) = (format!("Source {noun}x{variable}{bound}"), uses.get(&variable));
            meanings.insert(
                name.to_owned(),
                Meaning { heading, relations: relations.cloned().unwrap_or_default() },
            );
        }
    }
    meanings
}
