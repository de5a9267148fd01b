//! The files of `instances/` and `gadgets/`, built in so that an installed program has them.

use std::path::{Component, Path, PathBuf};

use crate::gadget::{GadgetSet, Library};
use crate::{Error, Result, Source};

macro_rules! built_in {
    ($($name:literal),* $(,)?) => {
        [$(($name, include_str!(concat!("../", $name)))),*]
    };
}

#[rustfmt::skip]
const FILES: &[(&str, &str)] = &built_in![
    "instances/choices.yaml", "instances/claiming.yaml", "instances/crossing.dot",
    "instances/dodecahedron.yaml", "instances/figure-13-weighted.yaml", "instances/figure-13.yaml",
    "instances/finished-game.yaml", "instances/formula.cnf", "instances/full-adder.bench",
    "instances/prism.yaml", "instances/puzzle.yaml", "instances/red-wins.yaml", "instances/standard.yaml",
    "instances/duel.yaml", "instances/latch.yaml", "instances/quantified.qdimacs", "instances/ration.dot",
    "instances/theta.yaml", "instances/three-moves.yaml", "instances/tutte.yaml", "instances/tie.yaml",
    "instances/chain.pd",
    "instances/figures/figure-01.yaml", "instances/figures/figure-02.yaml",
    "instances/figures/figure-03.yaml", "instances/figures/figure-04.yaml",
    "instances/figures/figure-05.yaml", "instances/figures/figure-06.yaml",
    "instances/figures/figure-07.yaml", "instances/figures/figure-08.yaml",
    "instances/figures/figure-09.yaml", "instances/figures/figure-10.yaml",
    "instances/figures/figure-11.yaml", "instances/figures/figure-12.yaml",
    "instances/figures/figure-13.yaml", "gadgets/contracts/corner-switch.yaml",
    "gadgets/contracts/tee-switch.yaml", "gadgets/rejected/plain-tee-fanout.yaml",
    "gadgets/contracts/private-switch.yaml", "gadgets/contracts/variable.yaml",
    "gadgets/contracts/contested-switch.yaml", "gadgets/contracts/race-switch.yaml",
    "gadgets/contracts/two-corner-variable.yaml",
];

/// Each file's path in the project, and its text.
pub(crate) fn files() -> impl Iterator<Item = (String, &'static str)> {
    let gadget = |name: &str| Some((format!("gadgets/{name}.yaml"), Library::built_in_text(name)?));
    let gadgets = Library::built_in().gadgets().iter().filter_map(move |known| gadget(known.name()));
    FILES
        .iter()
        .map(|&(name, text)| (name.to_owned(), text))
        .chain(gadgets)
        .chain(GadgetSet::built_in_files())
}

/// Opens one of them by its path in the project.
pub(crate) fn open(path: &Path) -> Result<Source> {
    let mut plain = PathBuf::new();
    path.components()
        .for_each(|part| if part == Component::ParentDir { _ = plain.pop() } else { plain.push(part) });
    let found = files().find(|(name, _)| Path::new(name) == plain);
    found
        .map(|(name, text)| Source::new(name, text))
        .ok_or_else(|| Error::invalid("this file is not built in").in_file(path.display()))
}
