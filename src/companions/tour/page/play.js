// The game in play, the games before it, and all that can be done to them.

/** @typedef {"cos" | "nfc" | "ltm"} Score */

const MOST_SAVE_BYTES = 1_000_000;

/** @returns {Chain} The position that the page was written with. */
function givenGame() {
  const chain = new Chain(GIVEN.sides);
  GIVEN.steps.forEach((step) => chain.play(step));
  chain.active = GIVEN.active;
  return chain;
}

const view = new View(/** @type {HTMLCanvasElement} */ (byId("view")));
let game = givenGame();
const keeper = new Keeper(saveText(game));
/** @type {Chain[]} The games that a new or loaded one took the place of, latest last. */
const shelf = [];
/** @type {WeakMap<Chain, string>} Each game as it was loaded, or as it was last both kept and downloaded. */
const safe = new WeakMap();
/** @type {Candidate[]} In the table's order. */
let listed = [];
/** @type {Step | undefined} The hint, or the row that was chosen by keys. It holds for one position. */
let chosen;
/** @type {{score: Score, sign: number} | undefined} The table's order, if it is not the hint's. */
let order;

/** @returns {void} */
function show() {
  const { score, sign } = order ?? { score: "cos", sign: 0 };
  listed = game.pool().sort((a, b) => sign * (a[score] - b[score]));
  const before = chosen;
  chosen = before && (listed.find(({ cell, end }) => end === before.end && compareCells(cell, before.cell) === 0) ?? before);
  const looks = looksOf(game, listed, chosen), restoreFocus = holdFocus();
  showState(game, listed);
  showPool(game, listed, looks, chosen);
  showLayers(game, looks);
  byId("back").hidden = shelf.length === 0;
  restoreFocus();
  Object.assign(view, { looks, route: game.isClosed() ? [...game.cells, game.cells[0]] : game.cells }).paint();
}

/** @param {string} text @param {string} className @returns {void} */
function say(text, className = "") {
  Object.assign(byId("message"), { textContent: text, className });
}

/** Keeps the game in the browser, or warns that it cannot. @returns {boolean} Whether it is kept. */
function keepGame() {
  const isKept = keeper.keep(game), warning = byId("unkept");
  // On a phone the lasting warning may be out of sight.
  if (!isKept && warning.hidden) say(warning.textContent ?? "", "error");
  warning.hidden = isKept;
  return isKept;
}

/**
 * Does something to the game, keeps the game if it changed, and shows the result or the error.
 * @param {() => string | void} action It may give a message. @returns {void}
 */
function act(action) {
  const [before, length, text] = [game, game.steps.length, saveText(game)];
  try {
    say(action() ?? "");
  } catch (error) {
    say(/** @type {Error} */ (error).message, "error");
  }
  if (game !== before || game.steps.length !== length) chosen = undefined;
  if (game !== before || saveText(game) !== text) keepGame();
  show();
}

/** @param {Chain} next @returns {void} */
function takeUp(next) {
  if (next !== game && game.steps.length === 0) keeper.forget(game);
  game = next;
  Object.assign(view, { sides: game.sides, top: game.sides[2], looks: [], route: [] }).goHome();
  field("sides").value = game.name;
  Object.assign(field("peel"), { max: game.sides[2], value: game.sides[2], disabled: game.sides[2] === 1 });
}

/** @param {Chain} next @returns {void} */
function replaceGame(next) {
  if (game.steps.length) shelf.push(game);
  safe.set(next, saveText(next));
  takeUp(next);
}

/** Opens on the game that was last played on this page, or else on the given one. @returns {void} */
function resume() {
  const given = game, { current = given, others } = keeper.recall(), seen = new Set([saveText(current)]);
  for (const chain of [given, ...others]) {
    if (chain.steps.length && !seen.has(saveText(chain))) shelf.push(chain);
    seen.add(saveText(chain));
  }
  for (const chain of [current, ...shelf]) safe.set(chain, saveText(chain));
  takeUp(current);
  if (saveText(current) !== saveText(given)) say("This is the game as you left it.");
  show();
}

/** @param {string} text @returns {void} */
function playText(text) {
  game.play(readStep(text, (cell) => game.endFor(cell)));
}

/** @returns {Step} */
function hintedStep() {
  const step = game.hint();
  if (!step) throw new Error("there is no move to hint at");
  return step;
}

/** @param {number} rows @returns {void} */
function chooseNext(rows) {
  const place = listed.findIndex((entry) => entry === chosen);
  chosen = listed.at(place < 0 ? Math.min(rows, 0) : (place + rows) % listed.length);
}

/** @type {Record<string, () => string | void>} By the id of their button. */
const ACTIONS = {
  hint() {
    chosen = hintedStep();
    return `Hint: ${cellName(chosen.cell)}, ${chosen.end} end.`;
  },
  step: () => game.play(chosen ?? hintedStep()),
  undo: () => game.undo(),
  forward: () => void (game.active = "forward"),
  backward: () => void (game.active = "backward"),
  load: () => field("file").click(),
  save() {
    const [text, download] = [saveText(game), `tour-${game.name}.yaml`];
    const href = `data:application/yaml;charset=utf-8,${encodeURIComponent(text)}`;
    Object.assign(document.createElement("a"), { href, download }).click();
    // A page is never told whether a download was written, cancelled or refused.
    const isKept = keepGame();
    if (isKept) safe.set(game, text);
    return `Asked the browser to download ${download}. Check that it arrived${isKept ? "; the game stays here too" : ""}.`;
  },
  back() {
    const earlier = shelf.pop();
    if (earlier && game.steps.length) shelf.unshift(game);
    takeUp(earlier ?? game);
  },
};

/** @returns {Promise<void>} */
async function loadFile() {
  const file = field("file").files?.[0];
  if (!file) return;
  const text = file.size > MOST_SAVE_BYTES ? undefined : await file.text().catch(() => undefined);
  // So that choosing the same file again is a change.
  field("file").value = "";
  act(() => {
    try {
      if (text === undefined) throw new Error(`it is unreadable, or past the limit of ${MOST_SAVE_BYTES} bytes`);
      replaceGame(readSave(text));
    } catch (cause) {
      throw new Error(`${file.name} was not loaded: ${/** @type {Error} */ (cause).message}`, { cause });
    }
    return `Loaded ${file.name}.`;
  });
}
