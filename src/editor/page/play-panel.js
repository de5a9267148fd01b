// Beside a puzzle or a game in play: how it stands, the hands and the players.
"use strict";

/**
 * @param {Sheet} sheet
 * @returns {Child[]}
 */
function playPanel(sheet) {
  const { state, lane: { failure } } = player, { record } = sheet.work;
  const beginAfresh = () => {
    sheet.work.record = null;
    player.reset();
  };
  if (!state) {
    if (!failure) return [verdict("plain", "Setting up…")];
    const why = sheet.work.version.sort === "gadget" ? "Copy the gadget into a puzzle or a game to play it." : sentence(failure.error);
    return [verdict("unknown", "There is nothing to play", why), row(failure.isLimit && button("Try again", beginAfresh), button("Play the standard game", () => openExample("instances/standard.yaml", "play")))];
  }
  const goOn = () => {
    player.lane.drop();
    player.isPaused = false;
  };
  const isWaiting = Boolean(state.mover) && !player.isPersonToMove && (player.isPaused || Boolean(failure));
  return [
    state.kind === "puzzle" ? puzzleVerdict(state) : gameVerdict(state),
    tag("p", { id: "hint", role: "status" }, hintWords(state)),
    failure && tag("p", { id: "unanswered", class: "unknown" }, sentence(failure.error)),
    isWaiting && row(button("Go on", goOn, { class: "main" })),
    record && record.origin !== fingerprint(sheet.meaning) && tag("div", {},
      tag("p", { class: "unknown" }, "The file has changed since this play began."), row(button("Begin from the file", beginAfresh))),
    section(state.scores ? "Hands and scores" : "Hand", handsTable(state)),
    state.kind === "game" && playersSection(sheet),
    section("Record", aside(`${counted(state.moves.length, "move")} so far.`),
      row(button("Open as a file", () => openText(derivedName(sheet, "played"), state.text)))),
  ];
}

/**
 * @param {PlayState} state
 * @returns {Tag}
 */
function puzzleVerdict({ isSolved, length, longest, usage, knot, legal }) {
  const noun = knot === "any" ? "knot" : `${knot} knot`;
  const standing = longest ? `The longest ${noun} has length ${longest}.` : `There is no ${noun} yet.`;
  if (isSolved) return verdict("good", "Solved", standing);
  const goal = `Close a ${noun}${Number(length) > 1 ? ` of length ${length}` : ""}${usage === "all" ? " with the whole hand" : ""}`;
  return legal.length ? verdict("plain", goal, standing) : verdict("bad", "No move is left", standing, `${goal}. Take a move back.`);
}

/**
 * @param {PlayState} state
 * @returns {Tag}
 */
function gameVerdict({ mover, passer, winner, scores }) {
  const standing = `Blue ${scores?.blue}, Red ${scores?.red}.`;
  if (winner) return verdict("good", winner === "draw" ? "A draw" : `${capitalised(winner)} wins`, standing);
  return verdict(mover ?? "plain", `${capitalised(mover ?? "")} to move`, standing, passer && `${capitalised(passer)} has no move, and passes.`);
}

/**
 * @param {PlayState} state
 * @returns {string}
 */
function hintWords({ hint, kind }) {
  if (hint === undefined) return "";
  if (hint === null) return "The solver has proved that no solution is left from here.";
  const move = `${hint.piece} at [${hint.row}, ${hint.column}]`;
  return kind === "puzzle" ? `A solution goes on with ${move}.` : `The engine would play ${hint.owner} ${move}.`;
}

/**
 * @param {PlayState} state
 * @returns {Tag}
 */
function handsTable({ hands, scores }) {
  const lines = Object.entries(hands).map(([owner, counts]) => tag("tr", { id: `hand-${owner}` },
    scores && tag("th", { class: owner }, capitalised(owner), owner in scores && tag("span", { class: "score" }, scores[owner])),
    app.hello.kinds.map(({ name, upright }, place) => (
      tag("td", { class: counts[place] ? undefined : "spent", title: name }, pieceIcon(upright, owner), tag("span", {}, counts[place]))))));
  return tag("table", { class: "hands" }, lines);
}

/**
 * @param {Sheet} sheet
 * @returns {Tag}
 */
function playersSection(sheet) {
  const { players } = player;
  /** @type {(colour: string) => Tag} */
  const seat = (colour) => choiceField(capitalised(colour), players[colour], OPPONENTS, (who) => {
    players[colour] = who;
    player.lane.drop();
    keeper.keep(sheet);
  });
  const times = [0.2, 1, 5, 30].map((seconds) => [String(seconds), `${seconds} s a move`]);
  return section("Players", seat("blue"), seat("red"),
    choiceField("Engine's time", String(player.seconds), times, (seconds) => (player.seconds = Number(seconds))));
}
