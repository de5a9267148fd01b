//! The paper's Table 1 for every set of kinds in the hand.
//!
//! Which argument covers a hand is fixed: a reduction for some of its kinds, or else the linear
//! algorithm for its one kind. Whether that argument holds, and the kinds on its boards, come from
//! running its checks.

use std::collections::BTreeSet;

use rayon::prelude::*;

use super::verify;
use crate::Result;
use crate::gadget::{Sketch, Tile, check, walls};
use crate::play::{search_puzzle, solve_puzzle};
use crate::problems::generate::all_graphs;
use crate::problems::{Graph, Instance};
use crate::reduce::{Options, Pieces, independent_set};
use crate::rules::{Hand, Kind, Puzzle, Side, Usage};

const RANDOM_PUZZLES: u64 = 400;

/// An argument for one hand and one use, and how its checks went.
#[derive(Clone)]
pub(crate) struct Finding {
    pub claim: &'static str,
    pub method: String,
    pub board: BTreeSet<Kind>,
    /// The yes- and no-instances checked, and those that went wrong or broke a contract.
    pub yes: usize,
    pub no: usize,
    pub failures: usize,
}

impl Finding {
    fn of(claim: &'static str, method: String, cases: Vec<Case>, broken: usize) -> Finding {
        let count = |wanted: Option<bool>| cases.iter().filter(|case| case.0 == wanted).count();
        let board = cases.iter().flat_map(|case| case.1.iter().copied()).collect();
        Finding {
            claim,
            method,
            board,
            yes: count(Some(true)),
            no: count(Some(false)),
            failures: count(None) + broken,
        }
    }

    /// Checks that saw only one answer show nothing.
    pub fn holds(&self) -> bool {
        self.failures == 0 && self.yes > 0 && self.no > 0
    }
}

/// The answer if both sides gave it, and the kinds on the board.
type Case = (Option<bool>, Vec<Kind>);

/// A set of kinds, with its findings under `use: all` and `use: any`.
pub(crate) type Row = (Vec<Kind>, [Finding; 2]);

/// Runs every check, with graphs of up to `size` vertices.
pub(crate) fn table(size: usize, options: &Options) -> Result<Vec<Row>> {
    let digraphs = all_graphs(size, true, &options.limits)?;
    let mut reductions = Vec::new();
    for &pieces in Pieces::ALL {
        reductions.push((
            pieces,
            [
                hamiltonian(pieces, Usage::All, &digraphs, options)?,
                hamiltonian(pieces, Usage::Any, &digraphs, options)?,
            ],
        ));
    }
    let mut hands: Vec<Vec<Kind>> = (1..32)
        .map(|set| Kind::ALL.into_iter().filter(|&kind| set >> kind as usize & 1 == 1).collect())
        .collect();
    hands.sort_by_key(|kinds| (kinds.len(), kinds.clone()));
    let row = |kinds: Vec<Kind>| {
        let findings = match reductions
            .iter()
            .find(|(pieces, _)| pieces.kinds().iter().all(|kind| kinds.contains(kind)))
        {
            Some((_, findings)) => findings.clone(),
            None if kinds == [Kind::Straight] => {
                [packing(size, options)?, linear(Kind::Straight, Usage::Any, options)?]
            }
            None => [linear(kinds[0], Usage::All, options)?, linear(kinds[0], Usage::Any, options)?],
        };
        Ok((kinds, findings))
    };
    hands.into_iter().map(row).collect()
}

fn hamiltonian(pieces: Pieces, usage: Usage, digraphs: &[Graph], options: &Options) -> Result<Finding> {
    let options = Options { pieces: Some(pieces), usage, ..options.clone() };
    let case = |graph: &Graph| {
        let verdict = verify(&Instance::Graph(graph.clone()), &options)?;
        let gadgets: Vec<String> = verdict
            .played
            .notes()?
            .into_iter()
            .flat_map(|notes| notes.gadgets)
            .map(|note| note.gadget)
            .collect();
        Ok((
            (verdict.board.filter(|_| verdict.agree() == Some(true)), verdict.played.given_board().kinds()),
            gadgets,
        ))
    };
    let (cases, used): (Vec<Case>, Vec<Vec<String>>) =
        digraphs.par_iter().map(case).collect::<Result<Vec<_>>>()?.into_iter().unzip();
    let mut broken = 0;
    for name in used.iter().flatten().collect::<BTreeSet<_>>() {
        broken += usize::from(!check(options.library().get(name)?)?.holds());
    }
    Ok(Finding::of("NP-complete", format!("Hamiltonian cycle, {pieces}"), cases, broken))
}

/// Each graph at its independence number, which must be yes, and one above, which must be no.
fn packing(size: usize, options: &Options) -> Result<Finding> {
    let graphs = all_graphs(size, false, &options.limits)?;
    let case = |(graph, beyond): (&Graph, usize)| {
        let is_independent =
            |set: &u32| graph.edges().iter().all(|edge| set >> edge.from & set >> edge.to & 1 == 0);
        let most =
            (0..1 << graph.names().len()).filter(is_independent).map(u32::count_ones).max().unwrap_or(0);
        let puzzle = independent_set::compile(graph, most as usize + beyond, &options.limits)?;
        Ok((
            solve_puzzle(&puzzle, &options.budget)?.answer.filter(|&answer| answer == (beyond == 0)),
            puzzle.board.kinds(),
        ))
    };
    let cases =
        graphs.par_iter().flat_map(|graph| [(graph, 0), (graph, 1)]).map(case).collect::<Result<_>>()?;
    Ok(Finding::of("NP-complete", "independent set".to_owned(), cases, 0))
}

/// The linear algorithm against the searcher, on seeded boards where a knot has lost some pieces.
fn linear(kind: Kind, usage: Usage, options: &Options) -> Result<Finding> {
    let case = |seed: u64| {
        let (mut rng, mut sketch) = (fastrand::Rng::with_seed(seed), Sketch::filled(6, 6, Tile::Wall));
        for (cell, side) in sketch.cells().flat_map(|cell| [(cell, Side::North), (cell, Side::East)]) {
            if sketch.contains(cell.beside(side)) && rng.u8(..10) < 6 {
                sketch.toggle(cell, side);
            }
        }
        for cell in sketch.cells() {
            if !matches!(sketch.get(cell), Tile::Piece(piece) if rng.u8(..40) > if piece.kind() == kind { 30 } else { 0 })
            {
                sketch.set(cell, Tile::Empty);
            }
        }
        let puzzle = Puzzle::new(
            walls::build(sketch)?,
            Hand::default().with(kind, rng.u32(1..6)),
            rng.usize(4..20),
            usage,
        );
        let (fast, searched) =
            (solve_puzzle(&puzzle, &options.budget)?, search_puzzle(&puzzle, &options.budget));
        Ok((fast.answer.filter(|_| fast.answer == searched), puzzle.board.kinds()))
    };
    let cases = (0..RANDOM_PUZZLES).into_par_iter().map(case).collect::<Result<_>>()?;
    Ok(Finding::of("linear time", "forced strands".to_owned(), cases, 0))
}
