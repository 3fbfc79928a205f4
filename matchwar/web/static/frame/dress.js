// What the page's policy keeps out of its HTML, and what only the phone's clock knows.

import { all } from "./page.js";

const ago = new Intl.RelativeTimeFormat(document.documentElement.lang, { style: "short" });

/** @type {WeakMap<Element, {age: string | undefined, at: number}>} */
const timed = new WeakMap();

/** Put the players' colours on, draw the matches' marks, and say how long ago each thing was. */
export function dress() {
  for (const one of all("[data-wears]")) {
    const [colour, ink] = (one.dataset.wears || "var(--faint) var(--paper)").split(" ");
    one.style.setProperty("--worn", colour);
    one.style.setProperty("--on-worn", ink);
  }
  for (const one of all("[data-marks]")) one.style.setProperty("--marks", `${one.dataset.marks}`);
  for (const time of all("[data-age]")) tellAge(time);
}

/** @param {HTMLElement} time */
function tellAge(time) {
  const { age } = time.dataset;
  if (timed.get(time)?.age !== age) timed.set(time, { age, at: Date.now() - Number(age) * 1000 });
  const minutes = Math.floor((Date.now() - (timed.get(time)?.at ?? 0)) / 60000);
  if (minutes >= 2880) time.textContent = ago.format(-Math.floor(minutes / 1440), "day");
  else if (minutes >= 60) time.textContent = ago.format(-Math.floor(minutes / 60), "hour");
  else if (minutes >= 1) time.textContent = ago.format(-minutes, "minute");
}

setInterval(dress, 20000);
