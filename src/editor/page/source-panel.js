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
function sourceVerdict({ read, made, builder }) {
  const roles = builder === "red" && "Red plays the part of the source's Blue, so a yes is a win for Red.";
  if (!findings.verified) return verdict("plain", `It compiles to ${made}`, sentence(read), roles);
  const { report, solution } = findings.verified, answers = `Source: ${yesOrNo(report.source)}. Board: ${yesOrNo(report.board)}.`;
  const [mood, outcome] = report.agree === null ? ["unknown", ""] : report.agree ? ["good", " They agree."] : ["bad", " They disagree."];
  const stops = (report.stops ?? []).slice(0, 3).map(({ vertex, edge, reason }) => `${edge} stops at ${vertex}: ${reason}.`);
  return verdict(mood, answers + outcome, roles, solution, report.lift_error, ...stops);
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
    await findings.show(kind === "board" ? "The board" : "The board, played", verified.picture);
    findings.verified = verified;
    if (graphEditor.tool === "reverse") graphEditor.take("select");
    if (kind !== "board" && !matchMedia("(prefers-reduced-motion)").matches) findings.stepper.toggle();
  };
  const open = async () => {
    const reply = await findings.ask("Compiling", "compile");
    if (reply) await openText(derivedName(sheet, "board"), reply.text);
  };
  return tag("div", {},
    row(button("Verify", verify, { class: "main" }), ["puzzle", "game"].includes(kind) && button("Play it", () => setMode("play")), button("Open the board", open)),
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
 * @returns {Child} Nothing for a knot or a link, which leaves no choice.
 */
function compileSection(sheet, graph) {
  const { options, name } = sheet.work, { hello } = app;
  if (findings.found.source?.kind === "board" || /\.pd$/i.test(name)) return false;
  const isPlanar = graph?.kind === "graph", isCircuit = /\.(bench|aag)$/i.test(name), isLogic = !isPlanar && !isCircuit;
  /** @type {(fields: CompileOptions) => void} */
  const set = (fields) => {
    sheet.work.options = { ...options, ...fields };
    // Another program's file is drawn only once it can be read, which may take the user's gadgets.
    sheet.show({ ...sheet.work.version, stale: sheet.work.version.stale || (graph ? "" : "model") });
  };
  const counts = [["", "as the source needs"], ...PLAYERS.map((words, count) => [String(count), words])];
  const hasHands = findings.found.source?.kind === "game" || Boolean(options.blue ?? options.red);
  /** @type {(player: "blue" | "red") => Tag} */
  const hand = (player) => choiceField(`${capitalised(player)} holds`, options[player] ?? "",
    [["", "as usual"], ...hello.kinds.map((kind) => kind.name)], (kind) => set({ [player]: kind || undefined }));
  const flags = Object.entries(options).flatMap(([key, value]) => (value === undefined ? [] : [`--${key} ${quoted(String(value))}`]));
  return section("Compiling",
    isPlanar && row(tickBox("Directed", graph.directed, (directed) => sheet.redraw({ ...graph, directed }))),
    isPlanar && choiceField("Pieces", options.pieces ?? hello.pieces[0], hello.pieces,
      (pieces) => set({ pieces: pieces === hello.pieces[0] ? undefined : pieces })),
    isLogic && choiceField("Players", String(options.players ?? ""), counts, (value) => set({ players: value ? Number(value) : undefined })),
    hasHands && hand("blue"), hasHands && hand("red"),
    isCircuit && textField("Inputs", options.inputs ?? "", (inputs) => set({ inputs: inputs || undefined }), { placeholder: "such as 011" }),
    isCircuit && numberField("Output", options.output, (output) => set({ output })),
    isLogic && !graph && choiceField("Reduction", options.reduction ?? "", [["", "as the source needs"], ...hello.reductions],
      (reduction) => set({ reduction: reduction || undefined })),
    textField("Your gadgets", options.gadgets ?? "", (gadgets) => set({ gadgets: gadgets || undefined }), { placeholder: "a folder of them" }),
    flags.length > 0 && [aside("These choices are not saved in the file. On the command line:"),
      tag("pre", { id: "command" }, ["celtic verify", quoted(name), ...flags].join(" "))]);
}
