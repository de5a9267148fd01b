//! Positive links, as closed braids.

use crate::problems::LinkDiagram;

/// A closed braid of this many right-handed crossings, and at least one, on about their square root of strands.
pub fn braid(crossings: usize, seed: u64) -> LinkDiagram {
    let mut rng = fastrand::Rng::with_seed(seed);
    let gaps = crossings.isqrt().max(1);
    // Each gap has a crossing, so that no strand stands apart.
    let mut word: Vec<usize> = (0..gaps).chain((gaps..crossings).map(|_| rng.usize(..gaps))).collect();
    rng.shuffle(&mut word);
    // Crossing c sends out arcs 2c + 1 and 2c + 2. The second time round, the last of those come in first.
    let (mut arcs, mut code) = (vec![0; gaps + 1], vec![[0; 4]; word.len()]);
    for (crossing, &gap) in word.iter().enumerate().cycle().take(2 * word.len()) {
        let (left, right) = (2 * crossing + 1, 2 * crossing + 2);
        code[crossing] = [arcs[gap + 1], right, left, arcs[gap]];
        (arcs[gap], arcs[gap + 1]) = (left, right);
    }
    LinkDiagram::from_pd(code).expect("a closed braid is planar")
}
