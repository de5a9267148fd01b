//! ISCAS `.bench` netlists: `INPUT(a)`, `OUTPUT(z)` and `z = NAND(a, b)`, in any order.

use super::content_lines;
use crate::error::keyword;
use crate::problems::{Circuit, CircuitBuilder, GateKind};
use crate::{Error, Limits, Result};

/// A gate's kind, whether it is negated, and how many operands it takes if that is fixed.
type Function = (GateKind, bool, Option<usize>);

const FUNCTIONS: [(&str, Function); 11] = [
    ("AND", (GateKind::And, false, None)),
    ("NAND", (GateKind::And, true, None)),
    ("OR", (GateKind::Or, false, None)),
    ("NOR", (GateKind::Or, true, None)),
    ("XOR", (GateKind::Xor, false, None)),
    ("XNOR", (GateKind::Xor, true, None)),
    ("NOT", (GateKind::And, true, Some(1))),
    ("BUF", (GateKind::And, false, Some(1))),
    ("BUFF", (GateKind::And, false, Some(1))),
    ("VDD", (GateKind::And, false, Some(0))),
    ("GND", (GateKind::And, true, Some(0))),
];

pub(super) fn read(text: &str, limits: &Limits) -> Result<Circuit> {
    let mut builder = CircuitBuilder::default();
    for (count, (line, statement)) in content_lines(text, '#').enumerate() {
        limits
            .check_count(count + 1, "gates")
            .and_then(|()| add(&mut builder, statement, line))
            .map_err(|error| error.at(line))?;
    }
    builder.finish()
}

fn add(builder: &mut CircuitBuilder, statement: &str, line: usize) -> Result<()> {
    let malformed =
        || Error::syntax(format!("expected `INPUT(a)`, `OUTPUT(z)` or `z = GATE(a, b)`, not `{statement}`"));
    let (name, call) =
        statement.split_once('=').map_or((None, statement), |(name, call)| (Some(name.trim()), call));
    let (function, list) = match call.split_once('(') {
        Some((function, rest)) => (function.trim(), rest.strip_suffix(')').ok_or_else(malformed)?.trim()),
        None => (call.trim(), ""),
    };
    let operands: Vec<&str> = list.split(',').map(str::trim).filter(|_| !list.is_empty()).collect();
    let is_name =
        |name: &&str| !name.is_empty() && !name.contains(|c: char| c.is_whitespace() || "()=,".contains(c));
    if !operands.iter().chain(&name).all(is_name) {
        return Err(malformed());
    }
    let Some(name) = name else {
        let &[signal] = operands.as_slice() else { return Err(malformed()) };
        if keyword("declaration", function, &[("INPUT", true), ("OUTPUT", false)])? {
            return builder.gate(signal, GateKind::Input, false, Vec::new(), Some(line));
        }
        builder.output((signal.to_owned(), false), Some(line));
        return Ok(());
    };
    if function.eq_ignore_ascii_case("DFF") {
        return Err(Error::invalid(format!(
            "`{name}` is a latch (DFF); only combinational circuits compile"
        )));
    }
    let (kind, negated, arity) = keyword("gate", function, &FUNCTIONS)?;
    if arity.map_or(operands.is_empty(), |arity| arity != operands.len()) {
        let wanted = arity.map_or("1 or more".to_owned(), |arity| arity.to_string());
        return Err(Error::invalid(format!(
            "gate `{name}` has {} operands, but {function} takes {wanted}",
            operands.len()
        )));
    }
    builder.gate(
        name,
        kind,
        negated,
        operands.iter().map(|&operand| (operand.to_owned(), false)).collect(),
        Some(line),
    )
}
