//! Placing parts and routing nets on a grid of tiles.
//!
//! Each net runs north on one track, a column of tiles, from its driver to its last sink. Each sink
//! taps the track by one horizontal run, unless it stands on it. Nothing ever runs south. A part
//! takes columns that are free, or that its own inputs are about to leave, and each run takes the
//! lowest row where it fits, so rows and columns are both reused. A channel router between layers
//! would instead pay a row for every track that it has to shift.

use super::order::Order;
use super::{Net, Netlist};

/// How many feasible places are compared for each part.
const CANDIDATES: usize = 12;

/// A gadget's size in tiles, and the columns of its ports, in one orientation.
pub(super) struct Footprint {
    pub columns: usize,
    pub rows: usize,
    pub inputs: Vec<usize>,
    pub outputs: Vec<usize>,
}

/// How a part weighs where it would like to be against where its inputs are.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// Columns for each track of the order, which leaves gaps for later parts.
    pub slack: f64,
    /// The cost of a column between a part and its place in the order; a tile of wire costs 1.
    pub pull: f64,
}

/// A horizontal wire from a net's track to the column of a port.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub port: usize,
    pub row: usize,
    pub from: usize,
    pub to: usize,
    /// Whether the track goes on to other sinks.
    pub branches: bool,
}

impl Run {
    pub fn columns(&self) -> std::ops::RangeInclusive<usize> {
        self.from.min(self.to)..=self.from.max(self.to)
    }
}

/// Where one part stands, with the runs that feed it.
#[derive(Clone, Default)]
pub(super) struct Site {
    pub footprint: usize,
    pub row: usize,
    pub column: usize,
    pub runs: Vec<Run>,
}

/// A finished placement. Columns are counted from far to the left of those in use.
pub(super) struct Plan {
    pub sites: Vec<Site>,
    pub columns: std::ops::Range<usize>,
    pub rows: usize,
    /// The tiles of horizontal wire.
    pub wire: usize,
}

#[derive(Clone, Copy, Default)]
struct Column {
    net: Option<Net>,
    /// The first row above everything that begins, ends or stands in this column.
    floor: usize,
}

struct Placer<'a> {
    netlist: &'a Netlist<'a>,
    columns: Vec<Column>,
    /// Per row, the stretches taken by runs and parts, as sorted first and last columns.
    taken: Vec<Vec<(usize, usize)>>,
    /// Per net, its column and the number of sinks still to be fed.
    tracks: Vec<(usize, usize)>,
}

/// Places every part, or gives up once the plan covers more than `most_tiles`.
pub(super) fn place(
    netlist: &Netlist,
    footprints: &[&[Footprint]],
    order: &Order,
    style: Style,
    most_tiles: usize,
) -> Option<Plan> {
    // Enough columns that a part always finds room on either side.
    let spread =
        order.position.iter().fold(0.0, |most: f64, position| most.max(position.abs())) * style.slack;
    let middle = spread as usize
        + footprints.iter().map(|shapes| shapes[0].columns).sum::<usize>() * 2
        + 4 * CANDIDATES;
    let mut placer = Placer {
        netlist,
        columns: vec![Column::default(); 2 * middle],
        taken: Vec::new(),
        tracks: vec![(0, 0); netlist.net_count()],
    };
    let wish = |part: usize| middle as f64 + order.position[part] * style.slack;
    let mut plan =
        Plan { sites: vec![Site::default(); netlist.parts.len()], columns: 0..0, rows: 0, wire: 0 };
    for &part in &order.sequence {
        // The target stands above everything, so that a reduction can build on top of it.
        let lowest = if part + 1 == netlist.parts.len() { plan.rows } else { 0 };
        let site = placer.best_site(part, footprints[part], lowest, style.pull, &wish)?;
        let footprint = &footprints[part][site.footprint];
        placer.occupy(part, footprint, &site);
        plan.columns = if plan.rows == 0 { site.column } else { plan.columns.start.min(site.column) }
            ..plan.columns.end.max(site.column + footprint.columns);
        plan.rows = plan.rows.max(site.row + footprint.rows);
        plan.wire += site.runs.iter().map(|run| run.from.abs_diff(run.to)).sum::<usize>();
        plan.sites[part] = site;
        if plan.columns.len() * plan.rows > most_tiles {
            return None;
        }
    }
    Some(plan)
}

impl Placer<'_> {
    /// Looks outward from the inputs, and takes the cheapest of the first few places that work.
    fn best_site(
        &self,
        part: usize,
        footprints: &[Footprint],
        lowest: usize,
        pull: f64,
        wish: &dyn Fn(usize) -> f64,
    ) -> Option<Site> {
        let (inputs, outputs) = (&self.netlist.parts[part].inputs, &self.netlist.parts[part].outputs);
        // A net with many sinks will be tapped from afar in any case, so it pulls less.
        let weight = |net: &Net| 1.0 / self.netlist.sinks(*net).len() as f64;
        let pulled: f64 = inputs.iter().map(|net| weight(net) * self.tracks[net.0].0 as f64).sum();
        let centre = (pulled + pull * wish(part)) / (inputs.iter().map(weight).sum::<f64>() + pull);
        let first = (centre - (footprints[0].columns - 1) as f64 / 2.0).round() as usize;

        let cost = |site: &Site| {
            let footprint = &footprints[site.footprint];
            let wire: usize = site.runs.iter().map(|run| run.from.abs_diff(run.to) + 1).sum();
            let own = (site.column as f64 + (footprint.columns - 1) as f64 / 2.0 - wish(part)).abs();
            let onward = outputs.iter().zip(&footprint.outputs).map(|(&net, offset)| {
                let sink = self.netlist.sinks(net).first();
                sink.map_or(0.0, |pin| ((site.column + offset) as f64 - wish(pin.part)).abs())
            });
            wire as f64 + site.row as f64 + pull * own + pull * onward.sum::<f64>() / 4.0
        };
        let outward = (0..self.columns.len() * 2).filter_map(|step| {
            if step % 2 == 0 { first.checked_sub(step / 2) } else { Some(first + step / 2 + 1) }
        });
        outward
            .flat_map(|column| {
                (0..footprints.len()).map(move |footprint| Site {
                    footprint,
                    row: lowest,
                    column,
                    runs: Vec::new(),
                })
            })
            .filter_map(|site| self.try_site(part, &footprints[site.footprint], site))
            .take(CANDIDATES * footprints.len())
            .map(|site| (cost(&site), site))
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, site)| site)
    }

    /// Routes a part's inputs to a place and finds its row, without changing anything.
    fn try_site(&self, part: usize, footprint: &Footprint, mut site: Site) -> Option<Site> {
        let inputs = &self.netlist.parts[part].inputs;
        let box_columns = site.column..site.column + footprint.columns;
        let uses = |net: Net| inputs.iter().filter(|&&input| input == net).count();
        let leaves = |net: Net| self.tracks[net.0].1 == uses(net);
        if !self.columns.get(box_columns.clone())?.iter().all(|column| column.net.is_none_or(leaves)) {
            return None;
        }
        let floor = |column: usize, runs: &[Run]| {
            let touching = runs.iter().filter(|run| run.from == column || run.to == column);
            touching.map(|run| run.row + 1).fold(self.columns[column].floor, usize::max)
        };
        let ends = |port: usize| (self.tracks[inputs[port].0].0, site.column + footprint.inputs[port]);
        let mut waiting: Vec<usize> =
            (0..inputs.len()).filter(|&port| ends(port).0 != ends(port).1).collect();
        while !waiting.is_empty() {
            // A port's column may hold another input, which has to move away first.
            let next = waiting
                .iter()
                .position(|&port| waiting.iter().all(|&other| ends(other).0 != ends(port).1))?;
            let port = waiting.remove(next);
            let (from, to) = ends(port);
            let fed = site.runs.iter().filter(|run| run.from == from).count();
            let mut run = Run { port, row: 0, from, to, branches: self.tracks[inputs[port].0].1 > fed + 1 };
            let clashes = |row: usize| {
                let (first, last) = run.columns().into_inner();
                let own = |other: &Run| {
                    other.row == row && *other.columns().start() <= last && first <= *other.columns().end()
                };
                self.is_taken(row, first, last) || site.runs.iter().any(own)
            };
            run.row = (floor(from, &site.runs).max(floor(to, &site.runs))..).find(|&row| !clashes(row))?;
            site.runs.push(run);
        }
        let above_runs = site.runs.iter().map(|run| run.row + 1);
        let lowest = box_columns
            .clone()
            .map(|column| self.columns[column].floor)
            .chain(above_runs)
            .fold(site.row, usize::max);
        let is_clear = |&row: &usize| {
            (row..row + footprint.rows).all(|row| !self.is_taken(row, site.column, box_columns.end - 1))
        };
        site.row = (lowest..).find(is_clear)?;
        (site.row == 0 || !self.netlist.is_grounded(part)).then_some(site)
    }

    fn is_taken(&self, row: usize, first: usize, last: usize) -> bool {
        self.taken.get(row).is_some_and(|stretches| {
            stretches
                .get(stretches.partition_point(|stretch| stretch.1 < first))
                .is_some_and(|stretch| stretch.0 <= last)
        })
    }

    fn take(&mut self, row: usize, first: usize, last: usize) {
        if self.taken.len() <= row {
            self.taken.resize(row + 1, Vec::new());
        }
        let stretches = &mut self.taken[row];
        stretches.insert(stretches.partition_point(|stretch| stretch.1 < first), (first, last));
    }

    fn occupy(&mut self, part: usize, footprint: &Footprint, site: &Site) {
        let part = &self.netlist.parts[part];
        for run in &site.runs {
            self.take(run.row, *run.columns().start(), *run.columns().end());
            self.columns[run.from].floor = run.row + 1;
        }
        for net in &part.inputs {
            let (column, sinks) = &mut self.tracks[net.0];
            *sinks -= 1;
            if *sinks == 0 {
                self.columns[*column].net = None;
            }
        }
        let (top, last) = (site.row + footprint.rows, site.column + footprint.columns - 1);
        (site.row..top).for_each(|row| self.take(row, site.column, last));
        self.columns[site.column..=last].fill(Column { net: None, floor: top });
        for (&net, offset) in part.outputs.iter().zip(&footprint.outputs) {
            self.columns[site.column + offset].net = Some(net);
            self.tracks[net.0] = (site.column + offset, self.netlist.sinks(net).len());
        }
    }
}
