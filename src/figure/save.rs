//! Writing one board, or one sketch, as a whole figure.

use std::path::Path;

use super::board::Stage;
use super::canvas::Drawing;
use super::composition::{Composition, Part};
use super::lettering::SMALLEST;
use super::text::Typesetter;
use super::{Format, Length, Output, Scene, Sketch, ignored, viewer};
use crate::file::write_whole;
use crate::{Budget, Result};

impl Scene<'_> {
    /// The bytes of the figure. The same scene always gives the same bytes.
    pub fn render(&self, format: Format, output: &Output) -> Result<Vec<u8>> {
        match format {
            Format::Html => viewer::page(self, &output.limits, &Budget::default()).map(String::into_bytes),
            _ => self.composition(&Budget::default())?.render(format, output),
        }
    }

    /// Writes the figure whole, in the format that the path's extension names.
    pub fn save(&self, path: impl AsRef<Path>, output: &Output) -> Result<()> {
        self.save_within(path.as_ref(), output, &Budget::default()).map(drop)
    }

    /// The same, giving a warning for each thing that it could not show.
    pub(crate) fn save_within(&self, path: &Path, output: &Output, budget: &Budget) -> Result<Vec<String>> {
        budget.check_time()?;
        if Format::of(path)? != Format::Html {
            return self.composition(budget)?.save(path, output, budget);
        }
        let page = viewer::page(self, &output.limits, budget)?;
        write_whole(path, |out| out.write_all(page.as_bytes()))?;
        Ok(ignored::by_viewer(&self.style, output))
    }

    pub(super) fn composition(&self, budget: &Budget) -> Result<Composition<'_>> {
        let part = Part::Board(Box::new(Stage::new(self, budget)?));
        Ok(Composition {
            parts: vec![(part, String::new(), Typesetter::default())],
            columns: &[],
            style: &self.style,
        })
    }
}

impl Sketch {
    pub fn render(&self, format: Format, output: &Output) -> Result<Vec<u8>> {
        self.legible(format, output).render(self, format)
    }

    pub fn save(&self, path: &Path, output: &Output) -> Result<()> {
        self.legible(Format::of(path)?, output).save_within(self, path, &Budget::default())
    }

    /// A sketch's text has its places, so unless a size is given the page grows until that can be read.
    fn legible(&self, format: Format, output: &Output) -> Output {
        let smallest = self.labels().iter().map(|label| label.size).fold(f64::INFINITY, f64::min);
        match output.cell_on_paper(self.size(), format) {
            Some(cell) if !output.has_size() && cell * smallest < SMALLEST => {
                let cell = (SMALLEST / smallest).min(Output::largest_cell(self.size()));
                Output { cell: Some(Length::Millimetres(cell)), ..*output }
            }
            _ => *output,
        }
    }
}
