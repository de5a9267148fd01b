//! One number from a positive knot's Alexander polynomial Δ.
//!
//! The Jones polynomial alone takes 12n251 for 9_3. A determinant gives Δ(t) only up to a factor ±tᵏ,
//! and that cancels in Δ(t) Δ(1/t). We take this at one value of t, modulo a prime, so knots whose
//! numbers differ are different knots.

use crate::diagram::Passage;

const PRIME: u64 = (1 << 31) - 1;
/// Any value would do that is not a root of unity of low order.
const T: u64 = 1_000_003;

/// The number for a knot whose crossings are all right-handed, and are numbered from 0.
pub(super) fn fingerprint(strand: &[Passage]) -> u64 {
    value(strand, T) * value(strand, inverse(T)) % PRIME
}

/// The matrix has a row for each crossing, and a column for each stretch between two passes underneath.
fn value(strand: &[Passage], t: u64) -> u64 {
    let size = strand.len() / 2;
    let (mut matrix, mut stretch) = (vec![vec![0; size]; size], 0);
    for passage in strand {
        let row = &mut matrix[passage.crossing as usize];
        let mut add = |column: usize, term: u64| row[column] = (row[column] + term) % PRIME;
        if passage.over {
            add(stretch, 1 + PRIME - t);
        } else {
            add(stretch, t);
            stretch = (stretch + 1) % size;
            add(stretch, PRIME - 1);
        }
    }
    // Any one row follows from the others, and any one column does.
    matrix.pop();
    leading_determinant(matrix)
}

/// The determinant of as many columns as there are rows.
fn leading_determinant(mut rows: Vec<Vec<u64>>) -> u64 {
    let mut product = 1;
    for column in (0..rows.len()).rev() {
        let Some(place) = rows.iter().rposition(|row| row[column] != 0) else { return 0 };
        let pivot = rows.swap_remove(place);
        let sign = if place == column { 1 } else { PRIME - 1 };
        product = product * pivot[column] % PRIME * sign % PRIME;
        let scale = PRIME - inverse(pivot[column]);
        for row in rows.iter_mut().filter(|row| row[column] != 0) {
            let factor = row[column] * scale % PRIME;
            for (entry, term) in row.iter_mut().zip(&pivot[..column]) {
                *entry = (*entry + factor * term) % PRIME;
            }
        }
    }
    product
}

/// By Fermat's little theorem.
fn inverse(number: u64) -> u64 {
    (0..31).rev().fold(1, |power, bit| {
        let square = power * power % PRIME;
        if (PRIME - 2) >> bit & 1 == 1 { square * number % PRIME } else { square }
    })
}
