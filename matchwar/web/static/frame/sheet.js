// The sheet in which a question is asked, and the passing line in which an answer is told.

import { dress } from "./dress.js";
import { arm, isBounce, isMeant } from "./guard.js";
import { part } from "./page.js";

/** For how long an answer stays, and how much longer for each of its letters. */
const [GLANCE, A_LETTER] = [3000, 40];

const sheet = /** @type {HTMLDialogElement} */ (part("question"));
/** @type {(change: any) => void} */
let resolveAsked = () => {};
/** @type {Promise<unknown>} */
let asking = Promise.resolve();
let fading = 0;

/** @param {string} html */
export function parsed(html) {
  return Object.assign(document.createElement("template"), { innerHTML: html }).content;
}

/**
 * Open the sheet, once any earlier question has been answered.
 * @param {Node} content
 * @returns {Promise<any>} The `data-change` of the button pressed, or null if it is just closed.
 */
export function ask(content) {
  const asked = asking.then(() => {
    part("question-text").replaceChildren(content);
    open(sheet);
    return new Promise((resolve) => {
      resolveAsked = resolve;
    });
  });
  asking = asked;
  return asked;
}

/** @param {HTMLDialogElement} dialog */
export function open(dialog) {
  if (!dialog.open) dialog.showModal();
  // The focus is on its last button, and would scroll a long one past its heading.
  dialog.scrollTop = 0;
  dress();
  arm();
}

/**
 * Show an answer for a few seconds, or until the next touch, which passes through it.
 * @param {Node[]} content
 */
export function tell(...content) {
  const line = part("answer");
  line.replaceChildren(...content);
  for (const button of line.querySelectorAll("button")) button.remove();
  line.classList.add("shown");
  // A thumb that bounces does not take it away unread.
  isBounce("answer");
  clearTimeout(fading);
  const time = GLANCE + A_LETTER * (line.textContent?.length ?? 0);
  fading = setTimeout(() => line.classList.remove("shown"), time);
}

sheet.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("[data-change]");
  if (button instanceof HTMLElement && isMeant(button)) {
    sheet.close(button.dataset.change);
  }
});
sheet.addEventListener("close", () => {
  const change = JSON.parse(sheet.returnValue || "null");
  sheet.returnValue = "";
  resolveAsked(change);
});
addEventListener(
  "pointerdown",
  () => isBounce("answer") || part("answer").classList.remove("shown"),
);
document.addEventListener("close", () => arm(), true);
