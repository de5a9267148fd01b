// Beside a figure: its export, its content and its style.
"use strict";

/**
 * @param {Sheet} sheet
 * @returns {Child[]}
 */
function figurePanel(sheet) {
  const { preview, exported, previews: { failure } } = studio, isDescription = sheet.work.version.sort === "figure";
  /** @type {(texts: string[]) => Tag} */
  const warnings = (texts) => tag("div", {}, texts.map((text) => tag("p", { class: "unknown" }, sentence(text))));
  return [
    failure && problemView({ ...failure, line: isDescription ? failure.line : null }, "The figure cannot be drawn"),
    warnings(failure ? [] : preview?.warnings ?? []),
    section("Export",
      choiceField("Format", studio.format, FIGURE_FORMATS, (format) => (studio.format = format)),
      row(button("Export…", () => studio.export(sheet), { class: "main" })),
      exported && tag("div", { id: "exported", role: "status" }, tag("p", { class: "good" }, `Wrote ${exported.figure}. This rebuilds it:`),
        tag("pre", {}, `celtic render ${quoted(exported.description)} -o ${quoted(exported.figure)}`), warnings(exported.warnings))),
    !isDescription && contentSection(sheet),
    !isDescription && styleSection(),
    !isDescription && preview && section("Description", tag("pre", { id: "description" }, preview.description)),
  ];
}

/**
 * @param {Sheet} sheet
 * @returns {Tag}
 */
function contentSection({ model, work }) {
  const { caption = "", width = "", crop = "", labels = {}, play = false, views = ["board"], feed = [] } = studio.settings;
  const stages = model?.type !== "graph" ? [] : model.kind === "graph" ? ["graph", "orthogonal", "padded", "board"] : ["graph", "board"];
  const inputs = model?.type === "gadget" && !model.hands.length ? model.ports.filter(({ flow }) => flow !== "out").map(({ name }) => name) : [];
  const canBePlayed = work.version.sort === "source" || (model?.type === "board" && model.kind !== "board");
  return section("Content",
    stages.length > 0 && tickBoxes(stages, views, (ticked) => studio.set({ views: ticked.length ? ticked : ["board"] }), "Panel"),
    canBePlayed && row(tickBox("Simulate or solve it first", play, (isOn) => studio.set({ play: isOn }))),
    inputs.length > 0 && tag("div", {}, aside("Feed a signal to"), tickBoxes(inputs, feed, (ticked) => studio.set({ feed: ticked }), "Feed")),
    textField("Crop to", crop, (value) => studio.set({ crop: value }), { placeholder: "0,0:4,6 or a name" }),
    textField("Caption", caption, (value) => studio.set({ caption: value })),
    textField("Width", width, (value) => studio.set({ width: value }), { placeholder: "such as 120mm" }),
    tag("div", {}, Object.entries(labels).map(([cell, text]) => textField(`At ${cell}`, text, (value) => studio.setLabel(cell, value)))));
}

/** @returns {Tag} */
function styleSection() {
  const { style = {} } = studio.settings;
  const choices = Object.entries(STYLE_CHOICES).map(([key, values]) => (
    choiceField(capitalised(key), String(style[key] ?? ""), [["", "as usual"], ...values], (value) => studio.setStyle(key, value || undefined))));
  const switches = STYLE_SWITCHES.map((key) => {
    const usual = SWITCHES_ON.includes(key);
    return tickBox(key, Boolean(style[key] ?? usual), (isOn) => studio.setStyle(key, isOn === usual ? undefined : isOn));
  });
  return section("Style", choices, row(switches),
    numberField("After move", /** @type {number | undefined} */ (style.step), (step) => studio.setStyle("step", step), { placeholder: "the last" }),
    textField("Text size", String(style["font-size"] ?? ""), (size) => studio.setStyle("font-size", size || undefined), { placeholder: "such as 9pt" }));
}
