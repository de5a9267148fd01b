//! Figures.

use celtic::figure::{Format, Output, Scene};
use celtic::reduce::Options;
use celtic::verify::verify;

use crate::support::{Folder, board, instance, named_instance};

const GOLD: [u8; 3] = [0xf5, 0xb8, 0x1c];

fn pixels(scene: &Scene, cell_pixels: u32) -> image::RgbImage {
    let mut output = Output::default();
    output.cell_pixels = Some(cell_pixels);
    image::load_from_memory(&scene.render(Format::Png, &output).unwrap()).unwrap().to_rgb8()
}

#[test]
fn at_a_matched_side_one_band_passes_over_the_other() {
    let ring = board("┌┐ └┘");
    let picture = pixels(&Scene::new(&ring).with_knot(&ring.knots()[0]), 100);
    // The middles of the four matched sides, in order round the ring.
    let on_top =
        [(125, 75), (175, 125), (125, 175), (75, 125)].map(|(x, y)| picture.get_pixel(x, y).0 == GOLD);
    assert!(on_top == [true, false, true, false] || on_top == [false, true, false, true], "{on_top:?}");
}

#[test]
fn only_a_winning_knot_is_picked_out() {
    for (name, wins) in [("figure-13.yaml", true), ("crossing.dot", false)] {
        let verdict = verify(&named_instance(name), &Options::default()).unwrap();
        assert_eq!(
            pixels(&Scene::of(&verdict.played).unwrap(), 20).pixels().any(|pixel| pixel.0 == GOLD),
            wins
        );
    }
}

#[test]
fn svg_is_well_formed_and_names_the_vertices() {
    let graph = instance(r#"digraph { "a<&\"" [kind=start]; é [kind=target]; "a<&\"" -> é }"#);
    let verdict = verify(&graph, &Options::default()).unwrap();
    let render = || {
        String::from_utf8(
            Scene::of(&verdict.played).unwrap().render(Format::Svg, &Output::default()).unwrap(),
        )
        .unwrap()
    };
    let svg = render();
    assert_eq!(svg, render());
    let document = roxmltree::Document::parse(&svg).unwrap();
    let texts: Vec<&str> = document
        .descendants()
        .filter(|node| node.has_tag_name("text"))
        .filter_map(|node| node.text())
        .collect();
    assert!(["a<&\"", "é"].iter().all(|name| texts.iter().any(|text| text.ends_with(name))), "{texts:?}");
    let board = verdict.played.position().board();
    let pieces = board.cells().filter(|&cell| board.piece(cell).is_some()).count();
    assert_eq!(document.descendants().filter(|node| node.has_tag_name("use")).count(), pieces);
}

pub fn picture(folder: &Folder, name: &str) -> image::RgbImage {
    image::open(folder.path(name)).unwrap().to_rgb8()
}

pub fn texts(folder: &Folder, name: &str) -> Vec<String> {
    let svg = folder.read(name);
    let document = roxmltree::Document::parse(&svg).unwrap();
    document
        .descendants()
        .filter(|node| node.has_tag_name("text"))
        .map(|node| node.text().unwrap().to_owned())
        .collect()
}

fn played_figure_13() -> Folder {
    let folder = Folder::new();
    folder.json("verify @instances/figure-13.yaml -o played.yaml");
    folder
}

#[test]
fn every_format_gives_the_same_bytes_twice() {
    let folder = played_figure_13();
    for extension in ["png", "svg", "pdf", "tex", "gif", "html"] {
        let bytes = ["first", "second"].map(|name| {
            folder.json(&format!(
                "render played.yaml -o {name}.{extension} --cell 12px --arrows --legend --colour knot"
            ));
            std::fs::read(folder.path(&format!("{name}.{extension}"))).unwrap()
        });
        assert!(bytes[0] == bytes[1] && bytes[0].len() > 5000, "{extension}");
    }
}

#[test]
fn vector_formats_draw_each_look_once() {
    let folder = played_figure_13();
    for (extension, definition) in
        [("svg", "<g id="), ("pdf", "/Subtype /Form"), ("tex", "\n\\def\\celticlook{")]
    {
        folder.json(&format!("render played.yaml -o figure.{extension}"));
        let bytes = std::fs::read(folder.path(&format!("figure.{extension}"))).unwrap();
        let looks = String::from_utf8_lossy(&bytes).matches(definition).count();
        assert!((20..70).contains(&looks), "{extension} defines {looks} looks for 396 cells");
    }
}

#[test]
fn sizes_are_given_in_pixels_or_on_paper() {
    let folder = played_figure_13();
    let size = |flags: &str| {
        folder.json(&format!("render played.yaml -o size.png {flags}"));
        picture(&folder, "size.png").dimensions()
    };
    assert_eq!(size("--cell 10px"), (185, 225));
    assert_eq!(size("--width 1001px").0, 1001);
    assert_eq!(size("--width 1000px --height 450px"), (370, 450));
    assert_eq!(size("--width 50.8mm").0, 600);
    assert_eq!(size("--height 2in --dpi 100").1, 200);
    assert_eq!(size("--cell 10px --crop 0,0:3,1"), (25, 45));
    // The AND is 9 × 3, and a crop to it keeps a cell all round.
    assert_eq!(size("--cell 10px --crop both"), (115, 55));
    folder.json("render played.yaml -o size.svg --width 12cm");
    assert!(folder.read("size.svg").contains("width=\"120mm\""));
    folder.json("render played.yaml -o size.pdf --width 2in");
    assert!(
        String::from_utf8_lossy(&std::fs::read(folder.path("size.pdf")).unwrap())
            .contains("/MediaBox [0 0 144 ")
    );
}

#[test]
fn styles_show_what_they_name() {
    let folder = played_figure_13();
    let count = |flags: &str, colour: [u8; 3]| {
        folder.json(&format!("render played.yaml -o style.png --cell 30px {flags}"));
        picture(&folder, "style.png").pixels().filter(|pixel| pixel.0 == colour).count()
    };
    let (blue, wall_band, signal, stop) =
        ([0x3f, 0x7f, 0xca], [0xee, 0xed, 0xe9], [0x12, 0x81, 0x3c], [0xd8, 0x1e, 0x12]);
    for (flags, colour, is_shown) in [
        ("--colour alone", blue, false),
        ("--colour knot", [0x2f, 0xa8, 0x66], true),
        ("--knot none", GOLD, false),
        ("--step 20", GOLD, false),
        ("--step 0", blue, false),
        ("--walls hatched", wall_band, false),
        ("--walls plain", wall_band, false),
        ("--arrows", signal, true),
        ("--arrows", stop, true),
        ("--step 3 --open-ends", stop, true),
        ("--boxes=false", [0xa8, 0x20, 0x1a], false),
    ] {
        assert_eq!([count(flags, colour) > 0, count("", colour) > 0], [is_shown, !is_shown], "{flags}");
    }
    assert!(count("--knot 2,2", GOLD) < count("", GOLD) / 10);
    count("--theme grayscale --arrows --legend --numbers --coordinates", GOLD);
    assert!(picture(&folder, "style.png").pixels().all(|pixel| pixel[0] == pixel[1] && pixel[1] == pixel[2]));

    folder.json("render @instances/three-moves.yaml --play --numbers --legend -o moves.svg");
    assert_eq!(texts(&folder, "moves.svg").join("|"), "knot of 11|given piece|placed piece|1|move|2|3|1");
}

#[test]
fn an_animation_adds_a_move_a_frame_and_ends_as_the_still() {
    let folder = Folder::new();
    folder.json("render @instances/three-moves.yaml --play -o play.gif");
    folder.json("render @instances/three-moves.yaml --play -o play.png");
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(std::fs::File::open(folder.path("play.gif")).unwrap()).unwrap();
    let (mut shown, mut grounds) = (image::RgbaImage::new(180, 180), Vec::new());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let patch =
            image::RgbaImage::from_raw(frame.width.into(), frame.height.into(), frame.buffer.to_vec())
                .unwrap();
        image::imageops::overlay(&mut shown, &patch, frame.left.into(), frame.top.into());
        let corners = (0..16).map(|cell| shown.get_pixel(12 + cell % 4 * 40, 12 + cell / 4 * 40));
        grounds.push(corners.filter(|pixel| pixel.0 == [0xb9, 0xd5, 0xf2, 255]).count());
    }
    assert_eq!(grounds, [0, 1, 2, 3]);
    let still = picture(&folder, "play.png");
    assert!(shown.pixels().zip(still.pixels()).all(|(a, b)| (0..3).all(|i| a[i].abs_diff(b[i]) < 16)));
}

#[test]
fn a_small_cell_gives_an_overview_that_still_shows_the_knot() {
    let folder = Folder::new();
    folder.json("verify @instances/dodecahedron.yaml -o played.yaml");
    for (cell, most_colours) in [("3px", 8), ("1px", 8), ("0.25px", 400)] {
        folder.json(&format!("render played.yaml -o overview.png --cell {cell}"));
        let colours: std::collections::HashSet<[u8; 3]> =
            picture(&folder, "overview.png").pixels().map(|pixel| pixel.0).collect();
        assert!(colours.len() <= most_colours, "{cell}: {}", colours.len());
        assert!(colours.iter().any(|colour| colour[0] > 230 && colour[2] < 80), "{cell}");
    }
}

#[test]
fn strips_of_a_large_picture_join_exactly() {
    // Every cell is alike, so a fault where two strips meet would break the period.
    let rows = [
        format!("┌{}┐", "┬".repeat(78)),
        format!("├{}┤ ", "┼".repeat(78)).repeat(78),
        format!("└{}┘", "┴".repeat(78)),
    ];
    let picture = pixels(&Scene::new(&board(&rows.join(" "))), 20);
    assert!((25..1565).all(|y| (805..825).all(|x| picture.get_pixel(x, y) == picture.get_pixel(x, y + 20))));
}

#[test]
fn a_source_is_drawn_at_each_stage_with_its_cycle() {
    let folder = Folder::new();
    let marked = |arguments: &str| {
        folder.json(&format!("render {arguments} -o source.svg"));
        folder.read("source.svg").matches("stroke=\"#fad25f\"").count()
    };
    for view in ["graph", "orthogonal", "padded"] {
        for pieces in ["corner", "tee", "cap,cross"] {
            assert_eq!(marked(&format!("@instances/prism.yaml --view {view} --pieces {pieces}")), 6);
        }
        assert_eq!(marked(&format!("@instances/theta.yaml --view {view}")), 0);
    }
    assert_eq!(marked("@instances/dodecahedron.yaml"), 40);
    assert_eq!(marked("@instances/figure-13.yaml"), 6);
    assert_eq!(marked("@instances/figure-13.yaml --start 1"), 2);
    assert_eq!(marked("@instances/figure-13.yaml --play=false"), 0);
    folder.write("k5.dot", "graph { a -- {b c d e}; b -- {c d e}; c -- {d e}; d -- e; a -- a; f }");
    assert_eq!(marked("k5.dot --view graph"), 0);
    assert_eq!(texts(&folder, "source.svg"), ["a", "b", "c", "d", "e", "f"]);
}

#[test]
fn the_figures_command_matches_the_descriptions_in_the_project() {
    let folder = Folder::new();
    assert_eq!(folder.json("figures out --format svg")["figures"].as_array().unwrap().len(), 13);
    for number in 1..=13 {
        folder.json(&format!("render @instances/figures/figure-{number:02}.yaml -o one.svg"));
        assert!(folder.read("one.svg") == folder.read(&format!("out/figure-{number:02}.svg")), "{number}");
    }
}

#[test]
fn a_bad_description_is_refused_with_its_line_and_cause() {
    let folder = Folder::new();
    let cases = [
        ("  - {gadget: and, captoin: x}", ":4: ", "did you mean `caption`"),
        ("  - {gadget: and, style: {colour: knott}}", ":4: ", "did you mean `knot`"),
        ("  - {gadget: and}\n  - {gadget: adn}", ":5: ", "did you mean `and`"),
        ("  - {gadget: and, board: b.yaml}", ":4: ", "exactly one of"),
        ("  - {gadget: and, feed: [q]}", ":4: ", "no port `q`"),
        ("  - {gadget: choice, feed: [i]}", ":4: ", "is for players"),
        ("  - gadget: variable\n    moves:\n      - 4 3 └\n      - 4 4 │", ":7: ", "sides do not match"),
        ("  - gadget: variable\n    refused: [4 3 └]", ":5: ", "that the rules refuse"),
        ("  - {gadget: and, style: {crop: \"0,0:99,1\"}}", ":4: ", "off the board"),
        ("  - {gadget: and, labels: {\"99,1\": x}}", ":4: ", "off the board"),
        ("  - {board: missing.yaml}", "missing.yaml", "cannot read"),
        ("  - {vertices: [start]}", ":4: ", "is not one of"),
        ("  - {gadget: and}\nwidth: 12", ":5: ", "not a length"),
        ("  - {gadget: and}\ncolumns: 0", ":5: ", "at least one panel"),
    ];
    for (panels, place, cause) in cases {
        let outcome = folder
            .write("f.yaml", format!("celtic: 1\nkind: figure\npanels:\n{panels}\n"))
            .run("render f.yaml -o f.svg");
        assert!(
            outcome.code == 2 && outcome.err.contains(place) && outcome.err.contains(cause),
            "{panels}: {}",
            outcome.err
        );
        assert_eq!(folder.files(), ["f.yaml"]);
    }
    for flags in [
        "-o big.png --width 100000px",
        "-o big.gif --width 70000px --max-pixels 99999999999",
        "-o big.pdf --width 900cm",
    ] {
        assert_eq!(folder.run(&format!("render @instances/puzzle.yaml {flags}")).code, 3, "{flags}");
    }
}

#[test]
fn the_stored_description_opens_whole() {
    let folder = Folder::new();
    folder.json("render @tests/samples/figure-1/every-key.yaml -o sample.svg");
    let texts = texts(&folder, "sample.svg").join(" ");
    assert!(
        ["(a) A grid", "here", "(f)", "FANOUT", "dead end"].iter().all(|text| texts.contains(text)),
        "{texts}"
    );
    assert!(folder.read("sample.svg").contains("width=\"140mm\""));
}
