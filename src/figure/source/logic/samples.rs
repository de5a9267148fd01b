//! The textbook vertices, each by itself.

use super::arrow::{Arrow, VERTEX_RADIUS};
use super::model::weights_of;
use crate::figure::Sketch;
use crate::figure::canvas::point;
use crate::figure::theme::Theme;
use crate::problems::VertexKind;
use crate::{Error, Result};

const TYPE: f64 = 0.46;
const SPOKE: f64 = 1.35;

/// One vertex of each kind, with its edges as they point at first.
pub(crate) fn vertices(kinds: &[VertexKind], theme: &Theme) -> Result<Sketch> {
    let mut sketch = Sketch::default();
    for (number, &kind) in kinds.iter().enumerate() {
        let unknown =
            || Error::invalid(format!("`{kind}` is not one of and, or, fanout, choice and variable"));
        let [input_weight, output_weight] = weights_of(kind).ok_or_else(unknown)?;
        let centre = point(1.5 + 3.0 * number as f64, 1.75);
        let (fork, stem) = (&[-0.9, 0.9][..], &[0.0][..]);
        let [inputs, outputs] = match kind {
            VertexKind::And | VertexKind::Or => [fork, stem],
            VertexKind::Variable => [&[], fork],
            _ => [stem, fork],
        };
        for &aside in inputs {
            let route = [centre, centre + point(aside, 1.0).unit() * (SPOKE + VERTEX_RADIUS)];
            Arrow { route: &route, weights: [input_weight; 2], core: None }.draw(&mut sketch, theme);
        }
        for &aside in outputs {
            let route = [centre + point(aside, -1.0).unit() * SPOKE, centre];
            Arrow { route: &route, weights: [output_weight; 2], core: None }.draw(&mut sketch, theme);
        }
        if kind == VertexKind::Variable {
            // Each player owns one of the two edges, and only one can be reversed.
            sketch.text("Blue's", centre + point(-0.85, -1.35), TYPE * 0.85, theme.ink);
            sketch.text("Red's", centre + point(0.85, -1.35), TYPE * 0.85, theme.ink);
        }
        sketch.dot(centre, VERTEX_RADIUS, theme.ink);
        sketch.text(kind.to_string().to_uppercase(), centre + point(0.0, 1.8), TYPE, theme.ink);
    }
    Ok(sketch.on_paper(point(3.0 * kinds.len().max(1) as f64, 4.0)))
}
