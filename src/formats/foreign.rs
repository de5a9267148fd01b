//! Formats that are recognised but not read, so that a refusal can name the format and a way to convert it.

use crate::Error;

struct Foreign {
    name: &'static str,
    extensions: &'static [&'static str],
    sign: Sign,
    advice: &'static str,
}

/// What shows a format. No sign may fit a file in a format that is read.
enum Sign {
    /// The first bytes.
    Magic(&'static [u8]),
    /// A test of the first few lines: trimmed, in lower case, and without blank lines and comments.
    Lines(fn(&[String]) -> bool),
    OnlyExtension,
}

const SAVE_AS_CSV: &str = "save the sheet of edges as CSV";

const FORMATS: &[Foreign] = &[
    Foreign {
        name: "GML",
        extensions: &["gml"],
        sign: Sign::Lines(is_gml),
        advice: "convert it with NetworkX's `read_gml` and `write_graphml`, or Graphviz's `gml2gv`",
    },
    Foreign {
        name: "GEXF",
        extensions: &["gexf"],
        sign: Sign::Lines(|lines| has_root(lines, "<gexf")),
        advice: "export GraphML from Gephi, or convert it with NetworkX's `read_gexf` and `write_graphml`",
    },
    Foreign {
        name: "GXL",
        extensions: &["gxl"],
        sign: Sign::Lines(|lines| has_root(lines, "<gxl")),
        advice: "convert it with Graphviz's `gxl2gv`",
    },
    Foreign {
        name: "JSON from another program",
        extensions: &["json", "cyjs"],
        sign: Sign::Lines(is_json),
        advice: "convert node-link JSON with NetworkX's `node_link_graph` and `write_graphml`",
    },
    Foreign {
        name: "Pajek",
        extensions: &["net", "paj"],
        sign: Sign::Lines(|lines| {
            ["*vertices ", "*vertices\t", "*network"].iter().any(|start| lines[0].starts_with(start))
        }),
        advice: "convert it with NetworkX's `read_pajek` and `write_graphml`",
    },
    Foreign {
        name: "Matrix Market",
        extensions: &["mtx"],
        sign: Sign::Magic(b"%%MatrixMarket"),
        advice: "convert it with SciPy's `mmread`, then NetworkX's `from_scipy_sparse_array` and `write_graphml`",
    },
    Foreign {
        name: "LEDA",
        extensions: &["gw", "leda"],
        sign: Sign::Lines(|lines| lines[0] == "leda.graph"),
        advice: "convert it with NetworkX's `read_leda` and `write_graphml`",
    },
    Foreign {
        name: "LGL",
        extensions: &["lgl"],
        sign: Sign::OnlyExtension,
        advice: "convert it with igraph's `Read_Lgl` and `write_graphml`",
    },
    Foreign {
        name: "Trivial Graph Format",
        extensions: &["tgf"],
        sign: Sign::OnlyExtension,
        advice: "save it from yEd as GraphML, or keep the lines after `#` as an edge list",
    },
    Foreign {
        name: "METIS",
        extensions: &["metis"],
        sign: Sign::OnlyExtension,
        advice: "drop the first line and put each line's number before it, which makes an adjacency list",
    },
    Foreign {
        name: "Mermaid",
        extensions: &["mmd", "mermaid"],
        sign: Sign::Lines(is_mermaid),
        advice: "write it in DOT, as `digraph { a -> b }`",
    },
    Foreign {
        name: "BLIF",
        extensions: &["blif"],
        sign: Sign::Lines(|lines| {
            lines[0].starts_with(".model") && lines.iter().any(|line| line.starts_with(".inputs"))
        }),
        advice: "convert it with ABC: `read_blif FILE; strash; write_aiger out.aig`",
    },
    Foreign {
        name: "PLA",
        extensions: &["pla"],
        sign: Sign::Lines(|lines| {
            lines[0].starts_with(".i ") && lines.iter().any(|line| line.starts_with(".o "))
        }),
        advice: "convert it with ABC: `read_pla FILE; strash; write_aiger out.aig`",
    },
    Foreign {
        name: "Verilog",
        extensions: &["v", "sv"],
        sign: Sign::Lines(|lines| {
            lines[0].starts_with("module ") && lines.iter().any(|line| line.ends_with(");"))
        }),
        advice: "convert it with ABC: `read_verilog FILE; strash; write_aiger out.aig`",
    },
    Foreign {
        name: "a spreadsheet",
        extensions: &["xlsx", "ods"],
        sign: Sign::OnlyExtension,
        advice: SAVE_AS_CSV,
    },
    Foreign {
        name: "an Excel workbook",
        extensions: &["xls"],
        sign: Sign::Magic(b"\xd0\xcf\x11\xe0"),
        advice: SAVE_AS_CSV,
    },
    Foreign {
        name: "Parquet",
        extensions: &["parquet"],
        sign: Sign::Magic(b"PAR1\x15"),
        advice: "convert it with pandas's `read_parquet` and `to_csv`",
    },
    Foreign {
        name: "a Python pickle",
        extensions: &["pickle", "gpickle", "pkl"],
        sign: Sign::OnlyExtension,
        advice: "load it in Python, and save the graph with `write_graphml`",
    },
    Foreign {
        name: "plantri's edge_code",
        extensions: &[],
        sign: Sign::Magic(b">>edge_code"),
        advice: "run plantri without `-E`, which gives planar_code",
    },
];

/// How many lines a sign is looked for in, and how many characters of each.
const OPENING_LINES: usize = 40;
const OPENING_WIDTH: usize = 400;

impl Foreign {
    fn refusal(&self) -> Error {
        Error::syntax(format!("the file is {}, which is not read; {}", self.name, self.advice))
    }
}

/// The refusal of a file whose first bytes show such a format.
pub(super) fn by_bytes(bytes: &[u8]) -> Option<Error> {
    let fits = |format: &&Foreign| matches!(format.sign, Sign::Magic(magic) if bytes.starts_with(magic));
    FORMATS.iter().find(fits).map(Foreign::refusal)
}

/// The refusal of a text whose first lines show such a format.
pub(super) fn by_text(text: &str) -> Option<Error> {
    let is_comment = |line: &str| line.starts_with(['#', '%']) || line.starts_with("//");
    let lines: Vec<String> = text
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !is_comment(line))
        .take(OPENING_LINES)
        .map(|line| line.chars().take(OPENING_WIDTH).collect::<String>().to_lowercase())
        .collect();
    let fits =
        |format: &&Foreign| matches!(format.sign, Sign::Lines(test) if !lines.is_empty() && test(&lines));
    FORMATS.iter().find(fits).map(Foreign::refusal)
}

/// The refusal of a file with the extension of such a format.
pub(super) fn by_extension(extension: &str) -> Option<Error> {
    FORMATS.iter().find(|format| format.extensions.contains(&extension)).map(Foreign::refusal)
}

/// Whether an extension is all that shows its format, whose files would pass for edge lists.
pub(super) fn has_no_sign(extension: &str) -> bool {
    FORMATS
        .iter()
        .any(|format| matches!(format.sign, Sign::OnlyExtension) && format.extensions.contains(&extension))
}

fn is_gml(lines: &[String]) -> bool {
    let is_preamble = |line: &&String| line.starts_with("creator ") || line.starts_with("version ");
    let mut words = lines.iter().skip_while(is_preamble).flat_map(|line| line.split_whitespace());
    matches!((words.next(), words.next()), (Some("graph"), Some("[")) | (Some("graph["), _))
}

fn has_root(lines: &[String], tag: &str) -> bool {
    let is_graphml = lines.iter().any(|line| line.contains("<graphml"));
    lines[0].starts_with('<')
        && !is_graphml
        && lines.iter().any(|line| line.contains(&format!("{tag} ")) || line.contains(&format!("{tag}>")))
}

fn is_json(lines: &[String]) -> bool {
    let opening: String = lines.concat().split_whitespace().collect();
    opening.trim_start_matches('[').starts_with("{\"") && opening.contains("\":")
}

fn is_mermaid(lines: &[String]) -> bool {
    let words: Vec<&str> = lines[0].trim_end_matches(';').split_whitespace().collect();
    let has_arrows = lines.iter().any(|line| line.contains("-->") || line.contains("---"));
    matches!(words[..], ["graph" | "flowchart", "td" | "tb" | "bt" | "lr" | "rl"]) && has_arrows
}
