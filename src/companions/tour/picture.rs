//! Figures of a chain or a tour: numbered layers, and for a box of several an isometric view.

use std::collections::HashMap;

use super::check::is_move;
use super::{Cell, Chain, End, GameBox, Tour};
use crate::Result;
use crate::figure::Sketch;
use crate::figure::canvas::{Colour, Point, point, polygon, rectangle};
use crate::figure::theme::COLOUR;

const MOST_CELLS: usize = 10_000;
const MARGIN: f64 = 0.4;
/// The room for a layer's title, and between layers.
const GAP: f64 = 0.9;
const LINK: Colour = COLOUR.bands[1];
/// The forward and backward ends.
const TIPS: [Colour; 2] = [Colour(0xe8685c), COLOUR.winning];
const TARGETS: [Colour; 2] = [Colour(0xf5b0a4), Colour(0xfbe49c)];
const SHARED_TARGET: Colour = Colour(0xf6a3dc);

struct Picture {
    game_box: GameBox,
    /// The chain, with its first cell again at the end if it is closed.
    route: Vec<Cell>,
    numbers: HashMap<Cell, usize>,
    tints: HashMap<Cell, Colour>,
}

pub fn tour(tour: &Tour) -> Result<Sketch> {
    tour.game_box().at_most(MOST_CELLS, "a figure")?;
    Ok(Picture::new(tour.game_box(), tour.cells().to_vec()).draw())
}

pub fn chain(chain: &Chain) -> Sketch {
    let mut picture = Picture::new(chain.game_box, chain.cells().iter().copied().collect());
    for (end, tip) in End::BOTH.into_iter().rev().filter_map(|end| Some((end as usize, chain.tip(end)?))) {
        picture.tints.insert(tip, TIPS[end]);
        for target in chain.open_neighbours(tip) {
            picture.tints.entry(target).and_modify(|tint| *tint = SHARED_TARGET).or_insert(TARGETS[end]);
        }
    }
    picture.draw()
}

impl Picture {
    fn new(game_box: GameBox, mut route: Vec<Cell>) -> Picture {
        let numbers = route.iter().copied().zip(1..).collect();
        if route.len() == game_box.volume() && is_move(route[0], route[route.len() - 1]) {
            route.push(route[0]);
        }
        Picture { game_box, route, numbers, tints: HashMap::new() }
    }

    fn draw(&self) -> Sketch {
        let [l, m, n] = self.game_box.0.map(f64::from);
        let margin = point(MARGIN, MARGIN);
        if n == 1.0 {
            let mut sketch = Sketch::new(point(l, m) + margin * 2.0);
            self.draw_layer(&mut sketch, 1, margin);
            return sketch;
        }
        let (low, high) = (self.isometric([0.5, m + 0.5, n]), self.isometric([l + 0.5, 0.5, 1.0]));
        let (top, bottom) = (self.isometric([l + 0.5, m + 0.5, n]).y, self.isometric([0.5, 0.5, 1.0]).y);
        let view = point(high.x - low.x, bottom - top);
        let pitch = point(l + GAP, m + GAP);
        let rows = (view.y / pitch.y).floor().clamp(1.0, n);
        let columns = (n / rows).ceil();
        let layers = point(columns * pitch.x, (n / columns).ceil() * pitch.y);
        let height = view.y.max(layers.y);
        let mut sketch = Sketch::new(point(view.x + layers.x, height) + margin * 2.0);
        self.draw_view(&mut sketch, margin + point(-low.x, (height - view.y) / 2.0 - top));
        for z in 1..=self.game_box.0[2] {
            let (row, column) = ((f64::from(z - 1) / columns).floor(), f64::from(z - 1) % columns);
            let corner = point(view.x + column * pitch.x, (height - layers.y) / 2.0 + row * pitch.y);
            let corner = corner + margin + point(GAP, GAP * 0.75);
            sketch.text_from(format!("z = {z}"), corner - point(0.0, 0.35), 0.4, COLOUR.ink);
            self.draw_layer(&mut sketch, z, corner);
        }
        sketch
    }

    fn ground(&self, cell: Cell) -> Colour {
        let plain = if cell.0.iter().sum::<i32>() % 2 == 1 { COLOUR.grounds[0] } else { COLOUR.paper };
        self.tints.get(&cell).copied().unwrap_or(plain)
    }

    fn layer(&self, z: i32) -> impl Iterator<Item = Cell> {
        let [l, m, _] = self.game_box.0;
        GameBox([l, m, 1]).cells().map(move |cell| cell.plus(Cell([0, 0, z - 1])))
    }

    /// One layer from above, with y running up, and the links that stay in it.
    fn draw_layer(&self, sketch: &mut Sketch, z: i32, corner: Point) {
        let [l, m, _] = self.game_box.0.map(f64::from);
        let centre = |cell: Cell| corner + point(f64::from(cell.0[0]) - 0.5, m + 0.5 - f64::from(cell.0[1]));
        for cell in self.layer(z) {
            sketch.block(centre(cell) - point(0.5, 0.5), point(1.0, 1.0), self.ground(cell));
        }
        sketch.stroke(rectangle(corner, point(l, m)), COLOUR.ink, 0.04);
        for link in self.route.windows(2).filter(|link| link.iter().all(|cell| cell.0[2] == z)) {
            sketch.line(&[centre(link[0]), centre(link[1])], LINK, 0.05);
        }
        let size = (0.85 / self.numbers.len().to_string().len() as f64).min(0.38);
        for (cell, number) in self.layer(z).filter_map(|cell| Some((cell, self.numbers.get(&cell)?))) {
            sketch.dot(centre(cell), 0.33, self.tints.get(&cell).copied().unwrap_or(COLOUR.grounds[1]));
            sketch.text(number.to_string(), centre(cell), size, COLOUR.ink);
        }
    }

    /// Layers are drawn far enough apart not to hide each other. The axes are a little askew, so
    /// that no two moves look alike.
    fn isometric(&self, [x, y, z]: [f64; 3]) -> Point {
        let (east, north) = (point(0.9, -0.2), point(-0.55, -0.33));
        let depth = east.y * f64::from(self.game_box.0[0]) + north.y * f64::from(self.game_box.0[1]);
        east * x + north * y + point(0.0, (depth * 0.75 - 0.6) * z)
    }

    fn draw_view(&self, sketch: &mut Sketch, origin: Point) {
        let place = |cell: Cell, dx: f64, dy: f64| {
            let [x, y, z] = cell.0.map(f64::from);
            origin + self.isometric([x + dx, y + dy, z])
        };
        for cell in self.game_box.cells() {
            let corners =
                [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)].map(|(dx, dy)| place(cell, dx, dy));
            sketch.fill(polygon(&corners), self.ground(cell));
            sketch.stroke(polygon(&corners), COLOUR.wall_outline, 0.025);
        }
        let route: Vec<Point> = self.route.iter().map(|&cell| place(cell, 0.0, 0.0)).collect();
        route.windows(2).for_each(|link| sketch.line(link, LINK, 0.04));
        route.iter().for_each(|&centre| sketch.dot(centre, 0.08, COLOUR.ink));
    }
}
