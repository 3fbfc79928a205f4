// The editor's sheets, and the waiting and bad news that go with asking the laptop.

import { part } from "../frame/page.js";
import { Refusal } from "./laptop.js";

/** @type {(name: string) => HTMLDialogElement} */
export const sheet = (name) => /** @type {HTMLDialogElement} */ (part(`editor-${name}`));

/** @param {"offline" | "unkept" | "crossed"} news */
export function tell(news) {
  part("editor-said").textContent = part("editor").dataset[news] ?? "";
  sheet("news").showModal();
}

/**
 * Say what saving would lose, and offer to save all the same.
 * @param {Refusal} refusal
 * @param {() => unknown} insist
 */
export function warn(refusal, insist) {
  word(part("editor-loss"), refusal);
  part("editor-reopen").hidden = !refusal.isOutdated;
  part("editor-insist").onclick = () => attempt(insist);
  sheet("warning").showModal();
}

/**
 * @param {HTMLElement} place
 * @param {Refusal} refusal
 */
function word(place, refusal) {
  if (refusal.html) place.innerHTML = refusal.html;
  else place.textContent = refusal.message;
}

/**
 * Do something that may take a while, and say so if it fails.
 * @param {() => unknown} work
 */
export async function attempt(work) {
  const editor = part("editor");
  editor.ariaBusy = "true";
  try {
    await work();
  } catch (error) {
    if (!editor.isConnected) return;
    if (!(error instanceof Refusal)) return tell("offline");
    word(part("editor-said"), error);
    sheet("news").showModal();
  } finally {
    editor.ariaBusy = null;
  }
}
