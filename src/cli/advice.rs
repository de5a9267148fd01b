//! The flags that mend errors. The library names a [`Setting`], and knows no flag.

use crate::{Error, Setting};

/// An error's text, with the flag that would mend it.
pub(super) fn advised(error: &Error) -> String {
    match error.setting() {
        Some(setting) => format!("{error}; {}", advice(setting)),
        None => error.to_string(),
    }
}

fn advice(setting: Setting) -> &'static str {
    match setting {
        Setting::MaxFileBytes => "--max-file-bytes raises it",
        Setting::MaxCells => "--max-cells raises it",
        Setting::MaxVertices => "--max-vertices raises it",
        Setting::MaxNesting => "--max-nesting raises it",
        Setting::MaxPixels => "--max-pixels raises it",
        Setting::Format => "name it with --format",
        Setting::Directed => "see --directed",
        Setting::Reduction => "`celtic reductions` lists them, and --reduction names one",
        Setting::Players => "see --players",
        Setting::Pieces => "see --pieces",
        Setting::Aspect => "see --aspect",
        Setting::Hands => "`celtic table --players 2` shows what --blue and --red can be",
        Setting::Inputs => "see --inputs",
        Setting::Output => "see --output",
        Setting::Compiled => "name the compiled board with --compiled",
        Setting::Seed => "try another --seed",
        Setting::Formula => "name the file that `solve --dimacs` wrote",
        Setting::Store => "give it to --store",
        Setting::FigureFormat => "name it with --figure-format",
    }
}
