//! The TikZ back end: one `tikzpicture`, whose labels are text in the document's font.
//!
//! A `\pic` is parsed afresh at each use, which takes minutes on a real board and fills TeX's
//! memory. So each look is typeset once, and under pdfTeX is kept as a form. Tiles that stand
//! side by side are placed as one box.

use std::fmt::Write;

use super::{Looks, OVERHANG, latex};
use crate::figure::canvas::{Canvas, Colour, Drawing, Label, Look, Mark, Point, Step, View, number, point};
use crate::figure::font;
use crate::figure::knotwork;

const POINTS_A_MILLIMETRE: f64 = 72.27 / 25.4;

const MACROS: &str = r"\def\celticpicture#1{\tikz[celtic]{#1}}
\def\celticlook#1#2{\expandafter\def\csname celtic@#1\endcsname{\celticpicture{#2}}}
\ifdefined\pdfxform\ifnum\pdfoutput>0
\def\celticlook#1#2{\setbox0\hbox{\pgfinterruptpicture\celticpicture{#2}\endpgfinterruptpicture}%
  \immediate\pdfxform0 \expandafter\edef\csname celtic@#1\endcsname{\noexpand\pdfrefxform\the\pdflastxform\relax}}
\fi\fi
\def\celticblock(#1,#2)(#3,#4){\pgfpathrectangle{\pgfpointxy{#1}{#2}}{\pgfpointxy{#3}{#4}}}
\def\celticrow#1#2#3{\pgftext[left,at=\pgfpointxy{#1}{#2}]{%
  \foreach\look in{#3}{\csname celtic@\look\endcsname\kern-\celticoverlap}}}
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
        _ = writeln!(tikz.body, "\\celticlook{{{id}}}{{\\useasboundingbox {bounds};");
        knotwork::marks(look, None).iter().for_each(|mark| tikz.mark(mark));
        tikz.body += "}\n";
    }
    let define =
        |colour: &Colour| format!("\\definecolor{{{}}}{{HTML}}{{{:06X}}}\n", name(*colour), colour.0);
    let picture = format!(
        "\\begin{{tikzpicture}}[celtic/.style={{x={cell:.5}mm,y=-{cell:.5}mm,line join=round}},celtic]\n\
         \\useasboundingbox (0,0) rectangle {};\n\\def\\celticoverlap{{{:.5}mm}}\n{}{MACROS}{}{body}\\end{{tikzpicture}}%\n",
        pair(drawing.size()),
        2.0 * OVERHANG * cell,
        tikz.colours.iter().map(define).collect::<String>(),
        tikz.body,
    );
    if !standalone {
        return format!("% Needs \\usepackage{{tikz}}.\n{picture}");
    }
    // The `standalone` class is not part of a basic installation, so the page is cut to size here.
    let [width, height] = [drawing.size().x, drawing.size().y].map(|cells| number(cells * cell));
    format!(
        "\\documentclass{{article}}\n\\usepackage[papersize={{{width}mm,{height}mm}},margin=0pt]{{geometry}}\n\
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
            let [x, y] = [corner.x - OVERHANG, corner.y + 0.5].map(number);
            _ = writeln!(self.body, "\\celticrow{{{x}}}{{{y}}}{{{}}}", ids.join(","));
        }
    }

    fn text(&mut self, label: &Label) -> String {
        let colour = self.colour(label.colour);
        let Some(source) = latex::escape(&label.text) else {
            return format!("% {}\n\\fill[{colour}]{};", label.text, path(&font::outline(label)));
        };
        let down = font::BASELINE * label.size;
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
                let block =
                    |&[corner, size]: &[Point; 2]| format!("\\celticblock{}{}\n", pair(corner), pair(size));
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
