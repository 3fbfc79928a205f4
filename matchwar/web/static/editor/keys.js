// Painting with a keyboard.

import { part } from "../frame/page.js";
import { CELL, cellOf, coordinate, local, squareOf } from "./sketch.js";

/** @type {Record<string, number[] | undefined>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** @type {Record<string, number | undefined>} */
const ZOOMS = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 };

/**
 * @param {KeyboardEvent} event
 * @param {import("./painting.js").Painting} painting
 * @param {import("./easel.js").Easel} easel
 */
export function pressKey(event, painting, easel) {
  const [{ sketch }, { view }] = [painting.drafts.now, easel];
  const [step, zoom, isUse] = [
    ARROWS[event.key],
    ZOOMS[event.key],
    ["Enter", " "].includes(event.key),
  ];
  if (!(step || zoom || isUse) || event.ctrlKey || event.metaKey || !sketch.cells.length) return;
  event.preventDefault();
  const [right, down] = step ?? [0, 0];
  const from = squareOf(sketch, painting.framed[0] ?? 0);
  const cell = cellOf(sketch, { x: from.x + right, y: from.y + down });
  if (cell === null) return;
  painting.framed = [cell];
  if (isUse) painting.use([cell]);
  const square = squareOf(sketch, cell);
  const [x, y] = [(square.x + 0.5) * CELL, (square.y + 0.5) * CELL];
  const middle = { left: x, right: x, top: y, bottom: y };
  if (zoom || !view.shows(middle)) view.centre(middle, view.scale * (zoom ?? 1));
  const { cells, provinces } = painting.drafts.now.sketch;
  const names = provinces[cells[cell] ?? -1]?.name ?? [];
  part("editor-cursor").textContent = `${coordinate(square)} ${local(names)}`;
  easel.redraw();
}
