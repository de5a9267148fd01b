// Losing no work. The tab's own storage has each change at once, for a reload. The server has it a moment later, as
// a draft on disk, for a closed tab or a stopped server. A change that found the server gone rides to the next one in
// its address.
"use strict";

/** @typedef {{id: string, work: Work, saved: string | null}} Kept */

const STORAGE_KEY = "celtic-editor";
/** Browsers refuse addresses not much longer than this. */
const LONGEST_ADDRESS = 900000;

class Keeper {
  constructor() {
    /** @type {Map<string, Work | null>} What is still to be sent, by the draft's id. Null removes the draft. */
    this.unsent = new Map();
    /** @type {Set<string>} The drafts that this page has written. */
    this.written = new Set();
    /** @type {Promise<void> | undefined} */
    this.sending = undefined;
    /** Why the last draft could not be written. */
    this.failure = "";
    this.isLeaving = false;
    addEventListener("beforeunload", (event) => {
      const isAtRisk = this.unsent.size > 0 || app.sheet?.isSettled === false;
      if (isAtRisk && !this.isLeaving) event.preventDefault();
    });
  }

  /** Notes in the tab's storage what is open. A file too large for that is found again by its draft or its name. */
  remember() {
    const { sheet, mode, hello } = app;
    const brief = { folder: hello.folder, token: TOKEN, mode, id: sheet?.id, name: sheet?.work.name };
    for (const note of [{ ...brief, work: sheet?.work, saved: sheet?.saved }, brief]) {
      try {
        return sessionStorage.setItem(STORAGE_KEY, JSON.stringify(note));
      } catch {
        // It is full, or turned off.
      }
    }
  }

  /** @returns {(Partial<Kept> & {token: string, mode: string, name?: string}) | undefined} */
  recall() {
    try {
      const note = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "null");
      return note?.folder === app.hello.folder ? note : undefined;
    } catch {
      return undefined;
    }
  }

  /**
   * Brings a sheet's draft up to date. It has one only while it holds something that no file does.
   * @param {Sheet} sheet
   */
  keep(sheet) {
    const { work, id } = sheet;
    if (sheet === app.sheet) this.remember();
    if (sheet.isChanged || work.record?.isBegun || work.isFigureNew) this.send(id, work);
    else if (this.written.has(id)) this.send(id, null);
  }

  /**
   * Keeps a version that is about to be replaced among the drafts, under a name of its own.
   * @param {string} name
   * @param {string} suffix
   * @param {string} text
   */
  setAside(name, suffix, text) {
    this.send(randomId(), newWork(name.replace(/(\.[^./]*)?$/, `-${suffix}$1`), { text }));
  }

  /**
   * @param {string} id
   * @param {Work | null} work
   */
  send(id, work) {
    this.unsent.set(id, work && { ...work });
    this.written.add(id);
    this.flush();
  }

  /** @returns {Promise<void>} Once all is sent, or sending has failed. */
  flush() {
    this.sending ??= whileBusy(() => this.sendAll()).finally(() => (this.sending = undefined));
    return this.sending.then(() => (this.unsent.size && !this.failure ? this.flush() : undefined));
  }

  async sendAll() {
    this.failure = "";
    for (const [id, state] of [...this.unsent]) {
      try {
        await call("keep", { id, state });
      } catch (error) {
        this.failure = /** @type {Refusal} */ (error).message;
        return;
      }
      if (this.unsent.get(id) === state) this.unsent.delete(id);
    }
  }

  /** @param {string} typed The address of another server. */
  async handOver(typed) {
    const address = URL.canParse(typed) ? new URL(typed) : undefined, { sheet } = app;
    if (address?.protocol !== "http:" || address.hostname !== "127.0.0.1" || !address.searchParams.has("token")) {
      return notify("Paste the whole address that celtic edit printed. It begins http://127.0.0.1.", "bad");
    }
    if (sheet) address.hash = encodeURIComponent(JSON.stringify({ id: sheet.id, work: sheet.work, mode: app.mode }));
    if (address.href.length > LONGEST_ADDRESS) {
      const loss = "This file is too large to carry over. Its draft is in the folder, but may lack the last change.";
      if (!(await ask("Go on from the draft?", [tag("p", {}, loss)], ["Go on"]))) return;
      address.hash = "";
    }
    this.isLeaving = true;
    location.assign(address);
  }

  /** @returns {(Partial<Kept> & {mode: string}) | undefined} What a page whose server had stopped handed over. */
  takeOver() {
    const { hash, pathname, search } = location;
    history.replaceState(null, "", pathname + search);
    try {
      return JSON.parse(decodeURIComponent(hash.slice(1)));
    } catch {
      return undefined;
    }
  }

  /** @returns {Child} */
  banner() {
    if (link.isLost) {
      const input = tag("input", { id: "address", "aria-label": "The new address", placeholder: "http://127.0.0.1:…" });
      const onsubmit = (/** @type {Event} */ event) => {
        event.preventDefault();
        attempt(() => this.handOver(/** @type {HTMLInputElement} */ (byId("address")).value.trim()));
      };
      const words = "The editor has stopped, and your work is kept. Run celtic edit again, and paste its address here.";
      return tag("form", { id: "lost", class: "banner bad", role: "alert", onsubmit }, tag("span", {}, words), input, tag("button", {}, "Go on there"));
    }
    const words = `No draft can be kept in this folder (${this.failure}). Save before you close this tab.`;
    return this.failure && tag("div", { class: "banner unknown", role: "alert" }, words);
  }
}

const keeper = new Keeper();
