//! Placing parts and routing nets on a grid of tiles.
//!
//! Each net runs north on one track, a column of tiles, from its driver to its last sink. Each sink
//! taps the track by one horizontal run, unless it stands on it. Nothing ever runs south. A part
//! takes columns that are free, or that its own inputs are about to leave, and each run takes the
//! lowest row where it fits, so rows and columns are both reused. A channel router between layers
//! would instead pay a row for every track that it has to shift.

use std::ops::Range;

use super::order::Order;
use super::{Net, Netlist};

/// How many feasible places are compared for each part.
const CANDIDATES: usize = 12;
/// In a plan's cost, a tile of horizontal wire counts as this many of area: a long run crosses many tracks.
const WIRE_COST: usize = 3;
/// The wishes of the parts that a part feeds count this much beside its own.
const ONWARD_SHARE: f64 = 0.25;

/// A gadget's size in tiles, and the columns of its ports, in one orientation.
pub(super) struct Footprint {
    pub columns: usize,
    pub rows: usize,
    pub inputs: Vec<usize>,
    pub outputs: Vec<usize>,
}

impl Footprint {
    /// Its middle, in columns from its first.
    fn middle(&self) -> f64 {
        (self.columns - 1) as f64 / 2.0
    }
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
    /// The columns that it passes over, without those of its ends.
    pub fn between(&self) -> Range<usize> {
        self.span().first + 1..self.span().last
    }

    fn span(&self) -> Span {
        Span { first: self.from.min(self.to), last: self.from.max(self.to) }
    }

    fn length(&self) -> usize {
        self.from.abs_diff(self.to)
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

/// A placement, whole or in the making. Columns are counted from far to the left of those in use.
pub(super) struct Plan {
    pub sites: Vec<Site>,
    pub columns: Range<usize>,
    pub rows: usize,
    /// The tiles of horizontal wire.
    wire: usize,
}

impl Plan {
    pub fn tiles(&self) -> usize {
        self.columns.len() * self.rows
    }

    /// What plans are compared by. It never falls as parts are added.
    pub fn cost(&self) -> usize {
        self.tiles() + WIRE_COST * self.wire
    }

    fn add(&mut self, part: usize, footprint: &Footprint, site: Site) {
        let is_first = self.rows == 0;
        let left = if is_first { site.column } else { self.columns.start.min(site.column) };
        self.columns = left..self.columns.end.max(site.column + footprint.columns);
        self.rows = self.rows.max(site.row + footprint.rows);
        self.wire += site.runs.iter().map(Run::length).sum::<usize>();
        self.sites[part] = site;
    }
}

#[derive(Clone, Copy, Default)]
struct Column {
    net: Option<Net>,
    /// The first row above everything that begins, ends or stands in this column.
    floor: usize,
}

#[derive(Clone, Copy, Default)]
struct Track {
    column: usize,
    /// The sinks still to be fed.
    waiting: usize,
}

/// The first and last of some columns in a row.
#[derive(Clone, Copy)]
struct Span {
    first: usize,
    last: usize,
}

impl Span {
    fn of_box(column: usize, footprint: &Footprint) -> Span {
        Span { first: column, last: column + footprint.columns - 1 }
    }

    fn overlaps(self, other: Span) -> bool {
        self.first <= other.last && other.first <= self.last
    }
}

/// No place was found for a part, as when one with a starter finds row 0 blocked.
pub(super) struct NoRoom;

/// Places a netlist's parts one at a time, so that a plan can be dropped once it costs too much.
pub(super) struct Placer<'a> {
    pub plan: Plan,
    netlist: &'a Netlist<'a>,
    /// Per part, its footprint in each orientation that fits.
    footprints: &'a [&'a [Footprint]],
    order: &'a Order,
    style: Style,
    /// How many parts of the order have been placed.
    placed: usize,
    columns: Vec<Column>,
    /// Per row, the spans taken by runs and parts, from left to right.
    taken: Vec<Vec<Span>>,
    /// Per net.
    tracks: Vec<Track>,
}

impl<'a> Placer<'a> {
    pub fn new(
        netlist: &'a Netlist<'a>,
        footprints: &'a [&'a [Footprint]],
        order: &'a Order,
        style: Style,
    ) -> Placer<'a> {
        // Enough columns that a part always finds room on either side.
        let farthest = order.position.iter().fold(0.0, |most: f64, position| most.max(position.abs()));
        let all_parts: usize = footprints.iter().map(|shapes| shapes[0].columns).sum();
        let each_side = (farthest * style.slack) as usize + 2 * all_parts + 4 * CANDIDATES;
        Placer {
            plan: Plan { sites: vec![Site::default(); netlist.parts.len()], columns: 0..0, rows: 0, wire: 0 },
            netlist,
            footprints,
            order,
            style,
            placed: 0,
            columns: vec![Column::default(); 2 * each_side],
            taken: Vec::new(),
            tracks: vec![Track::default(); netlist.net_count()],
        }
    }

    /// How many parts are still to be placed.
    pub fn remaining(&self) -> usize {
        self.order.sequence.len() - self.placed
    }

    pub fn place_next(&mut self) -> Result<(), NoRoom> {
        let part = self.order.sequence[self.placed];
        let site = self.best_site(part).ok_or(NoRoom)?;
        let footprint = &self.footprints[part][site.footprint];
        self.occupy(part, footprint, &site);
        self.plan.add(part, footprint, site);
        self.placed += 1;
        Ok(())
    }

    /// The column where the order would like a part to be.
    fn wish(&self, part: usize) -> f64 {
        (self.columns.len() / 2) as f64 + self.order.position[part] * self.style.slack
    }

    /// Looks outward from the inputs, and takes the cheapest of the first few places that work.
    fn best_site(&self, part: usize) -> Option<Site> {
        let footprints = self.footprints[part].len();
        let first = self.ideal_column(part);
        let outward = (0..self.columns.len() * 2).filter_map(|step| {
            if step % 2 == 0 { first.checked_sub(step / 2) } else { Some(first + step / 2 + 1) }
        });
        outward
            .flat_map(|column| (0..footprints).map(move |footprint| (column, footprint)))
            .filter_map(|(column, footprint)| self.try_site(part, footprint, column))
            .take(CANDIDATES * footprints)
            .map(|site| (self.cost(part, &site), site))
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, site)| site)
    }

    /// The left column of a part that stands between its inputs and its wish.
    fn ideal_column(&self, part: usize) -> usize {
        let (inputs, pull) = (&self.netlist.parts[part].inputs, self.style.pull);
        // A net with many sinks will be tapped from afar in any case, so it pulls less.
        let weight = |net: &Net| 1.0 / self.netlist.sinks(*net).len() as f64;
        let pulled: f64 = inputs.iter().map(|net| weight(net) * self.tracks[net.0].column as f64).sum();
        let centre = (pulled + pull * self.wish(part)) / (inputs.iter().map(weight).sum::<f64>() + pull);
        (centre - self.footprints[part][0].middle()).round() as usize
    }

    /// The wire and height that a site needs, and how far it and its outputs are from their wishes.
    fn cost(&self, part: usize, site: &Site) -> f64 {
        let (footprint, pull) = (&self.footprints[part][site.footprint], self.style.pull);
        let wire: usize = site.runs.iter().map(|run| run.length() + 1).sum();
        let own = (site.column as f64 + footprint.middle() - self.wish(part)).abs();
        let mut onward = 0.0;
        for (&net, offset) in self.netlist.parts[part].outputs.iter().zip(&footprint.outputs) {
            if let Some(sink) = self.netlist.sinks(net).first() {
                onward += ((site.column + offset) as f64 - self.wish(sink.part)).abs();
            }
        }
        wire as f64 + site.row as f64 + pull * own + pull * onward * ONWARD_SHARE
    }

    /// Routes a part's inputs to a place and finds its row, without changing anything.
    #[inline]
    fn try_site(&self, part: usize, footprint: usize, column: usize) -> Option<Site> {
        let (inputs, shape) = (&self.netlist.parts[part].inputs, &self.footprints[part][footprint]);
        let span = Span::of_box(column, shape);
        let under = self.columns.get(span.first..=span.last)?;
        let ends_here =
            |net: Net| self.tracks[net.0].waiting == inputs.iter().filter(|&&own| own == net).count();
        if !under.iter().all(|column| column.net.is_none_or(ends_here)) {
            return None;
        }
        let runs = self.route(inputs, shape, column)?;

        // The target stands above everything, so that a reduction can build on top of it.
        let is_target = part + 1 == self.netlist.parts.len();
        let floors = under.iter().map(|column| column.floor).chain(runs.iter().map(|run| run.row + 1));
        let lowest = floors.fold(if is_target { self.plan.rows } else { 0 }, usize::max);
        let row = (lowest..).find(|&row| (row..row + shape.rows).all(|row| !self.is_taken(row, span)))?;
        if row > 0 && self.netlist.is_grounded(part) {
            return None;
        }
        Some(Site { footprint, row, column, runs })
    }

    /// A run for each input whose track is not under its port, each in the lowest row where it fits.
    /// `None` if the inputs are in each other's way.
    fn route(&self, inputs: &[Net], footprint: &Footprint, column: usize) -> Option<Vec<Run>> {
        let track = |port: usize| self.tracks[inputs[port].0];
        let port_column = |port: usize| column + footprint.inputs[port];
        let mut waiting: Vec<usize> =
            (0..inputs.len()).filter(|&port| track(port).column != port_column(port)).collect();
        let mut runs: Vec<Run> = Vec::new();
        while !waiting.is_empty() {
            // A port's column may hold another input, which has to move away first.
            let is_clear =
                |port: usize| waiting.iter().all(|&other| track(other).column != port_column(port));
            let port = waiting.remove(waiting.iter().position(|&port| is_clear(port))?);
            let (from, to) = (track(port).column, port_column(port));
            let fed = runs.iter().filter(|run| run.from == from).count();
            let mut run = Run { port, row: 0, from, to, branches: track(port).waiting > fed + 1 };

            let floor = |column: usize| {
                let touching = runs.iter().filter(|run| run.from == column || run.to == column);
                touching.map(|run| run.row + 1).fold(self.columns[column].floor, usize::max)
            };
            let span = run.span();
            let clashes = |row: usize| {
                self.is_taken(row, span) || runs.iter().any(|own| own.row == row && own.span().overlaps(span))
            };
            run.row = (floor(from).max(floor(to))..).find(|&row| !clashes(row))?;
            runs.push(run);
        }
        Some(runs)
    }

    #[inline]
    fn is_taken(&self, row: usize, span: Span) -> bool {
        let Some(taken) = self.taken.get(row) else { return false };
        let nearest = taken.partition_point(|other| other.last < span.first);
        taken.get(nearest).is_some_and(|other| other.first <= span.last)
    }

    fn take(&mut self, row: usize, span: Span) {
        if self.taken.len() <= row {
            self.taken.resize(row + 1, Vec::new());
        }
        let taken = &mut self.taken[row];
        taken.insert(taken.partition_point(|other| other.last < span.first), span);
    }

    fn occupy(&mut self, part: usize, footprint: &Footprint, site: &Site) {
        let part = &self.netlist.parts[part];
        for run in &site.runs {
            self.take(run.row, run.span());
            self.columns[run.from].floor = run.row + 1;
        }
        for net in &part.inputs {
            let track = &mut self.tracks[net.0];
            track.waiting -= 1;
            if track.waiting == 0 {
                self.columns[track.column].net = None;
            }
        }
        let (span, top) = (Span::of_box(site.column, footprint), site.row + footprint.rows);
        for row in site.row..top {
            self.take(row, span);
        }
        self.columns[span.first..=span.last].fill(Column { net: None, floor: top });
        for (&net, offset) in part.outputs.iter().zip(&footprint.outputs) {
            let column = site.column + offset;
            self.columns[column].net = Some(net);
            self.tracks[net.0] = Track { column, waiting: self.netlist.sinks(net).len() };
        }
    }
}
