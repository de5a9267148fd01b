//! Drawing a knot from its symbol in Conway's notation, as far as the table needs it.
//!
//! A **tangle** has four ends. Two side by side make their sum, and a digit n is the sum of n crossings.
//! Writing one tangle after another reflects the first in its leading diagonal and then adds them.
//!
//! | symbol | is |
//! |---|---|
//! | `a,b,c` | the sum of the three, each reflected |
//! | `a,b,c+`, `a,b,c-` | the same with one more crossing, of either hand |
//! | `-a` | the mirror image |
//! | `a.b:c`, `8*a.b:c` | tangles in the crossings of a plait of six, or of eight; `:` skips one |

use crate::diagram::Diagram;
use crate::diagram::pd::Traced;

/// A tangle's ends, anticlockwise.
const NORTH_WEST: usize = 0;
const SOUTH_WEST: usize = 1;
const SOUTH_EAST: usize = 2;
const NORTH_EAST: usize = 3;

/// Crossings and ends, each as its four arcs. A crossing's first and third lie underneath.
#[derive(Default)]
struct Tangle {
    crossings: Vec<[usize; 4]>,
    ends: Vec<[usize; 4]>,
}

/// The diagram of a symbol from the table.
pub(super) fn diagram(symbol: &str) -> Diagram {
    let closed = if symbol.contains(['.', ':']) { plait(symbol) } else { algebraic(symbol).closed() };
    Traced::undirected(&closed.crossings).ok().expect("a closed tangle's arcs have two ends").diagram()
}

fn algebraic(symbol: &str) -> Tangle {
    if let Some(mirrored) = symbol.strip_prefix('-') {
        return algebraic(mirrored).mirrored();
    }
    if let Some((first, rest)) = symbol.strip_prefix('(').and_then(|inner| inner.split_once(')')) {
        return if rest.is_empty() {
            algebraic(first)
        } else {
            algebraic(first).reflected().plus(algebraic(rest))
        };
    }
    if let Some(shorter) = symbol.strip_suffix('+') {
        return algebraic(shorter).plus(Tangle::crossing());
    }
    let Some((first, last)) = symbol.rsplit_once(',') else { return rational(&digits(symbol)) };
    let last = match last.strip_suffix('-') {
        // The crossing of the other hand cancels one in the last tangle, as 1/3 - 1 = -1/(1 + 1/2).
        Some(last) => {
            let mut twists = digits(last);
            *twists.last_mut().expect("a tangle has a digit") -= 1;
            twists.push(1);
            rational(&twists).mirrored()
        }
        None => algebraic(last),
    };
    let tangles = first.split(',').map(algebraic).chain([last]);
    tangles.map(Tangle::reflected).reduce(Tangle::plus).expect("there is a last tangle")
}

fn digits(symbol: &str) -> Vec<u32> {
    symbol.chars().map(|digit| digit.to_digit(10).expect("the table's symbols are well formed")).collect()
}

fn rational(twists: &[u32]) -> Tangle {
    let twisted = |tangle: Tangle, count: u32| (0..count).fold(tangle, |sum, _| sum.plus(Tangle::crossing()));
    let first = twisted(Tangle::crossing(), twists[0] - 1);
    twists[1..].iter().fold(first, |tangle, &count| twisted(tangle.reflected(), count))
}

/// Conway's polyhedra 6* and 8* are closed plaits of three strands. Their tangles lie by turns on the
/// upper two strands and, mirrored, on the lower two.
fn plait(symbol: &str) -> Tangle {
    let (size, symbol) = symbol.strip_prefix("8*").map_or((6, symbol), |rest| (8, rest));
    let symbol = symbol.replace(':', ".1.").replace("..", ".1.");
    let mut plait = Tangle::default();
    for (place, part) in symbol.split('.').chain(std::iter::repeat("1")).take(size).enumerate() {
        plait.add(if place % 2 == 0 { algebraic(part) } else { algebraic(part).mirrored() });
    }
    for place in 0..size {
        let (outer_exit, inner_exit, entry) = if place % 2 == 0 {
            (NORTH_EAST, SOUTH_EAST, NORTH_WEST)
        } else {
            (SOUTH_EAST, NORTH_EAST, SOUTH_WEST)
        };
        plait.join((place, outer_exit), ((place + 2) % size, entry));
        plait.join((place, inner_exit), ((place + 1) % size, entry));
    }
    plait
}

impl Tangle {
    fn crossing() -> Tangle {
        Tangle { crossings: vec![[0, 1, 2, 3]], ends: vec![[0, 1, 2, 3]] }
    }

    fn all_arcs(&mut self) -> impl Iterator<Item = &mut [usize; 4]> {
        self.crossings.iter_mut().chain(&mut self.ends)
    }

    /// Puts another tangle beside those that are here, with arcs and ends of its own.
    fn add(&mut self, mut other: Tangle) {
        for arc in other.all_arcs().flatten() {
            *arc += 4 * self.crossings.len();
        }
        self.crossings.extend(other.crossings);
        self.ends.extend(other.ends);
    }

    /// Makes two ends one arc. Each is given as a tangle's place, and a corner.
    fn join(&mut self, one: (usize, usize), other: (usize, usize)) {
        let (kept, dropped) = (self.ends[one.0][one.1], self.ends[other.0][other.1]);
        for arc in self.all_arcs().flatten().filter(|arc| **arc == dropped) {
            *arc = kept;
        }
    }

    fn plus(mut self, other: Tangle) -> Tangle {
        self.add(other);
        self.join((0, NORTH_EAST), (1, NORTH_WEST));
        self.join((0, SOUTH_EAST), (1, SOUTH_WEST));
        let (west, east) = (self.ends[0], self.ends[1]);
        self.ends = vec![[west[NORTH_WEST], west[SOUTH_WEST], east[SOUTH_EAST], east[NORTH_EAST]]];
        self
    }

    fn closed(mut self) -> Tangle {
        self.join((0, NORTH_WEST), (0, NORTH_EAST));
        self.join((0, SOUTH_WEST), (0, SOUTH_EAST));
        self
    }

    fn reflected(mut self) -> Tangle {
        for arcs in self.all_arcs() {
            arcs.swap(1, 3);
        }
        self
    }

    fn mirrored(mut self) -> Tangle {
        for arcs in &mut self.crossings {
            arcs.rotate_left(1);
        }
        self
    }
}
