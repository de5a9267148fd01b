// Keeping games in the browser, so that a reload or a closed tab loses none.
//
// Each game has an entry of its own under the page's path, and each tab remembers which is its own.

/** @typedef {{time: number, opening: string, text: string}} Entry */

class Keeper {
  /** @param {string} opening The text of the position that the page was written with. */
  constructor(opening) {
    this.opening = opening;
    this.prefix = `celtic tour ${location.pathname} `;
    /** @type {WeakMap<Chain, {key: string, value: string}>} Each game's entry, as this tab last saw it. */
    this.entries = new WeakMap();
  }

  /** @param {Chain} chain @returns {string | undefined} Its key, unless another tab has since written there. */
  keyOf(chain) {
    const entry = this.entries.get(chain);
    return entry && localStorage.getItem(entry.key) === entry.value ? entry.key : undefined;
  }

  /** Keeps the game in play. @param {Chain} chain @returns {boolean} False if storage is forbidden or full. */
  keep(chain) {
    try {
      const key = this.keyOf(chain) ?? this.prefix + crypto.getRandomValues(new Uint32Array(2)).join("-");
      const value = JSON.stringify({ time: Date.now(), opening: this.opening, text: saveText(chain) });
      localStorage.setItem(key, value);
      this.entries.set(chain, { key, value });
      sessionStorage.setItem(this.prefix, key);
      return true;
    } catch {
      return false;
    }
  }

  /** @param {Chain} chain @returns {void} */
  forget(chain) {
    const key = this.keyOf(chain);
    if (key) localStorage.removeItem(key);
  }

  /** @param {string} key @returns {(Entry & {key: string, chain: Chain})[]} Its game, unless it is damaged. */
  read(key) {
    try {
      const value = localStorage.getItem(key) ?? "", entry = JSON.parse(value), chain = readSave(entry.text);
      this.entries.set(chain, { key, value });
      return [{ ...entry, key, chain }];
    } catch {
      return [];
    }
  }

  /**
   * A page that has been written afresh, on another position, has no current game.
   * @returns {{current?: Chain, others: Chain[]}} This tab's game or else the latest, and the rest, oldest first.
   */
  recall() {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(this.prefix));
      const kept = keys.flatMap((key) => this.read(key)).sort((a, b) => a.time - b.time);
      const mine = kept.filter(({ opening }) => opening === this.opening);
      const current = mine.find(({ key }) => key === sessionStorage.getItem(this.prefix)) ?? mine.at(-1);
      return { current: current?.chain, others: kept.filter((entry) => entry !== current).map(({ chain }) => chain) };
    } catch {
      return { others: [] };
    }
  }
}
