// Reading a straightened photograph: the colour of each cell, and the pencil line on each edge.

/**
 * A tint is [lightness, red against green, yellow against blue], all logarithms. So a shadow, which
 * dims the three channels alike, changes only the first.
 * @typedef {number[]} Tint
 * @typedef {{one: number, other: number, ink: number}} Edge
 * @typedef {{tints: Tint[], edges: Edge[]}} Survey
 */

/** A cell is read as so many spots each way, each wide enough to even out a pencil's grain. */
const SPOTS = 12;
/** The spots by a cell's edge, where the lines are and the neighbour's colour spills over. */
const MARGIN = 2;
/** How many spots to either side of an edge are searched for its line. */
const WANDER = 5;

/** @type {(count: number, from?: number) => number[]} */
const range = (count, from = 0) => Array.from({ length: count }, (_, step) => from + step);

/** @type {(values: number[], share: number) => number} */
export const quantile = (values, share) =>
  Float64Array.from(values).sort()[Math.floor(values.length * share)] ?? 0;

/** @type {(tints: Tint[]) => Tint} */
const mean = (tints) =>
  [0, 1, 2].map((axis) => tints.reduce((sum, tint) => sum + tint[axis], 0) / tints.length);

/**
 * @param {ImageData} picture
 * @param {import("./sketch.js").Size} size
 * @returns {Survey}
 */
export function survey(picture, { columns, rows }) {
  const spot = spotter(picture, columns * SPOTS, rows * SPOTS);
  const inner = range(SPOTS - 2 * MARGIN, MARGIN);
  const corners = range(columns * rows).map((cell) => [
    (cell % columns) * SPOTS,
    Math.floor(cell / columns) * SPOTS,
  ]);
  const tints = corners.map(([x, y]) =>
    ground(inner.flatMap((down) => inner.map((right) => spot(x + right, y + down)))),
  );
  /** @type {(one: number, other: number, at: (along: number, across: number) => Tint) => Edge} */
  const edge = (one, other, at) => {
    const darkness = inner.map((along) =>
      groove(range(2 * WANDER, -WANDER).map((across) => at(along, across)[0])),
    );
    // A border runs the whole way, and a road or a letter only crosses.
    return { one, other, ink: quantile(darkness, 0.25) };
  };
  const edges = corners.flatMap(([x, y], cell) => [
    ...(x ? [edge(cell - 1, cell, (along, across) => spot(x + across, y + along))] : []),
    ...(y ? [edge(cell - columns, cell, (along, across) => spot(x + along, y + across))] : []),
  ]);
  return { tints: againstPaper(tints), edges };
}

/**
 * @param {ImageData} picture
 * @param {number} across
 * @param {number} down
 * @returns {(x: number, y: number) => Tint}
 */
function spotter({ data, width, height }, across, down) {
  const [wide, high] = [width / across, height / down];
  return (x, y) => {
    let [red, green, blue, count] = [0, 0, 0, 0];
    for (let row = Math.floor(y * high); row < (y + 1) * high - 0.01; row++) {
      for (let column = Math.floor(x * wide); column < (x + 1) * wide - 0.01; column++) {
        const at = (row * width + column) * 4;
        red += data[at];
        green += data[at + 1];
        blue += data[at + 2];
        count++;
      }
    }
    const [r, g, b] = [red, green, blue].map((sum) => Math.log(sum / count + 4));
    return [(r + g + b) / 3, (r - g) / Math.SQRT2, (r + g - 2 * b) / Math.sqrt(6)];
  };
}

/**
 * Measure the darkest thin line in a run of spots, against both its sides. So the edge of a colour
 * or of a shadow is no line.
 * @param {number[]} lights
 */
function groove(lights) {
  const depths = range(lights.length - 4, 2).map((at) => {
    const sides = Math.min(lights[at - 2], lights[at + 2]);
    return sides - lights[at] + Math.max(0, sides - Math.min(lights[at - 1], lights[at + 1]));
  });
  return Math.max(0, ...depths);
}

/**
 * Find the colour that lies under a cell's roads, castle and lettering, which are darker than it.
 * @param {Tint[]} spots
 */
function ground(spots) {
  const lighter = spots.sort((one, other) => other[0] - one[0]).slice(0, spots.length / 2);
  const usual = [0, 1, 2].map((axis) =>
    quantile(
      lighter.map((tint) => tint[axis]),
      0.5,
    ),
  );
  const off = (/** @type {Tint} */ tint) =>
    Math.hypot((tint[0] - usual[0]) / 2, tint[1] - usual[1], tint[2] - usual[2]);
  const near = 2 * quantile(lighter.map(off), 0.5);
  return mean(spots.filter((tint) => off(tint) <= near));
}

/**
 * Take out the colour of the lamp, as the lightest cells show it.
 * @param {Tint[]} tints
 */
function againstPaper(tints) {
  const light = quantile(
    tints.map((tint) => tint[0]),
    0.95,
  );
  const paper = mean(tints.filter((tint) => tint[0] >= light));
  return tints.map((tint) => tint.map((value, axis) => value - paper[axis]));
}
