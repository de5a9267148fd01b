//! Leading the ports of any gadget to the tracks of a layered layout.
//!
//! The layout wants inputs on the south and outputs on the north, each on a track. A gadget that is drawn
//! otherwise is tried in every turn and place, with leads that go round it in [rings](super::rings), and
//! the smallest box is kept. That needs the inputs to lie side by side round the box. If they do not, every
//! port is led to the north, and each input then comes round from the east, through a crossover for each
//! output in its way.

use super::Path;
use super::rings::{Core, dig};
use super::tiling::Tiling;
use crate::gadget::roles::{clockwise, crossing_pairs};
use crate::gadget::{Flow, Gadget, Orientation, Tile};
use crate::rules::{Cell, Side};

/// A gadget in a box whose ports lie on tracks, if it can be done. Signals cannot head south, so with no
/// player it cannot always.
pub(super) fn to_tracks(gadget: &Gadget, tiling: Tiling, crossover: &Gadget) -> Option<Gadget> {
    let exits: Vec<Option<Side>> = gadget.ports.iter().map(|port| track_side(port.flow)).collect();
    let smallest = |exits: &[Option<Side>]| {
        let boxes =
            turns(gadget).flat_map(|turned| (0..tiling.width).map(move |shift| (turned.clone(), shift)));
        let led = boxes.flat_map(|(turned, shift)| on_tracks(&turned, exits, tiling, shift));
        led.min_by_key(|led| (tiling.tiles(led), led.sketch.open_cells()))
    };
    let mut led = smallest(&exits).or_else(|| {
        let all_north = vec![Some(Side::North); exits.len()];
        smallest(&all_north)
            .filter(|_| gadget.is_for_players())
            .map(|led| inputs_brought_round(&led, tiling, crossover))
    })?;
    led.orientations = vec![Orientation::UPRIGHT];
    led.orientations.extend(gadget.is_for_players().then_some(Orientation::MIRRORED));
    Some(led)
}

/// A crossover for strands in a box whose ports face each other across its middle column.
pub(super) fn facing(crossover: &Gadget) -> Option<Gadget> {
    let [[south, north], [west, east]] = crossing_pairs(&crossover.ports)?;
    let mut exits = [Side::North; 4];
    [exits[south], exits[north], exits[west], exits[east]] =
        [Side::South, Side::North, Side::West, Side::East];
    let led = turns(crossover).filter(|_| crossover.is_for_players()).flat_map(|turned| {
        let core = Core::new(&turned, 0, turned.width() | 1, 1);
        let middle = Cell::new(core.low.row + core.high.row, core.low.column + core.high.column);
        let middle = Cell::new(middle.row / 2, middle.column / 2);
        let goals: Vec<Option<usize>> = exits.iter().map(|&side| Some(core.place(middle, side))).collect();
        let symmetric = move |(led, low, high): (Gadget, Cell, Cell)| {
            let reach = (middle.column - low.column).max(high.column - middle.column);
            finished(
                led,
                Cell::new(low.row, middle.column - reach),
                Cell::new(high.row, middle.column + reach),
            )
        };
        [0, 1, 2].into_iter().filter_map(move |lap| core.led(&goals, lap)).map(symmetric)
    });
    let mut facing = led.min_by_key(|led| led.width() * led.height())?;
    facing.orientations = vec![Orientation::UPRIGHT, Orientation::MIRRORED];
    Some(facing)
}

fn track_side(flow: Flow) -> Option<Side> {
    match flow {
        Flow::In => Some(Side::South),
        Flow::Out => Some(Side::North),
        _ => None,
    }
}

/// The rules for strands are the same every way round. Those for signals are not.
fn turns(gadget: &Gadget) -> impl Iterator<Item = Gadget> {
    let is_allowed = |turn: &Orientation| gadget.is_for_players() || gadget.orientations.contains(turn);
    Orientation::all().filter(is_allowed).map(|turn| gadget.oriented(turn))
}

/// Each way found to lead the ports to tracks on these sides, with the gadget `shift` cells from the west.
fn on_tracks(gadget: &Gadget, exits: &[Option<Side>], tiling: Tiling, shift: usize) -> Vec<Gadget> {
    let count = |side: Side| exits.iter().filter(|&&exit| exit == Some(side)).count();
    let tracks = count(Side::North).max(count(Side::South));
    let core = Core::new(gadget, shift, (tracks * tiling.width).max(shift + gadget.width()), tiling.width);
    let order = clockwise(&gadget.ports);
    let mut goals = vec![None; exits.len()];
    for side in [Side::North, Side::South] {
        // The ports for this side, clockwise from the first after one that is not.
        let is_for_it = |place: usize| exits[order[place % order.len()]] == Some(side);
        let first = (0..order.len()).find(|&place| is_for_it(place) && !is_for_it(place + order.len() - 1));
        let places = (0..order.len()).map(|step| first.unwrap_or(0) + step).filter(|&place| is_for_it(place));
        let ports: Vec<usize> = places.map(|place| order[place % order.len()]).collect();
        let columns = (core.low.column + tiling.centre.column..=core.high.column).step_by(tiling.width);
        let mut on_side: Vec<usize> = columns.map(|column| core.place(Cell::new(0, column), side)).collect();
        on_side.sort_unstable();
        let travel = |chosen: &&[usize]| -> usize {
            ports.iter().zip(*chosen).map(|(&port, &goal)| core.apart(core.start(port), goal)).sum()
        };
        let nearest = on_side.windows(ports.len().max(1)).min_by_key(travel).unwrap_or_default();
        for (&port, &goal) in ports.iter().zip(nearest) {
            goals[port] = Some(goal);
        }
    }
    let in_whole_tiles = |(led, low, high): (Gadget, Cell, Cell)| {
        let [west, east] =
            [low.column / tiling.width, high.column / tiling.width + 1].map(|tile| tile * tiling.width);
        finished(led, Cell::new(low.row, west), Cell::new(high.row, east - 1))
    };
    let is_grounded = |led: &Gadget| led.ports(Flow::Starter).all(|port| port.cell.row == 0);
    [0, 1, 2]
        .into_iter()
        .filter_map(|lap| core.led(&goals, lap))
        .map(in_whole_tiles)
        .filter(is_grounded)
        .collect()
}

/// A canvas cut down to a box, with each lead taken straight on to the edge.
fn finished(led: Gadget, low: Cell, high: Cell) -> Gadget {
    let mut led = led.cropped(low, high);
    for port in 0..led.ports.len() {
        lead_out(&mut led, port);
    }
    led
}

fn lead_out(gadget: &mut Gadget, port: usize) {
    let (mut cell, side) = (gadget.ports[port].cell, gadget.ports[port].side);
    while gadget.ports[port].flow != Flow::Starter && gadget.sketch.contains(cell.beside(side)) {
        dig(gadget, cell, side);
        cell = cell.beside(side);
    }
    if gadget.is_for_players() {
        gadget.sketch.set(cell, Tile::with_sides(gadget.sketch.get(cell).sides() | side.bit()));
    }
    gadget.ports[port].cell = cell;
}

/// Given every port on a track to the north, takes each input east in a row of its own, and down to the south.
fn inputs_brought_round(led: &Gadget, tiling: Tiling, crossover: &Gadget) -> Gadget {
    let mut inputs: Vec<usize> =
        (0..led.ports.len()).filter(|&port| led.ports[port].flow == Flow::In).collect();
    inputs.sort_by_key(|&port| std::cmp::Reverse(led.ports[port].cell.column));
    let corner = |tile: usize| {
        let rows = led.height().next_multiple_of(tiling.height);
        Cell::new(rows + tile * tiling.height, led.width() + tile * tiling.width)
    };
    let size = corner(inputs.len());
    let mut wide = led.in_box(size.column, size.row, Cell::new(0, 0), Tile::Empty);
    let mut crossings = Vec::new();
    for (tile, &port) in inputs.iter().enumerate() {
        let (from, turn) = (led.ports[port].cell, tiling.centre.offset(corner(tile)));
        let below = turn.beside(Side::South);
        wide.sketch.add_wire(Path(vec![from, Cell::new(turn.row, from.column), turn, below]).steps());
        (wide.ports[port].cell, wide.ports[port].side) = (below, Side::South);
        let crossed = led.ports(Flow::Out).filter(|output| output.cell.column > from.column);
        crossings.extend(
            crossed.map(|output| Cell::new(corner(tile).row, output.cell.column - tiling.centre.column)),
        );
    }
    for port in 0..wide.ports.len() {
        lead_out(&mut wide, port);
    }
    for origin in crossings {
        wide.sketch.stamp(&crossover.sketch, origin);
    }
    wide
}
