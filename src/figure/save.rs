//! Writing one board as a whole figure.

use std::path::Path;

use super::board::Plate;
use super::{Format, Output, Scene, viewer};
use crate::file::write_whole;
use crate::{Budget, Result};

impl Scene<'_> {
    /// The bytes of the figure. The same scene always gives the same bytes.
    pub fn render(&self, format: Format, output: &Output) -> Result<Vec<u8>> {
        match format {
            Format::Html => viewer::page(self, &output.limits).map(String::into_bytes),
            _ => output.render(&Plate::alone(self, output), format),
        }
    }

    /// Writes the figure whole, in the format that the path's extension names.
    pub fn save(&self, path: impl AsRef<Path>, output: &Output) -> Result<()> {
        self.save_within(path.as_ref(), output, &Budget::default())
    }

    pub(crate) fn save_within(&self, path: &Path, output: &Output, budget: &Budget) -> Result<()> {
        budget.check_time()?;
        match Format::of(path)? {
            Format::Html => self
                .render(Format::Html, output)
                .and_then(|page| write_whole(path, |out| out.write_all(&page))),
            _ => output.save_within(&Plate::alone(self, output), path, budget),
        }
    }
}
