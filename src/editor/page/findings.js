// What the server has found out about the file as it stands, and the second board that shows it.
"use strict";

class Findings {
  constructor() {
    /** One lane checks after each change, and the other answers what the user asks. */
    this.live = new Lane();
    this.asked = new Lane();
    this.view = new BoardView("result", { tap: (event) => this.chooseOnBoard(event), painted: () => this.paintLinks() });
    this.stepper = new Stepper(this.view);
    /** The meaning of the sheet when it was last sent, and when `found` was true of it. */
    this.sent = this.meaning = "";
    /** @type {Found} */
    this.found = {};
    /** @type {Board | undefined} A board file with its knots. */
    this.drawing = undefined;
    /** What the second board shows, or "" if there is none. */
    this.title = "";
    /** @type {Solved | undefined} */
    this.solved = undefined;
    /** @type {Verified | undefined} */
    this.verified = undefined;
    /** @type {{order: number[], next: number[], isWon: boolean} | undefined} Edges reversed by hand. */
    this.byHand = undefined;
  }

  reset() {
    this.live.drop();
    this.forgetAnswers();
    Object.assign(this, { sent: "", meaning: "", found: {}, drawing: undefined, title: "" });
    this.view.isNew = true;
  }

  forgetAnswers() {
    this.asked.drop();
    this.solved = this.verified = this.byHand = undefined;
  }

  get isFresh() {
    return Boolean(app.sheet?.isSettled) && this.meaning === app.sheet?.meaning;
  }

  get clashes() {
    return this.found.clashes ?? this.found.gadget?.clashes ?? [];
  }

  /** @param {Sheet} sheet Checked, if it has changed. */
  sync(sheet) {
    if (sheet.isSettled && this.sent !== sheet.meaning) whileBusy(() => this.check(sheet));
  }

  /** @param {Sheet} sheet */
  async check(sheet) {
    const meaning = (this.sent = sheet.meaning);
    this.forgetAnswers();
    const /** @type {Found | undefined} */ found = await this.live.run("Checking", "check", sheet.subject);
    if (!found) return;
    const { board, gadget, source } = found, pictures = [board?.picture, board?.simulation?.picture ?? gadget?.breach ?? gadget?.picture ?? source?.picture];
    const [drawing, second] = await Promise.all(pictures.map((data) => (data ? Board.load(data) : undefined)));
    if (this.sent !== meaning) return;
    Object.assign(this, { meaning, found, drawing, title: "" });
    if (!second) return;
    this.title = source ? "The board" : board ? startTitle(board.simulation?.column) : gadget?.shown === undefined ? "The breach" : "A behaviour";
    // A diagram's board asks nothing, and its knots are what there is to see.
    this.view.painter.byKnot = source?.kind === "board";
    this.view.show(second);
  }

  /**
   * Asks something of the file as it stands.
   * @param {string} doing
   * @param {string} name
   * @param {object} more
   * @returns {Promise<any>} Nothing if it failed, or if the file has changed meanwhile.
   */
  async ask(doing, name, more = {}) {
    const { meaning } = this, reply = this.isFresh ? await this.asked.run(doing, name, { ...app.sheet?.subject, ...more }) : undefined;
    return this.isFresh && this.meaning === meaning ? reply : undefined;
  }

  /**
   * @param {string} title
   * @param {Data} picture
   */
  async show(title, picture) {
    const { meaning } = this, board = await Board.load(picture);
    if (this.meaning !== meaning) return;
    this.title = title;
    this.view.show(board);
    if (app.split === "first") app.split = "both";
  }

  /** Finds out which edges can be reversed first, once for each version of the graph. */
  offerReversals() {
    if (this.byHand || !this.isFresh || this.asked.job || this.asked.failure) return;
    attempt(() => this.reverseAll([]));
  }

  /** @param {number[]} order */
  async reverseAll(order) {
    const reply = await this.ask("Reversing", "reverse", { order });
    if (!reply) return;
    this.byHand = { order, ...reply };
    if (this.verified && this.found.source) await this.show("The board", this.found.source.picture);
    this.verified = undefined;
  }

  /** @param {number} edge Reversed, or taken back if it was the last. */
  async reverse(edge) {
    if (!this.byHand) return notify("Edges can be reversed once the graph is a legal one.", "unknown");
    const { order, next } = this.byHand, name = edgeName(graphEditor.model, edge);
    if (next.includes(edge)) await this.reverseAll([...order, edge]);
    else if (order.at(-1) === edge) await this.reverseAll(order.slice(0, -1));
    else if (order.includes(edge)) notify(`${name} is reversed already, and no edge reverses twice.`, "unknown");
    else notify(`The rules do not let ${name} be reversed now. Those that can be are marked in green.`, "unknown");
  }

  /** @returns {number[]} The edges that are reversed, or on the cycle, at the move that the board shows. */
  litEdges() {
    if (!this.isFresh) return [];
    const { step } = this.view.board;
    return this.verified?.times.flatMap((time, edge) => (time !== null && time <= step ? [edge] : [])) ?? this.byHand?.order ?? [];
  }

  /** @returns {{boxes: number[][], paths: Spot[][]}} Where the graph's chosen vertex or edge lies on the board. */
  chosenParts() {
    const { chosen } = graphEditor, { source } = this.found, model = app.sheet?.model;
    if (!chosen || !source || model?.type !== "graph" || !this.isFresh) return { boxes: [], paths: [] };
    if (chosen.type === "edge") return { boxes: [], paths: this.pathsOf([chosen.number]) };
    const boxes = source.gadgets.filter(({ name }) => name === model.vertices[chosen.number]?.name).map(({ box }) => box);
    // A vertex that is only a bend in a wire has no gadget.
    const edges = model.edges.flatMap(({ from, to }, number) => ([from, to].includes(chosen.number) ? [number] : []));
    return { boxes, paths: boxes.length ? [] : this.pathsOf(edges) };
  }

  /**
   * @param {number[]} edges
   * @returns {Spot[][]}
   */
  pathsOf(edges) {
    const wires = this.found.source?.wires.filter(({ edge }) => edges.includes(edge)) ?? [];
    return wires.map(({ path }) => path.map(([row, column]) => ({ row, column })));
  }

  revealChosen() {
    const { boxes, paths } = this.chosenParts();
    if (boxes.length) this.view.camera.reveal(boxes[0]);
    else if (paths.length) this.view.camera.reveal(boxBetween(paths[0][0], paths[0][0]));
  }

  /** @returns {string} Says in words what `paintLinks` marks. */
  describeChosen() {
    const { boxes, paths } = this.chosenParts();
    if (boxes.length) return `On the board: ${counted(boxes.length, "gadget")}, from [${boxes[0][0]}, ${boxes[0][1]}].`;
    if (paths.length) return `On the board: ${counted(paths.length, "wire")}, from [${paths[0][0].row}, ${paths[0][0].column}].`;
    return graphEditor.chosen && this.found.source && this.isFresh ? "It has no part of its own on the board." : "";
  }

  paintLinks() {
    const { view } = this, { boxes, paths } = this.chosenParts(), colour = pageColour("chosen");
    for (const path of this.verified ? [] : this.pathsOf(this.litEdges())) view.markLine(path, pageColour("lit"), 0.9, 0.6);
    for (const path of paths) view.markLine(path, colour, 0.9, 0.55);
    for (const box of boxes) view.markBox(box, colour, 0.3);
  }

  /** @param {PointerEvent} event Chooses the vertex or the edge that a cell of the board belongs to. */
  chooseOnBoard(event) {
    const { source } = this.found, model = app.sheet?.model, spot = this.view.spot(event);
    this.view.point(event);
    if (!source || model?.type !== "graph" || !this.isFresh) return;
    const names = source.gadgets.filter(({ box }) => boxHolds(box, spot)).map(({ name }) => name);
    const vertex = model.vertices.findIndex(({ name }) => names.includes(name));
    const edge = model.edges.findIndex((_, number) => this.pathsOf([number]).some((path) => (
      path.some((corner, place) => boxHolds(boxBetween(corner, path[place + 1] ?? corner), spot)))));
    graphEditor.chosen = vertex >= 0 ? { type: "vertex", number: vertex } : edge >= 0 ? { type: "edge", number: edge } : undefined;
    refresh();
  }

  /** @returns {Child} Why there is nothing else to say, if that is so. */
  obstacle() {
    const { failure } = this.live, { problem } = this.found, { length } = this.clashes;
    if (failure) return verdict("unknown", "Not checked", sentence(failure.error), button("Check again", () => (this.sent = "")));
    if (!this.meaning) return verdict("plain", "Checking…");
    if (length) return verdict("bad", length === 1 ? "1 side does not match" : `${length} sides do not match`, "An open side must meet an open side or an empty cell.");
    return problem && problemView(problem);
  }

  /** @returns {Child} Why the last thing that was asked got no answer. */
  unanswered() {
    const { failure } = this.asked;
    return failure && tag("p", { id: "unanswered", class: "unknown" }, `${failure.isLimit ? "Unknown" : "No answer"}: ${failure.error}.`);
  }
}

/** @type {(column: number | null | undefined) => string} */
const startTitle = (column) => `From column ${column}`;

/**
 * @param {Problem} problem
 * @param {string} headline
 * @returns {Tag}
 */
function problemView({ error, file, line, isLimit }, headline = "Not legal yet") {
  const isElsewhere = file && file !== app.sheet?.work.name;
  const place = isElsewhere ? `In ${file}${line ? `, line ${line}` : ""}.` : line ? button(`Show line ${line}`, () => showLine(line), { class: "link" }) : undefined;
  return verdict(isLimit ? "unknown" : "bad", isLimit ? "Unknown" : headline, sentence(error), place);
}
