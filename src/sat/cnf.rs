//! Clauses kept as they were added, to be written for other programs or proved unsatisfiable.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;

use cadical_sys::CaDiCal;

use super::{Lit, Solver};
use crate::file::{Scratch, write_whole};
use crate::{Budget, Error, Result};

/// The options for other formats of proof than DRAT as text. The environment may have set any of them.
const OTHER_FORMATS: [&str; 6] = ["binary", "frat", "idrup", "lidrup", "lrat", "veripb"];

#[derive(Clone, Debug, Default)]
pub(crate) struct Cnf {
    /// Each clause's literals, and then 0.
    literals: Vec<Lit>,
}

impl Cnf {
    /// Some checkers of proofs fail on an empty clause, so it becomes a `spare` variable and its negation.
    pub(super) fn new(literals: &[Lit], spare: Lit) -> Cnf {
        let contradiction = [spare, 0, -spare, 0];
        let clauses = literals.split_inclusive(|&literal| literal == 0);
        Cnf {
            literals: clauses
                .flat_map(|clause| if clause == [0] { &contradiction } else { clause })
                .copied()
                .collect(),
        }
    }

    /// The header and the clauses, in DIMACS.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let clauses = self.literals.iter().filter(|&&literal| literal == 0).count();
        let variables = self.literals.iter().map(|literal| literal.abs()).max().unwrap_or(0);
        writeln!(out, "p cnf {variables} {clauses}")?;
        self.literals.iter().try_for_each(|&literal| {
            if literal == 0 { writeln!(out, "0") } else { write!(out, "{literal} ") }
        })
    }

    /// Refutes the clauses afresh, and writes the proof in DRAT.
    ///
    /// The search's own solver cannot give one: it learnt its clauses while the formula still grew.
    pub fn prove(&self, path: &Path, budget: &Budget) -> Result<()> {
        let failed = |cause: io::Error| Error::io("write the proof", cause.kind()).in_file(path.display());
        let (scratch, name) = scratch_with_text_name(path).map_err(failed)?;
        let mut inner = CaDiCal::new();
        for format in OTHER_FORMATS {
            inner.set(format, 0);
        }
        let is_tracing = inner.trace_proof2(&name);
        if !is_tracing {
            return Err(failed(io::ErrorKind::InvalidFilename.into()));
        }
        let mut solver = Solver::on(inner, budget);
        for clause in self.literals.split_inclusive(|&literal| literal == 0) {
            solver.clause(clause[..clause.len() - 1].iter().copied());
            solver.keep_time(0)?;
        }
        let has_model = solver.decide("writing the proof")?;
        if has_model {
            return Err(Error::check("the final formula is satisfiable after all"));
        }
        solver.inner.close_proof_trace(false);
        // The solver does not report a full disk, but a whole proof ends with the empty clause.
        write_whole(path, |out| {
            let mut is_whole = false;
            for line in BufReader::new(File::open(scratch.path())?).lines() {
                let line = line?;
                is_whole |= line == "0";
                writeln!(out, "{line}")?;
            }
            if is_whole { Ok(()) } else { Err(io::ErrorKind::UnexpectedEof.into()) }
        })
    }
}

/// A scratch file and its name, which CaDiCaL takes only as UTF-8. A proof can be large, so it lies
/// beside its destination where that folder has such a name, and else among the temporary files.
fn scratch_with_text_name(destination: &Path) -> io::Result<(Scratch, String)> {
    for near in [destination, &std::env::temp_dir().join("celtic"), Path::new("/tmp/celtic")] {
        let scratch = Scratch::near(near)?;
        if let Some(name) = scratch.path().to_str().map(str::to_owned) {
            return Ok((scratch, name));
        }
    }
    Err(io::ErrorKind::InvalidFilename.into())
}
