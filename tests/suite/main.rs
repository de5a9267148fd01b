//! The test suite, as one program so that it links once.

mod bad_input;
mod board_commands;
mod caps;
mod circuits;
mod cli;
mod companions;
mod conformance;
mod corpus;
mod diagram;
mod field_files;
mod figures;
mod first_moves;
mod formats;
mod formulas;
mod gadgets;
mod games;
mod graph_formats;
mod hamiltonian;
mod in_print;
mod inputs;
mod install;
mod knotlink;
mod knotris;
mod knotted;
mod manual;
mod no_player;
#[cfg(target_os = "linux")]
mod outputs;
mod play;
mod players;
mod puzzles;
mod quantified;
#[path = "../fuzz/readers.rs"]
mod readers;
mod readings;
mod real_files;
mod registry;
mod rules;
mod solver_limits;
mod strategies;
mod strip;
mod support;
mod tables;
mod tour;
mod weighted;
mod workbench;
