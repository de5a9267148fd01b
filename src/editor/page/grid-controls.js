// The tools, keys and size of a grid.
"use strict";

/** @typedef {{name: string, key: string, help: string, only?: string}} Tool */

/** @type {Tool[]} */
const GRID_TOOLS = [
  { name: "wire", key: "w", help: "Drag from cell to cell to lay a wire. Drag along a wire to cut it." },
  { name: "piece", key: "p", help: "Click to place the piece, and again to turn it." },
  { name: "wall", key: "b", help: "Drag to build a wall." },
  { name: "owner", key: "o", only: "board", help: "Drag over pieces to give them to a player." },
  { name: "port", key: "t", only: "gadget", help: "Click on the edge of the box to add a port, or to take one away." },
  { name: "erase", key: "e", help: "Drag to empty cells. The right button does this with any tool." },
  { name: "select", key: "s", help: "Drag to select, and drag the selection to move it." },
  { name: "pan", key: "h", help: "Drag to move the view. The middle button and two fingers do this with any tool." },
];
const LONGEST_SIDE = 1000;

/**
 * @param {Tool[]} tools
 * @param {string} taken
 * @param {(name: string) => void} take
 * @returns {Tag}
 */
function toolButtons(tools, taken, take) {
  return tag("div", { class: "group" }, tools.map(({ name, key, help }) => (
    button(capitalised(name), () => take(name), { "aria-pressed": name === taken, title: `${help} (${key.toUpperCase()})` }))));
}

/** @returns {Tool[]} */
function gridTools() {
  return GRID_TOOLS.filter(({ only }) => !only || only === gridEditor.model.type);
}

/** @type {Record<string, (editor: GridEditor) => void>} With nothing selected, the first three take the whole grid. */
const GRID_ACTIONS = {
  turn: (editor) => editor.commit(editor.selection.transformed(editor.model, turned)),
  mirror: (editor) => editor.commit(editor.selection.transformed(editor.model, mirrored)),
  copy: (editor) => editor.selection.copy(editor.model),
  cut: (editor) => {
    if (!editor.selection.box) return;
    editor.selection.copy(editor.model);
    editor.commit(editor.selection.deleted(editor.model));
  },
  paste: (editor) => {
    editor.take("select");
    editor.commit(editor.selection.pasted(editor.model, editor.cursor));
  },
  delete: (editor) => {
    editor.selection.box ??= boxBetween(editor.cursor, editor.cursor);
    editor.commit(editor.selection.deleted(editor.model));
  },
};

/** @returns {Child[]} */
function gridToolbar() {
  const editor = gridEditor, { tool, selection, model } = editor, { owners } = app.hello.blank;
  /** @type {(name: string, key: string, isOff?: boolean) => Tag} */
  const action = (name, key, isOff = false) => button(capitalised(name), () => GRID_ACTIONS[name](editor), { title: key, disabled: isOff });
  const kinds = app.hello.kinds.map(({ name, upright, shapes }) => {
    const isTaken = shapes.includes(editor.shape);
    const take = () => (editor.shape = isTaken ? withSidesMoved(editor.shape, turnedSide) : upright);
    return button(pieceIcon(isTaken ? editor.shape : upright, owners[editor.owner]), take,
      { class: "icon", "aria-label": name, title: `${capitalised(name)}; again to turn it`, "aria-pressed": isTaken });
  });
  const colours = owners.map((name, owner) => button(capitalised(name), () => (editor.owner = owner), { class: name, "aria-pressed": owner === editor.owner }));
  return [
    toolButtons(gridTools(), tool, (name) => editor.take(name)),
    tool === "piece" && tag("div", { class: "group" }, kinds),
    model.type === "board" && ["wire", "piece", "owner"].includes(tool) && tag("div", { class: "group" }, colours),
    tool === "select" && tag("div", { class: "group" }, action("turn", "R"), action("mirror", "M"), action("copy", "Ctrl+C"),
      action("cut", "Ctrl+X", !selection.box), action("paste", "Ctrl+V", !selection.copied), action("delete", "Delete", !selection.box)),
  ];
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the key was one of the grid's.
 */
function pressOnGrid(event) {
  const editor = gridEditor, key = event.key.toLowerCase(), isOnCanvas = event.target === editor.view.canvas;
  const side = SIDES.findIndex((other) => other.key === event.key), tool = gridTools().find((other) => other.key === key);
  if (event.ctrlKey || event.metaKey) {
    const name = { c: "copy", x: "cut", v: "paste" }[key], isForText = !isOnCanvas && !getSelection()?.isCollapsed;
    if (name && !isForText) GRID_ACTIONS[name](editor);
    else if (key === "a") {
      editor.take("select");
      editor.selection.choose(wholeOf(editor.model.grid));
    } else return false;
  } else if (tool) editor.take(tool.name);
  else if (key === "r" && editor.tool === "piece") editor.shape = withSidesMoved(editor.shape, turnedSide);
  else if (key === "r" || key === "m") GRID_ACTIONS[key === "r" ? "turn" : "mirror"](editor);
  else if (key === "escape") editor.selection.choose(undefined);
  else if (["delete", "backspace"].includes(key) && (isOnCanvas || editor.selection.box)) GRID_ACTIONS.delete(editor);
  else if (side >= 0 && (isOnCanvas || editor.selection.box)) editor.arrow(side, event.shiftKey);
  else if ([" ", "enter"].includes(key) && isOnCanvas) editor.useAtCursor();
  else return false;
  return true;
}

/**
 * @param {GridModel} model
 * @returns {Tag}
 */
function sizeSection(model) {
  const { cursor } = gridEditor, [, , height, width] = wholeOf(model.grid), range = { min: 1, max: LONGEST_SIDE, required: true };
  /** @type {(block: Block) => void} */
  const become = (block) => {
    gridEditor.selection.choose(undefined);
    gridEditor.commit(withBlock(model, block));
  };
  /** @type {(axis: "row" | "column", count: number) => Tag} */
  const splicers = (axis, count) => row(
    button(`Insert ${axis}`, () => become(spliced(model, axis, cursor[axis], 1))),
    button(`Remove ${axis}`, () => become(spliced(model, axis, cursor[axis], -1)), { disabled: count === 1 }));
  return section("Size",
    numberField("Columns", width, (columns = width) => become(cutFrom(model, [0, 0, height, columns])), range),
    numberField("Rows", height, (rows = height) => become(cutFrom(model, [0, 0, rows, width])), range),
    aside(`At the cursor, [${cursor.row}, ${cursor.column}]:`), splicers("row", height), splicers("column", width),
    row(button("Add a margin", () => become(cutFrom(model, [-1, -1, height + 2, width + 2])))));
}
