// The map to play on. A tap on a cell presses whatever the server has listed for that cell.

import { isBounce } from "../frame/guard.js";
import { send } from "../frame/outbox.js";
import { go } from "../frame/screen.js";
import { followGestures } from "../gestures.js";
import { mountChart } from "./chart.js";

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
  if (deploy) {
    const command = JSON.parse(deploy);
    command.values.cells = [cell];
    send({ command, label: cell });
  } else if (!choice || another) {
    await go(`map?${new URLSearchParams(box ? { box, cell } : { cell })}`);
  } else if (choice instanceof HTMLButtonElement) choice.click();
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
      if (!isBounce(`cell ${cell}`)) tapping = tapping.then(() => tapCell(cell));
    },
    (from, to, factor) => {
      if (!panel()) return;
      view.drag(from, to, factor);
      shown.draw();
    },
  );
}

/**
 * Move the map to the chosen box, or to the deploying player's land, if it is hard to tap there.
 * @param {Chart} shown
 */
function bringToThumb(shown) {
  const [view, focus, scale] = [shown.view, shown.focus(0), THUMB / shown.cell];
  if (focus && (view.scale < scale * 0.75 || !view.shows(focus))) {
    view.centre(focus, Math.max(view.scale, scale));
  }
}

document.addEventListener("shown", async () => {
  if (!panel()) chosen = undefined;
  const shown = panel() && (await mountChart());
  if (!shown) return;
  if (shown !== chart) begin(shown);
  const { box, deploy } = panel()?.dataset ?? {};
  const choice = box ?? deploy;
  if (choice && choice !== chosen) bringToThumb(shown);
  [chart, chosen] = [shown, choice];
  shown.draw();
});

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("[data-zoom]");
  if (button instanceof HTMLElement) chart?.zoom(Number(button.dataset.zoom));
});
