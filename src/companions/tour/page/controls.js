// What the mouse, fingers and keys do.

/** Two clicks are a double click if they are this near, in milliseconds and in pixels. */
const DOUBLE_CLICK = { time: 400, distance: 12 };
/** Pixels of a drag for each radian. */
const DRAG_A_RADIAN = 150;

/** @type {MouseEvent | undefined} */
let firstClick;

/**
 * The first click of two moves what lies under the pointer, so the second would do what no one chose.
 * Phones and canvases do not count clicks, so this also goes by time and place.
 * @param {MouseEvent} event @returns {boolean}
 */
function isSecondClick(event) {
  const isByKey = event.type === "click" && event.detail === 0;
  if (isByKey) return false;
  const first = firstClick;
  const isNear = first && event.timeStamp - first.timeStamp < DOUBLE_CLICK.time && distanceBetween(first, event) < DOUBLE_CLICK.distance;
  const isSecond = event.detail === 2 || Boolean(isNear);
  firstClick = isSecond ? undefined : event;
  return isSecond;
}

/** @type {Partial<Record<string, () => void>>} */
const SHORTCUTS = {
  h: () => act(ACTIONS.hint),
  p: () => act(ACTIONS.step),
  u: () => act(ACTIONS.undo),
  s: () => act(() => void (game.active = otherEnd(game.active))),
  j: () => act(() => chooseNext(1)),
  k: () => act(() => chooseNext(-1)),
  arrowleft: () => view.turn(-0.15, 0),
  arrowright: () => view.turn(0.15, 0),
  arrowup: () => view.turn(0, -0.15),
  arrowdown: () => view.turn(0, 0.15),
  "+": () => view.zoom(1.2),
  "=": () => view.zoom(1.2),
  "-": () => view.zoom(1 / 1.2),
};

/** @param {KeyboardEvent} event @returns {void} */
function takeKey(event) {
  const { target, key } = event;
  // Two clicks with a key between them are no double click, however quick.
  firstClick = undefined;
  if (target === byId("sides") || target === byId("cell")) {
    if (key === "Escape") view.canvas.focus({ preventScroll: true });
    return;
  }
  const isForSlider = target === byId("peel") && key.startsWith("Arrow");
  const action = SHORTCUTS[key.toLowerCase()];
  if (!action || isForSlider || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
}

/** @returns {void} */
function listenToButtons() {
  for (const [id, action] of Object.entries(ACTIONS)) {
    byId(id).addEventListener("click", (event) => isSecondClick(event) || act(action));
  }
  for (const id of ["pool", "layers"]) {
    byId(id).addEventListener("click", (event) => {
      const step = /** @type {Element} */ (event.target).closest("[data-step]")?.getAttribute("data-step");
      if (step && !isSecondClick(event)) act(() => playText(step));
    });
  }
  /** @type {Score[]} */
  const scores = ["cos", "nfc", "ltm"];
  for (const score of scores) {
    byId(score).addEventListener("click", () => {
      // Rising, then falling, then back to the hint's order.
      order = order?.score !== score ? { score, sign: 1 } : order.sign > 0 ? { score, sign: -1 } : undefined;
      for (const other of scores) {
        const sort = order?.score !== other ? "none" : order.sign > 0 ? "ascending" : "descending";
        byId(other).parentElement?.setAttribute("aria-sort", sort);
      }
      show();
    });
  }
  const showTheme = () => byId("theme").setAttribute("aria-pressed", String(isDark()));
  showTheme();
  followTheme(showTheme);
  byId("theme").addEventListener("click", toggleTheme);
  byId("home").addEventListener("click", () => view.goHome());
}

/** @returns {void} */
function listenToFields() {
  /** @type {Record<string, () => void>} */
  const forms = {
    new() {
      replaceGame(new Chain(readSides(field("sides").value)));
      view.canvas.focus({ preventScroll: true });
    },
    move() {
      playText(field("cell").value);
      field("cell").value = "";
    },
  };
  for (const [id, action] of Object.entries(forms)) {
    byId(id).addEventListener("click", (event) => {
      if (event.target instanceof HTMLButtonElement && isSecondClick(event)) event.preventDefault();
    });
    byId(id).addEventListener("submit", (event) => {
      event.preventDefault();
      act(action);
    });
  }
  byId("peel").addEventListener("input", () => Object.assign(view, { top: field("peel").valueAsNumber }).paint());
  byId("file").addEventListener("change", loadFile);
}

/** @returns {void} */
function listenToView() {
  const { canvas } = view;
  /** @type {(place: Place) => [number, number]} */
  const onCanvas = ({ clientX, clientY }) => {
    const { left, top } = canvas.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };
  /** @type {(event: PointerEvent) => Cell | undefined} */
  const cellAt = (event) => view.pick(...onCanvas(event), event.pointerType === "touch");
  /** @type {(cell?: Cell) => void} */
  const point = (cell) => {
    byId("pointed").textContent = cell ? cellName(cell) : "";
    canvas.style.cursor = cell ? "pointer" : "";
  };
  listenToGestures(canvas, {
    hover: (event) => point(event && cellAt(event)),
    tap(event) {
      const cell = cellAt(event);
      if (cell && !isSecondClick(event)) act(() => game.play({ cell, end: game.endFor(cell) }));
    },
    pan(across, down, fingers) {
      point();
      if (fingers > 1) view.slide(across, down);
      else view.turn(across / DRAG_A_RADIAN, down / DRAG_A_RADIAN);
    },
    zoom(factor, about) {
      point();
      view.zoom(factor, ...onCanvas(about));
    },
  });
}

/** Where the message floats, it stays above a phone's keyboard, and a tap puts it away. @returns {void} */
function listenForMessage() {
  const lift = () => {
    const covered = visualViewport ? innerHeight - visualViewport.height - visualViewport.offsetTop : 0;
    byId("message").style.setProperty("--covered", `${Math.max(0, covered)}px`);
  };
  for (const type of ["resize", "scroll"]) visualViewport?.addEventListener(type, lift);
  byId("message").addEventListener("click", () => getComputedStyle(byId("message")).position === "fixed" && say(""));
}

listenToButtons();
listenToFields();
listenToView();
listenForMessage();
addEventListener("keydown", takeKey);
// A private window forgets what it kept when it closes.
addEventListener("beforeunload", (event) => {
  if ([game, ...shelf].some((chain) => safe.get(chain) !== saveText(chain))) event.preventDefault();
});
resume();
