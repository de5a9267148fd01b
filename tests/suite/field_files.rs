//! Files as other programs write them. `tests/field-files/README.md` says what each case demands.

use serde_json::Value;

use crate::support::{Folder, project};

/// The cause that must be named for each file that may be spoken of instead of read.
const CAUSES: &[(&str, &str)] = &[
    ("nx-c5.adjlist", "adjacency list"),
    ("sn-arrow.edges", "arrow"),
    ("hog.lst", "adjacency list"),
    ("ig-c4.net", "Pajek"),
    ("sn-st.edges", "header"),
    ("y-long.yaml", "`-->`"),
    ("y-mixed.yaml", "`<->`"),
    ("d-half.col", "cut short"),
    ("ig-gap.edges", "no vertex 2"),
    ("cut.cnf", "cut short"),
];

#[test]
fn every_case_meets_its_demand() {
    let (folder, mut faults) = (Folder::new(), Vec::new());
    let table = std::fs::read_to_string(project("tests/field-files/cases.tsv")).unwrap();
    for case in table.lines().skip(1) {
        let [file, options, answer, vertices, edges, demand] = case.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{case}")
        };
        let options = if options == "-" { "" } else { options };
        let outcome = folder.run(&format!("verify @tests/field-files/{file} {options} --json"));
        let is_right = outcome.code == 0 && answer != "-" && {
            let verdict: Value = serde_json::from_str(&outcome.out).unwrap();
            let has_answer = verdict["source"] == (answer == "yes") && verdict["agree"] == true;
            let size = ["vertices", "edges"].map(|key| verdict["read"][key].to_string());
            has_answer && (vertices == "-" || size == [vertices, edges])
        };
        // The file's own name must not pass for the word that is looked for.
        let said = outcome.err.replace(file, "");
        let is_spoken_of = match demand {
            "read" => false,
            "read or speak" => CAUSES.iter().any(|&(name, cause)| name == file && said.contains(cause)),
            _ => outcome.code == 2 && said.contains(demand.strip_prefix("read or say ").unwrap()),
        };
        if !is_right && !is_spoken_of {
            faults.push(format!("{file}: {}{}", outcome.out, outcome.err));
        }
    }
    assert!(table.lines().count() > 50 && faults.is_empty(), "{}", faults.concat());
}

#[test]
fn a_batch_has_a_line_for_each_instance_even_a_bad_one() {
    for (file, code, answers) in [
        ("h-two.hcp", 0, &[Some(true), Some(false)][..]),
        ("batch-bad.g6", 2, &[Some(true), None, Some(true)]),
        ("batch-null.g6", 2, &[None, Some(false), Some(true)]),
    ] {
        let outcome = Folder::new().run(&format!("verify @tests/field-files/{file} --json"));
        let lines: Vec<Value> = outcome.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        let found: Vec<Option<bool>> = lines.iter().map(|line| line["source"].as_bool()).collect();
        assert_eq!((outcome.code, found.as_slice()), (code, answers), "{file}: {}", outcome.err);
        assert!(lines.iter().all(|line| line["source"].is_null() == line["error"].is_string()), "{file}");
    }
}
