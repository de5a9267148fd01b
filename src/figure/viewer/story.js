// The words beside the board: its question, its result and what its colours mean.
"use strict";

/**
 * @typedef {{heading: string, verdict: {words: string, tone: string} | null, paragraphs: string[]}} Section
 * @typedef {{heading: string, relations: {text: string, name: string}[]}} Meaning
 * @typedef {{title: string, subtitle: string, sections: Section[], owners: string[], movers: string,
 *   about: Record<string, string>, meanings: Record<string, Meaning> | null, isLoneGadget: boolean}} Story
 */

/**
 * @param {Board} board
 * @returns {number} The first knot that is picked out, or 0.
 */
function pickedKnot(board) {
  for (let knot = 1; knot <= board.knots.length / FIELDS; knot++) {
    if (board.field(knot, PICKED)) return knot;
  }
  return 0;
}

/**
 * @param {Story} story
 * @param {Board} board
 * @param {(step: number) => void} goTo
 */
function showStory(story, board, goTo) {
  element("title").textContent = story.title;
  const knot = pickedKnot(board), closing = knot && board.field(knot, CLOSING);
  const sections = story.sections.map(({ heading, verdict, paragraphs }) => {
    const section = made("section", "", made("h2", "", heading));
    section.dataset.heading = heading;
    if (verdict) {
      section.append(made("p", `verdict ${verdict.tone}`, verdict.words));
      // On a small screen the section may be out of sight.
      Object.assign(element("verdict"), { textContent: verdict.words, className: verdict.tone });
    }
    section.append(...paragraphs.map((text) => made("p", "", text)));
    if (verdict && closing) {
      section.append(made("p", "chips", madeButton(`See move ${closing} close the knot`, () => goTo(closing))));
    }
    return section;
  });
  element("story").replaceChildren(made("p", "faint", story.subtitle), ...sections);
}

/**
 * Lists the colours that the board has.
 * @param {Story} story
 * @param {Painter} painter
 */
function showLegend(story, { board, byKnot }) {
  const { data } = board, theme = isDark() ? data.darkTheme : data.theme, cells = [...new Set(board.cells)];
  /** @type {(owner: number) => boolean} */
  const has = (owner) => cells.some((cell) => cell && cell >> OWNER_SHIFT === owner);
  /** @type {[boolean, string, string][]} Whether it is there, its colour and its name. */
  const entries = [
    [byKnot, theme.bands[0], "an open strand"],
    [byKnot, `linear-gradient(90deg, ${theme.knots.slice(0, 3).join(", ")})`, "a colour for each knot"],
    [!byKnot && has(0), theme.bands[0], `${story.owners[0]} pieces`],
    [!byKnot && has(1), theme.bands[1], `${story.owners[1]} pieces`],
    [!byKnot && has(2), theme.bands[2], `${story.owners[2]} pieces`],
    [!byKnot && pickedKnot(board) > 0, theme.winning, "the knot that is picked out"],
    [cells.some((cell) => cell & WALL), theme.wall[0], "walls, made of small knots"],
    [data.gadgets.length > 0, theme.accent, "a gadget's box"],
    [board.moves.length > 0, HOVER, "the latest move"],
  ];
  const items = entries.filter(([isThere]) => isThere).map(([, colour, name]) => {
    const swatch = made("i", "");
    swatch.style.background = colour;
    return made("li", "", swatch, name);
  });
  element("legend").replaceChildren(...items);
}
