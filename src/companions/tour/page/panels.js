// The parts of the page beside the view: the ends, the pool and the numbered layers.

/** @type {(id: string) => HTMLElement} */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(id: string) => HTMLInputElement} */
const field = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @param {string} tag @param {string} className @param {(Node | string)[]} children @returns {HTMLElement} */
function make(tag, className, children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

/**
 * Every cell's look, by its index.
 * @param {Chain} chain @param {Candidate[]} pool @param {Step | undefined} chosen @returns {Look[]}
 */
function looksOf(chain, pool, chosen) {
  /** @type {Look[]} */
  const looks = cellsOf(chain.sides).map((cell) => ({ cell, number: 0, tint: "open", chosen: false }));
  chain.cells.forEach((cell, place) => Object.assign(looks[chain.index(cell)], { number: place + 1, tint: "taken" }));
  for (const end of [otherEnd(chain.active), chain.active]) {
    const tip = chain.tip(end);
    if (tip) looks[chain.index(tip)].tint = end;
  }
  for (const { cell, end } of pool) {
    const look = looks[chain.index(cell)];
    look.tint = look.tint === "open" ? end : "shared";
  }
  if (chosen) looks[chain.index(chosen.cell)].chosen = true;
  return looks;
}

/** @param {Chain} chain @param {Candidate[]} pool @returns {string} */
function verdict(chain, pool) {
  if (chain.isClosed()) return "The loop is closed: you win.";
  if (chain.cells.length === chain.volume) return "Every cell is covered, but the ends are not a move apart.";
  if (chain.cells.length === 0) return "Pick any cell to begin.";
  if (pool.length === 0) return "Neither end can move. Undo to go on.";
  return obstacleOf(chain.sides) ? "Cover as many cells as you can." : "Cover every cell and close the loop.";
}

/** @param {Chain} chain @param {Candidate[]} pool @returns {void} */
function showState(chain, pool) {
  byId("count").textContent = `${chain.cells.length} of ${chain.volume} cells`;
  byId("bar").style.width = `${(100 * chain.cells.length) / chain.volume}%`;
  byId("verdict").textContent = verdict(chain, pool);
  const obstacle = obstacleOf(chain.sides), warning = obstacle ? `${chain.name} has no closed tour: ${obstacle}.` : "";
  // Setting the same text again would have a screen reader repeat it.
  if (byId("hopeless").textContent !== warning) Object.assign(byId("hopeless"), { textContent: warning, hidden: !obstacle });
  document.body.classList.toggle("won", chain.isClosed());
  for (const end of ENDS) {
    const tip = chain.tip(end);
    byId(end).setAttribute("aria-pressed", String(end === chain.active));
    byId(`${end}-tip`).textContent = tip ? cellName(tip) : "–";
  }
}

/** @param {Chain} chain @param {Candidate[]} pool @param {Look[]} looks @param {Step | undefined} chosen @returns {void} */
function showPool(chain, pool, looks, chosen) {
  const rows = pool.map((entry) => {
    const { cell, end, cos, nfc, ltm } = entry;
    const button = make("button", "", [make("i", looks[chain.index(cell)].tint, []), cell.join(" ")]);
    const texts = [button, end, String(cos), String(nfc), String(ltm)];
    const row = make("tr", entry === chosen ? "chosen" : "", texts.map((text) => make("td", "", [text])));
    row.dataset.step = `${cell.join(" ")} ${end}`;
    return row;
  });
  byId("pool").replaceChildren(...rows);
  const chosenRow = rows[pool.findIndex((entry) => entry === chosen)];
  if (!chosenRow) return;
  // Only the pool scrolls. On a phone, scrolling the page too would take the box out of sight.
  const frame = byId("scroll"), { offsetTop: top, offsetHeight: height } = chosenRow;
  frame.scrollTop = Math.max(Math.min(frame.scrollTop, top - rows[0].offsetTop), top + height - frame.clientHeight);
}

/**
 * Drawing replaces the buttons of the pool and the layers, which drops the focus.
 * @returns {() => void} Puts it back where it is now: on that row of the pool, or on that cell's square.
 */
function holdFocus() {
  const focused = document.activeElement;
  const row = [...byId("pool").querySelectorAll("button")].findIndex((button) => button === focused);
  const square = byId("layers").contains(focused) ? focused?.getAttribute("data-step") : undefined;
  return () => {
    const rows = byId("pool").querySelectorAll("button");
    /** @type {HTMLElement | null} */
    let next = null;
    if (row >= 0) next = rows[Math.min(row, rows.length - 1)] ?? byId("undo");
    else if (square) next = byId("layers").querySelector(`[data-step="${square}"]`) ?? byId("view");
    else if (focused === byId("back") && byId("back").hidden) next = byId("begin");
    next?.focus({ preventScroll: true });
  };
}

/**
 * Each layer from above, with y running up. Only targets are stops for the Tab key.
 * @param {Chain} chain @param {Look[]} looks @returns {void}
 */
function showLayers(chain, looks) {
  const [l, m, n] = chain.sides;
  const layers = Array.from({ length: n }, (_, below) => {
    const squares = cellsOf([l, m, 1]).map(([x, row]) => {
      const { cell, number, tint, chosen } = looks[chain.index([x, m + 1 - row, below + 1])];
      const square = make("button", `${tint} ${number ? "filled" : ""} ${chosen ? "chosen" : ""}`, [`${number || ""}`]);
      square.dataset.step = cell.join(" ");
      return Object.assign(square, { title: cellName(cell), tabIndex: number || tint === "open" ? -1 : 0 });
    });
    const grid = make("div", "grid", squares);
    grid.style.setProperty("--columns", String(l));
    return make("figure", "", [make("figcaption", "", [`z = ${below + 1}`]), grid]);
  });
  byId("layers").replaceChildren(...layers);
}
