//! Layered layout of any acyclic netlist, planar or not.
//!
//! The board is cut into tiles the size of the crossover, whose ports say where a wire runs in a
//! tile. No two gadgets or wires share a tile, so sealed gadgets cannot disturb one another. A few
//! orders and styles are tried on tiles, which is cheap, and the smallest is turned into cells.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use super::netlist::Part;
use super::tiling::Tiling;
use super::tracks::{Footprint, Plan, Site};
use super::{Layout, Net, Netlist, Path, Pin, Placed, order, race};
use crate::gadget::{Flow, Gadget, Orientation};
use crate::{Budget, Error, Result, Setting};

/// However many cells are allowed, a plan may cover no more tiles than this.
const MOST_TILES: usize = 1 << 27;

/// A crossover as it stands on the board, with any leads that it needs to fill a tile.
pub(crate) fn crossover_tile(drawn: &Gadget) -> Result<Gadget> {
    Tiling::with_crossover(drawn).map(|(_, tile)| tile)
}

/// Lays a netlist out, within the budget's time and cells. `crossover` and `branch` are drawn for a
/// run that heads east.
pub(crate) fn layered(
    netlist: &Netlist,
    crossover: &Gadget,
    branch: Option<&Gadget>,
    budget: &Budget,
) -> Result<Layout> {
    let (tiling, crossover) = &Tiling::with_crossover(crossover)?;
    let tiling = *tiling;
    branch.map_or(Ok(()), |branch| tiling.check_junction(branch))?;
    let mut by_shape = HashMap::new();
    for part in &netlist.parts {
        if let Entry::Vacant(entry) = by_shape.entry(part.shape()) {
            entry.insert(tiling.orientations(part.gadget, crossover)?);
        }
    }
    let footprints: Vec<&[Footprint]> =
        netlist.parts.iter().map(|part| &by_shape[&part.shape()].footprints[..]).collect();

    let most_cells = budget.limits.cells;
    let most_tiles = (most_cells as usize / (tiling.width * tiling.height)).min(MOST_TILES);
    let orders = order::candidates(netlist, budget)?;
    let Some(plan) = race::cheapest_plan(netlist, &footprints, &orders, most_tiles, budget)? else {
        let message = format!("the board would be past the limit of {most_cells} cells");
        return Err(Error::limit(message).mended_by(Setting::MaxCells));
    };

    let place = |(part, site): (&Part, &Site)| Placed {
        gadget: Arc::clone(&by_shape[&part.shape()].gadgets[site.footprint]),
        origin: tiling.corner(&plan, site.row, site.column),
    };
    let mut parts: Vec<Placed> = netlist.parts.iter().zip(&plan.sites).map(place).collect();
    // The last part is drawn out above the layout, so no taller neighbour may stand higher.
    if let Some(last) = parts.last_mut() {
        last.origin.row = (plan.rows - last.gadget.height().div_ceil(tiling.height)) * tiling.height;
    }
    let wires = wires(netlist, &plan, &parts, tiling);
    let junctions = junctions(&plan, &wires, tiling, crossover, branch, budget)?;
    let size = tiling.corner(&plan, plan.rows, plan.columns.end);
    Ok(Layout { width: size.column, height: size.row, parts, junctions, wires })
}

/// The path into each input. A net's sinks take over from each other, so no stretch is listed twice.
fn wires(netlist: &Netlist, plan: &Plan, parts: &[Placed], tiling: Tiling) -> Vec<Vec<Path>> {
    let centre = |row: usize, column: usize| tiling.centre.offset(tiling.corner(plan, row, column));
    let mut wires: Vec<Vec<Path>> =
        netlist.parts.iter().map(|part| vec![Path::default(); part.inputs.len()]).collect();
    for net in (0..netlist.net_count()).map(Net) {
        let run_of = |pin: &Pin| plan.sites[pin.part].runs.iter().find(|run| run.port == pin.port);
        let mut sinks = netlist.sinks(net).to_vec();
        sinks.sort_by_key(|pin| run_of(pin).map_or(usize::MAX, |run| run.row));
        let driver = netlist.driver(net);
        let mut from = parts[driver.part].port(Flow::Out, driver.port);
        for pin in sinks {
            let mut path = vec![from];
            if let Some(run) = run_of(&pin) {
                from = centre(run.row, run.from);
                path.extend([from, centre(run.row, run.to)]);
            }
            path.push(parts[pin.part].port(Flow::In, pin.port));
            wires[pin.part][pin.port] = Path(path);
        }
    }
    wires
}

/// A crossover wherever a run passes a track, and a branch wherever it leaves one that goes on.
fn junctions(
    plan: &Plan,
    wires: &[Vec<Path>],
    tiling: Tiling,
    crossover: &Gadget,
    branch: Option<&Gadget>,
    budget: &Budget,
) -> Result<Vec<Placed>> {
    let width = plan.columns.len();
    let mut has_track = vec![false; plan.tiles()];
    let legs = wires.iter().flatten().flat_map(|path| path.0.windows(2));
    for leg in legs.filter(|leg| leg[0].column == leg[1].column) {
        budget.check_time()?;
        for row in leg[0].row / tiling.height..=leg[1].row / tiling.height {
            has_track[row * width + leg[0].column / tiling.width] = true;
        }
    }
    let both_ways = |gadget: &Gadget| [gadget.clone(), gadget.oriented(Orientation::MIRRORED)].map(Arc::new);
    let (crossovers, branches) = (both_ways(crossover), branch.map(both_ways));
    let mut junctions = Vec::new();
    for run in plan.sites.iter().flat_map(|site| &site.runs) {
        budget.check_time()?;
        let heads_west = run.to < run.from;
        let placed = |gadgets: &[Arc<Gadget>; 2], column: usize| Placed {
            gadget: Arc::clone(&gadgets[usize::from(heads_west)]),
            origin: tiling.corner(plan, run.row, column),
        };
        if run.branches {
            let branches = branches.as_ref().expect("a net with several sinks comes with a branch gadget");
            junctions.push(placed(branches, run.from));
        }
        let crossed = run.between().filter(|column| has_track[run.row * width + column - plan.columns.start]);
        junctions.extend(crossed.map(|column| placed(&crossovers, column)));
    }
    Ok(junctions)
}
