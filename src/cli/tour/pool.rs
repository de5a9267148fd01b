//! A position as text.

use crate::cli::console::Console;
use crate::commands::tour::{Candidate, Cell, Chain, End, GameBox, Step};

const PAGE_WIDTH: usize = 100;

/// Numbers the cells of a chain, in layers side by side, with y running up.
pub fn show_layers<'a>(console: &mut Console, game_box: GameBox, cells: impl Iterator<Item = &'a Cell>) {
    let mut marks = vec![".".to_owned(); game_box.volume()];
    for (number, &cell) in (1..).zip(cells) {
        marks[game_box.index(cell)] = format!("{number}");
    }
    let ([l, m, n], digits) = (game_box.0, game_box.volume().to_string().len());
    let width = (l as usize * (digits + 1) + 3).max(10);
    let layers: Vec<i32> = (1..=n).collect();
    for layers in layers.chunks((PAGE_WIDTH / width).max(1)) {
        let mut line = |text: &dyn Fn(i32) -> String| {
            let parts = layers
                .iter()
                .map(|&z| text(z))
                .map(|part| format!("{part}{}", " ".repeat(width - part.len())));
            console.say(parts.collect::<String>().trim_end());
        };
        if n > 1 {
            line(&|z| format!("z = {z}"));
        }
        for y in (1..=m).rev() {
            line(&|z| {
                (1..=l).map(|x| format!("{:>digits$} ", marks[game_box.index(Cell([x, y, z]))])).collect()
            });
        }
    }
}

pub fn show_state(console: &mut Console, chain: &Chain) {
    let ends = End::BOTH.into_iter().filter_map(|end| {
        let active = if end == chain.active { " (active)" } else { "" };
        Some(format!("; {} end {}{active}", end.name(), chain.tip(end)?))
    });
    console.say(format!(
        "{} of {} cells{}",
        chain.cells().len(),
        chain.game_box.volume(),
        ends.collect::<String>()
    ));
    if chain.is_closed() {
        console.say("The loop is closed: you win.");
    } else if chain.is_full() {
        console.say("Every cell is covered, but the ends are not a move apart.");
    } else if chain.hint().is_none() {
        console.say("Neither end can move.");
    }
}

pub fn show_hint(console: &mut Console, chain: &Chain) {
    match chain.hint() {
        Some(Step { cell, end }) => console.say(format!("Hint: {} {}", cell.plain(), end.name())),
        None => console.say("There is no move to hint at."),
    }
}

pub fn show_pool(console: &mut Console, chain: &Chain) {
    let row = |Candidate { step, cos, nfc, ltm }: Candidate| {
        vec![step.cell.plain(), step.end.name().to_owned(), cos.to_string(), nfc.to_string(), ltm.to_string()]
    };
    let header = ["x y z", "end", "COS", "NFC", "LTM"].map(str::to_owned).to_vec();
    console.table(&[header].into_iter().chain(chain.pool().into_iter().map(row)).collect::<Vec<_>>());
    show_hint(console, chain);
}
