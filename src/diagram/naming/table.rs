//! The positive prime knots of up to 10 crossings.
//!
//! Only their names and their symbols in Conway's notation are taken as fact; `docs/positive-knots.md`
//! says from where. Each diagram is drawn from its symbol, and each invariant computed from that.

use std::sync::LazyLock;

use super::word::Word;
use super::{alexander, conway};
use crate::diagram::{Diagram, Polynomial};

#[rustfmt::skip]
const SYMBOLS: [(&str, &str); 42] = [
    ("3_1", "3"), ("5_1", "5"), ("5_2", "32"),
    ("7_1", "7"), ("7_2", "52"), ("7_3", "43"), ("7_4", "313"), ("7_5", "322"),
    ("8_15", "21,21,2"), ("8_19", "3,3,2-"),
    ("9_1", "9"), ("9_2", "72"), ("9_3", "63"), ("9_4", "54"), ("9_5", "513"), ("9_6", "522"), ("9_7", "342"),
    ("9_9", "423"), ("9_10", "333"), ("9_13", "3213"), ("9_16", "3,3,2+"), ("9_18", "3222"), ("9_23", "22122"),
    ("9_35", "3,3,3"), ("9_38", "2.2:20"), ("9_49", "-20:-20:-20"),
    ("10_49", "41,21,2"), ("10_53", "311,21,2"), ("10_55", "23,21,2"), ("10_63", "4,21,21"),
    ("10_66", "31,21,21"), ("10_80", "(3,2)(21,2)"), ("10_101", "21:2:2"), ("10_120", "8*20::20"),
    ("10_124", "5,3,2-"), ("10_128", "32,3,2-"), ("10_134", "221,3,2-"), ("10_139", "4,3,3-"),
    ("10_142", "31,3,3-"), ("10_152", "(3,2)-(3,2)"), ("10_154", "(21,2)-(21,2)"),
    // Of the Perko pair's two diagrams, only this one has a single hand.
    ("10_161", "21:-20:-20"),
];

/// One knot of the table.
pub(super) struct Entry {
    pub name: &'static str,
    /// A positive diagram with fewest crossings.
    pub diagram: Diagram,
    pub word: Word,
    pub alexander: u64,
    pub jones: Polynomial,
}

pub(super) static TABLE: LazyLock<[Entry; 42]> = LazyLock::new(|| SYMBOLS.map(Entry::of));

impl Entry {
    fn of((name, symbol): (&'static str, &str)) -> Entry {
        // A name stands for a knot and its mirror image alike.
        let drawn = conway::diagram(symbol);
        let diagram = if drawn.writhe() < 0 { drawn.mirrored() } else { drawn };
        assert!(diagram.components() == 1 && diagram.is_positive(), "{name} is drawn with both hands");
        Entry {
            name,
            word: Word::of(&diagram.strands[0]),
            alexander: alexander::fingerprint(&diagram.strands[0]),
            jones: diagram.jones().expect("ten crossings are within the limits"),
            diagram,
        }
    }
}
