//! A drawing of a source whose names are not yet written, since their size depends on the figure's.

use super::names::{Line, Margins};
use super::node;
use crate::figure::canvas::{Drawing, Point, point};
use crate::figure::lettering::{Lettering, Omissions};
use crate::figure::text::Text;
use crate::figure::theme::Theme;
use crate::figure::{Sketch, Style};

/// On a screen: the size of a name beside its vertex. And the size of a tag beside that of a name.
const NAME_TYPE: f64 = 0.48;
const TAG_SHARE: f64 = 0.8;
const MARGIN: f64 = 0.3;

pub(crate) struct SourcePicture {
    lines: Sketch,
    /// Points all along the edges.
    ink: Vec<Point>,
    names: Vec<Name>,
    naming: Naming,
    theme: &'static Theme,
}

pub(super) struct Name {
    at: Point,
    /// How far it keeps from its point. With none, it stands on it.
    gap: Option<f64>,
    text: Option<Text>,
    /// Smaller words under it.
    tag: Option<Text>,
}

#[derive(Clone, Copy)]
pub(super) enum Naming {
    /// Beside vertices that are drawn already.
    Beside,
    /// On plates of this weight. If those would overlap, beside dots.
    Plates { weight: f64 },
}

impl Name {
    pub fn beside(at: Point, gap: f64, text: Option<Text>, tag: Option<Text>) -> Name {
        Name { at, gap: Some(gap), text, tag }
    }

    pub fn on(at: Point, text: Text) -> Name {
        Name { at, gap: None, text: Some(text), tag: None }
    }
}

impl SourcePicture {
    /// `routes` are the lines that no name may lie on.
    pub(super) fn new(
        lines: Sketch,
        routes: &[Vec<Point>],
        mut names: Vec<Name>,
        naming: Naming,
        style: &Style,
    ) -> SourcePicture {
        let orientation = style.orientation();
        names.iter_mut().for_each(|name| name.at = name.at.oriented(orientation));
        let legs = routes.iter().flat_map(|route| route.windows(2));
        let vertices = names.iter().filter(|name| name.gap.is_some()).map(|name| name.at);
        let ink = legs.flat_map(samples).map(|at| at.oriented(orientation)).chain(vertices).collect();
        let theme = style.theme.unwrap_or_default().theme();
        SourcePicture { lines: lines.oriented(orientation), ink, names, naming, theme }
    }

    /// Its size with a little room for names.
    pub(in crate::figure) fn size(&self) -> Point {
        let mut sketch = self.lines.clone();
        self.names.iter().for_each(|name| sketch.dot(name.at, 0.6, self.theme.ink));
        sketch.trimmed(MARGIN).size()
    }

    /// The finished drawing, enlarged `zoom` times.
    pub(in crate::figure) fn lettered(
        &self,
        zoom: f64,
        lettering: &Lettering,
        omissions: &mut Omissions,
    ) -> Sketch {
        let is_on_paper = lettering.floor > 0.0;
        let sizes = |on_screen: f64| {
            if is_on_paper { lettering.names.map(|size| size / zoom).into() } else { vec![on_screen] }
        };
        let mut sketch = self.lines.clone();
        if let Naming::Plates { weight } = self.naming {
            let plate = |size: f64| weight.max(size / node::TYPE);
            let fits = |&size: &f64| lettering.has_room && (!is_on_paper || self.are_apart(plate(size)));
            if let Some(size) = sizes(node::TYPE * weight).into_iter().find(fits) {
                for (text, at) in self.names.iter().filter_map(|name| Some((name.text.as_ref()?, name.at))) {
                    node::draw(&mut sketch, text, at, plate(size), size, self.theme);
                }
                return sketch.trimmed(MARGIN).zoomed(zoom);
            }
            self.names.iter().for_each(|name| sketch.dot(name.at, 0.18 * weight, self.theme.ink));
        }
        if lettering.has_room {
            sketch = self.with_names_beside(&sketch, &sizes(NAME_TYPE), lettering.floor / zoom, omissions);
        }
        sketch.trimmed(MARGIN).zoomed(zoom)
    }

    /// Whether plates of this weight leave some of each edge to be seen.
    fn are_apart(&self, weight: f64) -> bool {
        let reach = |name: &Name| name.text.as_ref().map_or(Point::default(), node::size) * (weight / 2.0);
        let overlap = |a: &Name, b: &Name| {
            let (apart, both) = (a.at - b.at, reach(a) + reach(b) + point(0.1, 0.1));
            apart.x.abs() < both.x && apart.y.abs() < both.y
        };
        self.names
            .iter()
            .enumerate()
            .all(|(index, name)| !self.names[..index].iter().any(|other| overlap(name, other)))
    }

    /// Uses the first size at which every name stands close to its vertex, or else the last.
    fn with_names_beside(
        &self,
        lines: &Sketch,
        sizes: &[f64],
        floor: f64,
        omissions: &mut Omissions,
    ) -> Sketch {
        let (mut sketch, mut dropped) = (Sketch::default(), Vec::new());
        for &size in sizes {
            let mut margins = Margins::new(&self.ink);
            (sketch, dropped) = (lines.clone(), Vec::new());
            for name in &self.names {
                let text = name.text.clone().map(|text| Line { text, size, colour: self.theme.ink });
                let tag_size = (TAG_SHARE * size).max(floor);
                let tag =
                    name.tag.clone().map(|text| Line { text, size: tag_size, colour: self.theme.accent });
                let label: Vec<Line> = text.into_iter().chain(tag).collect();
                if !margins.write(&mut sketch, name.at, name.gap, &label) {
                    dropped.push(label[0].text.clone());
                }
            }
            if dropped.is_empty() && !margins.has_leaders {
                break;
            }
        }
        dropped.iter().for_each(|text| omissions.drop_label(text.as_str()));
        sketch
    }
}

/// Points along a straight leg. A file's own positions may make it of any length.
fn samples(leg: &[Point]) -> impl Iterator<Item = Point> + use<> {
    let (start, way) = (leg[0], leg[1] - leg[0]);
    let count = (way.length() / 0.15).clamp(1.0, 200.0) as usize;
    (0..=count).map(move |sample| start + way * (sample as f64 / count as f64))
}
