//! `celtic play` and `celtic replay`, and what the other games' commands share with them.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Args, ColorChoice, ValueEnum};

use super::Status;
use super::console::{Console, seconds};
use crate::commands::{GameRecord, replay};
use crate::file::Destination;
use crate::formats::BoardFile;
use crate::play::{Players, Strategy};
use crate::rules::{Game, Position};
use crate::terminal::{Celtic, Record, Session, Table, View, keep_beside};
use crate::{Error, Result};

/// Play a game in the terminal
#[derive(Args)]
#[command(after_help = "Examples:\n  celtic play --save game.yaml\n  celtic play game.yaml --red human")]
pub(super) struct Play {
    /// A game file, or a saved game to resume [default: the standard game]
    game: Option<PathBuf>,
    #[arg(long, value_name = "PLAYER", default_value = "human")]
    blue: Who,
    #[arg(long, value_name = "PLAYER", default_value = "engine")]
    red: Who,
    /// The engine's time for a move or a hint
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "1")]
    think: Duration,
    /// Write the game after every move; any other game in FILE is kept beside it
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    colour: Colour,
}

#[derive(Clone, Copy, ValueEnum)]
enum Who {
    Human,
    Engine,
    Greedy,
    Random,
    Mirror,
}

#[derive(Args)]
pub(super) struct Colour {
    /// When to use colour; NO_COLOR turns `auto` off
    #[arg(long, alias = "color", value_name = "WHEN", default_value = "auto")]
    colour: ColorChoice,
}

impl Colour {
    pub fn view(&self) -> View {
        let suits = std::io::stdout().is_terminal()
            && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        let colour = match self.colour {
            ColorChoice::Always => true,
            ColorChoice::Auto => suits,
            ColorChoice::Never => false,
        };
        View { colour }
    }
}

/// Lets people play on from a record. Prompts give way to JSON or a file on standard output.
pub(super) fn converse<T: Table>(
    console: &Console,
    table: &mut T,
    record: &mut Record<T>,
    save: Option<PathBuf>,
) -> Result<()> {
    let (mut stdout, mut stderr) = (std::io::stdout(), std::io::stderr());
    Session { table, record, save }.run(
        &mut std::io::stdin().lock(),
        if console.json || console.is_output_taken() { &mut stderr } else { &mut stdout },
    )
}

/// Whether the game is to be saved in the file that it was read from.
fn is_resumed(save: &Path, resumed: Option<&Path>) -> bool {
    let place = |path: &Path| path.canonicalize().ok();
    place(save).is_some() && place(save) == resumed.and_then(place)
}

/// Writes a game before play begins, if that loses nothing: the file is new, or is the game resumed.
pub(super) fn first_save<T: Table>(
    console: &Console,
    table: &T,
    record: &Record<T>,
    save: Option<&Path>,
    resumed: Option<&Path>,
) -> Result<()> {
    let Some(path) = save else { return Ok(()) };
    if !is_resumed(path, resumed) {
        console.check_output(save)?;
        if path.is_file() {
            return Err(
                Error::invalid("this file exists; resume it, or choose a new name").in_file(path.display())
            );
        }
    }
    table.write(record, path)
}

/// Prints a record's moves and its last position, or with `boards` every position.
pub(super) fn recount<T: Table>(console: &mut Console, table: &T, record: &Record<T>, boards: bool) {
    for (number, (played, positions)) in (1..).zip(record.moves.iter().zip(record.positions.windows(2))) {
        console.say(format!("{number}. {}", table.report(&positions[0], *played, &positions[1])));
        if boards && number < record.moves.len() {
            console.say(format!("\n{}\n", table.show(&positions[1], Some(played))));
        }
    }
    console.say(record.shown(table, &table.result(record.position())));
}

/// A game file's record, replayed by the rules, and a table of two people for it.
fn open(
    console: &Console,
    file: &BoardFile,
    path: &Path,
    colour: &Colour,
) -> Result<(Celtic, Record<Celtic>)> {
    let GameRecord { start, positions, moves, .. } =
        replay(file).map_err(|error| error.in_file(path.display()))?;
    let table = Celtic {
        file: start,
        players: Players::default(),
        hint_time: Duration::ZERO,
        budget: console.budget_for_play(),
        view: colour.view(),
    };
    Ok((table, Record { positions, moves }))
}

impl Play {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let file = match &self.game {
            Some(path) => console.board(path)?,
            None => BoardFile::from(Position::Game(Game::standard())),
        };
        let (table, mut record) =
            open(console, &file, self.game.as_deref().unwrap_or(Path::new("")), &self.colour)?;
        let players =
            Players { blue: self.strategy(self.blue), red: self.strategy(self.red), seed: self.seed };
        let mut table = Celtic { players, hint_time: self.think, ..table };
        self.prepare_save(console, &table, &record)?;
        converse(console, &mut table, &mut record, self.save)?;
        console.object(|| GameRecord::new(table.file, record.positions, record.moves));
        Ok(Status::Answered)
    }

    fn strategy(&self, who: Who) -> Option<Strategy> {
        match who {
            Who::Human => None,
            Who::Engine => Some(Strategy::Engine(self.think)),
            Who::Greedy => Some(Strategy::Greedy),
            Who::Random => Some(Strategy::Random),
            Who::Mirror => Some(Strategy::Mirror),
        }
    }

    /// Makes sure that saving will lose nothing.
    fn prepare_save(&self, console: &mut Console, table: &Celtic, record: &Record<Celtic>) -> Result<()> {
        let Some(path) = &self.save else { return Ok(()) };
        // A saved game may be saved again in place, since the record loses nothing. A fresh position may not.
        if !record.moves.is_empty() && is_resumed(path, self.game.as_deref()) {
            return Ok(());
        }
        console.check_output(Some(path))?;
        let would_replace = path.is_file() && matches!(Destination::of(path), Ok(Destination::File(_)));
        if would_replace {
            let kept = keep_beside(path)?;
            console.warn(format!("{} exists; what it held is kept as {}", path.display(), kept.display()));
            table.write(record, path)?;
        }
        Ok(())
    }
}

/// Replay a game's record, checking every move
#[derive(Args)]
#[command(after_help = "Example:\n  celtic replay game.yaml --boards")]
pub(super) struct Replay {
    /// A game file with `moves`
    game: PathBuf,
    /// Show the board after every move, and not only the last
    #[arg(long)]
    boards: bool,
    #[command(flatten)]
    colour: Colour,
}

impl Replay {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let file = console.board(&self.game)?;
        let (table, record) = open(console, &file, &self.game, &self.colour)?;
        recount(console, &table, &record, self.boards);
        console.object(|| GameRecord::new(table.file, record.positions, record.moves));
        Ok(Status::Answered)
    }
}
