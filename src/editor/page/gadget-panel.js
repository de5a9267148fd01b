// Beside a gadget: whether it keeps its contract, what it really does, and its ports and hands.
"use strict";

const PLAYERS = ["no player", "one player", "two players"];

/**
 * @param {Sheet} sheet
 * @returns {Child[]}
 */
function gadgetPanel(sheet) {
  const { gadget } = findings.found, model = sheet.model?.type === "gadget" ? sheet.model : undefined, obstacle = findings.obstacle();
  const isSound = !obstacle && gadget && model;
  return [
    obstacle || (gadget && gadgetVerdict(gadget)),
    isSound && adoption(sheet, model, gadget),
    isSound && gadget.behaviours.length > 0 && behavioursSection(gadget),
    model && portsSection(sheet, model),
    model && contractSection(sheet, model),
    model && sizeSection(model),
    model && section("Name",
      textField("Name", model.name, (name) => sheet.redraw({ ...model, name: name || model.name })),
      textField("About", model.about, (about) => sheet.redraw({ ...model, about }))),
  ];
}

/**
 * @param {GadgetFindings} gadget
 * @returns {Child}
 */
function gadgetVerdict({ check, problem }) {
  if (!check) return problem && problemView(problem, "The contract cannot be read");
  if (check.holds) return verdict("good", "The contract holds", `Proved in all ${counted(check.cases, "case")}.`);
  return verdict("bad", "The contract is broken", sentence(check.reason ?? ""));
}

/**
 * @param {Sheet} sheet
 * @param {GadgetModel} model
 * @param {GadgetFindings} gadget
 * @returns {Child}
 */
function adoption(sheet, model, { derived, underived, check }) {
  if (derived === undefined) return underived !== check?.reason && aside(`No contract can be derived: ${underived}.`);
  if (check?.holds) return false;
  const adopt = () => findings.isFresh && sheet.redraw({ ...model, contract: derived });
  return tag("div", {}, row(button("Adopt the derived contract", adopt, { class: "main" })),
    tag("details", {}, tag("summary", {}, "Read it first"), tag("pre", {}, derived)));
}

/**
 * @param {GadgetFindings} gadget
 * @returns {Tag}
 */
function behavioursSection(gadget) {
  const { breach } = gadget;
  /** @type {(caption: string, number: number) => Tag} */
  const entry = (caption, number) => button(tag("code", {}, caption), async () => {
    const picture = await findings.ask("Listing behaviours", "behaviour", { number });
    if (!picture) return;
    gadget.shown = number;
    await findings.show("A behaviour", picture);
  }, { "aria-pressed": number === gadget.shown });
  const showBreach = async () => {
    gadget.shown = undefined;
    if (breach) await findings.show("The breach", breach);
  };
  return section("What it really does",
    tag("div", { id: "behaviours", class: "choices" }, gadget.behaviours.map(entry)),
    gadget.hasMore && aside(`These are the first ${gadget.behaviours.length}.`),
    breach && gadget.shown !== undefined && row(button("Back to the breach", showBreach)));
}

/**
 * @param {Sheet} sheet
 * @param {GadgetModel} model
 * @returns {Tag}
 */
function portsSection(sheet, model) {
  const flows = model.hands.length ? ["wire", "in", "out"] : ["in", "out", "starter"];
  /** @type {(port: Port, number: number) => Tag} */
  const entry = ({ name, flow, side, row: portRow, column }, number) => tag("div", { class: "port" },
    textField(`Name of port ${name}`, name, (value) => sheet.edit(model, (copy) => renamePort(copy, number, value))),
    choiceField(`Flow of port ${name}`, flow, [...new Set([...flows, flow])], (value) => sheet.edit(model, ({ ports }) => (ports[number].flow = value))),
    tag("span", { class: "faint" }, `${SIDES[side].name} of [${portRow}, ${column}]`),
    button("×", () => sheet.edit(model, ({ ports }) => ports.splice(number, 1)), { "aria-label": `Remove port ${name}` }));
  const advice = model.hands.length ? "Drag a wire out of the box, or use the Port tool." : "Erase a corridor to the edge, and click its end with the Port tool.";
  return section("Ports", tag("div", {}, model.ports.map(entry)), !model.ports.length && aside(advice));
}

/**
 * Renames a port in the contract too, where its name stands among the joins or the signals.
 * @param {GadgetModel} model
 * @param {number} number
 * @param {string} name
 */
function renamePort(model, number, name) {
  const old = model.ports[number].name;
  model.ports[number].name = name;
  model.contract = model.contract.replace(/((?:joins|signals): *\[)([^\]]*)/g, (_, key, /** @type {string} */ list) => (
    key + list.replace(/(?<!\.)[\p{L}\p{N}_]+(?:\.\w+)?/gu, (word) => (word.split(".")[0] === old ? name + word.slice(old.length) : word))));
}

/**
 * @param {GadgetModel} model
 * @param {number} count The old promises are of no use with another number of players.
 */
function setPlayers(model, count) {
  const hadPlayers = model.hands.length > 0;
  model.hands = [model.hands[0] ?? ["corner"], model.hands[1] ?? ["straight"]].slice(0, count);
  model.contract = "";
  for (const port of hadPlayers === count > 0 ? [] : model.ports) {
    if (port.flow === (count ? "starter" : "wire")) port.flow = count ? "wire" : "in";
  }
}

/**
 * @param {Sheet} sheet
 * @param {GadgetModel} model
 * @returns {Tag}
 */
function contractSection(sheet, model) {
  const kinds = app.hello.kinds.map(({ name }) => name), all = app.hello.orientations;
  const ways = model.orientations.includes("all") ? all : model.orientations.length ? model.orientations : [all[0]];
  /** @type {(hand: string[], player: number) => Tag} */
  const handView = (hand, player) => {
    const whose = model.hands.length === 1 ? "The hand" : player ? "Red's hand" : "Blue's hand";
    return tag("div", {}, aside(whose), tickBoxes(kinds, hand, (ticked) => sheet.edit(model, ({ hands }) => (hands[player] = ticked)), whose));
  };
  const onchange = withField((field) => sheet.redraw({ ...model, contract: field.value }));
  return section("Contract",
    choiceField("For", PLAYERS[model.hands.length], PLAYERS, (value) => sheet.edit(model, (copy) => setPlayers(copy, PLAYERS.indexOf(value)))),
    tag("div", {}, model.hands.map(handView)),
    tag("textarea", { "aria-label": "Promises", rows: clamped(model.contract.split("\n").length, 2, 10), wrap: "off", spellcheck: "false", value: model.contract, onchange }),
    tag("details", {}, tag("summary", {}, `Checked in ${counted(ways.length, "orientation")}`),
      tickBoxes(all, ways, (ticked) => sheet.redraw({ ...model, orientations: ticked.length === all.length ? ["all"] : ticked }))));
}
