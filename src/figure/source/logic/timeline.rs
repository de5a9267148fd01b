//! When each edge of a constraint graph reverses, as its board is played.
//!
//! With no player an edge reverses when the signal reaches the end of its corridor. With players it
//! does so when the part of the winning knot below its wire is complete. An edge also waits for those
//! that go before it at its head, so that every frame shows a legal position.

use std::collections::HashMap;

use super::model::Model;
use crate::figure::board::winning_knot;
use crate::formats::BoardFile;
use crate::pace::untimed;
use crate::reduce::{Notes, WireNote, win_for};
use crate::rules::{Cell, Player, Position};

/// Per edge, the number of moves after which it stands reversed, if it ever does.
pub(in crate::figure::source) fn reversals(
    model: &Model,
    file: &BoardFile,
    notes: &Notes,
) -> Vec<Option<usize>> {
    let move_numbers: HashMap<Cell, usize> =
        file.moves().iter().map(|placement| placement.cell).zip(1..).collect();
    let walk = Walk::of(file, notes.builder(), &move_numbers);
    let ready = |cell: Cell| match file.position() {
        Position::Simulation(_) => move_numbers.get(&cell).copied(),
        _ => walk.complete_below(cell),
    };
    // Wires run north, so the row where one begins puts it after all that feed it.
    let mut wires: Vec<&WireNote> = notes.wires.iter().collect();
    wires.sort_by_key(|wire| wire.path.first().map(|&[row, _]| row));

    let mut times = vec![None; model.edges.len()];
    let mut last_change = vec![0; model.vertices.len()];
    for wire in wires {
        let Some(own) = wire.last_cell().and_then(ready).filter(|_| times[wire.edge].is_none()) else {
            continue;
        };
        let edge = &model.edges[wire.edge];
        let time = own.max(last_change[edge.to]);
        times[wire.edge] = Some(time);
        last_change[edge.to] = time;
        last_change[edge.from] = last_change[edge.from].max(time);
    }
    let spoiler = notes.builder().other().owner();
    for (number, edge) in model.edges.iter().enumerate().filter(|(_, edge)| edge.is_black) {
        let name = &model.vertices[edge.to].name;
        let variable = notes.gadgets.iter().find(|note| note.gadget == "variable" && note.name == *name);
        let first_move =
            variable.and_then(|note| file.moves().iter().find(|placement| note.contains(placement.cell)));
        times[number] =
            first_move.filter(|claim| claim.owner == spoiler).map(|claim| move_numbers[&claim.cell]);
    }
    times
}

/// The winning knot, as a walk from the top of the board down each wire and back.
#[derive(Default)]
struct Walk {
    /// Per cell, the first and the last step on it.
    visits: HashMap<Cell, (usize, usize)>,
    /// Each step on a piece that was played, with the number of its move.
    moves: Vec<(usize, usize)>,
}

impl Walk {
    fn of(file: &BoardFile, builder: Player, move_numbers: &HashMap<Cell, usize>) -> Walk {
        let (board, mut walk) = (file.position().board(), Walk::default());
        let is_won = match file.position() {
            Position::Game(game) => game.leader() == win_for(builder),
            position => matches!(position, Position::Puzzle(_)),
        };
        let Some(knot) = untimed(|budget| winning_knot(file.position(), budget)).filter(|_| is_won) else {
            return walk;
        };
        let mut cells: Vec<Cell> =
            board.strand(knot.first).map(|segment| board.cell(segment.index)).collect();
        let top = (0..cells.len()).max_by_key(|&step| cells[step].row).unwrap_or(0);
        cells.rotate_left(top);
        for (step, cell) in cells.into_iter().enumerate() {
            walk.visits.entry(cell).or_insert((step, step)).1 = step;
            walk.moves.extend(move_numbers.get(&cell).map(|&number| (step, number)));
        }
        walk
    }

    /// The move that completes the walk between its two visits to a cell of wire.
    fn complete_below(&self, cell: Cell) -> Option<usize> {
        let &(down, up) = self.visits.get(&cell)?;
        let below = self.moves.iter().filter(|(step, _)| (down..=up).contains(step));
        Some(below.map(|&(_, number)| number).max().unwrap_or(0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::{Instance, Players, generate};
    use crate::reduce::Options;
    use crate::rules::Kind;
    use crate::verify::verify;

    #[test]
    fn every_frame_is_a_legal_position() {
        let mut animated = 0;
        for (seed, players) in (0..90).zip(Players::ALL.into_iter().cycle()) {
            let graph = generate::weighted_graph(players, 12, seed);
            let instance = Instance::from(graph.clone());
            // Red builds every other game.
            let blue = (players == Players::Two && seed % 2 == 0).then_some(Kind::Straight);
            let options = Options { blue, red: blue.map(|_| Kind::Corner), ..Options::default() };
            let verdict = verify(&instance, &options).unwrap();
            let notes = verdict.played.notes().unwrap().unwrap();
            let times = reversals(&Model::of(&instance).unwrap(), &verdict.played, &notes);
            assert_eq!(times[graph.target()].is_some(), verdict.board == Some(true), "seed {seed}");
            for &frame in times.iter().flatten() {
                let mut inflows = vec![0; graph.vertices().len()];
                for (edge, time) in graph.edges().iter().zip(&times) {
                    let is_reversed = time.is_some_and(|time| time <= frame);
                    inflows[if is_reversed { edge.from } else { edge.to }] += edge.weight.value();
                }
                assert!(
                    (0..inflows.len()).all(|vertex| inflows[vertex] >= graph.minimum(vertex)),
                    "seed {seed}"
                );
            }
            animated += usize::from(times.iter().flatten().min() != times.iter().flatten().max());
        }
        assert!(animated > 20, "{animated}");
    }
}
