// The map's picture. Its ground is fetched once, and outlives every update and change of screen.

import { MapWindow } from "../map_window.js";
import { showMapPicture } from "./picture.js";

export class Chart extends MapWindow {
  /** @param {string} ground The HTML of the screen `ground`. */
  constructor(ground) {
    super(Object.assign(document.createElement("div"), { innerHTML: ground }));
  }

  /**
   * The area around the squares that the screen wants in view, if it has any.
   * @param {number} margin In cells.
   */
  focus(margin) {
    const squares = JSON.parse(document.getElementById("chart-play")?.dataset.focus ?? "[]");
    return squares.length ? this.around(squares, margin) : undefined;
  }
}

/** @type { {ground?: string, chart: Promise<Chart | undefined>} | undefined } */
let kept;

async function fetched() {
  try {
    const response = await fetch("/screen/ground");
    if (response.ok) return new Chart(await response.text());
  } catch {
    // The lost connection is shown already, and mending it shows the screen again.
  }
  kept = undefined;
  return undefined;
}

/** Put the map in the screen's window for it. Gives nothing if the screen has since been left. */
export async function mountChart() {
  const ground = document.getElementById("chart-play")?.dataset.ground;
  if (!kept || kept.ground !== ground) kept = { ground, chart: fetched() };
  const wanted = kept;
  const chart = await wanted.chart;
  const window = document.getElementById("chart");
  if (!chart || !window || kept !== wanted) return undefined;
  if (chart.element.parentNode !== window) window.replaceChildren(chart.element);
  showMapPicture();
  return chart;
}
