// Beside a graph, a formula or a circuit: what it compiles to, and whether the board agrees with it.
"use strict";

/**
 * @param {Sheet} sheet
 * @returns {Child[]}
 */
function sourcePanel(sheet) {
  const { source } = findings.found, graph = sheet.model?.type === "graph" ? sheet.model : undefined;
  const isDrawn = graph && app.mode === "draw", obstacle = findings.obstacle();
  const isEmpty = graph?.vertices.length === 0, isSound = !obstacle && source;
  return [
    isEmpty ? verdict("plain", "An empty graph", "Click to add vertices, and join them with the Edge tool.") : obstacle || (source && sourceVerdict(source)),
    isSound && checkSection(sheet, source),
    isDrawn && graphEditor.tool === "reverse" && graph.kind !== "graph" && byHandSection(),
    isDrawn && graphEditor.inspector(),
    isDrawn && tag("p", { id: "linked", class: "faint" }, findings.describeChosen()),
    compileSection(sheet, graph),
  ];
}

/**
 * @param {SourceFindings} source
 * @returns {Tag}
 */
function sourceVerdict({ read, made }) {
  if (!findings.verified) return verdict("plain", `It compiles to ${made}`, sentence(read));
  const { report, solution } = findings.verified, answers = `Source: ${yesOrNo(report.source)}. Board: ${yesOrNo(report.board)}.`;
  const [mood, outcome] = report.agree === null ? ["unknown", ""] : report.agree ? ["good", " They agree."] : ["bad", " They disagree."];
  const stops = (report.stops ?? []).slice(0, 3).map(({ vertex, edge, reason }) => `${edge} stops at ${vertex}: ${reason}.`);
  return verdict(mood, answers + outcome, solution, report.lift_error, ...stops);
}

/**
 * @param {Sheet} sheet
 * @param {SourceFindings} source
 * @returns {Tag}
 */
function checkSection(sheet, { kind, warnings, freeEnds }) {
  const verify = async () => {
    const verified = await findings.ask("Verifying", "verify");
    if (!verified) return;
    await findings.show("The board, played", verified.picture);
    findings.verified = verified;
    if (graphEditor.tool === "reverse") graphEditor.take("select");
    if (!matchMedia("(prefers-reduced-motion)").matches) findings.stepper.toggle();
  };
  const open = async () => {
    const reply = await findings.ask("Compiling", "compile");
    if (reply) await openText(derivedName(sheet, "board"), reply.text);
  };
  return tag("div", {},
    row(button("Verify", verify, { class: "main" }), kind !== "simulation" && button("Play it", () => setMode("play")), button("Open the board", open)),
    findings.unanswered(),
    freeEnds.length > 0 && aside(`Free ends: ${freeEnds.join(", ")}.`),
    tag("div", {}, warnings.map((warning) => tag("p", { class: "unknown" }, warning))));
}

/** @returns {Child} */
function byHandSection() {
  if (!findings.byHand) return false;
  const { order, next, isWon } = findings.byHand;
  const outlook = isWon ? "The target is reversed." : next.length ? `${next.length} can be reversed next.` : "No edge can be reversed now.";
  return section("By hand",
    tag("p", { id: "by-hand", class: isWon ? "good" : undefined, role: "status" }, `${counted(order.length, "edge")} reversed. ${outlook}`),
    row(button("Take back", () => findings.reverseAll(order.slice(0, -1)), { disabled: !order.length }),
      button("Start again", () => findings.reverseAll([]), { disabled: !order.length })));
}

/**
 * @param {Sheet} sheet
 * @param {GraphModel | undefined} graph
 * @returns {Tag}
 */
function compileSection(sheet, graph) {
  const { options } = sheet.work, isPlanar = graph?.kind === "graph", isCircuit = /\.(bench|aag)$/i.test(sheet.work.name);
  /** @type {(fields: CompileOptions) => void} */
  const set = (fields) => {
    sheet.work.options = { ...options, ...fields };
    keeper.keep(sheet);
  };
  const counts = [["", "as the source needs"], ...PLAYERS.map((words, count) => [String(count), words])];
  return section("Compiling",
    isPlanar && row(tickBox("Directed", graph.directed, (directed) => sheet.redraw({ ...graph, directed }))),
    isPlanar && choiceField("Pieces", options.pieces ?? app.hello.pieces[0], app.hello.pieces,
      (pieces) => set({ pieces: pieces === app.hello.pieces[0] ? undefined : pieces })),
    !isPlanar && !isCircuit && choiceField("Players", String(options.players ?? ""), counts, (value) => set({ players: value ? Number(value) : undefined })),
    isCircuit && textField("Inputs", options.inputs ?? "", (inputs) => set({ inputs: inputs || undefined }), { placeholder: "such as 011" }),
    isCircuit && numberField("Output", options.output, (output) => set({ output })));
}
