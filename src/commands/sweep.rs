//! Checking a reduction on many instances.

use std::path::{Path, PathBuf};

use serde::Serialize;

use crate::Result;
use crate::file::{make_folder, write_whole};
use crate::formats::{extension_of, write_instance};
use crate::play::Shard;
use crate::problems::Instance;
use crate::reduce::{Options, Registry};
use crate::verify::{Sample, Verdict, sweep_by};

/// What [`sweep`] found.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct SweepReport {
    /// Whether all agreed; `None` if none disagreed but some are unknown.
    pub agree: Option<bool>,
    /// Instances on which source and board both say yes.
    pub yes: usize,
    /// Instances on which both say no.
    pub no: usize,
    /// Instances on which a limit was reached.
    pub unknown: usize,
    /// Instances on which they disagree.
    pub disagreements: usize,
    /// The files that [`SweepReport::save_smallest`] wrote.
    pub saved: Vec<String>,
    /// The name of the reduction that was checked.
    pub reduction: &'static str,
    /// The first disagreement, shrunk as far as it still disagrees.
    #[serde(skip)]
    pub smallest: Option<(Instance, Verdict)>,
}

/// Verifies one shard of a sample, on the threads of the current Rayon pool. The options choose the
/// reduction: by its name, or else by its pieces, or else by its number of players.
pub fn sweep(registry: &Registry, sample: Sample, options: &Options, shard: Shard) -> Result<SweepReport> {
    let member = registry.choose_for_sample(options)?;
    let tally = sweep_by(member, sample, options, shard)?;
    Ok(SweepReport {
        agree: tally.agree(),
        yes: tally.yes,
        no: tally.no,
        unknown: tally.unknown,
        disagreements: tally.disagreements,
        saved: Vec::new(),
        reduction: member.about().name,
        smallest: tally.smallest,
    })
}

impl SweepReport {
    /// Writes any shrunk disagreement and its board to a folder, under names that are not in use.
    pub fn save_smallest(&mut self, folder: &Path) -> Result<()> {
        let Some((instance, verdict)) = &self.smallest else { return Ok(()) };
        let text = write_instance(instance)?;
        make_folder(folder)?;
        let paths = |number: usize| {
            [
                format!("disagreement-{number}.{}", extension_of(instance)),
                format!("disagreement-{number}-board.yaml"),
            ]
            .map(|name| folder.join(name))
        };
        let is_free = |paths: &[PathBuf; 2]| !paths.iter().any(|path| path.exists());
        let [source, board] = (1..).map(paths).find(is_free).expect("some number is free");
        write_whole(&source, |out| out.write_all(text.as_bytes()))?;
        verdict.played.save(&board)?;
        self.saved = [source, board].map(|path| path.display().to_string()).into();
        Ok(())
    }
}
