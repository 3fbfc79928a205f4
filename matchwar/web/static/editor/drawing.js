// Drawing a sketch on a canvas, in the map's units and the chronicle's colours.

import { part } from "../frame/page.js";
import { CELL, CROWNS, cellOf, letters, local, squareOf } from "./sketch.js";

/**
 * @typedef {import("./sketch.js").Sketch} Sketch
 * @typedef {CanvasRenderingContext2D} Pen
 */

const [INK, PAPER, FRAME, SEA, FAULT] = ["#3b2a1a", "#fffaf0", "#efe3c4", "#d8e4df", "#d0141c"];
const WAVES = "#27566b";
/** The least size of a cell, in pixels, at which names are written. */
const LEGIBLE = 20;

/** @type {(province: number) => string} */
export const paintOf = (province) =>
  `hsl(${(province * 137.5 + 20) % 360} 48% ${[74, 64, 82][province % 3]}%)`;

/**
 * @param {Pen} pen
 * @param {Path2D} path
 * @param {string} colour
 * @param {number} width
 */
export function trace(pen, path, colour, width) {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: "round" }).stroke(path);
}

/**
 * Write centred words with a halo, so that they can be read on anything.
 * @param {Pen} pen
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
export function write(pen, text, x, y, size) {
  Object.assign(pen, { font: `bold ${size}px Georgia, serif`, textAlign: "center" });
  Object.assign(pen, { textBaseline: "middle", lineJoin: "round", lineWidth: size / 4 });
  Object.assign(pen, { strokeStyle: PAPER, fillStyle: INK }).strokeText(text, x, y);
  pen.fillText(text, x, y);
}

/** @type {WeakMap<Sketch, ReturnType<typeof outline>>} */
const outlines = new WeakMap();

/** @param {Sketch} sketch */
function outline(sketch) {
  const lands = sketch.provinces.map(() => new Path2D());
  const [grid, borders, roads, hatching] = Array.from({ length: 4 }, () => new Path2D());
  /** @type {(path: Path2D, x: number, y: number, right: number, down: number) => void} */
  const line = (path, x, y, right, down) => {
    path.moveTo(x * CELL, y * CELL);
    path.lineTo((x + right) * CELL, (y + down) * CELL);
  };
  for (let x = 0; x <= sketch.columns; x++) line(grid, x, 0, 0, sketch.rows);
  for (let y = 0; y <= sketch.rows; y++) line(grid, 0, y, sketch.columns, 0);
  const ways = new Set([...sketch.roads, ...sketch.provinces.flatMap(({ at }) => at ?? [])]);
  sketch.cells.forEach((province, cell) => {
    const { x, y } = squareOf(sketch, cell);
    if (province !== null) lands[province].rect(x * CELL, y * CELL, CELL, CELL);
    else line(hatching, x, y + 1, 1, -1);
    if (ways.has(cell)) line(roads, x + 0.5, y + 0.5, 0.001, 0);
    for (const [right, down] of [
      [1, 0],
      [0, 1],
    ]) {
      const next = cellOf(sketch, { x: x + right, y: y + down });
      if (next === null) continue;
      if (sketch.cells[next] !== province) line(borders, x + right, y + down, down, right);
      if (ways.has(cell) && ways.has(next)) line(roads, x + 0.5, y + 0.5, right, down);
    }
  });
  return { lands, grid, borders, roads, hatching };
}

/**
 * @param {Pen} pen
 * @param {number} scale Pixels to a unit.
 * @param {Sketch} sketch
 * @param {ImageBitmap | undefined} picture
 */
export function drawSketch(pen, scale, sketch, picture) {
  const paths = outlines.get(sketch) ?? outline(sketch);
  outlines.set(sketch, paths);
  const [width, height] = [sketch.columns * CELL, sketch.rows * CELL];
  Object.assign(pen, { fillStyle: FRAME }).fillRect(-26, -26, width + 52, height + 52);
  Object.assign(pen, { fillStyle: SEA }).fillRect(0, 0, width, height);
  if (picture) pen.drawImage(picture, 0, 0, width, height);
  pen.globalAlpha = picture ? 0.55 : 1;
  paths.lands.forEach((land, province) => {
    Object.assign(pen, { fillStyle: paintOf(province) }).fill(land);
  });
  pen.globalAlpha = 1;
  // The photograph's own colours would make an unpainted cell look painted.
  if (picture) trace(pen, paths.hatching, PAPER, 2.4 / scale);
  trace(pen, paths.hatching, picture ? WAVES : `${WAVES}50`, 1 / scale);
  trace(pen, paths.grid, `${INK}40`, 0.7 / scale);
  if (picture) trace(pen, paths.borders, PAPER, 3.6 / scale);
  trace(pen, paths.borders, INK, 1.6 / scale);
  trace(pen, paths.roads, "#85602f", 10);
  trace(pen, paths.roads, "#f3dca2", 5);
  for (let x = 0; x < sketch.columns; x++) write(pen, letters(x), (x + 0.5) * CELL, -12, 21);
  for (let y = 0; y < sketch.rows; y++) write(pen, `${y + 1}`, -13, (y + 0.5) * CELL, 19);
  drawFortresses(pen, scale, sketch);
}

/**
 * @param {Pen} pen
 * @param {number} scale
 * @param {Sketch} sketch
 */
function drawFortresses(pen, scale, sketch) {
  const placed = sketch.provinces.flatMap((plot, province) =>
    plot.at === null ? [] : [{ ...plot, ...squareOf(sketch, plot.at), province }],
  );
  for (const { x, y, city, province } of placed) {
    stamp(pen, city ? "mw-city" : "mw-castle", x * CELL - 7, y * CELL - 3, 1.3);
    if (CROWNS.some((crown) => sketch[crown] === province)) {
      stamp(pen, "mw-crown", x * CELL - 10, y * CELL - 12, 2);
    }
  }
  if (scale * CELL < LEGIBLE) return;
  for (const { x, y, capital } of placed) {
    write(pen, local(capital), (x + 0.5) * CELL, (y + 1) * CELL + 7 / scale, 11 / scale);
  }
}

/**
 * Draw one of the chronicle's glyphs, which the page holds as SVG.
 * @param {Pen} pen
 * @param {string} id
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
function stamp(pen, id, x, y, size) {
  pen.save();
  pen.transform(size, 0, 0, size, x, y);
  for (const shape of part("editor").querySelectorAll(`path#${id}, #${id} path`)) {
    const path = new Path2D(shape.getAttribute("d") ?? "");
    Object.assign(pen, { fillStyle: getComputedStyle(shape).fill }).fill(path);
    trace(pen, path, INK, 1.3);
  }
  pen.restore();
}

/**
 * Turn down a red corner on each cell with a fault, which leaves the photograph to be seen.
 * @param {Pen} pen
 * @param {Sketch} sketch
 * @param {number[]} cells
 */
export function drawFaults(pen, sketch, cells) {
  const marks = new Path2D();
  for (const { x, y } of cells.map((cell) => squareOf(sketch, cell))) {
    marks.moveTo((x + 1) * CELL, y * CELL);
    marks.lineTo((x + 1) * CELL, (y + 0.4) * CELL);
    marks.lineTo((x + 0.6) * CELL, y * CELL);
  }
  Object.assign(pen, { fillStyle: FAULT }).fill(marks);
}

/**
 * Frame some cells.
 * @param {Pen} pen
 * @param {number} scale
 * @param {Sketch} sketch
 * @param {number[]} cells
 */
export function drawFrames(pen, scale, sketch, cells) {
  const frames = new Path2D();
  for (const { x, y } of cells.map((cell) => squareOf(sketch, cell))) {
    frames.rect(x * CELL, y * CELL, CELL, CELL);
  }
  trace(pen, frames, PAPER, 4 / scale);
  trace(pen, frames, FAULT, 2 / scale);
}
