// The controls: panning, zooming, hovering, choosing a gadget and stepping through the moves.
"use strict";

const PAGE = JSON.parse(document.getElementById("data")?.textContent ?? "");
// In milliseconds: one move, and the most that a whole play takes.
const MOVE_TIME = 450, PLAY_TIME = 15000;

/**
 * @param {string} id
 * @returns {HTMLInputElement} Any element; an input has every property that is used here.
 */
function element(id) {
  return /** @type {HTMLInputElement} */ (document.getElementById(id));
}

class Viewer {
  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("board"));
    this.painter = new Painter(board, this.canvas);
    this.camera = new Camera(this.painter, {
      hover: (event) => this.hover(event),
      tap: (event) => this.choose(event),
      moved: () => (element("tip").hidden = true),
      painted: () => (document.body.dataset.ready = ""),
    });
    /** @type {{time: number, step: number} | undefined} */
    this.playing = undefined;
  }

  /** @param {number} step */
  show(step) {
    const last = this.board.moves.length;
    step = this.board.step = Math.min(Math.max(step, 0), last);
    element("slider").value = String(step);
    element("status").textContent = this.board.describeStep();
    element("first").disabled = element("previous").disabled = step === 0;
    element("next").disabled = element("last").disabled = step === last;
    element("play").textContent = this.playing ? "Pause" : "Play";
    element("tip").hidden = true;
    this.camera.redraw();
  }

  /** @param {number} step */
  stopAt(step) {
    this.playing = undefined;
    this.show(step);
  }

  togglePlay() {
    const last = this.board.moves.length;
    if (this.playing) return this.stopAt(this.board.step);
    const playing = (this.playing = { time: performance.now(), step: this.board.step % last });
    const advance = () => {
      if (this.playing !== playing) return;
      const step = playing.step + Math.floor((performance.now() - playing.time) / Math.min(MOVE_TIME, PLAY_TIME / last));
      if (step >= last) return this.stopAt(last);
      if (step !== this.board.step) this.show(step);
      requestAnimationFrame(advance);
    };
    this.show(playing.step);
    advance();
  }

  /** @param {PointerEvent | undefined} event */
  hover(event) {
    const hit = event && this.camera.hit(event), tip = element("tip");
    const knot = hit && hit.band >= 0 ? this.board.knot(hit.index, hit.band) : 0;
    if (knot !== this.painter.hovered) this.camera.redraw();
    this.painter.hovered = knot;
    tip.hidden = !hit;
    if (!hit) return;
    const strand = hit.band >= 0 ? `${this.board.describeBand(hit.index, hit.band)}\n` : "";
    tip.textContent = strand + this.board.describeCell(hit.index);
    tip.style.left = "0";
    tip.style.left = `${Math.min(event.offsetX + 16, this.canvas.clientWidth - tip.offsetWidth - 1)}px`;
    tip.style.top = `${Math.min(event.offsetY + 16, this.canvas.clientHeight - tip.offsetHeight)}px`;
  }

  /** @param {MouseEvent} event */
  choose(event) {
    const hit = this.camera.hit(event), { gadgets } = this.board.data, { about, edges } = PAGE;
    const gadget = gadgets.find(({ box: [row, column, height, width] }) =>
      hit && hit.row >= row && hit.row < row + height && hit.column >= column && hit.column < column + width);
    this.painter.chosen = gadget;
    element("gadget").hidden = !gadget;
    this.camera.redraw();
    if (!gadget) return;
    const [row, column, height, width] = gadget.box;
    const lines = [
      gadget.name ? `Source vertex ${gadget.name}` : "Added by the compiler",
      `Gadget ${gadget.kind}, ${width} × ${height} at [${row}, ${column}]`,
      ...(Object.hasOwn(about, gadget.kind) ? [about[gadget.kind]] : []),
      ...(Object.hasOwn(edges, gadget.name) ? edges[gadget.name] : []),
    ];
    element("gadget").textContent = lines.join("\n");
  }

  listenToControls() {
    const stride = 80 * devicePixelRatio;
    /** @type {[string, string[], () => void][]} A button, its keys and what they do. */
    const controls = [
      ["first", ["Home"], () => this.stopAt(0)],
      ["previous", ["ArrowLeft"], () => this.stopAt(this.board.step - 1)],
      ["play", [" "], () => this.board.moves.length && this.togglePlay()],
      ["next", ["ArrowRight"], () => this.stopAt(this.board.step + 1)],
      ["last", ["End"], () => this.stopAt(Infinity)],
      ["in", ["+", "="], () => this.camera.zoom(1.5)],
      ["out", ["-"], () => this.camera.zoom(1 / 1.5)],
      ["fit", ["0"], () => this.camera.fit()],
    ];
    /** @type {Record<string, [number, number]>} */
    const pans = { ArrowLeft: [stride, 0], ArrowRight: [-stride, 0], ArrowUp: [0, stride], ArrowDown: [0, -stride] };
    for (const [id, , act] of controls) element(id).onclick = act;
    window.onkeydown = (event) => {
      const control = controls.find(([, keys]) => keys.includes(event.key)), pan = event.shiftKey && pans[event.key];
      if (event.ctrlKey || event.metaKey || event.altKey || event.target === element("colouring") || !(control || pan)) return;
      event.preventDefault();
      if (pan) this.camera.pan(...pan);
      else control?.[2]();
    };
    element("slider").oninput = () => this.stopAt(Number(element("slider").value));
    element("colouring").onchange = () => {
      this.painter.byKnot = element("colouring").value === "knot";
      this.camera.redraw();
    };
  }

  start() {
    const { width, height, region, byKnot } = this.board.data;
    element("title").textContent = `Celtic! board, ${width} × ${height}`;
    element("colouring").value = byKnot ? "knot" : "owner";
    element("steps").hidden = !this.board.moves.length;
    element("slider").max = String(this.board.moves.length);
    this.listenToControls();
    this.show(Infinity);
    this.camera.fit([region[0], region[2], region[1] - region[0], region[3] - region[2]]);
    return this;
  }
}

// The viewer is exposed so that a script can drive it.
Board.load(PAGE.board).then((board) => Object.assign(window, { viewer: new Viewer(board).start() }));
