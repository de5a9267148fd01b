//! A borrowed board with overlays. It is read by region, so a huge board costs no list of shapes.

use std::borrow::Cow;

use super::background::{Background, Origin, Subject, TakenBack};
use super::playable::Hands;
use super::region::{Region, off_board};
use super::strands::{best_knot, find_walls, over_side, winning_knot};
use crate::figure::style::{Colouring, KnotChoice, Style, Walls};
use crate::figure::text::Typesetter;
use crate::formats::BoardFile;
use crate::gadget::{self, Failure, Gadget, Port};
use crate::pace::{Timed, untimed};
use crate::problems::Outline;
use crate::reduce::{GadgetNote, WireNote};
use crate::rules::strand::Segment;
use crate::rules::{Board, Cell, Knot, Move, Position, SHAPE, Side};
use crate::{Budget, Error, Result};

/// In a cell's flags, above the bits of the bands that are picked out.
const WALL: u8 = 16;
/// A cell of the wall that only frames a gadget.
const FRAME: u8 = 32;

/// A board as it is to be drawn.
#[derive(Clone)]
pub struct Scene<'a> {
    pub(crate) board: Cow<'a, Board>,
    /// The placements that led to the board.
    pub(crate) moves: Cow<'a, [Move]>,
    pub(super) taken_back: TakenBack,
    /// The caps that began a signal, each with the way that it faces.
    pub(crate) starters: Vec<(Cell, Side)>,
    pub(in crate::figure) style: Style,
    pub(in crate::figure) region: Region,
    /// Per cell: the bands picked out, each by the side where it is on top, [`WALL`] and [`FRAME`].
    pub(super) flags: Vec<u8>,
    /// The last knot that was picked out.
    pub(super) knot: Option<Knot>,
    pub(in crate::figure) boxes: Vec<GadgetNote>,
    /// Words that stand on single cells.
    pub(in crate::figure) captions: Vec<(Cell, String)>,
    /// Pieces to show where the rules do not allow them.
    pub(crate) refused: Vec<Move>,
    /// The source's own vertices and edges, where the board file keeps them.
    pub(in crate::figure) source: Option<Outline>,
    pub(super) wires: Vec<WireNote>,
    pub(super) hands: Hands,
    /// Whether it shows one gadget on a board from the checker, whose box is the first.
    pub(super) is_gadget: bool,
    pub(crate) background: Background,
}

impl<'a> Scene<'a> {
    /// A board in its owners' colours.
    pub fn new(board: &'a Board) -> Scene<'a> {
        Scene {
            board: Cow::Borrowed(board),
            moves: Cow::default(),
            taken_back: TakenBack::default(),
            starters: Vec::new(),
            style: Style::default(),
            region: Region::whole(board),
            flags: vec![0; board.bytes().len()],
            knot: None,
            boxes: Vec::new(),
            captions: Vec::new(),
            refused: Vec::new(),
            source: None,
            wires: Vec::new(),
            hands: Hands::any(),
            is_gadget: false,
            background: Background::default(),
        }
    }

    /// A board file, with its winning knot picked out. If it was compiled, its walls are faded and
    /// its gadgets are boxed and named.
    pub fn of(file: &'a BoardFile) -> Result<Scene<'a>> {
        Scene::of_within(file, &Budget::default())
    }

    pub(crate) fn of_within(file: &'a BoardFile, budget: &Budget) -> Result<Scene<'a>> {
        let (moves, hands) = (file.moves().into(), Hands::of(file.position()));
        let mut scene = Scene { moves, hands, ..Scene::new(file.position().board()) };
        scene.background.subject = Subject::of(file.position());
        if let Position::Simulation(_) = file.position() {
            scene.starters.extend(file.moves().first().map(|first| (first.cell, Side::North)));
        }
        if let Some(notes) = file.notes()? {
            let origin = Origin::of(&notes, file.position())?;
            let source = origin.source.as_ref().and_then(|source| source.problem().outline());
            scene.background.origin = Some(origin);
            scene = Scene { source, wires: notes.wires, ..scene }
                .with_faded_walls_within(budget)?
                .with_boxes(notes.gadgets);
        }
        Ok(winning_knot(file.position(), budget)?.iter().fold(scene, Scene::with_knot))
    }

    /// A gadget on a board from the checker, with its ports named and any cheating strand picked out.
    pub(crate) fn of_gadget(gadget: &Gadget, board: &'a Board, failure: Option<&Failure>) -> Scene<'a> {
        let gadget = failure.map_or_else(|| gadget.clone(), |failure| gadget.oriented(failure.orientation));
        let outline = GadgetNote { gadget: String::new(), ..GadgetNote::new(&gadget, "", gadget::MARGIN) };
        let scene = Scene::new(board).with_faded_walls().with_boxes(vec![outline]);
        let mut scene = Scene { hands: Hands::of_gadget(&gadget), is_gadget: true, ..scene };
        scene.captions = gadget.ports.iter().map(|port| (gadget::stub(port)[1], port.name.clone())).collect();
        let cheat = failure.and_then(|failure| gadget.ports.get(failure.cheat?));
        scene = cheat.into_iter().fold(scene, Scene::with_strand_from);
        let failure = failure.map(|failure| failure.reason.clone());
        scene.background.subject = Subject::Gadget { gadget: Box::new(gadget), failure };
        scene
    }

    /// A gadget's scene without the wall that frames its box.
    pub(crate) fn unframed(mut self) -> Scene<'a> {
        let inside = Region::of_box(&self.boxes[0]);
        for cell in self.region.cells().filter(|&cell| !inside.contains(cell)) {
            let flags = &mut self.flags[self.board.index(cell)];
            *flags |= if *flags & WALL != 0 { FRAME } else { 0 };
        }
        // A port's name gives way to a piece at the end of its stub.
        for (cell, _) in self.captions.iter_mut().filter(|(cell, _)| self.board.piece(*cell).is_some()) {
            *cell = cell.beside(if inside.columns.contains(&cell.column) { Side::West } else { Side::North });
        }
        self.region = self.captions.iter().fold(inside, |region, (cell, _)| region.with(*cell));
        self
    }

    /// Picks out one of the board's knots.
    #[must_use]
    pub fn with_knot(self, knot: &Knot) -> Scene<'a> {
        Scene { knot: Some(*knot), ..self }.with_strand(knot.first)
    }

    /// Picks out the strand that enters a gadget at a port.
    pub(crate) fn with_strand_from(self, port: &Port) -> Scene<'a> {
        let first = Segment::new(self.board.width(), self.board.index(gadget::stub(port)[0]), port.side);
        self.with_strand(first)
    }

    fn with_strand(mut self, first: Segment) -> Scene<'a> {
        for segment in self.board.strand(first) {
            self.flags[segment.index] |= over_side(&self.board, segment).bit();
        }
        self
    }

    /// Fades the small closed groups of white pieces that walls are made of.
    #[must_use]
    pub fn with_faded_walls(self) -> Scene<'a> {
        untimed(|budget| self.with_faded_walls_within(budget))
    }

    fn with_faded_walls_within(mut self, budget: &Budget) -> Timed<Scene<'a>> {
        find_walls(&self.board, &mut self.flags, WALL, budget)?;
        self.style.walls = Some(Walls::Faded);
        Ok(self)
    }

    /// Boxes and names gadgets. Notes are not trusted, so boxes off the board are left out.
    fn with_boxes(mut self, mut boxes: Vec<GadgetNote>) -> Scene<'a> {
        let last = |first: usize, size: usize| first.saturating_add(size.wrapping_sub(1));
        boxes.retain(|note| {
            self.board.contains(Cell::new(last(note.row, note.height), last(note.column, note.width)))
        });
        self.boxes = boxes;
        self
    }

    pub(crate) fn with_caption(mut self, cell: Cell, text: &str) -> Result<Scene<'a>> {
        if !self.board.contains(cell) {
            return Err(off_board("the label's cell", cell, &self.board));
        }
        Typesetter::of(&self.style).check(text)?;
        self.captions.retain(|(other, _)| *other != cell);
        self.captions.push((cell, text.to_owned()));
        Ok(self)
    }

    /// The scene in a style. What the style leaves open stays as it is.
    pub fn styled(self, style: &Style) -> Result<Scene<'a>> {
        self.styled_within(style, &Budget::default())
    }

    pub(crate) fn styled_within(mut self, style: &Style, budget: &Budget) -> Result<Scene<'a>> {
        if style.walls.is_some_and(|walls| walls != Walls::Plain) && self.style.walls.is_none() {
            self = self.with_faded_walls_within(budget)?;
        }
        self.style = style.over(&self.style);
        let typesetter = Typesetter::of(&self.style);
        let names =
            self.boxes.iter().map(|note| &note.name).chain(self.captions.iter().map(|(_, text)| text));
        for name in names {
            typesetter.check(name)?;
        }
        if let Some(step) = style.step.filter(|&step| step < self.moves.len()) {
            self.take_back_from(step);
        }
        if let Some(crop) = &style.crop {
            self.region = Region::parse(crop, &self.board, &self.boxes, &self.wires_named(crop))?;
        }
        let is_alone = style.colouring == Some(Colouring::Alone) && !self.has_picked();
        let knot = match style.knot.or(is_alone.then_some(KnotChoice::Longest)) {
            None | Some(KnotChoice::Winning) => return Ok(self),
            Some(KnotChoice::None) => None,
            Some(KnotChoice::Longest) => self.board.longest_knot_within(budget)?,
            Some(KnotChoice::Through(cell)) => {
                let passes = |knot: &Knot| knot.cells(&self.board).any(|other| other == cell);
                let knot = best_knot(&self.board, budget, |knot| knot.length * usize::from(passes(knot)))?;
                Some(knot.ok_or_else(|| Error::invalid(format!("no knot passes {cell}")))?)
            }
        };
        self.unpick();
        Ok(knot.iter().fold(self, Scene::with_knot))
    }

    fn take_back_from(&mut self, step: usize) {
        let was_picked: Vec<Cell> = self.knot.iter().flat_map(|knot| knot.cells(&self.board)).collect();
        let later = self.moves.to_mut().split_off(step);
        for &placement in &later {
            self.board.to_mut().clear(placement.cell);
            self.hands.take_back(placement);
        }
        self.taken_back.moves.splice(..0, later);
        if was_picked.iter().any(|&cell| self.board.piece(cell).is_none()) {
            self.taken_back.knot = self.knot;
            self.unpick();
        }
    }

    /// The scene with the moves that `step` took back made again, for a page that steps through them all.
    pub(in crate::figure) fn with_all_moves(&self) -> Scene<'a> {
        let mut scene = self.clone();
        let TakenBack { moves, knot } = std::mem::take(&mut scene.taken_back);
        for placement in moves {
            scene.board.to_mut().play_unchecked(placement);
            scene.moves.to_mut().push(placement);
        }
        let is_winning = matches!(self.style.knot, None | Some(KnotChoice::Winning)) && !self.has_picked();
        knot.iter().filter(|_| is_winning).fold(scene, Scene::with_knot)
    }

    /// The board before the moves.
    pub(in crate::figure) fn given_board(&self) -> Board {
        let mut given = self.board.clone().into_owned();
        for placement in self.moves.iter() {
            given.clear(placement.cell);
        }
        given
    }

    /// The wires of the source's edge with this name, or of the edges at its vertex with this name.
    fn wires_named(&self, name: &str) -> Vec<&WireNote> {
        let Some(source) = &self.source else { return Vec::new() };
        let is_meant = |edge: usize| {
            let Some(ends) = source.edges.get(edge) else { return false };
            let is_same = source.edge_names[edge]
                .split_whitespace()
                .flat_map(str::chars)
                .eq(name.split_whitespace().flat_map(str::chars));
            is_same || [ends.from, ends.to].iter().any(|&end| source.vertices[end] == name)
        };
        self.wires.iter().filter(|wire| is_meant(wire.edge)).collect()
    }

    fn unpick(&mut self) {
        self.flags.iter_mut().for_each(|flags| *flags &= !SHAPE);
        self.knot = None;
    }

    pub(super) fn has_picked(&self) -> bool {
        self.flags.iter().any(|flags| flags & SHAPE != 0)
    }

    /// The bands of a cell that are picked out, a bit each.
    pub(crate) fn picked(&self, index: usize) -> u8 {
        self.flags[index] & SHAPE
    }

    /// Whether a cell is a wall, however it is drawn.
    pub(super) fn is_wall(&self, index: usize) -> bool {
        self.flags[index] & WALL != 0
    }

    /// How a cell is drawn if it is a wall.
    pub(in crate::figure) fn wall(&self, index: usize) -> Option<Walls> {
        match self.flags[index] {
            WALL => self.style.walls.filter(|&walls| walls != Walls::Plain),
            flags if flags == WALL | FRAME => Some(Walls::Hidden),
            _ => None,
        }
    }

    pub(crate) fn into_owned(self) -> Scene<'static> {
        let (board, moves) = (Cow::Owned(self.board.into_owned()), Cow::Owned(self.moves.into_owned()));
        Scene { board, moves, ..self }
    }
}
