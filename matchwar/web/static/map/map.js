// The map to play on: which gesture a finger is making, and what is kept in sight.

import { isBounce } from "../frame/guard.js";
import { on, part } from "../frame/page.js";
import { go } from "../frame/screen.js";
import { followGestures } from "../gestures.js";
import { mountChart } from "./chart.js";
import { markAll, moveOne, tapDraft } from "./drafts.js";
import { carrying, stroking } from "./grips.js";
import { address, dropOn, tapCell, touches } from "./touches.js";

/**
 * @typedef {import("./chart.js").Chart} Chart
 * @typedef {import("../chart_view.js").Point} Point
 */

/** How far from the last tap a bounce may land, in pixels. */
const BOUNCE = 20;

/** @type {Chart | undefined} */
let chart;
/** What the view was last chosen for. While that stays, only the player moves the map. */
let subject = "";
let lastTap = { x: 0, y: 0 };
/** A quick second touch waits for the screen that the first one asked for. */
let touching = Promise.resolve();

/** @param {() => Promise<void>} act */
function inTurn(act) {
  touching = touching.then(() => (part("map") ? act() : undefined));
}

/**
 * @param {Chart} shown
 * @param {Point} at
 */
function tap(shown, at) {
  // By the spot and not by the cell, since the first touch may have moved the map.
  if (Math.hypot(at.x - lastTap.x, at.y - lastTap.y) > BOUNCE) lastTap = at;
  const cell = shown.cellAt(at);
  if (!cell || !part("map") || isBounce(`map at ${lastTap.x} ${lastTap.y}`)) return;
  if (touches().draft) tapDraft(cell);
  else inTurn(() => tapCell(cell));
}

/**
 * Take hold of a box or begin a stroke. From anywhere else the finger moves the map.
 * @param {Chart} shown
 * @param {Point} at
 */
function grab(shown, at) {
  const [cell = "", { held = [], picks = {}, grabs, draft }] = [shown.cellAt(at), touches()];
  if (draft?.[cell] && part("map").dataset.tool === "lands") {
    return stroking(shown, at, (one) => one in draft, markAll);
  }
  if (!grabs?.includes(cell)) return undefined;
  if (draft) return carrying(shown, (to) => to && to !== cell && moveOne(cell, to));
  const box = held[1] === cell ? held[0] : picks[cell];
  if (box !== held[0]) inTurn(() => go(address({ box })));
  return carrying(shown, (to) => to && to !== cell && inTurn(() => dropOn(to, box)));
}

/**
 * Bring the nearest square that the screen is about into sight, at a size for the thumb.
 * @param {Chart} shown
 * @param {boolean} isNew Whether the size is chosen anew.
 */
function bringIntoSight(shown, isNew) {
  const { view, focus } = shown;
  const wanted = Number(part("map").dataset.cellSize) / shown.cell;
  const isNear = isNew ? Math.abs(view.scale - wanted) < 0.01 : view.scale >= wanted * 0.7;
  if (!focus.length) return isNew && view.centre(view.whole, 0);
  if (isNear && focus.some((square) => view.shows(shown.around([square], 0.5)))) return;
  const [x, y] = shown.squareAt(shown.middle);
  const away = (/** @type {number[]} */ square) => Math.hypot(square[0] - x, square[1] - y);
  const [nearest] = [...focus].sort((one, other) => away(one) - away(other));
  const all = shown.around(focus, 0.5);
  const scale = isNear ? view.scale : wanted;
  view.centre(view.fitting(all) >= scale ? all : shown.around([nearest], 0), scale);
}

/** @param {Chart} shown */
function begin(shown) {
  shown.view.centre(shown.view.whole, 0);
  followGestures(
    shown.element,
    (at) => tap(shown, at),
    (from, to, factor) => {
      if (!part("map")) return;
      shown.view.drag(from, to, factor);
      shown.draw();
    },
    { grab: (at) => grab(shown, at) },
  );
  // Chrome would take a quick drag for a fling, and swallow the next tap to stop it.
  shown.element.addEventListener("touchmove", (touch) => touch.preventDefault(), {
    passive: false,
  });
}

on("shown", async () => {
  const shown = part("map") && (await mountChart());
  if (!shown || !part("map")) {
    subject = "";
    return;
  }
  if (shown !== chart) begin(shown);
  const { cellSize } = part("map").dataset;
  const { address, held } = touches();
  const [size, now] = [`${cellSize} `, `${cellSize} ${address} ${held} ${location.hash}`];
  const isMarking = /[?&]draft=/.test(location.hash) && subject;
  const isNew = shown !== chart || (subject !== "" && !subject.startsWith(size));
  if (now !== subject && !isMarking && !part("carried")) bringIntoSight(shown, isNew);
  [chart, subject] = [shown, now];
  shown.draw();
});

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("[data-zoom]");
  if (button instanceof HTMLElement) chart?.zoom(Number(button.dataset.zoom));
});
