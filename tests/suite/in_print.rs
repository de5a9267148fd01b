//! What a figure needs to go into a paper: labels, marks, mathematics, and a warning for all that it lacks.

use std::collections::HashSet;

use crate::figures::{picture, texts};
use crate::support::Folder;

/// The warnings of a `render` that succeeds.
fn render(folder: &Folder, arguments: &str) -> String {
    let outcome = folder.run(&format!("render {arguments}"));
    assert_eq!(outcome.code, 0, "{arguments}: {}", outcome.err);
    outcome.err.lines().filter(|line| line.starts_with("warning")).collect::<Vec<_>>().join("\n")
}

#[test]
fn every_gadget_shows_its_kind_at_the_width_of_a_column() {
    let folder = Folder::new();
    for (name, kinds) in [
        ("claiming", &[("VARIABLE", 3), ("WINNING", 1), ("OR", 1)][..]),
        ("choices", &[("CHOICE", 2), ("OR", 2), ("AND", 1), ("SOURCE", 2), ("CROSSOVER", 1)]),
        ("figure-13", &[("START", 3), ("FANOUT", 1), ("OR", 2), ("AND", 1), ("LASSO", 1)]),
        ("latch", &[("CROSSOVER", 1), ("FANOUT", 2)]),
    ] {
        for size in ["--width 85mm", "--width 50mm", "--cell 20px"] {
            assert_eq!(render(&folder, &format!("@instances/{name}.yaml --view board {size} -o f.svg")), "");
            let words = texts(&folder, "f.svg").join(" ");
            for &(kind, count) in kinds {
                assert_eq!(
                    words.split(' ').filter(|word| *word == kind).count(),
                    count,
                    "{name} {size}: {words}"
                );
            }
        }
    }
}

#[test]
fn what_is_left_out_or_ignored_is_said() {
    let folder = Folder::new();
    folder.json("verify @instances/figure-13.yaml -o played.yaml");
    folder.write("han.dot", "graph { 漢 -- a -- b -- 漢 }");
    for (arguments, warning) in [
        ("@instances/tutte.yaml --view board --play=false --width 25mm -o f.pdf", "leaves out 46 labels"),
        ("played.yaml --numbers --width 45mm -o f.pdf", "leaves out the moves' numbers"),
        ("played.yaml --legend --width 9mm -o f.pdf", "leaves out all its text"),
        ("played.yaml --cell 0.1mm -o f.pdf", "a cell is only 0.10 mm"),
        (
            "played.yaml --arrows --turn left --width 9cm -o f.html",
            "the viewer ignores `arrows`, `turn`, `width`",
        ),
        ("played.yaml --arrows --cell 2px -o f.png", "4 pixels a cell, ignores `arrows`"),
        ("played.yaml --standalone --dpi 50 -o f.svg", "this format ignores `standalone`, `dpi`"),
        ("@instances/prism.yaml --view graph --legend -o f.svg", "a figure with no board ignores `legend`"),
        ("han.dot --view graph -o f.png", "the font lacks some characters (漢, from U+6F22)"),
    ] {
        let warnings = render(&folder, arguments);
        assert!(warnings.contains(warning), "{arguments}: {warnings}");
    }
    assert_eq!(render(&folder, "played.yaml --arrows --numbers --legend --coordinates -o f.pdf"), "");
}

#[test]
fn mathematics_needs_its_switch_and_is_never_passed_on() {
    let folder = Folder::new();
    folder.write("good.edges", "$x_1$ $\\alpha$\n$\\alpha$ c\nc $x_1$\n");
    render(&folder, "good.edges -o plain.tex");
    render(&folder, "good.edges -o math.tex --math");
    assert!(folder.read("plain.tex").contains(r"{\$\textbackslash{}alpha\$}"));
    assert!(folder.read("math.tex").contains(r"{$x_{1}$}"));

    folder.write("bad.edges", "$\\input{x}$ a\na b\na c\nb c\n$\\input{x}$ b\n$\\input{x}$ c\n");
    folder.write("bad.yaml", "celtic: 1\nkind: figure\npanels:\n  - gadget: and\n    caption: a $\\def$\n");
    for (arguments, cause) in [
        ("bad.edges --math -o f.tex", r"`\input` is not among"),
        ("bad.edges --math --view board --cell 1px -o f.png", r"`\input` is not among"),
        ("bad.edges --math -o f.html", r"`\input` is not among"),
        ("bad.yaml --math -o f.tex", "bad.yaml:5: in `a $\\def$`"),
        ("good.edges --font-size 5pt -o f.tex", "at least 6 pt"),
        ("good.edges --font bad.edges -o f.tex", "bad.edges: this is not a TrueType or OpenType font"),
    ] {
        let outcome = folder.run(&format!("render {arguments}"));
        assert!(outcome.code == 2 && outcome.err.contains(cause), "{arguments}: {}", outcome.err);
    }
    assert!(!folder.files().iter().any(|name| name.starts_with("f.")));
}

#[test]
fn a_font_comes_before_the_built_in_one_and_is_never_written_over() {
    let folder = Folder::new();
    folder.write("serif.png", dejavu::serif::regular());
    render(&folder, "@instances/prism.yaml --view graph --font serif.png -o f.pdf");
    let pdf = std::fs::read(folder.path("f.pdf")).unwrap();
    assert!(String::from_utf8_lossy(&pdf).contains("+DejaVuSerif"));
    assert_eq!(folder.run("render @instances/prism.yaml --font serif.png -o serif.png").code, 2);
}

#[test]
fn playable_cells_are_those_of_the_rules() {
    let folder = Folder::new();
    let marks = |arguments: &str| {
        render(&folder, &format!("{arguments} --playable -o f.svg"));
        ["#3f7fca", "#d2493c"]
            .map(|colour| folder.read("f.svg").matches(&format!("fill=\"{colour}\"")).count())
    };
    assert_eq!(marks("@instances/standard.yaml"), [4, 4]);
    // Blue's corner fits in both cells, and Red's straight only in one. The stub is no part of the gadget.
    assert_eq!(marks("@gadgets/variable.yaml"), [2, 1]);
    assert_eq!(marks("@instances/three-moves.yaml --play"), [0, 0]);
    assert_eq!(marks("@instances/three-moves.yaml --play --step 2"), [1, 0]);
}

#[test]
fn in_grey_each_owner_has_a_sign_of_its_own() {
    let folder = Folder::new();
    let corner = |owner: &str| {
        render(&folder, &format!("--piece cross --owner {owner} --theme greyscale --cell 100px -o f.png"));
        [(28, 28), (39, 39)].map(|(x, y)| picture(&folder, "f.png").get_pixel(x, y).0 == [0; 3])
    };
    assert_eq!(["white", "blue", "red"].map(corner), [[false, false], [false, true], [true, false]]);
}

#[test]
fn a_turned_or_mirrored_figure_is_that_of_the_turned_board() {
    let folder = Folder::new();
    for (given, flags, rows) in [
        ("╷../└╴╶", "--turn right", "┌╴/╵./╷."),
        ("┌╴╶/╵..", "--mirror", "╴╶┐/..╵"),
        ("┌╴╶/╵..", "--mirror --turn left", "┌╴/╵./╷."),
    ] {
        render(&folder, &format!("--fragment {given} {flags} -o turned.png"));
        render(&folder, &format!("--fragment {rows} -o drawn.png"));
        assert!(picture(&folder, "turned.png") == picture(&folder, "drawn.png"), "{flags}");
    }
    render(&folder, "--fragment ╷../└╴╶ --coordinates --turn half -o f.svg");
    assert_eq!(texts(&folder, "f.svg"), ["2", "1", "3", "2", "1"]);
}

#[test]
fn a_bad_fragment_is_refused_with_its_cause() {
    let folder = Folder::new();
    for (rows, cause) in [
        ("cornre", "did you mean `corner`"),
        ("┌│", "sides do not match"),
        ("┌?", "'?' at [1, 2]"),
        ("/", "at least one cell"),
    ] {
        let outcome = folder.run(&format!("render --fragment {rows} -o f.svg"));
        assert!(outcome.code == 2 && outcome.err.contains(cause), "{rows}: {}", outcome.err);
    }
}

#[test]
fn every_view_shows_a_vertex_with_no_edge() {
    let folder = Folder::new();
    folder.write("lone.dot", "graph { p -- q -- r -- p; lone }").write("one.dot", "graph { only }");
    for view in ["graph", "orthogonal", "padded"] {
        for (file, names) in [("lone.dot", &["lone", "p", "q", "r"][..]), ("one.dot", &["only"])] {
            render(&folder, &format!("{file} --view {view} -o f.svg"));
            let mut found = texts(&folder, "f.svg");
            found.sort();
            assert_eq!(found, names, "{file} {view}");
        }
    }
}

#[test]
fn two_svgs_share_no_id() {
    let folder = Folder::new();
    let ids = ["corner", "tee"].map(|kind| {
        render(&folder, &format!("--piece {kind} -o f.svg"));
        let svg = folder.read("f.svg");
        let document = roxmltree::Document::parse(&svg).unwrap();
        let ids: HashSet<String> =
            document.descendants().filter_map(|node| node.attribute("id")).map(String::from).collect();
        assert!(ids.iter().all(|id| svg.contains(&format!("href=\"#{id}\""))) && !ids.is_empty());
        ids
    });
    assert!(ids[0].is_disjoint(&ids[1]));
}
