// Solving a puzzle by hand, and playing a game. The server says which moves are legal.
"use strict";

const OPPONENTS = [["person", "a person"], ["engine", "the engine"], ["greedy", "a greedy player"], ["mirror", "a mirroring player"], ["random", "a random player"]];

/**
 * @param {string} text
 * @returns {number} Tells whether a file is still the one that play began from.
 */
function fingerprint(text) {
  let sum = 0;
  for (let place = 0; place < text.length; place++) sum = (Math.imul(sum, 31) + text.charCodeAt(place)) | 0;
  return sum;
}

class Player {
  constructor() {
    this.lane = new Lane();
    this.view = new BoardView("table", { tap: (event) => this.tap(event), painted: () => this.paintMarks() });
    this.view.margin = 0.2;
    /** @type {PlayState | undefined} */
    this.state = undefined;
    /** @type {Record<string, string>} */
    this.players = { blue: "person", red: "engine" };
    this.seconds = 1;
    /** @type {Spot | undefined} The cell whose moves are offered. */
    this.spot = undefined;
    /** @type {Placement | undefined} A move that is shown and not yet made. */
    this.ghost = undefined;
    this.isActing = this.isPaused = false;
    /** The meaning of the sheet when play last looked at it. */
    this.seen = "";
  }

  reset() {
    this.lane.drop();
    Object.assign(this, { state: undefined, spot: undefined, ghost: undefined, isActing: false, isPaused: false, seen: "" });
    this.view.isNew = true;
  }

  get isPersonToMove() {
    return this.state?.kind === "puzzle" || this.players[this.state?.mover ?? ""] === "person";
  }

  /** @param {Sheet} sheet */
  sync(sheet) {
    const mover = this.state?.mover;
    if (!sheet.isSettled || this.isActing) return;
    if (this.seen !== sheet.meaning) {
      if (!sheet.work.record?.isBegun) sheet.work.record = null;
      this.seen = sheet.meaning;
      this.state = undefined;
      this.players = sheet.work.record?.players ?? this.players;
      attempt(() => this.act("Setting up", { do: "look" }));
    } else if (mover && !this.isPersonToMove && !this.isPaused && !this.lane.failure) {
      attempt(() => this.act(`${capitalised(mover)} is thinking`, { do: "choose", strategy: this.players[mover], seconds: this.seconds }));
    }
    this.view.camera.redraw();
  }

  /**
   * @param {string} doing
   * @param {{do: string} & Record<string, unknown>} action
   */
  async act(doing, action) {
    const sheet = /** @type {Sheet} */ (app.sheet), { record } = sheet.work, before = this.state?.moves.length ?? 0;
    const subject = record ? { name: "play.yaml", text: record.text } : sheet.subject, origin = record?.origin ?? fingerprint(sheet.meaning);
    this.isActing = true;
    const /** @type {PlayState | undefined} */ state = await this.lane.run(doing, "play", { ...subject, action });
    const board = state && (await Board.load(state.picture));
    if (this.lane.job || sheet !== app.sheet) return;
    this.isActing = false;
    if (!state || !board) return;

    const turns = [...(record?.turns ?? []), ...(action.do === "place" ? [before] : [])].filter((count) => count < state.moves.length);
    const isBegun = state.moves.length > 0 && (Boolean(record?.isBegun) || ["place", "choose"].includes(action.do));
    sheet.work.record = { text: state.text, origin, turns, isBegun, players: this.players };
    keeper.keep(sheet);
    Object.assign(this, { state, spot: state.hint ?? undefined, ghost: state.hint ?? undefined });
    this.view.show(board);
    const latest = state.hint ?? (action.do === "choose" ? state.moves.at(-1) : undefined);
    if (latest) this.view.camera.reveal(boxBetween(latest, latest));
  }

  /** @param {Placement} placement */
  async place(placement) {
    if (this.isActing) return;
    this.isPaused = false;
    this.view.canvas.focus({ preventScroll: true });
    await this.act("Placing", { do: "place", ...placement });
  }

  /** Goes back to before a person's last move, or else by one. */
  async takeBack() {
    const left = app.sheet?.work.record?.turns.at(-1);
    if (!this.state?.moves.length) return;
    this.isPaused = left === undefined;
    await this.act("Taking back", { do: "rewind", left: left ?? this.state.moves.length - 1 });
  }

  /** @returns {Spot[]} The cells where a person can move now. */
  openSpots() {
    const legal = this.isPersonToMove ? this.state?.legal ?? [] : [];
    return legal.filter((move, place) => !place || !isSameSpot(move, legal[place - 1]));
  }

  /** @returns {Placement[]} */
  offered() {
    const { spot } = this;
    return spot && this.isPersonToMove ? this.state?.legal.filter((move) => isSameSpot(move, spot)) ?? [] : [];
  }

  /** @param {PointerEvent} event */
  tap(event) {
    const spot = this.view.spot(event);
    this.view.point(event);
    this.spot = this.openSpots().find((open) => isSameSpot(open, spot));
    this.ghost = undefined;
    refresh();
  }

  /** @param {number} by Goes on to another cell with a legal move. */
  nextSpot(by) {
    const spots = this.openSpots(), { spot } = this, place = spot ? spots.findIndex((open) => isSameSpot(open, spot)) : by > 0 ? -1 : 0;
    this.spot = spots[(place + by + spots.length) % spots.length];
    this.ghost = undefined;
    if (this.spot) this.view.camera.reveal(boxBetween(this.spot, this.spot));
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key was one of play's.
   */
  press(event) {
    const by = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 }[event.key], move = this.offered()[Number(event.key) - 1];
    const { ghost } = this;
    if (event.ctrlKey || event.metaKey) return false;
    if (by) this.nextSpot(by);
    else if (move) attempt(() => this.place(move));
    else if (event.key === "Enter" && ghost && event.target === this.view.canvas) attempt(() => this.place(ghost));
    else if (event.key === "h") attempt(() => this.hint());
    else return false;
    return true;
  }

  async hint() {
    if (this.isActing || !this.isPersonToMove || this.state?.isSolved) return;
    await this.act("Looking for a hint", { do: "hint", seconds: this.seconds });
  }

  paintMarks() {
    const { view, state, spot, ghost } = this, { glyphs, owners } = app.hello.blank, last = state?.moves.at(-1);
    const colour = pageColour(state?.mover ?? "blue");
    for (const open of this.openSpots()) view.markLine([open], colour, 0.24, 0.75);
    if (last) view.markBox(boxBetween(last, last), pageColour("lit"), 0);
    if (ghost) view.markPiece(ghost, glyphs.indexOf(ghost.piece), owners.indexOf(ghost.owner));
    if (spot) view.markBox(boxBetween(spot, spot), colour, ghost ? 0 : 0.18);
  }

  /** @returns {Child[]} The pieces that can go in the chosen cell. */
  picker() {
    const hint = this.state?.hint;
    const choices = this.offered().map((move, place) => {
      const preview = () => {
        this.ghost = move;
        this.view.camera.redraw();
      };
      const isHint = hint && isSameSpot(hint, move) && hint.piece === move.piece && hint.owner === move.owner;
      return button(pieceIcon(app.hello.blank.glyphs.indexOf(move.piece), move.owner), () => this.place(move), {
        class: isHint ? "icon hinted" : "icon", "aria-label": `${move.owner} ${move.piece}`, title: place < 9 ? `Key ${place + 1}` : undefined,
        onpointerenter: preview, onfocus: preview,
      });
    });
    return choices.length ? choices : [aside(this.openSpots().length ? "Choose a marked cell." : "")];
  }

  /** @returns {Child[]} */
  toolbar() {
    const { state } = this, hasMoves = Boolean(state?.moves.length), canMove = this.openSpots().length > 0;
    const restart = () => {
      this.isPaused = false;
      return this.act("Taking back", { do: "rewind", left: 0 });
    };
    return [
      button("Hint", () => this.hint(), { disabled: !canMove || state?.isSolved, title: "H" }),
      button("Next cell", () => this.nextSpot(1), { disabled: !canMove, title: "Arrow keys" }),
      button("Take back", () => this.takeBack(), { disabled: !hasMoves, title: "Ctrl+Z" }),
      button("Start again", restart, { disabled: !hasMoves }),
    ];
  }
}
