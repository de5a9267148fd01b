//! `celtic knotris`.

use std::path::PathBuf;

use clap::{Args, Subcommand};

use super::Status;
use super::console::Console;
use super::figure::FigureFlags;
use super::play::{Colour, converse, first_save, recount};
use crate::Result;
use crate::commands::knotris::{self, Bag, Boundary, BoundaryOdds, Row};

/// Knotris: drop knot mosaic tiles into a well, and clear the rows that match
#[derive(Subcommand)]
#[command(after_help = "Example:\n  celtic knotris play --seed 7")]
pub(super) enum KnotrisCommand {
    /// Play in the terminal
    #[command(after_help = "Examples:\n  celtic knotris play --seed 7 --save game.yaml\n  \
                            celtic knotris play game.yaml --save game.yaml")]
    Play {
        #[command(flatten)]
        game: Game,
        /// Write the game after every move, to a new file or to the one that is resumed
        #[arg(long, value_name = "FILE")]
        save: Option<PathBuf>,
    },
    /// Replay a saved game or a list of moves, checking every one
    #[command(after_help = "Examples:\n  celtic knotris replay game.yaml --figure well.svg\n  \
                            celtic knotris replay --no-bag --start ...... --moves 1-,2-,3-,4-,5-,6-")]
    Replay {
        #[command(flatten)]
        game: Game,
        /// Show the well after every move, and not only the last
        #[arg(long)]
        boards: bool,
    },
    /// Give the exact chance that six tiles from a fresh bag make a matched row
    #[command(after_help = "Examples:\n  celtic knotris odds 111110 --bag 21\n  \
                            celtic knotris odds --bag elbow=4,line=2,crossing=2")]
    Odds {
        /// Six digits, 1 where a strand enters from below [default: all 64]
        boundary: Option<Boundary>,
        /// A multiple of 7 tiles, or counts of blank, elbow, line, double-elbow and crossing
        #[arg(long, default_value = "21")]
        bag: Bag,
        #[command(flatten)]
        figure: FigureFlags,
    },
}

#[derive(Args)]
pub(super) struct Game {
    /// A saved game [default: a new one]
    #[arg(value_name = "GAME", conflicts_with_all = ["seed", "start", "no_bag"])]
    file: Option<PathBuf>,
    /// Fixes the starting row and the order of the tiles
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The starting row, as six of . └ ┌ ┐ ┘ - | / \ + [default: by the seed]
    #[arg(long, value_name = "ROW", allow_hyphen_values = true)]
    start: Option<Row>,
    /// Ignore the bag, so that any tile may be dropped
    #[arg(long)]
    no_bag: bool,
    /// Moves to make: a column from 1 to 6, then the tile or its rotation's letter
    #[arg(long, value_delimiter = ',')]
    moves: Vec<String>,
    #[command(flatten)]
    colour: Colour,
    #[command(flatten)]
    figure: FigureFlags,
}

impl Game {
    fn open(&self, console: &mut Console) -> Result<knotris::Game> {
        let mut game = match &self.file {
            Some(path) => knotris::Game::read(&console.open(path)?)?,
            None => knotris::Game::new(self.seed, self.start, !self.no_bag),
        };
        game.table.view = self.colour.view();
        self.figure.check(console)?;
        knotris::play(&mut game, &self.moves)?;
        Ok(game)
    }

    fn finish(&self, console: &mut Console, game: &knotris::Game) -> Result<()> {
        self.figure.save(console, || Ok(game.picture()))?;
        console.object(|| knotris::replay(game));
        Ok(())
    }
}

impl KnotrisCommand {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        match self {
            Self::Play { game: flags, mut save } => {
                let mut game = flags.open(console)?;
                let last_save = flags.figure.defer_save(console, &mut save)?;
                first_save(console, &game.table, &game.record, save.as_deref(), flags.file.as_deref())?;
                converse(console, &mut game.table, &mut game.record, save)?;
                if let Some(path) = last_save {
                    game.save(path)?;
                }
                flags.finish(console, &game)?;
            }
            Self::Replay { game: flags, boards } => {
                let game = flags.open(console)?;
                recount(console, &game.table, &game.record, boards);
                flags.finish(console, &game)?;
            }
            Self::Odds { boundary, bag, figure } => {
                figure.check(console)?;
                let report = knotris::odds(boundary, bag);
                tabulate(console, &report.boundaries);
                console.object(|| &report);
                figure.save(console, || Ok(report.picture()))?;
            }
        }
        Ok(Status::Answered)
    }
}

fn tabulate(console: &mut Console, all: &[BoundaryOdds]) {
    let mut rows =
        vec![["boundary", "probability", "about", "patterns", "example"].map(String::from).to_vec()];
    for odds in all {
        rows.push(vec![
            odds.boundary.to_string(),
            odds.probability.to_string(),
            format!("{:.1}%", 100.0 * odds.probability.to_f64()),
            odds.patterns.to_string(),
            odds.example.clone().unwrap_or_else(|| "none".to_owned()),
        ]);
    }
    console.table(&rows);
}
