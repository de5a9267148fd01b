// Finding a gadget by its name or its kind, or a cell by its row and column.
"use strict";

/** @typedef {{text: string, detail: string, go: () => void}} Match */

const MOST_MATCHES = 50;

/**
 * @param {string} text
 * @returns {string} The form in which names are compared. Few keyboards have ¬.
 */
function folded(text) {
  return text.trim().normalize("NFKC").toLowerCase().replace(/^[-!~]/, "¬");
}

/**
 * @param {Gadget} gadget
 * @param {string} typed
 * @param {string} wanted The same, folded.
 * @returns {number} How well it matches, from 0 for the best, or -1.
 */
function rankOf({ name, kind }, typed, wanted) {
  const own = folded(name);
  return [name === typed, own === wanted, own.startsWith(wanted), own.includes(wanted), kind.includes(wanted)].indexOf(true);
}

class Finder {
  /** @param {Viewer} viewer */
  constructor(viewer) {
    this.viewer = viewer;
    /** @type {Match[]} */
    this.matches = [];
    this.selected = 0;
    const field = element("find");
    field.placeholder = field.ariaLabel = viewer.hasGadgets ? "Find a gadget" : "Row, column";
    field.title = viewer.hasGadgets ? "A gadget's name or kind, or a cell's row and column (/)" : "Go to a cell (/)";
    field.oninput = field.onfocus = () => this.search();
    field.onblur = () => this.setOpen(false);
    field.onkeydown = (event) => this.takeKey(event);
    // A press on the list would take the focus from the field, and so close the list before the click.
    element("found").onmousedown = (event) => event.preventDefault();
  }

  /**
   * @param {string} typed
   * @returns {{matches: Match[], remark: string}}
   */
  find(typed) {
    const { viewer } = this, { gadgets, width, height } = viewer.board.data, wanted = folded(typed);
    const ranked = (viewer.hasGadgets ? gadgets : [])
      .map((gadget) => ({ gadget, rank: rankOf(gadget, typed, wanted) }))
      .filter(({ gadget, rank }) => rank >= 0 && (typed || gadget.name))
      .sort((one, other) => one.rank - other.rank || Number(!one.gadget.name) - Number(!other.gadget.name));
    const matches = ranked.slice(0, MOST_MATCHES).map(({ gadget }) => ({
      text: gadget.name,
      detail: `${gadget.kind} at [${gadget.box[0]}, ${gadget.box[1]}]`,
      go: () => viewer.visit(gadget),
    }));
    const [row, column] = typed.match(/^[[(]?\s*(\d+)[\s,]+(\d+)\s*[\])]?$/)?.slice(1).map(Number) ?? [];
    if (row < height && column < width) {
      matches.push({ text: "", detail: `the cell [${row}, ${column}]`, go: () => viewer.visitCell(row, column) });
    }
    if (ranked.length > MOST_MATCHES) return { matches, remark: `and ${ranked.length - MOST_MATCHES} more` };
    if (matches.length || !typed) return { matches, remark: "" };
    if (row !== undefined) return { matches, remark: `The last cell is [${height - 1}, ${width - 1}].` };
    return { matches, remark: viewer.hasGadgets ? "No gadget has that name or kind." : "Type a row and a column, as 2, 3." };
  }

  search() {
    const { matches, remark } = this.find(element("find").value.trim());
    this.matches = matches;
    const options = matches.map(({ text, detail }, place) => {
      const option = made("li", "", made("b", "", text), " ", made("span", "faint", detail));
      return Object.assign(option, { id: `match-${place}`, role: "option", onclick: () => this.take(place) });
    });
    element("found").replaceChildren(...options, ...(remark ? [made("li", "faint", remark)] : []));
    this.setOpen(element("found").hasChildNodes());
    this.select(0);
  }

  /** @param {boolean} isOpen */
  setOpen(isOpen) {
    element("found").hidden = !isOpen;
    element("find").ariaExpanded = String(isOpen);
  }

  /** @param {number} place */
  select(place) {
    if (!this.matches.length) return element("find").removeAttribute("aria-activedescendant");
    this.selected = (place + this.matches.length) % this.matches.length;
    this.matches.forEach((_, other) => (element(`match-${other}`).ariaSelected = String(other === this.selected)));
    element(`match-${this.selected}`).scrollIntoView({ block: "nearest" });
    element("find").setAttribute("aria-activedescendant", `match-${this.selected}`);
  }

  /** @param {number} place */
  take(place) {
    if (place >= this.matches.length) return;
    this.viewer.canvas.focus();
    this.matches[place].go();
  }

  /** @param {KeyboardEvent} event */
  takeKey(event) {
    const act = lookUp({
      ArrowDown: () => this.select(this.selected + 1),
      ArrowUp: () => this.select(this.selected - 1),
      Enter: () => this.take(this.selected),
    }, event.key);
    if (!act || event.isComposing) return;
    event.preventDefault();
    act();
  }
}
