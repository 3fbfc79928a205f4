// The chronicle's map, under fingers and keys: panning, zooming, asking about a cell, and stepping.

import { unpack } from "./archive.js";
import { followGestures } from "./gestures.js";
import { fill, Moment, setSigns } from "./map_steps.js";
import { MapWindow } from "./map_window.js";

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, number>} */
const ZOOMS = { "+": 1.5, "=": 1.5, "-": 0.667, 0: 0 };

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const frame = byId("mw-window");
const board = frame.children[0];
const slider = /** @type {HTMLInputElement} */ (byId("turn-slider"));
frame.closest(".mw-history")?.classList.add("mw-live");
board.removeAttribute("viewBox");
const map = new MapWindow(frame, fit);
const { view } = map;

/** @type {Promise<import("./map_steps.js").History> | undefined} */
let unpacked;
/** @type {number[] | undefined} The square that has been asked about. */
let asked;
let fitted = "";

/** Give the map at the slider's step. Nothing is unpacked until somebody wants it. */
async function moment() {
  unpacked ??= unpack("map");
  return new Moment(await unpacked, slider.valueAsNumber);
}

/** Fit the map to its window, unless it has been fitted to one of this size already. */
function fit() {
  const size = `${frame.clientWidth} ${frame.clientHeight}`;
  if (size !== fitted) zoom(frame.matches(".mw-zoomed") ? 1 : 0);
  fitted = size;
}

function redraw() {
  map.draw();
  // While the whole map shows there is nowhere to drag it, so a finger scrolls the page.
  frame.classList.toggle("mw-zoomed", view.scale > view.fitting(view.whole) * 1.01);
}

/** @param {number} factor */
function zoom(factor) {
  map.zoom(factor);
  if (asked && factor > 1) view.centre(map.around([asked], 0), view.scale);
  redraw();
}

/**
 * Mark some squares, and bring the first into view.
 * @param {string} sign
 * @param {number[][]} squares
 */
function mark(sign, squares) {
  setSigns(
    `mw-${sign}-cells`,
    squares.map(([x, y]) => [sign, x * map.cell, y * map.cell]),
  );
  const heart = map.around(squares.slice(0, 1), -0.5);
  if (squares.length && !view.shows(heart)) view.centre(heart, view.scale);
  redraw();
}

/** @param {number[]} square */
async function ask(square) {
  if (!map.cellOn(square)) return;
  asked = square;
  mark("asked", [square]);
  tell(await moment());
}

/** @param {Moment} now */
function tell(now) {
  if (!asked) return;
  const { sea, nobody = "" } = byId("mw-about").dataset;
  const land = now.about(asked);
  const place = `${sea} · ${map.cellOn(asked)}`;
  fill(byId("mw-about"), land ? { ...land, holder: land.holder ?? nobody } : { place });
}

async function showStep() {
  const now = await moment();
  const index = slider.valueAsNumber;
  const [when, what, taken] = now.history.steps[index];
  now.draw(map.cell);
  fill(byId("turn-caption"), { when, what });
  slider.setAttribute("aria-valuetext", when);
  byId("step-back").setAttribute("aria-disabled", `${index === 0}`);
  byId("step-on").setAttribute("aria-disabled", `${slider.value === slider.max}`);
  mark(
    "taken",
    taken.map((cell) => [now.history.cells[cell][0], now.history.cells[cell][1]]),
  );
  tell(now);
}

/** @param {KeyboardEvent} event */
function press(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key in ZOOMS) zoom(ZOOMS[event.key]);
  else if (!(event.key in ARROWS)) return;
  else if (!asked) ask(map.squareAt(map.middle));
  else ask(asked.map((line, axis) => line + ARROWS[event.key][axis]));
  event.preventDefault();
}

followGestures(
  frame,
  (at) => ask(map.squareAt(at)),
  (from, to, factor) => {
    view.drag(from, to, factor);
    redraw();
  },
  // A bare wheel scrolls the page. A pinch on a touchpad comes as a wheel with Ctrl.
  { takesWheel: (wheel) => wheel.ctrlKey },
);
frame.addEventListener("keydown", press);
slider.addEventListener("input", showStep);
for (const button of document.querySelectorAll("[data-zoom]"))
  button.addEventListener("click", () => zoom(Number(button.getAttribute("data-zoom"))));
for (const [id, by] of Object.entries({ "step-back": -1, "step-on": 1 })) {
  byId(id).addEventListener("click", () => {
    slider.stepUp(by);
    showStep();
  });
}
// Paper has another width, which no script is told of, so the picture is left to scale itself.
addEventListener("beforeprint", () => {
  zoom(0);
  board.setAttribute("viewBox", `0 0 ${frame.clientWidth} ${frame.clientHeight}`);
});
addEventListener("afterprint", () => board.removeAttribute("viewBox"));
// Fitted while it is still hidden, so that it is not laid out at another scale first.
fit();
