// What a sliding finger holds: a box that it carries, or a stroke that it draws.

import { part } from "../frame/page.js";

/**
 * @typedef {import("./chart.js").Chart} Chart
 * @typedef {import("../chart_view.js").Point} Point
 * @typedef {import("../gestures.js").Grip} Grip
 */

/** How near the window's edge a carried box pulls the map along, and how fast, in pixels. */
const [EDGE, PULL] = [22, 0.25];
/** A stroke that only clips a cell's rim does not mark it. */
const RIM = 0.12;

/**
 * Carry a box. It is no part of the map's picture, which need not be painted again as it moves.
 * @param {Chart} chart
 * @param {(cell?: string) => void} onDrop It gets no cell if the box is let go off the map.
 * @returns {Grip}
 */
export function carrying(chart, onDrop) {
  const box = Object.assign(document.createElement("div"), {
    id: "carried",
    className: "matchbox",
  });
  box.style.setProperty("--worn", part("map").style.getPropertyValue("--worn"));
  document.body.append(box);
  const { left, top } = chart.element.getBoundingClientRect();
  let [finger, then] = [chart.middle, performance.now()];

  function pull() {
    if (!box.isConnected) return;
    const step = PULL * Math.min(50, performance.now() - then);
    /** @type {(at: number, middle: number) => number} */
    const way = (at, middle) =>
      Math.abs(at - middle) > middle - EDGE ? Math.sign(middle - at) : 0;
    const [x, y] = [way(finger.x, chart.middle.x), way(finger.y, chart.middle.y)];
    if (x || y) {
      chart.view.drag({ x: 0, y: 0 }, { x: x * step, y: y * step }, 1);
      chart.draw();
    }
    then = performance.now();
    requestAnimationFrame(pull);
  }

  requestAnimationFrame(pull);
  return {
    move(to) {
      finger = to;
      box.style.transform = `translate(${left + to.x}px, ${top + to.y}px)`;
    },
    drop(at) {
      box.remove();
      const isInside = at && at.x >= 0 && at.y >= 0 && at.y <= chart.element.clientHeight;
      onDrop(isInside ? chart.cellAt(at) : undefined);
    },
  };
}

/**
 * Draw a stroke, and tint each cell that it crosses at once.
 * @param {Chart} chart
 * @param {Point} start
 * @param {(cell: string) => boolean} isWanted
 * @param {(cells: string[]) => Promise<void>} onEnd
 * @returns {Grip}
 */
export function stroking(chart, start, isWanted, onEnd) {
  const tint = document.createElementNS("http://www.w3.org/2000/svg", "path");
  chart.element.querySelector(".stroke")?.append(tint);
  /** @type {Map<string, string>} */
  const crossed = new Map();
  let last = start;

  /** @param {Point} point */
  function cross(point) {
    const [cell, size] = [chart.cellAt(point), chart.cell];
    const { x, y } = chart.view.onMap(point);
    const isOnRim = [x, y].some((at) => Math.abs(((at / size) % 1) - 0.5) > 0.5 - RIM);
    if (!cell || !isWanted(cell) || (isOnRim && point !== start)) return;
    const corner = chart.squareAt(point).map((at) => at * size);
    crossed.set(cell, `M${corner}h${size}v${size}h${-size}z`);
  }

  cross(start);
  return {
    move(to) {
      const steps = Math.ceil(Math.hypot(to.x - last.x, to.y - last.y) / 3);
      for (let step = 1; step <= steps; step++) {
        const share = step / steps;
        cross({ x: last.x + (to.x - last.x) * share, y: last.y + (to.y - last.y) * share });
      }
      last = to;
      tint.setAttribute("d", [...crossed.values()].join(""));
    },
    async drop(at) {
      if (at) await onEnd([...crossed.keys()]);
      tint.remove();
    },
  };
}
