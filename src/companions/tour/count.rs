//! Counting tours without listing them, by the frontier method.
//!
//! Cells are finished one at a time, along the longest side, by choosing their links to later cells.
//! What is chosen so far is a set of paths, and all that matters to the rest is which cells ahead
//! are used up and which pairs end one path. Choices that agree on that are counted together.

use std::collections::HashMap;

use dashu_int::UBig;

use super::GameBox;
use crate::{Budget, Error, Result};

/// No link may reach as many cells ahead.
const WINDOW: usize = 32;
/// The mate of a cell that has both its links.
const INNER: u8 = u8::MAX;

/// For each cell ahead, at its index modulo the window: the other end of its path, or itself if it
/// has no link yet.
type Mates = [u8; WINDOW];

/// Tours that differ only in their start or direction count once.
pub fn count(game_box: GameBox, budget: &Budget) -> Result<UBig> {
    if game_box.0.iter().all(|side| side % 2 == 1) {
        return Ok(UBig::ZERO);
    }
    let [l, m, _] = game_box.sorted().0.map(|side| side as usize);
    let reach = 2 * l * m + l;
    if reach >= WINDOW {
        return Err(Error::limit(format!(
            "{game_box} is too wide to count: its frontier has {} cells, past the limit of {WINDOW}",
            reach + 1
        )));
    }
    game_box.check_size(&budget.limits)?;
    let graph = game_box.sorted().graph();
    let mut counter = Counter { graph: &graph, cell: 0, next: HashMap::new(), tours: UBig::ZERO };
    counter.next.insert(std::array::from_fn(|slot| slot as u8), UBig::ONE);
    for (cell, neighbours) in graph.iter().enumerate() {
        counter.cell = cell;
        let states = counter.next.len();
        let spare = |&ahead: &usize| (ahead, graph[ahead].iter().filter(|&&other| other > cell).count());
        let ahead: Vec<(usize, usize)> =
            neighbours.iter().filter(|&&other| other > cell).map(spare).collect();
        for (done, (mates, ways)) in std::mem::take(&mut counter.next).into_iter().enumerate() {
            if done % 1024 == 0 {
                budget.check_time()?;
                budget.report(|| format!("cell {cell} of {}, {states} states", graph.len()));
            }
            counter.choose(mates, &ahead, &ways);
            budget.limits.check_count(counter.next.len(), "states")?;
        }
    }
    Ok(counter.tours)
}

struct Counter<'a> {
    graph: &'a [Vec<usize>],
    cell: usize,
    next: HashMap<Mates, UBig>,
    tours: UBig,
}

fn missing_links(mates: &Mates, cell: usize) -> usize {
    match mates[cell % WINDOW] {
        INNER => 0,
        mate => 1 + usize::from(usize::from(mate) == cell % WINDOW),
    }
}

impl Counter<'_> {
    /// Decides the links to some cells ahead. Each comes with the links that it can still get later.
    fn choose(&mut self, mut mates: Mates, ahead: &[(usize, usize)], ways: &UBig) {
        let (here, missing) = (self.cell % WINDOW, missing_links(&mates, self.cell));
        let Some((&(other, spare), rest)) = ahead.split_first() else {
            if missing == 0 {
                mates[here] = here as u8;
                *self.next.entry(mates).or_default() += ways;
            }
            return;
        };
        let wanted = missing_links(&mates, other);
        if wanted <= spare && missing <= rest.len() {
            self.choose(mates, rest, ways);
        }
        if missing == 0 || wanted == 0 || wanted > spare + 1 {
            return;
        }
        let there = other % WINDOW;
        let (mine, theirs) = (mates[here], mates[there]);
        (mates[here], mates[there]) = (INNER, INNER);
        if usize::from(mine) != there {
            (mates[usize::from(mine)], mates[usize::from(theirs)]) = (theirs, mine);
            self.choose(mates, rest, ways);
        } else if self.graph.len() - self.cell <= WINDOW
            && (self.cell..self.graph.len()).all(|cell| missing_links(&mates, cell) == 0)
        {
            self.tours += ways;
        }
    }
}
