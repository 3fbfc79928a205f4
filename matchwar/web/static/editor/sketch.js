// The map being drawn, and the changes made to it. Each gives a new sketch, so undo keeps the old.

/**
 * Cells are numbered row by row, and provinces by their place in the list. Null is sea, or nobody.
 * @typedef {{name: string[], duchy: string[], capital: string[], at: number | null,
 *   city: boolean}} Plot
 * @typedef {{name: string[], columns: number, rows: number, cells: (number | null)[],
 *   roads: number[], provinces: Plot[], paris: number | null, reims: number | null}} Sketch
 * @typedef {{columns: number, rows: number}} Size
 * @typedef {import("../chart_view.js").Point} Point
 */

/** The side of a cell, in the map's units. */
export const CELL = 48;
export const CROWNS = /** @type {const} */ (["paris", "reims"]);

/** @returns {Sketch} */
export function blank() {
  const [columns, rows] = [24, 24];
  const cells = Array(columns * rows).fill(null);
  return { name: [], columns, rows, cells, roads: [], provinces: [], paris: null, reims: null };
}

/** @type {(size: Size, cell: number) => Point} */
export const squareOf = ({ columns }, cell) => ({
  x: cell % columns,
  y: Math.floor(cell / columns),
});

/** @type {(size: Size, square: Point) => number | null} */
export const cellOf = ({ columns, rows }, { x, y }) =>
  x >= 0 && y >= 0 && x < columns && y < rows ? y * columns + x : null;

/** @type {(column: number) => string} */
export const letters = (column) =>
  (column < 26 ? "" : letters(Math.floor(column / 26) - 1)) +
  String.fromCharCode(65 + (column % 26));

/** @type {(square: Point) => string} */
export const coordinate = ({ x, y }) => `${letters(x)}${y + 1}`;

/**
 * Choose the spelling in the alphabet of the page's language, or else the first.
 * @param {string[]} names
 */
export function local(names) {
  const isRussian = document.documentElement.lang === "ru";
  return names.find((name) => /[а-яё]/i.test(name) === isRussian) ?? names[0] ?? "";
}

/**
 * Change the grid's size, keeping A1 where it is.
 * @param {Sketch} sketch
 * @param {Size} size
 * @returns {Sketch}
 */
export function resized(sketch, { columns, rows }) {
  const size = { columns, rows };
  const moved = (/** @type {number} */ cell) => cellOf(size, squareOf(sketch, cell));
  const cells = Array.from({ length: columns * rows }, (_, cell) => {
    const old = cellOf(sketch, squareOf(size, cell));
    return old === null ? null : sketch.cells[old];
  });
  const roads = sketch.roads.flatMap((cell) => moved(cell) ?? []);
  const provinces = sketch.provinces.map((one) => ({
    ...one,
    at: one.at === null ? null : moved(one.at),
  }));
  return { ...sketch, ...size, cells, roads, provinces };
}

/** @type {(sketch: Sketch) => Sketch} A map with no grid gets one of the usual size. */
export const gridded = (sketch) => (sketch.cells.length ? sketch : resized(sketch, blank()));

/**
 * @param {Sketch} sketch
 * @param {number[]} chosen
 * @param {number | null} province
 * @returns {Sketch}
 */
export function painted(sketch, chosen, province) {
  if (chosen.every((cell) => sketch.cells[cell] === province)) return sketch;
  const cells = [...sketch.cells];
  for (const cell of chosen) cells[cell] = province;
  // A fortress goes with the last cell of its province, which is then off the grid.
  const left = new Set(cells);
  const provinces = sketch.provinces.map((one, n) => (left.has(n) ? one : { ...one, at: null }));
  return { ...sketch, cells, provinces, roads: sketch.roads.filter((at) => cells[at] !== null) };
}

/**
 * Pave the land among some cells. A lone cell that is paved already is cleared.
 * @param {Sketch} sketch
 * @param {number[]} chosen
 * @returns {Sketch}
 */
export function paved(sketch, chosen) {
  const roads = new Set(sketch.roads);
  if (chosen.length > 1 || !roads.delete(chosen[0])) {
    for (const cell of chosen) if (sketch.cells[cell] !== null) roads.add(cell);
  }
  return roads.size === sketch.roads.length ? sketch : { ...sketch, roads: [...roads] };
}

/**
 * @param {Sketch} sketch
 * @param {number} province One past the last makes a new one.
 * @param {Partial<Plot>} changes
 * @returns {Sketch}
 */
export function amended(sketch, province, changes) {
  const provinces = [...sketch.provinces];
  provinces[province] = { ...provinces[province], ...changes };
  return { ...sketch, provinces };
}

/**
 * Put the capital of a cell's province on that cell.
 * @param {Sketch} sketch
 * @param {number} at
 * @param {boolean} city
 */
export function fortified(sketch, at, city) {
  const province = sketch.cells[at];
  return province === null ? sketch : amended(sketch, province, { at, city });
}

/**
 * Make Paris or Reims of a cell's capital, which is put there if it stands nowhere yet.
 * @param {Sketch} sketch
 * @param {number} cell
 * @param {"paris" | "reims"} crown
 * @returns {Sketch}
 */
export function crowned(sketch, cell, crown) {
  const province = sketch.cells[cell];
  if (province === null) return sketch;
  const at = sketch.provinces[province].at ?? cell;
  return { ...amended(sketch, province, { at }), [crown]: province };
}

/**
 * @param {Sketch} sketch
 * @param {number} province
 * @returns {Sketch}
 */
export function without(sketch, province) {
  const renumbered = (/** @type {number | null} */ old) =>
    old === null || old === province ? null : old - Number(old > province);
  const cells = sketch.cells.map(renumbered);
  return {
    ...sketch,
    cells,
    roads: sketch.roads.filter((cell) => cells[cell] !== null),
    provinces: sketch.provinces.filter((_, number) => number !== province),
    paris: renumbered(sketch.paris),
    reims: renumbered(sketch.reims),
  };
}

/**
 * List the cells that are joined to one, and share its paint and its patch of the photograph.
 * @param {Sketch} sketch
 * @param {number} start
 * @param {number[]} patches Each cell's patch, or nothing if there is no photograph.
 */
export function joined(sketch, start, patches) {
  const found = new Set([start]);
  for (const cell of found) {
    const { x, y } = squareOf(sketch, cell);
    for (const square of [
      { x: x - 1, y },
      { x: x + 1, y },
      { x, y: y - 1 },
      { x, y: y + 1 },
    ]) {
      const next = cellOf(sketch, square);
      if (next === null || sketch.cells[next] !== sketch.cells[start]) continue;
      if (patches[next] === patches[start]) found.add(next);
    }
  }
  return [...found];
}
