"""A paper and a talk built from the program's output alone, and the text of figures as Poppler reads it."""

import re
import shutil
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from test_figures import WIDTH, call, distance, latex, rasterise

SOURCES = Path(__file__).with_name("latex")


@pytest.fixture
def parts(celtic, celtic_text, tmp_path):
    """Everything that the paper and the talk take in. Nothing may be left out of a figure."""
    shutil.copytree(SOURCES, tmp_path, dirs_exist_ok=True)
    celtic("package")
    for name, flags in [("table", []), ("counts", ["--counts"])]:
        (tmp_path / f"{name}.tex").write_text(celtic_text("table", "--style", "latex", "--size", 3, *flags))
    for command in [
        "gadget.yaml -o gadget.tex --width 105mm",
        "graph.yaml -o board.tex --width 122mm --math",
        "graph.yaml -o slide.tex --height 68mm --view board --math --font-size 9pt",
        "graph.yaml -o turned.pdf --width 85mm --view board --math --turn right --theme greyscale --legend",
        "--fragment tee --owner red -o piece.pdf --height 5mm",
    ]:
        celtic_text("render", *command.split())


def build(folder, name):
    log = call(folder, "pdflatex", "-interaction=nonstopmode", "-halt-on-error", f"{name}.tex")
    assert re.findall("(?:Missing character|Overfull).*", log) == []
    return call(folder, "pdftotext", f"{name}.pdf", "-")


@pytest.mark.usefixtures("parts")
def test_an_lncs_paper(tmp_path):
    text = build(tmp_path, "paper")
    assert all(words in text for words in ["PSPACE-complete", "CHOICE", "α", "∧", "Blue claims it"]), text
    assert "$" not in text


@pytest.mark.usefixtures("parts")
def test_a_beamer_talk_with_pictures_pasted_in(tmp_path):
    talk = tmp_path / "talk.tex"
    talk.write_text(re.sub(r"%PASTE (\S+)", lambda name: (tmp_path / name[1]).read_text(), talk.read_text()))
    assert "CHOICE" in build(tmp_path, "talk")
    assert "Pages:           3\n" in call(tmp_path, "pdfinfo", "talk.pdf")


def test_the_table_needs_no_package(celtic_text, tmp_path):
    table = celtic_text("table", "--style", "latex", "--size", 3, "--counts")
    (tmp_path / "bare.tex").write_text(
        f"\\documentclass{{llncs}}\\begin{{document}}\\noindent\n{table}\\end{{document}}"
    )
    assert "P-complete" in build(tmp_path, "bare")


def test_a_documents_tikz_styles_change_nothing(celtic, tmp_path, instances):
    celtic("render", instances / "latch.yaml", "-o", "t.tex", "--width", "100mm", "--standalone")
    styles = "\\tikzset{every picture/.style={scale=0.5},every node/.style={draw},every path/.style={dashed}}"
    text = (tmp_path / "t.tex").read_text()
    (tmp_path / "u.tex").write_text(text.replace("\\begin{document}", styles + "\\begin{document}"))
    for name in ["t.tex", "u.tex"]:
        latex(tmp_path, name)
    assert distance(rasterise(tmp_path, "t.pdf"), rasterise(tmp_path, "u.pdf")) == 0


@pytest.mark.parametrize("flags", [[], ["--width", "160mm"]])
def test_a_long_strip_makes_a_page(celtic, tmp_path, flags):
    rows = ["┌" + "─" * 2998 + "┐", "└" + "─" * 2998 + "┘"]
    (tmp_path / "b.yaml").write_text("celtic: 1\nkind: board\nboard: |\n  " + "\n  ".join(rows))
    for name in ["f.pdf", "t.tex"]:
        celtic("render", "b.yaml", "-o", name, "--standalone", *flags)
    latex(tmp_path, "t.tex")
    for name in ["f.pdf", "t.pdf"]:
        facts = call(tmp_path, "pdfinfo", name)
        assert "Pages:           1\n" in facts
        assert float(re.search(r"Page size: +[\d.]+ x ([\d.]+)", facts)[1]) >= (3 if flags else 10)


def font_sizes(folder, name):
    """In points, the size of each run of text. Poppler rounds it, so the page is enlarged."""
    page = ElementTree.fromstring(
        call(folder, "pdftohtml", "-xml", "-stdout", "-noroundcoord", "-zoom", "3", "-i", name)
    )
    return [float(font.get("size")) / 3 for font in page.iter("fontspec")]


@pytest.mark.parametrize(
    "name", ["claiming.yaml", "choices.yaml", "figure-13.yaml", "figures/figure-13.yaml"]
)
def test_no_text_is_under_six_points(celtic_text, tmp_path, instances, name):
    celtic_text("render", instances / name, "-o", "f.pdf", "--width", "85mm")
    celtic_text("render", instances / name, "-o", "t.tex", "--width", "85mm", "--standalone")
    latex(tmp_path, "t.tex")
    for pdf in ["f.pdf", "t.pdf"]:
        assert 6 <= min(font_sizes(tmp_path, pdf)) <= max(font_sizes(tmp_path, pdf)) < 10


def caption(folder, text, keys=""):
    (folder / "f.yaml").write_text(
        f"celtic: 1\nkind: figure\n{keys}style: {{math: true, font-size: 30pt, lines: false}}\n"
        f"width: 6in\npanels: [{{grid: '{'.' * 24}', caption: '{text}'}}]\n"
    )


@pytest.mark.parametrize(
    ("text", "font"),
    [
        (r"$\bar x_1^2 \lor \overline{y \cap z} \leq \Omega$", None),
        ("שלום 12 مرحبا", None),
        ("Office AVA שלום", "lmroman10-regular.otf"),
        ("Office AVA", "DejaVuSerif.ttf"),
    ],
)
def test_text_is_alike_in_every_format(celtic_text, tmp_path, text, font):
    path = font and next(Path("/usr/share").rglob(font))
    caption(tmp_path, text, f"font: {path}\n" if font else "")
    celtic_text("render", "f.yaml", "-o", "f.png", "--dpi", WIDTH // 6)
    png = Image.open(tmp_path / "f.png").convert("RGB")
    assert (np.asarray(png) < 100).mean() > 0.02
    for name in ["f.svg", "f.pdf"]:
        celtic_text("render", "f.yaml", "-o", name)
        assert distance(png, rasterise(tmp_path, name).crop((0, 0, *png.size))) < 0.005
    if font:
        assert "Office AVA" in call(tmp_path, "pdftotext", "f.pdf", "-")


def test_hebrew_and_arabic_are_set_as_pango_sets_them(celtic_text, tmp_path):
    def ink(picture):
        return picture.crop(picture.convert("L").point(lambda grey: grey < 128).getbbox()).resize((600, 100))

    def by_pango(text):
        (tmp_path / "p.svg").write_text(
            '<svg xmlns="http://www.w3.org/2000/svg" width="600" height="100"><rect width="600" height="100" '
            f'fill="white"/><text x="20" y="60" font-size="40" font-family="DejaVu Sans">{text}</text></svg>'
        )
        return ink(rasterise(tmp_path, "p.svg"))

    for text in ["a שלום עולם b", "a مرحبا بالعالم b"]:
        caption(tmp_path, text)
        celtic_text("render", "f.yaml", "-o", "f.png")
        ours = ink(Image.open(tmp_path / "f.png").convert("RGB"))
        backward = "a " + text[2:-2][::-1] + " b"
        assert distance(ours, by_pango(text)) < 0.04 < distance(ours, by_pango(backward))


def test_every_symbol_compiles_with_no_package(celtic_text, tmp_path, instances):
    manual = (instances.parent / "docs/figures.md").read_text()
    listed = manual[manual.index("| mathematics |") :].split("\n\n")[0]
    commands = sorted(set(re.findall(r"\\[A-Za-z]+", listed)))
    assert len(commands) > 60
    text = " ".join(f"${command}{{x}}$" for command in commands)
    (tmp_path / "f.yaml").write_text(
        f"celtic: 1\nkind: figure\nstyle: {{math: true}}\npanels: [{{grid: '{'.' * 20}', caption: '{text}'}}]\n"
    )
    celtic_text("render", "f.yaml", "-o", "t.tex", "--standalone")
    assert "\\fill" not in (tmp_path / "t.tex").read_text().split("\\node", 1)[1]
    latex(tmp_path, "t.tex")
