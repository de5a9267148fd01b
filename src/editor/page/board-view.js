// A canvas with the viewer's painter and camera, and the marks that the editor draws over a board.
"use strict";

const ZOOM_STEP = 1.4;

/**
 * @param {Grid} grid
 * @returns {Board} Its pieces with no knots, which needs no server and no matching sides.
 */
function plainBoard({ width, cells }) {
  const none = new Uint32Array(), data = { ...app.hello.blank, width, height: cells.length / width };
  return new Board(data, [Uint32Array.from(cells), new Uint32Array(4 * cells.length), none, none, none]);
}

/**
 * @param {string} name A variable of the style sheet, such as `bad`.
 * @returns {string}
 */
function pageColour(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}

/**
 * Gives a pane its three buttons, and their keys.
 * @param {HTMLElement} surface
 * @param {(factor: number) => void} zoom
 * @param {() => void} fit
 */
function offerZoom(surface, zoom, fit) {
  /** @type {Record<string, () => void>} */
  const actions = { "+": () => zoom(ZOOM_STEP), "=": () => zoom(ZOOM_STEP), "-": () => zoom(1 / ZOOM_STEP), 0: fit };
  render(/** @type {Element} */ (surface.parentElement?.querySelector(".zoom")), [
    button("−", actions["-"], { "aria-label": "Zoom out" }), button("+", actions["+"], { "aria-label": "Zoom in" }), button("Fit", fit),
  ]);
  surface.addEventListener("keydown", (event) => void (event.ctrlKey || event.metaKey || actions[event.key]?.()));
}

/** Also picks out the open strands that a gadget's picture names, once all of its moves are shown. */
class StrandPainter extends Painter {
  /**
   * @param {number} index
   * @param {number} cell
   * @param {number} band
   * @returns {number}
   */
  colour(index, cell, band) {
    const { data, sides, step, moves } = this.board, { picked } = /** @type {Data & {picked?: number[]}} */ (data);
    const isPicked = picked && step === moves.length && picked[index] & (1 << sides[cell & SHAPE][band]);
    return isPicked ? WINNING : super.colour(index, cell, band);
  }
}

class BoardView {
  /**
   * @param {string} id
   * @param {PointerHandlers & CameraHandlers} handlers
   */
  constructor(id, handlers) {
    this.canvas = /** @type {HTMLCanvasElement} */ (byId(id));
    this.painter = new StrandPainter(plainBoard(filledGrid(1, 1)), this.canvas);
    this.camera = new Camera(this.painter, { hover: (event) => this.point(event), ...handlers });
    /** Cells of room to leave round the board. */
    this.margin = 0;
    this.isNew = true;
    offerZoom(this.canvas, (factor) => this.camera.zoom(factor), () => this.fit());
  }

  get board() {
    return this.painter.board;
  }

  fit() {
    const { width, height } = this.board.data, { margin } = this;
    this.camera.fit([-margin, -margin, height + 2 * margin, width + 2 * margin]);
  }

  /** @param {Board} board Fitted, unless the user has moved the view of one of the same size. */
  show(board) {
    if (board === this.board) return;
    const { width, height } = this.board.data, isResized = width !== board.data.width || height !== board.data.height;
    this.painter.setBoard(board);
    if (this.isNew || isResized) this.fit();
    this.isNew = false;
    this.camera.redraw();
  }

  /**
   * Says what is under the pointer, and lights its knot.
   * @param {PointerEvent | undefined} event
   */
  point(event) {
    const hit = event && this.camera.hit(event), { board, painter } = this;
    const knot = hit && hit.band >= 0 ? board.knot(hit.index, hit.band) : 0;
    const pointed = hit ? capitalised(board.describeCell(hit.index)) + (knot ? `. ${board.describeBand(hit.index, hit.band)}` : "") : "";
    if (knot !== painter.hovered) {
      painter.hovered = knot;
      this.camera.redraw();
    }
    if (pointed !== app.pointed) {
      app.pointed = pointed;
      renderFoot();
    }
  }

  /**
   * @param {PointerEvent} event
   * @returns {Spot} The cell under it, on the board or off it.
   */
  spot(event) {
    const { row, column } = this.camera.point(event);
    return { row: Math.floor(row), column: Math.floor(column) };
  }

  /**
   * @param {Spot} spot
   * @returns {[number, number]} The pixel in the middle of a cell.
   */
  middle({ row, column }) {
    const [x, y, size] = this.painter.rectangle([row, column, 1, 1]);
    return [x + size / 2, y + size / 2];
  }

  /**
   * Tints and outlines some cells.
   * @param {number[]} box
   * @param {string} colour
   * @param {number} tint
   */
  markBox(box, colour, tint = 0.18) {
    const { context } = this.painter, rectangle = this.painter.rectangle(box);
    context.save();
    Object.assign(context, { strokeStyle: colour, fillStyle: colour, lineWidth: 2.5 * devicePixelRatio });
    context.strokeRect(...rectangle);
    context.globalAlpha = tint;
    context.fillRect(...rectangle);
    context.restore();
  }

  /**
   * A round-ended line through the middles of cells, which may be fractions. Through one cell it is a disc.
   * @param {Spot[]} spots
   * @param {string} colour
   * @param {number} width In cells.
   * @param {number} opacity
   */
  markLine(spots, colour, width, opacity = 1) {
    const { context, scale } = this.painter, lineWidth = Math.max(width * scale, 4 * devicePixelRatio);
    context.save();
    Object.assign(context, { strokeStyle: colour, fillStyle: colour, globalAlpha: opacity, lineWidth, lineCap: "round", lineJoin: "round" });
    context.beginPath();
    if (spots.length === 1) {
      context.arc(...this.middle(spots[0]), lineWidth / 2, 0, 2 * Math.PI);
      context.fill();
    } else {
      for (const spot of spots) context.lineTo(...this.middle(spot));
      context.stroke();
    }
    context.restore();
  }

  /**
   * @param {Spot} spot
   * @param {string} name
   */
  markName(spot, name) {
    const [x, y] = this.middle(spot), size = clamped(this.painter.scale * 0.35, 11 * devicePixelRatio, 16 * devicePixelRatio);
    this.painter.paintTag({ name }, x - this.painter.tagWidth({ name }, size) / 2, y - size * 0.7, size);
  }

  /**
   * A piece that is not there yet.
   * @param {Spot} spot
   * @param {number} shape
   * @param {number} owner
   */
  markPiece({ row, column }, shape, owner) {
    const { context, theme, paths } = this.painter, [x, y, size] = this.painter.rectangle([row, column, 1, 1]);
    const { outlined, band } = this.board.data.widths;
    context.save();
    context.setTransform(size, 0, 0, size, x, y);
    context.beginPath();
    context.rect(0, 0, 1, 1);
    context.clip();
    Object.assign(context, { globalAlpha: 0.8, fillStyle: theme.grounds[owner] });
    context.fill();
    for (const [strokeStyle, lineWidth] of [[theme.ink, outlined], [theme.bands[owner], band]]) {
      Object.assign(context, { strokeStyle, lineWidth });
      for (const path of paths[shape]) context.stroke(path);
    }
    context.restore();
  }
}
