//! Public files with known answers. They are not part of the project, so these tests are ignored
//! unless asked for: set `CELTIC_CORPUS` to their folder and pass `--ignored`.

use std::collections::BTreeMap;
use std::path::PathBuf;

use celtic::formats::read_instance;
use celtic::problems::Instance;
use rayon::prelude::*;

use crate::circuits::played;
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
