//! Plain alpha-beta for the standard hands, as a yardstick and a cross-check.
//!
//! It is written for speed on an array, but has no table, symmetry or move ordering, and shares no
//! code with the library.

use celtic::rules::Winner;

const SIDE: usize = 16;
const STEPS: [usize; 4] = [SIDE, 1, SIDE.wrapping_neg(), usize::MAX];
/// Cap, straight, corner, tee or cross, by shape.
const KINDS: [usize; 16] = [0, 0, 0, 2, 0, 1, 2, 3, 0, 2, 1, 3, 2, 3, 3, 4];

/// The lowest and highest row, then the same for columns.
type Extent = [usize; 4];

struct Plain {
    shapes: [u8; SIDE * SIDE],
    owners: [usize; SIDE * SIDE],
    /// Blue, Red, white.
    hands: [[u8; 5]; 3],
    window: [usize; 2],
    positions: u64,
}

/// The winner in a window of this size, and the positions visited.
pub fn alpha_beta(rows: usize, columns: usize) -> (Winner, u64) {
    let hands = [[2; 5], [2; 5], [1, 1, 1, 1, 0]];
    let mut plain = Plain {
        shapes: [0; SIDE * SIDE],
        owners: [2; SIDE * SIDE],
        hands,
        window: [rows, columns],
        positions: 0,
    };
    plain.shapes[8 * SIDE + 8] = 15;
    let value = plain.search(0, [7, 9, 7, 9], [-1, 1], false);
    ([Winner::Red, Winner::Draw, Winner::Blue][(value + 1) as usize], plain.positions)
}

impl Plain {
    fn search(&mut self, player: usize, extent: Extent, [mut alpha, beta]: [i8; 2], passed: bool) -> i8 {
        self.positions += 1;
        let mut moved = false;
        for (row, column) in
            (extent[0]..=extent[1]).flat_map(|row| (extent[2]..=extent[3]).map(move |column| (row, column)))
        {
            let cell = row * SIDE + column;
            let beside = STEPS.map(|step| self.shapes[cell.wrapping_add(step)]);
            let touched: u8 = (0..4).map(|side| u8::from(beside[side] != 0) << side).sum();
            let open: u8 = (0..4).map(|side| (beside[side] >> (side ^ 2) & 1) << side).sum();
            if self.shapes[cell] != 0 || open == 0 {
                continue;
            }
            for shape in (1..16u8).filter(|shape| shape & touched == open) {
                let reach = |side: u8| usize::from(shape >> side & 1);
                let grown = [
                    extent[0].min(row - reach(2)),
                    extent[1].max(row + reach(0)),
                    extent[2].min(column - reach(3)),
                    extent[3].max(column + reach(1)),
                ];
                let kind = KINDS[usize::from(shape)];
                for owner in [player, 2] {
                    if self.hands[owner][kind] == 0
                        || grown[1] - grown[0] >= self.window[0]
                        || grown[3] - grown[2] >= self.window[1]
                    {
                        continue;
                    }
                    (self.shapes[cell], self.owners[cell], moved) = (shape, owner, true);
                    self.hands[owner][kind] -= 1;
                    alpha = alpha.max(-self.search(1 - player, grown, [-beta, -alpha], false));
                    self.hands[owner][kind] += 1;
                    self.shapes[cell] = 0;
                    if alpha >= beta {
                        return alpha;
                    }
                }
            }
        }
        match (moved, passed) {
            (true, _) => alpha,
            (false, false) => -self.search(1 - player, extent, [-beta, -alpha], true),
            (false, true) => {
                let scores = self.scores(extent);
                scores[player].cmp(&scores[1 - player]) as i8
            }
        }
    }

    fn scores(&self, extent: Extent) -> [u8; 2] {
        let (mut best, mut passed, mut visitor, mut strand) =
            ([0; 2], [0u8; SIDE * SIDE], [0u8; SIDE * SIDE], 0);
        for first in (extent[0]..=extent[1])
            .flat_map(|row| (extent[2]..=extent[3]).map(move |column| row * SIDE + column))
        {
            while self.shapes[first] & !passed[first] != 0 {
                let start = (first, (self.shapes[first] & !passed[first]).trailing_zeros() as usize);
                let ((mut cell, mut side), mut pieces) = (start, [0; 3]);
                strand += 1;
                while self.shapes[cell] != 0 && passed[cell] >> side & 1 == 0 {
                    passed[cell] |= 1 << side;
                    pieces[self.owners[cell]] +=
                        u8::from(std::mem::replace(&mut visitor[cell], strand) != strand);
                    let turn = 1 + 2 * ((cell / SIDE + cell) % 2);
                    let exit = (1..=4)
                        .map(|turns| (side + turns * turn) % 4)
                        .find(|exit| self.shapes[cell] >> exit & 1 == 1)
                        .unwrap();
                    (cell, side) = (cell.wrapping_add(STEPS[exit]), exit ^ 2);
                }
                if (cell, side) == start {
                    best = [best[0].max(pieces[0]), best[1].max(pieces[1])];
                }
            }
        }
        best
    }
}
