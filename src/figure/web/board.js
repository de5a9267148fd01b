// The board's data, unpacked. Everything here is a look-up in what the program computed.
/* exported Board */
"use strict";

/**
 * @typedef {{name: string, lettering?: {width: number, outline: string}}} Named
 * @typedef {Named & {box: number[], kind: string}} Gadget
 * @typedef {Named & {row: number, column: number}} Caption
 * @typedef {{paper: string, grid: string, ink: string, plain: string, winning: string, accent: string,
 *   grounds: string[], bands: string[], wall: string[], knots: string[]}} Theme
 * @typedef {{width: number, height: number, region: number[], byKnot: boolean, isGame: boolean, theme: Theme,
 *   darkTheme: Theme, widths: {band: number, outlined: number, detail: number}, shapes: (string | null)[][], glyphs: string[],
 *   owners: string[], ruleNames: Record<string, string>, gadgets: Gadget[], captions: Caption[],
 *   scores: number[][], cells: string, bands: string, knots: string, moves: string, rules: string}} Data
 */

// The fields of a knot in the table.
const LENGTH = 0, BLUE = 1, RED = 2, CLOSING = 3, PLACE = 4, PICKED = 5, FIELDS = 6;
// The fields of a cell.
const SHAPE = 15, OWNER_SHIFT = 4, WALL = 64;

/**
 * @param {string} text Numbers at seven bits a byte, compressed, in base 64.
 * @returns {Promise<Uint32Array>}
 */
async function unpack(text) {
  const binary = atob(text), packed = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) packed[i] = binary.charCodeAt(i);
  // A Blob would do, but making one waits on another process.
  const stream = /** @type {ReadableStream} */ (new Response(packed).body).pipeThrough(new DecompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const numbers = new Uint32Array(bytes.length);
  let count = 0, shift = 0;
  for (let i = 0; i < bytes.length; i++) {
    numbers[count] |= (bytes[i] & 127) << shift;
    if (bytes[i] < 128) [count, shift] = [count + 1, 0];
    else shift += 7;
  }
  return numbers.subarray(0, count);
}

/**
 * @param {Uint32Array} differences Each with its sign in the lowest bit.
 * @returns {Uint32Array} Their running sums, in the same array.
 */
function summed(differences) {
  for (let i = 0, sum = 0; i < differences.length; i++) {
    differences[i] = sum += (differences[i] >>> 1) ^ -(differences[i] & 1);
  }
  return differences;
}

class Board {
  /**
   * @param {Data} data
   * @param {Uint32Array[]} lists Its packed lists, unpacked.
   */
  constructor(data, [cells, bands, knots, moves, rules]) {
    this.data = data;
    this.cells = Uint8Array.from(cells);
    this.bands = summed(bands);
    this.knots = knots;
    this.moves = summed(moves);
    this.rules = rules;
    /** Per shape, the sides that have a band. */
    this.sides = data.shapes.map((paths) => paths.flatMap((path, side) => (path ? [side] : [])));
    /** Per cell, where its bands begin. */
    this.firsts = new Uint32Array(cells.length);
    for (let i = 1; i < cells.length; i++) this.firsts[i] = this.firsts[i - 1] + this.sides[cells[i - 1] & SHAPE].length;
    /** Per cell, the move that filled it, or 0. */
    this.numbers = new Uint32Array(cells.length);
    this.moves.forEach((index, move) => (this.numbers[index] = move + 1));
    /** How many moves are shown. */
    this.step = this.moves.length;
  }

  /**
   * @param {Data} data
   * @returns {Promise<Board>}
   */
  static async load(data) {
    return new Board(data, await Promise.all([data.cells, data.bands, data.knots, data.moves, data.rules].map(unpack)));
  }

  /**
   * @param {number} index
   * @returns {number} What the cell holds at this step, or 0.
   */
  cell(index) {
    return this.numbers[index] > this.step ? 0 : this.cells[index];
  }

  /**
   * @param {number} index
   * @returns {number[]} The cell as a box: row, column, height and width.
   */
  box(index) {
    return [Math.floor(index / this.data.width), index % this.data.width, 1, 1];
  }

  /**
   * @param {number} knot Its number, from 1.
   * @param {number} field
   * @returns {number}
   */
  field(knot, field) {
    return this.knots[(knot - 1) * FIELDS + field];
  }

  /**
   * @param {number} index
   * @param {number} band Its place among the cell's bands.
   * @returns {number} Its knot, or 0 if its strand is open at this step.
   */
  knot(index, band) {
    const knot = this.bands[this.firsts[index] + band];
    return knot && this.field(knot, CLOSING) <= this.step ? knot : 0;
  }

  /**
   * @param {number} index
   * @returns {string}
   */
  describeCell(index) {
    const { width, owners, glyphs } = this.data, cell = this.cell(index);
    const place = `[${Math.floor(index / width)}, ${index % width}]`;
    return cell ? `${owners[(cell >> OWNER_SHIFT) & 3]} ${glyphs[cell & SHAPE]} at ${place}` : `empty at ${place}`;
  }

  /**
   * @param {number} index
   * @param {number} band
   * @returns {string}
   */
  describeBand(index, band) {
    const knot = this.bands[this.firsts[index] + band];
    if (!knot) return "Open strand";
    if (!this.knot(index, band)) return `Open strand, which move ${this.field(knot, CLOSING)} closes`;
    const [length, blue, red] = [LENGTH, BLUE, RED].map((field) => this.field(knot, field));
    return `Knot of length ${length}: ${blue} blue, ${red} red`;
  }

  /**
   * @param {string} remarks What else there is to say of the latest move.
   * @returns {string} That move, and the scores of a game.
   */
  describeStep(remarks = "") {
    const rule = this.data.ruleNames[this.rules[this.step - 1]];
    const move = this.step ? `: ${this.describeCell(this.moves[this.step - 1])}${rule ? ` (${rule})` : ""}${remarks}` : "";
    const [, blue, red] = this.data.scores.filter(([step]) => step <= this.step).pop() ?? [];
    const parts = [this.moves.length ? `Move ${this.step} of ${this.moves.length}${move}` : "", this.data.isGame ? `Blue ${blue}, Red ${red}` : ""];
    return parts.filter(Boolean).join(" · ");
  }
}
