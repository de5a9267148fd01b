// Building the page from plain descriptions. Text only ever becomes a text node or an attribute.
//
// `render` changes the elements that are there, and replaces none that it can keep. So a field keeps its focus
// and what is being typed, and a button survives from the press to the release.
"use strict";

/** @typedef {Record<string, unknown>} Properties */
/** @typedef {{tag: string, properties: Properties, children: Child[]}} Tag */
/** @typedef {Tag | string | number | false | null | undefined} Child One that is absent still holds its place. */

const SVG = "http://www.w3.org/2000/svg";
/** @type {WeakMap<Element, Properties>} What each element was last given. */
const GIVEN = new WeakMap();

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} name
 * @param {Properties} properties Attributes, handlers such as `onclick`, and `value` and `checked`.
 * @param {(Child | Child[])[]} children
 * @returns {Tag}
 */
function tag(name, properties = {}, ...children) {
  return { tag: name, properties, children: children.flat() };
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
function render(parent, children) {
  children.forEach((child, place) => {
    const old = parent.childNodes[place], node = nodeFor(child, old, parent);
    if (!old) parent.append(node);
    else if (node !== old) old.replaceWith(node);
  });
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}

/**
 * @param {Child} child
 * @param {ChildNode | undefined} old
 * @param {Element} parent
 * @returns {Node} The old node brought up to date, or else a new one.
 */
function nodeFor(child, old, parent) {
  if (!child || typeof child !== "object") {
    const text = child || child === 0 ? String(child) : "";
    if (!(old instanceof Text)) return new Text(text);
    if (old.data !== text) old.data = text;
    return old;
  }
  const isSame = old instanceof Element && old.localName === child.tag && old.id === (child.properties.id ?? "");
  const isSvg = child.tag === "svg" || parent.namespaceURI === SVG;
  const made = isSame ? old : isSvg ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
  render(made, child.children);
  give(made, child.properties);
  return made;
}

/**
 * @param {Element} target
 * @param {Properties} properties
 */
function give(target, properties) {
  const before = GIVEN.get(target) ?? {};
  GIVEN.set(target, properties);
  for (const name of new Set([...Object.keys(before), ...Object.keys(properties)])) {
    const value = properties[name];
    if (name === "value") {
      const isBeingTyped = target === document.activeElement && value === before.value && target.localName !== "select";
      if (!isBeingTyped && Reflect.get(target, name) !== String(value ?? "")) Reflect.set(target, name, value ?? "");
    } else if (name.startsWith("on") || name === "checked") {
      Reflect.set(target, name, value ?? null);
    } else if (value !== before[name]) {
      const isAbsent = value === undefined || (value === false && !name.startsWith("aria-"));
      if (isAbsent) target.removeAttribute(name);
      else target.setAttribute(name, String(value));
    }
  }
}
