// A graph as SVG, which can be panned and zoomed. Marks and names keep their size on the screen.
"use strict";

/** @typedef {{type: "vertex" | "edge", number: number}} Item */
/** @typedef {{chosen?: Item, lit: number[], next: number[], band?: number[][]}} GraphMarks */

/** In CSS pixels. */
const VERTEX_RADIUS = 9, VERTEX_REACH = 22, BOW = 34, LOOP = 70;
/** Room for names, across and down. */
const GRAPH_MARGINS = [80, 48];
/** In pixels for an edge of length 1. */
const LEAST_SCALE = 4, CROWDED_SCALE = 40, USUAL_SCALE = 100, MOST_SCALE = 600;

class GraphView {
  /** @param {PointerHandlers} handlers */
  constructor(handlers) {
    this.surface = byId("graph");
    this.centre = [0, 0];
    this.scale = USUAL_SCALE;
    /** Whether the view follows the graph and the pane, as it does until the user moves it or draws. */
    this.isFitted = true;
    listenToGestures(this.surface, {
      ...handlers,
      pan: (across, down) => this.look([this.centre[0] - across / this.scale, this.centre[1] - down / this.scale], this.scale),
      zoom: (factor, about) => this.zoom(factor, this.pointOf(about)),
    });
    offerZoom(this.surface, (factor) => this.zoom(factor, this.centre), () => {
      this.isFitted = true;
      refresh();
    });
    new ResizeObserver(() => refresh()).observe(this.surface);
  }

  /**
   * @param {number[]} centre
   * @param {number} scale
   */
  look(centre, scale) {
    Object.assign(this, { centre, scale, isFitted: false });
    refresh();
  }

  /**
   * @param {number} factor
   * @param {number[]} about
   */
  zoom(factor, about) {
    const scale = clamped(this.scale * factor, LEAST_SCALE, MOST_SCALE);
    this.look(about.map((value, axis) => value + ((this.centre[axis] - value) * this.scale) / scale), scale);
  }

  /** @param {Vertex[]} vertices */
  fit(vertices) {
    const room = [this.surface.clientWidth, this.surface.clientHeight];
    this.scale = USUAL_SCALE;
    for (const axis of [0, 1]) {
      const values = vertices.length ? vertices.map(({ at }) => at[axis]) : [0], [least, most] = [Math.min(...values), Math.max(...values)];
      this.centre[axis] = (least + most) / 2;
      if (most > least) this.scale = clamped((room[axis] - 2 * Math.min(GRAPH_MARGINS[axis], room[axis] / 4)) / (most - least), LEAST_SCALE, this.scale);
    }
  }

  /**
   * @param {Place} place
   * @returns {number[]} In the graph's own units.
   */
  pointOf({ clientX, clientY }) {
    const { left, top, width, height } = this.surface.getBoundingClientRect();
    return [clientX - left - width / 2, clientY - top - height / 2].map((pixels, axis) => this.centre[axis] + pixels / this.scale);
  }

  /**
   * @param {number[]} point
   * @returns {number[]} In pixels from the middle of the pane.
   */
  pixelOf(point) {
    return point.map((value, axis) => (value - this.centre[axis]) * this.scale);
  }

  /**
   * @param {GraphModel} model
   * @param {Place} place
   * @returns {Item | undefined} The nearest vertex within reach, or else the edge there.
   */
  itemAt(model, place) {
    const [x, y] = this.pointOf(place), distances = model.vertices.map(({ at }) => Math.hypot(at[0] - x, at[1] - y) * this.scale);
    const nearest = Math.min(...distances), vertex = /** @type {Item} */ ({ type: "vertex", number: distances.indexOf(nearest) });
    if (nearest <= VERTEX_RADIUS + 3) return vertex;
    return itemOf(document.elementFromPoint(place.clientX, place.clientY)) ?? (nearest <= VERTEX_REACH ? vertex : undefined);
  }

  /**
   * @param {GraphModel} model
   * @param {GraphMarks} marks
   */
  draw(model, marks) {
    if (this.isFitted) this.fit(model.vertices);
    const { clientWidth: width, clientHeight: height } = this.surface, pixels = model.vertices.map(({ at }) => this.pixelOf(at));
    const band = marks.band?.map((point) => this.pixelOf(point)), curves = curvesOf(model, pixels);
    render(this.surface, [tag("svg", { class: this.scale < CROWDED_SCALE && "crowded", viewBox: `${-width / 2} ${-height / 2} ${width} ${height}` },
      tag("g", {}, curves.map((curve, number) => edgeView(model, number, curve, marks))),
      band && tag("path", { class: "band", d: `M${band.join("L")}` }),
      tag("g", {}, pixels.map((pixel, number) => vertexView(model, number, pixel, nameSide(model, number, pixels), marks))))]);
  }
}

/**
 * @param {EventTarget | null} target
 * @returns {Item | undefined}
 */
function itemOf(target) {
  const found = target instanceof Element ? target.closest("#graph [data-number]") : null;
  if (!found) return undefined;
  return { type: found.classList.contains("edge") ? "edge" : "vertex", number: Number(found.getAttribute("data-number")) };
}

/**
 * @param {GraphModel} model
 * @param {number[][]} pixels
 * @returns {number[][][]} Each edge as the four points of a Bézier curve. Edges with the same ends bow apart.
 */
function curvesOf({ edges }, pixels) {
  const keys = edges.map(({ from, to }) => `${Math.min(from, to)} ${Math.max(from, to)}`);
  /** @type {Map<string, number[]>} */
  const bundles = new Map();
  keys.forEach((key, number) => bundles.set(key, [...(bundles.get(key) ?? []), number]));
  return edges.map(({ from, to }, number) => {
    const bundle = bundles.get(keys[number]) ?? [], place = bundle.indexOf(number), [[x, y], end] = [pixels[from], pixels[to]];
    const reach = LOOP + place * BOW;
    if (from === to) return [[x, y], [x - reach * 0.6, y - reach], [x + reach * 0.6, y - reach], end];
    const [across, down] = [end[0] - x, end[1] - y];
    const bow = ((place - (bundle.length - 1) / 2) * (from < to ? BOW : -BOW)) / (Math.hypot(across, down) || 1);
    return [[x, y], ...[1 / 3, 2 / 3].map((share) => [x + across * share - down * bow, y + down * share + across * bow]), end];
  });
}

/**
 * @param {GraphModel} model
 * @param {number} number
 * @returns {string}
 */
function edgeName({ vertices, edges, directed }, number) {
  return [edges[number].from, edges[number].to].map((end) => vertices[end].name).join(directed ? " → " : " – ");
}

/**
 * @param {GraphModel} model
 * @param {number} number
 * @param {number[][]} curve
 * @param {GraphMarks} marks
 * @returns {Tag}
 */
function edgeView(model, number, [a, b, c, d], { chosen, lit, next }) {
  const edge = model.edges[number], hasWeights = model.kind === "weighted-constraint-graph", isLit = lit.includes(number);
  const path = `M${a}C${b} ${c} ${d}`, middle = [0, 1].map((axis) => (a[axis] + 3 * b[axis] + 3 * c[axis] + d[axis]) / 8);
  const heading = (Math.atan2(c[1] + d[1] - a[1] - b[1], c[0] + d[0] - a[0] - b[0]) * 180) / Math.PI + (hasWeights && isLit ? 180 : 0);
  const heads = hasWeights && edge.isBlue ? "M-10 -7L1 0L-10 7ZM0 -7L11 0L0 7Z" : "M-5 -6L7 0L-5 6Z";
  const classes = ["edge", hasWeights && (edge.isBlue ? "heavy" : "light"), isLit && "lit", next.includes(number) && "next",
    chosen?.type === "edge" && chosen.number === number && "chosen"];
  return tag("g", { class: classes.filter(Boolean).join(" "), "data-number": number, tabindex: 0, role: "button", "aria-label": edgeName(model, number) },
    tag("path", { class: "halo", d: path }), tag("path", { class: "line", d: path }), edge.isBlack && tag("path", { class: "core", d: path }),
    tag("g", { transform: `translate(${middle}) rotate(${heading})` },
      tag("circle", { class: edge.isTarget ? "ring" : "grip", r: 15 }), model.directed && tag("path", { class: "head", d: heads })));
}

/**
 * @param {GraphModel} model
 * @param {number} number
 * @param {number[][]} pixels
 * @returns {number} The angle of the widest gap between a vertex's edges, where its name has most room.
 */
function nameSide({ edges }, number, pixels) {
  const [x, y] = pixels[number], others = edges.flatMap(({ from, to }) => (from === number ? [to] : to === number ? [from] : []));
  const angles = others.map((other) => (other === number ? -Math.PI / 2 : Math.atan2(pixels[other][1] - y, pixels[other][0] - x))).sort((one, two) => one - two);
  const gaps = angles.map((angle, place) => (angles[place + 1] ?? angles[0] + 2 * Math.PI) - angle), widest = gaps.indexOf(Math.max(...gaps));
  return angles.length ? angles[widest] + gaps[widest] / 2 : Math.PI / 2;
}

/**
 * @param {GraphModel} model
 * @param {number} number
 * @param {number[]} pixel
 * @param {number} angle Where its name stands.
 * @param {GraphMarks} marks
 * @returns {Tag}
 */
function vertexView({ vertices }, number, pixel, angle, { chosen }) {
  const { name, kind, inflow } = vertices[number], isChosen = chosen?.type === "vertex" && chosen.number === number;
  const note = [kind?.toUpperCase(), inflow !== null && `≥ ${inflow}`].filter(Boolean).join(" ");
  const [across, down] = [Math.cos(angle), Math.sin(angle)], anchor = across > 0.4 ? "start" : across < -0.4 ? "end" : "middle";
  const x = across * (VERTEX_RADIUS + 6), y = down * (VERTEX_RADIUS + 12) + 4 + (note ? 6 * (down - 1) : 0);
  return tag("g", { class: `vertex${isChosen ? " chosen" : ""}`, transform: `translate(${pixel})`, "data-number": number, tabindex: 0, role: "button", "aria-label": name },
    tag("circle", { class: "halo", r: VERTEX_RADIUS + 7 }), tag("circle", { class: "disc", r: VERTEX_RADIUS }),
    tag("text", { x, y, "text-anchor": anchor }, name), note && tag("text", { class: "note", x, y: y + 12, "text-anchor": anchor }, note));
}
