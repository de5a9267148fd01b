//! The textbook vertices, each by itself.

use super::arrow::{Arrow, VERTEX_RADIUS};
use super::model::weights_of;
use crate::figure::canvas::point;
use crate::figure::source::picture::{Name, Naming, SourcePicture};
use crate::figure::text::Typesetter;
use crate::figure::{Sketch, Style};
use crate::problems::VertexKind;
use crate::{Error, Result};

const SPOKE: f64 = 1.35;

/// One vertex of each kind, with its edges as they point at first.
pub(crate) fn vertices(kinds: &[VertexKind], style: &Style) -> Result<SourcePicture> {
    let (theme, typesetter) = (style.theme.unwrap_or_default().theme(), Typesetter::of(style));
    let (mut sketch, mut routes, mut names) = (Sketch::default(), Vec::new(), Vec::new());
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
            routes.push(route.to_vec());
        }
        for &aside in outputs {
            let route = [centre + point(aside, -1.0).unit() * SPOKE, centre];
            Arrow { route: &route, weights: [output_weight; 2], core: None }.draw(&mut sketch, theme);
            routes.push(route.to_vec());
        }
        if kind == VertexKind::Variable {
            // Each player owns one of the two edges, and only one can be reversed.
            for (owner, aside) in [("Blue's", -0.85), ("Red's", 0.85)] {
                names.push(Name::on(centre + point(aside, -1.4), typesetter.plain(owner)));
            }
        }
        sketch.dot(centre, VERTEX_RADIUS, theme.ink);
        names.push(Name::on(centre + point(0.0, 1.95), typesetter.plain(&kind.to_string().to_uppercase())));
    }
    Ok(SourcePicture::new(sketch, &routes, names, Naming::Beside, style))
}
