//! The game of growing a chain from both ends until it closes.

use std::path::Path;

use serde::Serialize;

use super::{Candidate, Cell, Chain, End, GameBox, Step};
use crate::commands::Picture;
use crate::companions::tour::{page, picture};
use crate::file::{Destination, write_whole};
use crate::{Error, Result};

impl Chain {
    /// The chain and its next moves as a figure.
    pub fn picture(&self) -> Picture {
        Picture::of(picture::chain(self))
    }
}

/// How a game stands.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct PositionReport {
    /// The box.
    #[serde(rename = "box")]
    pub game_box: GameBox,
    /// The chain, from its backward end to its forward one.
    pub cells: Vec<Cell>,
    /// The end that takes a cell which both can reach.
    pub active: End,
    /// Whether every cell is covered.
    pub full: bool,
    /// Whether the ends are then a move apart, which wins.
    pub closed: bool,
    /// The legal moves, best first.
    pub pool: Vec<Candidate>,
    /// The best move.
    pub hint: Option<Step>,
}

/// Lists a game's next moves with their scores, and the hint.
pub fn pool(chain: &Chain) -> PositionReport {
    PositionReport {
        game_box: chain.game_box,
        cells: chain.cells().iter().copied().collect(),
        active: chain.active,
        full: chain.is_full(),
        closed: chain.is_closed(),
        pool: chain.pool(),
        hint: chain.hint(),
    }
}

/// Makes moves, each `X Y Z` and then perhaps `forward` or `backward` to pick the end. Those before
/// an illegal one stay made.
pub fn play(chain: &mut Chain, moves: &[impl AsRef<str>]) -> Result<PositionReport> {
    for text in moves {
        chain.play(Step::read(text.as_ref(), |cell| chain.end_for(cell))?)?;
    }
    Ok(pool(chain))
}

/// Follows the hints until there is none.
pub fn follow(chain: &mut Chain) -> Result<PositionReport> {
    while let Some(step) = chain.hint() {
        chain.play(step)?;
    }
    Ok(pool(chain))
}

/// A web page that was written.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct PageReport {
    /// Its file.
    pub page: String,
}

/// Writes the game as one web page that needs no network, and opens on this position.
pub fn page(chain: &Chain, path: impl AsRef<Path>) -> Result<PageReport> {
    let path = path.as_ref();
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let is_file = matches!(Destination::of(path), Ok(Destination::File(_)));
    if is_file && extension != "html" && extension != "htm" {
        return Err(Error::invalid("a page's name must end in .html").in_file(path.display()));
    }
    write_whole(path, |out| out.write_all(page::html(chain).as_bytes()))?;
    Ok(PageReport { page: path.display().to_string() })
}
