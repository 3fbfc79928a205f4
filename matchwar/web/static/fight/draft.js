// The lanes: a skirmish as this phone has been told it so far. They are kept until it is logged.

import { keep, kept } from "../frame/page.js";

/**
 * @typedef {{ref: string, name: string, marks: number}} Hero
 * A lane has its heroes by their force's ref. `held` is such a ref, or "both" if both broke.
 * @typedef {{heroes: Record<string, Hero>, held?: string}} Lane
 * @typedef {object} Draft
 * @property {Lane[]} lanes
 * @property {number} [pairs] If fewer fought than could have.
 * @property {number} [began] The front's last entry when the first mark was made.
 * @property {boolean} [hold]
 * @property {string[]} wiped
 * @property {string} [version] Of the entry that it tells anew, if it does.
 * What the server says of the front on the screen.
 * @typedef {{entry: number, version: number, wins: number[], pairs: number, isAnothers: boolean,
 *   isFresh: boolean}} Last
 * @typedef {{sides: string[], names: string[], pairs: number, isPlayoff: boolean, address: string,
 *   stage: string | null, last: Last | null, told: Draft | null,
 *   skirmish: import("../frame/outbox.js").Command}} Front
 */

export const BOTH = "both";
const LANES = 5;

/**
 * Name a front, whichever way round it is shown.
 * @param {Front} front
 */
export function keyOf({ sides, isPlayoff, told }) {
  return [...[...sides].sort(), isPlayoff && "play-off", told?.version].filter(Boolean).join(" ");
}

/**
 * List a front's drafts. There is more than one only after a tap has been given back.
 * @param {string} key
 * @returns {Draft[]}
 */
function draftsOf(key) {
  return kept(`lanes ${key}`, []);
}

/**
 * @param {Front} front
 * @returns {Draft}
 */
export function draftOf(front) {
  const lanes = Array.from({ length: LANES }, () => ({ heroes: {} }));
  return draftsOf(keyOf(front))[0] ?? structuredClone(front.told) ?? { lanes, wiped: [] };
}

/**
 * Keep a front's draft. With none, or a blank one, the next takes its place.
 * @param {Front} front
 * @param {Draft} [draft]
 */
export function save(front, draft) {
  const own = draft && !isBlank(draft) ? [{ began: front.last?.entry ?? 0, ...draft }] : [];
  keep(`lanes ${keyOf(front)}`, [...own, ...draftsOf(keyOf(front)).slice(1)]);
}

/**
 * Put back the draft of a score that was not logged, before any that has been begun since.
 * @param {string} key
 * @param {Draft} draft
 */
export function restore(key, draft) {
  if (!isBlank(draft)) keep(`lanes ${key}`, [draft, ...draftsOf(key)]);
}

/** @param {Draft} draft */
export function isBlank({ lanes, pairs, hold, wiped, version }) {
  const isMarked = lanes.some((lane) => lane.held || hasHero(lane));
  return !(version || pairs || hold || wiped.length || isMarked);
}

/** @param {Lane} lane */
export function hasHero(lane) {
  return Object.keys(lane.heroes).length > 0;
}

/**
 * List the lanes in which a duel is fought.
 * @param {Front} front
 * @param {Draft} draft
 */
export function fought(front, draft) {
  return draft.lanes.slice(0, Math.min(front.pairs, draft.pairs ?? LANES));
}

/**
 * Put a hero in its side's next free lane: one that is still unmarked, if there is any.
 * @param {Front} front
 * @param {Draft} draft
 * @param {string} side
 * @param {Hero} hero
 */
export function field(front, draft, side, hero) {
  const lanes = fought(front, draft);
  const free = lanes.filter((lane) => !lane.heroes[side]);
  const lane = free.find((one) => !one.held) ?? free[0];
  if (lane && !lanes.some((one) => one.heroes[side]?.ref === hero.ref)) lane.heroes[side] = hero;
}

/**
 * Count the lanes that are marked for the first side, for the second, and as both broken.
 * @param {Front} front
 * @param {Lane[]} lanes
 */
export function tally(front, lanes) {
  return [...front.sides, BOTH].map((held) => lanes.filter((lane) => lane.held === held).length);
}

/**
 * Give the fields of `skirmish` that tell the heroes' duels. Each of those lanes must be marked.
 * @param {Lane[]} lanes
 */
export function duels(lanes) {
  /** @type {Record<string, string[]>} */
  const told = { won: [], fell: [], both: [] };
  for (const { heroes, held = "" } of lanes.filter(hasHero)) {
    const others = Object.keys(heroes).filter((side) => side !== held);
    const refs = [held, ...others].flatMap((side) => heroes[side]?.ref ?? []);
    told[held === BOTH ? "both" : heroes[held] ? "won" : "fell"].push(refs.join(":"));
  }
  return told;
}
