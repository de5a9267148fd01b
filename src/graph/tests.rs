use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use rustworkx_core::petgraph::graph::UnGraph;

use super::*;

/// A seeded multigraph with loops, of at most the given degree.
fn random_graph(rng: &mut fastrand::Rng, most_degree: usize) -> (usize, Vec<[usize; 2]>) {
    let vertices = rng.usize(1..24);
    let (mut degree, mut ends) = (vec![0; vertices], Vec::new());
    for _ in 0..rng.usize(..=vertices * 5 / 2) {
        let [a, b] = [(); 2].map(|()| rng.usize(..vertices));
        if degree[a].max(degree[b]) + usize::from(a == b) < most_degree {
            degree[a] += 1;
            degree[b] += 1;
            ends.push([a, b]);
        }
    }
    (vertices, ends)
}

#[test]
fn every_graph_gets_an_embedding_or_an_obstruction() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut found = [0; 3];
    for _ in 0..20_000 {
        let (vertices, ends) = random_graph(&mut rng, 9);
        let simple: BTreeSet<(u32, u32)> =
            ends.iter().filter(|[a, b]| a != b).map(|&[a, b]| (a.min(b) as u32, a.max(b) as u32)).collect();
        let embedding = Embedding::new(vertices, &ends);
        assert_eq!(
            embedding.is_ok(),
            rustworkx_core::planar::is_planar(&UnGraph::<(), ()>::from_edges(&simple)),
            "{ends:?}"
        );
        match embedding {
            Ok(embedding) => {
                // Euler's formula holds just for a planar rotation.
                let (used, labels): (HashSet<usize>, _) =
                    (ends.iter().flatten().copied().collect(), embedding.components());
                let components: HashSet<usize> = used.iter().map(|&vertex| labels[vertex]).collect();
                assert_eq!(
                    used.len() + embedding.faces().len(),
                    ends.len() + 2 * components.len(),
                    "{ends:?}"
                );
                found[0] += 1;
            }
            Err(Obstruction { groups, paths }) => {
                let joined: BTreeSet<[usize; 2]> =
                    paths.iter().map(|path| [path[0], path[path.len() - 1]]).collect();
                let pairs = groups[0]
                    .iter()
                    .flat_map(|&a| groups[groups.len() - 1].iter().map(move |&b| [a.min(b), a.max(b)]));
                assert_eq!(joined, pairs.filter(|[a, b]| a != b).collect());
                assert_eq!(paths.len(), 11 - groups.len());
                let mut steps = paths.iter().flat_map(|path| path.windows(2));
                assert!(steps.all(|step| {
                    simple.contains(&(step[0].min(step[1]) as u32, step[0].max(step[1]) as u32))
                }));
                let mut inner = HashSet::new();
                assert!(
                    paths.iter().flat_map(|path| &path[1..path.len() - 1]).all(|vertex| inner.insert(vertex))
                );
                found[groups.len()] += 1;
            }
        }
    }
    assert!(found.iter().all(|&count| count > 20), "{found:?}");
}

#[test]
fn drawings_never_touch_themselves() {
    let mut rng = fastrand::Rng::with_seed(2);
    for round in 0..10_000 {
        let (vertices, ends) = random_graph(&mut rng, 3 + round % 2);
        let Ok(embedding) = Embedding::new(vertices, &ends) else { continue };
        let mut angles = vec![Angle::Free; 2 * ends.len()];
        for darts in embedding.rotation.iter().filter(|darts| darts.len() == 3) {
            let wide = rng.usize(..4);
            (0..3).filter(|&at| wide < 3 && at != wide).for_each(|at| angles[darts[at]] = Angle::Right);
        }
        let drawing = draw(&embedding, &angles, round, &Budget::default()).unwrap();
        let mut taken = HashSet::new();
        let drawn = (0..vertices).filter(|&vertex| !embedding.rotation[vertex].is_empty());
        drawn.for_each(|vertex| assert!(taken.insert(drawing.points[vertex]), "{ends:?}"));
        for (route, [from, to]) in drawing.routes.iter().zip(&ends) {
            assert_eq!([route[0], route[route.len() - 1]], [drawing.points[*from], drawing.points[*to]]);
            let mut inner: BTreeSet<[usize; 2]> = BTreeSet::new();
            for leg in route.windows(2) {
                let [rows, columns] =
                    [0, 1].map(|axis| leg[0][axis].min(leg[1][axis])..=leg[0][axis].max(leg[1][axis]));
                assert!((leg[0][0] == leg[1][0]) != (leg[0][1] == leg[1][1]));
                let points = rows.flat_map(|row| columns.clone().map(move |column| [row, column]));
                points.filter(|point| !leg.contains(point)).for_each(|point| assert!(inner.insert(point)));
            }
            inner
                .into_iter()
                .chain(route[1..route.len() - 1].iter().copied())
                .for_each(|point| assert!(taken.insert(point), "{ends:?}"));
        }
    }
}

#[test]
fn bends_are_fewest() {
    let bends = |ends: &[[usize; 2]]| {
        let drawing = draw(
            &Embedding::new(4, ends).unwrap(),
            &vec![Angle::Free; 2 * ends.len()],
            0,
            &Budget::default(),
        )
        .unwrap();
        drawing.routes.iter().map(|route| route.len() - 2).sum::<usize>()
    };
    assert_eq!(bends(&[[0, 1], [1, 2], [2, 3], [3, 0]]), 0);
    assert_eq!(bends(&[[0, 1], [1, 2], [2, 0]]), 1);
    assert_eq!(bends(&[[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]]), 4);
}

#[test]
fn flips_keep_an_embedding_planar() {
    let (mut rng, mut changed) = (fastrand::Rng::with_seed(5), 0);
    for round in 0..3000 {
        let (vertices, ends) = random_graph(&mut rng, 3 + round % 2);
        let Ok(embedding) = Embedding::new(vertices, &ends) else { continue };
        let lengths = |embedding: &Embedding| embedding.faces().iter().map(Vec::len).collect::<Vec<_>>();
        for flipped in [embedding.untwisted(), embedding.flipped(|_| rng.bool())] {
            // By Euler's formula, any other rotation has fewer faces.
            assert_eq!(flipped.faces().len(), embedding.faces().len(), "{ends:?}");
            changed += usize::from(lengths(&flipped) != lengths(&embedding));
        }
    }
    assert!(changed > 500, "{changed}");
}

#[test]
fn a_twisted_ladder_is_drawn_straight_once_untwisted() {
    let rungs = 100;
    let rails = (0..2 * rungs - 2).map(|vertex| [vertex, vertex + 2]);
    let ends: Vec<[usize; 2]> = rails.chain((0..rungs).map(|rung| [2 * rung, 2 * rung + 1])).collect();
    let points = |embedding: &Embedding| {
        let drawing = draw(embedding, &vec![Angle::Free; 2 * ends.len()], 0, &Budget::default()).unwrap();
        drawing.size[0] * drawing.size[1]
    };
    let mut rng = fastrand::Rng::with_seed(6);
    let twisted = Embedding::new(2 * rungs, &ends).unwrap().flipped(|_| rng.bool());
    assert!(points(&twisted) > 10 * rungs);
    assert_eq!(points(&twisted.untwisted()), 2 * rungs);
}

#[test]
fn a_ring_is_drawn_as_a_rectangle() {
    let ends: Vec<[usize; 2]> = (0..100).map(|vertex| [vertex, (vertex + 1) % 100]).collect();
    let drawing =
        draw(&Embedding::new(100, &ends).unwrap(), &[Angle::Free; 200], 0, &Budget::default()).unwrap();
    let turns = (0..100).filter(|edge| drawing.heading(2 * edge) != drawing.heading((2 * edge + 2) % 200));
    assert_eq!(turns.count(), 4);
}

/// A ladder whose ends are joined with a twist. Every obstruction in it runs all the way round.
fn mobius_ladder(rungs: usize) -> Vec<[usize; 2]> {
    let rim = (0..2 * rungs).map(|vertex| [vertex, (vertex + 1) % (2 * rungs)]);
    let spoke = |vertex: usize| (vertex < rungs).then_some([vertex, vertex + rungs]);
    rim.flat_map(|edge| [Some(edge), spoke(edge[0])]).flatten().collect()
}

#[test]
fn a_long_obstruction_needs_few_planarity_tests() {
    let rungs = 1000;
    let mut orders = [(); 4].map(|()| mobius_ladder(rungs));
    orders[1].reverse();
    orders[2].sort_by_key(|&[a, b]| a.abs_diff(b) != rungs);
    fastrand::Rng::with_seed(3).shuffle(&mut orders[3]);
    for ends in orders {
        // The search reports its progress once for each test.
        let tests = Arc::new(AtomicUsize::new(0));
        let counter = Arc::clone(&tests);
        let count = move |_: &str| _ = counter.fetch_add(1, Ordering::Relaxed);
        let budget = Budget::default().with_progress(Duration::ZERO, count);
        let Planarity::NotPlanar(found) = Planarity::of(2 * rungs, &ends, &budget).unwrap() else {
            panic!("a Möbius ladder is not planar");
        };
        assert_eq!((found.groups.iter().map(Vec::len).collect(), found.paths.len()), (vec![3, 3], 9));
        let edges: HashSet<[usize; 2]> = ends.iter().flat_map(|&[a, b]| [[a, b], [b, a]]).collect();
        assert!(found.paths.iter().flat_map(|path| path.windows(2)).all(|step| edges.contains(step)));
        assert!((1..250).contains(&tests.load(Ordering::Relaxed)), "{tests:?}");
    }
}

#[test]
fn large_random_graphs_give_true_obstructions() {
    let mut rng = fastrand::Rng::with_seed(4);
    for _ in 0..30 {
        let vertices = rng.usize(200..400);
        let ends: Vec<[usize; 2]> = (0..450).map(|_| [(); 2].map(|()| rng.usize(..vertices))).collect();
        let found = Embedding::new(vertices, &ends).err().expect("so many edges are not planar");
        assert_eq!(found.paths.len(), 11 - found.groups.len());
        let steps: Vec<[usize; 2]> =
            found.paths.iter().flat_map(|path| path.windows(2)).map(|step| [step[0], step[1]]).collect();
        assert!(steps.iter().all(|&[a, b]| ends.contains(&[a, b]) || ends.contains(&[b, a])));
        assert!(!planarity::is_planar(vertices, &steps));
    }
}

#[test]
fn a_spent_budget_stops_testing_and_drawing() {
    let spent = Budget::default().with_timeout(Duration::ZERO);
    assert!(Planarity::of(8, &mobius_ladder(4), &spent).is_err());
    let triangle = Embedding::new(3, &[[0, 1], [1, 2], [2, 0]]).unwrap();
    assert!(draw(&triangle, &[Angle::Free; 6], 0, &spent).is_err());
}
