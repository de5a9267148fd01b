//! Random planar graphs of degree at most 3.

use std::collections::BTreeMap;
use std::str::FromStr;

use fastrand::Rng;

use crate::error::keyword;
use crate::problems::{Edge, Graph};
use crate::{Error, Result};

/// A way to draw graphs at random.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Family {
    /// The dual of a random triangulation. Directed at random, it is nearly always a plain no.
    Random,
    /// A hidden Hamiltonian cycle with chords inside and outside it, so always yes.
    Planted,
    /// Directed rings that hexagons can merge in threes, so that a cycle is a spanning hypertree.
    /// Every local test passes, and both answers occur. The size is rounded to a multiple of 6.
    Hard,
}

impl FromStr for Family {
    type Err = Error;

    fn from_str(word: &str) -> Result<Family> {
        keyword(
            "family",
            word,
            &[("random", Family::Random), ("planted", Family::Planted), ("hard", Family::Hard)],
        )
    }
}

/// A connected planar graph of degree at most 3, with at least 4 vertices.
pub fn graph(family: Family, vertices: usize, directed: bool, seed: u64) -> Graph {
    let (mut rng, vertices) = (Rng::with_seed(seed), vertices.max(4));
    let mut ends = match family {
        Family::Random => dual(vertices, &mut rng),
        Family::Planted => planted(vertices, &mut rng),
        Family::Hard => hexagons((vertices + 3) / 6, &mut rng),
    };
    // Names and order must not give the construction away.
    let mut label: Vec<usize> = (0..=*ends.as_flattened().iter().max().unwrap_or(&0)).collect();
    rng.shuffle(&mut label);
    rng.shuffle(&mut ends);
    let edges = ends.iter().map(|&[from, to]| Edge::new(label[from], label[to])).collect();
    Graph::numbered(directed, label.len(), 0, edges).expect("every end is a vertex")
}

fn either_way([a, b]: [usize; 2], rng: &mut Rng) -> [usize; 2] {
    if rng.bool() { [a, b] } else { [b, a] }
}

fn planted(vertices: usize, rng: &mut Rng) -> Vec<[usize; 2]> {
    let mut ends: Vec<[usize; 2]> = (0..vertices).map(|vertex| [vertex, (vertex + 1) % vertices]).collect();
    // Chords on one side of the cycle nest like brackets.
    let mut open: [Vec<usize>; 2] = Default::default();
    for vertex in 0..vertices {
        let pending = open[0].len() + open[1].len();
        let closes = |side: &usize| {
            open[*side].last().is_some_and(|&other| (2..vertices - 1).contains(&(vertex - other)))
        };
        let first = rng.usize(..2);
        match [first, 1 - first].into_iter().find(closes) {
            Some(side) if rng.usize(..8) < pending + 2 || pending + 1 >= vertices - vertex => {
                ends.extend(open[side].pop().map(|other| either_way([other, vertex], rng)));
            }
            _ => open[first].push(vertex),
        }
    }
    ends
}

/// For each directed side of a triangle, the third corner.
type Triangulation = BTreeMap<[usize; 2], usize>;

fn add_triangle(triangulation: &mut Triangulation, [a, b, c]: [usize; 3]) {
    triangulation.extend([([a, b], c), ([b, c], a), ([c, a], b)]);
}

/// Puts each point in a random triangle of the sphere, and then flips random edges.
fn triangulate(points: usize, rng: &mut Rng) -> Triangulation {
    let (mut third, mut sides) = (Triangulation::new(), vec![[0, 1], [1, 2], [2, 0]]);
    [[0, 1, 2], [2, 1, 0]].into_iter().for_each(|corners| add_triangle(&mut third, corners));
    for point in 3..points {
        let [a, b] = either_way(sides[rng.usize(..sides.len())], rng);
        let c = third[&[a, b]];
        [[a, b, point], [b, c, point], [c, a, point]]
            .into_iter()
            .for_each(|corners| add_triangle(&mut third, corners));
        sides.extend([[a, point], [b, point], [c, point]]);
    }
    for _ in 0..10 * sides.len() {
        let side = rng.usize(..sides.len());
        let [a, b] = sides[side];
        let (c, d) = (third[&[a, b]], third[&[b, a]]);
        if c != d && !third.contains_key(&[c, d]) {
            [[a, b], [b, a]].iter().for_each(|side| _ = third.remove(side));
            [[a, d, c], [b, c, d]].into_iter().for_each(|corners| add_triangle(&mut third, corners));
            sides[side] = [c, d];
        }
    }
    third
}

fn triangles(third: &Triangulation) -> Vec<[usize; 3]> {
    third.iter().map(|(&[a, b], &c)| [a, b, c]).filter(|[a, b, c]| a < b && a < c).collect()
}

/// For each directed side of these triangles, its triangle and the place of its first corner there.
fn corners(triangles: &[[usize; 3]]) -> BTreeMap<[usize; 2], (usize, usize)> {
    let sides = |(number, corners): (usize, &[usize; 3])| {
        [0, 1, 2].map(|at| ([corners[at], corners[(at + 1) % 3]], (number, at)))
    };
    triangles.iter().enumerate().flat_map(sides).collect()
}

fn dual(vertices: usize, rng: &mut Rng) -> Vec<[usize; 2]> {
    let owner = corners(&triangles(&triangulate(vertices / 2 + 2, rng)));
    let sides = owner.iter().filter(|([a, b], _)| a < b);
    let mut ends: Vec<[usize; 2]> =
        sides.map(|(&[a, b], &(own, _))| either_way([own, owner[&[b, a]].0], rng)).collect();
    if vertices % 2 == 1 {
        let far = std::mem::replace(&mut ends[0][1], vertices - 1);
        ends.push([vertices - 1, far]);
    }
    ends
}

fn hexagons(count: usize, rng: &mut Rng) -> Vec<[usize; 2]> {
    let third = triangulate(count + 2, rng);
    let mut spare = triangles(&third);
    rng.shuffle(&mut spare);
    // Each triangle kept touches an earlier one, so that the graph is connected.
    let (mut kept, mut is_touched) = (Vec::new(), vec![false; count + 2]);
    while kept.len() < count {
        let touched = |corners: &[usize; 3]| corners.iter().filter(|&&point| is_touched[point]).count();
        let next = [1..3, 3..4]
            .into_iter()
            .find_map(|wanted| spare.iter().position(|corners| wanted.contains(&touched(corners))));
        kept.push(spare.swap_remove(next.unwrap_or(0)));
        kept[kept.len() - 1].iter().for_each(|&point| is_touched[point] = true);
    }
    let owner = corners(&kept);
    let way_in = |(triangle, corner): (usize, usize)| 6 * triangle + 2 * (corner % 3);
    let mut ends = Vec::new();
    for (&[point, mut other], &(triangle, corner)) in &owner {
        let next = loop {
            other = third[&[point, other]];
            if let Some(&next) = owner.get(&[point, other]) {
                break next;
            }
        };
        let own = way_in((triangle, corner));
        ends.extend([[own, own + 1], [own, way_in((triangle, corner + 1)) + 1], [own + 1, way_in(next)]]);
    }
    ends
}
