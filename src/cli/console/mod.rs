//! What every command shares: its inputs, its outputs, and text or JSON on standard output.

mod excerpt;
mod files;
mod pipe;
mod progress;
mod timeout;

use std::fmt::Display;
use std::io::{self, BufWriter, Stdout, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use comfy_table::{Table, presets};
use serde_json::{Map, Value};

use super::Status;
use super::advice::advised;
use crate::{Error, ErrorKind, Limits, Result};
use files::Input;
use pipe::PipeWatch;
use progress::Progress;
pub(super) use timeout::{Timeout, seconds};

pub(super) struct Console {
    pub json: bool,
    pub limits: Limits,
    out: BufWriter<Stdout>,
    /// The JSON object. It is held until the next flush, so that a failure can join it.
    held: Option<Vec<u8>>,
    /// The first failure to print. Work goes on, so that files still get written.
    failure: Option<io::Error>,
    inputs: Vec<Input>,
    /// Whether an output file goes to standard output, so that the text must give way.
    is_output_taken: AtomicBool,
    /// When the command began, or in a batch the instance in hand.
    started: Instant,
    progress: Arc<Progress>,
    pipe: PipeWatch,
}

impl Console {
    pub fn new(json: bool, limits: Limits) -> Console {
        Console {
            json,
            limits,
            out: BufWriter::new(io::stdout()),
            held: None,
            failure: None,
            inputs: Vec::new(),
            is_output_taken: AtomicBool::new(false),
            started: Instant::now(),
            progress: Arc::new(Progress::new()),
            pipe: PipeWatch::default(),
        }
    }

    /// Prints a line of the text output.
    pub fn say(&mut self, line: impl Display) {
        if self.json {
            return;
        }
        self.progress.clear();
        if self.is_output_taken() {
            _ = io::stderr().write_all(format!("{line}\n").as_bytes());
        } else if self.failure.is_none() {
            self.failure = writeln!(self.out, "{line}").err();
        }
    }

    /// Says that an output is written, unless it stands on standard output for all to see.
    pub fn wrote(&mut self, path: &Path) {
        if !crate::file::is_dash(path) {
            self.say(format!("Wrote {}.", path.display()));
        }
    }

    /// Prints the JSON output, at the next flush.
    pub fn object<T: serde::Serialize>(&mut self, object: impl FnOnce() -> T) {
        if self.json {
            self.release_object();
            match serde_json::to_vec(&object()) {
                Ok(bytes) => self.held = Some(bytes),
                Err(cause) => self.failure = Some(cause.into()),
            }
        }
    }

    fn release_object(&mut self) {
        if let Some(mut line) = self.held.take()
            && self.failure.is_none()
        {
            line.push(b'\n');
            self.failure = self.out.write_all(&line).err();
        }
    }

    /// Prints rows in aligned columns.
    pub fn table(&mut self, rows: &[Vec<String>]) {
        if self.json || rows.is_empty() {
            return;
        }
        let mut table = Table::new();
        table.load_style(presets::NOTHING).add_rows(rows);
        for column in table.column_iter_mut() {
            column.set_padding((0, 2));
        }
        self.say(table.trim_fmt());
    }

    /// Ends an instance of a batch: sends on what has been printed, starts the time limit afresh,
    /// and says whether anyone still reads.
    pub fn flush(&mut self) -> bool {
        self.release_object();
        self.send();
        self.started = Instant::now();
        self.failure.is_none()
    }

    fn send(&mut self) {
        self.progress.clear();
        if self.failure.is_none() {
            self.failure = self.out.flush().err();
        }
    }

    /// Flushes the output. A reader that has gone away is no error.
    pub fn finish(&mut self) -> Result<()> {
        self.flush();
        match self.failure.take() {
            Some(cause) if cause.kind() != io::ErrorKind::BrokenPipe => Err(Error::io("print", cause)),
            _ => Ok(()),
        }
    }

    pub fn warn(&mut self, warning: impl Display) {
        self.send();
        _ = writeln!(io::stderr(), "warning: {warning}");
    }

    /// Reports the failure of a command, or of an instance in a batch. In JSON it is the key
    /// `error`, in the object that has been given since the last flush or else in one of its own.
    pub fn complain(&mut self, error: &Error) -> Status {
        let held = self.held.take().and_then(|bytes| serde_json::from_slice(&bytes).ok());
        let mut object: Map<String, Value> = held.unwrap_or_default();
        object.entry("error").or_insert_with(|| advised(error).into());
        self.object(|| object);
        self.flush();
        // Whoever closed the pipe meant the work to stop, and needs no telling.
        if !(error.kind() == ErrorKind::Limit && self.pipe.has_cancelled()) {
            self.show_error(error);
        }
        Status::of_error(error.kind())
    }

    /// Prints an error on standard error, with the line at fault where there is one.
    pub fn show_error(&mut self, error: &Error) {
        self.send();
        let mut message = format!("error: {}\n", advised(error));
        if let Some((number, line)) = error.line().zip(self.line_at_fault(error)) {
            message += &excerpt::render(number, &line);
        }
        _ = io::stderr().write_all(message.as_bytes());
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

/// Whether an argument that takes a name or a file was meant as a file, even a missing one.
pub(super) fn means_file(path: &Path) -> bool {
    let word = path.to_string_lossy();
    word.contains(['.', '/']) || word == "-" || path.is_file()
}
