//! Layered layout of any acyclic netlist, planar or not.
//!
//! The board is cut into tiles the size of the crossover, whose ports say where a wire runs in a
//! tile. No two gadgets or wires share a tile, so sealed gadgets cannot disturb one another. A few
//! orders and styles are tried on tiles, which is cheap, and the smallest is turned into cells.

use std::collections::HashMap;
use std::rc::Rc;

use super::tracks::{self, Footprint, Plan, Style};
use super::{Layout, Netlist, Path, Placed, order};
use crate::gadget::{Flow, Gadget, Orientation};
use crate::rules::{Cell, Side};
use crate::{Error, Limits, Result};

const STYLES: [Style; 6] = [
    Style { slack: 1.5, pull: 0.3 },
    Style { slack: 2.0, pull: 1.0 },
    Style { slack: 2.5, pull: 0.3 },
    Style { slack: 1.0, pull: 0.05 },
    Style { slack: 2.5, pull: 2.0 },
    Style { slack: 3.3, pull: 1.0 },
];

/// The size of a tile, and the cell in it where a track and a run would meet.
#[derive(Clone, Copy)]
struct Tiling {
    width: usize,
    height: usize,
    centre: Cell,
}

impl Tiling {
    fn of(crossover: &Gadget) -> Result<Tiling> {
        let port = |side: Side| crossover.ports.iter().find(|port| port.side == side).map(|port| port.cell);
        match Side::ALL.map(port) {
            [Some(north), Some(east), Some(south), Some(west)]
                if north.column == south.column && east.row == west.row =>
            {
                Ok(Tiling {
                    width: crossover.width(),
                    height: crossover.height(),
                    centre: Cell::new(east.row, north.column),
                })
            }
            _ => Err(Error::invalid(format!(
                "the ports of `{}` must face each other in two pairs",
                crossover.name
            ))),
        }
    }

    /// A gadget's footprint, if its inputs meet tracks from the south and its outputs to the north.
    fn footprint(self, gadget: &Gadget) -> Option<Footprint> {
        let columns = |flow, side| -> Option<Vec<usize>> {
            let on_track = |cell: Cell| {
                (cell.column % self.width == self.centre.column).then_some(cell.column / self.width)
            };
            gadget.ports(flow).map(|port| on_track(port.cell).filter(|_| port.side == side)).collect()
        };
        Some(Footprint {
            columns: gadget.width().div_ceil(self.width),
            rows: gadget.height().div_ceil(self.height),
            inputs: columns(Flow::In, Side::South)?,
            outputs: columns(Flow::Out, Side::North)?,
        })
    }

    /// The orientations of a gadget that fit the tracks, each with its footprint.
    fn fittings(self, gadget: &Gadget) -> Result<(Vec<Rc<Gadget>>, Vec<Footprint>)> {
        let turned = gadget.orientations.iter().map(|&orientation| gadget.oriented(orientation));
        let fittings: (Vec<_>, Vec<_>) = turned
            .filter_map(|turned| self.footprint(&turned).map(|footprint| (Rc::new(turned), footprint)))
            .unzip();
        if fittings.0.is_empty() {
            return Err(Error::invalid(format!(
                "gadget `{}` must have its inputs on the south and its outputs on the north, in columns {} + {}k",
                gadget.name, self.centre.column, self.width
            )));
        }
        Ok(fittings)
    }
}

/// Lays a netlist out. `crossover` and `branch` are drawn for a run that heads east.
pub(crate) fn layered(
    netlist: &Netlist,
    crossover: &Gadget,
    branch: Option<&Gadget>,
    limits: &Limits,
) -> Result<Layout> {
    let tiling = Tiling::of(crossover)?;
    for gadget in [crossover].into_iter().chain(branch) {
        let is_symmetric =
            [Orientation::UPRIGHT, Orientation::MIRRORED].iter().all(|way| gadget.orientations.contains(way));
        if !is_symmetric
            || (gadget.width(), gadget.height()) != (tiling.width, tiling.height)
            || 2 * tiling.centre.column + 1 != tiling.width
        {
            let message = format!(
                "gadget `{}` must fill one tile, with its track in the middle, both upright and mirrored",
                gadget.name
            );
            return Err(Error::invalid(message));
        }
    }
    let mut fittings = HashMap::new();
    for part in &netlist.parts {
        if !fittings.contains_key(part.gadget.name()) {
            fittings.insert(part.gadget.name(), tiling.fittings(part.gadget)?);
        }
    }
    let footprints: Vec<&[Footprint]> =
        netlist.parts.iter().map(|part| &fittings[part.gadget.name()].1[..]).collect();

    // Wire counts beside area, since a long run crosses many tracks.
    let cost = |plan: &Plan| plan.columns.len() * plan.rows + 3 * plan.wire;
    let allowed = (limits.cells as usize / (tiling.width * tiling.height)).min(1 << 27);
    let mut best: Option<Plan> = None;
    for order in [order::by_layers(netlist), order::depth_first(netlist)] {
        for style in STYLES {
            let plan = tracks::place(
                netlist,
                &footprints,
                &order,
                style,
                best.as_ref().map_or(allowed, cost).min(allowed),
            );
            best = best.into_iter().chain(plan).min_by_key(cost);
        }
    }
    let plan = best.ok_or_else(|| {
        Error::limit(format!("the board would be past the limit of {} cells", limits.cells))
            .mended_by(crate::Setting::MaxCells)
    })?;

    let corner = |row: usize, column: usize| {
        Cell::new(row * tiling.height, (column - plan.columns.start) * tiling.width)
    };
    let place = |(part, site): (&super::netlist::Part, &tracks::Site)| Placed {
        gadget: Rc::clone(&fittings[part.gadget.name()].0[site.footprint]),
        origin: corner(site.row, site.column),
    };
    let parts: Vec<Placed> = netlist.parts.iter().zip(&plan.sites).map(place).collect();
    let wires = wires(netlist, &plan, &parts, |row, column| tiling.centre.offset(corner(row, column)));
    let size = corner(plan.rows, plan.columns.end);
    let junctions = junctions(&plan, &wires, tiling, crossover, branch);
    Ok(Layout { width: size.column, height: size.row, parts, junctions, wires })
}

/// The path into each input. A net's sinks take over from each other, so no stretch is listed twice.
fn wires(
    netlist: &Netlist,
    plan: &Plan,
    parts: &[Placed],
    centre: impl Fn(usize, usize) -> Cell,
) -> Vec<Vec<Path>> {
    let mut wires: Vec<Vec<Path>> =
        netlist.parts.iter().map(|part| vec![Path::default(); part.inputs.len()]).collect();
    for net in (0..netlist.net_count()).map(super::Net) {
        let run_of = |pin: &super::Pin| plan.sites[pin.part].runs.iter().find(|run| run.port == pin.port);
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
) -> Vec<Placed> {
    let width = plan.columns.len();
    let mut has_track = vec![false; width * plan.rows];
    for leg in
        wires.iter().flatten().flat_map(|path| path.0.windows(2)).filter(|leg| leg[0].column == leg[1].column)
    {
        for row in leg[0].row / tiling.height..=leg[1].row / tiling.height {
            has_track[row * width + leg[0].column / tiling.width] = true;
        }
    }
    let both_ways = |gadget: &Gadget| [gadget.clone(), gadget.oriented(Orientation::MIRRORED)].map(Rc::new);
    let (crossovers, branches) = (both_ways(crossover), branch.map(both_ways));
    let mut junctions = Vec::new();
    for run in plan.sites.iter().flat_map(|site| &site.runs) {
        let mut add = |gadgets: &[Rc<Gadget>; 2], column: usize| {
            let origin = Cell::new(run.row * tiling.height, (column - plan.columns.start) * tiling.width);
            junctions.push(Placed { gadget: Rc::clone(&gadgets[usize::from(run.to < run.from)]), origin });
        };
        if run.branches {
            add(branches.as_ref().expect("a net with several sinks comes with a branch gadget"), run.from);
        }
        let between = run.columns().start() + 1..*run.columns().end();
        between
            .filter(|column| has_track[run.row * width + column - plan.columns.start])
            .for_each(|column| add(&crossovers, column));
    }
    junctions
}
