// Painting the part of the board that is in view. Each look of a cell is drawn once and copied by
// the pixel, so a frame costs what the window holds, however large the board is.
/* exported Painter */
"use strict";

/** @typedef {{row: number, column: number, index: number, band: number}} Hit A cell and a band, which is -1 if it has none. */

const HOVER = "#e0218a";
// A band's colour is its place in a palette: the three owners, these three, and then the knots.
const FADED = 3, WINNING = 4, HOVERED = 5, FIRST_KNOT = 6;
const TAG_PADDING = 3;
// More boxes than this would hide a board that is too small for bands.
const MOST_SMALL_BOXES = 2000;

/**
 * @param {string} colour As `#rrggbb`.
 * @returns {number} The pixel as it lies in an image's memory.
 */
function pixelOf(colour) {
  const channels = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  return new Uint32Array(Uint8Array.of(...channels, 255).buffer)[0];
}

/**
 * @param {HTMLCanvasElement} canvas
 * @returns {CanvasRenderingContext2D}
 */
function contextOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
}

class Painter {
  /**
   * @param {Board} board
   * @param {HTMLCanvasElement} canvas
   */
  constructor(board, canvas) {
    const { theme, shapes, byKnot } = board.data;
    this.board = board;
    this.context = contextOf(canvas);
    this.scratch = contextOf(document.createElement("canvas"));
    this.image = new ImageData(1, 1);
    this.paths = board.sides.map((sides, shape) => sides.map((side) => new Path2D(shapes[shape][side] ?? "")));
    /** The board's light or dark colours, whichever the page had at the last frame. */
    this.theme = theme;
    /** @type {string[]} */
    this.palette = [];
    /** The same for cells too small for bands, where white would not show. */
    this.flat = new Uint32Array();
    /** @type {Map<number, Uint32Array>} */
    this.sprites = new Map();
    this.spriteSize = 0;
    /** Pixels a cell, and the pixel of the board's top left. */
    this.scale = 1;
    this.left = 0;
    this.top = 0;
    this.byKnot = byKnot;
    this.hovered = 0;
    /** Whether the last move that is shown is marked even if no other follows. */
    this.marksFinalMove = false;
    /** @type {Gadget | undefined} */
    this.chosen = undefined;
  }

  /**
   * Shows another board in the same place.
   * @param {Board} board
   */
  setBoard(board) {
    this.board = board;
    this.hovered = 0;
    this.chosen = undefined;
  }

  takeUpTheme() {
    const theme = isDark() ? this.board.data.darkTheme : this.board.data.theme;
    // Each board brings its own copy, and drawing every sprite again would be the most of an edit's time.
    const isSame = theme === this.theme || JSON.stringify(theme) === JSON.stringify(this.theme);
    this.theme = theme;
    if (isSame && this.palette.length) return;
    this.palette = [...theme.bands, theme.wall[1], theme.winning, HOVER, ...theme.knots];
    this.flat = Uint32Array.from([theme.plain, ...theme.bands.slice(1), theme.wall[0], ...this.palette.slice(WINNING)], pixelOf);
    this.sprites.clear();
  }

  /**
   * @param {number} index
   * @param {number} cell
   * @param {number} band
   * @returns {number} The band's place in the palette.
   */
  colour(index, cell, band) {
    const board = this.board, knot = board.knot(index, band);
    if (knot && knot === this.hovered) return HOVERED;
    if (cell & WALL) return FADED;
    if (this.byKnot) return knot ? FIRST_KNOT + board.field(knot, PLACE) - 1 : 0;
    return knot && board.field(knot, PICKED) ? WINNING : cell >> OWNER_SHIFT;
  }

  /**
   * @param {number} index
   * @returns {Uint32Array} The cell's pixels.
   */
  sprite(index) {
    const cell = this.board.cell(index), paths = this.paths[cell & SHAPE];
    let key = 0;
    for (let band = 0; band < paths.length; band++) key |= this.colour(index, cell, band) << (4 * band);
    key = key * 128 + cell;
    const known = this.sprites.get(key);
    if (known) return known;

    const { widths } = this.board.data, theme = this.theme, context = this.scratch, size = this.scale;
    context.fillStyle = !cell ? theme.paper : cell & WALL ? theme.wall[0] : theme.grounds[cell >> OWNER_SHIFT];
    context.fillRect(0, 0, 1, 1);
    /** @type {(path: Path2D, colour: string, width: number) => void} */
    const stroke = (path, colour, width) => {
      Object.assign(context, { strokeStyle: colour, lineWidth: width, lineJoin: "round" });
      context.stroke(path);
    };
    if (!cell) stroke(new Path2D("M0 0H1V1H0Z"), theme.grid, 0.025);
    paths.forEach((path) => stroke(path, cell & WALL ? theme.wall[2] : theme.ink, widths.outlined));
    paths.forEach((path, band) => stroke(path, this.palette[this.colour(index, cell, band)], widths.band));
    const sprite = new Uint32Array(context.getImageData(0, 0, size, size).data.buffer);
    this.sprites.set(key, sprite);
    return sprite;
  }

  /** @param {Uint32Array} pixels */
  paintBands(pixels) {
    const { width, height } = this.image, { scale, left, top } = this, data = this.board.data;
    if (this.spriteSize !== scale) {
      this.sprites.clear();
      this.spriteSize = this.scratch.canvas.width = this.scratch.canvas.height = scale;
      this.scratch.scale(scale, scale);
    }
    for (let down = Math.max(0, Math.floor(-top / scale)); down < data.height && top + down * scale < height; down++) {
      const y = top + down * scale, firstRow = Math.max(0, -y), endRow = Math.min(scale, height - y);
      for (let column = Math.max(0, Math.floor(-left / scale)); column < data.width && left + column * scale < width; column++) {
        const x = left + column * scale, first = Math.max(0, -x), end = Math.min(scale, width - x);
        const sprite = this.sprite((data.height - 1 - down) * data.width + column);
        for (let v = firstRow; v < endRow; v++) {
          const to = (y + v) * width + x, from = v * scale;
          for (let u = first; u < end; u++) pixels[to + u] = sprite[from + u];
        }
      }
    }
  }

  /**
   * @param {number} index
   * @returns {number} The place in the palette of the cell's most telling band, or -1 if it is empty.
   */
  summary(index) {
    const cell = this.board.cell(index), count = this.paths[cell & SHAPE].length;
    let best = -1;
    for (let band = 0; band < count; band++) {
      const colour = this.colour(index, cell, band);
      if (colour === HOVERED || colour === FADED) return colour;
      best = Math.max(best, colour);
    }
    return best;
  }

  /** @param {Uint32Array} pixels */
  paintOverview(pixels) {
    const { width, height } = this.image, { scale, left, top } = this, data = this.board.data;
    const first = Math.max(0, left), end = Math.min(width, Math.floor(left + data.width * scale));
    for (let y = Math.max(0, top), last = -1; y < Math.min(height, Math.floor(top + data.height * scale)); y++) {
      const row = data.height - 1 - Math.floor((y - top) / scale);
      if (row === last) {
        pixels.copyWithin(y * width, (y - 1) * width, y * width);
        continue;
      }
      last = row;
      for (let x = first, known = -1, colour = -1; x < end; x++) {
        const index = row * data.width + Math.floor((x - left) / scale);
        if (index !== known) colour = this.summary(index);
        known = index;
        if (colour >= 0) pixels[y * width + x] = this.flat[colour];
      }
    }
  }

  /**
   * @param {number[]} box Row, column, height and width.
   * @returns {[number, number, number, number]} Its pixels: left, top, width and height.
   */
  rectangle([row, column, height, width]) {
    const { scale, left, top } = this;
    return [left + column * scale, top + (this.board.data.height - row - height) * scale, width * scale, height * scale];
  }

  /**
   * @param {Named} named
   * @param {number} size
   * @returns {number} The width of its tag.
   */
  tagWidth({ name, lettering }, size) {
    this.context.font = `${size}px sans-serif`;
    return (lettering ? lettering.width * size : this.context.measureText(name).width) + 2 * TAG_PADDING;
  }

  /**
   * A name on a tag, narrowed if it has too little room.
   * @param {Named} named
   * @param {number} x
   * @param {number} y
   * @param {number} size
   * @param {number} room
   */
  paintTag(named, x, y, size, room = Infinity) {
    const { context, theme } = this, { name, lettering } = named;
    const width = Math.min(this.tagWidth(named, size), room), inside = width - 2 * TAG_PADDING;
    Object.assign(context, { fillStyle: theme.accent, textBaseline: "top", textAlign: "left" });
    context.fillRect(x, y, width, size + 2 * TAG_PADDING);
    context.fillStyle = theme.paper;
    if (!lettering) return context.fillText(name, x + TAG_PADDING, y + TAG_PADDING, inside);
    context.setTransform(inside / lettering.width, 0, 0, size, x + TAG_PADDING, y + TAG_PADDING);
    context.fill(new Path2D(lettering.outline));
    context.resetTransform();
  }

  paintBoxes() {
    const { context, scale, theme } = this, { gadgets, captions, widths, height, width } = this.board.data;
    Object.assign(context, { strokeStyle: theme.plain, lineWidth: 1 });
    context.strokeRect(...this.rectangle([0, 0, height, width]));
    const size = Math.min(scale * 0.6, 15 * devicePixelRatio), inset = scale * 0.07;
    const isLegible = size >= 8;
    context.strokeStyle = theme.accent;
    for (const gadget of scale >= widths.detail || gadgets.length < MOST_SMALL_BOXES ? gadgets : [this.chosen]) {
      if (!gadget) continue;
      const [x, y, across, down] = this.rectangle(gadget.box);
      if (x > this.image.width || y > this.image.height || x + across < 0 || y + down < 0) continue;
      context.lineWidth = Math.max(1, scale * 0.06) * (gadget === this.chosen ? 3 : 1);
      context.strokeRect(x + inset, y + inset, across - 2 * inset, down - 2 * inset);
      if (isLegible && gadget.name) this.paintTag(gadget, x + inset, y + inset, size, across - 2 * inset);
    }
    for (const caption of isLegible ? captions : []) {
      const [x, y] = this.rectangle([caption.row, caption.column, 1, 1]);
      this.paintTag(caption, x + (scale - this.tagWidth(caption, size)) / 2, y + (scale - size) / 2 - TAG_PADDING, size);
    }
  }

  paintMove() {
    const { context, scale, board } = this;
    if (board.step === 0 || (board.step === board.moves.length && !this.marksFinalMove)) return;
    const [x, y] = this.rectangle(board.box(board.moves[board.step - 1]));
    const side = Math.max(scale, 10 * devicePixelRatio);
    Object.assign(context, { strokeStyle: HOVER, lineWidth: Math.max(2 * devicePixelRatio, scale * 0.07) });
    context.strokeRect(x + (scale - side) / 2, y + (scale - side) / 2, side, side);
  }

  paint() {
    const { width, height } = this.context.canvas;
    if (this.image.width !== width || this.image.height !== height) this.image = new ImageData(width, height);
    this.takeUpTheme();
    const pixels = new Uint32Array(this.image.data.buffer).fill(pixelOf(this.theme.paper));
    if (this.scale >= this.board.data.widths.detail) this.paintBands(pixels);
    else this.paintOverview(pixels);
    this.context.putImageData(this.image, 0, 0);
    this.paintBoxes();
    this.paintMove();
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {Hit | undefined} The cell at a pixel, and its nearest band.
   */
  hit(x, y) {
    const { width, height } = this.board.data, across = (x - this.left) / this.scale, down = (y - this.top) / this.scale;
    if (across < 0 || down < 0 || across >= width || down >= height) return undefined;
    const row = height - 1 - Math.floor(down), column = Math.floor(across), index = row * width + column;
    const paths = this.paths[this.board.cell(index) & SHAPE], context = this.context;
    let band = -1;
    // Strokes are tested to a fraction of a pixel, so a cell is made many pixels wide.
    context.scale(100, 100);
    for (let reach = 0.1; band < 0 && reach < 3; reach *= 1.3) {
      context.lineWidth = reach;
      band = paths.findIndex((path) => context.isPointInStroke(path, (across % 1) * 100, (down % 1) * 100));
    }
    context.resetTransform();
    return { row, column, index, band: paths.length ? Math.max(band, 0) : -1 };
  }
}
