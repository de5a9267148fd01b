// The first page: what to try, what can be begun, and the files.
"use strict";

const THINGS_TO_TRY = [
  { title: "Break a gadget", file: "gadgets/corner-switch.yaml", shapes: [6, 12],
    about: "A switch is checked as you draw.",
    tip: "Drag a wire through the empty cells, or put straights in the hand. The check follows each change, and Undo goes back." },
  { title: "See a cheat", file: "gadgets/rejected/plain-tee-fanout.yaml", shapes: [7, 13],
    about: "Why the obvious FANOUT is unsound.",
    tip: "The gold strand leaves by the port that it came in at, which the contract forbids. Adopt the derived contract to see what the gadget really does." },
  { title: "Compile a graph", file: "instances/latch.yaml", shapes: [14, 11],
    about: "Constraint logic beside its board.",
    tip: "Click a vertex or an edge to find it on the board. Reverse edges by hand with Reverse, or press Verify and watch both." },
  { title: "Solve a puzzle", file: "instances/puzzle.yaml", mode: "play", shapes: [3, 9],
    about: "Close a knot of ten pieces.",
    tip: "Click a marked cell, and then a piece. Hint gives a move of a solution." },
  { title: "Play Celtic!", file: "instances/standard.yaml", mode: "play", shapes: [15, 8],
    about: "The standard game against the engine.",
    tip: "You are Blue. Your score is the most blue pieces in one closed knot." },
  { title: "Make a figure", file: "instances/figure-13.yaml", mode: "figure", shapes: [2, 10],
    about: "Crop, label and export a board.",
    tip: "Drag on the board to crop. Export writes the figure, and a description that celtic render rebuilds it from." },
];

/** @type {(width: number, height: number, cell?: number) => Grid} */
const filledGrid = (width, height, cell = 0) => ({ width, cells: Array(width * height).fill(cell) });

/** @type {(kind: string) => BoardModel} */
const newBoard = (kind) => {
  const hands = [[0, 0, 0, 0, 0], [0, 0, 2, 0, 0], [0, 0, 2, 0, 0]];
  return { type: "board", kind, grid: filledGrid(10, 8), length: 4, usage: "all", knot: "any", hands, turn: "blue", window: null };
};

/** @type {(hands: string[][], cell: number) => GadgetModel} */
const newGadget = (hands, cell) => (
  { type: "gadget", name: "mine", about: "", grid: filledGrid(5, 5, cell), ports: [], orientations: ["upright"], hands, contract: "" });

/** @type {(kind: string) => GraphModel} */
const newGraph = (kind) => ({ type: "graph", kind, directed: true, vertices: [], edges: [] });

/** @type {[string, () => Model][]} */
const BEGINNINGS = [
  ["Board", () => newBoard("board")],
  ["Simulation", () => newBoard("simulation")],
  ["Puzzle", () => newBoard("puzzle")],
  ["Game", () => newBoard("game")],
  ["Gadget for players", () => newGadget([["corner"]], 0)],
  ["Gadget for signals", () => newGadget([], WALL)],
  ["Constraint graph", () => newGraph("constraint-graph")],
  ["Weighted constraint graph", () => newGraph("weighted-constraint-graph")],
  ["Planar graph", () => newGraph("graph")],
];

/** @returns {Promise<Listing>} */
async function showStart() {
  await app.sheet?.settle();
  await keeper.flush();
  app.listing = await call("files");
  app.mode = "start";
  return app.listing;
}

/** @param {Model} model */
async function begin(model) {
  const stem = model.type === "gadget" ? model.type : model.kind, sort = model.type === "graph" ? "source" : model.type;
  const { text } = await call("write", { text: "", model });
  const work = { ...newWork(app.wanted || `${stem}.yaml`, { text, model, sort, stale: "" }), isNamed: app.wanted !== "" };
  app.wanted = "";
  await openSheet(new Sheet(work, text));
}

/**
 * @param {string} file
 * @param {string} [mode]
 * @param {string} tip
 */
async function openExample(file, mode, tip = "") {
  await openText(file.replace(/.*\//, ""), (await call("example", { name: file })).text, mode);
  app.tip = tip;
}

/** @param {Listing["drafts"][0]} draft */
async function discard({ id, name }) {
  if (!(await ask(`Discard the unsaved work on ${name}?`, [tag("p", {}, "This cannot be undone.")], ["Discard"]))) return;
  if (app.sheet?.id === id) app.sheet = undefined;
  keeper.remember();
  keeper.send(id, null);
  await showStart();
}

/** @returns {Child[]} */
function startView() {
  const { hello, listing, sheet, wanted } = app;
  /** @type {(name: string, about: string, open: () => unknown, ...more: Child[]) => Tag} */
  const entry = (name, about, open, ...more) => tag("li", {}, button(name, open, { class: "link" }), tag("span", { class: "faint" }, about), more);
  /** @type {(entries: Tag[]) => Tag} */
  const list = (entries) => tag("ul", { class: "entries" }, entries);
  const cards = THINGS_TO_TRY.map(({ title, about, file, mode, tip, shapes }) => button([
    tag("span", { class: "emblem" }, shapes.map((shape, place) => pieceIcon(shape, place ? "red" : "blue"))),
    tag("strong", {}, title), tag("span", { class: "faint" }, about),
  ], () => openExample(file, mode, tip), { class: "card" }));
  const drafts = listing.drafts.map((draft) => entry(draft.name, new Date(draft.time).toLocaleString(),
    () => (draft.id === sheet?.id ? setMode("draw") : resume({ id: draft.id })),
    button("Discard", () => discard(draft), { "aria-label": `Discard ${draft.name}` })));
  const beginnings = row(BEGINNINGS.map(([title, model]) => button(title, () => begin(model()))));
  return [
    tag("h1", {}, "Draw it, and see it checked"),
    aside("Boards, gadgets and graphs for the tile game Celtic!, saved as the files that the command line reads."),
    wanted && section(`${wanted} is new. What is it to be?`, beginnings),
    drafts.length > 0 && section("Unsaved work", list(drafts)),
    section("Things to try", tag("div", { class: "cards" }, cards)),
    !wanted && section("Begin a new one", beginnings),
    section("In this folder", aside(hello.folder), list(listing.files.map((name) => entry(name, "", () => openFile(name)))),
      !listing.files.length && aside("There is no board, gadget or source here yet."),
      !listing.isWhole && aside("There are more files than are listed."),
      row(button("Open by name…", async () => {
        const name = await askForText("Open", "File name", "", "Open");
        if (name) await openFile(name);
      }))),
    section("Examples", list(hello.instances.map(({ name, about }) => entry(name.replace(/.*\//, ""), about, () => openExample(name))))),
    section("Built-in gadgets", list(hello.gadgets.map(({ name, about }) => entry(name, about, () => openExample(`gadgets/${name}.yaml`))))),
  ];
}
