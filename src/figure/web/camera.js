// Which part of a board a painter shows: panning, zooming, pinching and following the canvas's size.
//
//     const painter = new Painter(await Board.load(data), canvas);
//     const camera = new Camera(painter, { claim: (event) => tool.begin(camera.hit(event)) });
//     camera.fit();
//     ...
//     painter.setBoard(await Board.load(newData));
//     camera.redraw();
//
// The page's style gives the canvas its size. Pixels here are the canvas's own, not CSS pixels.
/* exported Camera */
"use strict";

/**
 * @typedef {object} CameraHandlers
 * @property {(context: CanvasRenderingContext2D) => void} [painted] After each frame, for the page to draw over it.
 * @property {() => void} [moved] After each pan, zoom, fit and change of size.
 */

/** In CSS pixels: the largest cell, the largest that fitting makes, and the least of a board that stays in view. */
const LARGEST_CELL = 240, LARGEST_FITTED_CELL = 96, LEAST_BOARD = 60;

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 * @returns {number}
 */
function clamped(value, least, most) {
  return Math.min(Math.max(value, least), most);
}

class Camera {
  /**
   * @param {Painter} painter
   * @param {PointerHandlers & CameraHandlers} handlers
   */
  constructor(painter, handlers = {}) {
    this.painter = painter;
    this.canvas = painter.context.canvas;
    this.handlers = handlers;
    /** The pixels a cell that were asked for. The painter's are rounded from them. */
    this.wanted = 1;
    /** The point in the middle of the canvas, in cells from the board's bottom left corner. */
    this.centre = { row: 0, column: 0 };
    /** @type {(() => void) | undefined} Fits again after a change of size, until the view is moved. */
    this.refit = undefined;
    this.density = devicePixelRatio;
    this.isStale = false;

    listenToGestures(this.canvas, {
      ...handlers,
      pan: (across, down) => this.pan(across * this.density, down * this.density),
      zoom: (factor, about) => this.zoom(factor, ...this.pixel(about)),
    });
    followTheme(() => this.redraw());
    this.measure();
    new ResizeObserver(() => this.resize()).observe(this.canvas);
    // A move to another screen changes the density and not the size.
    addEventListener("resize", () => this.resize());
  }

  /** Paints in the next frame. */
  redraw() {
    if (this.isStale) return;
    this.isStale = true;
    requestAnimationFrame(() => this.isStale && this.paint());
  }

  /** Paints now. */
  paint() {
    this.isStale = false;
    this.place();
    this.painter.paint();
    this.handlers.painted?.(this.painter.context);
  }

  /** @returns {boolean} Whether the canvas had to be given another size. */
  measure() {
    const { canvas } = this;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((size) => Math.max(1, Math.round(size * devicePixelRatio)));
    if (width === canvas.width && height === canvas.height && this.density === devicePixelRatio) return false;
    this.wanted *= devicePixelRatio / this.density;
    this.density = devicePixelRatio;
    Object.assign(canvas, { width, height });
    return true;
  }

  /** A view that was fitted is fitted again, and any other keeps its middle. */
  resize() {
    if (!this.measure()) return;
    const { refit } = this;
    if (refit) refit();
    else this.look(this.centre, this.wanted);
    this.refit = refit;
    // A new size wipes the canvas, and waiting for the next frame would flash.
    this.paint();
  }

  /**
   * @param {number} wanted Pixels a cell.
   * @returns {number} The nearest that the limits allow.
   */
  allowed(wanted) {
    const { width, height } = this.painter.board.data;
    return clamped(wanted, (LEAST_BOARD * this.density) / Math.max(width, height), LARGEST_CELL * this.density);
  }

  /** Tells the painter where the board lies. Bands need a whole number of pixels a cell. */
  place() {
    const { painter, canvas, centre, wanted } = this, { height, widths } = painter.board.data;
    painter.scale = wanted >= widths.detail ? Math.floor(wanted + 1e-6) : wanted;
    painter.left = Math.round(canvas.width / 2 - centre.column * painter.scale);
    painter.top = Math.round(canvas.height / 2 - (height - centre.row) * painter.scale);
  }

  /**
   * Puts a point in the middle, as nearly as keeps some of the board in view.
   * @param {{row: number, column: number}} centre In cells; a cell's own middle is half a cell on.
   * @param {number} wanted Pixels a cell.
   */
  look({ row, column }, wanted = this.wanted) {
    const { width, height } = this.painter.board.data;
    this.wanted = this.allowed(wanted);
    const [across, down] = [this.canvas.width, this.canvas.height].map((size) => Math.max(0, size / 2 - LEAST_BOARD * this.density) / this.wanted);
    this.centre = { row: clamped(row, -down, height + down), column: clamped(column, -across, width + across) };
    this.refit = undefined;
    this.place();
    this.redraw();
    this.handlers.moved?.();
  }

  /**
   * @param {number} across
   * @param {number} down
   */
  pan(across, down) {
    const { centre } = this, { scale } = this.painter;
    this.look({ row: centre.row + down / scale, column: centre.column - across / scale });
  }

  /**
   * Zooms about a pixel.
   * @param {number} factor
   * @param {number} x
   * @param {number} y
   */
  zoom(factor, x = this.canvas.width / 2, y = this.canvas.height / 2) {
    const before = this.painter.scale;
    this.wanted = this.allowed(this.wanted * factor);
    this.place();
    const shift = 1 - this.painter.scale / before;
    this.pan((x - this.canvas.width / 2) * shift, (y - this.canvas.height / 2) * shift);
  }

  /**
   * Fills the canvas with a box, now and after each change of size.
   * @param {number[]} [box] Row, column, height and width. By default the whole board, whatever its size then.
   */
  fit(box) {
    const { data } = this.painter.board, [row, column, height, width] = box ?? [0, 0, data.height, data.width];
    this.measure();
    const fitting = 0.96 * Math.min(this.canvas.width / width, this.canvas.height / height);
    this.look({ row: row + height / 2, column: column + width / 2 }, Math.min(fitting, LARGEST_FITTED_CELL * this.density));
    this.refit = () => this.fit(box);
  }

  /**
   * Pans to a box, unless all of it is in view.
   * @param {number[]} box Row, column, height and width.
   */
  reveal(box) {
    const [x, y, across, down] = this.painter.rectangle(box), [row, column, height, width] = box;
    const isInView = x >= 0 && y >= 0 && x + across <= this.canvas.width && y + down <= this.canvas.height;
    if (!isInView) this.look({ row: row + height / 2, column: column + width / 2 });
  }

  /**
   * @param {Place} event
   * @returns {[number, number]} Its pixel on the canvas.
   */
  pixel({ clientX, clientY }) {
    const { left, top } = this.canvas.getBoundingClientRect();
    return [(clientX - left) * this.density, (clientY - top) * this.density];
  }

  /**
   * @param {Place} event
   * @returns {{row: number, column: number}} Its point in cells, with fractions, on the board or off it.
   */
  point(event) {
    const [x, y] = this.pixel(event), { left, top, scale, board } = this.painter;
    return { row: board.data.height - (y - top) / scale, column: (x - left) / scale };
  }

  /**
   * @param {Place} event
   * @returns {Hit | undefined} The cell under it, and the nearest band there.
   */
  hit(event) {
    return this.painter.hit(...this.pixel(event));
  }
}
