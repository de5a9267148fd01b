// Links to a place and a move: `page.html#move=7&at=12,30&span=20&gadget=west`. Each part may be left out.
//
// `at` is the cell in the middle, and `span` the number of cells along the view's shorter side, so a link
// shows the same part on any screen. Where several gadgets share a name, `nth` says which.
"use strict";

/** In milliseconds. Browsers refuse to change the address many times a second. */
const LINK_DELAY = 400;

class Link {
  /** @param {Viewer} viewer */
  constructor(viewer) {
    this.viewer = viewer;
    this.timer = 0;
    addEventListener("hashchange", ({ newURL }) => this.follow(newURL));
  }

  /** @returns {number} The pixels along the canvas's shorter side. */
  side() {
    return Math.min(this.viewer.canvas.width, this.viewer.canvas.height);
  }

  /** @returns {string} The address of what is shown. What is as the page opens is left out. */
  address() {
    const { board, camera, painter, opening } = this.viewer, parts = new URLSearchParams();
    /** @type {(number: number) => number} */
    const rounded = (number) => Number(number.toFixed(2));
    if (board.step !== opening.step) parts.set("move", String(board.step));
    if (painter.chosen || camera.refit !== opening.refit) {
      parts.set("at", [camera.centre.row, camera.centre.column].map((place) => rounded(place - 0.5)).join());
      parts.set("span", String(rounded(this.side() / camera.wanted)));
    }
    if (painter.chosen) {
      const nth = gadgetsNamed(board, painter.chosen.name).indexOf(painter.chosen) + 1;
      parts.set("gadget", painter.chosen.name);
      if (nth > 1) parts.set("nth", String(nth));
    }
    if (painter.byKnot !== board.data.byKnot) parts.set("colour", painter.byKnot ? "knot" : "owner");
    return Object.assign(new URL(location.href), { hash: String(parts).replaceAll("%2C", ",") }).href;
  }

  write() {
    clearTimeout(this.timer);
    // A page that is set into another, as in a notebook, has no address of its own to change.
    if (["file:", "http:", "https:"].includes(location.protocol)) history.replaceState(null, "", this.address());
  }

  writeSoon() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.write(), LINK_DELAY);
  }

  async copy() {
    this.write();
    try {
      await navigator.clipboard.writeText(location.href);
      notify("The link to this place and move is copied.");
    } catch {
      notify("The link to this place and move is in the address bar. The browser would not copy it.");
    }
  }

  /**
   * Shows what an address asks for, and says what in it could not be followed.
   * @param {string} address
   */
  follow(address) {
    const { viewer } = this, { board, camera, player } = viewer, parts = new URLSearchParams(new URL(address).hash.slice(1));
    const { width, height } = board.data;
    /** @type {(key: string) => number[]} */
    const numbers = (key) => (parts.get(key) ?? "").split(",").map((word) => (word.trim() ? Number(word) : NaN));
    /** @type {Record<string, (value: string) => boolean>} Each gives whether it could be followed. Later ones prevail. */
    const readers = {
      colour(value) {
        if (value !== "knot" && value !== "owner") return false;
        viewer.colourByKnot(value === "knot");
        return true;
      },
      move(value) {
        const step = player.read(value);
        if (step !== undefined) player.stopAt(step);
        return step !== undefined;
      },
      gadget(name) {
        const gadget = viewer.hasGadgets && gadgetsNamed(board, name)[Number(parts.get("nth") ?? 1) - 1];
        if (gadget) viewer.visit(gadget);
        return Boolean(gadget);
      },
      at() {
        // A view that was panned has its middle off the board, and says how much it spans.
        const [row, column, extra] = numbers("at"), isOnBoard = row >= 0 && row < height && column >= 0 && column < width;
        if (!Number.isFinite(row + column) || extra !== undefined || !(isOnBoard || parts.has("span"))) return false;
        if (parts.has("span")) camera.look({ row: row + 0.5, column: column + 0.5 });
        else viewer.visitCell(Math.round(row), Math.round(column));
        return true;
      },
      span: () => {
        const [span] = numbers("span");
        if (span > 0) camera.look(camera.centre, this.side() / span);
        return span > 0;
      },
      nth: () => parts.has("gadget"),
    };
    viewer.reset();
    const faults = [...parts.keys()].filter((key) => !Object.hasOwn(readers, key));
    for (const [key, read] of Object.entries(readers)) {
      if (parts.has(key) && !read(parts.get(key) ?? "")) faults.push(key);
    }
    const named = faults.map((key) => `“${key}=${parts.get(key)}”`);
    if (faults.length) notify(`The link asks for ${named.join(" and ")}, which this page does not have.`);
  }
}
