// The rules: a chain of knight's moves that grows from both ends, and the pool of next moves.

/** @typedef {number[]} Cell The coordinates x, y and z, each from 1. */
/** @typedef {"forward" | "backward"} End */
/** @typedef {{cell: Cell, end: End}} Step */
/** @typedef {Step & {cos: number, nfc: number, ltm: number}} Candidate */

/** @type {{version: number, mostCells: number, sides: number[], active: End, steps: Step[], obstacles: Record<string, string>}} */
const GIVEN = JSON.parse(document.getElementById("data")?.textContent ?? "");

/** @type {End[]} */
const ENDS = ["forward", "backward"];
const AXES = [0, 1, 2];

/** @type {(end: End) => End} */
const otherEnd = (end) => (end === "forward" ? "backward" : "forward");

/** @type {(from: Cell, to: Cell) => boolean} */
const isMove = (from, to) => AXES.reduce((sum, axis) => sum + (from[axis] - to[axis]) ** 2, 0) === 5;

/** @type {(a: Cell, b: Cell) => number} */
const compareCells = (a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2];

/** @type {(cell: Cell) => string} */
const cellName = (cell) => `(${cell.join(",")})`;

/**
 * Every cell of a box, with x running fastest.
 * @type {(sides: number[]) => Cell[]}
 */
const cellsOf = ([l, m, n]) =>
  Array.from({ length: l * m * n }, (_, i) => [i % l, Math.floor(i / l) % m, Math.floor(i / l / m)].map((c) => c + 1));

/** @type {Cell[]} */
const MOVES = cellsOf([5, 5, 5])
  .map((cell) => cell.map((coordinate) => coordinate - 3))
  .filter((step) => isMove([0, 0, 0], step));

/**
 * The cases of the two theorems, each by the box whose reason the program has given.
 * @param {number[]} sides @returns {string | undefined} Why the box has no closed tour, if it has none.
 */
function obstacleOf(sides) {
  const [l, m, n] = [...sides].sort((a, b) => a - b);
  /** @type {[string, boolean][]} */
  const cases = [
    ["1x2", m === 1],
    ["3x3", (l * m * n) % 2 === 1],
    ["2x3", l === 1 && m === 2],
    ["4x4", l === 1 && (m === 4 || (m === 3 && n === 4))],
    ["3x6", l === 1 && m === 3 && (n === 6 || n === 8)],
    ["2x2x2", l === 2 && m === 2],
    ["2x3x3", l === 2 && m === 3 && n === 3],
  ];
  const [like] = cases.find(([, applies]) => applies) ?? [];
  return like && GIVEN.obstacles[like];
}

/** A game in play. A method that throws has changed nothing. */
class Chain {
  /** @param {number[]} sides */
  constructor(sides) {
    this.sides = sides;
    this.name = (sides[2] === 1 ? sides.slice(0, 2) : sides).join("x");
    this.volume = sides[0] * sides[1] * sides[2];
    if (this.volume > GIVEN.mostCells) {
      throw new Error(`${this.name} is past the limit of ${GIVEN.mostCells} cells for a game`);
    }
    /** @type {End} The end that takes a cell which both can reach. */
    this.active = "forward";
    /** @type {Step[]} In the order that they were played. */
    this.steps = [];
    /** @type {Cell[]} From the backward end to the forward one. */
    this.cells = [];
    this.taken = new Uint8Array(this.volume);
  }

  /** @param {Cell} cell @returns {number} */
  index([x, y, z]) {
    return ((z - 1) * this.sides[1] + y - 1) * this.sides[0] + x - 1;
  }

  /** @param {Cell} cell @returns {boolean} */
  contains(cell) {
    return AXES.every((axis) => cell[axis] >= 1 && cell[axis] <= this.sides[axis]);
  }

  /** @param {End} end @returns {Cell | undefined} */
  tip(end) {
    return this.cells.at(end === "forward" ? -1 : 0);
  }

  /** @param {Cell} cell @returns {Cell[]} */
  openNeighbours(cell) {
    const moved = MOVES.map((step) => AXES.map((axis) => cell[axis] + step[axis]));
    return moved.filter((next) => this.contains(next) && !this.taken[this.index(next)]);
  }

  /** @param {End} end @param {Cell} cell @returns {boolean} */
  reaches(end, cell) {
    const tip = this.tip(end);
    return tip !== undefined && isMove(tip, cell);
  }

  /** The active end, unless only the other is a move from the cell. @param {Cell} cell @returns {End} */
  endFor(cell) {
    return [this.active, otherEnd(this.active)].find((end) => this.reaches(end, cell)) ?? this.active;
  }

  /** @param {Step} step @returns {void} */
  play({ cell, end }) {
    const tip = this.tip(end);
    if (!this.contains(cell)) throw new Error(`${cellName(cell)} is outside ${this.name}`);
    if (this.taken[this.index(cell)]) throw new Error(`${cellName(cell)} is already in the chain`);
    if (tip && !isMove(tip, cell)) {
      throw new Error(`${cellName(cell)} is no knight's move from the ${end} end, ${cellName(tip)}`);
    }
    this.cells.splice(end === "forward" ? this.cells.length : 0, 0, cell);
    this.taken[this.index(cell)] = 1;
    this.steps.push({ cell, end });
    this.active = end;
  }

  /** @returns {void} */
  undo() {
    const step = this.steps.pop();
    if (!step) throw new Error("there is no move to undo");
    this.cells.splice(step.end === "forward" ? -1 : 0, 1);
    this.taken[this.index(step.cell)] = 0;
    this.active = step.end;
  }

  /** @returns {boolean} */
  isClosed() {
    return this.cells.length === this.volume && this.reaches("forward", this.cells[0]);
  }

  /** The open cells of the smallest box that holds two cells. @param {Cell} a @param {Cell} b @returns {number} */
  openBetween(a, b) {
    const volume = AXES.reduce((product, axis) => product * (Math.abs(a[axis] - b[axis]) + 1), 1);
    const inside = this.cells.filter((c) => AXES.every((axis) => (c[axis] - a[axis]) * (c[axis] - b[axis]) <= 0));
    return volume - inside.length;
  }

  /** Best first. A cell that both ends reach is there twice. @returns {Candidate[]} */
  pool() {
    const pool = ENDS.flatMap((end) => {
      const [tip, other] = [this.tip(end), this.tip(otherEnd(end))];
      if (!tip || !other) return [];
      return this.openNeighbours(tip).map((cell) => {
        const onward = this.openNeighbours(cell);
        const nfc = onward.reduce((sum, next) => sum + this.openNeighbours(next).length, 0);
        const ltm = this.volume - this.cells.length - this.openBetween(cell, other);
        return { cell, end, cos: onward.length, nfc, ltm };
      });
    });
    // The sort is stable, so on a full tie the forward end stays first.
    return pool.sort((a, b) => a.cos - b.cos || b.nfc - a.nfc || a.ltm - b.ltm || compareCells(a.cell, b.cell));
  }

  /** The best of the pool, or the corner to begin with. @returns {Step | undefined} */
  hint() {
    return this.cells.length === 0 ? { cell: [1, 1, 1], end: "forward" } : this.pool()[0];
  }
}
