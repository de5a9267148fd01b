//! Whether a gadget keeps its contract, and what it really does.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::commands::{check_gadgets, derive_gadget};
use crate::editor::api::problem;
use crate::editor::model::GadgetModel;
use crate::editor::subject::{Subject, Work};
use crate::figure::Scene;
use crate::gadget::{Failure, Gadget, Showing};
use crate::{Error, Result};

const MOST_LISTED: usize = 100;

/// A contract that cannot be read does not stop the drawing being examined, since adopting the derived
/// one is how it is mended.
pub(super) fn live(subject: &Subject, work: &Work) -> Result<Value> {
    let whole = Gadget::read(&subject.source(work));
    // Only the reader's own error has a line of the user's text.
    let first_fault = |error: Error| whole.as_ref().err().cloned().unwrap_or(error);
    let model = GadgetModel::read(&subject.text).map_err(first_fault)?;
    let bare = model.without_promises().map_err(first_fault)?;
    let (mut reply, mut cheat) = (json!({ "clashes": model.grid.clashes(false) }), None);
    match whole {
        Err(error) => reply["problem"] = problem(&error),
        Ok(gadget) => {
            let check = check_gadgets(std::slice::from_ref(&gadget), &work.budget)?.gadgets.remove(0);
            reply["check"] = json!(check);
            if let Some(failure) = &check.failure
                && let Some(showing) = gadget.show_failure(failure)
            {
                cheat = Some(picture(&gadget, &showing, Some(failure), work)?);
            }
        }
    }
    match derive_gadget(&bare, &work.budget) {
        Ok(derived) => reply["derived"] = GadgetModel::promises_in(&derived.contract)?.into(),
        Err(error) => reply["underived"] = error.message().into(),
    }

    // A gadget whose sides or walls make no board has no behaviours, and the check has said why.
    let mut showings = bare.show_behaviours(MOST_LISTED + 1, &work.budget).unwrap_or_default();
    reply["hasMore"] = (showings.len() > MOST_LISTED).into();
    showings.truncate(MOST_LISTED);
    reply["behaviours"] = showings.iter().map(|showing| &*showing.caption).collect();
    let busiest = (0..showings.len()).max_by_key(|&number| showings[number].moves.len());
    if let Some(cheat) = cheat {
        reply["breach"] = cheat;
    } else if let Some(number) = busiest {
        reply["picture"] = picture(&bare, &showings[number], None, work)?;
        reply["shown"] = number.into();
    }
    Ok(reply)
}

/// A play on the gadget. Its strands leave by the ports, and the viewer's data picks out only closed ones.
fn picture(gadget: &Gadget, showing: &Showing, failure: Option<&Failure>, work: &Work) -> Result<Value> {
    let mut scene = Scene::of_gadget(gadget, &showing.board, failure);
    (scene.moves, scene.starters) = (showing.moves.as_slice().into(), showing.starters.clone());
    let scene =
        showing.entries.iter().map(|&port| &gadget.all_ports()[port]).fold(scene, Scene::with_strand_from);
    let mut picture = work.picture(&scene)?;
    picture["picked"] = (0..showing.board.bytes().len()).map(|index| scene.picked(index)).collect();
    Ok(picture)
}

#[derive(Deserialize)]
pub(in crate::editor) struct Behaviour {
    text: String,
    number: usize,
}

pub(in crate::editor) fn behaviour(wanted: &Behaviour, work: &Work) -> Result<Value> {
    let bare = GadgetModel::read(&wanted.text)?.without_promises()?;
    let showings = bare.show_behaviours(MOST_LISTED, &work.budget)?;
    let showing = showings.get(wanted.number).ok_or_else(|| Error::invalid("there is no such behaviour"))?;
    picture(&bare, showing, None, work)
}
