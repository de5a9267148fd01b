"""The editor: figures, and their exports beside those of `celtic render`."""

import base64

import pytest
from editing import export


def preview(editor):
    return base64.b64decode(editor.page.get_attribute("#preview", "src").partition(",")[2])


def test_a_cropped_labelled_and_styled_figure_is_exported_in_every_format(edit, celtic, tmp_path):
    editor = edit("instances/puzzle.yaml")
    editor.click("Figure")
    previews = [preview(editor)]
    editor.drag((1, 0), (3, 2), canvas="crop")
    previews.append(preview(editor))
    editor.click("Label")
    editor.drag((2, 1), canvas="crop")
    editor.fill("Label", "a: $x_1$ <b>")
    previews.append(preview(editor))
    editor.tick("math")
    editor.tick("Simulate or solve it first")
    editor.choose("Theme", "greyscale")
    editor.fill("Caption", "50% of #1")
    previews.append(preview(editor))
    assert len(set(previews)) == 4
    editor.says("#description", 'crop: "1,0:3,2"')

    exported = {
        extension: export(editor, celtic, tmp_path, extension)
        for extension in ["png", "svg", "pdf", "tex", "gif", "html"]
    }
    assert exported["png"] == previews[-1]
    assert (tmp_path / "puzzle.figure.yaml").read_text() == editor.page.inner_text("#description")

    editor.fill("Width", "3 parsecs")
    editor.says("#verdict", "The figure cannot be drawn")
    editor.fill("Width", "60mm")
    editor.choose("Format", "png")
    editor.click("Export…", "Export")
    editor.says("dialog", "Replace puzzle.png and puzzle.figure.yaml?")
    editor.click("Cancel")
    assert (tmp_path / "puzzle.png").read_bytes() == exported["png"]

    editor.click("Files", "puzzle.figure.yaml")
    assert preview(editor) == exported["png"]


@pytest.mark.parametrize(
    ("file", "tick"), [("gadgets/and.yaml", "Feed a"), ("instances/prism.yaml", "Panel orthogonal")]
)
def test_a_gadget_and_a_source_are_exported(edit, celtic, tmp_path, file, tick):
    editor = edit(file)
    editor.click("Figure")
    plain = preview(editor)
    editor.tick(tick)
    assert export(editor, celtic, tmp_path, "png") == preview(editor) != plain
