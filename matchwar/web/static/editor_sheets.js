// The editor's sheets, and the waiting and bad news that go with asking the laptop.

import { Refusal } from "./editor_laptop.js";
import { part } from "./page.js";

/** @type {(name: string) => HTMLDialogElement} */
export const sheet = (name) => /** @type {HTMLDialogElement} */ (part(`editor-${name}`));

/** @param {"offline" | "unkept" | "crossed"} news */
export function tell(news) {
  part("editor-said").textContent = part("editor").dataset[news] ?? "";
  sheet("news").showModal();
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
    if (error.html) part("editor-said").innerHTML = error.html;
    else part("editor-said").textContent = error.message;
    sheet("news").showModal();
  } finally {
    editor.ariaBusy = null;
  }
}
