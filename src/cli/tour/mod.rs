//! `celtic tour`.

mod find;
mod play;
mod pool;

use std::path::{Path, PathBuf};

use clap::Subcommand;

use super::Status;
use super::console::{Console, Timeout, means_file};
use super::figure::FigureFlags;
use crate::commands::tour::{self, Chain, GameBox, Part, Tour};
use crate::{ErrorKind, Result, Source};

/// Find, check, count and play closed knight's tours of a board or a box
#[derive(Subcommand)]
#[command(
    after_help = "Examples:\n  celtic tour find 8x8 --figure tour.png\n  celtic tour page 4x4x4 -o game.html"
)]
pub(super) enum TourCommand {
    /// Say whether a box has a closed tour, and if not, why
    #[command(after_help = "Example:\n  celtic tour exists 4x9")]
    Exists {
        /// Two or three sides, as 8x8 or 4x4x4
        #[arg(value_name = "BOX")]
        sides: String,
    },
    Find(find::Find),
    Check(find::Check),
    /// Count the closed tours of a small or narrow box; start and direction are ignored
    #[command(after_help = "Example:\n  celtic tour count 6x6")]
    Count {
        /// Two or three sides, as 3x10 or 2x3x4
        #[arg(value_name = "BOX")]
        sides: String,
        #[command(flatten)]
        timeout: Timeout,
    },
    Stitch(find::Stitch),
    Play(play::Play),
    /// List the next moves of a saved game with their scores, and the hint
    #[command(after_help = "Example:\n  celtic tour pool game.yaml --figure game.svg")]
    Pool {
        /// A file of kind `tour`
        file: PathBuf,
        #[command(flatten)]
        figure: FigureFlags,
    },
    /// Write the game as one web page that needs no network
    #[command(after_help = "Example:\n  celtic tour page 4x4x4 -o game.html")]
    Page {
        /// A box, or a saved game or tour, for the page to open on
        #[arg(value_name = "BOX|FILE", default_value = "4x4x4")]
        start: String,
        /// Where to write the page; a file's name must end in .html
        #[arg(short = 'o', long = "out", value_name = "FILE")]
        out: PathBuf,
    },
}

impl TourCommand {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        match self {
            TourCommand::Exists { sides } => {
                let report = tour::exists(sides.parse()?);
                console.say(report.reason.map_or_else(|| "yes".to_owned(), |reason| format!("no: {reason}")));
                console.object(|| report);
            }
            TourCommand::Find(find) => find.run(console)?,
            TourCommand::Check(check) => return check.run(console),
            TourCommand::Count { sides, timeout } => {
                let report = tour::count(sides.parse()?, &timeout.budget(console))?;
                console.say(&report.count);
                console.object(|| report);
            }
            TourCommand::Stitch(stitch) => stitch.run(console)?,
            TourCommand::Play(play) => return play.run(console),
            TourCommand::Pool { file, figure } => {
                let chain = Chain::read(&console.open(&file)?)?;
                figure.check(console)?;
                pool::show_state(console, &chain);
                pool::show_pool(console, &chain);
                figure.save(console, || Ok(chain.picture()))?;
                console.object(|| tour::pool(&chain));
            }
            TourCommand::Page { start, out } => write_page(console, &start, &out)?,
        }
        Ok(Status::Answered)
    }
}

/// An argument that names a box or else a file.
enum Operand {
    Box(GameBox),
    File(Source),
}

impl Operand {
    fn read(console: &mut Console, word: &str) -> Result<Operand> {
        let may_be_file = means_file(Path::new(word));
        match word.parse() {
            Ok(game_box) => Ok(Operand::Box(game_box)),
            Err(error) if error.kind() == ErrorKind::Limit || !may_be_file => Err(error),
            Err(_) => console.open(Path::new(word)).map(Operand::File),
        }
    }

    fn chain(&self) -> Result<Chain> {
        match self {
            Operand::Box(game_box) => Chain::new(*game_box),
            Operand::File(source) => Chain::read(source),
        }
    }

    fn part(&self) -> Result<Part> {
        match self {
            Operand::Box(game_box) => Ok(Part::Box(*game_box)),
            Operand::File(source) => Tour::read(source).map(Part::Tour),
        }
    }
}

/// Says so when a game cannot be won.
fn warn_if_hopeless(console: &mut Console, chain: &Chain) {
    if let Some(reason) = tour::exists(chain.game_box).reason {
        console.warn(format!("{} has no closed tour: {reason}", chain.game_box));
    }
}

fn write_page(console: &mut Console, start: &str, out: &Path) -> Result<()> {
    let chain = Operand::read(console, start)?.chain()?;
    console.check_output(Some(out))?;
    let report = tour::page(&chain, out)?;
    warn_if_hopeless(console, &chain);
    console.wrote(out);
    console.object(|| report);
    Ok(())
}
