//! Public files with known answers. They are not part of the project, so these tests are ignored
//! unless asked for: set `CELTIC_CORPUS` to their folder and pass `--ignored`.

use std::collections::BTreeMap;
use std::path::PathBuf;

use celtic::formats::{ReadOptions, read_instance, read_instances};
use celtic::problems::Instance;
use celtic::reduce::{Options, Pieces, compile};
use celtic::rules::Usage;
use rayon::prelude::*;

use crate::audit::passes_audit;
use crate::circuits::played;
use crate::hamiltonian::{area, decided};
use crate::support::{bits, open};

/// The rows of `answers.tsv` for one file: property, input, value.
struct Answers(Vec<[String; 3]>);

impl Answers {
    fn get(&self, property: &str) -> Option<&str> {
        self.0.iter().find(|row| row[0] == property).map(|row| row[2].as_str())
    }
}

fn files(folder: &str) -> Vec<(PathBuf, Answers)> {
    let corpus = PathBuf::from(std::env::var_os("CELTIC_CORPUS").expect("CELTIC_CORPUS names the corpus"));
    let mut files: BTreeMap<PathBuf, Answers> = BTreeMap::new();
    for line in std::fs::read_to_string(corpus.join("answers.tsv"))
        .unwrap()
        .lines()
        .filter(|line| line.starts_with(folder))
    {
        let [file, property, input, value] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        files
            .entry(corpus.join(file))
            .or_insert(Answers(Vec::new()))
            .0
            .push([property, input, value].map(String::from));
    }
    assert!(!files.is_empty());
    files.into_iter().collect()
}

#[test]
#[ignore = "needs the corpus"]
fn circuits_give_their_outputs() {
    const SAMPLE: usize = 8;
    for (path, answers) in files("circuits/") {
        let read = read_instance(&open(&path));
        if answers.get("combinational") == Some("no") {
            assert!(read.unwrap_err().message().contains("latch"));
            continue;
        }
        let instance = read.unwrap();
        let Instance::Circuit(circuit) = &instance else { panic!("{path:?}") };
        assert_eq!(Some(&*circuit.input_count().to_string()), answers.get("inputs"), "{path:?}");
        let is_large = answers.get("gates").unwrap().parse::<usize>().unwrap() > 1000;
        let (mut rng, mut questions) = (fastrand::Rng::with_seed(4), Vec::new());
        for [_, inputs, outputs] in answers.0.iter().filter(|row| row[0] == "eval") {
            assert_eq!(circuit.evaluate(&bits(inputs)).unwrap(), bits(outputs), "{path:?}");
            let all = bits(outputs).into_iter().enumerate().map(|(output, value)| (inputs, output, value));
            questions.extend(rng.choose_multiple(all, if is_large { SAMPLE } else { outputs.len() }));
        }
        questions.par_iter().for_each(|&(inputs, output, value)| {
            assert_eq!(played(&instance, &bits(inputs), output), value, "{path:?} {inputs} output {output}");
        });
        println!("{}: {} boards played", path.file_name().unwrap().display(), questions.len());
    }
}

#[test]
#[ignore = "needs the corpus"]
fn graphs_are_decided_or_refused_for_their_true_reason() {
    for (path, answers) in files("graphs/").into_iter().filter(|(_, answers)| answers.get("nodes").is_some())
    {
        let instance = read_instance(&open(&path)).unwrap();
        let Instance::Graph(graph) = &instance else { panic!("{path:?}") };
        let read = [
            graph.names().len().to_string(),
            graph.edges().len().to_string(),
            (if graph.is_directed() { "yes" } else { "no" }).to_owned(),
        ];
        assert_eq!(read, ["nodes", "edges", "directed"].map(|key| answers.get(key).unwrap()), "{path:?}");
        let is_planar = answers.get("planar") == Some("yes");
        let is_sparse = answers.get("max_degree").unwrap().parse::<usize>().unwrap() <= 3;
        if is_planar && is_sparse {
            for pieces in [Pieces::Corner, Pieces::Tee] {
                assert_eq!(
                    decided(&instance, pieces, Usage::All),
                    answers.get("hamiltonian") == Some("yes"),
                    "{path:?}"
                );
            }
        } else {
            let error = compile(&instance, &Options::default()).unwrap_err();
            assert_eq!(
                ["not planar", "has degree"].map(|reason| error.message().contains(reason)),
                [!is_planar, !is_sparse],
                "{path:?}"
            );
        }
        println!(
            "{}: {}",
            path.file_name().unwrap().display(),
            if is_planar && is_sparse { "decided" } else { "refused" }
        );
    }
}

#[test]
#[ignore = "needs the corpus"]
fn all_small_digraphs_agree_for_every_hand() {
    let mut total = 0;
    for (path, _) in files("graphs/planar_deg3_all") {
        let counts = std::fs::read_to_string(path.with_extension("counts")).unwrap();
        let graphs = read_instances(&open(&path), ReadOptions::default()).unwrap();
        assert_eq!(graphs.len(), counts.lines().count());
        for (&pieces, usage) in
            Pieces::ALL.iter().flat_map(|pieces| [(pieces, Usage::All), (pieces, Usage::Any)])
        {
            let answers: Vec<bool> = graphs.par_iter().map(|graph| decided(graph, pieces, usage)).collect();
            assert_eq!(
                answers,
                counts.lines().map(|count| count != "0").collect::<Vec<_>>(),
                "{path:?} {pieces} {usage}"
            );
        }
        total += graphs.len();
    }
    println!("{total} digraphs agree for each of {} hands, under both uses", Pieces::ALL.len());
}

#[test]
#[ignore = "needs the corpus"]
fn boards_are_small() {
    for (prefix, count, most_cells) in
        [("graphs/dodecahedron", 6, 6000), ("formulas/uf50", 1, 600_000), ("formulas/uuf50", 3, 600_000)]
    {
        assert_eq!(files(prefix).len(), count);
        for (path, _) in files(prefix) {
            let cells = area(&read_instance(&open(&path)).unwrap());
            assert!(cells <= most_cells, "{path:?}: {cells} cells");
            println!("{}: {cells} cells", path.file_name().unwrap().display());
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn formulas_agree() {
    for (path, answers) in files("formulas/") {
        let verdict =
            celtic::verify::verify(&read_instance(&open(&path)).unwrap(), &Options::default()).unwrap();
        assert_eq!(
            (verdict.board, verdict.agree()),
            (Some(answers.get("satisfiable") == Some("yes")), Some(true)),
            "{path:?}"
        );
        passes_audit(&verdict.played);
        println!("{}: {:?}", path.file_name().unwrap().display(), verdict.board);
    }
}

#[test]
#[ignore = "needs the corpus"]
fn the_crossover_crosses_and_does_not_leak() {
    for (path, answers) in files("logic/") {
        let verdict =
            celtic::verify::verify(&read_instance(&open(&path)).unwrap(), &Options::default()).unwrap();
        let expected = answers.get("reversible") == Some("yes");
        assert_eq!((verdict.board, verdict.agree()), (Some(expected), Some(true)), "{path:?}");
        passes_audit(&verdict.played);
        println!("{}: {:?}", path.file_name().unwrap().display(), verdict.board);
    }
}
