//! The SVG back end. Each look of a piece is defined once and used wherever it stands.

use std::fmt::Write;

use super::{Looks, checksum};
use crate::figure::Length;
use crate::figure::canvas::{Canvas, Drawing, Label, Look, Mark, Point, Step, View, number};
use crate::figure::knotwork;
use crate::figure::text::BASELINE;

/// How a tile begins, up to its id. A user's text cannot hold this, since it is escaped.
const USE: &str = "<use xlink:href=\"#";

#[derive(Default)]
struct Svg {
    body: String,
    looks: Looks,
}

pub(in crate::figure) fn render(drawing: &dyn Drawing, cell: Length) -> String {
    let (mut svg, size) = (Svg::default(), drawing.size());
    drawing.draw(&mut svg, &View::WHOLE);
    let [width, height] = [size.x, size.y].map(|cells| match cell {
        Length::Pixels(pixels) => number(cells * pixels),
        Length::Millimetres(millimetres) => number(cells * millimetres) + "mm",
    });
    let mut text = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"{width}\" \
         height=\"{height}\" viewBox=\"0 0 {}\" fill=\"none\" stroke-linejoin=\"round\" \
         font-family=\"DejaVu Sans, Verdana, sans-serif\" text-anchor=\"middle\">\n<defs>\n",
        pair(size),
    );
    let define = |&look: &Look| knotwork::marks(look, None).iter().map(element).collect();
    let looks: Vec<String> = svg.looks.all().iter().map(define).collect();
    // Pictures that are inlined in one page share their ids, so each has ids of its own.
    let prefix = format!("t{:08x}-", checksum(looks.iter().chain([&svg.body])));
    for (id, marks) in looks.iter().enumerate() {
        _ = writeln!(text, "<g id=\"{prefix}{id}\">\n{marks}</g>");
    }
    _ = writeln!(
        text,
        "</defs>\n<rect width=\"{}\" height=\"{}\" fill=\"#ffffff\"/>",
        number(size.x),
        number(size.y)
    );
    let mut parts = svg.body.split(USE);
    text.extend(parts.next());
    for part in parts {
        text.extend([USE, &prefix, part]);
    }
    text + "</svg>\n"
}

impl Canvas for Svg {
    fn mark(&mut self, mark: &Mark) {
        self.body += &element(mark);
    }

    fn tile(&mut self, corner: Point, look: Look) {
        let (id, [x, y]) = (self.looks.id(look), [corner.x, corner.y].map(number));
        _ = writeln!(self.body, "{USE}{id}\" x=\"{x}\" y=\"{y}\"/>");
    }
}

fn element(mark: &Mark) -> String {
    match mark {
        Mark::Blocks { blocks, colour } => {
            let block = |&[corner, size]: &[Point; 2]| {
                format!("M{}h{}v{}H{}z", pair(corner), number(size.x), number(size.y), number(corner.x))
            };
            format!("<path d=\"{}\" fill=\"{colour}\"/>\n", blocks.iter().map(block).collect::<String>())
        }
        Mark::Fill { outline, colour } => format!("<path d=\"{}\" fill=\"{colour}\"/>\n", path(outline)),
        Mark::Stroke { outline, colour, width } => {
            format!(
                "<path d=\"{}\" stroke=\"{colour}\" stroke-width=\"{}\"/>\n",
                path(outline),
                number(*width)
            )
        }
        Mark::Text(label) if !label.text.is_simple() => {
            let (words, outline) = (escape(label.text.as_str()), path(&label.outline()));
            format!("<path role=\"img\" aria-label=\"{words}\" d=\"{outline}\" fill=\"{}\"/>\n", label.colour)
        }
        Mark::Text(Label { text, centre, size, upward, colour }) => {
            // Renderers lay out fonts of a fraction of a unit badly, so the text is large and scaled down.
            let turn = if *upward { " rotate(-90)" } else { "" };
            format!(
                "<text transform=\"translate({}){turn} scale({})\" y=\"{}\" font-size=\"100\" fill=\"{colour}\" xml:space=\"preserve\">{}</text>\n",
                pair(*centre),
                format_args!("{:.5}", size / 100.0),
                number(BASELINE * 100.0),
                escape(text.as_str())
            )
        }
    }
}

fn pair(point: Point) -> String {
    format!("{} {}", number(point.x), number(point.y))
}

pub(in crate::figure) fn path(outline: &[Step]) -> String {
    let step = |step: &Step| match *step {
        Step::Move(to) => format!("M{}", pair(to)),
        Step::Line(to) => format!("L{}", pair(to)),
        Step::Curve(points) => format!("C{}", points.map(pair).join(" ")),
        Step::Close => "Z".to_owned(),
    };
    outline.iter().map(step).collect()
}

pub(in crate::figure) fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
