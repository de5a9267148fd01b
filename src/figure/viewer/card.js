// The card of one gadget: what it stands for, what it does, and the moves that are made in it.
"use strict";

/** A card lists no more than this many of anything. */
const MOST_CHIPS = 60;

/**
 * @param {Gadget} gadget
 * @param {number[]} cell Its row and column.
 * @returns {boolean}
 */
function isInside({ box: [row, column, height, width] }, cell) {
  return cell[0] >= row && cell[0] < row + height && cell[1] >= column && cell[1] < column + width;
}

/**
 * @param {Board} board
 * @param {number[]} cell Its row and column.
 * @returns {Gadget | undefined} The smallest that holds it.
 */
function gadgetAt(board, cell) {
  const holders = board.data.gadgets.filter((gadget) => isInside(gadget, cell));
  return holders.sort((one, other) => one.box[2] * one.box[3] - other.box[2] * other.box[3])[0];
}

/**
 * @param {Board} board
 * @param {string} name
 * @returns {Gadget[]}
 */
function gadgetsNamed(board, name) {
  return board.data.gadgets.filter((gadget) => gadget.name === name);
}

/**
 * @template T
 * @param {string} label
 * @param {T[]} items
 * @param {(item: T) => Node} chip
 * @returns {HTMLElement[]} A row, unless there is nothing to put in it.
 */
function chipRow(label, items, chip) {
  const more = items.length > MOST_CHIPS ? [`and ${items.length - MOST_CHIPS} more`] : [];
  return items.length ? [made("p", "chips", label, ...items.slice(0, MOST_CHIPS).map(chip), ...more)] : [];
}

/**
 * @param {Gadget} gadget
 * @returns {string}
 */
function shortName({ name, kind }) {
  return name ? `${name} (${kind})` : `the compiler's ${kind}`;
}

/**
 * @param {Story} story
 * @param {Gadget} gadget
 * @returns {string}
 */
function headingOf(story, { name }) {
  if (!name) return "Added by the compiler";
  // Without the source, there is no telling its names from the compiler's own.
  return lookUp(story.meanings, name)?.heading ?? `Named ${name} by the compiler`;
}

/**
 * @param {Viewer} viewer
 * @param {Gadget} gadget
 */
function fillCard(viewer, gadget) {
  const { board, story } = viewer, [row, column, height, width] = gadget.box;
  const close = Object.assign(madeButton("×", () => viewer.choose(undefined)), { className: "close", ariaLabel: "Close" });
  const about = lookUp(story.about, gadget.kind), relations = lookUp(story.meanings, gadget.name)?.relations ?? [];
  const steps = Array.from(board.moves.keys()).filter((move) => isInside(gadget, board.box(board.moves[move])));
  const namesakes = gadget.name ? gadgetsNamed(board, gadget.name) : [gadget], place = namesakes.indexOf(gadget);
  const others = namesakes.length > 1 ? [namesakes[(place + 1) % namesakes.length]] : [];
  element("gadget").replaceChildren(
    close,
    made("h2", "", headingOf(story, gadget)),
    made("p", "faint", `Gadget ${gadget.kind}, ${width} × ${height} at [${row}, ${column}]`),
    ...(about ? [made("p", "", about)] : []),
    ...chipRow("", relations, ({ text, name }) => {
      const [other] = gadgetsNamed(board, name);
      return other ? madeButton(text, () => viewer.visit(other)) : made("span", "", text);
    }),
    ...chipRow("Moves here:", steps, (move) => madeButton(String(move + 1), () => viewer.player.stopAt(move + 1))),
    ...chipRow(`${place + 1} of ${namesakes.length} with this name:`, others, (next) => madeButton("Next", () => viewer.visit(next))),
  );
}
