//! What a reader sees, read from the marks of the scene and not from the rules.

use std::collections::{HashMap, HashSet};

use super::canvas::{Canvas, Colour, Drawing, Label, Look, Mark, Point, Step, View, point};
use super::knotwork::{self, BAND};
use super::sheet::Sheet;
use super::theme::ThemeName;
use super::{Figure, Format, Output, Scene, SourceView, Style};
use crate::commands::Stages;
use crate::problems::{Instance, Players, generate};
use crate::reduce::{Options, Registry};
use crate::rules::Board;
use crate::{Budget, Source, examples};

#[derive(Default)]
struct Seen {
    tiles: Vec<(Point, Look)>,
    labels: Vec<Label>,
}

impl Canvas for Seen {
    fn mark(&mut self, mark: &Mark) {
        if let Mark::Text(label) = mark {
            self.labels.push(label.clone());
        }
    }

    fn tile(&mut self, corner: Point, look: Look) {
        self.tiles.push((corner, look));
    }
}

fn see_figure<T>(
    figure: &Figure,
    format: Format,
    output: &Output,
    look: impl FnOnce(&Sheet, &[String]) -> T,
) -> T {
    let composition = figure.composition(&Budget::default()).unwrap();
    let (sheet, warnings) = composition.fit(format, &figure.sized(output), &Budget::default()).unwrap();
    look(&sheet, &warnings)
}

fn see_scene(scene: &Scene) -> Seen {
    let composition = scene.composition(&Budget::default()).unwrap();
    see(&composition.fit(Format::Svg, &Output::default(), &Budget::default()).unwrap().0)
}

fn see(drawing: &dyn Drawing) -> Seen {
    let mut seen = Seen::default();
    drawing.draw(&mut seen, &View::WHOLE);
    seen
}

/// Where a band meets the middle of a side.
struct End {
    band: usize,
    /// How far the band runs past the crossing; it is negative if the band stops short, underneath.
    past: f64,
    outward: Point,
    colour: Colour,
}

/// The ends of all bands, by the crossing that they point at.
fn crossings(seen: &Seen) -> HashMap<[i64; 2], Vec<End>> {
    let mut crossings: HashMap<_, Vec<End>> = HashMap::new();
    let marks = seen
        .tiles
        .iter()
        .flat_map(|&(corner, look)| knotwork::marks(look, None).into_iter().map(move |mark| (corner, mark)));
    for (band, (corner, mark)) in marks.enumerate() {
        let Mark::Stroke { mut outline, colour, width: BAND } = mark else { continue };
        let points: Vec<Point> = outline.iter_mut().flat_map(Step::points).map(|at| *at).collect();
        for (tip, inner) in [(points[0], points[1]), (points[points.len() - 1], points[points.len() - 2])] {
            let middles = [point(0.5, 0.0), point(1.0, 0.5), point(0.5, 1.0), point(0.0, 0.5)];
            let middle = middles
                .into_iter()
                .min_by(|a, b| (*a - tip).length().total_cmp(&(*b - tip).length()))
                .unwrap();
            let (outward, offset) = ((tip - inner).unit(), tip - middle);
            assert!((outward.x * offset.y - outward.y * offset.x).abs() < 1e-6, "a band misses its crossing");
            let key = [(corner + middle).x, (corner + middle).y]
                .map(|length| (length * 1000.0 + 0.25).round() as i64);
            crossings.entry(key).or_default().push(End {
                band,
                past: outward.x * offset.x + outward.y * offset.y,
                outward,
                colour,
            });
        }
    }
    crossings
}

/// Checks that each band goes straight on into another, on the same level, and that each is on top
/// at one end and underneath at the other. Gives the pairs of ends that join.
fn joints(crossings: &HashMap<[i64; 2], Vec<End>>) -> Vec<[&End; 2]> {
    let (mut joints, mut levels) = (Vec::new(), HashMap::<usize, Vec<bool>>::new());
    for ends in crossings.values() {
        ends.iter().for_each(|end| levels.entry(end.band).or_default().push(end.past > 0.0));
        let (over, under): (Vec<&End>, Vec<&End>) = ends.iter().partition(|end| end.past > 0.0);
        assert!(over.len() == under.len() && over.len() <= 2);
        assert!(
            (over[0].outward.x * under[0].outward.x + over[0].outward.y * under[0].outward.y).abs() < 1e-6
        );
        for pair in [over, under].into_iter().filter(|pair| pair.len() == 2) {
            assert!((pair[0].outward + pair[1].outward).length() < 1e-6, "a band has a kink");
            joints.push([pair[0], pair[1]]);
        }
    }
    assert!(levels.values().all(|ends| ends.len() == 2 && ends[0] != ends[1]), "crossings do not alternate");
    joints
}

fn gallery() -> Vec<(String, Figure)> {
    let read = |(name, text): (String, &str)| {
        let figure = Figure::read_with(
            &Source::new(&name, text),
            &mut examples::open,
            &Style::default(),
            Budget::default(),
        );
        (name, figure.unwrap())
    };
    examples::files().filter(|(name, _)| name.starts_with("instances/figures/")).map(read).collect()
}

#[test]
fn bands_are_continuous_and_alternate_in_every_figure() {
    let figures = gallery();
    assert_eq!(figures.len(), 13);
    for (name, mut figure) in figures {
        // A refused piece is meant not to fit.
        for panel in &mut figure.panels {
            if let super::panels::Content::Board(scene) = &mut panel.content {
                scene.refused.clear();
            }
        }
        let seen = see_figure(&figure, Format::Svg, &Output::default(), |sheet, _| see(sheet));
        assert!(!joints(&crossings(&seen)).is_empty(), "{name}");
    }
}

#[test]
fn the_drawn_strands_are_the_knots_and_each_keeps_its_colour() {
    let mut rng = fastrand::Rng::with_seed(1);
    for round in 0..40 {
        let mut bytes = vec![0u8; 36];
        for (index, (step, here, there)) in (0..36).flat_map(|index| [(index, (1, 2, 8)), (index, (6, 1, 4))])
        {
            if index + step < 36 && (step == 6 || index % 6 < 5) && rng.f64() < 0.7 {
                (bytes[index], bytes[index + step]) = (bytes[index] | here, bytes[index + step] | there);
            }
        }
        let board = Board::from_bytes(6, bytes).unwrap();
        let turn = ["none", "right", "half", "left"][round % 4].parse().ok();
        let style = Style { turn, mirror: Some(round % 8 >= 4), ..Style::default() };
        // The longest knot is picked out before the board is turned, and must still be one strand after.
        if let Some(knot) = board.longest_knot() {
            let seen = see_scene(&Scene::new(&board).with_knot(&knot).styled(&style).unwrap());
            assert!(joints(&crossings(&seen)).iter().all(|[a, b]| a.colour == b.colour));
            let is_gold = |look: &Look| matches!(look, Look::Piece { piece, bands, .. } if piece.sides().any(|side| bands[side as usize] == super::theme::COLOUR.winning));
            assert_eq!(seen.tiles.iter().filter(|(_, look)| is_gold(look)).count(), knot.length);
        }
        let scene = Scene::new(&board).styled(&Style { colouring: "knot".parse().ok(), ..style }).unwrap();
        let crossings = crossings(&see_scene(&scene));
        let mut strands = petgraph::unionfind::UnionFind::new(36 * 8);
        for [a, b] in joints(&crossings) {
            assert_eq!(a.colour, b.colour);
            strands.union(a.band, b.band);
        }
        let drawn: HashSet<usize> = crossings.values().flatten().map(|end| strands.find(end.band)).collect();
        assert_eq!(drawn.len(), board.knots().len());
        for ends in crossings.values() {
            assert!(
                ends.iter().all(|end| strands.equiv(end.band, ends[0].band) || end.colour != ends[0].colour),
                "{board}"
            );
        }
    }
}

fn assert_labels_are_clear(name: &str, drawing: &dyn Drawing) -> usize {
    let (seen, size) = (see(drawing), drawing.size());
    let overlap = |label: &Label, centre: Point, reach: Point| {
        let (apart, both) = (label.centre - centre, label.reach() + reach);
        apart.x.abs() < both.x - 1e-6 && apart.y.abs() < both.y - 1e-6
    };
    let is_strand = |look: &Look| matches!(look, Look::Piece { outlines, .. } if outlines[0] != super::theme::COLOUR.wall_outline);
    for (index, label) in seen.labels.iter().enumerate() {
        let (least, most) = (label.centre - label.reach(), label.centre + label.reach());
        assert!(
            least.x >= 0.0 && least.y >= 0.0 && most.x <= size.x && most.y <= size.y,
            "{name}: {} is cut off",
            label.text.as_str()
        );
        if let Some(other) =
            seen.labels[..index].iter().find(|other| overlap(label, other.centre, other.reach()))
        {
            panic!("{name}: {} collides with {}", label.text.as_str(), other.text.as_str());
        }
        // A move's number stands on its piece, in white.
        let hidden = |(corner, look): &(Point, Look)| {
            is_strand(look) && overlap(label, *corner + point(0.5, 0.5), point(0.5, 0.5))
        };
        assert!(
            label.colour == Colour::WHITE || !seen.tiles.iter().any(hidden),
            "{name}: {} hides a strand",
            label.text.as_str()
        );
    }
    seen.labels.len()
}

#[test]
fn no_label_collides_in_the_gallery() {
    for (name, figure) in gallery() {
        see_figure(&figure, Format::Pdf, &Output::default(), |sheet, warnings| {
            assert!(assert_labels_are_clear(&name, sheet) > 0 && warnings.is_empty(), "{name}: {warnings:?}");
        });
    }
}

#[test]
fn on_generated_instances_no_label_collides_or_is_under_six_points() {
    for seed in 0..12 {
        let (is_on, turn) = (Some(seed % 3 == 0), ["none", "left"][seed as usize / 6].parse().ok());
        let style = Style { legend: is_on, coordinates: is_on, numbers: is_on, turn, ..Style::default() };
        let instances: [Instance; 3] = [
            Instance::from(generate::graph(
                generate::Family::Planted,
                6 + 2 * seed as usize,
                seed % 2 == 0,
                seed,
            )),
            generate::constraint_graph((seed % 2) as u8, 3 + seed as usize, seed).into(),
            generate::weighted_graph(Players::ALL[seed as usize % 2], 8, seed).into(),
        ];
        for instance in &instances {
            let stages =
                Stages::compile(Registry::built_in(), instance, &Options::default(), true, None).unwrap();
            let figure = stages.figure(SourceView::usual(instance), &style, &Budget::default()).unwrap();
            see_figure(&figure, Format::Svg, &Output::default(), |sheet, _| {
                assert_labels_are_clear(&format!("seed {seed}"), sheet)
            });
            for millimetres in [12.0, 50.0, 120.0] {
                let output =
                    Output { width: Some(super::Length::Millimetres(millimetres)), ..Output::default() };
                see_figure(&figure, Format::Pdf, &output, |sheet, _| {
                    assert_labels_are_clear(&format!("seed {seed} at {millimetres} mm"), sheet);
                    let points_a_cell = millimetres / sheet.size().x * 72.0 / 25.4;
                    assert!(see(sheet).labels.iter().all(|label| label.size * points_a_cell >= 6.0));
                });
            }
        }
    }
}

/// The least distance between two of some colours, to an eye that mixes the channels like this.
fn least_distance(colours: &[Colour], eye: [[f64; 3]; 3]) -> f64 {
    let seen = |colour: &Colour| {
        let linear = colour.channels().map(|channel| (f64::from(channel) / 255.0).powf(2.2));
        eye.map(|row| (0..3).map(|i| row[i] * linear[i]).sum::<f64>().clamp(0.0, 1.0).powf(1.0 / 2.2) * 255.0)
    };
    let seen: Vec<[f64; 3]> = colours.iter().map(seen).collect();
    let pairs = seen.iter().enumerate().flat_map(|(index, a)| seen[..index].iter().map(move |b| (a, b)));
    pairs.map(|(a, b)| (0..3).map(|i| (a[i] - b[i]).powi(2)).sum::<f64>().sqrt()).fold(f64::MAX, f64::min)
}

#[test]
fn the_colour_blind_theme_stays_apart_for_dichromats() {
    // Protanopia, deuteranopia and tritanopia, from Machado, Oliveira and Fernandes (2009).
    let eyes = [
        [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
        [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
        [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
    ];
    let worst = |name: ThemeName| {
        let theme = name.theme();
        let groups = [
            &[&theme.bands[..], &[theme.winning]].concat(),
            theme.knots,
            &theme.grounds,
            &[theme.signal, theme.stop],
        ];
        groups
            .into_iter()
            .flat_map(|group| eyes.map(|eye| least_distance(group, eye)))
            .fold(f64::MAX, f64::min)
    };
    assert!(worst(ThemeName::ColourBlind) > 40.0, "{}", worst(ThemeName::ColourBlind));
    assert!(worst(ThemeName::Colour) < 40.0, "the test cannot tell the themes apart");
}
