// A selected rectangle of a grid. Once it is moved, turned or pasted it floats: what it covers comes back when it
// moves on, until something else is changed.
"use strict";

class GridSelection {
  constructor() {
    /** @type {number[] | undefined} */
    this.box = undefined;
    /** @type {{under: Block, block: Block, result: GridModel} | undefined} */
    this.floating = undefined;
    /** @type {Block | undefined} It outlasts the file, so that a gadget can be pasted into a board. */
    this.copied = undefined;
  }

  /** @param {number[] | undefined} box */
  choose(box) {
    this.box = box;
    this.floating = undefined;
  }

  /**
   * @param {GridModel} model
   * @returns {{under: Block, block: Block, corner: Spot}} The selection, or else the whole grid, and the grid without it.
   */
  lifted(model) {
    const box = this.box ?? wholeOf(model.grid), [row, column, height, width] = box, corner = { row, column };
    if (this.floating?.result === model) return { ...this.floating, corner };
    return { under: laidOn(model, { grid: filledGrid(width, height) }, corner), block: cutFrom(model, box), corner };
  }

  /**
   * @param {GridModel} model
   * @param {Block} under
   * @param {Block} block
   * @param {Spot} wanted
   * @returns {GridModel} With the block as near as keeps it on the grid.
   */
  lay(model, under, block, wanted) {
    const [height, width] = [heightOf(block.grid), block.grid.width];
    const room = [0, 0, Math.max(1, heightOf(under.grid) - height + 1), Math.max(1, under.grid.width - width + 1)];
    const corner = nearestIn(room, wanted), result = withBlock(model, laidOn(under, block, corner));
    this.box = [corner.row, corner.column, height, width];
    this.floating = { under, block, result };
    return result;
  }

  /**
   * @param {GridModel} model
   * @param {number} rows
   * @param {number} columns
   * @returns {GridModel}
   */
  moved(model, rows, columns) {
    const { under, block, corner } = this.lifted(model);
    return this.lay(model, under, block, { row: corner.row + rows, column: corner.column + columns });
  }

  /**
   * @param {GridModel} model
   * @param {(block: Block) => Block} transform
   * @returns {GridModel}
   */
  transformed(model, transform) {
    if (!this.box || String(this.box) === String(wholeOf(model.grid))) {
      const result = withBlock(model, transform(model));
      this.choose(this.box && wholeOf(result.grid));
      return result;
    }
    const { under, block, corner } = this.lifted(model);
    return this.lay(model, under, transform(block), corner);
  }

  /** @param {GridModel} model */
  copy(model) {
    this.copied = this.lifted(model).block;
  }

  /**
   * @param {GridModel} model
   * @returns {GridModel}
   */
  deleted(model) {
    const { under } = this.lifted(model);
    this.choose(undefined);
    return withBlock(model, under);
  }

  /**
   * @param {GridModel} model
   * @param {Spot} corner
   * @returns {GridModel}
   */
  pasted(model, corner) {
    return this.copied ? this.lay(model, model, this.copied, corner) : model;
  }
}
