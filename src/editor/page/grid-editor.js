// Drawing on the grid of a board or a gadget, with a pointer or with keys.
"use strict";

const SECOND_BUTTON = 2;

class GridEditor {
  constructor() {
    this.view = new BoardView("drawing", { claim: (event) => this.claim(event), painted: () => this.paintMarks() });
    this.selection = new GridSelection();
    this.tool = "wire";
    this.shape = app.hello.kinds[2].upright;
    this.owner = 0;
    this.isByKnot = true;
    /** @type {Spot} */
    this.cursor = { row: 0, column: 0 };
    /** @type {Spot} Where a selection that is made with keys began. */
    this.anchor = this.cursor;
    /** @type {GridModel | undefined} The model as a drag has made it so far. */
    this.stroke = undefined;
    /** @type {Model | undefined} The one that the view was last given plainly. */
    this.drawn = undefined;
    /** All that the marks depended on when they were last painted. */
    this.marked = "";
    this.view.canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    for (const name of ["focus", "blur"]) this.view.canvas.addEventListener(name, () => this.view.camera.redraw());
  }

  reset() {
    this.selection.choose(undefined);
    Object.assign(this, { tool: "wire", owner: 0, cursor: { row: 0, column: 0 }, stroke: undefined, drawn: undefined });
    this.view.isNew = true;
  }

  /** @returns {GridModel} Only asked while the drawing is shown. */
  get model() {
    return /** @type {GridModel} */ (app.sheet?.model);
  }

  /** @param {GridModel} model */
  commit(model) {
    this.stroke = undefined;
    app.sheet?.redraw(model);
    const { floating } = this.selection;
    // The sheet keeps its own model if this one is no different.
    if (floating?.result === model) floating.result = this.model;
    refresh();
  }

  /** @param {string} tool */
  take(tool) {
    this.tool = tool;
    if (tool !== "select") this.selection.choose(undefined);
    if (tool === "owner" && !this.owner) this.owner = 1;
  }

  /** Shows the drawing: with its knots if the server has found them, and plainly until then. */
  sync() {
    const model = this.stroke ?? this.model, whole = wholeOf(model.grid), { view, selection } = this;
    const checked = !this.stroke && findings.isFresh ? findings.drawing : undefined;
    this.cursor = nearestIn(whole, this.cursor);
    if (selection.box && !boxHolds(whole, { row: selection.box[0] + selection.box[2] - 1, column: selection.box[1] + selection.box[3] - 1 })) {
      selection.choose(undefined);
    }
    view.margin = model.type === "gadget" ? 1 : 0;
    view.painter.byKnot = this.isByKnot && Boolean(checked);
    if (checked && checked !== view.board) model.grid.cells.forEach((cell, index) => (checked.cells[index] |= cell & WALL));
    if (checked) view.show(checked);
    else if (this.drawn !== model) view.show(plainBoard(model.grid));
    this.drawn = checked ? undefined : model;
    const marked = JSON.stringify([selection.box, this.cursor, this.clashes, view.painter.byKnot]);
    if (marked !== this.marked) view.camera.redraw();
    this.marked = marked;
  }

  /** @returns {number[][]} The sides that are known not to match. */
  get clashes() {
    return !this.stroke && findings.isFresh ? findings.clashes : [];
  }

  /**
   * @param {PointerEvent} event
   * @returns {Drag | undefined}
   */
  claim(event) {
    const { view, model } = this, first = view.spot(event), tool = event.button === SECOND_BUTTON ? "erase" : this.tool;
    const reach = model.type === "gadget" && ["wire", "port"].includes(tool) ? 1 : 0;
    const area = [-reach, -reach, heightOf(model.grid) + 2 * reach, model.grid.width + 2 * reach];
    if (!boxHolds(area, first) || tool === "pan") return undefined;
    this.anchor = this.cursor = nearestIn(wholeOf(model.grid), first);
    const cancel = () => {
      this.stroke = undefined;
      refresh();
    };
    if (tool === "port") return { end: () => this.commit(withPortToggled(model, this.cursor, view.camera.point(event))) };
    const stepTo = tool === "select" ? this.selecting(first) : this.drawing(tool, first);
    let last = first;
    refresh();
    return {
      move: (moved) => {
        const target = nearestIn(area, view.spot(moved));
        // A quick pointer skips cells.
        while (!isSameSpot(last, target)) {
          const [rows, columns] = [target.row - last.row, target.column - last.column];
          const side = Math.abs(rows) > Math.abs(columns) ? (rows > 0 ? NORTH : SOUTH) : columns > 0 ? EAST : WEST;
          stepTo(last, side);
          last = beside(last, side);
          refresh();
        }
      },
      end: () => this.commit(this.stroke ?? model),
      cancel,
    };
  }

  /**
   * Begins a drag that moves the selection, or else makes a new one.
   * @param {Spot} first
   * @returns {(from: Spot, side: number) => void} Carries it one cell on.
   */
  selecting(first) {
    const { selection } = this, held = selection.box;
    if (!held || !boxHolds(held, first)) {
      selection.choose(boxBetween(first, first));
      return (from, side) => selection.choose(boxBetween(first, beside(from, side)));
    }
    const { under, block, corner } = selection.lifted(this.model);
    return (from, side) => {
      const { row, column } = beside(from, side);
      this.stroke = selection.lay(this.model, under, block, { row: corner.row + row - first.row, column: corner.column + column - first.column });
    };
  }

  /**
   * Begins a stroke. A wire that begins along one that is there cuts it.
   * @param {string} tool
   * @param {Spot} first
   * @param {boolean} usesFirst Whether the tool acts on the first cell too.
   * @returns {(from: Spot, side: number) => void} Carries it one cell on.
   */
  drawing(tool, first, usesFirst = true) {
    const model = structuredClone(this.model), { grid } = model, owner = model.type === "board" ? this.owner : 0;
    const old = cellAt(grid, first);
    const isOfKind = app.hello.kinds.some(({ shapes }) => shapes.includes(old & SHAPE) && shapes.includes(this.shape));
    if (tool === "piece" && usesFirst && isOfKind) this.shape = withSidesMoved(old & SHAPE, turnedSide);
    /** @type {(spot: Spot) => void} */
    const paint = (spot) => {
      const shape = cellAt(grid, spot) & SHAPE;
      if (tool === "owner" && shape) setCell(grid, spot, shape | (owner << OWNER_SHIFT));
      if (tool === "piece") setCell(grid, spot, this.shape | (owner << OWNER_SHIFT));
      if (tool === "wall") setCell(grid, spot, WALL);
      if (tool === "erase") setCell(grid, spot, 0);
    };
    if (usesFirst) paint(first);
    this.stroke = model;
    /** @type {boolean | undefined} */
    let isLaying;
    return (from, side) => {
      const to = beside(from, side);
      paint(to);
      if (tool === "wire") {
        isLaying ??= !(cellAt(grid, from) & (1 << side) && cellAt(grid, to) & (1 << opposite(side)));
        setSide(grid, from, side, isLaying, owner);
        setSide(grid, to, opposite(side), isLaying, owner);
        if (model.type === "gadget" && isLaying) addPortIfCrossing(model, from, side);
      }
      this.cursor = nearestIn(wholeOf(grid), to);
      this.stroke = { ...model };
    };
  }

  /**
   * An arrow key moves the selection or the cursor, and with Shift drags the tool.
   * @param {number} side
   * @param {boolean} isDragging
   */
  arrow(side, isDragging) {
    const { model, selection, cursor, tool } = this, whole = wholeOf(model.grid), next = nearestIn(whole, beside(cursor, side));
    if (selection.box && !isDragging) return this.commit(selection.moved(model, SIDES[side].row, SIDES[side].column));
    if (isDragging && tool === "select") {
      if (!selection.box) this.anchor = cursor;
      selection.choose(boxBetween(this.anchor, next));
    } else if (isDragging && (model.type === "gadget" || !isSameSpot(next, cursor))) {
      this.drawing(tool, cursor, false)(cursor, side);
      this.commit(this.stroke ?? model);
    }
    this.cursor = next;
    this.view.camera.reveal([next.row, next.column, 1, 1]);
  }

  useAtCursor() {
    const { model, cursor, tool } = this;
    if (tool === "select") return this.selection.choose(boxBetween(cursor, cursor));
    if (tool === "port") return this.commit(withPortToggled(model, cursor, { row: cursor.row + 0.5, column: cursor.column + 0.5 }));
    this.drawing(tool, cursor);
    this.commit(this.stroke ?? model);
  }

  paintMarks() {
    const model = this.stroke ?? app.sheet?.model, { view, selection, cursor } = this;
    if (!model || model.type === "graph") return;
    const { width } = model.grid, bad = pageColour("clash"), chosen = pageColour("link");
    if (model.type === "gadget") paintWalls(view, model.grid);
    if (selection.box) view.markBox(selection.box, chosen);
    else if (view.canvas.matches(":focus")) view.markBox([cursor.row, cursor.column, 1, 1], chosen, 0);
    for (const [index, side] of this.clashes) {
      const edge = beside({ row: Math.floor(index / width), column: index % width }, side, 0.5);
      view.markLine([beside(edge, turnedSide(side), 0.38), beside(edge, turnedSide(side), -0.38)], bad, 0.16);
    }
    for (const port of model.type === "gadget" ? model.ports : []) {
      const [outward, inward] = [port.side, opposite(port.side)].map((side) => "↑→↓←"[side]);
      const sign = { in: inward, out: outward, starter: "↑" }[port.flow] ?? "";
      view.markLine([beside(port, port.side, 0.5), beside(port, port.side, 0.8)], view.painter.theme.accent, 0.05);
      view.markName(beside(port, port.side, 0.9), `${port.name} ${sign}`.trim());
    }
  }
}

/**
 * Hatches a gadget's walls, which are marks and not yet pieces.
 * @param {BoardView} view
 * @param {Grid} grid
 */
function paintWalls({ painter, board }, grid) {
  const { context, theme } = painter;
  Object.assign(context, { strokeStyle: theme.plain, lineWidth: devicePixelRatio });
  context.beginPath();
  grid.cells.forEach((cell, index) => {
    if (cell !== WALL) return;
    const [x, y, size] = painter.rectangle(board.box(index));
    for (const [x1, y1, x2, y2] of [[0, 0.5, 0.5, 0], [0, 1, 1, 0], [0.5, 1, 1, 0.5]]) {
      context.moveTo(x + x1 * size, y + y1 * size);
      context.lineTo(x + x2 * size, y + y2 * size);
    }
  });
  context.stroke();
}

/**
 * Makes a port of a side that leads out of the box, with a wire or a corridor to it.
 * @param {GadgetModel} model
 * @param {Spot} from
 * @param {number} heading
 */
function addPortIfCrossing(model, from, heading) {
  const { grid, ports, hands } = model, whole = wholeOf(grid), to = beside(from, heading);
  if (boxHolds(whole, from) === boxHolds(whole, to)) return;
  const [spot, side] = boxHolds(whole, from) ? [from, heading] : [to, opposite(heading)];
  if (ports.some((port) => isSameSpot(port, spot) && port.side === side)) return;
  const name = [...(hands.length ? "ABCDEFGHIJKLMNOPQRSTUVWXYZ" : "abcdefghijklmnopqrstuvwxyz")].find((letter) => ports.every((port) => port.name !== letter));
  ports.push({ name: name ?? `p${ports.length}`, flow: hands.length ? "wire" : side === NORTH ? "out" : "in", ...spot, side });
  if (hands.length) setSide(grid, spot, side, true);
  else setCell(grid, spot, 0);
}

/**
 * @param {GridModel} old
 * @param {Spot} spot
 * @param {Spot} point With fractions. In a corner of the box it tells which side is meant.
 * @returns {GridModel} With a port more or less at a cell on the edge.
 */
function withPortToggled(old, spot, point) {
  const model = structuredClone(old), middle = { row: spot.row + 0.5, column: spot.column + 0.5 };
  if (model.type !== "gadget") return old;
  const lean = (/** @type {number} */ side) => (point.row - middle.row) * SIDES[side].row + (point.column - middle.column) * SIDES[side].column;
  const outer = [NORTH, EAST, SOUTH, WEST].filter((side) => !boxHolds(wholeOf(model.grid), beside(spot, side)));
  const [side] = outer.sort((one, other) => lean(other) - lean(one));
  const there = model.ports.findIndex((port) => isSameSpot(port, spot) && (port.side === side || !outer.includes(port.side)));
  if (there >= 0) model.ports.splice(there, 1);
  else if (side === undefined) notify("A port stands on the edge of the box.", "unknown");
  else addPortIfCrossing(model, spot, side);
  return model;
}
