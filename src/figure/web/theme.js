// Light or dark. A page follows the system until its reader chooses the other.
/* exported isDark, followTheme, toggleTheme */
"use strict";

const SYSTEM_IS_DARK = matchMedia("(prefers-color-scheme: dark)");

/** @returns {boolean} */
function isDark() {
  return document.documentElement.dataset.theme === "dark";
}

/** @param {boolean} dark */
function setTheme(dark) {
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  dispatchEvent(new Event("themechange"));
}

function toggleTheme() {
  setTheme(!isDark());
}

/** @param {() => void} repaint Called after each change, for what a style sheet cannot reach. */
function followTheme(repaint) {
  addEventListener("themechange", repaint);
}

setTheme(SYSTEM_IS_DARK.matches);
SYSTEM_IS_DARK.addEventListener("change", () => setTheme(SYSTEM_IS_DARK.matches));
