//! `celtic knotlink`.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Subcommand, ValueEnum};

use super::Status;
use super::console::{Console, Timeout, counted, seconds};
use super::figure::FigureFlags;
use super::play::{converse, first_save, recount};
use crate::commands::knotlink::{self, Player, SolveReport};
use crate::companions::knotlink::{Seat, Winners};
use crate::terminal::Table;
use crate::{Error, ErrorKind, Result};

const DOUBT: &str =
    "This counts as trivial some links that have an unlink's bracket and are not proved to be.";

/// KnotLink: decide a shadow's crossings, for or against an unlink
#[derive(Subcommand)]
#[command(after_help = "Example:\n  celtic knotlink solve --twists 2,2 --first simplifier")]
pub(super) enum KnotlinkCommand {
    /// Say who wins, and by which moves
    #[command(
        after_help = "Examples:\n  celtic knotlink solve --twists 3,3 --first complicator --moves 1h\n  \
                            celtic knotlink solve --board board.yaml"
    )]
    Solve {
        #[command(flatten)]
        game: Game,
        #[command(flatten)]
        timeout: Timeout,
    },
    /// Count the ways to resolve the undecided crossings that give an unknot or unlink
    #[command(after_help = "Example:\n  celtic knotlink count --twists 3,2")]
    Count {
        #[command(flatten)]
        game: Game,
        #[command(flatten)]
        timeout: Timeout,
    },
    /// Give the winners on every list of twists up to some sizes
    #[command(after_help = "Example:\n  celtic knotlink table --twists 4,4,8")]
    Table {
        /// The most crossings in each twist
        #[arg(long, value_name = "SIZES", value_delimiter = ',', required = true)]
        twists: Vec<usize>,
        #[command(flatten)]
        timeout: Timeout,
        #[command(flatten)]
        figure: FigureFlags,
    },
    /// Play in the terminal
    #[command(
        after_help = "Example:\n  celtic knotlink play --twists 5,2 --first complicator --save game.yaml"
    )]
    Play {
        #[command(flatten)]
        game: Game,
        #[arg(long, value_name = "PLAYER", default_value = "human")]
        simplifier: Who,
        #[arg(long, value_name = "PLAYER", default_value = "engine")]
        complicator: Who,
        /// Write the game after every move, to a new file or to the one that is resumed
        #[arg(long, value_name = "FILE")]
        save: Option<PathBuf>,
        /// Picks among equally good moves
        #[arg(long, default_value_t = 0)]
        seed: u64,
        /// Give up if the engine needs longer than this for a move (exit 3)
        #[arg(long, value_name = "SECONDS", value_parser = seconds)]
        timeout: Option<Duration>,
    },
    /// Replay a saved game or a list of moves, checking every one
    #[command(
        after_help = "Example:\n  celtic knotlink replay --twists 3 --moves 1+,2+,3+ --figure trefoil.svg"
    )]
    Replay {
        #[command(flatten)]
        game: Game,
        /// Show the crossings after every move, and not only the last
        #[arg(long)]
        boards: bool,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum Who {
    Human,
    Engine,
    Random,
}

impl Who {
    fn seat(self) -> Seat {
        match self {
            Who::Human => Seat::Human,
            Who::Engine => Seat::Engine,
            Who::Random => Seat::Random,
        }
    }
}

#[derive(Args)]
#[command(group = clap::ArgGroup::new("shadow").required(true))]
pub(super) struct Game {
    /// A saved game
    #[arg(group = "shadow", value_name = "GAME")]
    file: Option<PathBuf>,
    /// The crossings in each twist: P for the torus shadow, P,Q for the rational one, or more
    #[arg(long, group = "shadow", value_name = "SIZES", value_delimiter = ',')]
    twists: Vec<usize>,
    /// Play on the shadow of a Celtic! board with no open side
    #[arg(long, group = "shadow", value_name = "FILE")]
    board: Option<PathBuf>,
    /// Who moves first: simplifier or complicator
    #[arg(long, value_name = "PLAYER", default_value = "simplifier", conflicts_with = "file")]
    first: Player,
    /// Moves to make: a crossing's number, then + or - to resolve it, or h or v to smooth it
    #[arg(long, value_delimiter = ',')]
    moves: Vec<String>,
    #[command(flatten)]
    figure: FigureFlags,
}

impl Game {
    fn open(&self, console: &mut Console) -> Result<knotlink::Game> {
        let mut game = match (&self.file, &self.board) {
            (Some(path), _) => knotlink::Game::read(&console.open(path)?)?,
            (None, Some(path)) => {
                knotlink::Game::of_board(console.board(path)?.position().board(), self.first)
                    .map_err(|error| error.in_file(path.display()))?
            }
            (None, None) => knotlink::Game::of_twists(&self.twists, self.first)?,
        };
        self.figure.check(console)?;
        knotlink::play(&mut game, &self.moves)?;
        Ok(game)
    }

    fn draw(&self, console: &mut Console, game: &knotlink::Game) -> Result<()> {
        self.figure.save(console, || Ok(game.picture()))
    }
}

impl KnotlinkCommand {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        match self {
            Self::Solve { game: flags, timeout } => {
                let mut game = flags.open(console)?;
                flags.draw(console, &game)?;
                let report = knotlink::solve(&mut game, &timeout.budget(console))
                    .map_err(|error| unknown(console, "winner", error))?;
                show_winner(console, &game, &report);
                console.object(|| report);
            }
            Self::Count { game: flags, timeout } => {
                let mut game = flags.open(console)?;
                flags.draw(console, &game)?;
                let report = knotlink::count(&mut game, &timeout.budget(console))
                    .map_err(|error| unknown(console, "trivial", error))?;
                console.say(format!("Trivial resolutions: {} of {}.", report.trivial, report.resolutions));
                if !report.proved {
                    console.say(DOUBT);
                }
                console.object(|| report);
            }
            Self::Table { twists, timeout, figure } => {
                figure.check(console)?;
                let report = knotlink::table(&twists, &timeout.budget(console))
                    .map_err(|error| unknown(console, "shadows", error))?;
                tabulate(console, &report.winners);
                console.object(|| &report);
                figure.save(console, || Ok(report.picture()))?;
            }
            Self::Play { game: flags, simplifier, complicator, mut save, seed, timeout } => {
                let mut game = flags.open(console)?;
                let last_save = flags.figure.defer_save(console, &mut save)?;
                first_save(console, &game.table, &game.record, save.as_deref(), flags.file.as_deref())?;
                game.table.seats = [simplifier.seat(), complicator.seat()];
                game.table.seed = seed;
                game.table.timeout = timeout;
                game.table.solver.budget = console.budget_for_play();
                converse(console, &mut game.table, &mut game.record, save)?;
                if let Some(path) = last_save {
                    game.save(path)?;
                }
                flags.draw(console, &game)?;
                console.object(|| knotlink::replay(&game));
            }
            Self::Replay { game: flags, boards } => {
                let game = flags.open(console)?;
                recount(console, &game.table, &game.record, boards);
                flags.draw(console, &game)?;
                console.object(|| knotlink::replay(&game));
            }
        }
        Ok(Status::Answered)
    }
}

/// Gives the answer's key as null when a search reaches a limit.
fn unknown(console: &mut Console, key: &str, error: Error) -> Error {
    if error.kind() == ErrorKind::Limit {
        console.object(|| BTreeMap::from([(key, ())]));
    }
    error
}

fn show_winner(console: &mut Console, game: &knotlink::Game, report: &SolveReport) {
    let Some(mover) = report.mover else { return console.say(game.table.result(game.record.position())) };
    console.say(format!("With the {mover} to move, the {} wins.", report.winner));
    let winning = &report.winning_moves;
    let list = if winning.is_empty() { ".".to_owned() } else { format!(": {}", winning.join(" ")) };
    console.say(format!("{} of {}{list}", counted(winning.len(), "winning move"), report.legal_moves));
    if !report.proved {
        console.say(DOUBT);
    }
}

fn tabulate(console: &mut Console, winners: &Winners) {
    let sizes = (1..=winners.columns).map(|size| size.to_string());
    let mut rows: Vec<Vec<String>> = vec![["n =".to_owned()].into_iter().chain(sizes).collect()];
    for (name, outcomes) in winners.rows() {
        let letters = outcomes.iter().map(|&outcome| Winners::LEGEND[outcome].0.to_string());
        rows.push([name].into_iter().chain(letters).collect());
    }
    console.table(&rows);
    console.say("");
    for (letter, words) in Winners::LEGEND {
        console.say(format!("{letter}: {words}"));
    }
}
