// The page as a whole: pointing at the board, choosing a gadget, and the buttons and keys.
"use strict";

/** @typedef {{board: Data, story: Story, step: number}} PageData */

/** What has been found is shown among at least this many cells each way, with this many to spare. */
const VISIT_SPAN = 14, VISIT_MARGIN = 3;
/** In CSS pixels: how far a key pans, and how far a tip stands from a mouse and from a finger. */
const STRIDE = 80, TIP_GAP = { mouse: 16, finger: 36 };

class Viewer {
  /**
   * @param {Board} board
   * @param {PageData} page
   */
  constructor(board, { story, step }) {
    this.board = board;
    this.story = story;
    this.hasGadgets = board.data.gadgets.length > 0 && !story.isLoneGadget;
    this.canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("board"));
    this.painter = new Painter(board, this.canvas);
    this.link = new Link(this);
    this.camera = new Camera(this.painter, {
      hover: (event) => this.point(event),
      tap: (event) => this.tap(event),
      moved: () => this.changed(),
      painted: () => (document.body.dataset.ready = ""),
    });
    this.player = new Player(this);
    this.finder = new Finder(this);
    /** @type {{step: number, refit?: () => void}} How the page opens without a link. */
    this.opening = { step };
  }

  start() {
    showStory(this.story, this.board, (step) => this.player.stopAt(step));
    element("gadget-help").hidden = !this.hasGadgets;
    const showTheme = () => {
      showPressed("theme", isDark());
      showLegend(this.story, this.painter);
    };
    followTheme(showTheme);
    showTheme();
    this.listenToControls();
    this.link.follow(location.href);
    return this;
  }

  reset() {
    const [firstRow, endRow, firstColumn, endColumn] = this.board.data.region;
    this.choose(undefined);
    this.colourByKnot(this.board.data.byKnot);
    this.player.pause();
    this.player.set(this.opening.step);
    this.camera.fit([firstRow, firstColumn, endRow - firstRow, endColumn - firstColumn]);
    this.opening.refit = this.camera.refit;
  }

  /** After any change to what is shown. */
  changed() {
    this.point(undefined);
    this.camera.redraw();
    this.link.writeSoon();
  }

  /** @param {boolean} byKnot */
  colourByKnot(byKnot) {
    this.painter.byKnot = byKnot;
    showPressed("colouring", byKnot);
    showLegend(this.story, this.painter);
    this.changed();
  }

  /** @param {boolean} isShown */
  showPanel(isShown) {
    element("panel").hidden = !isShown;
    showPressed("explain", isShown);
    this.camera.resize();
  }

  /** @param {PointerEvent | undefined} event Where a mouse points or a finger has tapped, if anywhere. */
  point(event) {
    const hit = event && this.camera.hit(event), tip = element("tip");
    const knot = hit && hit.band >= 0 ? this.board.knot(hit.index, hit.band) : 0;
    if (knot !== this.painter.hovered) this.camera.redraw();
    this.painter.hovered = knot;
    tip.hidden = !hit;
    if (!event || !hit) return;
    const gadget = this.hasGadgets && gadgetAt(this.board, [hit.row, hit.column]);
    const lines = [
      hit.band >= 0 && this.board.describeBand(hit.index, hit.band),
      this.board.describeCell(hit.index),
      gadget && `in ${shortName(gadget)}`,
    ];
    this.showTip(lines.filter(Boolean).join("\n"), this.camera.pixel(event), event.pointerType === "touch");
  }

  /**
   * @param {string} text
   * @param {number[]} pixel
   * @param {boolean} isAbove A hand covers what is below its finger.
   */
  showTip(text, pixel, isAbove) {
    const tip = Object.assign(element("tip"), { textContent: text, hidden: false }), { clientWidth, clientHeight } = this.canvas;
    const [x, y] = pixel.map((place) => place / devicePixelRatio), gap = isAbove ? TIP_GAP.finger : TIP_GAP.mouse;
    // Near the right edge it would be measured with its text wrapped.
    tip.style.left = "0";
    const { offsetWidth: width, offsetHeight: height } = tip, [above, below] = [y - gap - height, y + gap];
    const goesAbove = isAbove ? above >= 0 : below + height > clientHeight;
    tip.style.left = `${clamped(isAbove ? x - width / 2 : x + gap, 0, clientWidth - width - 1)}px`;
    tip.style.top = `${goesAbove ? above : below}px`;
  }

  /** @param {PointerEvent} event */
  tap(event) {
    const hit = this.camera.hit(event);
    if (this.hasGadgets) this.choose(hit && gadgetAt(this.board, [hit.row, hit.column]));
    this.point(event);
  }

  /** @param {Gadget | undefined} gadget */
  choose(gadget) {
    // The card's buttons are about to go.
    if (element("gadget").contains(document.activeElement)) this.canvas.focus();
    this.painter.chosen = gadget;
    element("gadget").hidden = !gadget;
    if (gadget) {
      fillCard(this, gadget);
      element("panel").scrollTop = 0;
    }
    this.changed();
  }

  /** @param {number[]} box Row, column, height and width. */
  closeIn([row, column, height, width]) {
    const [down, across] = [height, width].map((size) => Math.max(size + 2 * VISIT_MARGIN, VISIT_SPAN));
    this.camera.fit([row + (height - down) / 2, column + (width - across) / 2, down, across]);
  }

  /** @param {Gadget} gadget */
  visit(gadget) {
    this.showPanel(true);
    this.choose(gadget);
    this.closeIn(gadget.box);
  }

  /**
   * @param {number} row
   * @param {number} column
   */
  visitCell(row, column) {
    this.closeIn([row, column, 1, 1]);
    const [x, y, side] = this.painter.rectangle([row, column, 1, 1]);
    this.showTip(this.board.describeCell(row * this.board.data.width + column), [x + side / 2, y + side / 2], false);
  }

  /** @returns {[string, string[], () => void][]} A button if there is one, its keys, and what they do. */
  controls() {
    const { board, camera, player, painter } = this, stride = () => STRIDE * devicePixelRatio;
    return [
      ["first", ["Home"], () => player.stopAt(0)],
      ["previous", ["ArrowLeft"], () => player.stopAt(board.step - 1)],
      ["play", [" "], () => player.togglePlay()],
      ["next", ["ArrowRight"], () => player.stopAt(board.step + 1)],
      ["last", ["End"], () => player.stopAt(Infinity)],
      ["follow", ["f"], () => player.toggleFollowing()],
      ["", ["["], () => player.shiftSpeed(-1)],
      ["", ["]"], () => player.shiftSpeed(1)],
      ["", ["m"], () => element("move").focus()],
      ["", ["/"], () => (element("find").focus(), element("find").select())],
      ["in", ["+", "="], () => camera.zoom(1.5)],
      ["out", ["-"], () => camera.zoom(1 / 1.5)],
      ["fit", ["0"], () => camera.fit()],
      ["", ["Shift+ArrowLeft"], () => camera.pan(stride(), 0)],
      ["", ["Shift+ArrowRight"], () => camera.pan(-stride(), 0)],
      ["", ["Shift+ArrowUp"], () => camera.pan(0, stride())],
      ["", ["Shift+ArrowDown"], () => camera.pan(0, -stride())],
      ["", ["Escape"], () => this.choose(undefined)],
      ["colouring", ["k"], () => this.colourByKnot(!painter.byKnot)],
      ["theme", ["d"], toggleTheme],
      ["link", ["l"], () => this.link.copy()],
      ["explain", ["a"], () => this.showPanel(Boolean(element("panel").hidden))],
    ];
  }

  listenToControls() {
    const controls = this.controls();
    for (const [id, , act] of controls) {
      if (id) element(id).onclick = act;
    }
    /** @type {(event: KeyboardEvent) => boolean} */
    const isTyped = ({ target }) => target === element("find") || target === element("move");
    // The keys work whichever control has the focus. Enter presses a button, and up and down work a list.
    addEventListener("keydown", (event) => {
      if (isTyped(event)) return event.key === "Escape" && this.canvas.focus();
      // Many keyboards make brackets with AltGr or Option, which count as Alt.
      const isSign = "[]".includes(event.key) && !event.metaKey;
      if ((event.ctrlKey || event.metaKey || event.altKey) && !isSign) return;
      const key = event.key.length === 1 ? event.key.toLowerCase() : `${event.shiftKey ? "Shift+" : ""}${event.key}`;
      const control = controls.find(([, keys]) => keys.includes(key));
      if (!control) return;
      event.preventDefault();
      control[2]();
    });
    // A button is pressed when Space is let go.
    addEventListener("keyup", (event) => event.key === " " && !isTyped(event) && event.preventDefault());
  }
}

/** @type {PageData} */
const PAGE = JSON.parse(element("data").textContent ?? "");
// The viewer is exposed so that a script can drive it.
Board.load(PAGE.board).then((board) => Object.assign(window, { viewer: new Viewer(board, PAGE).start() }));
