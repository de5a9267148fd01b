// Stepping and playing through the moves.
"use strict";

/** In moves a second. */
const SPEEDS = [0.5, 1, 2, 5, 10, 30, 100, 300, 1000, 3000, 10_000, 30_000, 100_000];
/** A record first plays at this speed, or faster if it would take more than this many seconds. */
const USUAL_SPEED = 2, LONGEST_PLAY = 20;

class Player {
  /** @param {Viewer} viewer */
  constructor(viewer) {
    this.viewer = viewer;
    this.board = viewer.board;
    this.last = this.board.moves.length;
    this.follows = true;
    /** @type {{time: number, step: number} | undefined} When and where play began at this speed. */
    this.playing = undefined;

    const speeds = SPEEDS.filter((speed) => speed <= Math.max(this.last, 10));
    this.speed = speeds.find((speed) => speed >= Math.max(USUAL_SPEED, this.last / LONGEST_PLAY)) ?? speeds[speeds.length - 1];
    this.speeds = speeds;
    element("speed").append(...speeds.map((speed) => new Option(`${speed} / s`, String(speed), false, speed === this.speed)));
    element("speed").onchange = () => this.setSpeed(Number(element("speed").value));
    element("slider").max = String(this.last);
    element("slider").oninput = () => this.stopAt(Number(element("slider").value));
    element("steps").hidden = this.last === 0;
    element("record").hidden = this.last === 0 && !this.board.data.isGame;

    const field = element("move");
    field.onfocus = () => {
      this.pause();
      field.select();
    };
    field.onblur = () => this.takeTypedMove();
    field.onkeydown = ({ key }) => {
      if (key === "Escape") field.value = String(this.board.step);
      if (key === "Enter") viewer.canvas.focus();
    };
  }

  takeTypedMove() {
    const typed = element("move").value, step = this.read(typed);
    if (step === undefined) notify(`“${typed}” is no move: they run from 0 to ${this.last}.`);
    if (step === undefined || step === this.board.step) this.showControls();
    else this.stopAt(step);
  }

  /**
   * @param {string} text
   * @returns {number | undefined} The step that it names, if the record has it.
   */
  read(text) {
    return /^\s*\d+\s*$/.test(text) && Number(text) <= this.last ? Number(text) : undefined;
  }

  /** @returns {string} Who made the latest move, if its colour does not tell, and in which gadget. */
  remarks() {
    const { board, viewer } = this, { step } = board, { movers } = viewer.story;
    if (step === 0) return "";
    const index = board.moves[step - 1], gadget = viewer.hasGadgets ? gadgetAt(board, board.box(index)) : undefined;
    const [mover, other] = movers[step - 1] === "B" ? ["Blue", "Red"] : ["Red", "Blue"];
    const isKnown = step <= movers.length, isWhite = board.cells[index] >> OWNER_SHIFT === 0;
    let remarks = "";
    if (isKnown && isWhite) remarks += `, by ${mover}`;
    if (gadget) remarks += `, in ${shortName(gadget)}`;
    if (isKnown && movers[step - 1] === movers[step - 2]) remarks += `, after ${other} passes`;
    return remarks;
  }

  showControls() {
    const { step } = this.board;
    element("slider").value = element("move").value = String(step);
    // A long line is cut short before the scores, which come last.
    const text = this.board.describeStep(this.remarks());
    const cut = this.board.data.isGame ? Math.max(text.lastIndexOf(" · "), 0) : text.length;
    element("status").replaceChildren(made("span", "", text.slice(0, cut)), made("b", "", text.slice(cut)));
    // A screen reader could not keep up with play.
    element("status").ariaLive = this.playing ? "off" : "polite";
    // A button that was really disabled would keep the focus and swallow every key.
    element("first").ariaDisabled = element("previous").ariaDisabled = String(step === 0);
    element("next").ariaDisabled = element("last").ariaDisabled = String(step === this.last);
    element("play").textContent = this.playing ? "Pause" : "Play";
  }

  /**
   * Shows a step and leaves the view where it is.
   * @param {number} step
   */
  set(step) {
    this.board.step = clamped(step, 0, this.last);
    this.showControls();
    this.viewer.changed();
  }

  /** @param {number} step */
  show(step) {
    this.viewer.painter.marksFinalMove = true;
    this.set(step);
    if (this.follows) this.revealMove();
  }

  /** Brings the latest move into view, or before the first the cell where it will be. */
  revealMove() {
    if (this.last > 0) this.viewer.camera.reveal(this.board.box(this.board.moves[Math.max(this.board.step - 1, 0)]));
  }

  /** @param {number} step */
  stopAt(step) {
    this.playing = undefined;
    this.show(step);
  }

  pause() {
    this.playing = undefined;
    this.showControls();
  }

  /** @param {number} from */
  play(from) {
    const playing = (this.playing = { time: performance.now(), step: from });
    const advance = () => {
      if (this.playing !== playing) return;
      const step = playing.step + Math.floor(((performance.now() - playing.time) * this.speed) / 1000);
      if (step >= this.last) return this.stopAt(this.last);
      if (step !== this.board.step) this.show(step);
      requestAnimationFrame(advance);
    };
    this.show(from);
    advance();
  }

  togglePlay() {
    if (this.playing) this.pause();
    else if (this.last > 0) this.play(this.board.step % this.last);
  }

  toggleFollowing() {
    this.follows = !this.follows;
    showPressed("follow", this.follows);
    if (this.follows) this.revealMove();
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.speed = speed;
    element("speed").value = String(speed);
    if (this.playing) this.play(this.board.step);
  }

  /** @param {number} places */
  shiftSpeed(places) {
    this.setSpeed(this.speeds[clamped(this.speeds.indexOf(this.speed) + places, 0, this.speeds.length - 1)]);
  }
}
