//! Users' gadgets, gadget search, sweeps and the table.

use std::sync::Arc;

use celtic::gadget::{Gadget, Library, Wish, check};
use celtic::problems::Instance;
use celtic::problems::generate::{self, Family};
use celtic::reduce::{Options, Pieces};
use celtic::rules::{Kind, Usage};
use celtic::verify::{Sample, sweep, verify};
use celtic::{Budget, Source};
use rayon::prelude::*;
use serde_json::{Value, json};

use crate::support::{Folder, instance, named_instance, open, project};

fn built_in_text(name: &str) -> String {
    std::fs::read_to_string(project(&format!("gadgets/{name}.yaml"))).unwrap()
}

fn replacing(gadget: Gadget) -> Options {
    let mut options = Options::default();
    options.gadgets = Some(Arc::new(Library::built_in().clone().with(gadget).unwrap()));
    options
}

fn sketched_switch(name: &str, hand: &str, rows: &str) -> Gadget {
    let grid = rows.replace(' ', "\n  ");
    let text = format!(
        "celtic: 1\nkind: gadget\nname: {name}\ngrid: |\n  {grid}\nports: {{T: wire, A: wire, B: wire}}\ncontract: {{hand: [{hand}]}}\n"
    );
    Gadget::read(&Source::new(name, text)).unwrap()
}

/// These have their ports out of line, walls to build, and in one case lanes of unequal length.
#[test]
fn sketched_switches_replace_ours() {
    for (pieces, rows) in [
        (Pieces::Corner, "### A.# #.T B.# ###"),
        (Pieces::Tee, "#╷# A.# ╶.T B.# #╵#"),
        (Pieces::CapStraight, "...A.. ...... .┌...B .│.... T┴─┘.."),
    ] {
        let mut options = replacing(sketched_switch(
            &format!("{}-switch", pieces.to_string().replace(',', "-")),
            &pieces.to_string(),
            rows,
        ));
        options.pieces = Some(pieces);
        let tally = sweep(Sample::Exhaustive(4), &options, Default::default()).unwrap();
        assert!(tally.agree() == Some(true) && tally.yes > 5, "{pieces}: {tally:?}");
    }
}

#[test]
fn an_unsound_set_is_refused_and_then_caught() {
    let folder = Folder::new();
    std::fs::create_dir(folder.path("mine")).unwrap();
    folder.write("mine/and.yaml", built_in_text("and").replace('┴', "."));
    let refused = folder.run("verify @instances/figure-13.yaml --gadgets mine");
    assert!(refused.code == 1 && refused.err.contains("--unchecked"), "{}", refused.err);

    for sample in ["--exhaustive 2", "--random 40"] {
        let caught = folder
            .run(&format!("verify {sample} --players 0 --gadgets mine --unchecked --save found --json"));
        let report: Value = serde_json::from_str(&caught.out).unwrap();
        assert_eq!((caught.code, &report["agree"]), (1, &json!(false)));
        let saved = report["saved"][0].as_str().unwrap();
        let Instance::ConstraintGraph(shrunk) = instance(&folder.read(saved)) else { panic!() };
        assert!(shrunk.vertices().len() <= 5, "{shrunk:?}");
        assert_eq!(folder.run(&format!("verify {saved} --gadgets mine --unchecked")).code, 1);
        assert_eq!(folder.json(&format!("verify {saved}"))["agree"], true);
        folder.json(&format!("simulate {}", report["saved"][1].as_str().unwrap()));
    }
}

/// Without the tee that cuts one lane, a cross joins A to B. The contract says so, and so holds.
#[test]
fn a_switch_that_keeps_a_wrong_contract_is_caught() {
    let mut options = replacing(sketched_switch(
        "straight-cross-switch",
        "straight, cross",
        "..A.. ##.## ##.## T─.─B ..... .##.. .##..",
    ));
    options.pieces = Some(Pieces::StraightCross);
    let tally = sweep(Sample::Exhaustive(5), &options, Default::default()).unwrap();
    assert!(
        matches!(tally.smallest, Some((Instance::Graph(graph), verdict)) if graph.names().len() <= 4 && verdict.board == Some(true))
    );
}

#[test]
fn exhaustive_sweeps_agree_and_shards_add_up() {
    let folder = Folder::new();
    for players in 0..=2 {
        let tally = folder.json(&format!("verify --exhaustive 2 --players {players}"));
        assert!(
            tally["agree"] == true && tally["yes"].as_u64() > Some(20) && tally["no"].as_u64() > Some(20),
            "{tally}"
        );
    }
    let count = |arguments: &str| {
        let tally = folder.json(&format!("verify --exhaustive 3 --pieces {arguments}"));
        tally["yes"].as_u64().unwrap() + tally["no"].as_u64().unwrap()
    };
    // Of the 1 + 3 + 16 digraphs on up to three vertices, three have a vertex of degree 4; 1 + 2 + 4 graphs are undirected.
    assert_eq!([count("cap,cross"), count("tee")], [17, 24]);
    assert_eq!(count("tee --shard 1/2") + count("tee --shard 2/2"), 24);
}

#[test]
fn search_finds_a_smallest_gadget_that_works() {
    let wish = Wish::read(&open(project("gadgets/contracts/tee-switch.yaml"))).unwrap();
    let kinds = [Kind::Cap, Kind::Straight, Kind::Corner];
    let findings = wish.search(&kinds, (6, 6), &Budget::default()).unwrap();
    let found = Gadget::read(&Source::new("found", findings.file.unwrap())).unwrap();
    assert!(check(&found).unwrap().holds() && findings.empty_boxes.contains(&(3, 3)));
    assert!(wish.search(&kinds, (3, 3), &Budget::default()).unwrap().file.is_none());
    let mut options = replacing(found);
    options.pieces = Some(Pieces::Tee);
    assert_eq!(sweep(Sample::Exhaustive(4), &options, Default::default()).unwrap().agree(), Some(true));
    assert_eq!(Folder::new().run("gadget search corner-switch --timeout 0").code, 3);
}

#[test]
fn the_table_runs_its_checks() {
    let folder = Folder::new();
    let table = folder.json("table --size 3");
    assert_eq!((&table["holds"], table["rows"].as_array().unwrap().len()), (&json!(true), 31));
    insta::assert_snapshot!(folder.run("table --size 3 --style markdown").out);

    insta::assert_snapshot!("the_compact_table", folder.run("table --size 3 --style latex").out);
    let compact = folder.json("table --size 3 --style latex");
    assert_eq!((&compact["rows"], compact["lines"].as_array().unwrap().len()), (&table["rows"], 8));

    std::fs::create_dir(folder.path("mine")).unwrap();
    folder.write("mine/switch.yaml", built_in_text("corner-switch").replace("1+2: 6", "1+2: 7"));
    let broken = folder.run("table --size 3 --style latex --gadgets mine --unchecked");
    assert!(
        broken.code == 1
            && broken.out.contains(r"& \celticcorner{} & \celticstraight{}\celticcorner{} & NOT SHOWN & 4 "),
        "{}",
        broken.out
    );
}

/// Yes- and no-instances that between them use the gadget of this name.
fn trials(name: &str, is_signals: bool, options: &Options) -> Vec<(Instance, Options)> {
    let with = |change: &dyn Fn(&mut Options)| {
        let mut options = options.clone();
        change(&mut options);
        options
    };
    let random = |players: u8, seed: u64| {
        let options =
            with(&|options| (options.players, options.paper_or) = (Some(players), name == "paper-or"));
        (Instance::ConstraintGraph(generate::constraint_graph(players, 4, seed)), options)
    };
    let hands = Pieces::ALL
        .iter()
        .filter(|pieces| name.starts_with(&pieces.to_string().replace(',', "-")) && !name.ends_with("dump"));
    let hands: Vec<Pieces> = match name {
        "dead-end" => vec![Pieces::Corner],
        "terminal" => vec![Pieces::CapStraight],
        _ if name.ends_with("dump") => vec![Pieces::StraightCross],
        _ => hands.copied().collect(),
    };
    if is_signals {
        let adder = |bits: [bool; 3]| {
            (
                named_instance("full-adder.bench"),
                with(&|options| (options.inputs, options.output) = (Some(bits.into()), Some(1))),
            )
        };
        return (0..8)
            .map(|seed| random(0, seed))
            .chain([adder([true, false, true]), adder([false, true, false])])
            .collect();
    }
    let Some(&pieces) = hands.last() else {
        return (0..8).map(|seed| random(1 + seed as u8 % 2, seed)).collect();
    };
    let graphs = match name.ends_with("triangle") {
        true => [
            instance("graph { a -- {b c d}; b -- c -- d -- b }"),
            instance("graph { {a b} -- {x y z} }"),
            Instance::Graph(generate::graph(Family::Planted, 6, false, 1)),
        ],
        false => [
            named_instance("prism.yaml"),
            named_instance("theta.yaml"),
            instance("digraph { a -> b -> c -> a -> d }"),
        ],
    };
    graphs
        .into_iter()
        .map(|graph| (graph, with(&|options| (options.pieces, options.usage) = (Some(pieces), Usage::All))))
        .collect()
}

#[test]
fn every_single_cell_change_is_rejected_or_harmless() {
    let mut mutants = Vec::new();
    for gadget in Library::built_in().gadgets() {
        let text = built_in_text(gadget.name());
        let grid = text.find("grid: |\n").unwrap() + 8;
        let cells = text[grid..]
            .char_indices()
            .filter(|(_, old)| !old.is_whitespace())
            .take(gadget.width() * gadget.height());
        for ((at, old), new) in cells
            .flat_map(|cell| ".#╵╶╷╴│─└┌┐┘├┬┤┴┼".chars().map(move |new| (cell, new)))
            .filter(|((_, old), new)| old != new)
        {
            mutants.push(format!("{}{new}{}", &text[..grid + at], &text[grid + at + old.len_utf8()..]));
        }
    }
    let survives = |text: &&String| {
        let read = Gadget::read(&Source::new("mutant", text.as_str()));
        let Some(mutant) = read.ok().filter(|mutant| check(mutant).is_ok_and(|report| report.holds())) else {
            return false;
        };
        for (instance, options) in
            trials(mutant.name(), text.contains("signals:"), &replacing(mutant.clone()))
        {
            // The compiler may refuse a wall that cannot be built where the gadget stands; it may not be wrong.
            match verify(&instance, &options) {
                Ok(verdict) => assert_eq!(verdict.agree(), Some(true), "{text}"),
                Err(error) => assert!(error.message().contains("wall"), "{error}\n{text}"),
            }
        }
        true
    };
    let survivors = mutants.par_iter().filter(survives).count();
    println!("{survivors} of {} changes pass the checker", mutants.len());
    assert!(mutants.len() > 10_000 && (1..mutants.len() / 10).contains(&survivors));
}
