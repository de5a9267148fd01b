//! The audit passes what the compiler builds, and nothing that differs from it.

use std::collections::BTreeMap;

use celtic::commands::audit;
use celtic::formats::BoardFile;
use celtic::problems::generate::{self, Family};
use celtic::problems::{IndependentSet, Instance};
use celtic::reduce::{Options, Pieces, compile};
use celtic::rules::{Kind, Piece, Usage};
use celtic::{Budget, Source};
use rayon::prelude::*;

use crate::support::{Folder, board_file, named_instance, refuses, survives_damage};

pub fn passes_audit(file: &BoardFile) {
    assert_eq!(audit(file, &Budget::default()).unwrap().fault, None);
}

fn with(change: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    change(&mut options);
    options
}

fn knotted() -> Options {
    with(|options| options.reduction = Some("non-trivial-knot".to_owned()))
}

/// A board of each reduction and each hand, from one seed.
fn samples(seed: u64) -> Vec<(Instance, Options)> {
    let size = 3 + seed as usize % 8;
    let logic = |players: u8| Instance::from(generate::constraint_graph(players, size, seed));
    let usage = if seed.is_multiple_of(2) { Usage::All } else { Usage::Any };
    let mut samples = vec![
        (logic(0), with(|options| (options.players, options.paper_or) = (Some(0), seed.is_multiple_of(3)))),
        (logic(1), with(|options| (options.players, options.usage) = (Some(1), usage))),
        (logic(2), with(|options| options.players = Some(2))),
        (logic(2), with(|options| (options.blue, options.red) = (Some(Kind::Cap), Some(Kind::Tee)))),
        (
            generate::circuit(3, size, seed).into(),
            with(|options| (options.inputs, options.output) = (Some(vec![true, false, true]), Some(0))),
        ),
        (generate::formula(4, size, 2, true, seed).into(), with(|options| options.usage = usage)),
        (generate::formula(4, size, 2, false, seed).into(), with(|options| options.players = Some(2))),
        (generate::formula(4, size, 2, true, seed).into(), knotted()),
        (generate::quantified_formula(3, 3, seed).into(), Options::default()),
    ];
    let graph = generate::graph(Family::Random, size, false, seed);
    samples.push((IndependentSet::new(graph, size / 2).into(), Options::default()));
    let family = [Family::Random, Family::Planted, Family::Hard][seed as usize % 3];
    let undirected = [(Pieces::Corner, false), (Pieces::Tee, false)];
    for (pieces, is_directed) in Pieces::ALL.iter().map(|&pieces| (pieces, true)).chain(undirected) {
        let options = with(|options| (options.pieces, options.usage) = (Some(pieces), usage));
        samples.push((generate::graph(family, size, is_directed, seed).into(), options));
    }
    samples
}

fn text_of((instance, options): &(Instance, Options)) -> String {
    BoardFile::from(compile(instance, options).unwrap()).to_string()
}

fn fault_in(text: &str) -> Option<String> {
    audit(&board_file(text), &Budget::default()).unwrap().fault
}

#[test]
fn every_reduction_passes() {
    (0..24).into_par_iter().for_each(|seed| {
        for (number, sample) in samples(seed).iter().enumerate() {
            assert_eq!(fault_in(&text_of(sample)), None, "sample {number} of seed {seed}");
        }
    });
}

/// The reader refuses most changes, since they make the board illegal. Only those that it takes are counted.
#[test]
fn a_thousand_changes_of_one_cell_are_all_rejected() {
    const CHANGES_A_BOARD: usize = 50;
    let boards: Vec<String> = (1..4).flat_map(samples).map(|sample| text_of(&sample)).collect();
    let faults = boards.par_iter().enumerate().flat_map_iter(|(seed, text)| {
        let (mut rng, mut letters) =
            (fastrand::Rng::with_seed(seed as u64), text.chars().collect::<Vec<char>>());
        let place = |key: &str| text[..text.find(key).unwrap()].chars().count();
        let cells: Vec<usize> = (place("board: |") + "board: |".len()..place("compiled:"))
            .filter(|&at| !letters[at].is_whitespace())
            .collect();
        let changed = std::iter::repeat_with(move || {
            let at = rng.choice(&cells).copied().unwrap();
            // A piece that is taken away always leaves a legal board, and any other change seldom does.
            let new = Piece::from_bits(rng.u8(..16)).filter(|_| rng.u8(..8) > 0).map_or('.', Piece::glyph);
            let old = std::mem::replace(&mut letters[at], new);
            let file = BoardFile::read(&Source::new("changed", String::from_iter(&letters))).ok();
            letters[at] = old;
            file.filter(|_| old != new)
                .map(|file| (audit(&file, &Budget::default()).unwrap().fault, old, new))
        });
        changed.flatten().take(CHANGES_A_BOARD).collect::<Vec<_>>()
    });
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for (fault, old, new) in faults.collect::<Vec<_>>() {
        let fault = fault.unwrap_or_else(|| panic!("{old} became {new}, and the audit passed"));
        let place = if fault.contains("is in no gadget") {
            "elsewhere"
        } else if ["wire from", "ray from", "gap from", "ring from"].iter().any(|words| fault.contains(words))
        {
            "wire"
        } else {
            "gadget"
        };
        *counts.entry(place).or_default() += 1;
    }
    println!("{counts:?}");
    assert!(
        counts["gadget"] + counts["wire"] >= 1000 && counts.values().all(|&count| count >= 100),
        "{counts:?}"
    );
}

/// The text with the number after some words changed.
fn renumbered(text: &str, words: &str, change: impl Fn(usize) -> usize) -> String {
    let start = text.find(words).unwrap() + words.len();
    let end = start + text[start..].find(|letter: char| !letter.is_ascii_digit()).unwrap();
    format!("{}{}{}", &text[..start], change(text[start..end].parse().unwrap()), &text[end..])
}

#[test]
fn a_wrong_length_hand_or_turn_is_rejected() {
    let text = |name: &str, options: Options| text_of(&(named_instance(name), options));
    let [simulation, walk, table, cycle, game, quantified] = [
        "figure-13.yaml",
        "choices.yaml",
        "formula.cnf",
        "prism.yaml",
        "claiming.yaml",
        "quantified.qdimacs",
    ]
    .map(|name| text(name, Options::default()));
    let path = text("prism.yaml", with(|options| options.pieces = Some(Pieces::CapStraight)));
    let mut cases = Vec::new();
    for board in [&simulation, &walk, &table, &cycle, &path] {
        cases.push((renumbered(board, "length: ", |length| length + 1), "a solution is sure of only"));
    }
    cases.push((renumbered(&table, "length: ", |_| 2), "a knot that proves nothing"));
    for board in [&simulation, &cycle, &path] {
        cases.push((renumbered(board, "length: ", |length| length / 2), "a knot that proves nothing"));
    }
    for board in [&walk, &table, &cycle] {
        cases.push((renumbered(board, "{corner: ", |count| count - 1), "a solution may need"));
        cases.push((renumbered(board, "{corner: ", |count| count + 1), "may have room for only"));
    }
    for board in [&game, &quantified] {
        cases.push((renumbered(board, "{corner: ", |count| count - 1), "blue holds"));
        cases.push((board.replace("red: {straight", "red: {cap: 9, straight"), "breaks the proof"));
        cases.push((board.replace("white: {}", "white: {tee: 1}"), "no white hand"));
        cases.push((board.replace("turn: blue", "turn: red"), "needs blue to move first"));
    }
    cases.push((game.replace("  gadgets:\n    -", "  builder: red\n  gadgets:\n    -"), "breaks the proof"));
    let asking = |board: &str| board.replace("\nuse:", "\nknot: non-trivial\nuse:");
    cases.push((asking(&table), "with no knot tied"));
    cases.push((asking(&walk), "ties no knot"));
    cases.push((text("formula.cnf", knotted()).replace("knot: non-trivial", "knot: any"), "proves nothing"));
    cases.push((renumbered(&cycle, " 8>", |share| share + 2), "steps, and the proof needs"));
    for (board, words) in cases {
        let fault = fault_in(&board);
        assert!(
            fault.as_ref().is_some_and(|fault| fault.contains(words)),
            "{words}: {fault:?}\n{}",
            &board[..80]
        );
    }
}

#[test]
fn a_netlist_that_the_board_does_not_follow_is_rejected() {
    let text = text_of(&(named_instance("choices.yaml"), Options::default()));
    // The inputs of one AND change places in the netlist.
    let line = text.lines().find(|line| line.starts_with("      strand-and ")).unwrap();
    let mut words: Vec<&str> = line.split_whitespace().collect();
    words.swap(4, 5);
    let fault = fault_in(&text.replace(line, &format!("      {}", words.join(" ")))).unwrap();
    assert!(fault.contains("which the netlist does not say"), "{fault}");

    // The board and the notes agree on an AND that is an OR.
    let folder = Folder::new();
    std::fs::create_dir(folder.path("mine")).unwrap();
    folder.write("mine/and.yaml", folder.run("gadget show or").out.replace("name: or", "name: and"));
    folder.json("compile @instances/figure-13.yaml --gadgets mine --unchecked -o board.yaml");
    let outcome = folder.run("audit board.yaml");
    assert!(outcome.code == 1 && outcome.out.contains("gadget `and` breaks the proof"), "{}", outcome.out);
}

#[test]
fn rays_and_gaps_must_spell_their_source() {
    let folder = Folder::new();
    folder.write("lone.dot", "graph { a -- b -- c -- a; d }");
    for graph in ["lone.dot", "@instances/prism.yaml"] {
        folder.json(&format!("verify {graph} --independent 2 -o board.yaml"));
        assert_eq!(folder.json("audit board.yaml")["passes"], true);
    }
    folder.json("compile @instances/prism.yaml --independent 2 -o board.yaml");
    let text = folder.read("board.yaml");
    for (board, words) in [
        (renumbered(&text, "{straight: ", |count| count - 1), "the proof needs all of"),
        (renumbered(&text, "size: ", |size| size + 1), "the proof needs all of"),
        (text.replace("use: all", "use: any"), "the proof needs all of"),
        (renumbered(&text, "length: ", |length| length + 1), "a solution is sure of only"),
        (renumbered(&text, "edges: [[", |_| 3), "do not spell the source's graph"),
        (renumbered(&text, "ends: [[", |row| row + 1), "do not lie in pairs"),
    ] {
        assert!(fault_in(&board).is_some_and(|fault| fault.contains(words)), "{words}");
    }
}

#[test]
fn a_board_with_no_netlist_cannot_be_audited() {
    let folder = Folder::new();
    refuses(&folder, "audit @instances/puzzle.yaml", 2, "no notes");
    refuses(&folder, "audit @tests/samples/notes-2/solved-fanout.yaml", 2, "compile it again");
    refuses(&folder, "audit @tests/samples/set-1/solved.yaml --timeout 0", 3, "time");
    for sample in ["hamiltonian", "simulation"] {
        survives_damage(&format!("tests/samples/set-1/{sample}.yaml"), "audit damaged.yaml");
    }
}
