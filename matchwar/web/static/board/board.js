// The board: its map follows the action.

import { mountChart } from "../map/chart.js";

/** How many cells are shown around the action. */
const MARGIN = 6;

async function follow() {
  const isFirstSight = !document.querySelector("#chart > *");
  const chart = document.getElementById("board") && (await mountChart());
  if (!chart) return;
  const area = chart.focus.length ? chart.around(chart.focus, MARGIN) : chart.view.whole;
  chart.view.centre(area, chart.view.fitting(area));
  chart.draw();
  if (isFirstSight)
    for (const glide of chart.element.getAnimations({ subtree: true })) glide.finish();
}

document.addEventListener("shown", follow);
window.addEventListener("resize", follow);
