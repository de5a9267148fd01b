//! Compiling and playing with no player.

use celtic::play::{Simulator, simulate};
use celtic::reduce::{Options, compile};
use celtic::rules::{Board, Position, Simulation};

use crate::support::{best_of, corpus, peak_memory, read, timed};

/// The two outputs of c6288 that depend on the most gates.
pub fn multiplier() {
    let Some(path) = corpus("circuits/c6288.bench") else { return };
    for output in [30, 31] {
        let mut options = Options::default();
        (options.inputs, options.output) = (Some(vec![true; 32]), Some(output));
        let (compiled, compiling) = timed(|| compile(&read(&path), &options).unwrap());
        let Position::Simulation(simulation) = compiled.position() else { unreachable!() };
        let (starts, playing) = timed(|| simulate(simulation));
        let (width, height) = (simulation.board.width(), simulation.board.height());
        println!(
            "c6288 output {output}: {width} × {height} = {} cells, {} placed; read and compiled in {compiling:.2} s, played in {playing:.2} s",
            width * height,
            starts[0].placed
        );
    }
    println!("peak memory {}", peak_memory());
}

/// Time for each piece placed as the board grows, and for each start on a board with many.
pub fn simulator() {
    for side in [100, 300, 1000, 3000] {
        let simulation = Simulation::new(Board::empty(side, side).unwrap(), 1);
        let (start, seconds) = best_of(3, || Simulator::new(&simulation).run(side / 2).unwrap().start());
        println!(
            "open board: {:>9} placed, {:.0} ns each",
            start.placed,
            seconds * 1e9 / start.placed as f64
        );
    }
    for height in [100, 10_000] {
        let rows = format!("{}\n", "╶╴╶╴".repeat(500)).repeat(height)
            + &format!("{}\n", "..╶╴".repeat(500)).repeat(2);
        let simulation = Simulation::new(rows.parse().unwrap(), 1);
        let (mut simulator, starts) = (Simulator::new(&simulation), simulation.starts());
        let (_, seconds) = best_of(3, || {
            starts.iter().map(|&column| simulator.run(column).unwrap().start().placed).sum::<usize>()
        });
        println!(
            "{} short starts under {:>8} cells: {:.0} ns each",
            starts.len(),
            2000 * height,
            seconds * 1e9 / starts.len() as f64
        );
    }
}
