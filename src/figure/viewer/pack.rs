//! Long lists of numbers, made short. `board.js` unpacks them.

use base64::Engine;
use serde::Serialize;

/// Numbers at seven bits a byte, compressed, in base 64.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Packed(String);

impl Packed {
    pub fn numbers(numbers: impl IntoIterator<Item = u32>) -> Packed {
        let mut bytes = Vec::new();
        for mut number in numbers {
            while number >= 128 {
                bytes.push(number as u8 | 128);
                number >>= 7;
            }
            bytes.push(number as u8);
        }
        let compressed = miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 3);
        Packed(base64::engine::general_purpose::STANDARD.encode(compressed))
    }

    /// Each number less the one before, with the sign in the lowest bit. Neighbours are alike, so these pack well.
    pub fn differences(numbers: impl IntoIterator<Item = u32>) -> Packed {
        Packed::numbers(numbers.into_iter().scan(0, |last, number| {
            let difference = number.wrapping_sub(std::mem::replace(last, number)) as i32;
            Some((difference << 1 ^ difference >> 31) as u32)
        }))
    }
}
