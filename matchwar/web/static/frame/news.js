// The news: each piece is shown once, in its turn, for a few seconds.

import { dress } from "./dress.js";
import { all, on, part } from "./page.js";

const SECONDS_EACH = 5;

/** @type {Set<string | undefined>} */
const heard = new Set();
/** @type {HTMLElement[]} The first is on the screen. */
let waiting = [];
let timer = 0;

function showFirst() {
  clearTimeout(timer);
  part("news").replaceChildren(...waiting.slice(0, 1));
  document.body.toggleAttribute("data-news", waiting.length > 0);
  dress();
  if (!waiting.length) return;
  timer = setTimeout(() => {
    waiting.shift();
    showFirst();
  }, SECONDS_EACH * 1000);
}

on("tidings", (/** @type {HTMLElement} */ tidings) => {
  const [shown] = waiting;
  const fresh = all("[data-cry]", tidings).filter((cry) => !heard.has(cry.dataset.cry));
  for (const cry of fresh) heard.add(cry.dataset.cry);
  // What has been taken back is no longer news.
  const live = JSON.parse(tidings.dataset.live ?? "[]");
  const stands = (/** @type {HTMLElement} */ cry) =>
    live.includes(Number(cry.dataset.cry?.split("-")[0]));
  waiting = [...waiting, ...fresh].filter(stands);
  if (waiting[0] !== shown) showFirst();
});
