//! Files of kind `tour`, which hold one chain, finished or not, and of kind `tours`, which keep many.

use std::collections::VecDeque;
use std::path::Path;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::game_box::AXIS_ORDERS;
use super::{Cell, Chain, End, GameBox, Step, Tour};
use crate::file::yaml::{self, Document, Text};
use crate::file::{Destination, lock_for_update, write_whole};
use crate::{Error, Limits, Result, Setting, Source};

const CELLS_PER_LINE: usize = 10;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawRecord<'a> {
    #[serde(rename = "celtic")]
    _version: Option<IgnoredAny>,
    #[serde(rename = "kind")]
    _kind: Option<IgnoredAny>,
    #[serde(borrow, rename = "box")]
    game_box: Text<'a>,
    #[serde(borrow)]
    active: Option<Text<'a>>,
    length: usize,
    #[serde(borrow)]
    cells: Option<Vec<Text<'a>>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawStore<'a> {
    #[serde(rename = "celtic")]
    _version: IgnoredAny,
    #[serde(rename = "kind")]
    _kind: IgnoredAny,
    #[serde(borrow)]
    tours: Option<Vec<RawRecord<'a>>>,
}

/// Moves as a file lists them, not yet checked against the rules.
pub struct Record {
    pub game_box: GameBox,
    active: End,
    steps: Vec<(Step, Option<usize>)>,
    file: String,
    line: Option<usize>,
}

pub enum Saved {
    One(Record),
    Many(Vec<Record>),
}

impl Saved {
    pub fn read(source: &Source) -> Result<Saved> {
        source.read(|text| Saved::parse(text, source.name(), source.limits()))
    }

    fn parse(text: &str, file: &str, limits: &Limits) -> Result<Saved> {
        let document = Document::new(text);
        let record = |raw: &RawRecord| Record::of(raw, &document, file, limits);
        if document.kind_among(&[("tour", true), ("tours", false)])? {
            return record(&document.parse()?).map(Saved::One);
        }
        let raw: RawStore = document.parse()?;
        raw.tours.iter().flatten().map(record).collect::<Result<_>>().map(Saved::Many)
    }
}

impl Record {
    /// Reads a file of kind `tour`.
    pub fn read(source: &Source) -> Result<Record> {
        match Saved::read(source)? {
            Saved::One(record) => Ok(record),
            Saved::Many(_) => Err(Error::invalid("expected one tour, but this is a store of them")
                .mended_by(Setting::Store)
                .in_file(source.name())),
        }
    }

    fn of(raw: &RawRecord, document: &Document, file: &str, limits: &Limits) -> Result<Record> {
        let (game_box, line): (GameBox, _) = (document.word(&raw.game_box)?, document.line(&raw.game_box));
        game_box.check_size(limits).map_err(|error| error.at(line))?;
        let list_line = document.key_line("cells").or(line);
        let step = |text: &Text| {
            // A scalar that runs over several lines has no place of its own.
            let line = document.line(text).or(list_line);
            Step::read(text, |_| End::Forward).map(|step| (step, line)).map_err(|error| error.at(line))
        };
        let steps: Vec<_> = raw.cells.iter().flatten().map(step).collect::<Result<_>>()?;
        // Without this, a file that is cut short would pass for an earlier position.
        if steps.len() != raw.length {
            let message = format!("`length` is {}, but `cells` lists {}", raw.length, steps.len());
            return Err(Error::syntax(message).at(document.key_line("length").or(line)));
        }
        let active = raw.active.as_ref().map_or(Ok(End::Forward), |word| document.word(word))?;
        Ok(Record { game_box, active, steps, file: file.to_owned(), line })
    }

    /// Replays the moves.
    pub fn chain(&self) -> Result<Chain> {
        let mut chain = Chain::new(self.game_box).map_err(|error| error.at(self.line).in_file(&self.file))?;
        for &(step, line) in &self.steps {
            chain.play(step).map_err(|error| error.at(line).in_file(&self.file))?;
        }
        chain.active = self.active;
        Ok(chain)
    }

    /// The closed tour that the moves make, or the failed check.
    pub fn check(&self) -> Result<Tour> {
        let mut path = VecDeque::new();
        for &(Step { cell, end }, line) in &self.steps {
            match end {
                End::Forward => path.push_back((cell, line)),
                End::Backward => path.push_front((cell, line)),
            }
        }
        Tour::new(self.game_box, path.iter().map(|&(cell, _)| cell).collect(), |place| path[place].1)
            .map_err(|error| error.at(self.line).in_file(&self.file))
    }

    /// The same where a tour is needed, so that anything else is bad input.
    pub fn tour(&self) -> Result<Tour> {
        self.check().map_err(|fault| Error::invalid(fault.message()).at(fault.line()).in_file(&self.file))
    }
}

fn write(
    path: &Path,
    game_box: GameBox,
    active: End,
    steps: impl ExactSizeIterator<Item = Step>,
) -> Result<()> {
    write_whole(path, |out| {
        let (header, active, length) = (yaml::header("tour"), active.name(), steps.len());
        writeln!(out, "{header}box: {game_box}\nactive: {active}\nlength: {length}\ncells:")?;
        steps.into_iter().try_for_each(|step| writeln!(out, "  - {step}"))
    })
}

impl Chain {
    /// Reads a file of kind `tour`, and checks every move.
    pub fn read(source: &Source) -> Result<Chain> {
        Record::read(source)?.chain()
    }

    /// Writes the game whole.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        write(path.as_ref(), self.game_box, self.active, self.steps().iter().copied())
    }
}

impl Tour {
    /// Reads a file of kind `tour` that holds a closed tour.
    pub fn read(source: &Source) -> Result<Tour> {
        Record::read(source)?.tour()
    }

    /// Writes the tour whole.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let steps = self.cells().iter().map(|&cell| Step { cell, end: End::Forward });
        write(path.as_ref(), self.game_box(), End::Forward, steps)
    }
}

/// A new tour may replace a whole tour, but not a game in play, a store or a damaged file.
pub fn check_replaceable(path: &Path, limits: Limits) -> Result<()> {
    let is_replaced = matches!(Destination::of(path), Ok(Destination::File(_)));
    if !is_replaced || !path.metadata().is_ok_and(|file| file.len() > 0) {
        return Ok(());
    }
    Tour::read(&Source::open(path, limits)?).map(drop).map_err(|_| {
        Error::invalid("this holds something other than one whole tour; name another file")
            .in_file(path.display())
    })
}

/// Tours that are kept for reuse. A file that does not exist is an empty store.
#[derive(Clone, Debug)]
pub struct Store {
    text: String,
    tours: Vec<Tour>,
}

impl Store {
    /// Reads a file of kind `tours`, and checks every tour.
    pub fn open(path: &Path, limits: Limits) -> Result<Store> {
        if !path.exists() {
            return Ok(Store { text: yaml::header("tours") + "tours:\n", tours: Vec::new() });
        }
        let source = Source::open(path, limits)?;
        let Saved::Many(records) = Saved::read(&source)? else {
            return Err(Error::invalid("expected a store, of `kind: tours`, but this is one tour")
                .in_file(source.name()));
        };
        Ok(Store {
            tours: records.iter().map(Record::tour).collect::<Result<_>>()?,
            text: source.text()?.into_owned(),
        })
    }

    /// The first tour of a box, turned if it is kept with its sides in another order.
    pub fn get(&self, game_box: GameBox) -> Option<Tour> {
        self.tours.iter().find_map(|tour| {
            let fits = |&order: &[usize; 3]| Cell(tour.game_box().0).reordered(order).0 == game_box.0;
            AXIS_ORDERS.into_iter().find(fits).map(|order| tour.turned(order, 0))
        })
    }

    /// Adds a tour to a store's file, and says whether it was new. It goes after the file's own text,
    /// so comments stay. Programs that add at once take turns.
    pub fn add(path: &Path, tour: &Tour, limits: Limits) -> Result<bool> {
        let _turn = lock_for_update(path)?;
        let Store { text, tours } = Store::open(path, limits)?;
        if tours.iter().any(|kept| kept.game_box() == tour.game_box() && kept.cells() == tour.cells()) {
            return Ok(false);
        }
        let first_item = text.lines().find(|line| line.trim_start().starts_with("- "));
        let indent = first_item.and_then(|line| line.split('-').next()).unwrap_or("  ");
        let line = |cells: &[Cell]| cells.iter().map(|cell| cell.plain()).collect::<Vec<_>>().join(", ");
        let lines: Vec<String> = tour.cells().chunks(CELLS_PER_LINE).map(line).collect();
        let longer = format!(
            "{}\n{indent}- box: {}\n{indent}  length: {}\n{indent}  cells: [{}]\n",
            text.trim_end(),
            tour.game_box(),
            tour.cells().len(),
            lines.join(&format!(",\n{indent}    "))
        );
        match Saved::parse(&longer, "", &limits) {
            Ok(Saved::Many(records)) if records.len() == tours.len() + 1 => {
                write_whole(path, |out| out.write_all(longer.as_bytes())).map(|()| true)
            }
            _ => Err(Error::invalid(
                "a tour cannot be added unless the file ends with `tours:` and its `- ` items",
            )
            .in_file(path.display())),
        }
    }
}
