// Changes to a grid and its ports. These are geometry only: whether the result is legal is for the server to say.
"use strict";

/** @typedef {{grid: Grid, ports?: Port[]}} Block A model with a grid, or a rectangle cut from one. */

/** By side, clockwise from north. A side's bit in a shape is 1 << side. */
const SIDES = [
  { name: "north", key: "ArrowUp", row: 1, column: 0 },
  { name: "east", key: "ArrowRight", row: 0, column: 1 },
  { name: "south", key: "ArrowDown", row: -1, column: 0 },
  { name: "west", key: "ArrowLeft", row: 0, column: -1 },
];
const NORTH = 0, EAST = 1, SOUTH = 2, WEST = 3;

/** @type {(side: number) => number} */
const opposite = (side) => (side + 2) % 4;

/** @type {(spot: Spot, side: number, distance?: number) => Spot} */
const beside = ({ row, column }, side, distance = 1) => ({ row: row + SIDES[side].row * distance, column: column + SIDES[side].column * distance });

/** @type {(one: Spot, other: Spot) => boolean} */
const isSameSpot = (one, other) => one.row === other.row && one.column === other.column;

/** @type {(grid: Grid) => number} */
const heightOf = (grid) => grid.cells.length / grid.width;

/** @type {(grid: Grid) => number[]} As a box: row, column, height and width. */
const wholeOf = (grid) => [0, 0, heightOf(grid), grid.width];

/** @type {(box: number[], spot: Spot) => boolean} */
const boxHolds = ([bottom, left, height, width], { row, column }) => row >= bottom && row < bottom + height && column >= left && column < left + width;

/** @type {(one: Spot, other: Spot) => number[]} */
const boxBetween = (one, other) => [Math.min(one.row, other.row), Math.min(one.column, other.column),
  Math.abs(one.row - other.row) + 1, Math.abs(one.column - other.column) + 1];

/** @type {(box: number[], spot: Spot) => Spot} */
const nearestIn = ([bottom, left, height, width], { row, column }) => (
  { row: clamped(row, bottom, bottom + height - 1), column: clamped(column, left, left + width - 1) });

/** @type {(grid: Grid, spot: Spot) => number} Off the grid it is 0. */
const cellAt = (grid, spot) => (boxHolds(wholeOf(grid), spot) ? grid.cells[spot.row * grid.width + spot.column] : 0);

/** @type {(grid: Grid, spot: Spot, cell: number) => void} */
const setCell = (grid, spot, cell) => {
  if (boxHolds(wholeOf(grid), spot)) grid.cells[spot.row * grid.width + spot.column] = cell;
};

/**
 * @param {number} width
 * @param {number} height
 * @param {(spot: Spot) => number} cell
 * @returns {Grid}
 */
function gridOf(width, height, cell) {
  return { width, cells: Array.from({ length: width * height }, (_, index) => cell({ row: Math.floor(index / width), column: index % width })) };
}

/**
 * @param {number} cell
 * @param {(side: number) => number} sideAfter
 * @returns {number}
 */
function withSidesMoved(cell, sideAfter) {
  return SIDES.reduce((moved, _, side) => moved | (((cell >> side) & 1) << sideAfter(side)), cell & ~SHAPE);
}

/** @type {(side: number) => number} */
const turnedSide = (side) => (side + 1) % 4;

/**
 * Opens or closes one side of a cell. A wall that is opened becomes a piece, and a piece with no open side is gone.
 * @param {Grid} grid
 * @param {Spot} spot
 * @param {number} side
 * @param {boolean} isOpen
 * @param {number} owner Of a piece that is new.
 */
function setSide(grid, spot, side, isOpen, owner = 0) {
  const old = cellAt(grid, spot), isPiece = (old & SHAPE) !== 0;
  if (!isOpen && !isPiece) return;
  const cell = isOpen ? (isPiece ? old : owner << OWNER_SHIFT) | (1 << side) : old & ~(1 << side);
  setCell(grid, spot, cell & SHAPE ? cell : 0);
}

/**
 * @param {Block} block
 * @param {number[]} box It may reach past the block, where it is empty.
 * @returns {Block}
 */
function cutFrom({ grid, ports = [] }, box) {
  const [bottom, left, height, width] = box;
  return {
    grid: gridOf(width, height, ({ row, column }) => cellAt(grid, { row: row + bottom, column: column + left })),
    ports: ports.filter((port) => boxHolds(box, port)).map((port) => ({ ...port, row: port.row - bottom, column: port.column - left })),
  };
}

/**
 * @param {Block} under It grows if it must.
 * @param {Block} block Its empty cells cover what is under them too.
 * @param {Spot} corner Where its bottom left goes.
 * @returns {Block}
 */
function laidOn(under, { grid, ports = [] }, corner) {
  const box = [corner.row, corner.column, heightOf(grid), grid.width];
  const width = Math.max(under.grid.width, box[1] + box[3]), height = Math.max(heightOf(under.grid), box[0] + box[2]);
  const kept = (under.ports ?? []).filter((port) => !boxHolds(box, port));
  const brought = ports.filter(({ name }) => !kept.some((port) => port.name === name));
  return {
    grid: gridOf(width, height, (spot) => (
      boxHolds(box, spot) ? cellAt(grid, { row: spot.row - corner.row, column: spot.column - corner.column }) : cellAt(under.grid, spot))),
    ports: [...kept, ...brought.map((port) => ({ ...port, row: port.row + corner.row, column: port.column + corner.column }))],
  };
}

/**
 * @param {Block} block
 * @returns {Block} A quarter turn clockwise.
 */
function turned({ grid, ports = [] }) {
  const last = grid.width - 1;
  return {
    grid: gridOf(heightOf(grid), grid.width, ({ row, column }) => withSidesMoved(cellAt(grid, { row: column, column: last - row }), turnedSide)),
    ports: ports.map((port) => ({ ...port, row: last - port.column, column: port.row, side: turnedSide(port.side) })),
  };
}

/**
 * @param {Block} block
 * @returns {Block} From left to right.
 */
function mirrored({ grid, ports = [] }) {
  const last = grid.width - 1, flipped = (/** @type {number} */ side) => (4 - side) % 4;
  return {
    grid: gridOf(grid.width, heightOf(grid), ({ row, column }) => withSidesMoved(cellAt(grid, { row, column: last - column }), flipped)),
    ports: ports.map((port) => ({ ...port, column: last - port.column, side: flipped(port.side) })),
  };
}

/**
 * Puts a new row or column before one, or takes that one out. Wires and walls that cross a new one are carried over it.
 * @param {Block} block
 * @param {"row" | "column"} axis
 * @param {number} place
 * @param {1 | -1} change
 * @returns {Block}
 */
function spliced({ grid, ports = [] }, axis, place, change) {
  const ahead = axis === "row" ? NORTH : EAST, behind = axis === "row" ? SOUTH : WEST;
  /** @type {(spot: Spot) => number} */
  const bridge = (spot) => {
    const [before, after] = [cellAt(grid, beside(spot, behind)), cellAt(grid, spot)];
    if (after === WALL && (before === WALL || place === 0)) return WALL;
    return before & (1 << ahead) && after & (1 << behind) ? (1 << ahead) | (1 << behind) : 0;
  };
  /** @type {(spot: Spot) => number} */
  const cell = (spot) => {
    if (spot[axis] === place && change > 0) return bridge(spot);
    return cellAt(grid, spot[axis] < place ? spot : beside(spot, behind, change));
  };
  return {
    grid: gridOf(grid.width + (axis === "row" ? 0 : change), heightOf(grid) + (axis === "row" ? change : 0), cell),
    ports: ports.filter((port) => change > 0 || port[axis] !== place).map((port) => (port[axis] < place ? port : { ...port, [axis]: port[axis] + change })),
  };
}

/**
 * @param {GridModel} model
 * @param {Block} block
 * @returns {GridModel} The model with the block's grid. A board has no ports, and a gadget no owners.
 */
function withBlock(model, { grid, ports = [] }) {
  if (model.type === "board") return { ...model, grid };
  // A contract numbers the ports, so they keep their order.
  const rank = (/** @type {Port} */ port) => [...model.ports, port].findIndex(({ name }) => name === port.name);
  const cells = grid.cells.map((cell) => cell & (SHAPE | WALL));
  return { ...model, grid: { ...grid, cells }, ports: [...ports].sort((one, other) => rank(one) - rank(other)) };
}
