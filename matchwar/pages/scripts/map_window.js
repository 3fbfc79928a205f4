// The map in a window, through which it is panned and zoomed. Its names keep a size that reads.

import { setNames, setRuler } from "./chart_labels.js";
import { View } from "./chart_view.js";

/** @typedef {import("./chart_view.js").Area} Area */
/** @typedef {import("./chart_view.js").Point} Point */

/** The top of a cell, where its pieces stand. Its foot is for names. */
const PIECES_SHARE = 0.68;

export class MapWindow {
  /**
   * @param {HTMLElement} element It holds the map's `svg`, with its sheet and its rulers.
   * @param {() => void} onResize
   */
  constructor(element, onResize = () => this.draw()) {
    this.element = element;
    this.cell = Number(this.#all("svg")[0].dataset.cellSize);
    this.columns = this.#all(".chart-columns text");
    this.rows = this.#all(".chart-rows text");
    const [width, height] = [this.columns, this.rows].map((marks) => marks.length * this.cell);
    this.view = new View(this.element, width, height);
    new ResizeObserver(onResize).observe(this.element);
  }

  /**
   * The area around some squares, each of which is its column and its row.
   * @param {number[][]} squares
   * @param {number} margin In cells.
   * @returns {Area}
   */
  around(squares, margin) {
    const [xs, ys] = [0, 1].map((axis) => squares.map((square) => square[axis]));
    const [left, top] = [xs, ys].map((all) => (Math.min(...all) - margin) * this.cell);
    const [right, bottom] = [xs, ys].map((all) => (Math.max(...all) + 1 + margin) * this.cell);
    return { left, top, right, bottom };
  }

  /**
   * Give the column and the row under a point of the window. They may be off the map.
   * @param {Point} point
   */
  squareAt(point) {
    const { x, y } = this.view.onMap(point);
    return [Math.floor(x / this.cell), Math.floor(y / this.cell)];
  }

  /**
   * Name the cell on a square, if there is one.
   * @param {number[]} square
   */
  cellOn([x, y]) {
    const [column, row] = [this.columns[x], this.rows[y]];
    return column && row ? `${column.textContent}${row.textContent}` : undefined;
  }

  get middle() {
    return { x: this.element.clientWidth / 2, y: this.element.clientHeight / 2 };
  }

  /** @param {number} factor 0 shows the whole map. */
  zoom(factor) {
    this.view.drag(this.middle, this.middle, factor);
    this.draw();
  }

  draw() {
    if (!this.element.isConnected) return;
    const { x, y, scale } = this.view;
    const size = Number.parseFloat(getComputedStyle(this.element).fontSize);
    const step = this.cell * scale;
    this.#all(".chart-sheet")[0].style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
    /** @param {number} edge */
    const beside = (edge) => Math.max(edge - 12 * scale, size * 0.75);
    const clear = this.view.onMap({ x: beside(x) + size * 0.7, y: beside(y) + size * 0.7 });
    const room = { ...this.view.whole, left: clear.x, top: clear.y };
    setNames(this.#all(".chart-names text"), size / scale, this.#pieces(), room);
    const rulers = { step, size };
    setRuler(this.columns, "x", { ...rulers, start: x, across: beside(y), from: beside(x) });
    setRuler(this.rows, "y", { ...rulers, start: y, across: beside(x), from: beside(y) });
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
