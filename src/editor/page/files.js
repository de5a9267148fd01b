// Opening and saving, and noticing that a file has changed on disk.
"use strict";

/** How often the file on disk is looked at, in milliseconds. */
const WATCH_TIME = 1500;

/**
 * @param {Sheet} sheet
 * @param {string} [mode] By default the one that suits it.
 */
async function openSheet(sheet, mode) {
  await sheet.settle();
  Object.assign(app, { sheet, tip: "", mode: "" });
  for (const part of [gridEditor, graphEditor, findings, player, studio]) part.reset();
  await setMode(mode ?? (sheet.work.version.sort === "figure" ? "figure" : "draw"));
}

/**
 * @param {string} name
 * @param {string} text
 * @param {string} [mode]
 */
async function openText(name, text, mode) {
  await openSheet(new Sheet(newWork(name, { text }), text), mode);
}

/**
 * @param {string} name
 * @param {string} [mode]
 */
async function openFile(name, mode) {
  const { text, stamp } = await call("open", { name });
  await openSheet(new Sheet({ ...newWork(name, { text }), stamp, isNamed: true }, text), mode);
}

/**
 * Goes on with earlier work. It gets a draft of its own, since another tab may still be writing the old one.
 * @param {Partial<Kept>} kept
 * @param {string} [mode]
 */
async function resume({ id, work, saved = null }, mode) {
  const found = work ?? /** @type {Work} */ (await call("draft", { id }));
  const onDisk = found.stamp && (await call("open", { name: found.name }).catch(() => undefined));
  const sheet = new Sheet(found, onDisk && onDisk.stamp === found.stamp ? onDisk.text : saved);
  await openSheet(sheet, mode);
  await keeper.flush();
  if (id && !keeper.failure) keeper.send(id, null);
  await lookAtDisk(sheet);
}

/** Opens what this tab had before a reload, or else the file from the command line, or else the first page. */
async function openFirst() {
  const handed = keeper.takeOver(), recalled = keeper.recall(), { first } = app.hello;
  if (handed?.work) return resume(handed, handed.mode);
  const isReload = recalled?.token === TOKEN;
  if (recalled?.work && (isReload || !first || first === recalled.name)) return resume(recalled, recalled.mode);
  if (recalled?.work && recalled.id && recalled.work.version.stale) keeper.send(recalled.id, recalled.work);

  const { drafts } = await showStart(), name = isReload ? recalled.name : first;
  const draft = drafts.find((other) => other.id === recalled?.id && isReload) ?? drafts.find((other) => other.name === name);
  if (draft) {
    await resume({ id: draft.id });
    app.tip = `This is your unsaved work on ${draft.name}, from ${new Date(draft.time).toLocaleString()}.`;
  } else if (name && (await call("stamp", { name })).stamp) {
    await openFile(name);
  } else if (name === first) {
    app.wanted = first ?? "";
  }
}

/**
 * @param {Sheet} sheet
 * @param {boolean} isRenamed Whether to ask for a name even if it has one.
 * @returns {Promise<boolean>} Whether it was saved.
 */
async function save(sheet, isRenamed = false) {
  // A field passes on what was typed only when it is left.
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  focused?.blur();
  focused?.focus();
  await sheet.settle();
  const { work } = sheet;
  const name = isRenamed || !work.isNamed ? await askForText("Save as", "File name", work.name, "Save") : work.name;
  if (!name) return false;
  const text = sheet.text, known = name === work.name ? work.stamp : null;
  let { stamp } = await call("save", { name, text, stamp: known });
  while (!stamp) {
    const theirs = await call("open", { name });
    const title = known ? `${name} has changed on disk` : `${name} already exists`;
    const promise = tag("p", {}, "If you replace it, what it holds now is kept under Unsaved work.");
    const answer = await ask(title, [promise], ["Save under another name", "Replace it"]);
    if (answer !== "Replace it") return answer !== "" && save(sheet, true);
    keeper.setAside(name, "replaced", theirs.text);
    await keeper.flush();
    if (keeper.failure) throw new Refusal({ error: `it was not replaced, since no copy could be kept: ${keeper.failure}` });
    ({ stamp } = await call("save", { name, text, stamp: theirs.stamp }));
  }
  Object.assign(work, { name, stamp, isNamed: true });
  Object.assign(sheet, { saved: text, hasChangedOnDisk: false });
  keeper.keep(sheet);
  notify(`Saved ${name}.`, "good");
  return true;
}

/**
 * Takes up the file as it is on disk. Undo goes back, and unsaved changes are kept as a draft too.
 * @param {Sheet} sheet
 */
async function takeFromDisk(sheet) {
  const { work } = sheet, { text, stamp } = await call("open", { name: work.name });
  await sheet.settle();
  if (sheet.isChanged) keeper.setAside(work.name, "mine", sheet.text);
  work.stamp = stamp;
  Object.assign(sheet, { saved: text, hasChangedOnDisk: false });
  sheet.advance({ ...work.version, text, stale: "model" });
  notify(`${work.name} was read again from disk. Undo goes back.`);
}

/** @param {Sheet} sheet */
async function lookAtDisk(sheet) {
  const { name, stamp: known } = sheet.work;
  if (!known) return;
  const { stamp } = await call("stamp", { name });
  if (stamp === known || sheet.work.stamp !== known || sheet !== app.sheet || sheet.hasChangedOnDisk) return;
  if (!stamp) {
    sheet.work.stamp = sheet.saved = null;
    keeper.keep(sheet);
    notify(`${name} is no longer on disk. Save writes it again.`, "unknown");
  } else if (sheet.isChanged) {
    sheet.hasChangedOnDisk = true;
  } else {
    await takeFromDisk(sheet);
  }
  refresh();
}

/** Also finds out that the server has stopped, or is back. */
async function watchDisk() {
  const { sheet } = app, wasLost = link.isLost;
  // In the middle of a save, the page's own writing would look like another program's.
  if (!link.busy || link.slow.size) await (sheet?.work.stamp ? lookAtDisk(sheet) : call("ping")).catch(() => undefined);
  if (sheet && wasLost && !link.isLost) attempt(() => sheet.settle());
  setTimeout(watchDisk, WATCH_TIME);
}

/**
 * @param {Sheet} sheet
 * @returns {Child}
 */
function diskBanner(sheet) {
  return sheet.hasChangedOnDisk && tag("div", { id: "changed", class: "banner unknown", role: "alert" },
    tag("span", {}, `${sheet.work.name} has changed on disk, and you have changes here. Neither version will be lost.`),
    button("Take the disk's", () => takeFromDisk(sheet)), button("Save mine", () => save(sheet)));
}
