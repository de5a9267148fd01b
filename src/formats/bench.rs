//! ISCAS `.bench` netlists: `INPUT(a)`, `OUTPUT(z)` and `z = NAND(a, b)`, in any order.
//!
//! ABC's `z = LUT 0x8 (a, b)` and `z = MUX(s, a, b)` each become an OR of ANDs.

use super::content_lines;
use super::warnings::Warnings;
use crate::error::keyword;
use crate::problems::{Circuit, CircuitBuilder, GateKind};
use crate::{Error, Limits, Result};

/// A gate's kind, whether it is negated, and how many operands it takes if that is fixed.
type Function = (GateKind, bool, Option<usize>);

const FUNCTIONS: [(&str, Function); 12] = [
    ("AND", (GateKind::And, false, None)),
    ("NAND", (GateKind::And, true, None)),
    ("OR", (GateKind::Or, false, None)),
    ("NOR", (GateKind::Or, true, None)),
    ("XOR", (GateKind::Xor, false, None)),
    ("XNOR", (GateKind::Xor, true, None)),
    ("NXOR", (GateKind::Xor, true, None)),
    ("NOT", (GateKind::And, true, Some(1))),
    ("BUF", (GateKind::And, false, Some(1))),
    ("BUFF", (GateKind::And, false, Some(1))),
    ("VDD", (GateKind::And, false, Some(0))),
    ("GND", (GateKind::And, true, Some(0))),
];

/// The most operands of a LUT, as in ABC.
const WIDEST_TABLE: usize = 15;

/// A signal's name, and whether it is negated.
type Operand = (String, bool);

pub(super) fn read(text: &str, limits: &Limits, warnings: &mut Warnings) -> Result<Circuit> {
    let mut netlist = Netlist { builder: CircuitBuilder::default(), size: 0, first_mux: None, limits };
    for (line, text) in content_lines(text, '#') {
        Statement::parse(text, line)
            .and_then(|statement| netlist.add(&statement))
            .map_err(|error| error.at(line))?;
    }
    if let Some(line) = netlist.first_mux {
        let choice = "`MUX(s, a, b)` is read as ABC reads it: `a` if `s` is 1, and `b` if it is 0";
        warnings.add(line, format!("{choice}; some programs mean the opposite"));
    }
    netlist.builder.finish()
}

struct Statement<'a> {
    line: usize,
    /// The signal that it defines. A declaration has none, and has one operand.
    name: Option<&'a str>,
    function: &'a str,
    operands: Vec<&'a str>,
}

impl<'a> Statement<'a> {
    fn parse(text: &'a str, line: usize) -> Result<Statement<'a>> {
        let malformed =
            || Error::syntax(format!("expected `INPUT(a)`, `OUTPUT(z)` or `z = GATE(a, b)`, not `{text}`"));
        let (name, call) =
            text.split_once('=').map_or((None, text), |(name, call)| (Some(name.trim()), call));
        let (function, list) = match call.split_once('(') {
            Some((function, rest)) => (function.trim(), rest.strip_suffix(')').ok_or_else(malformed)?.trim()),
            None => (call.trim(), ""),
        };
        let operands: Vec<&str> = list.split(',').map(str::trim).filter(|_| !list.is_empty()).collect();
        let is_name = |name: &&str| {
            !name.is_empty() && !name.contains(|c: char| c.is_whitespace() || "()=,".contains(c))
        };
        if !operands.iter().chain(&name).all(is_name) || name.is_none() && operands.len() != 1 {
            return Err(malformed());
        }
        Ok(Statement { line, name, function, operands })
    }

    fn wrong_arity(&self, name: &str, wanted: &str) -> Error {
        let (found, function) = (self.operands.len(), self.function);
        Error::invalid(format!("gate `{name}` has {found} operands, but {function} takes {wanted}"))
    }
}

struct Netlist<'a> {
    builder: CircuitBuilder,
    /// How many gates and outputs there are so far.
    size: usize,
    first_mux: Option<usize>,
    limits: &'a Limits,
}

impl Netlist<'_> {
    fn add(&mut self, statement: &Statement) -> Result<()> {
        let Statement { line, function, ref operands, .. } = *statement;
        let Some(name) = statement.name else { return self.declare(function, operands[0], line) };
        let upper = function.to_uppercase();
        if upper.starts_with("DFF") {
            return Err(Error::invalid(format!(
                "`{name}` is a latch (DFF); only combinational circuits compile"
            )));
        }
        if let Some(table) = upper.strip_prefix("LUT") {
            return self.table(name, table.trim(), statement);
        }
        let plain = FUNCTIONS.map(|(name, function)| (name, Some(function)));
        let known = [&plain[..], &[("MUX", None)]].concat();
        let Some((kind, negated, arity)) = keyword("gate", function, &known)? else {
            return self.multiplexer(name, statement);
        };
        match arity {
            Some(arity) if arity != operands.len() => Err(statement.wrong_arity(name, &arity.to_string())),
            None if operands.is_empty() => Err(statement.wrong_arity(name, "1 or more")),
            _ => {
                let operands = operands.iter().map(|&operand| (operand.to_owned(), false)).collect();
                self.gate(name, kind, negated, operands, line)
            }
        }
    }

    fn declare(&mut self, function: &str, signal: &str, line: usize) -> Result<()> {
        if keyword("declaration", function, &[("INPUT", true), ("OUTPUT", false)])? {
            return self.gate(signal, GateKind::Input, false, Vec::new(), line);
        }
        self.builder.output((signal.to_owned(), false), Some(line));
        self.grow()
    }

    fn grow(&mut self) -> Result<()> {
        self.size += 1;
        self.limits.check_count(self.size, "gates")
    }

    fn gate(
        &mut self,
        name: &str,
        kind: GateKind,
        negated: bool,
        operands: Vec<Operand>,
        line: usize,
    ) -> Result<()> {
        self.grow()?;
        self.builder.gate(name, kind, negated, operands, Some(line))
    }

    fn multiplexer(&mut self, name: &str, statement: &Statement) -> Result<()> {
        let [select, high, low] = statement.operands[..] else {
            return Err(statement.wrong_arity(name, "3"));
        };
        self.first_mux = self.first_mux.or(Some(statement.line));
        let term = |is_low: bool, data: &str| vec![(select.to_owned(), is_low), (data.to_owned(), false)];
        self.sum_of_terms(name, false, vec![term(false, high), term(true, low)], statement.line)
    }

    /// A truth table in hexadecimal. Bit `i` is the value when the operands spell `i`, the first being lowest.
    fn table(&mut self, name: &str, table: &str, statement: &Statement) -> Result<()> {
        let operands = &statement.operands;
        if operands.len() > WIDEST_TABLE {
            return Err(statement.wrong_arity(name, &format!("at most {WIDEST_TABLE}")));
        }
        let rows = 1 << operands.len();
        let true_rows = true_rows(table)?;
        if true_rows.last().is_some_and(|&last| last >= rows) {
            let count = operands.len();
            return Err(Error::invalid(format!(
                "the table of `{name}` is too long for its {count} operands"
            )));
        }
        // The rarer value takes fewer terms.
        let negated = 2 * true_rows.len() > rows;
        let chosen = if negated {
            (0..rows).filter(|row| true_rows.binary_search(row).is_err()).collect()
        } else {
            true_rows
        };
        let term = |row: usize| {
            let literal = |(place, operand): (usize, &&str)| ((*operand).to_owned(), row >> place & 1 == 0);
            operands.iter().enumerate().map(literal).collect()
        };
        self.sum_of_terms(name, negated, chosen.into_iter().map(term).collect(), statement.line)
    }

    /// Defines `name` as the OR of some ANDs. Those are named `name(1)` and so on, as no signal can be.
    fn sum_of_terms(
        &mut self,
        name: &str,
        negated: bool,
        mut terms: Vec<Vec<Operand>>,
        line: usize,
    ) -> Result<()> {
        if terms.len() == 1 {
            return self.gate(name, GateKind::And, negated, terms.remove(0), line);
        }
        let parts: Vec<Operand> =
            (1..=terms.len()).map(|number| (format!("{name}({number})"), false)).collect();
        self.gate(name, GateKind::Or, negated, parts.clone(), line)?;
        for ((part, _), term) in parts.iter().zip(terms) {
            self.gate(part, GateKind::And, false, term, line)?;
        }
        Ok(())
    }
}

/// The places of the ones in a number such as `0XE8`, lowest first.
fn true_rows(table: &str) -> Result<Vec<usize>> {
    let malformed = || Error::syntax("expected a table in hexadecimal, as in `z = LUT 0x8 (a, b)`");
    let digits = table.strip_prefix("0X").filter(|digits| !digits.is_empty()).ok_or_else(malformed)?;
    let mut rows = Vec::new();
    for (place, digit) in digits.chars().rev().enumerate() {
        let digit = digit.to_digit(16).ok_or_else(malformed)?;
        rows.extend((0..4).filter(|bit| digit >> bit & 1 == 1).map(|bit| 4 * place + bit));
    }
    Ok(rows)
}

/// Writes a circuit, with signal `sN` for gate N and `nN` for its negation.
pub(super) fn write(circuit: &Circuit) -> String {
    let signal = |&(gate, negated): &(usize, bool)| format!("{}{gate}", if negated { "n" } else { "s" });
    let mut lines: Vec<String> = circuit.inputs.iter().map(|gate| format!("INPUT(s{gate})")).collect();
    lines.extend(circuit.outputs.iter().map(|output| format!("OUTPUT({})", signal(output))));
    for (number, gate) in circuit.gates.iter().enumerate().filter(|(_, gate)| gate.kind != GateKind::Input) {
        let function = match gate.operands.len() {
            0 => (GateKind::And, gate.negated == (gate.kind == GateKind::And), Some(0)),
            _ => (gate.kind, gate.negated, None),
        };
        let name = FUNCTIONS.iter().find(|known| known.1 == function).map_or("", |known| known.0);
        lines.push(format!(
            "s{number} = {name}({})",
            gate.operands.iter().map(signal).collect::<Vec<_>>().join(", ")
        ));
    }
    let used = circuit.gates.iter().flat_map(|gate| &gate.operands).chain(&circuit.outputs);
    let negated: std::collections::BTreeSet<usize> =
        used.filter(|operand| operand.1).map(|operand| operand.0).collect();
    lines.extend(negated.into_iter().map(|gate| format!("n{gate} = NOT(s{gate})")));
    // An empty file would not read back.
    lines.extend(lines.is_empty().then(|| "# No gates.".to_owned()));
    lines.join("\n") + "\n"
}
