//! AIGER and-inverter graphs, ASCII and binary.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use flussab_aiger::aig::{Aig, SymbolTarget};
use flussab_aiger::{InnerParseError, ascii, binary};

use crate::problems::{Circuit, CircuitBuilder, GateKind};
use crate::{Error, Limits, Result, Source};

/// Whether a line is a header: a word for the form, and then at least five counts.
pub(super) fn is_header(line: &str, form: &str) -> bool {
    let has_form = line.split_whitespace().next().is_some_and(|word| word.eq_ignore_ascii_case(form));
    has_form && counts(line).len() >= 5
}

pub(super) fn is_binary(bytes: &[u8]) -> bool {
    bytes.starts_with(b"aig ") && is_header(&first_line(bytes), "aig")
}

fn first_line(bytes: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(bytes.split(|&byte| byte == b'\n').next().unwrap_or_default())
}

/// A header's numbers: the highest variable, the inputs, latches, outputs and gates, and then any properties.
fn counts(header: &str) -> Vec<usize> {
    header.split_whitespace().skip(1).map_while(|word| super::number(word, "count").ok()).collect()
}

pub(super) fn read(source: &Source) -> Result<Circuit> {
    let limits = source.limits();
    if source.bytes().starts_with(b"aig ") {
        return read_binary(source.bytes(), limits).map_err(|error| error.in_file(source.name()));
    }
    source.read(|text| {
        // The parser takes only the strict form, so spacing is tidied and blank lines are dropped.
        let words = text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ") + "\n");
        let (numbers, mut lines): (Vec<usize>, Vec<String>) =
            (1..).zip(words).filter(|(_, line)| line != "\n").unzip();
        lines[0].make_ascii_lowercase();
        let line_of = |line: usize| numbers.get(line.wrapping_sub(1)).or(numbers.last()).copied();
        check_header(&lines[0], limits).map_err(|error| error.at(numbers[0]))?;
        let strict = lines.concat();
        let parsed = ascii::Parser::<u32>::from_read(strict.as_bytes(), ascii::Config::default())
            .and_then(ascii::Parser::parse);
        build(&parsed.map_err(|error| convert(*error, &line_of))?, &line_of)
    })
}

fn read_binary(bytes: &[u8], limits: &Limits) -> Result<Circuit> {
    let header = first_line(bytes);
    check_header(&header, limits).map_err(|error| error.at(1))?;
    let strict = without_comments(bytes, &counts(&header)).unwrap_or_else(|| bytes.to_vec());
    let parsed = binary::Parser::<u32>::from_read(strict.as_slice(), binary::Config::default())
        .and_then(binary::Parser::parse);
    build(&parsed.map_err(|error| convert(*error, &Some))?.into(), &|_| None)
}

/// A binary file up to its comments, or nothing if it ends too soon.
///
/// The parser wants comments to be lines of UTF-8, but ABC keeps binary extensions there.
fn without_comments(bytes: &[u8], counts: &[usize]) -> Option<Vec<u8>> {
    let &[_, _, _, outputs, gates, ..] = counts else { return None };
    let mut end = memchr::memchr_iter(b'\n', bytes).nth(outputs)? + 1;
    // A gate is two numbers, and the last byte of a number is the one below 128.
    for _ in 0..gates.checked_mul(2)? {
        end += bytes[end..].iter().position(|&byte| byte < 128)? + 1;
    }
    let mut strict = bytes[..end].to_vec();
    let lines = bytes[end..].split(|&byte| byte == b'\n').filter(|line| !line.is_empty());
    for symbol in lines.take_while(|line| !line.starts_with(b"c")) {
        strict.extend(String::from_utf8_lossy(symbol).bytes());
        strict.push(b'\n');
    }
    Some(strict)
}

/// Refuses what we cannot compile before the parser reserves room for it.
fn check_header(header: &str, limits: &Limits) -> Result<()> {
    let counts = counts(header);
    counts.iter().try_for_each(|&count| limits.check_count(count, "gates, inputs or outputs"))?;
    match counts.as_slice() {
        [_, _, latches @ 1..=usize::MAX, ..] => {
            let latches = if *latches == 1 { "a latch".to_owned() } else { format!("{latches} latches") };
            Err(Error::invalid(format!("the circuit has {latches}; only combinational circuits compile")))
        }
        [_, _, _, _, _, properties @ ..] if properties.iter().any(|&count| count > 0) => {
            Err(Error::invalid("the circuit has model-checking properties; only plain outputs compile"))
        }
        _ => Ok(()),
    }
}

fn convert(error: InnerParseError, line_of: &dyn Fn(usize) -> Option<usize>) -> Error {
    match error {
        InnerParseError::SyntaxError(error) if error.msg.ends_with("found end of file") => {
            Error::syntax("the file ends before all that its header announces")
                .at(line_of(error.location.line))
        }
        InnerParseError::SyntaxError(error) => Error::syntax(error.msg).at(line_of(error.location.line)),
        InnerParseError::IoError(cause) => Error::io("read the circuit", cause),
    }
}

fn build(aig: &Aig<u32>, line_of: &dyn Fn(usize) -> Option<usize>) -> Result<Circuit> {
    // A signal is named by its literal. An input's symbol replaces that unless it could be confused.
    let (mut symbols, mut used) = (HashMap::new(), HashSet::new());
    for symbol in &aig.symbols {
        if let SymbolTarget::Input(input) = symbol.target
            && let Some(&literal) = aig.inputs.get(input)
            && symbol.name.parse::<u32>().is_err()
            && used.insert(&symbol.name)
        {
            symbols.insert(literal, symbol.name.to_string());
        }
    }
    let name =
        |literal: u32| symbols.get(&(literal & !1)).cloned().unwrap_or_else(|| (literal & !1).to_string());
    let signal = |literal: u32| (name(literal), literal & 1 == 1);
    let mut lines = (2..).map(line_of);
    let mut builder = CircuitBuilder::default();
    builder.gate("0", GateKind::Or, false, Vec::new(), None)?;
    for &input in &aig.inputs {
        builder.gate(&name(input), GateKind::Input, false, Vec::new(), lines.next().flatten())?;
    }
    aig.outputs.iter().for_each(|&output| builder.output(signal(output), lines.next().flatten()));
    for gate in &aig.and_gates {
        builder.gate(
            &name(gate.output),
            GateKind::And,
            false,
            gate.inputs.map(signal).into(),
            lines.next().flatten(),
        )?;
    }
    builder.finish()
}
