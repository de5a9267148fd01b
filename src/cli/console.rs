//! What every command shares: its inputs, its outputs, and text or JSON on standard output.

use std::fmt::Display;
use std::io::{self, BufWriter, Stdout, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde_json::Value;

use super::Status;
use crate::formats::BoardFile;
use crate::{Budget, Error, Limits, Result, Source};

pub(super) struct Console {
    pub json: bool,
    pub limits: Limits,
    out: BufWriter<Stdout>,
    /// The first failure to print. Work goes on, so that files still get written.
    failure: Option<io::Error>,
    inputs: Vec<PathBuf>,
}

impl Console {
    pub fn new(json: bool, limits: Limits) -> Console {
        Console { json, limits, out: BufWriter::new(io::stdout()), failure: None, inputs: Vec::new() }
    }

    pub fn open(&mut self, path: &Path) -> Result<Source> {
        self.inputs.extend(path.canonicalize());
        Source::open(path, self.limits)
    }

    pub fn board(&mut self, path: &Path) -> Result<BoardFile> {
        BoardFile::read(&self.open(path)?)
    }

    /// Checks before any long work that an output can be written, and is no input.
    pub fn check_output(&self, path: Option<&Path>) -> Result<()> {
        let Some(path) = path else { return Ok(()) };
        let why = if path.canonicalize().is_ok_and(|path| self.inputs.contains(&path)) {
            "this is an input, and is never written over; name another file"
        } else if path.is_dir() {
            "this is a folder; name a file"
        } else if path.parent().is_some_and(|folder| !folder.as_os_str().is_empty() && !folder.is_dir()) {
            "its folder does not exist"
        } else {
            return Ok(());
        };
        Err(Error::invalid(why).in_file(path.display()))
    }

    /// The same for several outputs, which must also differ from each other.
    pub fn check_outputs(&self, paths: &[Option<&Path>]) -> Result<()> {
        let mut places = Vec::new();
        for &path in paths.iter().flatten().filter(|path| !path.exists() || path.is_file() || path.is_dir()) {
            self.check_output(Some(path))?;
            let in_folder = || {
                Ok::<_, io::Error>(
                    std::path::absolute(path)?
                        .with_file_name("")
                        .canonicalize()?
                        .join(path.file_name().unwrap_or_default()),
                )
            };
            let place = path.canonicalize().or_else(|_| in_folder()).unwrap_or_else(|_| path.to_owned());
            if places.contains(&place) {
                return Err(Error::invalid("two outputs have this one name").in_file(path.display()));
            }
            places.push(place);
        }
        Ok(())
    }

    /// Prints a line of the text output.
    pub fn say(&mut self, line: impl Display) {
        if !self.json {
            self.print(line);
        }
    }

    /// Prints the JSON output.
    pub fn object<T: serde::Serialize>(&mut self, object: impl FnOnce() -> T) {
        if self.json && self.failure.is_none() {
            self.failure = serde_json::to_writer(&mut self.out, &object()).err().map(io::Error::from);
            self.print("");
        }
    }

    fn print(&mut self, line: impl Display) {
        if self.failure.is_none() {
            self.failure = writeln!(self.out, "{line}").err();
        }
    }

    /// Prints rows in aligned columns.
    pub fn table(&mut self, rows: &[Vec<String>]) {
        let width = |column: usize| {
            rows.iter().filter_map(|row| row.get(column)).map(|text| text.chars().count()).max()
        };
        let widths: Vec<usize> = (0..).map_while(width).collect();
        for row in rows {
            let line: String =
                row.iter().zip(&widths).map(|(text, width)| format!("{text:width$}  ")).collect();
            self.say(line.trim_end());
        }
    }

    /// Sends on what has been printed, and says whether anyone still reads it.
    pub fn flush(&mut self) -> bool {
        self.failure = self.failure.take().or_else(|| self.out.flush().err());
        self.failure.is_none()
    }

    /// Flushes the output. A reader that has gone away is no error.
    pub fn finish(&mut self) -> Result<()> {
        match self.failure.take().or_else(|| self.out.flush().err()) {
            Some(cause) if cause.kind() != io::ErrorKind::BrokenPipe => Err(Error::io("print", cause)),
            _ => Ok(()),
        }
    }

    pub fn warn(&mut self, warning: impl Display) {
        _ = self.out.flush();
        _ = writeln!(io::stderr(), "warning: {warning}");
    }

    pub fn complain(&mut self, error: &Error) -> Status {
        _ = self.out.flush();
        _ = writeln!(io::stderr(), "error: {}", super::advice::advised(error));
        Status::of_error(error.kind())
    }
}

#[derive(clap::Args)]
pub(super) struct Timeout {
    /// Give up after this long, and say unknown (exit 3)
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
}

pub(super) fn seconds(text: &str) -> Result<Duration, String> {
    text.parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or_else(|| "expected a number of seconds".to_owned())
}

impl Timeout {
    /// A budget that starts now, and reports progress on standard error.
    pub fn budget(&self, console: &Console) -> Budget {
        let start = std::time::Instant::now();
        let report =
            move |line: &str| _ = writeln!(io::stderr(), "{:>5.0} s  {line}", start.elapsed().as_secs_f64());
        let budget =
            Budget::default().with_limits(console.limits).with_progress(Duration::from_secs(2), report);
        self.timeout.into_iter().fold(budget, Budget::with_timeout)
    }
}

/// An answer in words.
pub(super) fn yes_no(answer: impl Into<Option<bool>>) -> &'static str {
    answer.into().map_or("unknown", |yes| if yes { "yes" } else { "no" })
}

/// A count and its noun.
pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub(super) fn texts(items: &[impl ToString]) -> Vec<String> {
    items.iter().map(ToString::to_string).collect()
}

/// Whether an argument that takes a name or a file was meant as a file, even a missing one.
pub(super) fn means_file(path: &Path) -> bool {
    let word = path.to_string_lossy();
    word.contains(['.', '/']) || word == "-" || path.is_file()
}

/// A placement as JSON.
pub(super) fn move_json(placement: &crate::rules::Move) -> Value {
    serde_json::json!({
        "row": placement.cell.row,
        "column": placement.cell.column,
        "piece": placement.piece.to_string(),
        "owner": placement.owner.name(),
    })
}

/// One JSON object with the keys of two.
pub(super) fn merged(mut first: Value, second: Value) -> Value {
    if let (Value::Object(first), Value::Object(second)) = (&mut first, second) {
        first.extend(second);
    }
    first
}
