// Drawing a graph, and reversing its edges by hand.
"use strict";

/** @type {Tool[]} */
const GRAPH_TOOLS = [
  { name: "select", key: "s", help: "Click a vertex or an edge to find it on the board. Drag a vertex to move it." },
  { name: "vertex", key: "v", help: "Click to add a vertex." },
  { name: "edge", key: "w", help: "Drag from one vertex to another, or click each in turn." },
  { name: "reverse", key: "r", help: "Click an edge to reverse it. In a constraint graph that is a move, and the rules must allow it." },
  { name: "erase", key: "e", help: "Click a vertex or an edge to remove it." },
];
const VERTEX_KINDS = ["source", "off", "start", "variable", "and", "or", "fanout", "choice", "wire", "sink", "target"];
const END_KINDS = ["source", "off", "start", "variable", "sink", "target"];
/** How far an arrow key moves a vertex. */
const NUDGE = 0.2;

/** @type {(point: number[]) => number[]} As exact as the file keeps it. */
const rounded = (point) => point.map((value) => Math.round(value * 100) / 100);

/**
 * @param {string | null} present
 * @returns {string[]} Ours, and then the user's own.
 */
function vertexKinds(present) {
  return [...new Set([...VERTEX_KINDS, ...(findings.found.ownKinds ?? []).map(({ name }) => name), ...(present ? [present] : [])])];
}

class GraphEditor {
  constructor() {
    this.view = new GraphView({ claim: (event) => this.claim(event), tap: (event) => attempt(() => this.tap(event)) });
    this.tool = "select";
    this.kind = "source";
    this.isBlue = true;
    /** @type {Item | undefined} */
    this.chosen = undefined;
    /** @type {GraphModel | undefined} The model as a drag has made it so far. */
    this.stroke = undefined;
    /** @type {number[][] | undefined} An edge that is being drawn. */
    this.band = undefined;
  }

  reset() {
    const model = app.sheet?.model, isEmpty = model?.type === "graph" && !model.vertices.length;
    Object.assign(this, { tool: isEmpty ? "vertex" : "select", chosen: undefined, stroke: undefined, band: undefined });
    this.view.isFitted = true;
  }

  /** @returns {GraphModel} Only asked while the graph is shown. */
  get model() {
    return /** @type {GraphModel} */ (app.sheet?.model);
  }

  /** @param {(model: GraphModel) => unknown} change */
  edit(change) {
    this.view.isFitted = false;
    app.sheet?.edit(this.model, change);
  }

  /** @param {string} tool */
  take(tool) {
    this.tool = tool;
    if (tool !== "select") this.chosen = undefined;
  }

  sync() {
    const model = this.stroke ?? this.model, { chosen, band } = this;
    if (chosen && chosen.number >= (chosen.type === "vertex" ? model.vertices : model.edges).length) this.chosen = undefined;
    const isByHand = this.tool === "reverse" && model.kind !== "graph";
    if (isByHand) findings.offerReversals();
    this.view.draw(model, { chosen: this.chosen, band, lit: findings.litEdges(), next: isByHand ? findings.byHand?.next ?? [] : [] });
  }

  /**
   * @param {PointerEvent} event
   * @returns {Drag | undefined} A drag that begins on a vertex moves it, or draws an edge from it.
   */
  claim(event) {
    const { view, model, tool } = this, item = view.itemAt(model, event);
    if (item?.type !== "vertex" || event.button !== 0 || ["erase", "reverse"].includes(tool)) return undefined;
    const cancel = () => {
      this.stroke = this.band = undefined;
      refresh();
    };
    /** @type {(now: PointerEvent) => boolean} */
    const hasMoved = (now) => Boolean(this.stroke ?? this.band) || distanceBetween(event, now) > VERTEX_RADIUS;
    return {
      move: (now) => {
        if (!hasMoved(now)) return;
        const at = rounded(view.pointOf(now));
        view.isFitted = false;
        if (tool === "edge") this.band = [model.vertices[item.number].at, at];
        else this.stroke = { ...model, vertices: model.vertices.map((vertex, number) => (number === item.number ? { ...vertex, at } : vertex)) };
        refresh();
      },
      end: (now) => {
        const { stroke, band } = this, other = view.itemAt(model, now);
        cancel();
        if (stroke) app.sheet?.redraw(stroke);
        else if (!band) attempt(() => this.use(item));
        else if (other?.type === "vertex" && other.number !== item.number) this.join(item.number, other.number);
      },
      cancel,
    };
  }

  /** @param {PointerEvent} event */
  async tap(event) {
    const item = this.view.itemAt(this.model, event);
    if (item) await this.use(item);
    else if (this.tool === "vertex") this.addVertex(this.view.pointOf(event));
    else this.chosen = undefined;
  }

  /** @param {Item} item Clicked, or chosen with a key. */
  async use(item) {
    const { tool, chosen, model } = this;
    const isSecondEnd = tool === "edge" && item.type === "vertex" && chosen?.type === "vertex";
    const mayLoop = model.kind === "weighted-constraint-graph";
    if (tool === "erase") this.remove(item);
    else if (isSecondEnd && (mayLoop || chosen.number !== item.number)) this.join(chosen.number, item.number);
    else if (tool === "reverse" && item.type === "edge") await (model.kind === "graph" ? this.turnRound(item.number) : findings.reverse(item.number));
    else this.choose(item);
  }

  /** @param {Item} item */
  choose(item) {
    this.chosen = item;
    findings.revealChosen();
  }

  /** @param {number[]} point */
  addVertex(point) {
    const { vertices, kind: fileKind } = this.model, kind = fileKind === "constraint-graph" ? this.kind : null;
    let count = 1;
    const nameOf = () => `${kind ?? "v"}${count}`;
    while (vertices.some(({ name }) => name === nameOf())) count++;
    this.edit((model) => model.vertices.push({ name: nameOf(), kind, inflow: null, at: rounded(point) }));
    this.chosen = { type: "vertex", number: vertices.length };
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  join(from, to) {
    const isBlue = this.isBlue && this.model.kind === "weighted-constraint-graph";
    this.edit((model) => model.edges.push({ from, to, isBlue, isBlack: false, isTarget: false }));
    this.chosen = { type: "edge", number: this.model.edges.length - 1 };
  }

  /** @param {number} number */
  turnRound(number) {
    if (!this.model.directed) return notify("This graph's edges have no direction.", "unknown");
    this.edit(({ edges }) => Object.assign(edges[number], { from: edges[number].to, to: edges[number].from, fromPort: null, toPort: null }));
  }

  /** @param {Item} item */
  remove({ type, number }) {
    this.chosen = undefined;
    this.edit((model) => {
      if (type === "edge") return model.edges.splice(number, 1);
      const after = (/** @type {number} */ end) => (end > number ? end - 1 : end);
      model.vertices.splice(number, 1);
      model.edges = model.edges.filter(({ from, to }) => from !== number && to !== number).map((edge) => ({ ...edge, from: after(edge.from), to: after(edge.to) }));
    });
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key was one of the graph's.
   */
  press(event) {
    const { chosen, view } = this, key = event.key.toLowerCase(), focused = itemOf(event.target);
    const tool = GRAPH_TOOLS.find((other) => other.key === key), side = SIDES.find((other) => other.key === event.key);
    const isOnGraph = view.surface.contains(/** @type {Node} */ (event.target)), isUse = isOnGraph && [" ", "enter"].includes(key);
    if (event.ctrlKey || event.metaKey) return false;
    if (tool) this.take(tool.name);
    else if (key === "escape") this.chosen = undefined;
    else if (["delete", "backspace"].includes(key) && chosen) this.remove(chosen);
    else if (isUse && focused) attempt(() => this.use(focused));
    else if (isUse && this.tool === "vertex") this.addVertex(view.centre);
    else if (side && isOnGraph && chosen?.type === "vertex") {
      this.edit(({ vertices }) => {
        const [x, y] = vertices[chosen.number].at;
        vertices[chosen.number].at = rounded([x + side.column * NUDGE, y - side.row * NUDGE]);
      });
    } else return false;
    return true;
  }

  /** @returns {Child[]} */
  toolbar() {
    const { tool, model } = this;
    /** @type {(isBlue: boolean) => Tag} */
    const weight = (isBlue) => button(isBlue ? "Blue, 2" : "Red, 1", () => (this.isBlue = isBlue), { class: isBlue ? "blue" : "red", "aria-pressed": isBlue === this.isBlue });
    return [
      toolButtons(GRAPH_TOOLS, tool, (name) => this.take(name)),
      tool === "vertex" && model.kind === "constraint-graph" && choiceField("New vertex", this.kind, vertexKinds(this.kind), (kind) => (this.kind = kind)),
      tool === "edge" && model.kind === "weighted-constraint-graph" && tag("div", { class: "group" }, weight(false), weight(true)),
    ];
  }

  /** @returns {Child} The fields of the vertex or the edge that is chosen. */
  inspector() {
    const { chosen, model } = this, hasWeights = model.kind === "weighted-constraint-graph";
    if (!chosen) return false;
    const { number } = chosen, remove = button("Remove", () => this.remove(chosen));
    if (chosen.type === "vertex") {
      const { name, kind, inflow } = model.vertices[number];
      /** @type {(fields: Partial<Vertex>) => void} */
      const set = (fields) => this.edit(({ vertices }) => Object.assign(vertices[number], fields));
      return section("Vertex", textField("Name", name, (value) => set({ name: value })),
        model.kind === "constraint-graph" && choiceField("Kind", kind ?? "", vertexKinds(kind), (value) => set({ kind: value })),
        hasWeights && choiceField("As an end", kind ?? "", [["", "free"], ...END_KINDS], (value) => set({ kind: value || null })),
        hasWeights && numberField("Least inflow", inflow, (value) => set({ inflow: value ?? null }), { placeholder: "usual" }),
        row(remove));
    }
    const { isBlue, isBlack, isTarget } = model.edges[number];
    /** @type {(fields: Partial<Edge>) => void} */
    const set = (fields) => this.edit(({ edges }) => Object.assign(edges[number], fields));
    /** @type {(end: "from" | "to") => Child} */
    const portField = (end) => {
      const vertex = model.vertices[model.edges[number][end]], port = model.edges[number][`${end}Port`] ?? "";
      const kind = findings.found.ownKinds?.find(({ name }) => name.toLowerCase() === vertex.kind?.toLowerCase());
      const ports = new Set([...((end === "from" ? kind?.outputs : kind?.inputs) ?? []), ...(port ? [port] : [])]);
      return kind && choiceField(end === "from" ? "From port" : "To port", port, [["", "the first that is left"], ...ports],
        (value) => set({ [`${end}Port`]: value || null }));
    };
    return section("Edge", tag("p", {}, edgeName(model, number)), portField("from"), portField("to"),
      hasWeights && choiceField("Weight", isBlue ? "blue" : "red", [["red", "red, 1"], ["blue", "blue, 2"]], (value) => set({ isBlue: value === "blue" })),
      hasWeights && row(tickBox("Black's", isBlack, (isOn) => set({ isBlack: isOn })),
        tickBox("The target", isTarget, (isOn) => this.edit(({ edges }) => edges.forEach((edge, other) => (edge.isTarget = isOn && other === number))))),
      row(model.directed && button("Turn round", () => this.turnRound(number)), remove));
  }
}
