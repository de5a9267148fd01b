//! The loop that reads moves and commands, for any game.

use std::io::{self, BufRead, Write};
use std::path::PathBuf;

use super::{Record, Table};
use crate::{Error, Result};

/// A game in progress.
pub(crate) struct Session<'a, T: Table> {
    pub table: &'a mut T,
    pub record: &'a mut Record<T>,
    /// Where the game is written after every move.
    pub save: Option<PathBuf>,
}

impl<T: Table> Session<'_, T> {
    /// Plays until the game ends, someone quits, or the input ends.
    pub fn run(&mut self, input: &mut dyn BufRead, out: &mut dyn Write) -> Result<()> {
        let printed = |result: io::Result<()>| {
            result.or_else(|cause| {
                if cause.kind() == io::ErrorKind::BrokenPipe {
                    Ok(())
                } else {
                    Err(Error::io("print", cause))
                }
            })
        };
        let mut is_shown = false;
        while let Some(turn) = self.table.turn(self.record.position()) {
            if !turn.is_human {
                let chosen = self.table.suggest(self.record)?;
                printed(writeln!(out, "{}", self.play(chosen)?))?;
                continue;
            }
            if !is_shown {
                let choices = self.table.choices(self.record.position());
                printed(writeln!(out, "{}", self.record.shown(self.table, &choices)))?;
            }
            printed(write!(out, "{} (`help` lists commands)> ", turn.name).and_then(|()| out.flush()))?;
            let mut line = Vec::new();
            input.read_until(b'\n', &mut line).map_err(|cause| Error::io("read the next move", cause))?;
            let (line, before) = (String::from_utf8_lossy(&line), self.record.moves.len());
            if line.is_empty() || ["quit", "q", "exit"].contains(&line.trim()) {
                return printed(writeln!(out));
            }
            let reply = self.command(line.trim()).unwrap_or_else(|error| format!("Not done: {error}."));
            printed(writeln!(out, "{reply}"))?;
            is_shown = self.record.moves.len() == before;
        }
        let result = self.table.result(self.record.position());
        printed(writeln!(out, "{}", self.record.shown(self.table, &result)))
    }

    fn command(&mut self, line: &str) -> Result<String> {
        let (word, rest) = line.split_once(' ').map_or((line, ""), |(word, rest)| (word, rest.trim()));
        match &*word.to_lowercase() {
            "help" | "?" | "" => Ok(format!(
                "{}\n  hint          ask the engine\n  undo          take back your last move\n  \
                 save [FILE]   write the game; `{} FILE` resumes it\n  quit",
                T::HELP,
                T::COMMAND
            )),
            "hint" => {
                let suggested = self.table.suggest(self.record)?;
                Ok(format!("Hint: {}.", self.table.hint(self.record.position(), suggested)?))
            }
            "undo" => {
                let last = self.record.positions[..self.record.moves.len()]
                    .iter()
                    .rposition(|position| self.table.turn(position).is_some_and(|turn| turn.is_human))
                    .ok_or_else(|| Error::invalid("there is no move to take back"))?;
                self.record.positions.truncate(last + 1);
                self.record.moves.truncate(last);
                self.autosave().map(|()| "Taken back.".to_owned())
            }
            "save" => {
                let path = Some(PathBuf::from(rest)).filter(|_| !rest.is_empty()).or(self.save.clone());
                let path = path.ok_or_else(|| Error::invalid("name a file: `save game.yaml`"))?;
                if path.exists() && Some(&path) != self.save.as_ref() {
                    return Err(Error::invalid(format!("{} exists; choose a new name", path.display())));
                }
                self.table.write(self.record, &path)?;
                Ok(format!("Saved to {}, and will be after every move.", self.save.insert(path).display()))
            }
            _ => self.play(self.table.parse(self.record.position(), line)?),
        }
    }

    fn play(&mut self, played: T::Move) -> Result<String> {
        self.record.play(self.table, played)?;
        let before = &self.record.positions[self.record.moves.len() - 1];
        let report = self.table.report(before, played, self.record.position());
        // The game goes on, so that it can still be saved elsewhere.
        Ok(self.autosave().map_or_else(|error| format!("{report}\nNot saved: {error}."), |()| report.clone()))
    }

    fn autosave(&self) -> Result<()> {
        self.save.as_deref().map_or(Ok(()), |path| self.table.write(self.record, path))
    }
}
