//! Figures.

use celtic::figure::{Format, Output, Scene};
use celtic::reduce::Options;
use celtic::verify::verify;

use crate::support::{board, instance, named_instance};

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
    assert!(texts[0].ends_with("a<&\"") && texts[1].ends_with('é'), "{texts:?}");
    let board = verdict.played.position().board();
    let pieces = board.cells().filter(|&cell| board.piece(cell).is_some()).count();
    assert_eq!(document.descendants().filter(|node| node.has_tag_name("use")).count(), pieces);
}
