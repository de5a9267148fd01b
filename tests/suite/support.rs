//! Helpers that the tests share.

use std::path::{Path, PathBuf};
use std::process::Command;

use celtic::formats::{BoardFile, read_instance};
use celtic::gadget::Gadget;
use celtic::problems::{Edge, Graph, Instance};
use celtic::rules::Board;
use celtic::{Limits, Source};
use serde_json::Value;

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn open(path: impl AsRef<Path>) -> Source {
    Source::open(path, Limits::default()).unwrap()
}

pub fn named_instance(name: &str) -> Instance {
    read_instance(&open(project("instances").join(name))).unwrap()
}

pub fn instance(text: &str) -> Instance {
    read_instance(&Source::new("test", text)).unwrap()
}

/// The rails run opposite ways, and each rung but the last runs from the second to the first, unless it
/// is one that `is_reversed`. So its rim is a Hamiltonian cycle unless the first rung is reversed.
pub fn ladder(rungs: usize, directed: bool, is_reversed: impl Fn(usize) -> bool) -> Graph {
    let rails = (1..rungs).flat_map(|rung| [(rung - 1, rung), (rungs + rung, rungs + rung - 1)]);
    let across = |rung: usize| {
        if rung + 1 == rungs || is_reversed(rung) { (rung, rungs + rung) } else { (rungs + rung, rung) }
    };
    let edges = rails.chain((0..rungs).map(across)).map(|(from, to)| Edge::new(from, to));
    Graph::new(directed, (0..2 * rungs).map(|vertex| vertex.to_string()).collect(), edges.collect()).unwrap()
}

pub fn board_file(text: &str) -> BoardFile {
    BoardFile::read(&Source::new("test.yaml", text)).unwrap()
}

/// A board from rows separated by spaces.
pub fn board(rows: &str) -> Board {
    rows.replace(' ', "\n").parse().unwrap()
}

pub fn lengths(board: &Board) -> Vec<usize> {
    let mut lengths: Vec<usize> = board.knots().iter().map(|knot| knot.length).collect();
    lengths.sort_unstable();
    lengths
}

pub fn bits(text: &str) -> Vec<bool> {
    text.chars().filter(|&c| c != '-').map(|c| c == '1').collect()
}

/// A random legal board, with about `filled` of its cells holding pieces.
pub fn random_board(rng: &mut fastrand::Rng, width: usize, height: usize, filled: f64) -> Board {
    let mut shapes = vec![vec![0u32; width]; height];
    for row in 0..height {
        for column in 0..width {
            if column + 1 < width && rng.f64() < 0.6 {
                shapes[row][column] |= 2;
                shapes[row][column + 1] |= 8;
            }
            if row + 1 < height && rng.f64() < 0.6 {
                shapes[row][column] |= 4;
                shapes[row + 1][column] |= 1;
            }
        }
    }
    let mut digit =
        |&shape: &u32| if rng.f64() < filled { char::from_digit(shape, 16).unwrap() } else { '0' };
    shapes
        .iter()
        .map(|row| row.iter().map(&mut digit).collect::<String>() + "\n")
        .collect::<String>()
        .parse()
        .unwrap()
}

/// An empty folder in which to run the program.
pub struct Folder(tempfile::TempDir);

pub struct Outcome {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Folder {
    pub fn new() -> Folder {
        Folder(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Folder {
        std::fs::write(self.path(name), contents).unwrap();
        self
    }

    /// Replaces some text in a file, which must have it.
    pub fn edit(&self, name: &str, from: &str, to: &str) -> &Folder {
        let text = self.read(name);
        assert!(text.contains(from), "{name} has no `{from}`");
        self.write(name, text.replace(from, to))
    }

    /// Writes a gadget from rows separated by spaces, with the contract that it really has under `hands`.
    pub fn draw_gadget(&self, file: &str, name: &str, rows: &str, ports: &str, hands: &str) -> &Folder {
        let grid = rows.replace(' ', "\n  ");
        let head = format!("celtic: 1\nkind: gadget\nname: {name}\ngrid: |\n  {grid}\nports: {{{ports}}}\n");
        let sketched = Gadget::read(&Source::new(name, format!("{head}contract: {{{hands}}}\n"))).unwrap();
        std::fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        self.write(file, head + &sketched.derive().unwrap())
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn files(&self) -> Vec<String> {
        let entries = std::fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<String> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// The program with these arguments. One that begins with `@` is a path in the project.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_celtic"));
        let argument = |word: &str| word.strip_prefix('@').map_or_else(|| word.into(), project);
        command.args(arguments.split_whitespace().map(argument)).current_dir(self.0.path());
        command
    }

    pub fn run(&self, arguments: &str) -> Outcome {
        self.run_with_input(arguments, "")
    }

    pub fn run_with_input(&self, arguments: &str, input: &str) -> Outcome {
        let mut stdin = tempfile::tempfile().unwrap();
        std::io::Write::write_all(&mut stdin, input.as_bytes()).unwrap();
        std::io::Seek::rewind(&mut stdin).unwrap();
        let output = self.command(arguments).stdin(stdin).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(!err.contains("panicked"), "{arguments}: {err}");
        Outcome { code: output.status.code().unwrap(), out, err }
    }

    /// Runs a command that must succeed, with `--json`.
    pub fn json(&self, arguments: &str) -> Value {
        let outcome = self.run(&format!("{arguments} --json"));
        assert_eq!(outcome.code, 0, "{arguments}: {}{}", outcome.out, outcome.err);
        serde_json::from_str(&outcome.out).unwrap()
    }
}

/// Runs a command that must stop with this code and these words.
pub fn refuses(folder: &Folder, command: &str, code: i32, words: &str) {
    let outcome = folder.run(command);
    assert!(
        outcome.code == code && outcome.err.contains(words),
        "{command}: {} {}",
        outcome.code,
        outcome.err
    );
}

/// Runs a command on seeded damage to a sample, as `damaged.yaml`. It must never panic or change the
/// file, and must both accept and refuse some.
pub fn survives_damage(sample: &str, command: &str) {
    let (folder, clean) = (Folder::new(), std::fs::read(project(sample)).unwrap());
    let (mut rng, mut codes) = (fastrand::Rng::with_seed(7), std::collections::BTreeSet::new());
    let patches =
        ["", " ", "\n", "0", "2", "-1", "4294967297", "x", "#", "[", "'", "é", "\t", " backward", "\0"];
    for _ in 0..150 {
        let mut bytes = clean.clone();
        for _ in 0..rng.usize(1..3) {
            let at = rng.usize(..bytes.len());
            bytes.splice(at..at + rng.usize(..2), rng.choice(patches).unwrap().bytes());
        }
        let outcome = folder.write("damaged.yaml", &bytes).run(command);
        assert!(outcome.code < 2 || outcome.err.starts_with("error: "), "{}", outcome.err);
        assert_eq!(std::fs::read(folder.path("damaged.yaml")).unwrap(), bytes);
        codes.insert(outcome.code);
    }
    assert!(codes.contains(&0) && codes.contains(&2) && codes.last() <= Some(&3), "{sample}: {codes:?}");
}
