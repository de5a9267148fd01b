//! `celtic gadget sets` and `copy`, and `check` of a set.

use std::path::Path;

use super::Status;
use super::console::{Console, Timeout, counted, means_file};
use super::gadget_folder::open_set;
use crate::Result;
use crate::commands::{SetReport, SetSummary, check_set, copy_set, list_sets};
use crate::figure::{Output, Scene};
use crate::gadget::{GadgetSet, Library};
use crate::rules::Kind;

/// Whether an argument of `gadget check` is a folder, or the name of a built-in set.
pub(super) fn is_set(path: &Path) -> bool {
    let word = path.to_string_lossy();
    let is_gadget = !means_file(path) && Library::built_in().get(&word).is_ok();
    !is_gadget && (path.is_dir() || !path.exists() && GadgetSet::is_built_in(&word))
}

pub(super) fn list(console: &mut Console) -> Result<Status> {
    let report = list_sets();
    let row =
        |set: &SetSummary| vec![set.name.clone(), set.proof.clone().unwrap_or_default(), set.about.clone()];
    console.table(&report.sets.iter().map(row).collect::<Vec<_>>());
    console.object(|| report);
    Ok(Status::Answered)
}

pub(super) fn copy(console: &mut Console, name: &str, folder: &Path) -> Result<Status> {
    console.check_folder(folder)?;
    let report = copy_set(name, folder)?;
    console.say(format!("Wrote {} to {}.", counted(report.files.len(), "file"), folder.display()));
    console.object(|| report);
    Ok(Status::Answered)
}

pub(super) fn check(
    console: &mut Console,
    path: &Path,
    figure: Option<&Path>,
    timeout: &Timeout,
) -> Result<Status> {
    let set = if path.is_dir() {
        open_set(console, path)?
    } else {
        GadgetSet::named(&path.to_string_lossy())?.clone()
    };
    console.check_output(figure)?;
    let report = check_set(&set, &timeout.budget(console))?;
    print(console, &report);
    let failures =
        report.roles.iter().filter_map(|role| Some((&role.check.gadget, role.check.failure.as_ref()?)));
    let mut shown = failures.filter_map(|(gadget, failure)| {
        Some(Scene::of_gadget(gadget, failure.board.as_ref()?, Some(failure)))
    });
    if let (Some(path), Some(scene)) = (figure, shown.next()) {
        scene.save(path, &Output { limits: console.limits, ..Output::default() })?;
    }
    console.object(|| &report);
    Ok(Status::of_check(Some(report.holds)))
}

fn print(console: &mut Console, report: &SetReport) {
    for role in &report.roles {
        let name = format!("{} as {}", role.gadget, role.role);
        match (&role.reason, &role.meaning) {
            (None, None) => console.say(format!("{name}: holds")),
            (None, Some(meaning)) => console.say(format!("{name}: holds, and means {meaning}")),
            (Some(reason), _) if role.check.keeps_contract => {
                console.say(format!("{name}: FAILS its role: {reason}"))
            }
            (Some(reason), _) => console.say(format!("{name}: FAILS its own contract, {reason}")),
        }
        for row in role.board.iter().flat_map(|board| board.lines()) {
            console.say(format!("    {row}"));
        }
    }
    let names = |kinds: &[Kind]| kinds.iter().map(|kind| kind.name()).collect::<Vec<_>>().join(", ");
    match (&report.builder[..], &report.spoiler[..]) {
        ([], _) => {}
        (builder, []) => console.say(format!("The hand is [{}].", names(builder))),
        (builder, spoiler) => console.say(format!(
            "The builder holds [{}], and the spoiler [{}].",
            names(builder),
            names(spoiler)
        )),
    }
    let holding = report.roles.iter().filter(|role| role.holds).count();
    console.say(format!("{holding} of {} hold.", report.roles.len()));
}
