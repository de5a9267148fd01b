//! `celtic completions`.

use clap::{Args, CommandFactory};
use clap_complete::Shell;
use serde::Serialize;

use super::console::Console;
use super::{Arguments, Status};
use crate::Result;

/// Print a shell's completions
#[derive(Args)]
#[command(after_help = "Examples:
  celtic completions bash > ~/.local/share/bash-completion/completions/celtic
  celtic completions fish > ~/.config/fish/completions/celtic.fish")]
pub(super) struct Completions {
    shell: Shell,
}

/// The script describes the command line, of which the library knows nothing, so its report is here.
#[derive(Serialize)]
struct CompletionsReport<'a> {
    script: &'a str,
}

impl Completions {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Arguments::command(), "celtic", &mut script);
        let script = String::from_utf8_lossy(&script);
        console.say(script.trim_end());
        console.object(|| CompletionsReport { script: &script });
        Ok(Status::Answered)
    }
}
