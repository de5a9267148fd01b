//! Figures. The page's settings become a description, and `render` draws that, so the command line
//! rebuilds the same bytes from it.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use base64::Engine;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::check::source::board_of;
use super::subject::{Sort, Subject, Work};
use crate::commands::{RenderOptions, render_with};
use crate::figure::{Format, Scene};
use crate::file::yaml::{FileKind, scalar};
use crate::gadget::Gadget;
use crate::reduce::Registry;
use crate::{Error, Result, Source};

/// A preview is shrunk to fit the page, so more would only be slow.
const MOST_PREVIEW_PIXELS: u64 = 30_000_000;

#[derive(Deserialize)]
pub(super) struct Request {
    #[serde(flatten)]
    subject: Subject,
    #[serde(default)]
    settings: Settings,
    /// The figure's file, for an export.
    #[serde(default)]
    out: String,
    #[serde(default, rename = "mayReplace")]
    may_replace: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Settings {
    width: String,
    caption: String,
    /// The part of the board to show, as a style has it.
    crop: String,
    /// By `ROW,COLUMN`.
    labels: BTreeMap<String, String>,
    style: Map<String, Value>,
    play: bool,
    /// A source's panels.
    views: Vec<String>,
    /// A gadget's ports that get a signal.
    feed: Vec<String>,
}

/// The board that a crop and labels are chosen on.
pub(super) fn canvas(subject: &Subject, work: &Work) -> Result<Value> {
    if subject.sort(work)? != Sort::Gadget {
        return work.picture_of(&board_of(subject, work)?);
    }
    let gadget = Gadget::read(&subject.source(work))?;
    work.picture(&Scene::of_gadget(&gadget, &gadget.board()?, None))
}

fn mapping<'a>(entries: impl IntoIterator<Item = (&'a String, String)>) -> String {
    let entries: Vec<String> =
        entries.into_iter().map(|(key, value)| format!("{}: {value}", scalar(key))).collect();
    format!("{{{}}}", entries.join(", "))
}

impl Request {
    /// The description, for a file beside the subject's. A subject may be a description itself.
    fn description(&self, work: &Work) -> Result<String> {
        let (Request { subject, settings, .. }, sort) = (self, self.subject.sort(work)?);
        let file = Path::new(&subject.name).file_name().unwrap_or_default().to_string_lossy();
        // A gadget's name with no dot or slash would be that of a built-in one.
        let file = scalar(&if file.contains('.') { file.into_owned() } else { format!("./{file}") });
        let mut board = match sort {
            Sort::Figure => return Ok(subject.text.clone()),
            Sort::Board => vec![format!("board: {file}")],
            Sort::Gadget => vec![format!("gadget: {file}")],
            Sort::Source => source_keys(&file, subject, settings.play, work)?,
            Sort::Text => return Err(Error::invalid("a file of this kind has no figure")),
        };
        let stage = |view: &String| [&board[..], &[format!("view: {}", scalar(view))]].concat();
        let stages = settings.views.iter().filter(|view| sort == Sort::Source && *view != "board");
        let mut panels: Vec<Vec<String>> = stages.map(stage).collect();
        if panels.is_empty() || settings.views.iter().any(|view| view == "board") {
            board.extend(settings.board_keys(sort));
            panels.push(board);
        }
        if let Some(last) = panels.last_mut().filter(|_| !settings.caption.is_empty()) {
            last.push(format!("caption: {}", scalar(&settings.caption)));
        }

        let mut text = FileKind::Figure.header();
        if !settings.width.is_empty() {
            text += &format!("width: {}\n", scalar(&settings.width));
        }
        if !settings.style.is_empty() {
            let word = |value: &Value| value.as_str().map_or_else(|| value.to_string(), scalar);
            text += &format!(
                "style: {}\n",
                mapping(settings.style.iter().map(|(key, value)| (key, word(value))))
            );
        }
        text += "letters: false\npanels:\n";
        text.extend(panels.iter().map(|keys| format!("  - {}\n", keys.join("\n    "))));
        Ok(text)
    }

    /// Draws a description. The subject's own file is taken from the page, and any other from the folder.
    fn render(
        &self,
        description: &str,
        out: &Path,
        pixels: u64,
        work: &Work,
    ) -> Result<(Vec<u8>, Vec<String>)> {
        let (Subject { name, text, .. }, folder) = (&self.subject, work.folder);
        let mut options = RenderOptions::default();
        (options.compile.budget, options.compile.limits) = (work.budget.clone(), work.limits);
        options.output.limits = crate::Limits { pixels: pixels.min(work.limits.pixels), ..work.limits };
        let mut open = |path: &Path| match folder.locate(path)? == folder.locate(Path::new(name))? {
            true => Ok(Source::new(name, &**text).with_limits(work.limits)),
            false => folder.source(path),
        };
        let failed = |cause| Error::io("use a scratch folder", cause);
        let scratch = tempfile::tempdir().map_err(failed)?;
        let out = scratch.path().join(out.file_name().unwrap_or_default());
        let source = Source::new(name, description).with_limits(work.limits);
        let report = render_with(Registry::built_in(), &source, &out, &options, &mut open)?;
        Ok((std::fs::read(out).map_err(failed)?, report.warnings))
    }
}

fn source_keys(file: &str, subject: &Subject, is_played: bool, work: &Work) -> Result<Vec<String>> {
    let choices = &subject.options;
    let gadgets = choices.gadgets.as_deref().map(|folder| gadget_list(folder, &subject.name, work));
    let keys = [
        ("source", Some(file.to_owned())),
        ("players", choices.players.map(|players| players.to_string())),
        ("pieces", choices.pieces.as_deref().map(scalar)),
        ("inputs", choices.inputs.as_deref().map(scalar)),
        ("output", choices.output.map(|output| output.to_string())),
        ("reduction", choices.reduction.as_deref().map(scalar)),
        ("blue", choices.blue.as_deref().map(scalar)),
        ("red", choices.red.as_deref().map(scalar)),
        ("gadgets", gadgets.transpose()?),
        ("play", (!is_played).then(|| "false".to_owned())),
    ];
    Ok(keys.into_iter().filter_map(|(key, value)| Some(format!("{key}: {}", value?))).collect())
}

/// The files in a folder of gadgets, as a description beside the file `name` finds them.
fn gadget_list(folder: &str, name: &str, work: &Work) -> Result<String> {
    let way_up = "../".repeat(work.folder.depth_of(name)?);
    let paths = work.folder.gadget_files(folder)?;
    let paths: Vec<String> =
        paths.iter().map(|path| scalar(&format!("{way_up}{}", path.display()))).collect();
    Ok(format!("[{}]", paths.join(", ")))
}

impl Settings {
    /// The keys that only the board's panel takes.
    fn board_keys(&self, sort: Sort) -> Vec<String> {
        let mut keys = Vec::new();
        if self.play && sort == Sort::Board {
            keys.push("play: true".to_owned());
        }
        if !self.feed.is_empty() && sort == Sort::Gadget {
            let ports: Vec<String> = self.feed.iter().map(|port| scalar(port)).collect();
            keys.push(format!("feed: [{}]", ports.join(", ")));
        }
        if !self.labels.is_empty() {
            keys.push(format!(
                "labels: {}",
                mapping(self.labels.iter().map(|(cell, text)| (cell, scalar(text))))
            ));
        }
        if !self.crop.is_empty() {
            keys.push(format!("style: {{crop: {}}}", scalar(&self.crop)));
        }
        keys
    }
}

pub(super) fn preview(request: &Request, work: &Work) -> Result<Value> {
    let description = request.description(work)?;
    let (png, warnings) =
        request.render(&description, Path::new("preview.png"), MOST_PREVIEW_PIXELS, work)?;
    let png = base64::engine::general_purpose::STANDARD.encode(png);
    Ok(json!({ "description": description, "png": png, "warnings": warnings }))
}

/// Writes the figure and its description beside the subject's file, or lists the files that are in the way.
pub(super) fn export(request: &Request, work: &Work) -> Result<Value> {
    let (subject, out, folder) = (&request.subject, Path::new(&request.out), work.folder);
    if out.file_name() != Some(out.as_os_str()) {
        return Err(Error::invalid("a figure is written beside its file, so its name has no folder")
            .in_file(out.display()));
    }
    Format::of(out)?;
    let is_saved = folder.open(&subject.name).is_ok_and(|saved| saved.text == subject.text);
    if !is_saved {
        return Err(Error::invalid("save the file first, since the figure is rebuilt from it"));
    }
    let beside =
        |name: PathBuf| Path::new(&subject.name).with_file_name(name).to_string_lossy().replace('\\', "/");
    let (figure_name, description) = (beside(out.into()), request.description(work)?);
    let description_name = match subject.sort(work)? {
        Sort::Figure => subject.name.clone(),
        _ => beside(out.with_extension("figure.yaml")),
    };
    let is_described = folder.open(&description_name).is_ok_and(|saved| saved.text == description);
    if figure_name == subject.name || description_name == subject.name && !is_described {
        return Err(Error::invalid("the export would replace the file that it shows; choose another name"));
    }

    let mut in_the_way = Vec::new();
    for name in [Some(&figure_name), (!is_described).then_some(&description_name)].into_iter().flatten() {
        if folder.locate(Path::new(name))?.exists() {
            in_the_way.push(name);
        }
    }
    if !in_the_way.is_empty() && !request.may_replace {
        return Ok(json!({ "inTheWay": in_the_way }));
    }
    let (bytes, warnings) = request.render(&description, out, u64::MAX, work)?;
    if !is_described {
        folder.write(&description_name, description.as_bytes())?;
    }
    folder.write(&figure_name, &bytes)?;
    Ok(json!({ "figure": figure_name, "description": description_name, "warnings": warnings }))
}
