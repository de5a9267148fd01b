//! The calls that the page makes. Each takes a JSON object and gives one.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::folder::Folder;
use super::jobs::Jobs;
use super::model::{self, Model};
use super::subject::Work;
use super::{check, drafts, figure, play, welcome};
use crate::{Error, ErrorKind, Limits, Result};

pub(super) struct Api {
    folder: Folder,
    /// The file that was named on the command line.
    first: Option<String>,
    limits: Limits,
    jobs: Jobs,
}

/// An error as the page shows it.
pub(super) fn problem(error: &Error) -> Value {
    json!({
        "error": error.message(),
        "file": error.file(),
        "line": error.line(),
        "isLimit": error.kind() == ErrorKind::Limit,
    })
}

fn parse<T: DeserializeOwned>(body: &[u8]) -> Result<T> {
    serde_json::from_slice(body).map_err(|cause| Error::syntax(format!("the request is malformed: {cause}")))
}

#[derive(Deserialize)]
struct Named {
    name: String,
}

#[derive(Deserialize)]
struct Saving {
    name: String,
    text: String,
    stamp: Option<String>,
}

#[derive(Deserialize)]
struct Keeping {
    id: String,
    state: Option<Value>,
}

#[derive(Deserialize)]
struct Writing {
    text: String,
    model: Model,
}

impl Api {
    pub fn new(folder: Folder, first: Option<String>, limits: Limits) -> Api {
        Api { folder, first, limits, jobs: Jobs::default() }
    }

    /// The answer to a call, if there is such a call. The page names a `job` that it may want to cancel.
    pub fn call(&self, call: &str, job: Option<&str>, body: &[u8]) -> Option<Result<Value>> {
        self.jobs
            .run(job, |budget| self.answer(call, body, &Work::new(&self.folder, self.limits, budget)))
            .transpose()
    }

    fn answer(&self, call: &str, body: &[u8], work: &Work) -> Result<Option<Value>> {
        let folder = &self.folder;
        let name = || parse(body).map(|Named { name }| name);
        Ok(Some(match call {
            "hello" => welcome::hello(self.first.as_deref(), work)?,
            "ping" => Value::Null,
            "files" => {
                let (files, is_whole) = folder.list();
                json!({ "files": files, "isWhole": is_whole, "drafts": drafts::list(folder) })
            }
            "example" => json!({ "text": welcome::example(&name()?)? }),
            "open" => json!(folder.open(&name()?)?),
            "stamp" => json!({ "stamp": folder.stamp(&name()?)? }),
            "save" => {
                let Saving { name, text, stamp } = parse(body)?;
                json!({ "stamp": folder.save(&name, &text, stamp.as_deref())? })
            }
            "keep" => {
                let Keeping { id, state } = parse(body)?;
                json!(drafts::keep(folder, &id, state.as_ref())?)
            }
            "draft" => drafts::read(folder, &parse::<Keeping>(body)?.id)?,
            "read" => model::read(&parse(body)?, work),
            "write" => {
                let Writing { text, model } = parse(body)?;
                json!(model.write_into(&text)?)
            }
            "check" => check::live(&parse(body)?, work)?,
            "knots" => check::board::identify(&parse(body)?, work)?,
            "start" => check::board::simulate_from(&parse(body)?, work)?,
            "solve" => check::board::solve(&parse(body)?, work)?,
            "behaviour" => check::gadget::behaviour(&parse(body)?, work)?,
            "verify" => check::source::verify(&parse(body)?, work)?,
            "reverse" => check::source::reverse(&parse(body)?, work)?,
            "compile" => json!({ "text": check::source::board_of(&parse(body)?, work)?.to_string() }),
            "play" => play::play(&parse(body)?, work)?,
            "canvas" => figure::canvas(&parse(body)?, work)?,
            "preview" => figure::preview(&parse(body)?, work)?,
            "export" => figure::export(&parse(body)?, work)?,
            "progress" => json!({ "line": self.jobs.progress(&name()?) }),
            "cancel" => json!(self.jobs.cancel(&name()?)),
            _ => return Ok(None),
        }))
    }
}
