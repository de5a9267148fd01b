//! The question with two players, who made each move, and who won.

use super::{Section, Tone, counted, pieces};
use crate::figure::Scene;
use crate::rules::{Game, Hand, Move, Owner, Player, Winner};
use crate::{Budget, Result};

/// A game's moves, played again. Only that tells who placed a white piece.
pub(super) struct Record {
    first: Game,
    /// Who made each move, as far as the moves are legal.
    movers: Vec<Player>,
    /// The game after the last move, or what is wrong with the first illegal one.
    last: Result<Game>,
}

impl Record {
    /// The hands and the turn are those after the moves.
    pub fn replay(
        scene: &Scene,
        mut hands: [Hand; 3],
        turn: Player,
        window: Option<(usize, usize)>,
        budget: &Budget,
    ) -> Result<Record> {
        for placement in scene.moves.iter() {
            hands[placement.owner as usize].add(placement.piece.kind());
        }
        let [white, blue, red] = hands;
        let mut first = Game::new(scene.given_board(), blue, red, white);
        if let Some((rows, columns)) = window {
            first = first.with_window(rows, columns)?;
        }
        // A file says whose turn it is now, and not who began.
        let fits = |record: &Record| record.last.as_ref().is_ok_and(|last| last.turn() == turn);
        let by_blue = Record::from(first.clone(), &scene.moves, budget)?;
        if fits(&by_blue) {
            return Ok(by_blue);
        }
        let by_red = Record::from(first.with_turn(Player::Red), &scene.moves, budget)?;
        Ok(if fits(&by_red) || by_red.movers.len() > by_blue.movers.len() { by_red } else { by_blue })
    }

    fn from(first: Game, moves: &[Move], budget: &Budget) -> Result<Record> {
        let (mut game, mut movers) = (first.clone(), Vec::new());
        for &placement in moves {
            budget.check_time()?;
            if let Err(error) = game.play(placement) {
                return Ok(Record { first, movers, last: Err(error) });
            }
            movers.push(game.turn().other());
        }
        Ok(Record { first, movers, last: Ok(game) })
    }

    /// A letter for each move.
    pub fn movers(&self) -> String {
        self.movers.iter().map(|&player| &name(player)[..1]).collect()
    }

    pub fn tell(&self, best_after: Option<usize>) -> Vec<Section> {
        vec![self.question(), self.result(best_after)]
    }

    fn question(&self) -> Section {
        let [white, blue, red] = Owner::ALL.map(|owner| self.first.hand(owner));
        let question = format!(
            "Blue and Red place pieces in turn, {} first. Each scores the most pieces of their own in one \
             knot. Who wins?",
            name(self.first.turn())
        );
        let mut hands = match blue == red {
            true => format!("Each holds {}.", pieces(blue)),
            false => format!("Blue holds {}. Red holds {}.", pieces(blue), pieces(red)),
        };
        if white.total() > 0 {
            hands += &format!(" Either may use the white hand: {}.", pieces(white));
        }
        if let Some((rows, columns)) = self.first.window() {
            hands += &format!(" All must fit in a {rows} × {columns} window.");
        }
        Section::new("Question", [question, hands])
    }

    fn result(&self, best_after: Option<usize>) -> Section {
        let last = match &self.last {
            Ok(last) => last,
            Err(error) => return Section::illegal(self.movers.len() + 1, error.message()),
        };
        let (blue, red) = last.board().scores();
        let state = format!("After {}, Blue has {blue} and Red {red}", counted(self.movers.len(), "move"));
        if let Some(mover) = last.mover() {
            return Section::open(format!("{state}. The game is not over: {} is to move.", name(mover)));
        }
        let quality = match best_after.filter(|&given| given == 0 || given < self.movers.len()) {
            Some(0) => "Neither could have had a better outcome.".to_owned(),
            Some(given) => format!("From move {} on, neither could have had a better outcome.", given + 1),
            None => "That is how this game went, which need not be the best play.".to_owned(),
        };
        let (tone, words) = match Winner::of(blue.cmp(&red)) {
            Winner::Blue => (Tone::Blue, "Blue wins"),
            Winner::Red => (Tone::Red, "Red wins"),
            Winner::Draw => (Tone::Plain, "A draw"),
        };
        Section::result(tone, words, format!("{state}. {quality}"))
    }
}

fn name(player: Player) -> &'static str {
    match player {
        Player::Blue => "Blue",
        Player::Red => "Red",
    }
}
