//! Saying which of the choices that were made a figure cannot follow.

use super::style::{Colouring, Walls};
use super::{Format, Output, Style};
use crate::rules::Orientation;

type Choices = Vec<(&'static str, bool)>;

/// The signs that are drawn on a board's cells.
fn signs(style: &Style) -> Choices {
    let switches = [
        ("open-ends", style.open_ends),
        ("points", style.points),
        ("arrows", style.arrows),
        ("numbers", style.numbers),
        ("playable", style.playable),
    ];
    switches.map(|(name, switch)| (name, switch == Some(true))).into()
}

fn margins(style: &Style) -> Choices {
    vec![("coordinates", style.coordinates == Some(true)), ("legend", style.legend == Some(true))]
}

fn warning(who: &str, choices: Choices) -> Option<String> {
    let mut names: Vec<String> = Vec::new();
    for (name, is_made) in choices {
        let name = format!("`{name}`");
        if is_made && !names.contains(&name) {
            names.push(name);
        }
    }
    (!names.is_empty()).then(|| format!("{who} ignores {}", names.join(", ")))
}

pub(super) fn by_viewer(style: &Style, output: &Output) -> Vec<String> {
    let others = vec![
        ("colour: alone", style.colouring == Some(Colouring::Alone)),
        ("walls", matches!(style.walls, Some(Walls::Hatched | Walls::Hidden))),
        ("boxes", style.boxes == Some(false)),
        ("lines", style.lines == Some(false)),
        ("turn", Style { mirror: None, ..style.clone() }.orientation() != Orientation::UPRIGHT),
        ("mirror", style.mirror == Some(true)),
        ("font-size", style.font_size.is_some()),
        ("width", output.width.is_some()),
        ("height", output.height.is_some()),
        ("cell", output.cell.is_some() || output.cell_pixels.is_some()),
        ("dpi", output.dpi.is_some()),
        ("standalone", output.standalone),
    ];
    warning("the viewer", [signs(style), margins(style), others].concat()).into_iter().collect()
}

/// `figure` is the style of the whole, and `boards` has that of each board in it.
pub(super) fn by_picture(
    figure: &Style,
    boards: &[&Style],
    output: &Output,
    format: Format,
    is_overview: bool,
) -> Vec<String> {
    let of_format = vec![
        ("standalone", output.standalone && format != Format::Tikz),
        ("dpi", output.dpi.is_some() && !format.is_raster()),
    ];
    let mut warnings: Vec<String> = warning("this format", of_format).into_iter().collect();
    if format == Format::Tikz && figure.font.is_some() {
        warnings
            .push("TikZ uses `font` only for text that LaTeX cannot set in the document's own".to_owned());
    }
    if is_overview {
        let lost = |style: &&Style| {
            let others = vec![
                ("boxes", style.boxes == Some(true)),
                ("lines", style.lines == Some(true)),
                ("walls", style.walls == Some(Walls::Hatched)),
            ];
            [signs(style), others].concat()
        };
        warnings.extend(warning(
            "an overview, at under 4 pixels a cell,",
            boards.iter().flat_map(lost).collect(),
        ));
    }
    if boards.is_empty() {
        let others = vec![
            ("colour", figure.colouring.is_some()),
            ("knot", figure.knot.is_some()),
            ("walls", figure.walls.is_some()),
            ("crop", figure.crop.is_some()),
            ("step", figure.step.is_some()),
            ("boxes", figure.boxes.is_some()),
            ("lines", figure.lines.is_some()),
        ];
        warnings.extend(warning("a figure with no board", [signs(figure), margins(figure), others].concat()));
    }
    warnings
}
