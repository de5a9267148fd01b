//! Feeds every reader of the library, and then whatever uses what it has read.

use std::time::Duration;

use celtic::commands::{StrategyOptions, audit, check_strategy};
use celtic::figure::{Figure, Format, Output, Scene};
use celtic::formats::{
    BoardFile, ReadOptions, StrategyFile, read, read_instances, read_model, write_instance,
};
use celtic::gadget::{Gadget, GadgetSet, Wish};
use celtic::reduce::{Options, compile};
use celtic::rules::{Board, Hand, Kind, Position, Puzzle, Usage};
use celtic::{Budget, Limits, Result, Source};

/// The readers of instances by their extensions, and then the others.
pub const NAMES: [&str; 23] = [
    "yaml", "dot", "bench", "aag", "graphml", "g6", "d6", "pc", "hcp", "dimacs", "edges", "csv", "adjlist",
    "qdimacs", "pd", "detected", "board", "gadget", "figure", "model", "strategy", "wish", "set",
];
pub const READERS: u8 = NAMES.len() as u8;

fn limits() -> Limits {
    let mut limits = Limits::default();
    (limits.cells, limits.vertices, limits.pixels) = (20_000, 300, 1_000_000);
    limits
}

fn briefly() -> Budget {
    Budget::default().with_limits(limits()).with_timeout(Duration::from_millis(5))
}

fn instances(source: &Source, extension: Option<&str>, is_odd: bool) -> Result<()> {
    let (mut reading, mut compiling) = (ReadOptions::default(), Options::default());
    (reading.format, compiling.limits) = (extension.map(str::parse).transpose()?, limits());
    // Half of all lists are read as directed.
    reading.directed = ["edges", "csv", "adjlist"].contains(&extension.unwrap_or_default()) && is_odd;
    let instance = read(source, reading)?.instances.remove(0)?;
    if let Ok(text) = write_instance(&instance) {
        read_instances(&Source::new("again.bench", text), ReadOptions::default())
            .expect("what was written reads back");
    }
    compile(&instance, &compiling).map(drop)
}

fn board(source: &Source) -> Result<()> {
    let file = BoardFile::read(source)?;
    let again =
        BoardFile::read(&Source::new("again", file.to_string())).expect("what was written reads back");
    assert!(again.position() == file.position() && again.moves() == file.moves());
    _ = audit(&file, &briefly());
    match file.position() {
        Position::Simulation(simulation) => drop(celtic::play::simulate(simulation)),
        Position::Game(game) => drop(game.history(file.moves())),
        Position::Puzzle(puzzle) => {
            let failure = celtic::play::solve_puzzle(puzzle, &briefly()).err();
            assert!(failure.is_none_or(|error| error.kind() == celtic::ErrorKind::Limit));
            _ = celtic::verify::lift(&file, None);
        }
        _ => {}
    }
    let scene = Scene::of(&file)?;
    [Format::Svg, Format::Html]
        .into_iter()
        .try_for_each(|format| scene.render(format, &Output::default()).map(drop))
}

fn model(text: &[u8]) -> Result<()> {
    let (formula, model) = text.split_at(text.iter().position(|&byte| byte == b's').unwrap_or(0));
    let puzzle = Puzzle::new("┌─.\n└─.".parse::<Board>()?, Hand::default(), 6, Usage::Any);
    read_model(
        &puzzle,
        &Source::new("formula", [b"c celtic 1 formula\n", formula].concat()),
        &Source::new("model", model),
    )
    .map(drop)
}

fn strategy(source: &Source) -> Result<()> {
    let file = StrategyFile::read(source)?;
    let again = StrategyFile::read(&Source::new("again", file.to_string()));
    assert!(again.expect("what was written reads back") == file);
    check_strategy(&file, &StrategyOptions::default(), &briefly()).map(drop)
}

fn wish(source: &Source) -> Result<()> {
    let budget = Budget::default().with_limits(limits()).with_timeout(Duration::from_millis(20));
    let failure = Wish::read(source)?.search(&Kind::ALL, (2, 3), &budget).err();
    assert!(failure.as_ref().is_none_or(|error| error.kind() != celtic::ErrorKind::Check), "{failure:?}");
    Ok(())
}

/// Gives a text to one of the readers in [`NAMES`].
pub fn feed(choice: u8, text: &[u8]) -> Result<()> {
    let reader = NAMES[usize::from(choice % READERS)];
    // A description names files, so it is kept to a folder that does not exist.
    let source = Source::new(format!("nowhere/input.{reader}"), text).with_limits(limits());
    match reader {
        "detected" => instances(&source, None, false),
        "board" => board(&source),
        "gadget" => Gadget::read(&source).and_then(|gadget| gadget.board()).map(drop),
        "set" => GadgetSet::read(&[source]).and_then(|set| set.check(&briefly())).map(drop),
        "figure" if text.contains(&b'/') => Ok(()),
        "figure" => {
            Figure::read(&source).and_then(|figure| figure.render(Format::Tikz, &Output::default())).map(drop)
        }
        "model" => model(text),
        "strategy" => strategy(&source),
        "wish" => wish(&source),
        extension => instances(&source, Some(extension), text.len() % 2 == 1),
    }
}
