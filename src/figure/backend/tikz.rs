//! The TikZ back end: one `tikzpicture`, whose labels are text in the document's font.
//!
//! A `\pic` is parsed afresh at each use, which takes minutes on a real board and fills TeX's
//! memory. So each look is typeset once, and under pdfTeX is kept as a form. Tiles that stand
//! side by side are placed as one box.
//!
//! No macro here has a parameter, since a `#` breaks a picture that is pasted into the argument of
//! another macro, such as a beamer frame. And the document's styles for every picture are switched
//! off, since they would scale the tiles and the lines differently.

use std::fmt::Write;

use super::{LEAST_PAGE, Looks, OVERHANG};
use crate::figure::canvas::{Canvas, Colour, Drawing, Label, Look, Mark, Point, Step, View, number, point};
use crate::figure::knotwork;
use crate::figure::text::BASELINE;

const POINTS_A_MILLIMETRE: f64 = 72.27 / 25.4;

const OPENING: &str =
    r"\begingroup\tikzset{every picture/.style={},every path/.style={},every node/.style={}}%";

/// `\celtickeep` keeps `\celticpicture` as the look `\celticlook`, and `\celtictile` sets that look.
const MACROS: &str = r"\def\celtickeep{\expandafter\let\csname celtic@\celticlook\endcsname\celticpicture}
\ifdefined\pdfxform\ifnum\pdfoutput>0
\def\celtickeep{\setbox0\hbox{\pgfinterruptpicture\celticpicture\endpgfinterruptpicture}%
  \immediate\pdfxform0 \expandafter\edef\csname celtic@\celticlook\endcsname{\noexpand\pdfrefxform\the\pdflastxform\relax}}
\fi\fi
\def\celtictile{\csname celtic@\celticlook\endcsname\kern-\celticoverlap}
";

struct Tikz {
    /// In millimetres.
    cell: f64,
    body: String,
    looks: Looks,
    colours: Vec<Colour>,
    /// The first corner of the tiles that are not yet written, and their looks.
    row: (Point, Vec<usize>),
}

/// `cell` is in millimetres.
pub(in crate::figure) fn render(drawing: &dyn Drawing, cell: f64, standalone: bool) -> String {
    let mut tikz = Tikz {
        cell,
        body: String::new(),
        looks: Looks::default(),
        colours: Vec::new(),
        row: Default::default(),
    };
    drawing.draw(&mut tikz, &View::WHOLE);
    tikz.end_row();
    let body = std::mem::take(&mut tikz.body);
    let overhang = point(OVERHANG, OVERHANG);
    for (id, look) in tikz.looks.all().to_vec().into_iter().enumerate() {
        let bounds = format!("{} rectangle {}", pair(overhang * -1.0), pair(overhang + point(1.0, 1.0)));
        _ = writeln!(
            tikz.body,
            "\\def\\celticlook{{{id}}}\\def\\celticpicture{{\\tikz[celtic]{{\\useasboundingbox {bounds};"
        );
        knotwork::marks(look, None).iter().for_each(|mark| tikz.mark(mark));
        tikz.body += "}}\\celtickeep\n";
    }
    let define =
        |colour: &Colour| format!("\\definecolor{{{}}}{{HTML}}{{{:06X}}}\n", name(*colour), colour.0);
    let picture = format!(
        "{OPENING}\n\\begin{{tikzpicture}}[celtic/.style={{x={cell:.5}mm,y=-{cell:.5}mm,line join=round}},celtic]\n\
         \\useasboundingbox (0,0) rectangle {};\n\\def\\celticoverlap{{{:.5}mm}}\n{}{MACROS}{}{body}\\end{{tikzpicture}}\\endgroup%\n",
        pair(drawing.size()),
        2.0 * OVERHANG * cell,
        tikz.colours.iter().map(define).collect::<String>(),
        tikz.body,
    );
    if !standalone {
        return format!("% Needs \\usepackage{{tikz}}.\n{picture}");
    }
    // The `standalone` class is not part of a basic installation, so the page is cut to size here.
    let [width, height] = [drawing.size().x, drawing.size().y]
        .map(|cells| number((cells * cell).max(1.01 * LEAST_PAGE / POINTS_A_MILLIMETRE)));
    format!(
        "\\documentclass{{article}}\n\\usepackage[papersize={{{width}mm,{height}mm}},margin=0pt,noheadfoot]{{geometry}}\n\
         \\usepackage{{tikz}}\n\\pagestyle{{empty}}\n\\setlength\\topskip{{0pt}}\n\\begin{{document}}\n\
         \\vbox to 0pt{{\\hbox to 0pt{{%\n{picture}\\hss}}\\vss}}\n\\end{{document}}\n"
    )
}

fn name(colour: Colour) -> String {
    format!("celtic{:06x}", colour.0)
}

fn pair(point: Point) -> String {
    format!("({},{})", number(point.x), number(point.y))
}

pub(in crate::figure) fn pgf_point(point: Point) -> String {
    format!("\\pgfpointxy{{{}}}{{{}}}", number(point.x), number(point.y))
}

/// A line a step, since TeX limits the length of a line.
fn path(outline: &[Step]) -> String {
    let step = |step: &Step| match *step {
        Step::Move(to) => format!("\n {}", pair(to)),
        Step::Line(to) => format!(" -- {}", pair(to)),
        Step::Curve([a, b, to]) => format!("\n  .. controls {} and {} .. {}", pair(a), pair(b), pair(to)),
        Step::Close => " -- cycle".to_owned(),
    };
    outline.iter().map(step).collect()
}

impl Tikz {
    fn colour(&mut self, colour: Colour) -> String {
        if !self.colours.contains(&colour) {
            self.colours.push(colour);
        }
        name(colour)
    }

    fn end_row(&mut self) {
        let (corner, ids) = std::mem::take(&mut self.row);
        if !ids.is_empty() {
            let ids: Vec<String> = ids.iter().map(usize::to_string).collect();
            let (start, ids) = (pgf_point(corner + point(-OVERHANG, 0.5)), ids.join(","));
            _ = writeln!(
                self.body,
                "\\pgftext[left,at={start}]{{\\foreach\\celticlook in{{{ids}}}{{\\celtictile}}}}"
            );
        }
    }

    fn text(&mut self, label: &Label) -> String {
        let colour = self.colour(label.colour);
        let Some(source) = label.text.latex() else {
            return format!("% {}\n\\fill[{colour}]{};", label.text.as_str(), path(&label.outline()));
        };
        let down = BASELINE * label.size;
        let (offset, turn) =
            if label.upward { (point(down, 0.0), "rotate=90,") } else { (point(0.0, down), "") };
        // Scaling a 10 pt font works even where fonts come in fixed sizes.
        let scale = number(label.size * self.cell * POINTS_A_MILLIMETRE / 10.0);
        format!(
            "\\node[text={colour},anchor=base,inner sep=0,{turn}scale={scale},font=\\fontsize{{10}}{{12}}\\selectfont] at {} {{{source}}};",
            pair(label.centre + offset)
        )
    }
}

impl Canvas for Tikz {
    fn mark(&mut self, mark: &Mark) {
        self.end_row();
        let command = match mark {
            Mark::Blocks { blocks, colour } => {
                // TikZ's own rectangle takes several times as much of TeX's memory.
                let block = |&[corner, size]: &[Point; 2]| {
                    format!("\\pgfpathrectangle{{{}}}{{{}}}\n", pgf_point(corner), pgf_point(size))
                };
                let (blocks, colour) = (blocks.iter().map(block).collect::<String>(), self.colour(*colour));
                format!(
                    "\\begin{{pgfscope}}\\pgfsetfillcolor{{{colour}}}\n{blocks}\\pgfusepath{{fill}}\\end{{pgfscope}}"
                )
            }
            Mark::Fill { outline, colour } => format!("\\fill[{}]{};", self.colour(*colour), path(outline)),
            Mark::Stroke { outline, colour, width } => {
                format!(
                    "\\draw[{},line width={:.4}mm]{};",
                    self.colour(*colour),
                    width * self.cell,
                    path(outline)
                )
            }
            Mark::Text(label) => self.text(label),
        };
        _ = writeln!(self.body, "{command}");
    }

    fn tile(&mut self, corner: Point, look: Look) {
        let next = self.row.0 + point(self.row.1.len() as f64, 0.0);
        if self.row.1.is_empty() || (corner - next).length() > 1e-6 {
            self.end_row();
            self.row.0 = corner;
        }
        self.row.1.push(self.looks.id(look));
    }
}
