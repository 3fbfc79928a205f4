// Keeps the map's names and coordinates large enough to read, by showing fewer when it is small.

/** @typedef {import("./chart_view.js").Area} Area */

/** @type {(one: Area, other: Area) => boolean} */
const overlap = (one, other) =>
  one.left < other.right &&
  other.left < one.right &&
  one.top < other.bottom &&
  other.top < one.bottom;

/**
 * Size the names, which come in order of importance. Each gives way to those before it.
 * @param {Iterable<SVGElement>} names
 * @param {number} least The smallest size that can be read, in the map's units.
 * @param {Area[]} pieces What no enlarged name may cover.
 * @param {import("./chart_view.js").Point} clear Above it and to its left are the rulers.
 */
export function setNames(names, least, pieces, clear) {
  /** @type {Area[]} */
  const taken = [];
  for (const name of names) {
    const drawn = Number(name.dataset.size);
    const size = Math.max(drawn, least);
    const width = (Number(name.dataset.width) * size) / drawn;
    const half = width / 2 + size / 6;
    const [x, top] = [Number(name.getAttribute("x")), Number(name.getAttribute("y"))];
    const area = { left: x - half, top, right: x + half, bottom: top + size };
    const fits =
      area.left + size / 6 >= clear.x &&
      top >= clear.y &&
      !taken.some((other) => overlap(area, other)) &&
      !(size > drawn && pieces.some((piece) => overlap(area, piece)));
    name.setAttribute("display", fits ? "inline" : "none");
    if (!fits) continue;
    // A line of type is taller than its size.
    taken.push({ ...area, top: top - size / 3, bottom: top + size * 1.33 });
    name.setAttribute("font-size", size.toFixed(2));
    name.setAttribute("textLength", width.toFixed(2));
    name.setAttribute("stroke-width", (size / 4.5).toFixed(2));
  }
}

/**
 * Set the columns' letters, or the rows' numbers, along an edge of the window.
 * @param {SVGElement[]} marks
 * @param {"x" | "y"} along
 * @param { {start: number, step: number, across: number, from: number, size: number} } ruler
 *   In pixels. `from` is where the other ruler crosses it.
 */
export function setRuler(marks, along, { start, step, across, from, size }) {
  const every = Math.ceil((size * 1.25) / step);
  for (const [index, mark] of marks.entries()) {
    const at = start + (index + 0.5) * step;
    const [x, y] = along === "x" ? [at, across] : [across, at];
    // By a transform, as the map is, so that the two can glide together.
    mark.style.transform = `translate(${x}px, ${y}px)`;
    mark.setAttribute("font-size", String(size));
    mark.setAttribute("visibility", index % every || at < from + size ? "hidden" : "visible");
  }
}
