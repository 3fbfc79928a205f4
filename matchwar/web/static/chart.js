// The map's picture. Its ground is fetched once, and outlives every update and change of screen.

import { setNames, setRuler } from "./chart_labels.js";
import { View } from "./chart_view.js";
import { showMapPicture } from "./map_picture.js";

/** @typedef {import("./chart_view.js").Area} Area */
/** @typedef {import("./chart_view.js").Point} Point */

/** The top of a cell, where its pieces stand. Its foot is for names. */
const PIECES_SHARE = 0.68;

export class Chart {
  /** @param {string} ground The HTML of the screen `ground`. */
  constructor(ground) {
    this.element = document.createElement("div");
    this.element.innerHTML = ground;
    this.cell = Number(this.#all("svg")[0].dataset.cellSize);
    this.columns = this.#all(".chart-columns text");
    this.rows = this.#all(".chart-rows text");
    const [width, height] = [this.columns, this.rows].map((marks) => marks.length * this.cell);
    this.view = new View(this.element, width, height);
    new ResizeObserver(() => this.draw()).observe(this.element);
  }

  /**
   * The area around the squares that the screen wants in view, if it has any.
   * @param {number} margin In cells.
   * @returns {Area | undefined}
   */
  focus(margin) {
    /** @type {number[][]} */
    const squares = JSON.parse(document.getElementById("chart-play")?.dataset.focus ?? "[]");
    if (!squares.length) return undefined;
    const [xs, ys] = [0, 1].map((axis) => squares.map((square) => square[axis]));
    const [left, top] = [xs, ys].map((all) => (Math.min(...all) - margin) * this.cell);
    const [right, bottom] = [xs, ys].map((all) => (Math.max(...all) + 1 + margin) * this.cell);
    return { left, top, right, bottom };
  }

  /**
   * Name the cell under a point of the window, if there is one.
   * @param {Point} point
   */
  cellAt(point) {
    const { x, y } = this.view.onMap(point);
    const column = this.columns[Math.floor(x / this.cell)];
    const row = this.rows[Math.floor(y / this.cell)];
    return column && row ? `${column.textContent}${row.textContent}` : undefined;
  }

  draw() {
    if (!this.element.isConnected) return;
    const { x, y, scale } = this.view;
    const size = Number.parseFloat(getComputedStyle(this.element).fontSize);
    const step = this.cell * scale;
    this.#all(".chart-sheet")[0].style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
    setNames(this.#all(".chart-names text"), size / scale, this.#pieces());
    /** @param {number} edge */
    const beside = (edge) => Math.max(edge - 12 * scale, size * 0.75);
    setRuler(this.columns, "x", { start: x, step, across: beside(y), size });
    setRuler(this.rows, "y", { start: y, step, across: beside(x), size });
  }

  /** @returns {Area[]} */
  #pieces() {
    return [...document.querySelectorAll("#mw-pieces use")].map((piece) => {
      const [left, top] = ["x", "y"].map((axis) => Number(piece.getAttribute(axis)));
      return {
        left,
        top: top + 6,
        right: left + this.cell,
        bottom: top + this.cell * PIECES_SHARE,
      };
    });
  }

  /** @param {string} selector */
  #all(selector) {
    return /** @type {SVGElement[]} */ ([...this.element.querySelectorAll(selector)]);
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
