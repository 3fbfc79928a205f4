// The map's picture. Its ground is fetched once, and outlives every update and change of screen.

import { MapWindow } from "../map_window.js";
import { showMapPicture } from "./picture.js";

export class Chart extends MapWindow {
  /** @param {string} ground The HTML of the screen `ground`. */
  constructor(ground) {
    super(Object.assign(document.createElement("div"), { innerHTML: ground }));
  }

  /**
   * List the squares that the screen is about.
   * @returns {number[][]}
   */
  get focus() {
    return JSON.parse(document.getElementById("chart-play")?.dataset.focus ?? "[]");
  }

  /**
   * Name the cell under a point of the window, if there is one.
   * @param {import("../chart_view.js").Point} point
   */
  cellAt(point) {
    return this.cellOn(this.squareAt(point));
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
