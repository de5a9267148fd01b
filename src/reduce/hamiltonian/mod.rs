//! Planar Hamiltonian cycle to the puzzle (Theorems 4 to 6, and the paper's open cases).
//!
//! Edges are wires and vertices are switches, so a knot follows a cycle of the graph. Wires are
//! padded to potentials, so a cycle's length is the sum of its vertices' weights, and L is the sum
//! of all. With caps in hand a knot can instead run along a path and back, so one vertex is split,
//! and two long tails make the path begin and end there. `docs/hamiltonian.md` has the argument.

mod attempts;
mod kit;
mod skeleton;
mod switch;
mod weigher;
mod wiring;

use super::reduction::quadratic;
use super::{About, Compiled, Draw, Notes, Options, Pieces, Played, Reduction, TableClaim, WireNote, shelf};
use crate::problems::generate::{self, Family, Take};
use crate::problems::{Graph, Players, Witness};
use crate::rules::{Position, Puzzle, Usage};
use crate::{Error, Result, Setting};
use attempts::{Attempt, Attempts};
use kit::Kit;
use skeleton::{Role, Skeleton};

/// The reduction from Hamiltonian cycle in planar graphs of degree at most 3.
#[derive(Clone, Copy, Debug)]
pub struct Hamiltonian;

impl Reduction for Hamiltonian {
    type Source = Graph;
    type Key = ();

    fn about(&self) -> About {
        let claim = |&pieces: &Pieces| TableClaim {
            hand: pieces.kinds(),
            uses: &[Usage::All, Usage::Any],
            pieces: Some(pieces),
            method: format!("Hamiltonian cycle, {pieces}"),
        };
        About {
            options: vec![Setting::Pieces, Setting::Aspect],
            table: Pieces::ALL.iter().map(claim).collect(),
            ..About::new(
                "hamiltonian",
                "Theorems 4 to 6, and the open pairs",
                "planar Hamiltonian cycle",
                &[Players::One],
                "quartic in the vertices at most, and cubic in every test",
            )
        }
    }

    fn compile(&self, graph: &Graph, _: Players, options: &Options) -> Result<(Compiled, ())> {
        Ok((build(graph, options)?, ()))
    }

    /// This is the bound that is tested. The one that is proved is too loose for any fault to break.
    fn size_bound(&self, graph: &Graph) -> u64 {
        let vertices = graph.names().len() + 4;
        quadratic(50, vertices).saturating_mul(vertices as u64)
    }

    fn random(&self, draw: Draw, _: Players, options: &Options) -> Graph {
        let (size, mut rng) = draw.size_and_rng();
        let family = [Family::Random, Family::Planted, Family::Hard][draw.number % 3];
        let directions = directions(options);
        generate::graph(family, size, directions[rng.usize(..directions.len())], draw.seed)
    }

    fn every(&self, size: usize, _: Players, options: &Options, take: Take<Graph>) -> Result<()> {
        for &directed in directions(options) {
            for graph in generate::all_graphs(size, directed, &options.limits, &options.budget)? {
                take(graph)?;
            }
        }
        Ok(())
    }

    fn lift(&self, graph: &Graph, _: &(), played: &Played) -> Result<Witness> {
        graph.cycle_from(&played.edges()).map(Witness::Cycle)
    }
}

/// Whether the graphs that a hand takes are directed. Only the hands of one kind take both sorts.
fn directions(options: &Options) -> &'static [bool] {
    if pieces_of(options).kinds().len() == 1 { &[true, false] } else { &[true] }
}

/// The hand that the switch of the user's set is for.
fn set_pieces(options: &Options) -> Option<Pieces> {
    let hand = options.library().cycle_hand?;
    Pieces::ALL.iter().copied().find(|pieces| hand.kinds().eq(pieces.kinds().iter().copied()))
}

fn pieces_of(options: &Options) -> Pieces {
    options.pieces.or(set_pieces(options)).unwrap_or_default()
}

fn build(graph: &Graph, options: &Options) -> Result<Compiled> {
    let (pieces, library) = (pieces_of(options), options.library());
    if set_pieces(options).is_some_and(|own| own != pieces) {
        return Err(Error::invalid(format!("the set's switch is not for the hand {pieces}"))
            .mended_by(Setting::Pieces));
    }
    if !directions(options).contains(&graph.is_directed()) {
        let why = format!("the hand {pieces} is for directed graphs");
        return Err(Error::invalid(why).mended_by(Setting::Pieces).at(graph.line));
    }
    let (as_path, budget) = (pieces.has_caps(), options.limited_budget());
    let skeleton = Skeleton::new(graph, as_path, &budget)?;
    let kit = Kit::of(pieces, graph.is_directed(), options)?;
    let attempts = Attempts { graph, skeleton: &skeleton, kit: &kit, as_path, budget: &budget };
    let attempt = attempts.best(options.aspect)?;
    let netlist = wiring::of(graph, &skeleton, &attempt);
    let Attempt { drawing, layout, length, most: hand, fewest, .. } = attempt;

    let boxed = skeleton.origins.iter().zip(&skeleton.roles).filter(|&(_, &role)| role != Role::Plain);
    let names = boxed.map(|(&origin, _)| &*graph.names()[origin]);
    let mut notes = Notes::of(&format!("hamiltonian {pieces}"), names, &layout);
    notes.wires = (0..graph.edges().len()).map(|edge| WireNote::new(edge, &layout.wires[0][edge])).collect();
    (notes.drawing, notes.netlist) = (Some(drawing), Some(netlist));

    let spare = hand.kinds().map(|kind| (kind, hand.count(kind) - fewest.count(kind)));
    let least_cells = hand.total() as usize + length;
    let board = shelf::finish(layout.pieces(&budget)?, spare, least_cells, library, &budget, &mut notes)?;
    Ok(Compiled { position: Position::Puzzle(Puzzle::new(board, hand, length, options.usage)), notes })
}
