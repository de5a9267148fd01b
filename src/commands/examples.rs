//! Writing out what is built into the library: the example files, the paper's figures and the LaTeX package.

use std::path::Path;

use serde::Serialize;

use crate::figure::{Figure, Format, Output, Style, latex_package};
use crate::file::{make_folder, write_whole};
use crate::{Budget, Result, Source, examples};

/// The example instances, the figures' descriptions and the gadgets.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct ExamplesReport {
    /// Their paths inside the folder.
    pub files: Vec<String>,
    /// Those that were there with other contents, and are left as they were. They are not in `files`.
    pub kept: Vec<String>,
}

/// Writes the built-in files to `instances/` and `gadgets/` in a folder, or with none only lists them.
pub fn examples(folder: Option<&Path>) -> Result<ExamplesReport> {
    let mut report = ExamplesReport::default();
    for (name, text) in examples::files() {
        let is_as_built_in = match folder {
            Some(folder) => write_unless_there(&folder.join(&name), text)?,
            None => true,
        };
        if is_as_built_in { report.files.push(name) } else { report.kept.push(name) }
    }
    Ok(report)
}

/// Says whether the file now holds this text.
fn write_unless_there(path: &Path, text: &str) -> Result<bool> {
    if path.symlink_metadata().is_ok() {
        return Ok(std::fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes()));
    }
    if let Some(folder) = path.parent() {
        make_folder(folder)?;
    }
    write_whole(path, |out| out.write_all(text.as_bytes()))?;
    Ok(true)
}

/// The figures that were drawn.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct FiguresReport {
    /// Their files.
    pub figures: Vec<String>,
    /// What they leave out, each with its file.
    #[serde(skip)]
    pub warnings: Vec<String>,
}

/// Draws our counterpart of each of the paper's 13 figures in a folder, once for each extension.
/// The theme is `colour`, `colour-blind` or `greyscale`.
pub fn figures(
    folder: &Path,
    extensions: &[impl AsRef<str>],
    theme: Option<&str>,
    output: &Output,
    budget: &Budget,
) -> Result<FiguresReport> {
    for extension in extensions {
        extension.as_ref().parse::<Format>()?;
    }
    let style = Style { theme: theme.map(str::parse).transpose()?, ..Style::default() };
    make_folder(folder)?;
    let (mut figures, mut warnings) = (Vec::new(), Vec::new());
    for (name, text) in examples::files() {
        let Some(file_name) = name.strip_prefix("instances/figures/") else { continue };
        let figure =
            Figure::read_with(&Source::new(&name, text), &mut examples::open, &style, budget.clone())?;
        for extension in extensions {
            let path = folder.join(file_name).with_extension(extension.as_ref().trim());
            budget.check_time()?;
            budget.report(|| format!("drawing {}", path.display()));
            // One size is given for every format, so those that cannot use a part of it are no surprise.
            let format = Format::of(&path)?;
            let output = Output {
                dpi: output.dpi.filter(|_| matches!(format, Format::Png | Format::Gif)),
                standalone: output.standalone && format == Format::Tikz,
                ..*output
            };
            let own = figure.save_within(&path, &output, budget)?;
            warnings.extend(own.iter().map(|warning| format!("{}: {warning}", path.display())));
            figures.push(path.display().to_string());
        }
    }
    Ok(FiguresReport { figures, warnings })
}

/// The LaTeX package that was written.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct PackageReport {
    /// Its file.
    pub file: String,
}

/// Writes the LaTeX package `celticpieces`, which sets single pieces in running text.
pub fn package(path: &Path) -> Result<PackageReport> {
    write_whole(path, |out| out.write_all(latex_package().as_bytes()))?;
    Ok(PackageReport { file: path.display().to_string() })
}
