//! The paper's games of falling pieces, as absorbing Markov chains in the chance p of a mistake.

use std::fmt;
use std::str::FromStr;

use dashu_ratio::RBig;

use super::formula::Polynomial;
use crate::error::keyword;
use crate::{Error, Result};

pub const WELL_HEIGHT: usize = 4;

/// One of Merlini and Sprugnoli's games, by their name for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Game {
    /// The first game of dominoes.
    D1,
    /// The second.
    D2,
    /// The third.
    D3,
    /// Monomers and dominoes.
    Md,
    /// The first game of the L tromino.
    L1,
    /// The second.
    L2,
}

impl Game {
    const NAMES: [(&str, Game); 6] = [
        ("D1", Game::D1),
        ("D2", Game::D2),
        ("D3", Game::D3),
        ("MD", Game::Md),
        ("L1", Game::L1),
        ("L2", Game::L2),
    ];
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Game::NAMES[*self as usize].0)
    }
}

impl FromStr for Game {
    type Err = Error;

    fn from_str(word: &str) -> Result<Game> {
        keyword("game", word, &Game::NAMES)
    }
}

/// What one falling piece may do.
pub struct Fall {
    pub chance: Polynomial,
    /// The lines that it clears.
    pub score: u32,
    /// The next state, or none if the game ends.
    pub to: Option<usize>,
}

pub struct State {
    /// The paper's letter.
    pub name: char,
    /// The heights of the two columns, in the games that are played from them.
    pub well: Option<[usize; 2]>,
    pub falls: Vec<Fall>,
}

/// The first state is the empty well.
pub struct Chain(pub Vec<State>);

/// (constant + slope × p) / divisor.
fn chance(constant: i32, slope: i32, divisor: i32) -> Polynomial {
    Polynomial::new([constant, slope].map(|part| RBig::from(part) / RBig::from(divisor)).to_vec())
}

impl Chain {
    pub fn of(game: Game) -> Chain {
        match game {
            Game::D1 => Chain::two_wide("TABCD", &[2], &chance(1, 0, 3), &chance(2, -3, 3)),
            Game::D2 => Chain::two_wide("TABCD", &[2], &chance(1, 0, 4), &chance(1, -2, 2)),
            Game::D3 => Chain::two_wide("TABCD", &[2], &chance(0, 1, 1), &chance(2, -2, 3)),
            Game::Md => Chain::two_wide("TABCUEFGH", &[1, 2], &chance(1, 0, 5), &chance(2, -5, 5)),
            Game::L1 => Chain::tromino("L . H*"),
            Game::L2 => Chain::tromino("L ."),
        }
    }

    /// A well two wide, where one column is always empty. An upright piece of each length lands on
    /// either side of an empty well with the chance `first`, later in the empty column with the
    /// chance `fills` and on the other by mistake. Any other piece is a flat domino.
    fn two_wide(names: &str, uprights: &[usize], first: &Polynomial, fills: &Polynomial) -> Chain {
        let heights = (uprights[0]..=WELL_HEIGHT).step_by(uprights[0]);
        let wells: Vec<[usize; 2]> =
            [[0, 0]].into_iter().chain(heights.flat_map(|height| [[height, 0], [0, height]])).collect();
        let mistake = chance(0, 1, 1);
        let state = |(index, (name, &well)): (usize, (char, &[usize; 2]))| {
            let mut falls: Vec<Fall> = Vec::new();
            let mut flat = chance(1, 0, 1);
            for (&length, column) in uprights.iter().flat_map(|length| [(length, 0), (length, 1)]) {
                let chance = if index == 0 {
                    first
                } else if well[column] == 0 {
                    fills
                } else {
                    &mistake
                };
                flat = flat.plus(chance, &RBig::NEG_ONE, 0);
                let mut after = well;
                after[column] += length;
                let lines = after[0].min(after[1]);
                let to = wells.iter().position(|&other| other == after.map(|height| height - lines));
                match falls.iter_mut().find(|fall| fall.to == to) {
                    Some(same) => same.chance = chance.clone().plus(&same.chance, &RBig::ONE, 0),
                    None => falls.push(Fall { chance: chance.clone(), score: lines as u32, to }),
                }
            }
            falls.push(Fall { chance: flat, score: 1, to: Some(index) });
            State { name, well: Some(well), falls }
        };
        Chain(names.chars().zip(&wells).enumerate().map(state).collect())
    }

    /// The paper's equations for the L tromino. Each is a state and where it leads, by mistake and
    /// otherwise. A star scores, and a dot ends the game.
    fn tromino(last: &str) -> Chain {
        let equations = [
            "T A B", "A C E*", "B G H", "C . I*", "E K J", "G .", "H . L*", "I .", "K .", "J . M*", "M .",
            last,
        ];
        let state = |equation: &&str| {
            let targets: Vec<&str> = equation.split(' ').skip(1).collect();
            let chances = match targets.len() {
                1 => vec![chance(1, 0, 1)],
                _ if equation.starts_with('T') => vec![chance(1, 0, 2); 2],
                _ => vec![chance(0, 1, 1), chance(1, -1, 1)],
            };
            let fall = |(target, chance): (&str, Polynomial)| Fall {
                chance,
                score: target.ends_with('*').into(),
                to: equations.iter().position(|other| other[..1] == target[..1]),
            };
            let falls = targets.into_iter().zip(chances).map(fall).collect();
            State { name: char::from(equation.as_bytes()[0]), well: None, falls }
        };
        Chain(equations.iter().map(state).collect())
    }

    /// The largest p at which no chance is negative.
    pub fn largest_p(&self) -> RBig {
        let root = |fall: &Fall| match fall.chance.coefficients() {
            [constant, slope] if *slope < RBig::ZERO => Some(-(constant / slope)),
            _ => None,
        };
        self.0.iter().flat_map(|state| &state.falls).filter_map(root).fold(RBig::ONE, Ord::min)
    }
}
