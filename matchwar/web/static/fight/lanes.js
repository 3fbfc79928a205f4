// Drawing the lanes from the draft, and changing it by touch. None of this needs the network.

import { all, part } from "../frame/page.js";
import { BOTH, fought } from "./draft.js";

/**
 * @typedef {import("./draft.js").Front} Front
 * @typedef {import("./draft.js").Draft} Draft
 */

/** @type {{lane: number, side: string} | undefined} The hero that is being moved. */
let lifted;

/**
 * @param {Front} front
 * @param {Draft} draft
 */
export function drawLanes(front, draft) {
  const lanes = fought(front, draft);
  if (lifted && !lanes[lifted.lane]?.heroes[lifted.side]) lifted = undefined;
  all(".lane").forEach((row, number) => {
    const { heroes, held } = draft.lanes[number];
    row.classList.toggle("cut", number >= lanes.length);
    row.querySelector(".both")?.setAttribute("aria-pressed", `${held === BOTH}`);
    all(".half", row).forEach((half, place) => {
      const side = front.sides[place];
      const hero = heroes[side];
      const isLifted = lifted?.side === side && lifted.lane === number;
      const [end, match, name, drawing] = all(".end, .held, b, .match", half);
      half.dataset.end = isLifted ? "remove" : hero ? "move" : number ? "cut" : "none";
      half.classList.toggle("open", lifted?.side === side && !isLifted);
      end.setAttribute("aria-label", end.dataset[half.dataset.end] ?? "");
      match.setAttribute("aria-pressed", `${held === side}`);
      name.textContent = hero?.name ?? "";
      drawing.dataset.marks = `${hero?.marks ?? 0}`;
      drawing.classList.toggle("broken", Boolean(held) && held !== side);
      half.dataset.state = held ? (held === side ? "held" : "broken") : hero ? "hero" : "";
    });
  });
  drawChips(lanes.flatMap((lane) => Object.values(lane.heroes)).map((hero) => hero.ref));
  for (const option of /** @type {HTMLInputElement[]} */ (all("[data-option]"))) {
    const isHold = option.dataset.option === "hold";
    option.checked = isHold ? Boolean(draft.hold) : draft.wiped.includes(option.value);
  }
}

/**
 * Offer the heroes that are in no lane, as many as there is room for whole.
 * @param {string[]} fielded
 */
function drawChips(fielded) {
  for (const row of all(".chips", part("bench"))) {
    const chips = all("[data-hero]", row);
    for (const chip of chips) {
      chip.hidden = fielded.includes(JSON.parse(chip.dataset.hero ?? "").ref);
    }
    const top = row.getBoundingClientRect().top;
    const below = chips.filter((chip) => chip.getBoundingClientRect().top > top + 10);
    for (const chip of below) chip.hidden = true;
  }
}

/**
 * Change the draft as a touch on one of a lane's buttons says.
 * @param {Front} front
 * @param {Draft} draft
 * @param {HTMLElement} button
 */
export function touchLane(front, draft, button) {
  const number = Number(button.closest(".lane")?.getAttribute("data-lane"));
  const side = front.sides[Number(button.closest(".half")?.getAttribute("data-side") ?? -1)];
  const lane = draft.lanes[number];
  const from = lifted;
  lifted = undefined;
  if (button.matches(".uncut")) {
    draft.pairs = number + 1 < front.pairs ? number + 1 : undefined;
  } else if (from && from.side === side) {
    move(draft, from.lane, number, side, button.matches(".end"));
  } else if (!button.matches(".end")) {
    lane.held = lane.held === (side ?? BOTH) ? undefined : (side ?? BOTH);
  } else if (lane.heroes[side]) {
    lifted = { lane: number, side };
  } else {
    draft.pairs = number;
  }
}

/**
 * Swap a side's heroes between two lanes. A second touch on a hero's own end takes it out.
 * @param {Draft} draft
 * @param {number} from
 * @param {number} to
 * @param {string} side
 * @param {boolean} isEnd
 */
function move({ lanes }, from, to, side, isEnd) {
  const [hero, other] = [lanes[from].heroes[side], lanes[to].heroes[side]];
  if (from === to && !isEnd) return;
  delete lanes[from].heroes[side];
  if (from === to) return;
  if (other) lanes[from].heroes[side] = other;
  lanes[to].heroes[side] = hero;
}
