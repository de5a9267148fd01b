//! Means and variances of a game: exactly, as formulas in p, and by playing it.
//!
//! If a piece gains g and leads to state j, the total from there on is g + X(j). So the means m
//! satisfy m(i) = Σ chance × (g + m(j)), and the mean squares s satisfy
//! s(i) = Σ chance × (g² + 2g m(j) + s(j)). Both are linear systems over the quotients in p.

use dashu_ratio::RBig;

use super::falling::{Chain, Fall, State};
use super::formula::Formula;
use crate::{Budget, Error, Result};

const MOST_PIECES: f64 = 1e10;

/// What a piece adds to a total.
type Gain = fn(&Fall) -> u32;

/// The totals of a game: its score, and its pieces. The piece that ends it counts.
pub const QUANTITIES: [Gain; 2] = [|fall| fall.score, |_| 1];

pub struct Moments<T> {
    pub mean: T,
    pub variance: T,
}

impl Moments<Formula> {
    pub fn of(chain: &Chain, gain: Gain) -> Moments<Formula> {
        let means = expected(chain, |fall| Formula::whole(gain(fall)));
        let squares = expected(chain, |fall| {
            let square = Formula::whole(gain(fall).pow(2));
            let twice = Formula::whole(2 * gain(fall));
            fall.to.map_or_else(|| square.clone(), |to| &square + &(&twice * &means[to]))
        });
        Moments { variance: &squares[0] - &(&means[0] * &means[0]), mean: means[0].clone() }
    }
}

/// From each state, the expected sum of a reward over the rest of the game.
fn expected(chain: &Chain, reward: impl Fn(&Fall) -> Formula) -> Vec<Formula> {
    let size = chain.0.len();
    let equation = |(index, state): (usize, &State)| {
        let mut row: Vec<Formula> =
            (0..=size).map(|column| Formula::whole((column == index).into())).collect();
        for fall in &state.falls {
            let chance = Formula::of(&fall.chance);
            row[size] = &row[size] + &(&chance * &reward(fall));
            if let Some(to) = fall.to {
                row[to] = &row[to] - &chance;
            }
        }
        row
    };
    let mut rows: Vec<Vec<Formula>> = chain.0.iter().enumerate().map(equation).collect();
    // For small p > 0 the game ends from every state, so no pivot is zero.
    for pivot in (0..size).rev() {
        let unit: Vec<Formula> = rows[pivot].iter().map(|entry| entry / &rows[pivot][pivot]).collect();
        for row in rows.iter_mut().filter(|row| !row[pivot].is_zero()) {
            *row = row.iter().zip(&unit).map(|(entry, other)| entry - &(other * &row[pivot])).collect();
        }
        rows[pivot] = unit;
    }
    rows.into_iter().map(|mut row| row.swap_remove(size)).collect()
}

/// Plays at least two games, of about `mean_pieces` each, and gives each quantity's sample moments.
pub fn simulate(
    chain: &Chain,
    p: &RBig,
    (games, mean_pieces): (u64, f64),
    seed: u64,
    budget: &Budget,
) -> Result<[Moments<f64>; 2]> {
    let work = games as f64 * mean_pieces;
    if work > MOST_PIECES {
        return Err(Error::limit(format!(
            "these games would drop about {work:.1e} pieces, which is past the limit of {MOST_PIECES:e}"
        )));
    }
    let chances = |state: &State| state.falls.iter().map(|fall| fall.chance.at(p).to_f64().value()).collect();
    let chances: Vec<Vec<f64>> = chain.0.iter().map(chances).collect();
    let (mut rng, mut dropped) = (fastrand::Rng::with_seed(seed), 0u64);
    let mut sums = [(0u128, 0u128); 2];
    for game in 0..games {
        let (mut next, mut totals) = (Some(0), [0u128; 2]);
        while let Some(state) = next {
            if dropped % (1 << 20) == 0 {
                budget.report(|| format!("played {game} of {games} games"));
                budget.check_time()?;
            }
            let mut left = rng.f64();
            let drawn = chances[state].iter().position(|chance| {
                left -= chance;
                left < 0.0
            });
            // Rounding can leave the chances a hair short of 1, and then the draw is made again.
            let Some(fall) = drawn.map(|index| &chain.0[state].falls[index]) else { continue };
            for (total, gain) in totals.iter_mut().zip(QUANTITIES) {
                *total += u128::from(gain(fall));
            }
            (next, dropped) = (fall.to, dropped + 1);
        }
        for ((sum, squares), total) in sums.iter_mut().zip(totals) {
            (*sum, *squares) = (*sum + total, *squares + total * total);
        }
    }
    let count = games as f64;
    Ok(sums.map(|(sum, squares)| Moments {
        mean: sum as f64 / count,
        variance: (squares * u128::from(games) - sum * sum) as f64 / (count * (count - 1.0)),
    }))
}
