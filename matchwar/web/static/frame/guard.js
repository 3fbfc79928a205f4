// Keeping a bouncing thumb, or a control that has changed under it, from logging anything.

import { all } from "./page.js";

/** For how long a second touch is the same touch, and a new control is not yet seen. */
const MOMENT = 500;

/** @type {WeakMap<Element, {meaning: string, since: number}>} */
const armed = new WeakMap();
/** @type {Map<string, number>} */
const pressed = new Map();

/**
 * Give what a control would do. One whose words follow the player's own marks has `data-means`.
 * @param {HTMLElement} control
 */
function meaningOf(control) {
  const { means, tap, change } = control.dataset;
  return means ?? `${tap ?? change} ${control.textContent}`;
}

/** Note how far down each control is, before the screen changes. */
export function placesOfControls() {
  return new Map(all("[data-tap]").map((one) => [one, one.getBoundingClientRect().top]));
}

/**
 * Note which controls have just appeared, slid into another's place, or would now do something else.
 * @param {Map<HTMLElement, number>} [places] Where they were.
 */
export function arm(places) {
  for (const control of all("[data-tap], [data-change], [data-means]")) {
    const meaning = meaningOf(control);
    const [box] = control.getClientRects();
    if (!box) armed.delete(control);
    else if (
      armed.get(control)?.meaning !== meaning ||
      Math.abs(box.top - (places?.get(control) ?? box.top)) > box.height / 2
    ) {
      armed.set(control, { meaning, since: performance.now() });
    }
  }
}

/**
 * Say whether a touch repeats one of a moment ago.
 * @param {string} what
 */
export function isBounce(what) {
  const now = performance.now();
  const isSoon = now - (pressed.get(what) ?? -MOMENT) < MOMENT;
  if (!isSoon) pressed.set(what, now);
  return isSoon;
}

/**
 * Say whether a control has been there for long enough to be seen. If not, it shakes.
 * @param {HTMLElement} control
 */
export function isSeen(control) {
  const isNew = performance.now() - (armed.get(control)?.since ?? -MOMENT) < MOMENT;
  if (isNew) {
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const translate = (isStill ? [0] : [0, -6, 6, -4, 4, 0]).map((x) => `translateX(${x}px)`);
    control.animate({ transform: translate, opacity: [1, 0.4, 1] }, 300);
  }
  return !isNew;
}

/**
 * Say whether a touch on a control that logs is meant.
 * @param {HTMLElement} control
 */
export function isMeant(control) {
  // A bounce may land on the next button, or on one that has taken this one's place.
  return isSeen(control) && !isBounce("logging");
}
