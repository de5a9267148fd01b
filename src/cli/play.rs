//! `celtic play` and `celtic replay`.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{Args, ColorChoice, ValueEnum};
use serde_json::{Value, json};

use super::Status;
use super::console::{Console, move_json, seconds};
use super::instance::not_a;
use crate::Result;
use crate::formats::BoardFile;
use crate::play::Strategy;
use crate::rules::{Game, Move, Position};
use crate::terminal::{Session, View};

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
    /// Write the game after every move; this may be the saved game that is resumed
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
struct Colour {
    /// When to use colour; NO_COLOR turns `auto` off
    #[arg(long, alias = "color", value_name = "WHEN", default_value = "auto")]
    colour: ColorChoice,
}

impl Colour {
    fn view(&self) -> View {
        let suits = std::io::stdout().is_terminal()
            && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        View { colour: self.colour == ColorChoice::Always || self.colour == ColorChoice::Auto && suits }
    }
}

/// Every position of a game file, replayed by the rules.
fn positions(file: &BoardFile, path: &Path) -> Result<Vec<Game>> {
    let Position::Game(game) = file.position() else { return Err(not_a("game", file.position(), path)) };
    game.history(file.moves()).map_err(|error| error.in_file(path.display()))
}

fn summary(game: &Game, moves: &[Move]) -> Value {
    let ((blue, red), winner) =
        (game.board().scores(), game.mover().is_none().then(|| game.leader().to_string()));
    json!({ "winner": winner, "blue": blue, "red": red, "moves": moves.iter().map(move_json).collect::<Vec<_>>() })
}

impl Play {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let file = self.game.as_deref().map_or_else(
            || Ok(BoardFile::from(Position::Game(Game::standard()))),
            |path| console.board(path),
        )?;
        // A saved game may be saved again in place, since the record loses nothing. A fresh position may not.
        if file.moves().is_empty() {
            console.check_output(self.save.as_deref())?;
        }
        let positions = positions(&file, self.game.as_deref().unwrap_or(Path::new("")))?;
        let strategy = |who| match who {
            Who::Human => None,
            Who::Engine => Some(Strategy::Engine(self.think)),
            Who::Greedy => Some(Strategy::Greedy),
            Who::Random => Some(Strategy::Random),
            Who::Mirror => Some(Strategy::Mirror),
        };
        let mut session = Session {
            moves: file.moves().to_vec(),
            file: file.rewound(Position::Game(positions[0].clone())),
            positions,
            players: [self.blue, self.red].map(strategy),
            hint_time: self.think,
            seed: self.seed,
            view: self.colour.view(),
            save: self.save,
        };
        let (mut stdout, mut stderr) = (std::io::stdout(), std::io::stderr());
        session.run(&mut std::io::stdin().lock(), if console.json { &mut stderr } else { &mut stdout })?;
        console.object(|| summary(session.game(), &session.moves));
        Ok(Status::Answered)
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
        let (positions, view, moves) = (positions(&file, &self.game)?, self.colour.view(), file.moves());
        for (number, (placement, games)) in (1..).zip(moves.iter().zip(positions.windows(2))) {
            console.say(format!(
                "{number}. {}",
                View::placement(&games[0], games[1].turn().other(), *placement)
            ));
            if self.boards && number < moves.len() {
                console.say(format!("\n{}\n", view.position(&games[1], Some(placement))));
            }
        }
        let last = &positions[moves.len()];
        console.say(format!("\n{}\n{}", view.position(last, moves.last()), View::result(last)));
        console.object(|| summary(last, moves));
        Ok(Status::Answered)
    }
}
