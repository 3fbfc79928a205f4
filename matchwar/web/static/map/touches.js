// What a tap or a drop on a cell does. The server has listed that for each cell.

import { isSeen } from "../frame/guard.js";
import { send } from "../frame/outbox.js";
import { part } from "../frame/page.js";
import { go } from "../frame/screen.js";

/**
 * As the server's `Touches`.
 * @typedef {{command: import("../frame/outbox.js").Command, field: string}} Aimed
 * @typedef {{address: string, held?: string[], picks?: Record<string, string>, grabs?: string[],
 *   leads?: Record<string, string>, goals?: string[], carry?: Aimed, put?: Aimed,
 *   draft?: Record<string, [string, number, number]>}} Touches
 */

/** @returns {Touches} */
export function touches() {
  return JSON.parse(part("map")?.dataset.touches ?? "{}");
}

/**
 * Give the tool's address, with what has been chosen.
 * @param {Record<string, string | undefined>} query
 */
export function address(query = {}) {
  const given = Object.entries(query).flatMap(([key, value]) => (value ? [[key, value]] : []));
  return [touches().address, `${new URLSearchParams(given)}`].filter(Boolean).join("&");
}

/**
 * Take a box in hand, or put it down, or do with it what the cell is lit for.
 * @param {string} cell
 */
export async function tapCell(cell) {
  const { held: [box, here] = [], picks = {}, put, goals } = touches();
  if (cell === here) await go(address());
  else if (cell in picks && !touches().leads?.[cell]) {
    await go(address({ box: picks[cell], before: box }));
  } else if (box) await dropOn(cell, box);
  else if (put && goals?.includes(cell)) log(put, cell, {}, address({ put: cell }));
  else if (put) await go(address({ cell }));
}

/**
 * Bring a box to a cell.
 * @param {string} cell
 * @param {string} box
 */
export async function dropOn(cell, box) {
  const { held, leads = {}, goals, carry } = touches();
  // With no connection the box has not come to hand, and the judge will have its say later.
  const isUnjudged = held?.[0] !== box;
  if (cell in leads && !isUnjudged) await go(leads[cell]);
  else if (carry && (isUnjudged || goals?.includes(cell))) log(carry, cell, { box }, address());
  else await go(address({ box, cell }));
}

/**
 * @param {Aimed} aimed
 * @param {string} cell
 * @param {Record<string, string>} more
 * @param {string} next
 */
function log({ command, field }, cell, more, next) {
  if (!isSeen(part("map-window"))) return;
  const values = { ...command.values, ...more, [field]: [cell] };
  send({ command: { ...command, values }, label: `${part("map").dataset.label} ${cell}`, next });
}
