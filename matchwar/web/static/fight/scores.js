// The six score buttons, and making a skirmish of a score and the lanes.

import { known, send } from "../frame/outbox.js";
import { all, copyOf, part } from "../frame/page.js";
import { ask } from "../frame/sheet.js";
import { BOTH, duels, fought, hasHero, keyOf, save, tally } from "./draft.js";
import { settled } from "./noticing.js";

/**
 * @typedef {import("./draft.js").Front} Front
 * @typedef {import("./draft.js").Draft} Draft
 * @typedef {import("./draft.js").Lane} Lane
 */

/**
 * Give a button's score, if it has one. Each side's best is at its own end, and a draw between.
 * @param {number} slot
 * @param {number} decided How many duels had a winner.
 */
function scoreAt(slot, decided) {
  if (slot === 2 && decided % 2 === 0) return [decided / 2, decided / 2];
  const lost = slot < 3 ? slot : 5 - slot;
  if (decided - lost <= lost) return null;
  return slot < 3 ? [decided - lost, lost] : [lost, decided - lost];
}

/**
 * Light the scores that are still possible, if no more pairs both break.
 * @param {Front} front
 * @param {Draft} draft
 */
export function drawScores(front, draft) {
  const lanes = fought(front, draft);
  const [first, second, both] = tally(front, lanes);
  for (const button of /** @type {HTMLButtonElement[]} */ (all("button", part("scores")))) {
    const score = scoreAt(Number(button.dataset.slot), lanes.length - both);
    const [figures, name] = all("b, small", button);
    const isDraw = score !== null && score[0] === score[1];
    button.disabled = !score || score[0] < first || score[1] < second;
    button.className = !score ? "unused" : isDraw ? "drawn" : "";
    button.dataset.score = figures.textContent = score?.join(":") ?? "";
    name.textContent = name.dataset[isDraw ? "draw" : "name"] ?? "";
    button.dataset.means = JSON.stringify([front.skirmish, front.stage, front.pairs]);
  }
}

/**
 * Mark the heroes' lanes that the score decides, and ask about the others.
 * @param {Front} front
 * @param {Lane[]} lanes
 * @param {number[]} totals Of the first side's wins, the second's, and the double deaths.
 * @returns {Promise<Lane[] | null>} Null if the player gives no answer.
 */
async function decided(front, lanes, totals) {
  const marked = lanes.map((lane) => ({ ...lane }));
  for (const lane of marked.filter((one) => hasHero(one) && !one.held)) {
    const counts = tally(front, marked);
    const options = [...front.sides, BOTH].filter((_, place) => counts[place] < totals[place]);
    lane.held = options.length === 1 ? options[0] : (await ask(whose(front, lane, options)))?.held;
    if (!lane.held) return null;
  }
  return marked;
}

/**
 * @param {Front} front
 * @param {Lane} lane
 * @param {string[]} options
 */
function whose(front, { heroes }, options) {
  const question = copyOf("whose-duel");
  const [names] = all("h2 b", question);
  names.textContent = front.sides.flatMap((side) => heroes[side]?.name ?? []).join(" — ");
  all("button", question).forEach((button, place) => {
    const held = front.sides[place] ?? BOTH;
    if (heroes[held]) all("span", button)[0].textContent = heroes[held].name;
    button.hidden = options.length > 0 && !options.includes(held);
  });
  return question;
}

/**
 * Log the draft under a score, or with `sameAs` add its heroes to that entry.
 * @param {Front} front
 * @param {Draft} draft
 * @param {number[]} score
 * @param {import("./draft.js").Last} [sameAs]
 */
export async function log(front, draft, score, sameAs) {
  const noticed = { settled: settled(), known: known() };
  const lanes = fought(front, draft);
  const doubles = (sameAs?.pairs ?? lanes.length) - score[0] - score[1];
  const marked = await decided(front, lanes, [...score, doubles]);
  if (!marked) return;
  const { hold, wiped } = draft;
  const pairs = lanes.length < front.pairs ? lanes.length : undefined;
  const told = { score: score.join(":"), ...duels(marked), pairs, hold, wiped };
  const values = { ...front.skirmish.values, ...told };
  save(front);
  send({
    command: { ...front.skirmish, ...noticed, values, same_as: sameAs?.entry },
    label: told.score,
    next: "fight",
    front: keyOf(front),
    draft,
  });
}
