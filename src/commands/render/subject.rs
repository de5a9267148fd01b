//! What one panel of a description shows. Every move in it is played by the rules.

use std::path::Path;

use serde::Deserialize;

use super::stages::Stages;
use super::{Provenance, fragment};
use crate::commands::checked_library;
use crate::error::suggestion;
use crate::figure::{Content, Scene, SourceView, Style, source, style};
use crate::file::yaml::{Document, Entries, Text};
use crate::formats::{self, BoardFile};
use crate::gadget::{self, Gadget, Library, Port, Tile};
use crate::play::{self, Simulator};
use crate::reduce::{Options, Registry};
use crate::rules::{Board, Cell, Move, Owner, Position, Simulation, grid};
use crate::{Budget, Error, Limits, Result, Source};

/// Reads a file that a description names.
pub(crate) type Opener<'a> = &'a mut dyn FnMut(&Path) -> Result<Source>;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct Subject<'a> {
    #[serde(borrow)]
    board: Option<Text<'a>>,
    grid: Option<Text<'a>>,
    fragment: Option<Text<'a>>,
    gadget: Option<Text<'a>>,
    source: Option<Text<'a>>,
    vertices: Option<Vec<Text<'a>>>,

    owner: Option<Text<'a>>,
    start: Option<usize>,
    play: Option<bool>,
    moves: Option<Vec<Text<'a>>>,
    feed: Option<Vec<Text<'a>>>,
    strand: Option<Vec<Text<'a>>>,
    refused: Vec<Text<'a>>,
    labels: Entries<'a, String>,

    view: Option<SourceView>,
    pieces: Option<Text<'a>>,
    players: Option<u8>,
    inputs: Option<Text<'a>>,
    output: Option<usize>,
    reduction: Option<Text<'a>>,
    blue: Option<Text<'a>>,
    red: Option<Text<'a>>,
    gadgets: Option<Vec<Text<'a>>>,

    pub caption: Option<Text<'a>>,
    pub style: Style,
}

impl Subject<'_> {
    /// Checks that the panel shows one thing, and has only the keys that suit it.
    fn check(&self) -> Result<()> {
        let [board, grid, gadget, source] =
            [&self.board, &self.grid, &self.gadget, &self.source].map(Option::is_some);
        let count = |keys: &[bool]| keys.iter().filter(|&&is_given| is_given).count();
        if count(&[board, grid, gadget, source, self.fragment.is_some(), self.vertices.is_some()]) != 1 {
            return Err(Error::invalid(
                "a panel needs exactly one of `board`, `grid`, `fragment`, `gadget`, `source` and `vertices`",
            ));
        }
        let words = [&self.pieces, &self.inputs, &self.reduction, &self.blue, &self.red];
        let compiles = words.into_iter().any(Option::is_some)
            || self.players.is_some()
            || self.output.is_some()
            || self.gadgets.is_some();
        let [start, play, moves, feed] =
            [self.start.is_some(), self.play.is_some(), self.moves.is_some(), self.feed.is_some()];
        let why = if start && !(board || grid || source) {
            "`start` is for a board, a grid or a source"
        } else if play && !(board || source) {
            "`play` is for a board or a source"
        } else if moves && !(board || grid || gadget) {
            "`moves` is for a board, a grid or a gadget"
        } else if (feed || self.strand.is_some()) && !gadget {
            "`feed` and `strand` are for a gadget"
        } else if (compiles || self.view.is_some()) && !source {
            "`view`, `pieces`, `players`, `inputs`, `output`, `reduction`, `blue`, `red` and `gadgets` are for a source"
        } else if self.owner.is_some() && self.fragment.is_none() {
            "`owner` is for a fragment"
        } else if self.style.font_size.is_some() {
            "`font-size` is for the whole figure, not for one panel"
        } else if count(&[start, play, moves, feed]) > 1 {
            "a panel takes only one of `start`, `play`, `moves` and `feed`"
        } else {
            return Ok(());
        };
        Err(Error::invalid(why))
    }
}

/// What the panels of one description share.
pub(super) struct Studio<'a> {
    pub document: &'a Document<'a>,
    pub folder: &'a Path,
    pub open: Opener<'a>,
    pub limits: Limits,
    pub budget: Budget,
}

impl Studio<'_> {
    pub fn content(&mut self, subject: &Subject, style: &Style) -> Result<Content> {
        let line = self.line(subject, "");
        subject.check().and_then(|()| self.draw(subject, style)).map_err(|error| error.at_unless_filed(line))
    }

    /// The line of some text of a panel, or else one near it.
    pub fn line(&self, subject: &Subject, text: &str) -> Option<usize> {
        let named =
            [&subject.board, &subject.fragment, &subject.gadget, &subject.source].into_iter().flatten();
        let mut texts = named.chain([&subject.vertices, &subject.moves].into_iter().flatten().flatten());
        let near = texts.find_map(|text| self.document.line(text)).or(self.document.key_line("panels"));
        self.document.line(text).or(near)
    }

    fn draw(&mut self, subject: &Subject, style: &Style) -> Result<Content> {
        let mut scene = if let Some(kinds) = &subject.vertices {
            let kinds = kinds.iter().map(|kind| self.document.word(kind)).collect::<Result<Vec<_>>>()?;
            return Ok(Content::Source(Box::new(source::vertices(&kinds, style)?)));
        } else if let Some(rows) = &subject.fragment {
            let owner = subject.owner.as_ref().map(|word| self.document.word(word)).transpose()?;
            fragment::scene(rows, owner.unwrap_or(Owner::White), style, &self.limits)?
        } else if let Some(path) = &subject.source {
            match self.source(subject, path, style)? {
                Content::Board(scene) => *scene,
                drawing => return Ok(drawing),
            }
        } else if let Some(name) = &subject.gadget {
            self.gadget(subject, name)?
        } else {
            let file = match (&subject.board, &subject.grid) {
                (Some(path), _) => BoardFile::read(&self.file(path)?)?,
                (_, text) => {
                    let board = walled(text.as_deref().unwrap_or(""), &self.limits).map_err(|error| {
                        Error::new(error.kind(), format!("in a panel's grid, {}", error.message()))
                    })?;
                    BoardFile::from(if subject.start.is_some() {
                        Position::Simulation(Simulation::new(board, usize::MAX))
                    } else {
                        Position::Board(board)
                    })
                }
            };
            let mut provenance =
                Provenance::new(Registry::built_in(), subject.board.as_deref().unwrap_or(""));
            let file = self.played(subject, file, &mut provenance)?;
            provenance.tell(Scene::of_within(&file, &self.budget)?, &file).into_owned()
        };
        if let Some(caption) = &subject.caption {
            scene.background.title = caption.to_string();
        }
        scene = scene.styled_within(style, &self.budget)?;
        for text in &subject.refused {
            let placement = self.placement(text)?;
            let board = &scene.board;
            if !board.contains(placement.cell)
                || board.piece(placement.cell).is_some()
                || board.check(placement).is_ok()
            {
                let why = format!("`{}` must be a move to an empty cell that the rules refuse", &**text);
                return Err(Error::invalid(why).at(self.document.line(text)));
            }
            scene.refused.push(placement);
        }
        for (place, text) in &subject.labels.0 {
            let cell =
                style::cell(place).ok_or_else(|| Error::syntax(format!("`{}` is not ROW,COLUMN", &**place)));
            scene = cell
                .and_then(|cell| scene.with_caption(cell, text))
                .map_err(|error| error.at(self.document.line(place)))?;
        }
        Ok(Content::Board(Box::new(scene)))
    }

    fn file(&mut self, path: &Text) -> Result<Source> {
        (self.open)(&self.folder.join(&**path))
    }

    /// A move written as `ROW COLUMN PIECE`, with its owner after it unless that is blue.
    fn placement(&self, text: &Text) -> Result<Move> {
        let words: Vec<&str> = text.split([' ', ',']).filter(|word| !word.is_empty()).collect();
        let placement = match (
            words.first().map(|row| row.parse()),
            words.get(1).map(|column| column.parse()),
            words.len(),
        ) {
            (Some(Ok(row)), Some(Ok(column)), 3 | 4) => {
                formats::placement(Cell::new(row, column), words[2], words.get(3).unwrap_or(&"blue"))
            }
            _ => Err(Error::syntax(format!("`{}` is not a move such as `2 3 ┐` or `2 3 ┐ red`", &**text))),
        };
        placement.map_err(|error| error.at(self.document.line(text)))
    }

    /// Makes a panel's moves, each through `play`.
    fn moves(&self, subject: &Subject, mut play: impl FnMut(Move) -> Result<()>) -> Result<Vec<Move>> {
        let make = |text: &Text| {
            let placement = self.placement(text)?;
            play(placement).map(|()| placement).map_err(|error| error.at(self.document.line(text)))
        };
        subject.moves.iter().flatten().map(make).collect()
    }

    fn played(&self, subject: &Subject, file: BoardFile, provenance: &mut Provenance) -> Result<BoardFile> {
        if subject.start.is_some() || subject.play == Some(true) {
            let file = file.before_simulation();
            provenance.best_after = subject.start.is_none().then_some(file.moves().len());
            return play::best_play(file.position(), subject.start, &self.budget)
                .map(|(last, moves)| file.played(last, moves));
        }
        let mut position = file.position().clone();
        let moves = self.moves(subject, |placement| match &mut position {
            Position::Board(board) | Position::Simulation(Simulation { board, .. }) => board.play(placement),
            Position::Puzzle(puzzle) => puzzle.play(placement),
            Position::Game(game) => game.play(placement),
        })?;
        Ok(file.played(position, moves))
    }

    fn source(&mut self, subject: &Subject, path: &Text, style: &Style) -> Result<Content> {
        let gadgets = subject.gadgets.as_ref().map(|paths| {
            let files = paths.iter().map(|path| self.file(path)).collect::<Result<Vec<_>>>()?;
            checked_library(&files, &self.budget)
        });
        let options = Options {
            gadgets: gadgets.transpose()?,
            reduction: subject.reduction.as_deref().map(str::to_owned),
            blue: subject.blue.as_ref().map(|word| self.document.word(word)).transpose()?,
            red: subject.red.as_ref().map(|word| self.document.word(word)).transpose()?,
            players: subject.players,
            pieces: subject.pieces.as_ref().map(|word| self.document.word(word)).transpose()?,
            inputs: subject.inputs.as_ref().map(|text| crate::problems::bits(text)).transpose()?,
            output: subject.output,
            limits: self.limits,
            budget: self.budget.clone(),
            ..Options::default()
        };
        let source = self.file(path)?;
        let instance = formats::read_instance_with_gadgets(&source, options.library())?;
        let view = subject.view.unwrap_or(SourceView::Board);
        let stages = Stages::compile(
            Registry::built_in(),
            &instance,
            &options,
            subject.play != Some(false),
            subject.start,
        );
        stages
            .and_then(|stages| stages.read_from(path).content(view, style, &self.budget))
            .map_err(|error| error.in_file(source.name()))
    }

    fn gadget(&mut self, subject: &Subject, name: &Text) -> Result<Scene<'static>> {
        let gadget = match name.contains(['.', '/']) {
            true => Gadget::read(&self.file(name)?)?,
            false => Library::built_in().get(name)?.clone(),
        };
        let mut board = gadget.board()?;
        let mut moves = self.moves(subject, |placement| board.play(placement))?;
        let starters: Vec<_> = ports(&gadget, &subject.feed)?.into_iter().map(gadget::starter).collect();
        if !starters.is_empty() {
            moves = feed(&gadget, &mut board, &starters)?;
        }
        let mut scene = Scene::of_gadget(&gadget, &board, None).unframed();
        (scene.moves, scene.starters) = (moves.into(), starters);
        Ok(ports(&gadget, &subject.strand)?.into_iter().fold(scene, Scene::with_strand_from).into_owned())
    }
}

fn ports<'g>(gadget: &'g Gadget, names: &Option<Vec<Text>>) -> Result<Vec<&'g Port>> {
    let find = |name: &Text| {
        gadget.ports.iter().find(|port| port.name == **name).ok_or_else(|| {
            let hint = suggestion(name, gadget.ports.iter().map(|port| &*port.name));
            Error::invalid(format!("gadget `{}` has no port `{}`{hint}", gadget.name(), &**name))
        })
    };
    names.iter().flatten().map(find).collect()
}

/// Sends signals into a gadget. The caps at the far ends of its stubs are left out, so that the
/// corridors seem to go on.
fn feed(gadget: &Gadget, board: &mut Board, starters: &[(Cell, crate::rules::Side)]) -> Result<Vec<Move>> {
    if !matches!(gadget.contract, gadget::Contract::Signals(_)) {
        return Err(Error::invalid(format!("gadget `{}` is for players; give it `moves`", gadget.name())));
    }
    let simulation = Simulation::new(board.clone(), 0);
    if !simulation.fits(starters) {
        return Err(Error::invalid("these ports cannot all be fed"));
    }
    let is_far = |cell: Cell| gadget.ports.iter().any(|port| gadget::stub(port)[1] == cell);
    let mut simulator = Simulator::new(&simulation);
    let moves: Vec<Move> = simulator
        .run_from(starters)
        .trace()
        .map(|step| step.0)
        .filter(|placement| !is_far(placement.cell))
        .collect();
    moves.iter().for_each(|&placement| board.play_unchecked(placement));
    Ok(moves)
}

/// A grid in which `#` is wall, which is built from real pieces.
fn walled(text: &str, limits: &Limits) -> Result<Board> {
    let pieces = grid::read(&grid::rows(&text.replace('#', "."), 1), limits)?;
    let mut sketch = gadget::Sketch::filled(pieces.width(), pieces.height(), Tile::Empty);
    let (rows, _) = grid::tidy(&grid::rows(text, 1))?;
    for (row, (_, characters)) in rows.iter().rev().enumerate() {
        for (column, character) in characters.chars().enumerate() {
            let (cell, bare) =
                (Cell::new(row, column), if character == '#' { Tile::Wall } else { Tile::Empty });
            sketch.set(cell, pieces.piece(cell).map_or(bare, Tile::Piece));
        }
    }
    sketch.mismatch().map_or_else(|| gadget::walls::build(sketch), |why| Err(Error::invalid(why)))
}
