// The mouse, a pen and fingers, told apart into taps, drags and pinches.
/* exported listenToGestures */
"use strict";

/**
 * A press that the page has claimed. It gets `end` or `cancel`, once.
 * @typedef {object} Drag
 * @property {(event: PointerEvent) => void} [move]
 * @property {(event: PointerEvent) => void} [end] The pointer was lifted, whether or not it had moved.
 * @property {() => void} [cancel] A second finger made it a pinch, or the browser took the pointer away.
 */
/**
 * What a page does with a pointer that is not moving the view.
 * @typedef {object} PointerHandlers
 * @property {(event: PointerEvent) => Drag | undefined} [claim] Asked at each first press, but for the middle
 *   button's, which always pans. A press that it claims neither pans nor taps.
 * @property {(event: PointerEvent) => void} [tap] A click or a touch that stayed where it was.
 * @property {(event: PointerEvent | undefined) => void} [hover] A pointer that is not pressed moved, or left.
 */
/**
 * Distances are in CSS pixels, and places are in the window.
 * @typedef {object} ViewHandlers
 * @property {(across: number, down: number, fingers: number) => void} pan
 * @property {(factor: number, about: Place) => void} zoom
 */
/** @typedef {{clientX: number, clientY: number}} Place */

/** A press that strays fewer pixels than this is a tap. A finger is less steady than a mouse. */
const TAP_SLACK = { mouse: 4, finger: 10 };
const MAIN_BUTTON = 0, MIDDLE_BUTTON = 1;

/**
 * @param {Place} one
 * @param {Place} other
 * @returns {number}
 */
function distanceBetween(one, other) {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
}

/**
 * @param {Place[]} places
 * @returns {Place & {spread: number}} Their middle, and their mean distance from it.
 */
function middleOf(places) {
  /** @type {(measure: (place: Place) => number) => number} */
  const mean = (measure) => places.reduce((sum, place) => sum + measure(place), 0) / places.length;
  const middle = { clientX: mean((place) => place.clientX), clientY: mean((place) => place.clientY) };
  return { ...middle, spread: mean((place) => distanceBetween(place, middle)) };
}

/**
 * @param {HTMLElement} surface
 * @param {PointerHandlers & ViewHandlers} handlers
 */
function listenToGestures(surface, handlers) {
  /** @type {Map<number, Place>} Each pointer that is pressed, where it last had an effect. */
  const pressed = new Map();
  /** @type {Drag | undefined} */
  let claimed;
  let mayBeTap = false;

  const cancelClaim = () => {
    const drag = claimed;
    claimed = undefined;
    drag?.cancel?.();
  };

  surface.style.touchAction = "none";
  surface.addEventListener("pointerdown", (event) => {
    const isFirst = pressed.size === 0;
    cancelClaim();
    if (isFirst && event.button !== MIDDLE_BUTTON) claimed = handlers.claim?.(event);
    // Another button opens a menu, which would swallow the release.
    if (!claimed && event.button > MIDDLE_BUTTON) return;
    mayBeTap = isFirst && !claimed && event.button === MAIN_BUTTON;
    pressed.set(event.pointerId, event);
    surface.setPointerCapture(event.pointerId);
  });

  surface.addEventListener("pointermove", (event) => {
    const last = pressed.get(event.pointerId);
    if (!last) return handlers.hover?.(event);
    const slack = event.pointerType === "mouse" ? TAP_SLACK.mouse : TAP_SLACK.finger;
    if (mayBeTap && distanceBetween(last, event) < slack) return;
    mayBeTap = false;
    const before = middleOf([...pressed.values()]);
    pressed.set(event.pointerId, event);
    if (claimed) return claimed.move?.(event);
    const after = middleOf([...pressed.values()]);
    handlers.pan(after.clientX - before.clientX, after.clientY - before.clientY, pressed.size);
    if (before.spread > 0 && after.spread > 0) handlers.zoom(after.spread / before.spread, after);
  });

  surface.addEventListener("pointerup", (event) => {
    if (!pressed.delete(event.pointerId)) return;
    const drag = claimed;
    claimed = undefined;
    drag?.end?.(event);
    if (mayBeTap) handlers.tap?.(event);
  });

  surface.addEventListener("pointercancel", (event) => {
    pressed.delete(event.pointerId);
    mayBeTap = false;
    cancelClaim();
  });

  // A finger leaves whenever it is lifted, and what it showed should stay.
  surface.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch") handlers.hover?.(undefined);
  });

  surface.addEventListener("wheel", (event) => {
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 25;
    // A pinch on a touch pad comes as small turns of the wheel with Control held.
    const isPinch = event.ctrlKey && Math.abs(pixels) < 50;
    handlers.zoom(Math.exp(-pixels * (isPinch ? 0.01 : 0.002)), event);
  }, { passive: false });
}
