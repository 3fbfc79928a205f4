// What the player has had time to notice. An opponent's entry must be on the screen for a while.

import { on } from "../frame/page.js";
import { seen } from "../frame/screen.js";

const LONG_ENOUGH = 10000;

/** @type {{tick: number, at: number}[]} What this front has shown, since it was last looked at. */
let shown = [];
let shownFront = "";

/** Give the last tick that has been on the screen for long enough, or 0. */
export function settled() {
  return shown.filter(({ at }) => performance.now() - at >= LONG_ENOUGH).pop()?.tick ?? 0;
}

/** @param {string} front The one that is on the screen now, if any. */
export function notice(front) {
  if (front !== shownFront) shown = [];
  shownFront = front;
  shown = shown.filter(({ tick }) => tick >= settled());
  if (!document.hidden) shown.push({ tick: seen(), at: performance.now() });
}

on("visibilitychange", () => {
  shown = shown.filter(({ tick }) => tick <= settled());
});
