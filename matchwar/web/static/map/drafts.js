// The cells marked with a tool that logs many at once. They are kept in the address.

import { go } from "../frame/screen.js";
import { address, touches } from "./touches.js";

/** Read the counts that the player has set, in the order of marking. */
function marked() {
  const draft = new URLSearchParams(location.hash.split("?")[1]).get("draft") ?? "";
  const pairs = draft.split(",").map((pair) => pair.split(":"));
  return new Map(pairs.flatMap(([key, count]) => (key ? [[key, Number(count)]] : [])));
}

/**
 * Change the counts of some cells, and show what would follow.
 * @param {[string, (count: number, most: number, isMarked: boolean) => number][]} changes
 */
function recount(changes) {
  const [counts, { draft = {} }] = [marked(), touches()];
  for (const [cell, change] of changes) {
    if (!draft[cell]) return Promise.resolve();
    const [key, most, logged] = draft[cell];
    const count = change(counts.get(key) ?? logged, most, counts.has(key));
    if (count > most) return Promise.resolve();
    counts.delete(key);
    counts.set(key, count);
  }
  return go(address({ draft: [...counts].map((pair) => pair.join(":")).join(",") }));
}

/**
 * Take away the boxes that the journal has on a cell. After that, count up and round again.
 * @param {string} cell
 */
export function tapDraft(cell) {
  return recount([[cell, (n, most, isMarked) => (n && !isMarked ? 0 : (n + 1) % (most + 1))]]);
}

/** @param {string[]} cells */
export function markAll(cells) {
  return recount(cells.map((cell) => [cell, () => 1]));
}

/**
 * @param {string} from
 * @param {string} to
 */
export function moveOne(from, to) {
  return recount([
    [from, (n) => Math.max(0, n - 1)],
    [to, (n) => n + 1],
  ]);
}
