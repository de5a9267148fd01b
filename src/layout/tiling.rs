//! The tiles of a layered layout, and the ways that a gadget can stand on their tracks.

use std::sync::Arc;

use super::leads;
use super::rings::lone_walls;
use super::tracks::{Footprint, Plan};
use crate::gadget::{Flow, Gadget, Orientation};
use crate::rules::{Cell, Side};
use crate::{Error, Result};

/// The orientations of a gadget that fit the tracks, and the footprint of each.
pub(super) struct Orientations {
    pub gadgets: Vec<Arc<Gadget>>,
    pub footprints: Vec<Footprint>,
}

/// The size of a tile, and the cell in it where a track and a run would meet.
#[derive(Clone, Copy)]
pub(super) struct Tiling {
    pub width: usize,
    pub height: usize,
    pub centre: Cell,
}

impl Tiling {
    /// The tiling that a crossover sets, and the crossover as it fills a tile: as it is drawn, or else with leads.
    pub fn with_crossover(drawn: &Gadget) -> Result<(Tiling, Gadget)> {
        let filling = |crossover: Gadget| {
            let tiling = Tiling::of(&crossover)?;
            tiling.check_junction(&crossover).map(|()| (tiling, crossover))
        };
        filling(drawn.clone()).or_else(|error| leads::facing(drawn).map_or(Err(error), filling))
    }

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

    /// The ways that a gadget can stand on the tracks: as it is drawn, or else with leads round it.
    pub fn orientations(self, gadget: &Gadget, crossover: &Gadget) -> Result<Orientations> {
        let as_drawn = self.fitting(gadget);
        if !as_drawn.gadgets.is_empty() && (!gadget.is_for_players() || lone_walls(&gadget.sketch).is_empty())
        {
            return Ok(as_drawn);
        }
        let led = leads::to_tracks(gadget, self, crossover).ok_or_else(|| {
            Error::invalid(format!(
                "the ports of gadget `{}` cannot be led to the south for inputs and to the north for outputs, since a signal cannot head south or cross another there",
                gadget.name
            ))
        })?;
        Ok(self.fitting(&led))
    }

    fn fitting(self, gadget: &Gadget) -> Orientations {
        let mut fitting = Orientations { gadgets: Vec::new(), footprints: Vec::new() };
        for turned in gadget.orientations.iter().map(|&orientation| gadget.oriented(orientation)) {
            if let Some(footprint) = self.footprint(&turned) {
                fitting.gadgets.push(Arc::new(turned));
                fitting.footprints.push(footprint);
            }
        }
        fitting
    }

    /// The number of tiles that a gadget covers.
    pub fn tiles(self, gadget: &Gadget) -> usize {
        gadget.width().div_ceil(self.width) * gadget.height().div_ceil(self.height)
    }

    /// Checks that a gadget can stand where a run meets a track, whichever way the run heads.
    pub fn check_junction(self, gadget: &Gadget) -> Result<()> {
        let faces_both_ways =
            [Orientation::UPRIGHT, Orientation::MIRRORED].iter().all(|way| gadget.orientations.contains(way));
        let fills_tile = (gadget.width(), gadget.height()) == (self.width, self.height);
        let has_middle_track = 2 * self.centre.column + 1 == self.width;
        if faces_both_ways && fills_tile && has_middle_track {
            return Ok(());
        }
        Err(Error::invalid(format!(
            "gadget `{}` must fill one tile, with its track in the middle, both upright and mirrored",
            gadget.name
        )))
    }

    /// The bottom left cell of a plan's tile.
    pub fn corner(self, plan: &Plan, row: usize, column: usize) -> Cell {
        Cell::new(row * self.height, (column - plan.columns.start) * self.width)
    }
}
