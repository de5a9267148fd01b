//! Ending on a command line that cannot be parsed.

use std::io::Write;

use serde::Serialize;

#[derive(Serialize)]
struct Failure {
    error: String,
}

/// Prints the help or the error as clap does, and for an error under `--json` an object too.
pub(super) fn exit(error: &clap::Error) -> ! {
    // The arguments did not parse, so the flag is looked for as a word.
    let mut flags = std::env::args_os().skip(1).take_while(|word| word != "--");
    if error.use_stderr() && flags.any(|word| word == "--json") {
        let text = error.render().to_string();
        let first_paragraph = text.lines().take_while(|line| !line.is_empty()).map(str::trim);
        let cause = first_paragraph.collect::<Vec<_>>().join(" ");
        let failure = Failure { error: cause.trim_start_matches("error: ").to_owned() };
        _ = writeln!(std::io::stdout(), "{}", serde_json::to_string(&failure).unwrap_or_default());
    }
    error.exit()
}
