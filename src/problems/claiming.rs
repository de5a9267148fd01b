//! The game of claiming variables in turn, where Blue wins with certain sets and their supersets.

use std::collections::HashMap;

use crate::{Budget, Error, Result};

/// More variables than any such game can be solved for.
const MOST_VARIABLES: usize = 128;

struct Claiming<'a> {
    count: usize,
    budget: &'a Budget,
    is_winning: IsWinning<'a>,
    sets: HashMap<u128, bool>,
    positions: HashMap<[u128; 2], bool>,
}

/// Whether Blue wins with these variables.
type IsWinning<'a> = &'a mut dyn FnMut(&[bool]) -> Result<bool>;

/// Whether Blue wins moving first, and the first claims that win.
pub(super) fn solve(count: usize, budget: &Budget, is_winning: IsWinning) -> Result<(bool, Vec<usize>)> {
    let mut game = Claiming::new(count, budget, is_winning)?;
    let mut claims = Vec::new();
    for variable in 0..count {
        if game.blue_wins(1 << variable, 0)? {
            claims.push(variable);
        }
    }
    Ok((game.blue_wins(0, 0)?, claims))
}

/// Which variables Blue holds at the end of a game in which the winner makes no mistake.
pub(super) fn best_line(count: usize, budget: &Budget, is_winning: IsWinning) -> Result<Vec<bool>> {
    let mut game = Claiming::new(count, budget, is_winning)?;
    let result = game.blue_wins(0, 0)?;
    let (mut blue, mut red) = (0, 0);
    for turn in 0..count {
        for claim in game.free_claims(blue, red) {
            let next = if turn % 2 == 0 { (blue | claim, red) } else { (blue, red | claim) };
            if game.blue_wins(next.0, next.1)? == result {
                (blue, red) = next;
                break;
            }
        }
    }
    Ok(game.members(blue))
}

/// Checks that the claims read off a board are just those that win in the source.
pub(super) fn check_claims(lifted: &[usize], winning: &[usize]) -> Result<()> {
    if lifted != winning {
        return Err(Error::check(
            "the first claims that win on the board are not those that win in the source",
        ));
    }
    Ok(())
}

impl<'a> Claiming<'a> {
    fn new(count: usize, budget: &'a Budget, is_winning: IsWinning<'a>) -> Result<Claiming<'a>> {
        if count > MOST_VARIABLES {
            let why = format!("a game of more than {MOST_VARIABLES} variables is too large to solve");
            return Err(Error::limit(why));
        }
        Ok(Claiming { count, budget, is_winning, sets: HashMap::new(), positions: HashMap::new() })
    }

    fn members(&self, set: u128) -> Vec<bool> {
        (0..self.count).map(|variable| set >> variable & 1 == 1).collect()
    }

    /// Each variable that nobody holds, as a set of one.
    fn free_claims(&self, blue: u128, red: u128) -> impl Iterator<Item = u128> + use<> {
        (0..self.count).map(|variable| 1 << variable).filter(move |claim| (blue | red) & claim == 0)
    }

    fn holds(&mut self, set: u128) -> Result<bool> {
        if !self.sets.contains_key(&set) {
            let claimed = self.members(set);
            self.sets.insert(set, (self.is_winning)(&claimed)?);
        }
        Ok(self.sets[&set])
    }

    fn blue_wins(&mut self, blue: u128, red: u128) -> Result<bool> {
        if let Some(&known) = self.positions.get(&[blue, red]) {
            return Ok(known);
        }
        self.budget.check_time()?;
        if self.holds(blue)? || !self.holds(!red)? {
            return self.holds(blue);
        }
        let is_blues_turn = blue.count_ones() == red.count_ones();
        let mut wins = !is_blues_turn;
        for claim in self.free_claims(blue, red) {
            wins = if is_blues_turn {
                self.blue_wins(blue | claim, red)?
            } else {
                self.blue_wins(blue, red | claim)?
            };
            if wins == is_blues_turn {
                break;
            }
        }
        self.positions.insert([blue, red], wins);
        Ok(wins)
    }
}
