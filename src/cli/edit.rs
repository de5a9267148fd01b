//! `celtic edit`.

use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use super::Status;
use super::console::Console;
use crate::Result;
use crate::editor::Editor;

/// Draw, check and play boards, gadgets and graphs in the browser
#[derive(Args)]
#[command(after_help = "Examples:
  celtic edit
  celtic edit gadgets/corner-switch.yaml

It serves the files of the current folder, on 127.0.0.1 only, until it is stopped.")]
pub(super) struct Edit {
    /// A file in the current folder or below it, to open or to begin
    file: Option<PathBuf>,
    /// The port to listen on; 0 takes any free one
    #[arg(long, value_name = "N", default_value_t = 0)]
    port: u16,
    /// Print the address, and do not open a browser
    #[arg(long)]
    no_open: bool,
}

impl Edit {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let editor = Editor::start(Path::new("."), self.file.as_deref(), self.port, console.limits)?;
        console.say(format!("The editor is at {}\nCtrl-C stops it. Unsaved work is kept.", editor.url()));
        console.object(|| json!({ "url": editor.url() }));
        console.flush();
        if !self.no_open
            && let Err(cause) = open::that_detached(editor.url())
        {
            console.warn(format!("no browser could be opened ({cause}), so open the address yourself"));
        }
        editor.wait().map(|()| Status::Answered)
    }
}
