//! Writing a source instance as a file that reads back as the same instance.

use super::{bench, constraint_graph, dimacs, graph, pd, qdimacs, weighted};
use crate::problems::{IndependentSet, Instance};
use crate::{Error, Result};

/// An instance as the text of a file: YAML for graphs, `.bench` for a circuit, DIMACS for a formula,
/// and a PD code for a knot.
///
/// It fails if a name could not be read back, such as one with `->` in it.
pub fn write_instance(instance: &Instance) -> Result<String> {
    let names = instance.problem().outline().map_or_else(Vec::new, |outline| outline.vertices);
    let is_unreadable = |name: &&String| {
        name.is_empty() || name.trim() != *name || name.contains("->") || name.contains("--")
    };
    if let Some(name) = names.iter().find(is_unreadable) {
        return Err(Error::invalid(format!("the name `{name}` cannot stand in an edge of a YAML file")));
    }
    let no_format =
        || Error::invalid(format!("there is no file format for {}", instance.problem().summary().noun()));
    written(instance).map(|file| file.text).ok_or_else(no_format)
}

/// The usual extension for what [`write_instance`] gives.
pub(crate) fn extension_of(instance: &Instance) -> &'static str {
    written(instance).map_or("txt", |file| file.extension)
}

struct Written {
    text: String,
    extension: &'static str,
}

fn written(instance: &Instance) -> Option<Written> {
    let independent =
        |set: &IndependentSet| format!("{}independent: {}\n", graph::to_yaml(set.graph()), set.size());
    let formats = [
        ("yaml", instance.get().map(constraint_graph::to_yaml)),
        ("yaml", instance.get().map(weighted::to_yaml)),
        ("yaml", instance.get().map(graph::to_yaml)),
        ("yaml", instance.get().map(independent)),
        ("cnf", instance.get().map(dimacs::write)),
        ("qdimacs", instance.get().map(qdimacs::write)),
        ("pd", instance.get().map(pd::write)),
        ("bench", instance.get().map(bench::write)),
    ];
    formats.into_iter().find_map(|(extension, text)| Some(Written { text: text?, extension }))
}
