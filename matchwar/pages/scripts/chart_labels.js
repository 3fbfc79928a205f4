// Keeps the map's names and coordinates large enough to read, by showing fewer when it is small.

/** @typedef {import("./chart_view.js").Area} Area */

/** @type {(one: Area, other: Area) => boolean} */
const overlap = (one, other) =>
  one.left < other.right &&
  other.left < one.right &&
  one.top < other.bottom &&
  other.top < one.bottom;

/** How far a fortress's middle is above its name, and its walls from that, in the map's units. */
const [RISE, REACH] = [16, 22];
const FORTRESS = ".mw-city, .mw-castle";

/**
 * Size the names, which come in order of importance. Each gives way to those before it, but a
 * fortress where a box stands goes first. That one, or a city, may be named from another side.
 * @param {SVGElement[]} names
 * @param {number} least The smallest size that can be read, in the map's units.
 * @param {Area[]} pieces What no name may cover, but a fortress's own at its drawn size.
 * @param {Area} room Above it and to its left are the rulers.
 */
export function setNames(names, least, pieces, room) {
  const manned = names.filter((name) => isManned(name, pieces));
  /** @type {Area[]} */
  const taken = [];
  for (const name of new Set([...manned, ...names])) {
    const drawn = Number(name.dataset.size);
    const size = Math.max(drawn, least);
    const width = (Number(name.dataset.width) * size) / drawn;
    const half = width / 2 + size / 6;
    const [x, y] = anchorOf(name);
    const mayMove = size > drawn && (manned.includes(name) || name.matches(".mw-city"));
    const area = [[0, 0], ...(mayMove ? otherSides(half, size) : [])]
      .map(([dx, dy]) => [x + dx, y + dy])
      .map(([mid, top]) => ({ left: mid - half, top, right: mid + half, bottom: top + size }))
      .find(
        (one) =>
          one.left + size / 6 >= room.left &&
          one.right - size / 6 <= room.right &&
          one.top >= room.top &&
          !taken.some((other) => overlap(one, other)) &&
          !(
            (size > drawn || !name.matches(FORTRESS)) &&
            pieces.some((piece) => overlap(one, piece))
          ),
      );
    name.setAttribute("display", area ? "inline" : "none");
    if (!area) continue;
    // A line of type is taller than its size.
    taken.push({ ...area, top: area.top - size / 3, bottom: area.bottom + size / 3 });
    name.setAttribute("transform", `translate(${area.left + half - x} ${area.top - y})`);
    name.setAttribute("font-size", size.toFixed(2));
    name.setAttribute("textLength", width.toFixed(2));
    name.setAttribute("stroke-width", (size / 4.5).toFixed(2));
  }
}

/**
 * List how a name may move from under its fortress: along and down, beside it, or above it.
 * @param {number} half Of its width.
 * @param {number} size
 */
function otherSides(half, size) {
  const along = [half - REACH, REACH - half].map((dx) => [dx, size / 4]);
  const beside = [half + REACH, -REACH - half].map((dx) => [dx, -RISE - size / 2]);
  return [...along, ...beside, [0, -RISE - REACH - size]];
}

/** @param {SVGElement} name Its x and y are the middle of its top edge. */
const anchorOf = (name) => ["x", "y"].map((axis) => Number(name.getAttribute(axis)));

/**
 * @param {SVGElement} name
 * @param {Area[]} pieces
 */
function isManned(name, pieces) {
  const [x, y] = anchorOf(name);
  const walls = { left: x, top: y - RISE, right: x, bottom: y - RISE };
  return name.matches(FORTRESS) && pieces.some((piece) => overlap(walls, piece));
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
