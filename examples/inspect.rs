//! Reads a gadget's ports and contract, and stops a long solve from its own progress reports.
//!
//! `cargo run --example inspect`

use std::time::Duration;

use celtic::commands::{self, SolveOptions};
use celtic::formats::BoardFile;
use celtic::gadget::{Contract, Library};
use celtic::rules::{Game, Player, Position};
use celtic::{Budget, Cancel, Result};

fn main() -> Result<()> {
    let exists = Library::built_in().get("exists")?;
    println!("{}\n{}", exists.about(), exists.grid());
    for port in exists.all_ports() {
        println!("Port {} is on the {} side of {}.", port.name, port.side, port.cell);
    }
    if let Contract::Strands(contract) = exists.contract() {
        let outcomes = contract.first_moves(Player::Blue).map_or(0, |outcomes| outcomes.len());
        println!(
            "It has {} behaviours, and Blue's first move has {outcomes} outcomes.",
            contract.behaviours().len()
        );
    }
    let checks = commands::check_gadgets(std::slice::from_ref(exists), &Budget::default())?;
    assert!(checks.holds);

    // The standard game would take days. A real program would throw the switch from another thread.
    let cancel = Cancel::default();
    let budget =
        Budget::default().with_cancel(&cancel).with_progress(Duration::from_millis(100), move |line| {
            println!("{line}");
            cancel.cancel();
        });
    let game = BoardFile::from(Position::Game(Game::standard_in(5, 5)?));
    let report = commands::solve(&game, &SolveOptions::default(), &budget)?;
    println!("Cancelled, so the winner is unknown.");
    assert!(!report.is_answered());
    Ok(())
}
