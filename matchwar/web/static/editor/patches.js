// Parting a surveyed photograph into patches of like colour, by joining the most alike first.

import { quantile } from "./survey.js";

/**
 * @typedef {import("./survey.js").Tint} Tint
 * @typedef {import("./survey.js").Edge} Edge
 * @typedef {{cells: number[], sum: Tint}} Patch
 * @typedef {{one: Patch, other: Patch, edges: number, inked: number, step: Tint}} Border
 */

/** The least difference of tint that parts two large patches. */
const DISTINCT = 0.022;
/** A small patch's tint is less sure: it may be off by so many times the usual difference. */
const DOUBT = 3.5;
/** How little lightness counts, since light is uneven. */
const LIGHTNESS = 0.05;
/** At this strength of colour, pressing the pencil harder counts half as much as changing it. */
const STRONG = 0.15;
/** How much darker than the grid's own lines a drawn border is at least. */
const INKED = 0.05;
const SCRAP = 3;
const ROUNDS = 12;

/** @type {(one: Tint, other: Tint, times?: number) => Tint} */
const plus = (one, other, times = 1) => one.map((value, axis) => value + other[axis] * times);
/** @type {(patch: Patch) => Tint} */
const tintOf = ({ sum, cells }) => sum.map((value) => value / cells.length);

/**
 * Measure a step of tint that is taken between two colours.
 * @param {Tint} step
 * @param {Tint} one
 * @param {Tint} other
 */
function difference([light, red, yellow], one, other) {
  const [, x, y] = plus(one, other);
  const [hue, strength] = [Math.atan2(y, x), Math.hypot(x, y) / 2];
  const harder = red * Math.cos(hue) + yellow * Math.sin(hue);
  const aside = yellow * Math.cos(hue) - red * Math.sin(hue);
  return Math.hypot(light * LIGHTNESS, harder / (1 + strength / STRONG), aside);
}

/**
 * Number each cell's patch.
 * @param {import("./survey.js").Survey} survey
 * @param {number} tolerance 1 suits most sheets, and more makes larger patches.
 */
export function patches({ tints, edges }, tolerance) {
  // Most neighbours are of one province, so the usual edge shows the noise, and the grid's lines.
  const steps = edges.map(({ one, other }) =>
    difference(plus(tints[other], tints[one], -1), tints[one], tints[other]),
  );
  const noise = quantile(steps, 0.4);
  const gridLine = quantile(
    edges.map(({ ink }) => ink),
    0.4,
  );
  const drawn = (gridLine + INKED) * tolerance;
  /** @type {(edge: Edge) => number} */
  const inking = ({ ink }) => Math.max(0, Math.min((ink - gridLine) / drawn, 2));
  const owners = tints.map((sum, cell) => ({ cells: [cell], sum }));

  /**
   * Say how unlike two neighbours are in colour. Above 1 they stay apart.
   * @param {Border} border
   */
  function contrast({ one, other, edges, step }) {
    const [here, there] = [tintOf(one), tintOf(other)];
    // Light that changes across the sheet parts the means, but makes no step at the border.
    const apart = Math.min(
      difference(plus(there, here, -1), here, there),
      difference(
        step.map((value) => value / edges),
        here,
        there,
      ),
    );
    const doubt = DOUBT * noise * Math.sqrt(1 / one.cells.length + 1 / other.cells.length);
    return apart / (Math.hypot(DISTINCT, doubt) * tolerance);
  }

  /** @param {(border: Border) => number} measure Below 1, the two patches are joined. */
  function grow(measure) {
    for (let round = 1, hasGrown = true; hasGrown || round <= ROUNDS; round++) {
      const alike = borders(owners, tints, edges, inking)
        .map((border) => ({ border, apart: measure(border) }))
        .filter(({ apart }) => apart < Math.min(1, round / ROUNDS))
        .sort((one, other) => one.apart - other.apart);
      join(
        owners,
        alike.map(({ border }) => border),
      );
      hasGrown = alike.length > 0;
    }
  }

  grow((border) => Math.max(contrast(border), border.inked / border.edges));
  // A castle or a name can fence in a cell or two. They go to the likeliest neighbour.
  grow((border) => {
    const isScrap = Math.min(border.one.cells.length, border.other.cells.length) <= SCRAP;
    return isScrap ? (contrast(border) + border.inked / border.edges) / 3 : Infinity;
  });
  return owners.map(({ cells }) => cells[0]);
}

/**
 * Sum up the edges between each two patches.
 * @param {Patch[]} owners
 * @param {Tint[]} tints
 * @param {Edge[]} edges
 * @param {(edge: Edge) => number} inking How plainly an edge is a drawn border, from 0 to 2.
 */
function borders(owners, tints, edges, inking) {
  /** @type {Map<number, Border>} */
  const found = new Map();
  for (const edge of edges) {
    if (owners[edge.one] === owners[edge.other]) continue;
    const [from, to] = [edge.one, edge.other].sort(
      (a, b) => owners[a].cells[0] - owners[b].cells[0],
    );
    const [one, other] = [owners[from], owners[to]];
    const key = one.cells[0] * owners.length + other.cells[0];
    const border = found.get(key) ?? { one, other, edges: 0, inked: 0, step: [0, 0, 0] };
    border.edges++;
    border.inked += inking(edge);
    border.step = plus(border.step, plus(tints[to], tints[from], -1));
    found.set(key, border);
  }
  return [...found.values()];
}

/**
 * Join patches across some borders, in order. One that has changed is measured again before it
 * joins a larger, so no chain of small steps leads from one colour to another.
 * @param {Patch[]} owners
 * @param {Border[]} alike
 */
function join(owners, alike) {
  const changed = new Set();
  for (const { one, other } of alike) {
    const [small, large] = one.cells.length < other.cells.length ? [one, other] : [other, one];
    if (changed.has(small) || owners[large.cells[0]] !== large) continue;
    changed.add(small).add(large);
    large.sum = plus(large.sum, small.sum);
    for (const cell of small.cells) {
      large.cells.push(cell);
      owners[cell] = large;
    }
  }
}
