// The file that is open, as its text and as its model. The user changes one, and the server brings the other up to date.
"use strict";

/**
 * What Undo goes back to. A model is never changed in place, so versions can share one.
 * @typedef {object} Version
 * @property {string} text
 * @property {Model | null} model
 * @property {"text" | "model" | ""} stale Which of the two lags behind the other.
 * @property {string | null} sort A board, a gadget, a figure or a source.
 * @property {boolean} isForeign Whether it is in another program's format.
 * @property {Problem | null} why Why it has no model.
 */
/**
 * All that a draft keeps.
 * @typedef {object} Work
 * @property {string} name
 * @property {string | null} stamp That of the file on disk that this began from, if there is one.
 * @property {boolean} isNamed Whether the user chose the name.
 * @property {Version} version
 * @property {CompileOptions} options
 * @property {{text: string, origin: number, turns: number[], isBegun: boolean, players: Record<string, string>} | null} record
 *   A game or a puzzle in play, with the numbers of moves after which a person moved.
 * @property {FigureSettings} figure
 * @property {boolean} isFigureNew Whether the settings have changed since an export.
 */

/** Undo keeps this many steps, and fewer of a file so large that they would hold this many characters. */
const MOST_STEPS = 200, MOST_CHARACTERS = 2e7;
/** Keys pressed within this many milliseconds of each other are one step. */
const TYPING_PAUSE = 1000;

/**
 * @param {string} name
 * @param {Partial<Version>} version
 * @returns {Work}
 */
function newWork(name, version) {
  const blank = { text: "", model: null, sort: null, isForeign: false, why: null };
  const stale = version.model ? "text" : "model";
  return { name, stamp: null, isNamed: false, version: { ...blank, stale, ...version }, options: {}, record: null, figure: {}, isFigureNew: false };
}

class Sheet {
  /**
   * @param {Work} work
   * @param {string | null} saved The text that needs no keeping, since a file or an example has it.
   */
  constructor(work, saved) {
    this.id = randomId();
    this.work = work;
    this.saved = saved;
    /** @type {Version[]} */
    this.past = [];
    /** @type {Version[]} */
    this.future = [];
    this.lastTyped = 0;
    this.hasChangedOnDisk = false;
    /** @type {Promise<void> | undefined} */
    this.catchingUp = undefined;
  }

  get model() {
    return this.work.version.model;
  }

  get text() {
    return this.work.version.text;
  }

  get isSettled() {
    return !this.work.version.stale;
  }

  get isChanged() {
    return this.work.version.stale === "text" || this.text !== this.saved;
  }

  /** @returns {{name: string, text: string, options: CompileOptions}} What the server's calls take. */
  get subject() {
    return { name: this.work.name, text: this.text, options: this.work.options };
  }

  /** @returns {string} All that findings depend on. Moving a vertex does not change it. */
  get meaning() {
    return JSON.stringify(this.work.options) + this.text.replace(/^# places: .*\n/m, "");
  }

  /**
   * Changes the drawing.
   * @template {Model} M
   * @param {M} model The present one.
   * @param {(model: M) => unknown} change Given a copy.
   */
  edit(model, change) {
    const copy = structuredClone(model);
    change(copy);
    this.redraw(copy);
  }

  /** @param {Model} model */
  redraw(model) {
    if (JSON.stringify(model) === JSON.stringify(this.model)) return;
    if (this.work.version.isForeign) this.becomeYaml();
    this.advance({ ...this.work.version, model, stale: "text" });
  }

  /** Another program's file is never written over with ours. */
  becomeYaml() {
    const { name, version, options } = this.work;
    if (this.isChanged) keeper.setAside(name, "mine", this.text);
    this.work = { ...newWork(name.replace(/(\.[^./]*)?$/, ".yaml"), { model: version.model, sort: version.sort }), options };
    Object.assign(this, { saved: null, past: [], future: [], hasChangedOnDisk: false });
    notify(`Drawings are saved as YAML, so this is now ${this.work.name}. ${name} stays as it is.`);
  }

  /** @param {string} text */
  type(text) {
    const isSameStep = Date.now() - this.lastTyped < TYPING_PAUSE;
    this.advance({ ...this.work.version, text, stale: "model" }, isSameStep);
    this.lastTyped = Date.now();
  }

  /**
   * @param {Version} version
   * @param {boolean} isSameStep
   */
  advance(version, isSameStep = false) {
    if (!isSameStep) this.past.push(this.work.version);
    this.past = this.past.slice(-clamped(Math.floor(MOST_CHARACTERS / (this.text.length + 1)), 3, MOST_STEPS));
    this.future = [];
    this.show(version);
  }

  /**
   * @param {Version[]} from
   * @param {Version[]} to
   */
  travel(from, to) {
    const version = from.pop();
    if (!version) return;
    to.push(this.work.version);
    this.show(version);
  }

  undo() {
    this.travel(this.past, this.future);
  }

  redo() {
    this.travel(this.future, this.past);
  }

  /** @param {Version} version */
  show(version) {
    this.lastTyped = 0;
    this.work.version = version;
    keeper.remember();
    attempt(() => this.settle());
  }

  /** Waits until the text and the model agree, and has the draft brought up to date. */
  async settle() {
    while (!this.isSettled) await (this.catchingUp ??= this.catchUp().finally(() => (this.catchingUp = undefined)));
    keeper.keep(this);
  }

  async catchUp() {
    const { version } = this.work, { text, model, stale } = version;
    try {
      const { warnings = [], ...news } = await (stale === "text" ? call("write", { text, model }) : call("read", this.subject));
      if (this.work.version !== version) return;
      // While its text is half typed, a file stays the sort that it was.
      this.work.version = { ...version, ...news, sort: news.sort ?? version.sort, stale: "" };
      if (warnings.length) notify(warnings.map(sentence).join(" "), "unknown");
    } catch (error) {
      if (link.isLost || !(error instanceof Refusal)) throw error;
      if (this.work.version !== version) return;
      // A drawing that no file can say is taken back.
      const before = stale === "text" ? this.past.pop() : undefined;
      this.work.version = before ?? { ...version, model: null, stale: "", why: error.problem };
      notify(describe(error.problem), "bad");
    }
  }
}
