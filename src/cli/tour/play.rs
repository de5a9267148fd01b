//! `celtic tour play`.

use std::io::{BufRead, IsTerminal, Read};
use std::path::{Path, PathBuf};

use clap::Args;

use super::{Operand, pool, warn_if_hopeless};
use crate::cli::Status;
use crate::cli::console::Console;
use crate::cli::figure::FigureFlags;
use crate::commands::tour::{self, Chain};
use crate::error::keyword;
use crate::file::{decode, is_dash};
use crate::{Error, Result, Source};

const LONGEST_LINE: u64 = 4096;
const HELP: &str = "Type a cell as X Y Z, with `forward` or `backward` after it to pick the end; or switch, undo, \
    pool, hint, follow (the hints, to the last), save FILE, load FILE or quit.";

/// Grow a chain from both ends until it closes, reading moves from standard input
#[derive(Args)]
#[command(after_help = "Examples:\n  celtic tour play 4x4x4 --save game.yaml\n  \
    celtic tour play game.yaml --save game.yaml\n  celtic tour play 4x4x4 --follow")]
pub(in crate::cli) struct Play {
    /// A box, or a saved game to resume
    #[arg(value_name = "BOX|FILE")]
    start: String,
    /// Write the game after every move; this may be the saved game that is resumed
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Read no moves: follow the hints until there is none
    #[arg(long)]
    follow: bool,
    #[command(flatten)]
    figure: FigureFlags,
}

#[derive(Clone, Copy)]
enum Word {
    Switch,
    Undo,
    Pool,
    Hint,
    Follow,
    Save,
    Load,
    Help,
    Quit,
}

const WORDS: [(&str, Word); 9] = [
    ("switch", Word::Switch),
    ("undo", Word::Undo),
    ("pool", Word::Pool),
    ("hint", Word::Hint),
    ("follow", Word::Follow),
    ("save", Word::Save),
    ("load", Word::Load),
    ("help", Word::Help),
    ("quit", Word::Quit),
];

struct Table<'a> {
    console: &'a mut Console,
    chain: Chain,
    /// Where the game is written after every change.
    save: Option<PathBuf>,
    /// The files that this game came from or went to. No other is written over.
    own: Vec<PathBuf>,
}

impl Play {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let start = Operand::read(console, &self.start)?;
        let resumed = matches!(start, Operand::File(_)).then(|| Path::new(&self.start).canonicalize().ok());
        let mut save = self.save;
        let last_save = self.figure.defer_save(console, &mut save)?;
        let (chain, own) = (start.chain()?, resumed.into_iter().flatten().collect());
        let mut table = Table { console, chain, save, own };
        warn_if_hopeless(table.console, &table.chain);
        // A script that stops at a bad line still shows how far it came.
        let ending = if self.follow {
            table.obey("follow")?;
            Ok(())
        } else {
            table.changed()?;
            table.listen()
        };
        let Table { console, chain, .. } = table;
        if let Some(path) = last_save {
            chain.save(path)?;
        }
        self.figure.save(console, || Ok(chain.picture()))?;
        console.object(|| tour::pool(&chain));
        ending.map(|()| Status::Answered)
    }
}

impl Table<'_> {
    /// A person may slip and go on. A script's later moves would be misread, so it stops.
    fn listen(&mut self) -> Result<()> {
        let mut input = std::io::stdin().lock();
        let is_person = input.is_terminal();
        self.console.say(HELP);
        for number in 1.. {
            self.console.finish()?;
            let mut line = Vec::new();
            let read = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line);
            if read.map_err(|cause| Error::io("read a move", cause))? == 0 {
                break;
            }
            match decode(&line).and_then(|line| self.obey(line.trim())) {
                Ok(true) => {}
                Ok(false) => break,
                Err(error) if is_person => self.console.show_error(&error),
                Err(error) => {
                    return Err(Error::new(error.kind(), error.to_string()).at(number).in_file("<stdin>"));
                }
            }
        }
        Ok(())
    }

    /// Carries out a line, and says whether play goes on.
    fn obey(&mut self, line: &str) -> Result<bool> {
        if line.is_empty() || line.starts_with('#') {
            return Ok(true);
        }
        if !line.starts_with(char::is_alphabetic) {
            tour::play(&mut self.chain, &[line])?;
            return self.changed().map(|()| true);
        }
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let path = Path::new(rest.trim());
        match (keyword("command", word, &WORDS)?, rest.is_empty()) {
            (Word::Save | Word::Load, true) => {
                return Err(Error::syntax(format!("`{word}` needs a file's name")));
            }
            (Word::Save, false) => {
                self.write(path)?;
                self.console.wrote(path);
            }
            (Word::Load, false) => self.load(path)?,
            (_, false) => return Err(Error::syntax(format!("`{word}` takes nothing after it"))),
            (Word::Switch, _) => {
                self.chain.active = self.chain.active.other();
                self.changed()?;
            }
            (Word::Undo, _) => self.chain.undo().and_then(|()| self.changed())?,
            (Word::Follow, _) => {
                tour::follow(&mut self.chain)?;
                self.changed()?;
            }
            (Word::Pool, _) => pool::show_pool(self.console, &self.chain),
            (Word::Hint, _) => pool::show_hint(self.console, &self.chain),
            (Word::Help, _) => self.console.say(HELP),
            (Word::Quit, _) => return Ok(false),
        }
        Ok(true)
    }

    fn changed(&mut self) -> Result<()> {
        if let Some(path) = self.save.clone() {
            self.write(&path)?;
        }
        pool::show_layers(self.console, self.chain.game_box, self.chain.cells().iter());
        pool::show_state(self.console, &self.chain);
        Ok(())
    }

    fn check_target(&self, path: &Path) -> Result<()> {
        match path.canonicalize() {
            Ok(found) if self.own.contains(&found) => Ok(()),
            Ok(found) if found.is_file() => {
                Err(Error::invalid("this file exists and is not this game; name another")
                    .in_file(path.display()))
            }
            _ => self.console.check_output(Some(path)),
        }
    }

    fn write(&mut self, path: &Path) -> Result<()> {
        self.check_target(path)?;
        self.chain.save(path)?;
        self.own.extend(path.canonicalize().ok().filter(|path| !self.own.contains(path)));
        Ok(())
    }

    /// The game that was in play stays in its own files, so saving after every move stops.
    fn load(&mut self, path: &Path) -> Result<()> {
        if is_dash(path) {
            return Err(Error::invalid("standard input holds the moves; name a file to load"));
        }
        self.chain = Chain::read(&Source::open(path, self.console.limits)?)?;
        self.own = path.canonicalize().into_iter().collect();
        if let Some(old) =
            self.save.take_if(|old| !old.canonicalize().is_ok_and(|old| self.own.contains(&old)))
        {
            self.console.warn(format!("{} keeps the earlier game, and is no longer updated", old.display()));
        }
        self.changed()
    }
}
