// Buttons, fields, notices and questions, as every panel uses them.
"use strict";

/** How long a notice stays, in milliseconds. Good news needs less reading. */
const NOTICE_TIME = 8000, GOOD_NOTICE_TIME = 4000;
const NUMBERS = new Intl.NumberFormat("en");
let noticeTimer = 0;

/**
 * @param {Child | Child[]} label
 * @param {() => unknown} action
 * @param {Properties} more
 * @returns {Tag}
 */
function button(label, action, more = {}) {
  return tag("button", { type: "button", onclick: () => attempt(action), ...more }, label);
}

/**
 * Does something that the server may refuse, says why if it does, and brings the page up to date.
 * @param {() => unknown} action
 */
async function attempt(action) {
  await whileBusy(async () => {
    try {
      await action();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!link.isLost) notify(describe(error.problem), "bad");
    }
  });
}

/**
 * @param {(field: HTMLInputElement) => unknown} action
 * @returns {(event: Event) => void}
 */
function withField(action) {
  return (event) => attempt(() => action(/** @type {HTMLInputElement} */ (event.target)));
}

/**
 * @param {string} label
 * @param {string} value
 * @param {(value: string) => unknown} change
 * @param {Properties} more
 * @returns {Tag}
 */
function textField(label, value, change, more = {}) {
  const onchange = withField((field) => change(field.value.trim()));
  const input = tag("input", { value, onchange, spellcheck: "false", autocapitalize: "off", ...more });
  return tag("label", { class: "field" }, tag("span", {}, label), input);
}

/**
 * @param {string} label
 * @param {number | null | undefined} value
 * @param {(value: number | undefined) => unknown} change Given nothing if the field is emptied.
 * @param {Properties} more
 * @returns {Tag} An input that passes on only whole numbers in its range.
 */
function numberInput(label, value, change, more = {}) {
  const onchange = withField((field) => {
    if (field.validity.valid) return change(field.value === "" ? undefined : field.valueAsNumber);
    notify(`${label}: ${field.validationMessage}`, "bad");
    field.value = String(value ?? "");
  });
  return tag("input", { type: "number", min: 0, max: 1e9, "aria-label": label, value, onchange, ...more });
}

/** @type {typeof numberInput} */
const numberField = (label, ...rest) => tag("label", { class: "field" }, tag("span", {}, label), numberInput(label, ...rest));

/**
 * @param {string} label
 * @param {string} value
 * @param {(string | string[])[]} choices Each a value, or a value and its words.
 * @param {(value: string) => unknown} change
 * @returns {Tag}
 */
function choiceField(label, value, choices, change) {
  const options = choices.map((choice) => [choice].flat()).map(([own, words]) => tag("option", { value: own }, words ?? own));
  const select = tag("select", { value, "aria-label": label, onchange: withField((field) => change(field.value)) }, options);
  return tag("label", { class: "field" }, tag("span", {}, label), select);
}

/**
 * @param {Child | Child[]} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} change
 * @param {Properties} more
 * @returns {Tag}
 */
function tickBox(label, checked, change, more = {}) {
  const onchange = withField((field) => change(field.checked));
  return tag("label", { class: "tick" }, tag("input", { type: "checkbox", checked, onchange, ...more }), label);
}

/**
 * @param {string[]} all
 * @param {string[]} ticked
 * @param {(ticked: string[]) => unknown} change Given them in the order of `all`.
 * @param {string} whose Said before each, to a screen reader.
 * @returns {Tag}
 */
function tickBoxes(all, ticked, change, whose = "") {
  /** @type {(word: string) => Tag} */
  const box = (word) => tickBox(word, ticked.includes(word), (isOn) => {
    change(all.filter((other) => (other === word ? isOn : ticked.includes(other))));
  }, { "aria-label": `${whose} ${word}`.trim() });
  return row(all.map(box));
}

/** @type {(...children: (Child | Child[])[]) => Tag} */
const row = (...children) => tag("div", { class: "row" }, ...children);

/** @type {(...children: Child[]) => Tag} */
const aside = (...children) => tag("p", { class: "faint" }, ...children);

/** @type {(title: string, ...children: (Child | Child[])[]) => Tag} */
const section = (title, ...children) => tag("section", { "aria-label": title }, tag("h2", {}, title), ...children);

/** @type {(mood: string, headline: string, ...details: Child[]) => Tag} The main finding: good, bad, unknown or plain. */
const verdict = (mood, headline, ...details) => tag("div", { id: "verdict", class: `verdict ${mood}`, role: "status" },
  tag("strong", {}, headline), " ", details.map((detail) => detail && tag("p", {}, detail)));

/** @type {(text: string) => string} */
const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {(text: string) => string} The server's messages are clauses. */
const sentence = (text) => capitalised(text) + (/[.?]$/.test(text) ? "" : ".");

/** @type {(word: string) => string} A word as a shell must be given it. */
const quoted = (word) => (/^[\w./][\w./-]*$/.test(word) ? word : `'${word.replace(/^-/, "./-").replaceAll("'", "'\\''")}'`);

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${NUMBERS.format(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(answer: boolean | null | undefined) => string} */
const yesOrNo = (answer) => (typeof answer === "boolean" ? (answer ? "yes" : "no") : "unknown");

/** @type {(problem: Problem) => string} */
const describe = ({ error, file }) => (file ? `${file}: ${error}` : sentence(error));

/**
 * @param {number} shape
 * @param {string} owner
 * @returns {Tag} A small picture of a piece, with a heavy line on each closed side.
 */
function pieceIcon(shape, owner = "white") {
  const { shapes, widths, owners, theme, darkTheme } = app.hello.blank, colours = isDark() ? darkTheme : theme;
  const paths = shapes[shape].filter(Boolean), number = owners.indexOf(owner);
  const closed = ["M0 0H1", "M1 0V1", "M0 1H1", "M0 0V1"].filter((_, side) => !shapes[shape][side]);
  /** @type {(stroke: string, width: number) => Tag[]} */
  const bands = (stroke, width) => paths.map((d) => tag("path", { d, stroke, "stroke-width": width, fill: "none" }));
  return tag("svg", { class: "piece", viewBox: "0 0 1 1", "aria-hidden": true },
    tag("rect", { width: 1, height: 1, fill: colours.grounds[number] }),
    bands(colours.ink, widths.outlined), bands(colours.bands[number], widths.band),
    tag("path", { d: closed.join(""), stroke: "currentColor", "stroke-width": 0.14 }));
}

/**
 * Says something for a few seconds.
 * @param {string} text
 * @param {string} mood
 */
function notify(text, mood = "plain") {
  render(byId("notice"), [tag("p", { class: mood }, text)]);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => render(byId("notice"), []), mood === "good" ? GOOD_NOTICE_TIME : NOTICE_TIME);
}

/**
 * @param {string} title
 * @param {Child[]} body
 * @param {string[]} answers Enter gives the first.
 * @returns {Promise<string>} The answer, or "" if there is none.
 */
function ask(title, body, answers) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
  const buttons = answers.map((value, place) => tag("button", { value, class: place ? undefined : "main" }, value));
  const cancel = tag("button", { value: "", formnovalidate: true }, "Cancel");
  render(dialog, []);
  render(dialog, [tag("form", { method: "dialog" }, tag("h2", {}, title), body, row(buttons, cancel))]);
  dialog.returnValue = "";
  dialog.showModal();
  dialog.querySelector("input")?.select();
  /** @type {Promise<string>} */
  const closed = new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
  // The browser reports the closing a frame after the answer, and the page is not idle in between.
  dialog.onsubmit = dialog.oncancel = () => void whileBusy(() => closed);
  return whileIdle(closed);
}

/**
 * @param {string} title
 * @param {string} label
 * @param {string} value
 * @param {string} answer
 * @returns {Promise<string | undefined>}
 */
async function askForText(title, label, value, answer) {
  const input = tag("input", { id: "answer", value, spellcheck: "false", autocapitalize: "off" });
  if (!(await ask(title, [tag("label", { class: "field" }, tag("span", {}, label), input)], [answer]))) return undefined;
  return /** @type {HTMLInputElement} */ (byId("answer")).value.trim();
}
