//! `celtic lift`.

use std::path::PathBuf;

use clap::Args;
use serde_json::{Value, json};

use super::Status;
use super::console::Console;
use crate::Result;
use crate::problems::Instance;
use crate::verify::{Witness, lift};

/// Read the source's solution off a solved puzzle, and check it
#[derive(Args)]
#[command(after_help = "Example:\n  celtic lift solved.yaml")]
pub(super) struct Lift {
    /// A compiled board with a long knot on it, by whoever solved it
    solved: PathBuf,
    /// The board as it was compiled, if the solved one has lost the compiler's notes
    #[arg(long, value_name = "BOARD")]
    compiled: Option<PathBuf>,
}

impl Lift {
    pub fn run(self, console: &mut Console) -> Result<Status> {
        let solved = console.board(&self.solved)?;
        let compiled = self.compiled.as_deref().map(|path| console.board(path)).transpose()?;
        let (instance, witness) =
            lift(&solved, compiled.as_ref()).map_err(|error| error.in_file(self.solved.display()))?;
        let (text, object) = describe(&instance, &witness);
        console.say(text);
        console.object(|| object);
        Ok(Status::Answered)
    }
}

/// A witness in the source's own names, as text and as JSON.
pub(super) fn describe(instance: &Instance, witness: &Witness) -> (String, Value) {
    match (instance, witness) {
        (Instance::Graph(graph), Witness::Cycle(cycle)) => {
            let names: Vec<&str> = cycle.vertices.iter().map(|&vertex| &*graph.names()[vertex]).collect();
            let arrow = if graph.is_directed() { " -> " } else { " -- " };
            (
                format!("Hamiltonian cycle, checked edge by edge: {}{arrow}{}", names.join(arrow), names[0]),
                json!({ "cycle": names }),
            )
        }
        (Instance::ConstraintGraph(graph), Witness::Reversals(edges)) => {
            let names: Vec<String> = edges.iter().map(|&edge| graph.edge_name(edge)).collect();
            (format!("Edges reversed, in a legal order: {}", names.join(", ")), json!({ "reversed": names }))
        }
        (_, Witness::Assignment(values)) => {
            let literals: Vec<i64> = (1..)
                .zip(values)
                .map(|(variable, &value)| if value { variable } else { -variable })
                .collect();
            (format!("Satisfying assignment: {literals:?}"), json!({ "assignment": literals }))
        }
        (_, Witness::Claims(claims)) => {
            let name = |&claim: &usize| match instance {
                Instance::ConstraintGraph(graph) => graph.vertices()[claim].name.clone(),
                _ => (claim + 1).to_string(),
            };
            let names: Vec<String> = claims.iter().map(name).collect();
            let list = if names.is_empty() { "none is needed".to_owned() } else { names.join(", ") };
            (format!("Blue's winning first claims: {list}"), json!({ "claims": names }))
        }
        _ => unreachable!("a witness is lifted for its own instance"),
    }
}
