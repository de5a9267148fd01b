// Calling the server, and following work that takes a while.
"use strict";

const TOKEN = new URLSearchParams(location.search).get("token") ?? "";
/** In milliseconds: how long work may run before it is shown, and how often it is then asked after. */
const QUIET_TIME = 300, PROGRESS_TIME = 300;

const link = {
  /** Whether the last call found no server, or one with another token. */
  isLost: false,
  /** How many things the page is in the middle of. */
  busy: 0,
  /** @type {Set<Lane>} Those whose work is shown. */
  slow: new Set(),
};

class Refusal extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.error);
    this.problem = problem;
  }
}

/** @returns {string} */
function randomId() {
  return crypto.randomUUID().replaceAll("-", "");
}

/**
 * @template T
 * @param {() => Promise<T>} work
 * @returns {Promise<T>}
 */
async function whileBusy(work) {
  link.busy++;
  refresh();
  try {
    return await work();
  } finally {
    link.busy--;
    refresh();
  }
}

/**
 * Waits for the user in the middle of an `attempt`.
 * @template T
 * @param {Promise<T>} answer
 * @returns {Promise<T>}
 */
async function whileIdle(answer) {
  link.busy--;
  refresh();
  return answer.finally(() => link.busy++);
}

/**
 * @param {string} name
 * @param {object} body
 * @param {{job?: string, keepalive?: boolean}} more With `keepalive` the call outlives the page.
 * @returns {Promise<any>} The answer, or else a Refusal is thrown.
 */
async function call(name, body = {}, { job, keepalive } = {}) {
  const address = `/api/${name}?token=${TOKEN}${job ? `&job=${job}` : ""}`;
  const answer = await fetch(address, { method: "POST", body: JSON.stringify(body), keepalive })
    .then(async (response) => ({ status: response.status, reply: await response.json() }))
    .catch(() => undefined);
  const isLost = !answer || answer.status === 403;
  if (isLost !== link.isLost) {
    link.isLost = isLost;
    refresh();
  }
  if (isLost) throw new Refusal({ error: "the editor has stopped" });
  if (answer.status !== 200) throw new Refusal(answer.reply);
  return answer.reply;
}

/** Work of one sort. Only the latest that was asked for matters, so it cancels the one before. */
class Lane {
  constructor() {
    /** The job that is wanted, if any. */
    this.job = "";
    this.doing = "";
    this.progress = "";
    this.began = 0;
    /** @type {Problem | undefined} Why the last job gave no answer. */
    this.failure = undefined;
    /** @type {Promise<unknown>} A browser has few connections, so each job waits for the last to give its own back. */
    this.last = Promise.resolve();
    addEventListener("pagehide", () => this.drop());
  }

  /**
   * @param {string} doing Such as "Solving".
   * @param {string} name
   * @param {object} body
   * @returns {Promise<any>} The answer, or nothing if it failed, was cancelled or is no longer wanted.
   */
  run(doing, name, body) {
    this.drop();
    const job = randomId();
    Object.assign(this, { job, doing, progress: "", began: Date.now() });
    setTimeout(() => this.follow(job), QUIET_TIME);
    const answer = this.last.then(() => (this.job === job ? call(name, body, { job }) : undefined));
    this.last = answer.catch(() => undefined);
    return whileBusy(async () => {
      const reply = await answer.catch((/** @type {Refusal} */ refusal) => refusal);
      if (this.job !== job) return undefined;
      this.job = "";
      link.slow.delete(this);
      if (!(reply instanceof Refusal)) return reply;
      this.failure = reply.problem;
    });
  }

  /** @param {string} job */
  async follow(job) {
    if (this.job !== job) return;
    link.slow.add(this);
    refresh();
    const reply = await call("progress", { name: job }).catch(() => undefined);
    if (this.job === job) this.progress = reply?.line ?? "";
    setTimeout(() => this.follow(job), PROGRESS_TIME);
  }

  /** Stops the work, and forgets how the last one ended. */
  drop() {
    if (this.job) call("cancel", { name: this.job }, { keepalive: true }).catch(() => undefined);
    this.job = "";
    this.failure = undefined;
    link.slow.delete(this);
  }

  cancel() {
    this.drop();
    this.failure = { error: "it was cancelled", isLimit: true };
  }

  /** @returns {Tag} */
  view() {
    const seconds = Math.floor((Date.now() - this.began) / 1000);
    return tag("div", { class: "job" }, tag("progress", { "aria-label": this.doing }),
      tag("span", {}, `${this.doing}, ${seconds} s`, this.progress && `: ${this.progress}`), button("Cancel", () => this.cancel()));
  }
}
