//! The winners on every list of twists up to some sizes.

use super::shadow::check_size;
use super::{Player, Solver};
use crate::Result;

const MOST_SHADOWS: usize = 100_000;

#[derive(Clone, Debug)]
pub struct Winners {
    /// Each list, the last twist counting fastest, and its winner when each player moves first.
    pub shadows: Vec<(Vec<usize>, [Player; 2])>,
    /// The most crossings in the last twist.
    pub columns: usize,
}

impl Winners {
    pub const LEGEND: [(char, &str); 4] = [
        ('S', "the Simplifier wins"),
        ('1', "the first player wins"),
        ('2', "the second player wins"),
        ('C', "the Complicator wins"),
    ];

    /// The solver's shadow has the `largest` twists, and so holds all the others as positions.
    pub fn up_to(mut solver: Solver, largest: &[usize]) -> Result<Winners> {
        let count = largest.iter().fold(1, |count, &size| size.saturating_mul(count));
        check_size(count, MOST_SHADOWS, "shadows")?;
        let solve = |mut number: usize| {
            let mut sizes = largest.to_vec();
            for size in sizes.iter_mut().rev() {
                (*size, number) = (number % *size + 1, number / *size);
            }
            let [simplifier, complicator] = Player::BOTH.map(|first| solver.winner_of(&sizes, first));
            Ok((sizes, [simplifier?, complicator?]))
        };
        Ok(Winners {
            shadows: (0..count).map(solve).collect::<Result<_>>()?,
            columns: largest[largest.len() - 1],
        })
    }

    /// A row for each choice of all but the last twist: its name, and its cells' places in the legend.
    pub fn rows(&self) -> impl Iterator<Item = (String, Vec<usize>)> {
        self.shadows.chunks(self.columns).map(|row| {
            let leading = &row[0].0[..row[0].0.len() - 1];
            let name = leading.iter().map(|size| format!("{size},")).collect::<String>() + "n";
            (name, row.iter().map(|&(_, [one, other])| 2 * one as usize + other as usize).collect())
        })
    }
}
