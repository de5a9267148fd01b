// Making a figure: the crop and the labels on the board, the style beside it, and a preview of what is exported.
"use strict";

/** @type {Tool[]} */
const FIGURE_TOOLS = [
  { name: "crop", key: "c", help: "Drag over the part to show." },
  { name: "label", key: "l", help: "Click a cell to write on it." },
  { name: "pan", key: "h", help: "Drag to move the view." },
];
/** The keys of a style, as `docs/figures.md` lists them. */
const STYLE_CHOICES = {
  theme: ["colour", "colour-blind", "greyscale"],
  colour: ["owner", "knot", "alone"],
  knot: ["winning", "longest", "none"],
  walls: ["faded", "hatched", "hidden", "plain"],
  turn: ["right", "left", "half"],
};
const SWITCHES_ON = ["boxes", "lines"];
const STYLE_SWITCHES = [...SWITCHES_ON, "arrows", "numbers", "coordinates", "legend", "open-ends", "points", "playable", "mirror", "math"];
const FIGURE_FORMATS = [["pdf", "PDF"], ["png", "PNG"], ["svg", "SVG"], ["tex", "TikZ"], ["gif", "GIF of the moves"], ["html", "HTML viewer"]];

class Studio {
  constructor() {
    this.previews = new Lane();
    this.canvases = new Lane();
    this.exports = new Lane();
    this.view = new BoardView("crop", { claim: (event) => this.claim(event), tap: (event) => attempt(() => this.label(event)), painted: () => this.paintMarks() });
    this.tool = "crop";
    this.format = "pdf";
    /** What the canvas and the preview were last asked to show. */
    this.canvasSent = this.previewSent = "";
    /** @type {{description: string, png: string, warnings: string[]} | undefined} */
    this.preview = undefined;
    /** @type {{figure: string, description: string, warnings: string[]} | undefined} */
    this.exported = undefined;
    /** @type {number[] | undefined} A crop that is being dragged. */
    this.dragged = undefined;
  }

  reset() {
    for (const lane of [this.previews, this.canvases, this.exports]) lane.drop();
    Object.assign(this, { canvasSent: "", previewSent: "", preview: undefined, exported: undefined });
    this.view.isNew = true;
  }

  /** @returns {FigureSettings} A source is played unless the user says otherwise, as `render` has it. */
  get settings() {
    const { figure = {}, version } = app.sheet?.work ?? {};
    return { play: version?.sort === "source", ...figure };
  }

  /** @param {FigureSettings} fields */
  set(fields) {
    const sheet = /** @type {Sheet} */ (app.sheet);
    Object.assign(sheet.work, { figure: { ...sheet.work.figure, ...fields }, isFigureNew: true });
    keeper.keep(sheet);
    refresh();
  }

  /**
   * @param {string} key
   * @param {string | number | boolean | undefined} value Nothing leaves the choice to the board.
   */
  setStyle(key, value) {
    const style = { ...this.settings.style };
    if (value === undefined) delete style[key];
    else style[key] = value;
    this.set({ style });
  }

  /** @param {Sheet} sheet */
  sync(sheet) {
    if (!sheet.isSettled) return;
    const { meaning, subject } = sheet, { settings } = this, wanted = sheet.work.name + meaning + JSON.stringify(settings);
    if (this.canvasSent !== meaning && sheet.work.version.sort !== "figure") {
      this.canvasSent = meaning;
      attempt(async () => {
        const picture = await this.canvases.run("Compiling", "canvas", subject);
        this.view.show(picture ? await Board.load(picture) : plainBoard(filledGrid(1, 1)));
      });
    }
    if (this.previewSent !== wanted) {
      this.previewSent = wanted;
      attempt(async () => (this.preview = (await this.previews.run("Drawing", "preview", { ...subject, settings })) ?? this.preview));
    }
    this.view.camera.redraw();
  }

  /**
   * @param {PointerEvent} event
   * @returns {Drag | undefined}
   */
  claim(event) {
    const { view } = this, whole = [0, 0, view.board.data.height, view.board.data.width], first = view.spot(event);
    if (this.tool !== "crop" || !boxHolds(whole, first)) return undefined;
    /** @type {(box?: number[]) => void} */
    const drag = (box) => {
      this.dragged = box;
      view.camera.redraw();
    };
    return {
      move: (now) => drag(boxBetween(first, nearestIn(whole, view.spot(now)))),
      end: () => {
        const [bottom, left, height = 0, width = 0] = this.dragged ?? [];
        if (height * width > 1) this.set({ crop: `${bottom},${left}:${bottom + height - 1},${left + width - 1}` });
        drag();
      },
      cancel: drag,
    };
  }

  /** @param {PointerEvent} event */
  async label(event) {
    const hit = this.view.camera.hit(event);
    if (this.tool !== "label" || !hit) return;
    const cell = `${hit.row},${hit.column}`, text = await askForText(`Label at [${hit.row}, ${hit.column}]`, "Label", this.settings.labels?.[cell] ?? "", "Set");
    if (text !== undefined) this.setLabel(cell, text);
  }

  /**
   * @param {string} cell
   * @param {string} text
   */
  setLabel(cell, text) {
    const labels = { ...this.settings.labels, [cell]: text };
    if (!text) delete labels[cell];
    this.set({ labels });
  }

  paintMarks() {
    const { crop = "", labels = {} } = this.settings;
    /** @type {(cell: string) => Spot} */
    const spotOf = (cell) => ({ row: Number(cell.split(",")[0]), column: Number(cell.split(",")[1]) });
    const [one, other] = /^\d+,\d+:\d+,\d+$/.test(crop) ? crop.split(":").map(spotOf) : [];
    const box = this.dragged ?? (one && boxBetween(one, other));
    if (box) this.view.markBox(box, pageColour("link"));
    for (const [cell, text] of Object.entries(labels)) this.view.markName(spotOf(cell), text);
  }

  /** @param {Sheet} sheet */
  async export(sheet) {
    // The description names the file, so it must be on disk as it is shown.
    if ((sheet.isChanged || !sheet.work.stamp) && !(await save(sheet))) return;
    const stem = sheet.work.name.replace(/.*\//, "").replace(/(\.figure)?\.[^.]*$/, "");
    const out = await askForText("Export the figure", "Figure's name", `${stem}.${this.format}`, "Export");
    if (!out) return;
    /** @type {(mayReplace: boolean) => Promise<any>} */
    const run = (mayReplace) => this.exports.run("Exporting", "export", { ...sheet.subject, settings: this.settings, out, mayReplace });
    this.exported = undefined;
    let reply = await run(false);
    if (reply?.inTheWay) reply = (await ask(`Replace ${reply.inTheWay.join(" and ")}?`, [], ["Replace"])) && (await run(true));
    if (this.exports.failure) notify(describe(this.exports.failure), "bad");
    if (!reply) return;
    this.exported = reply;
    sheet.work.isFigureNew = false;
    keeper.keep(sheet);
  }

  /** @returns {Child[]} */
  toolbar() {
    return [toolButtons(FIGURE_TOOLS, this.tool, (name) => (this.tool = name)), button("Show all", () => this.set({ crop: "" }), { disabled: !this.settings.crop })];
  }

  /** @returns {Child[]} */
  previewView() {
    const { preview } = this;
    return [preview && !this.previews.failure && tag("img", { id: "preview", alt: "The figure", src: `data:image/png;base64,${preview.png}` })];
  }
}
