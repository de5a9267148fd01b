// The box in three dimensions, painted from back to front on a canvas.

/**
 * What there is to show of one cell.
 * @typedef {object} Look
 * @property {Cell} cell
 * @property {number} number Its place in the chain, or 0 if it is open.
 * @property {"open" | "taken" | End | "shared"} tint An end and its targets have the end's tint.
 * @property {boolean} chosen
 */
/** @typedef {{x: number, y: number, depth: number, unit: number}} Spot A point on screen, and a cell's size there. */
/** @typedef {{depth: number, paint: () => void}} Mark */
/** @typedef {Record<string, string>} Colours The style sheet's, by name. */

/** A box is first seen from the side, and a board from nearly above. */
const HOMES = { box: { turn: -0.5, tilt: 0.36, zoom: 1 }, board: { turn: 0, tilt: 1.15, zoom: 1.4 } };
const LEAST_ZOOM = 0.5, MOST_ZOOM = 12;
/** In cells, how far a click may be from one. In pixels, how far a finger may be from a target. */
const REACH = 0.3, FINGER_REACH = 22;
/** More than the depth of any box. */
const IN_FRONT = 1e6;

class View {
  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.camera = HOMES.box;
    /** In pixels, from the middle of the canvas to that of the box. */
    this.shift = { x: 0, y: 0 };
    this.sides = [1, 1, 1];
    /** The highest layer that is not peeled away. */
    this.top = 1;
    /** @type {Look[]} */
    this.looks = [];
    /** @type {Cell[]} The chain, with its first cell again at the end if it is closed. */
    this.route = [];
    new ResizeObserver(() => this.paint()).observe(canvas);
    followTheme(() => this.paint());
  }

  /** @returns {void} */
  goHome() {
    this.camera = this.sides[2] === 1 ? HOMES.board : HOMES.box;
    this.shift = { x: 0, y: 0 };
    this.paint();
  }

  /** @param {number} turn @param {number} tilt @returns {void} */
  turn(turn, tilt) {
    const upright = Math.max(-Math.PI / 2, Math.min(Math.PI / 2, this.camera.tilt + tilt));
    this.camera = { ...this.camera, turn: this.camera.turn + turn, tilt: upright };
    this.paint();
  }

  /** Slides the box, but never out of sight. @param {number} across @param {number} down @returns {void} */
  slide(across, down) {
    /** @type {(shift: number, size: number) => number} */
    const limited = (shift, size) => Math.sign(shift) * Math.min(Math.abs(shift), (size / 2) * (this.camera.zoom - LEAST_ZOOM));
    this.shift = { x: limited(this.shift.x + across, this.canvas.clientWidth), y: limited(this.shift.y + down, this.canvas.clientHeight) };
    this.paint();
  }

  /** Zooms about a point of the canvas. @param {number} factor @param {number} x @param {number} y @returns {void} */
  zoom(factor, x = this.canvas.clientWidth / 2, y = this.canvas.clientHeight / 2) {
    const zoom = Math.max(LEAST_ZOOM, Math.min(MOST_ZOOM, this.camera.zoom * factor));
    const growth = zoom / this.camera.zoom - 1;
    this.camera = { ...this.camera, zoom };
    const { clientWidth: width, clientHeight: height } = this.canvas;
    this.slide((width / 2 + this.shift.x - x) * growth, (height / 2 + this.shift.y - y) * growth);
  }

  /** @param {number[]} point In the box's coordinates. @returns {Spot} */
  project(point) {
    const { turn, tilt, zoom } = this.camera;
    const [l, m, n] = this.sides;
    // Wide layers stand further apart, or they would hide each other.
    const gap = Math.max(1.5, Math.min(l, m) / Math.max(n, 3));
    const [x, y, z] = AXES.map((axis) => (point[axis] - (this.sides[axis] + 1) / 2) * (axis === 2 ? gap : 1));
    const [right, away] = [x * Math.cos(turn) - y * Math.sin(turn), x * Math.sin(turn) + y * Math.cos(turn)];
    const [up, depth] = [z * Math.cos(tilt) + away * Math.sin(tilt), away * Math.cos(tilt) - z * Math.sin(tilt)];
    // The scale follows the tilt but not the turn, so that the box fills the view and does not throb.
    const [wide, tall] = [Math.hypot(l, m) + 0.6, (n - 1) * gap + 0.8];
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const fit = Math.min(width / wide, height / (tall * Math.cos(tilt) + wide * Math.abs(Math.sin(tilt))));
    const unit = (0.88 * zoom * fit) / (1 + depth / (3.5 * Math.hypot(wide, tall)));
    return { x: width / 2 + this.shift.x + right * unit, y: height / 2 + this.shift.y - up * unit, depth, unit };
  }

  /** @param {Look} look @returns {number} In cells. */
  radius({ number, tint }) {
    if (tint === "open") return 0.06;
    if (tint === "taken") return 0.17;
    return number ? 0.26 : 0.19;
  }

  /**
   * The cell at a point of the canvas. A target wins over what hides it.
   * @param {number} x @param {number} y @param {boolean} byFinger @returns {Cell | undefined}
   */
  pick(x, y, byFinger) {
    const hits = this.looks
      .filter(({ cell }) => cell[2] <= this.top)
      .map((look) => {
        const spot = this.project(look.cell);
        const isTarget = !look.number && look.tint !== "open";
        const reach = Math.max(REACH * spot.unit, isTarget && byFinger ? FINGER_REACH : 0);
        return { cell: look.cell, isTarget, miss: Math.hypot(spot.x - x, spot.y - y) / reach };
      })
      .filter(({ miss }) => miss < 1);
    return hits.sort((a, b) => Number(b.isTarget) - Number(a.isTarget) || a.miss - b.miss)[0]?.cell;
  }

  /** @returns {void} */
  paint() {
    const { canvas, pen } = this;
    [canvas.width, canvas.height] = [canvas.clientWidth, canvas.clientHeight].map((size) => size * devicePixelRatio);
    pen.scale(devicePixelRatio, devicePixelRatio);
    Object.assign(pen, { lineCap: "round", lineJoin: "round", textAlign: "center", textBaseline: "middle" });
    const style = getComputedStyle(canvas);
    const names = ["open", "taken", "forward", "backward", "shared", "ink", "paper", "faint", "sheet", "on-dark", "on-light"];
    const colours = Object.fromEntries(names.map((name) => [name, style.getPropertyValue(`--${name}`)]));
    for (let z = 1; z <= this.top; z++) this.paintLayer(z, colours);
    const links = this.route.slice(1).map((cell, index) => [this.route[index], cell]);
    const marks = [
      ...links.filter((link) => link.every((cell) => cell[2] <= this.top)).map((link) => this.link(link, colours)),
      ...this.looks.filter(({ cell }) => cell[2] <= this.top).map((look) => this.bead(look, colours)),
    ];
    marks.sort((a, b) => b.depth - a.depth).forEach((mark) => mark.paint());
  }

  /** @param {number[][]} points @returns {void} */
  trace(points) {
    this.pen.beginPath();
    points.map((point) => this.project(point)).forEach(({ x, y }) => this.pen.lineTo(x, y));
  }

  /** A sheet of glass with its grid and labels. @param {number} z @param {Colours} colours @returns {void} */
  paintLayer(z, colours) {
    const { pen } = this;
    const [right, back] = this.sides.map((side) => side + 0.5);
    Object.assign(pen, { fillStyle: colours.sheet, strokeStyle: colours.open, lineWidth: 0.7 });
    this.trace([[0.5, 0.5, z], [right, 0.5, z], [right, back, z], [0.5, back, z]]);
    pen.fill();
    /** @type {(from: number[], to: number[]) => void} */
    const rule = (from, to) => {
      this.trace([from, to]);
      pen.stroke();
    };
    for (let x = 0.5; x <= right; x++) rule([x, 0.5, z], [x, back, z]);
    for (let y = 0.5; y <= back; y++) rule([0.5, y, z], [right, y, z]);
    Object.assign(pen, { fillStyle: colours.faint, font: "12px system-ui, sans-serif" });
    /** @type {(text: string, point: number[]) => void} */
    const label = (text, point) => {
      const { x, y } = this.project(point);
      pen.fillText(text, x, y);
    };
    if (this.sides[2] > 1) label(`z = ${z}`, [0, 0, z]);
    if (z === 1) {
      label("x", [right + 0.15, 0.25, 1]);
      label("y", [0.25, back + 0.15, 1]);
    }
  }

  /** It lies behind both its beads. @param {Cell[]} link @param {Colours} colours @returns {Mark} */
  link(link, colours) {
    const [from, to] = link.map((cell) => this.project(cell));
    const paint = () => {
      Object.assign(this.pen, { strokeStyle: colours.taken, lineWidth: Math.max(1, from.unit * 0.04), globalAlpha: 0.6 });
      this.trace(link);
      this.pen.stroke();
      this.pen.globalAlpha = 1;
    };
    return { depth: Math.max(from.depth, to.depth) + 0.01, paint };
  }

  /** A taken cell is solid, and a target a ring. @param {Look} look @param {Colours} colours @returns {Mark} */
  bead(look, colours) {
    const { pen } = this;
    const { x, y, depth, unit } = this.project(look.cell);
    const [radius, isTarget] = [this.radius(look) * unit, !look.number && look.tint !== "open"];
    /** @type {(size: number, fill: string) => void} */
    const disc = (size, fill) => {
      pen.fillStyle = fill;
      pen.beginPath();
      pen.arc(x, y, size, 0, 2 * Math.PI);
      pen.fill();
    };
    const paint = () => {
      if (look.chosen) disc(radius + 5, colours.ink);
      if (look.chosen || look.number) disc(radius + Math.min(2, radius / 4), colours.paper);
      disc(radius, colours[look.tint]);
      if (isTarget && !look.chosen) disc(radius * 0.58, colours.paper);
      if (look.number && radius > 6) {
        pen.fillStyle = look.tint === "backward" ? colours["on-light"] : colours["on-dark"];
        pen.font = `600 ${radius * 1.05}px system-ui, sans-serif`;
        pen.fillText(String(look.number), x, y + radius * 0.06, radius * 1.7);
      }
    };
    // The ends and their targets show through whatever lies before them.
    return { depth: ["open", "taken"].includes(look.tint) ? depth : depth - IN_FRONT, paint };
  }
}
