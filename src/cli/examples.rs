//! `celtic examples`, `celtic figures` and `celtic package`, which write out what is built into the program.

use std::path::PathBuf;

use clap::Args;

use super::Status;
use super::console::{Console, Timeout, counted};
use super::figure::SizeFlags;
use crate::{Result, commands};

/// Write the example instances, the figures' descriptions and the gadgets to a folder
#[derive(Args)]
#[command(
    after_help = "Example:\n  celtic examples\n  celtic verify instances/figure-13.yaml --figure figure-13.png"
)]
pub(super) struct Examples {
    /// Where `instances/` and `gadgets/` are made; a file that you have changed is kept
    #[arg(default_value = ".")]
    folder: PathBuf,
    /// Only list them
    #[arg(long)]
    list: bool,
}

impl Examples {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let report = commands::examples((!self.list).then_some(&self.folder))?;
        for name in &report.kept {
            let path = self.folder.join(name);
            console.warn(format!("{} differs from the built-in file, and is kept", path.display()));
        }
        if self.list {
            console.say(report.files.join("\n"));
        } else {
            let files = counted(report.files.len(), "file");
            console.say(format!("{files} in instances/ and gadgets/ under {}.", self.folder.display()));
        }
        console.object(|| report);
        Ok(Status::Answered)
    }
}

/// Draw our counterpart of each of the paper's 13 figures
#[derive(Args)]
#[command(after_help = "Example:\n  celtic figures paper --format pdf,tex --theme greyscale")]
pub(super) struct Figures {
    /// The folder to write them to
    folder: PathBuf,
    /// Any of png, svg, pdf, tex, gif and html
    #[arg(long, value_name = "EXTENSIONS", value_delimiter = ',', default_value = "png,pdf")]
    format: Vec<String>,
    /// colour, colour-blind or greyscale
    #[arg(long)]
    theme: Option<String>,
    #[command(flatten)]
    timeout: Timeout,
    #[command(flatten)]
    size: SizeFlags,
}

impl Figures {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        console.check_folder(&self.folder)?;
        let (output, budget) = (self.size.output(console), self.timeout.budget(console));
        let report = commands::figures(&self.folder, &self.format, self.theme.as_deref(), &output, &budget)?;
        for warning in &report.warnings {
            console.warn(warning);
        }
        for name in &report.figures {
            console.wrote(name.as_ref());
        }
        console.object(|| report);
        Ok(Status::Answered)
    }
}

/// Write the LaTeX package that sets pieces in running text
#[derive(Args)]
#[command(after_help = "Example:
  celtic package
  and in the paper: \\usepackage{celticpieces} … Blue holds \\celticcorner[blue] pieces")]
pub(super) struct Package {
    /// Where to write it
    #[arg(short = 'o', long = "out", value_name = "FILE", default_value = "celticpieces.sty")]
    out: PathBuf,
}

impl Package {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        console.check_output(Some(&self.out))?;
        let report = commands::package(&self.out)?;
        console.wrote(&self.out);
        console.object(|| report);
        Ok(Status::Answered)
    }
}
