use std::path::Path;

use serde_json::{Value, json};

use super::*;
use crate::editor::folder::Folder;
use crate::gadget::{Gadget, Library};
use crate::{Budget, Limits, Source, examples, formats};

fn as_json(text: &str) -> Value {
    json!(Model::read(text).unwrap())
}

fn changed(text: &str, change: impl FnOnce(&mut Value)) -> Written {
    let mut model = as_json(text);
    change(&mut model);
    serde_json::from_value::<Model>(model).unwrap().write_into(text).unwrap()
}

fn example(name: &str) -> String {
    crate::editor::welcome::example(name).unwrap()
}

#[test]
fn every_example_is_written_back_as_it_was_and_means_the_same_when_written_afresh() {
    let mut drawn = 0;
    for (name, text) in examples::files() {
        let Ok(model) = Model::read(text) else {
            let is_text_only = !name.ends_with(".yaml")
                || ["/figures/", "/contracts/", "/set.yaml"].iter().any(|part| name.contains(part));
            assert!(is_text_only, "{name}");
            continue;
        };
        assert_eq!(model.write_into(text).unwrap().text, text, "{name}");
        let fresh = model.write_into("").unwrap().text;
        let meaning = |text: &str| {
            let source = Source::new("file.yaml", text);
            match model {
                Model::Board(_) => format!("{:?}", formats::BoardFile::read(&source).unwrap().position()),
                Model::Gadget(_) => format!("{:?}", Gadget::read(&source).unwrap()),
                Model::Graph(_) => {
                    formats::write_instance(&formats::read_instance(&source).unwrap()).unwrap()
                }
            }
        };
        assert_eq!(meaning(&fresh), meaning(text), "{name}");
        drawn += 1;
    }
    assert!(drawn > Library::built_in().gadgets().len());
}

#[test]
fn a_board_with_clashes_keeps_its_comment_and_opens_again() {
    let text = example("instances/puzzle.yaml");
    let written = changed(&text, |model| model["grid"]["cells"][0] = json!(15 | 32)).text;
    assert!(written.starts_with(text.split("board: |").next().unwrap()));
    let Ok(Model::Board(board)) = Model::read(&written) else { panic!("{written}") };
    assert_eq!(board.grid.cells[0], 15 | 32);
    // The red cross meets a closed side to its north, and the edge to its south and west.
    assert_eq!(board.grid.clashes(true), [[0, 0], [0, 2], [0, 3]]);
}

#[test]
fn walls_are_built_of_pieces_and_a_lone_one_is_named() {
    let text = "celtic: 1\nkind: board\nboard: |\n  ....\n";
    let written = changed(text, |model| model["grid"]["cells"] = json!([64, 64, 0, 64]));
    assert!(written.text.ends_with("  ╶╴..\n"), "{}", written.text);
    assert!(written.warnings[0].contains("the wall at [0, 3] is a single cell"));
}

#[test]
fn a_changed_grid_loses_its_moves_with_a_warning_and_a_changed_question_does_not() {
    let text = example("instances/finished-game.yaml");
    assert!(changed(&text, |model| model["turn"] = json!("red")).text.contains("moves:"));
    let written = changed(&text, |model| model["grid"] = json!({ "width": 1, "cells": [0] }));
    assert!(!written.text.contains("moves:") && written.warnings[0].contains("record of moves"));
}

#[test]
fn a_gadget_that_its_reader_refuses_opens_again() {
    let written = changed(&example("gadgets/corner-switch.yaml"), |model| {
        model["ports"][0]["column"] = json!(0);
        model["contract"] = json!("behaviours: [{joins: [gone");
    });
    assert!(Gadget::read(&Source::new("", &*written.text)).is_err());
    let model = as_json(&written.text);
    assert_eq!((&model["ports"][0]["column"], &model["hands"]), (&json!(0), &json!([["corner"]])));
    assert_eq!(model["contract"], "behaviours: [{joins: [gone\n");
}

#[test]
fn odd_names_and_places_come_back_as_they_were() {
    let names = ["no", "1", "a: b # c", "\"<i>\"", "x red", "é\u{2028}\\ y"];
    for file in ["prism", "latch", "claiming"] {
        let written = changed(&example(&format!("instances/{file}.yaml")), |model| {
            for (number, name) in names.iter().enumerate() {
                model["vertices"][number]["name"] = json!(name);
                model["vertices"][number]["at"] = json!([number as f64, -0.5]);
            }
        });
        let model = as_json(&written.text);
        let instance = formats::read_instance(&Source::new("file.yaml", &*written.text)).unwrap();
        for (number, name) in names.iter().enumerate() {
            assert_eq!(instance.problem().outline().unwrap().vertices[number], *name, "{}", written.text);
            assert_eq!(model["vertices"][number]["at"], json!([number as f64, -0.5]));
        }
    }
}

#[test]
fn a_vertex_of_the_users_kind_keeps_its_ports() {
    let text = "celtic: 1\nkind: constraint-graph\nvertices: {x.a: source, g: gate, t: target}\n\
                edges: [x.a -> g.b, g.p -> t]\n";
    let written = changed(text, |model| model["vertices"][1]["name"] = json!("h")).text;
    assert!(written.contains("h: gate") && written.contains("x.a -> h.b") && written.contains("h.p -> t"));
    let written = changed(text, |model| model["vertices"][1]["kind"] = json!("wire")).text;
    assert!(!written.contains("g.") && written.contains("g -> t"), "{written}");
}

#[test]
fn files_in_braces_are_drawn_too() {
    let gadget = "{celtic: 1, kind: gadget, name: w, grid: \"a.b\", ports: {a: in west, b: out east}, contract: {signals: [a -> b]}}";
    let written = changed(gadget, |model| model["name"] = json!("v")).text;
    assert_eq!(Gadget::read(&Source::new("", written)).unwrap().name(), "v");
    let board =
        changed("{celtic: 1, kind: board, board: \"..\"}", |model| model["grid"]["cells"] = json!([2, 8]));
    assert_eq!(board.text, "celtic: 1\nkind: board\nboard: |\n  ╶╴\n");
}

#[test]
fn a_model_that_no_page_would_send_is_refused() {
    let text = example("instances/puzzle.yaml");
    for grid in [
        json!({ "width": 0, "cells": [0] }),
        json!({ "width": 2, "cells": [0] }),
        json!({ "width": 1, "cells": [255] }),
    ] {
        let mut model = as_json(&text);
        model["grid"] = grid;
        assert!(serde_json::from_value::<Model>(model).unwrap().write_into(&text).is_err());
    }
}

#[test]
fn a_graph_in_another_format_is_drawn_with_its_own_edges() {
    let folder = Folder::new(Path::new("."), Limits::default()).unwrap();
    let work = Work::new(&folder, Limits::default(), Budget::default());
    let subject = Subject {
        name: "g.dot".to_owned(),
        text: "graph { a -- b -- c -- a }".to_owned(),
        options: Default::default(),
    };
    let read = read(&subject, &work);
    assert_eq!((&read["isForeign"], &read["model"]["directed"]), (&json!(true), &json!(false)));
    assert_eq!(read["model"]["edges"].as_array().unwrap().len(), 3);
}
