// Beside a board: its knots, its simulation or its answer, and the question that it asks.
"use strict";

/**
 * @param {Sheet} sheet
 * @returns {Child[]}
 */
function boardPanel(sheet) {
  const { board } = findings.found, model = sheet.model?.type === "board" ? sheet.model : undefined, obstacle = findings.obstacle();
  return [
    obstacle || (board && boardVerdict(board)),
    !obstacle && board?.simulation && startsSection(board.simulation),
    !obstacle && model && ["puzzle", "game"].includes(model.kind) && answerSection(sheet),
    !obstacle && board && knotsSection(board),
    model && questionSection(sheet, model),
    model && sizeSection(model),
  ];
}

/**
 * @param {BoardFindings} board
 * @returns {Tag}
 */
function boardVerdict({ simulation, knots, made }) {
  if (simulation) {
    const headline = simulation.answer ? "Yes: a start closes a long knot" : "No start closes a long knot";
    return verdict(simulation.answer ? "good" : "plain", simulation.starts.length ? headline : "The starter fits nowhere in row 0", sentence(made));
  }
  const headline = knots.count ? `${counted(knots.count, "knot")}, the longest of length ${knots.longest[0].length}` : "No knot yet";
  return verdict("plain", headline, sentence(made), knots.blue + knots.red > 0 && `Blue scores ${knots.blue}, and Red ${knots.red}.`);
}

/**
 * @param {Simulated} simulation
 * @returns {Tag}
 */
function startsSection(simulation) {
  /** @type {(start: PlayedStart) => Tag} */
  const entry = ({ column, length, succeeds, stops: [stop] }) => button([
    tag("strong", { class: succeeds ? "good" : undefined }, `Column ${column}: ${length ? `a knot of length ${length}` : "no knot"}`),
    stop && tag("span", { class: "faint" }, `At [${stop.row}, ${stop.column}] ${stop.reason}`),
  ], async () => {
    const reply = await findings.ask("Simulating", "start", { column });
    if (!reply?.picture) return;
    simulation.column = column;
    await findings.show(startTitle(column), reply.picture);
  }, { "aria-pressed": column === simulation.column });
  return section("Starts", tag("div", { class: "choices" }, simulation.starts.map(entry)));
}

/**
 * @param {Sheet} sheet
 * @returns {Tag}
 */
function answerSection(sheet) {
  const { report, text } = findings.solved ?? {};
  const solve = async () => {
    const solved = (findings.solved = await findings.ask("Solving", "solve"));
    if (solved?.picture) await findings.show("winner" in solved.report ? "Best play" : "A solution", solved.picture);
  };
  const winner = report?.winner === "draw" ? "a draw" : report?.winner ? `${capitalised(report.winner)} wins` : "unknown";
  return section("Answer",
    row(button("Solve", solve, { class: "main" }), button("Play it", () => setMode("play")),
      text && button("Open as a file", () => openText(derivedName(sheet, "solved"), text))),
    report && tag("p", { id: "answer-found" }, tag("strong", {}, "winner" in report ? `With best play: ${winner}.` : `${capitalised(yesOrNo(report.answer))}.`),
      ` Method: ${report.method}.`),
    findings.unanswered());
}

/** @type {(sheet: Sheet, what: string) => string} A name for something that is made from a sheet. */
const derivedName = (sheet, what) => sheet.work.name.replace(/(\.[^./]*)?$/, `-${what}.yaml`);

/**
 * Lights a knot on the drawing.
 * @param {ListedKnot} listed
 * @param {ListedKnot[]} all A ring is two knots with the same cell and length.
 */
function lightKnot(listed, all) {
  const twin = all.filter((other) => isSameSpot(other, listed) && other.length === listed.length).indexOf(listed);
  const { board, painter, camera } = gridEditor.view, index = listed.row * board.data.width + listed.column;
  const knots = board.sides[board.cell(index) & SHAPE].map((_, band) => board.knot(index, band));
  painter.hovered = [...new Set(knots)].filter((knot) => knot && board.field(knot, LENGTH) === listed.length)[twin] ?? 0;
  camera.reveal(board.box(index));
}

/**
 * @param {BoardFindings} board
 * @returns {Tag}
 */
function knotsSection(board) {
  const { count, longest } = board.knots;
  /** @type {(knot: ListedKnot) => Tag} */
  const entry = (knot) => button([
    tag("strong", {}, `Length ${knot.length} at [${knot.row}, ${knot.column}]`),
    tag("span", { class: "faint" }, [knot.trivial ? "unknot" : knot.name ?? knot.jones ?? counted(knot.crossings, "crossing"),
      knot.blue && `${knot.blue} blue`, knot.red && `${knot.red} red`].filter(Boolean).join(", ")),
  ], () => findings.isFresh && app.mode === "draw" && lightKnot(knot, longest));
  const identify = async () => (board.knots = (await findings.ask("Identifying", "knots")) ?? board.knots);
  return section("Knots",
    tag("div", { id: "knots", class: "choices" }, longest.map(entry)),
    count === 0 && aside("A knot is a closed strand. Close a wire into a ring, or cap both of its ends."),
    count > longest.length && aside(`These are the longest of ${count}.`),
    row(tickBox("Colour by knot", gridEditor.isByKnot, (isOn) => (gridEditor.isByKnot = isOn)),
      longest.some((knot) => !knot.trivial && !knot.jones) && button("Find Jones polynomials", identify)));
}

/**
 * @param {Sheet} sheet
 * @param {BoardModel} model
 * @returns {Tag}
 */
function questionSection(sheet, model) {
  const { kind, window } = model, { kinds, blank: { owners } } = app.hello, isPuzzle = kind === "puzzle", isGame = kind === "game";
  /** @type {(fields: Partial<BoardModel>) => void} */
  const set = (fields) => sheet.redraw({ ...model, ...fields });
  /** @type {(owner: number) => Tag} */
  const hand = (owner) => tag("tr", {}, tag("th", {}, isGame ? capitalised(owners[owner]) : "Hand"), kinds.map(({ name }, place) => tag("td", {},
    numberInput(`${isGame ? owners[owner] : "hand"} ${name}`, model.hands[owner][place], (count = 0) => sheet.edit(model, ({ hands }) => (hands[owner][place] = count))))));
  /** @type {(label: string, place: number) => Tag} */
  const windowField = (label, place) => numberField(label, window?.[place], (size) => (
    set({ window: size ? [0, 1].map((other) => (other === place ? size : window?.[other] ?? size)) : null })), { min: 1, placeholder: "none" });
  return section("Question",
    choiceField("Kind", kind, ["board", "simulation", "puzzle", "game"], (value) => set({ kind: value })),
    (isPuzzle || kind === "simulation") && numberField("Length L", model.length, (length = 1) => set({ length }), { required: true }),
    (isPuzzle || isGame) && tag("table", { class: "hands" },
      tag("tr", {}, tag("th"), kinds.map(({ name, upright }) => tag("th", { title: name }, pieceIcon(upright)))), (isGame ? [1, 2, 0] : [1]).map(hand)),
    isPuzzle && choiceField("Use", model.usage, [["all", "all of the hand"], ["any", "any of the hand"]], (usage) => set({ usage })),
    isPuzzle && choiceField("Knot", model.knot, ["any", "non-trivial"], (knot) => set({ knot })),
    isGame && choiceField("To move", model.turn, ["blue", "red"], (turn) => set({ turn })),
    isGame && windowField("Window rows", 0), isGame && windowField("Window columns", 1));
}
