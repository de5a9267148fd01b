"""Figures as other programs see them: pdflatex, Poppler and librsvg."""

import re
import subprocess
import unicodedata

import numpy as np
import pytest
from PIL import Image, ImageFilter

NUMBERS = [f"{number:02}" for number in range(1, 14)]
WIDTH = 1200
NAMES = ["a<b", "x&y", 'q"r', "c\\d", "5%", "u_v", "</script>", "éñü", "{#$~^}", "a--b"]


def call(folder, *command):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace", check=False)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr
    return done.stdout


def latex(folder, name, program="pdflatex"):
    log = call(folder, program, "-interaction=nonstopmode", "-halt-on-error", name)
    assert not re.search("Missing character|Overfull|Warning", log), log


def rasterise(folder, name):
    if name.endswith(".svg"):
        call(folder, "rsvg-convert", "--width", str(WIDTH), "--output", "out.png", name)
    else:
        call(
            folder,
            "pdftoppm",
            "-png",
            "-singlefile",
            "-scale-to-x",
            str(WIDTH),
            "-scale-to-y",
            "-1",
            name,
            "out",
        )
    return Image.open(folder / "out.png").convert("RGB")


def distance(first, second):
    """The share of pixels that differ plainly, once edges are blurred."""
    assert abs(first.height - second.height) <= 2
    # A page's height is rounded up to whole pixels, and scaling that back would shift its lower part.
    common = (0, 0, first.width, min(first.height, second.height))
    blurred = [np.asarray(p.crop(common).filter(ImageFilter.GaussianBlur(1.5)), int) for p in (first, second)]
    return (np.abs(blurred[0] - blurred[1]).max(axis=2) > 48).mean()


@pytest.mark.parametrize("number", NUMBERS)
def test_each_format_rasterises_close_to_the_png(celtic, tmp_path, instances, number):
    description = instances / f"figures/figure-{number}.yaml"
    for name in ["f.png", "f.svg", "f.pdf", "t.tex"]:
        celtic("render", description, "-o", name, "--width", "6in", "--dpi", WIDTH // 6, "--standalone")
    latex(tmp_path, "t.tex")
    assert "Pages:           1\n" in call(tmp_path, "pdfinfo", "t.pdf")
    png = Image.open(tmp_path / "f.png").convert("RGB")
    distances = {name: distance(png, rasterise(tmp_path, name)) for name in ["f.svg", "f.pdf", "t.pdf"]}
    print(number, {name: f"{share:.3%}" for name, share in distances.items()})
    # Each program rounds glyphs to pixels in its own way, and LaTeX sets the labels in its own font.
    assert distances["f.svg"] < 0.005 and distances["f.pdf"] < 0.005 and distances["t.pdf"] < 0.05


def test_with_no_text_tikz_is_as_close_and_a_wrong_board_is_not(celtic, tmp_path, instances):
    game = instances / "finished-game.yaml"
    for name in ["f.png", "t.tex"]:
        celtic("render", game, "-o", name, "--width", "6in", "--dpi", WIDTH // 6, "--standalone")
    celtic("render", game, "-o", "wrong.pdf", "--step", 20, "--knot", "none")
    latex(tmp_path, "t.tex")
    png = Image.open(tmp_path / "f.png").convert("RGB")
    assert (
        distance(png, rasterise(tmp_path, "t.pdf")) < 0.002 < distance(png, rasterise(tmp_path, "wrong.pdf"))
    )


@pytest.mark.parametrize("name", ["f.svg", "f.pdf", "t.tex"])
def test_tiles_show_no_seams(celtic, tmp_path, name):
    rows = ["┌─────┐", *["│┌─┬─┐│", "│└─┴─┘│"] * 2, "└─────┘"]
    grids = {"board": rows, "owners": ["b" * 7] * 6}
    text = "".join(f"{key}: |\n" + "".join(f"  {row}\n" for row in grid) for key, grid in grids.items())
    (tmp_path / "b.yaml").write_text("celtic: 1\nkind: board\n" + text)
    celtic("render", "b.yaml", "-o", name, "--standalone", "--width", "97mm")
    if name == "t.tex":
        latex(tmp_path, name)
    picture, cell = np.asarray(rasterise(tmp_path, name.replace(".tex", ".pdf")), int), WIDTH / 7.5

    def spread(x, y):
        left, top = round((x + 0.25) * cell), round((y + 0.25) * cell)
        return np.ptp(picture[top - 5 : top + 6, left - 5 : left + 6], axis=(0, 1)).max()

    # Four grounds meet at each corner, and two bands in the middle of each matched side.
    assert max(spread(x, y) for x in range(1, 7) for y in range(1, 6)) <= 2
    assert max(spread(x, y) for x in range(1, 7) for y in (0.5, 5.5)) <= 2


@pytest.mark.parametrize("program", ["pdflatex", "latex"])
def test_two_pictures_go_into_one_paper(celtic, tmp_path, instances, program):
    celtic(
        "render", instances / "figure-13.yaml", "-o", "one.tex", "--width", "340pt", "--arrows", "--legend"
    )
    celtic("render", instances / "prism.yaml", "-o", "two.tex", "--width", "300pt", "--walls", "hatched")
    celtic("render", instances / "prism.yaml", "-o", "two.pdf", "--width", "300pt")
    included = "\\includegraphics{two.pdf}" if program == "pdflatex" else ""
    (tmp_path / "paper.tex").write_text(
        "\\documentclass{article}\\usepackage{tikz}\\begin{document}\\setbox1\\hbox{\\input{one}\\unskip}"
        "\\typeout{WIDTH \\the\\wd1}\\noindent\\box1\n\n\\noindent\\resizebox{6cm}{!}{\\input{two}}\n\n"
        f"\\noindent{included}\\end{{document}}\n"
    )
    latex(tmp_path, "paper.tex", program)
    width = re.search(r"WIDTH ([\d.]+)pt", (tmp_path / "paper.log").read_text())
    assert abs(float(width[1]) - 340) < 0.1


@pytest.fixture
def named_graph(tmp_path):
    """A chain of wires with awkward names."""
    quoted = ["'" + name + "'" for name in NAMES]
    kinds = ["start", *["wire"] * (len(NAMES) - 2), "target"]
    vertices = ", ".join(f"{name}: {kind}" for name, kind in zip(quoted, kinds, strict=True))
    text = f"celtic: 1\nkind: constraint-graph\nvertices: {{{vertices}}}\nedges: ['{' -> '.join(NAMES)}']\n"
    (tmp_path / "names.yaml").write_text(text)
    return "names.yaml"


@pytest.mark.parametrize("view", ["graph", "board"])
def test_awkward_names_come_out_as_that_text(celtic, tmp_path, page, named_graph, view):
    for name in ["f.pdf", "f.svg", "t.tex"]:
        celtic("render", named_graph, "-o", name, "--view", view)
    page.goto((tmp_path / "f.svg").as_uri())
    found = {"svg": " ".join(page.locator("text").all_text_contents())}
    found["pdf"] = call(tmp_path, "pdftotext", "-raw", "f.pdf", "-")
    for preamble in ["", "\\usepackage[T1]{fontenc}\\usepackage{lmodern}"]:
        source = f"\\documentclass{{article}}\\usepackage{{tikz}}{preamble}\\begin{{document}}"
        (tmp_path / "paper.tex").write_text(
            source + "\\noindent\\resizebox{!}{15cm}{\\input{t}}\\end{document}"
        )
        call(tmp_path, "pdflatex", "-interaction=nonstopmode", "-halt-on-error", "paper.tex")
        found[f"tex {preamble}"] = call(tmp_path, "pdftotext", "-raw", "paper.pdf", "-").replace("\n", "")
    for where, text in found.items():
        assert [name for name in NAMES if name not in unicodedata.normalize("NFC", text)] == [], (where, text)


def test_every_latin_letter_and_other_scripts_compile(celtic, tmp_path):
    words = " ".join(chr(code) for code in [*range(0x21, 0x7F), *range(0xA1, 0x180), *map(ord, "αЖ≥×…")])
    panels = "".join(
        f"  - {{grid: '.', caption: '{word.replace(chr(39), chr(39) * 2)}'}}\n" for word in words.split()
    )
    for part, lines in enumerate([panels.splitlines(True)[:170], panels.splitlines(True)[170:]]):
        (tmp_path / "f.yaml").write_text("celtic: 1\nkind: figure\ncolumns: 14\npanels:\n" + "".join(lines))
        celtic("render", "f.yaml", "-o", f"t{part}.tex", "--standalone")
        latex(tmp_path, f"t{part}.tex")


def test_tex_has_room_for_the_largest_board_that_is_allowed(celtic, tmp_path):
    def board(side):
        rows = [
            "6" + "e" * (side - 2) + "c",
            *["7" + "f" * (side - 2) + "d"] * (side - 2),
            "3" + "b" * (side - 2) + "9",
        ]
        owners = np.random.default_rng(0).choice(list(".br"), (side, side))
        grids = {"board": rows, "owners": map("".join, owners)}
        text = "".join(f"{key}: |\n" + "".join(f"  {row}\n" for row in grid) for key, grid in grids.items())
        (tmp_path / "b.yaml").write_text("celtic: 1\nkind: board\n" + text)
        return "b.yaml"

    celtic("render", board(157), "-o", "t.tex", "--standalone", "--knot", "longest")
    latex(tmp_path, "t.tex")
    assert "write a PDF" in celtic("render", board(158), "-o", "t.tex", code=3)
