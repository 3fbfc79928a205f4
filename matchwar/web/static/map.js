// The map to play on. A tap on a cell presses whatever the server has listed for that cell.

import { mountChart } from "./chart.js";
import { followGestures } from "./gestures.js";
import { send } from "./outbox.js";
import { go } from "./screen.js";

/** @typedef {import("./chart.js").Chart} Chart */

/** The size of a cell that a thumb can hit, in pixels. */
const THUMB = 44;

/** @type {Chart | undefined} */
let chart;
/** @type {string | undefined} */
let chosen;
/** A quick second tap waits for the screen that the first one asked for. */
let tapping = Promise.resolve();

const panel = () => document.getElementById("map-panel");

/** @param {string | undefined} cell */
async function tapCell(cell) {
  if (!cell || !panel()) return;
  const { deploy, box } = panel()?.dataset ?? {};
  const [choice, another] = panel()?.querySelectorAll(`[data-cell="${cell}"]`) ?? [];
  if (deploy) send([`${deploy} ${cell}`]);
  else if (!choice || another)
    await go(`map?${new URLSearchParams(box ? { box, cell } : { cell })}`);
  else if (choice instanceof HTMLButtonElement) choice.click();
  else await go(choice.getAttribute("href")?.slice(1) ?? "");
}

/** @param {Chart} shown */
function begin(shown) {
  const { element, view } = shown;
  view.centre(shown.focus(0) ?? view.whole, shown.focus(0) ? THUMB / shown.cell : 0);
  followGestures(
    element,
    (at) => {
      const cell = shown.cellOn(shown.squareAt(at));
      tapping = tapping.then(() => tapCell(cell));
    },
    (from, to, factor) => {
      if (!panel()) return;
      view.drag(from, to, factor);
      shown.draw();
    },
  );
}

document.addEventListener("shown", async () => {
  const shown = panel() && (await mountChart());
  if (!shown) return;
  if (shown !== chart) begin(shown);
  // Only a box that has just been chosen from the list, out of sight, moves the map.
  const [box, focus] = [panel()?.dataset.box, shown.focus(0)];
  if (box && box !== chosen && focus && !shown.view.shows(focus)) {
    shown.view.centre(focus, shown.view.scale);
  }
  [chart, chosen] = [shown, box];
  shown.draw();
});

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("[data-zoom]");
  if (button instanceof HTMLElement) chart?.zoom(Number(button.dataset.zoom));
});
