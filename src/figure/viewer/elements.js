// Finding and making elements. Text goes in as text, never as markup.
"use strict";

/** In milliseconds. */
const NOTICE_TIME = 6000;

/**
 * @param {string} id
 * @returns {HTMLInputElement} Any element; an input has every property that is used here.
 */
function element(id) {
  return /** @type {HTMLInputElement} */ (document.getElementById(id));
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 * @returns {HTMLElement}
 */
function made(tag, className, ...children) {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children);
  return node;
}

/**
 * @param {string} text
 * @param {() => void} act
 * @returns {HTMLElement}
 */
function madeButton(text, act) {
  return Object.assign(made("button", "", text), { onclick: act });
}

/**
 * @param {string} id
 * @param {boolean} isPressed
 */
function showPressed(id, isPressed) {
  element(id).setAttribute("aria-pressed", String(isPressed));
}

let noticeTimer = 0;

/** @param {string} text Shown over the board for a while. */
function notify(text) {
  Object.assign(element("notice"), { textContent: text, hidden: false });
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (element("notice").hidden = true), NOTICE_TIME);
}

/**
 * A name such as `constructor` is a key of every object.
 * @template T
 * @param {Record<string, T> | null} table
 * @param {string} key
 * @returns {T | undefined}
 */
function lookUp(table, key) {
  return table && Object.hasOwn(table, key) ? table[key] : undefined;
}
