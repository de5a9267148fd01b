//! What holds for every input: packing, limits on depth, and how an error is shown.

use std::io::Write;

use celtic::formats::read_instance;
use celtic::{ErrorKind, Limits, Source};
use serde_json::Value;

use crate::support::{Folder, refuses};

const FORMULA: &str = "p cnf 2 2\n1 2 0\n-1 0\n";
const BOARD: &str = "celtic: 1\nkind: simulation\nlength: 3\nboard: |\n  ╶─╴\n";

fn gzip(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
    packer.write_all(bytes.as_ref()).unwrap();
    packer.finish().unwrap()
}

#[test]
fn a_gzip_file_reads_as_its_contents() {
    let folder = Folder::new();
    let two_members = [gzip(&FORMULA[..12]), gzip(&FORMULA[12..])].concat();
    folder.write("f.cnf", FORMULA).write("f.cnf.gz", gzip(FORMULA)).write("parts", two_members);
    assert_eq!(folder.json("verify f.cnf.gz"), folder.json("verify f.cnf"));
    assert_eq!(folder.json("verify parts"), folder.json("verify f.cnf"));

    let binary = b"aig 3 2 0 1 1\n6\n\x02\x02";
    assert_eq!(folder.write("and.aig.gz", gzip(binary)).json("verify and.aig.gz --inputs 11")["board"], true);
    // Only the extension says that this is no graph6 code.
    folder.write("k4.edges", "C~\n").write("k4.edges.GZ", gzip("C~\n"));
    assert_eq!(folder.run("verify k4.edges.GZ").out, folder.run("verify k4.edges").out);
    assert_eq!(folder.write("k4.g6.gz", gzip("C~\n")).json("verify k4.g6.gz")["board"], true);
}

#[test]
fn gzip_that_is_cut_short_or_unpacks_too_far_is_refused() {
    let (folder, padded) = (Folder::new(), gzip(format!("{FORMULA}{}", "\n".repeat(100_000))));
    folder.write("big.gz", &padded).write("cut.gz", &padded[..padded.len() - 3]);
    refuses(&folder, "verify cut.gz", 2, "cut.gz: the gzip file is damaged or cut short");
    refuses(
        &folder,
        "verify big.gz --max-file-bytes 5000",
        3,
        "unpacks to more than the limit of 5000 bytes",
    );

    let (source, mut limits) = (Source::new("big.gz", padded), Limits::default());
    limits.file_bytes = 5000;
    assert!(read_instance(&source).is_ok());
    assert_eq!(read_instance(&source.with_limits(limits)).unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn other_packings_are_named_with_a_way_to_unpack_them() {
    let tar = [&[0; 257][..], b"ustar\0"].concat();
    for (bytes, command) in [
        (&b"\xfd7zXZ\0\0\x04"[..], "xz -dc"),
        (b"BZh91AY&SY\x8e\x01", "bzip2 -dc"),
        (b"\x28\xb5\x2f\xfd\x24\x15\xa9\0\0", "zstd -dc"),
        (b"PK\x03\x04\x14\0", "unzip -p"),
        (&gzip(tar), "tar -xOf"),
    ] {
        refuses(Folder::new().write("packed", bytes), "verify packed", 2, command);
    }
    let mustard = format!("c {}mustard\n{FORMULA}", " ".repeat(254));
    Folder::new().write("f.cnf", mustard).json("verify f.cnf");
}

#[test]
fn nesting_is_capped_whatever_is_asked() {
    let dot =
        |depth: usize| format!("graph {{ {} a -- b -- c -- a {} }}", "{".repeat(depth), "}".repeat(depth));
    let xml = format!("<graphml>{}", "<graph><node id='a'>".repeat(100_000));
    let folder = Folder::new();
    folder.write("deepest.dot", dot(1000)).write("deep.dot", dot(200_000)).write("deep.graphml", xml);
    folder.json("compile deepest.dot --max-nesting 1000000");
    for name in ["deep.dot", "deep.graphml"] {
        refuses(&folder, &format!("compile {name} --max-nesting 1000000"), 3, "1000, which cannot be raised");
    }
}

#[test]
fn the_deepest_nesting_fits_in_an_ordinary_threads_stack() {
    let (depth, mut limits) = (Limits::MOST_NESTING as usize, Limits::default());
    limits.nesting = u64::MAX;
    let dot = format!("graph {{ {} a -- b {} }}", "{".repeat(depth), "}".repeat(depth));
    let graph = "<graph edgedefault='undirected'><node id='a'/></graph>";
    let xml = format!("<graphml>{graph}{}{}</graphml>", "<x>".repeat(depth - 1), "</x>".repeat(depth - 1));
    for (name, text) in [("deep.dot", dot), ("deep.graphml", xml)] {
        let reading =
            std::thread::spawn(move || read_instance(&Source::new(name, text).with_limits(limits)).map(drop));
        assert_eq!(reading.join().unwrap(), Ok(()));
    }
}

#[test]
fn deep_yaml_is_refused_before_the_parser_sees_it_all() {
    for opener in ["[", "{a: ", "[\"]\", ", "!tag ["] {
        // The first parse, for the header, would end on the stray `@`, and call it bad syntax.
        let deep = format!("{BOARD}unread: {}@\n", opener.repeat(40_000));
        refuses(
            Folder::new().write("deep.yaml", deep),
            "knots deep.yaml",
            3,
            "deep.yaml:6: lists and mappings",
        );
    }
    let harmless = format!("# {}\n{BOARD}", "[".repeat(40_000));
    Folder::new().write("board.yaml", harmless).json("knots board.yaml");
}

#[test]
fn a_yaml_error_keeps_the_words_of_the_file() {
    for (line, words) in [
        ("a field `b` at line 9: 1", "unknown key `a field `b` at line 9`, expected"),
        ("hand: {cap: 4294967296}", "`4294967296`, expected a smaller number"),
        ("hand: {cap: limit exceeded}", "\"limit exceeded\", expected a whole number"),
    ] {
        refuses(Folder::new().write("b.yaml", format!("{BOARD}{line}\n")), "knots b.yaml", 2, words);
    }
}

#[test]
fn an_error_shows_its_line_from_a_file_or_from_standard_input() {
    let (folder, text) = (Folder::new(), "INPUT(a)\nOUTPUT(z)\n  z = AND(a, q7)\n");
    let rest = ":3: signal `q7` is never defined\n  |\n3 |   z = AND(a, q7)\n  |   ^^^^^^^^^^^^^^\n";
    assert_eq!(folder.write("c.bench", text).run("compile c.bench").err, format!("error: c.bench{rest}"));
    assert_eq!(folder.run_with_input("compile -", text).err, format!("error: <stdin>{rest}"));
}

#[test]
fn a_line_that_is_shown_is_short_and_cannot_steer_the_terminal() {
    let text =
        format!("INPUT(a)\nOUTPUT(z)\nz = AND(a, q7) # \x1b[2J\u{202e}\u{9b}{}\n", "結".repeat(100_000));
    let shown = Folder::new().write("c.bench", text).run("compile c.bench").err;
    assert!(shown.contains("3 | ") && shown.len() < 1000, "{shown}");
    assert!(!shown.contains(['\x1b', '\u{202e}', '\u{9b}']), "{shown:?}");
}

#[test]
fn with_json_every_failure_is_one_object_with_error() {
    let folder = Folder::new();
    folder.write("bad.yaml", "celtic: 1\nkind: bord\n");
    for (command, code, words) in [
        ("solve missing.yaml", 2, "missing.yaml: cannot read"),
        ("solve bad.yaml", 2, "bad.yaml:2: unknown kind"),
        ("solve", 2, "not provided: <BOARD>"),
        ("slove bad.yaml", 2, "slove"),
        ("solve bad.yaml --timeout soon", 2, "a number of seconds"),
        ("knots bad.yaml --max-file-bytes 3", 3, "--max-file-bytes raises it"),
        ("compile @instances/prism.yaml -o -", 2, "both this file and --json"),
        // These two have begun an answer when they fail.
        ("knotlink solve --twists 9,9 --timeout 0", 3, "the time ran out"),
        ("verify @instances/prism.yaml --figure f.png --max-pixels 9", 3, "pixels"),
    ] {
        let outcome = folder.run(&format!("{command} --json"));
        let object: Value = serde_json::from_str(&outcome.out).expect(command);
        assert!(object["error"].as_str().unwrap().contains(words), "{command}: {object}");
        assert!(outcome.code == code && outcome.err.starts_with("error: "), "{command}: {}", outcome.err);
    }
}

#[test]
fn a_table_aligns_wide_characters() {
    let graph = "digraph { 結び目 [kind=start]; win [kind=target]; 結び目 -> win }";
    let out = Folder::new().write("g.dot", graph).run("verify g.dot").out;
    assert!(out.contains("\nstart   column  ") && out.contains("\n結び目  "), "{out}");
}
