// The board: its map follows the action, and its standings are fetched when there is time.

import { mountChart } from "./chart.js";

/** How many cells are shown around the action. */
const MARGIN = 6;
/** After counting the standings, the server is left alone for so many times as long. */
const REST = 10;

let isCounting = false;
let isOutdated = false;

async function follow() {
  const isFirstSight = !document.querySelector("#chart > *");
  const chart = document.getElementById("board") && (await mountChart());
  if (!chart) return;
  const area = chart.focus(MARGIN) ?? chart.view.whole;
  chart.view.centre(area, chart.view.fitting(area));
  chart.draw();
  if (isFirstSight)
    for (const glide of chart.element.getAnimations({ subtree: true })) glide.finish();
}

async function fetchStandings() {
  try {
    const response = await fetch("/screen/board_standings");
    const html = await response.text();
    const standings = document.getElementById("board-standings");
    if (response.ok && standings) standings.innerHTML = html;
  } catch {
    // The lost connection is shown already, and mending it shows the screen again.
  }
}

async function count() {
  isOutdated = true;
  if (isCounting) return;
  isCounting = true;
  while (isOutdated && document.getElementById("board")) {
    isOutdated = false;
    const start = performance.now();
    await fetchStandings();
    await new Promise((rested) => setTimeout(rested, (performance.now() - start) * REST));
  }
  isCounting = false;
}

document.addEventListener("shown", follow);
document.addEventListener("shown", count);
window.addEventListener("resize", follow);
