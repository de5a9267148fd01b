// The frame of the page. Everything that is shown follows from `app` and the parts below, whenever `refresh` is called.
"use strict";

const MODES = ["draw", "text", "play", "figure"];

const app = {
  hello: /** @type {Hello} */ ({}),
  /** @type {Listing} */
  listing: { files: [], isWhole: true, drafts: [] },
  /** @type {Sheet | undefined} */
  sheet: undefined,
  /** One of MODES, or "start", or "" until the page has loaded. */
  mode: "",
  /** The name of a file to begin, from the command line. */
  wanted: "",
  tip: "",
  /** Which of two panes a narrow screen shows: the first, both or the second. */
  split: "first",
  /** What is under the pointer. */
  pointed: "",
  isStale: false,
};
/** @type {GridEditor} */ let gridEditor;
/** @type {GraphEditor} */ let graphEditor;
/** @type {Findings} */ let findings;
/** @type {Player} */ let player;
/** @type {Studio} */ let studio;

const textArea = /** @type {HTMLTextAreaElement} */ (byId("text"));

/** Brings the page up to date once the present event has been handled. */
function refresh() {
  if (app.isStale) return;
  app.isStale = true;
  queueMicrotask(() => {
    app.isStale = false;
    renderPage();
  });
}

/** @param {string} mode */
async function setMode(mode) {
  if (!app.sheet?.isSettled) await app.sheet?.settle();
  Object.assign(app, { mode, pointed: "", split: mode === "figure" ? "both" : "first" });
  keeper.remember();
}

/** @param {number} number Shown and selected in the text. */
async function showLine(number) {
  if (!panesOf(/** @type {Sheet} */ (app.sheet)).includes("text")) await setMode("text");
  renderPage();
  const lines = textArea.value.split("\n"), start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
  textArea.focus();
  textArea.setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
  textArea.scrollTop = (textArea.scrollHeight * (number - 3)) / lines.length;
}

/**
 * @param {Sheet} sheet
 * @returns {string[]} The one that is worked in comes first.
 */
function panesOf({ model, work }) {
  if (app.mode === "play") return player.state ? ["play"] : [];
  if (app.mode === "figure" || work.version.sort === "figure") return [work.version.sort === "figure" ? "text" : "crop", "preview"];
  const first = app.mode === "text" || !model ? "text" : model.type === "graph" ? "graph" : "drawing";
  // Where a second board is usual its pane stays, so that the first does not jump while it is drawn in.
  const isSecondUsual = model ? model.type !== "board" || model.kind === "simulation" : work.version.sort === "source";
  return isSecondUsual || findings.title ? [first, "result"] : [first];
}

/**
 * @param {Sheet} sheet
 * @returns {Child[]}
 */
function sidePanel(sheet) {
  const { sort, why } = sheet.work.version;
  if (app.mode === "play") return playPanel(sheet);
  if (app.mode === "figure" || sort === "figure") return figurePanel(sheet);
  /** @type {Record<string, typeof boardPanel>} */
  const panels = { board: boardPanel, gadget: gadgetPanel, source: sourcePanel }, panel = panels[sort ?? ""]?.(sheet) ?? [findings.obstacle()];
  if (sort === "text") return [verdict("plain", "Edited as text", "The editor has no check for a file of this kind. The command line has.")];
  const isExplained = findings.found.problem?.error === why?.error;
  return [...panel, app.mode === "draw" && why && !isExplained && aside(why.error.endsWith("as text") ? sentence(why.error) : `This is shown as text: ${why.error}.`)];
}

/** @param {Sheet} sheet */
function renderWork(sheet) {
  const panes = panesOf(sheet), [first] = panes;
  for (const pane of document.querySelectorAll(".pane")) pane.toggleAttribute("hidden", !panes.includes(pane.id.replace("-pane", "")));
  byId("work").dataset.panes = panes.join(" ");
  byId("work").dataset.split = panes.length > 1 ? app.split : "";
  const splits = { first: "Edit", both: "Both", second: panes[1] === "preview" ? "Preview" : "Result" };
  render(byId("switch"), Object.entries(splits).map(([split, words]) => button(words, () => (app.split = split), { "aria-pressed": split === app.split })));
  if (app.mode === "play") player.sync(sheet);
  else if (panes.includes("preview")) studio.sync(sheet);
  else findings.sync(sheet);
  if (first === "drawing") gridEditor.sync();
  if (first === "graph") graphEditor.sync();
  if (first === "text" && textArea.value !== sheet.text) textArea.value = sheet.text;

  const toolbars = { drawing: gridToolbar, graph: () => graphEditor.toolbar(), play: () => player.toolbar(), crop: () => studio.toolbar() };
  render(byId("tools"), Object.entries(toolbars).find(([pane]) => pane === first)?.[1]() ?? []);
  render(byId("side"), sidePanel(sheet));
  const hasFindings = ["draw", "text"].includes(app.mode) && !panes.includes("preview");
  byId("work").classList.toggle("outdated", hasFindings && link.slow.has(findings.live));
  if (first === "play") render(byId("picker"), player.picker());
  if (panes.includes("preview")) render(byId("preview-pane"), studio.previewView());
  if (panes.includes("result")) {
    const hasBoard = findings.title !== "" && !findings.live.failure;
    byId("result-pane").classList.toggle("empty", !hasBoard);
    render(byId("stepper"), hasBoard ? findings.stepper.view(findings.title) : [aside("The board will show here once this is legal.")]);
    // Only a graph's board has marks that change with the page.
    if (sheet.model?.type === "graph") findings.view.camera.redraw();
  }
}

/** @returns {Child[]} */
function barView() {
  const { sheet, mode } = app;
  const theme = button(isDark() ? "☀" : "☾", toggleTheme, { "aria-label": isDark() ? "Light theme" : "Dark theme" });
  const files = button("Files", showStart, { "aria-pressed": mode === "start" });
  if (!sheet) return [tag("strong", { class: "name" }, "Celtic! editor"), theme];
  const standing = sheet.isChanged ? "changed" : sheet.work.stamp ? "saved" : "not saved", canTravel = ["draw", "text"].includes(mode);
  return [
    files,
    tag("span", { class: "name" }, tag("strong", { id: "name" }, sheet.work.name), " ", tag("span", { id: "standing", class: "faint" }, standing)),
    tag("nav", { class: "group", "aria-label": "Views" }, MODES.map((other) => button(capitalised(other), () => setMode(other), { "aria-pressed": other === mode }))),
    tag("div", { class: "group history" },
      button("Undo", () => sheet.undo(), { disabled: !canTravel || !sheet.past.length, title: "Ctrl+Z" }),
      button("Redo", () => sheet.redo(), { disabled: !canTravel || !sheet.future.length, title: "Ctrl+Shift+Z" })),
    tag("div", { class: "group saving" }, button("Save", () => save(sheet), { title: "Ctrl+S" }), button("As…", () => save(sheet, true), { "aria-label": "Save as", title: "Save as" })),
    theme,
  ];
}

function renderFoot() {
  const [first] = app.sheet && app.mode !== "start" ? panesOf(app.sheet) : [];
  /** @type {Record<string, [Tool[], string]>} */
  const toolboxes = { drawing: [GRID_TOOLS, gridEditor?.tool], graph: [GRAPH_TOOLS, graphEditor?.tool], crop: [FIGURE_TOOLS, studio?.tool] };
  const [tools, taken] = toolboxes[first] ?? [[]], jobs = [...link.slow].map((lane) => lane.view());
  render(byId("foot"), [
    tag("div", { id: "jobs" }, jobs),
    !jobs.length && tag("span", { id: "help" }, tools.find(({ name }) => name === taken)?.help),
    tag("span", { id: "pointed" }, app.pointed),
  ]);
}

function renderPage() {
  const { sheet, mode, tip } = app, isWorking = sheet && MODES.includes(mode);
  byId("start").hidden = mode !== "start";
  byId("work").hidden = !isWorking;
  for (const id of ["bar", "start", "work"]) byId(id).inert = link.isLost;
  render(byId("bar"), barView());
  render(byId("banners"), [keeper.banner(), sheet && diskBanner(sheet),
    isWorking && tip && tag("div", { id: "tip", class: "banner" }, tag("span", {}, tip), button("×", () => (app.tip = ""), { "aria-label": "Close the tip" }))]);
  if (isWorking) renderWork(sheet);
  else if (mode === "start") render(byId("start"), startView());
  renderFoot();
  document.title = sheet ? `${sheet.isChanged ? "• " : ""}${sheet.work.name} · Celtic! editor` : "Celtic! editor";
  document.body.toggleAttribute("data-busy", link.busy > 0);
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the key was one of the editor's.
 */
function press(event) {
  const { sheet, mode } = app, key = event.key.toLowerCase(), isCommand = event.ctrlKey || event.metaKey;
  const target = /** @type {Element} */ (event.target);
  if (!sheet || mode === "start" || link.isLost || event.altKey || event.defaultPrevented || target.closest("dialog")) return false;
  if (isCommand && key === "s") return Boolean(attempt(() => save(sheet, event.shiftKey)));
  if (target.matches("textarea, select, input:not([type=checkbox])")) return false;
  const [first] = panesOf(sheet);
  if (isCommand && ["z", "y"].includes(key) && mode !== "figure") {
    const isUndo = key === "z" && !event.shiftKey;
    return Boolean(attempt(() => (mode === "play" ? isUndo && player.takeBack() : isUndo ? sheet.undo() : sheet.redo())));
  }
  if (first === "drawing") return pressOnGrid(event);
  if (first === "graph") return graphEditor.press(event);
  if (first === "play") return player.press(event);
  const tool = first === "crop" && !isCommand && FIGURE_TOOLS.find((other) => other.key === key);
  if (tool) studio.tool = tool.name;
  return Boolean(tool);
}

attempt(async () => {
  app.hello = await call("hello");
  [gridEditor, graphEditor, findings, player, studio] = [new GridEditor(), new GraphEditor(), new Findings(), new Player(), new Studio()];
  followTheme(refresh);
  textArea.addEventListener("input", () => app.sheet?.type(textArea.value));
  addEventListener("keydown", (event) => {
    if (!press(event)) return;
    event.preventDefault();
    refresh();
  });
  watchDisk();
  try {
    await openFirst();
  } finally {
    if (!app.mode) await showStart();
  }
});
