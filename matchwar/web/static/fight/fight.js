// The Fight screen: which of its parts is shown, and what each touch does.

import { dress } from "../frame/dress.js";
import { arm, isBounce, isMeant } from "../frame/guard.js";
import { known, learn, unsent } from "../frame/outbox.js";
import { all, keep, kept, on, part } from "../frame/page.js";
import { stay } from "../frame/screen.js";
import { draftOf, field, isBlank, keyOf, restore, save } from "./draft.js";
import { drawLanes, touchLane } from "./lanes.js";
import { notice } from "./noticing.js";
import { pick } from "./picker.js";
import { drawScores, log } from "./scores.js";

/**
 * @typedef {import("./draft.js").Front} Front
 * @typedef {import("./draft.js").Draft} Draft
 */

/** @returns {Front | null} */
function shownFront() {
  return JSON.parse(part("fight")?.dataset.front ?? "null");
}

/**
 * Say whether somebody else has logged on the front since its draft was begun.
 * @param {Front} front
 * @param {Draft} draft
 */
function isOvertaken({ last }, draft) {
  const isNew = last?.isAnothers && last.entry > (draft.began ?? last.entry);
  return Boolean(isNew && !known().includes(last.entry));
}

/**
 * Say whether a score is on its way, so that the front on the screen is out of date.
 * @param {Front} front
 */
function hasUnsent(front) {
  return unsent().some((tap) => tap.front === keyOf(front));
}

function draw() {
  const front = shownFront();
  if (!front) return;
  const [draft, last] = [draftOf(front), front.last];
  const isWaiting = hasUnsent(front);
  const isDeclined = kept("declined", 0) === last?.entry && all("[data-declines]").length > 0;
  const isAsked = Boolean(part("asked")) && !isDeclined && !isWaiting;
  const isRead = isWaiting || front.isPlayoff || kept("read", 0) === last?.version;
  const below = isOvertaken(front, draft) ? "overtaken" : isAsked ? "asked" : "scores";
  const above = last?.isFresh && !isRead && isBlank(draft) ? "outcome" : "lanes";
  for (const one of all("#lanes, #outcome, #scores, #asked, #overtaken")) {
    one.hidden = one.id !== above && one.id !== below;
  }
  part("bench").hidden = below !== "scores";
  drawLanes(front, draft);
  drawScores(front, draft);
  dress();
  arm();
}

/**
 * Change the draft of the front on the screen, which then stays on the screen until it is logged.
 * @param {(front: Front, draft: Draft) => void} change
 */
function mark(change) {
  const front = shownFront();
  if (!front) return;
  const draft = draftOf(front);
  change(front, draft);
  save(front, draft);
  if (!isBlank(draft)) stay(front.address);
  draw();
}

/**
 * @param {Front} front
 * @param {Element} within
 */
function sideOf(front, within) {
  return front.sides[Number(within.closest("[data-side]")?.getAttribute("data-side"))];
}

/**
 * @param {Front} front
 * @param {HTMLElement} button
 */
function touchBench(front, button) {
  const side = sideOf(front, button);
  const choose = (/** @type {import("./draft.js").Hero} */ hero) =>
    mark((now, draft) => now.sides.includes(side) && field(now, draft, side, hero));
  if (!button.dataset.hero) pick(side, all("[data-hero]", button.parentElement ?? button), choose);
  // The next hero has slid under the thumb by the time that it bounces.
  else if (!isBounce(`hero of ${side}`)) choose(JSON.parse(button.dataset.hero));
}

/**
 * @param {Front} front
 * @param {HTMLElement} button
 */
async function touch(front, button) {
  const { last } = front;
  const { score, declines } = button.dataset;
  if (button.closest(".lane")) {
    const place = all("button", part("lanes")).indexOf(button);
    if (!isBounce(`lane button ${place}`)) mark((_, draft) => touchLane(front, draft, button));
  } else if (button.closest("#bench")) touchBench(front, button);
  else if (score && isMeant(button)) await log(front, draftOf(front), score.split(":").map(Number));
  else if (declines !== undefined) keep("declined", last?.entry);
  else if (last && button.closest("#overtaken") && isMeant(button)) {
    if (button.id === "add-to-theirs") await log(front, draftOf(front), last.wins, last);
    if (button.id === "drop-draft") save(front);
    if (button.id === "keep-draft" || isBlank(draftOf(front))) learn(last.entry);
  }
}

document.addEventListener("click", async ({ target }) => {
  const front = shownFront();
  if (!(front && target instanceof Element && target.closest("#fight"))) return;
  const button = target.closest("button");
  if (target.closest("#arena, #bench")) keep("read", front.last?.version);
  if (button && !button.closest("dialog")) await touch(front, button);
  if (!target.closest("dialog")) draw();
});
document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement && target.dataset.option)) return;
  mark((_, draft) => {
    if (target.dataset.option === "hold") draft.hold = target.checked;
    else
      draft.wiped = all("[data-option=wiped]:checked").map((box) => `${box.getAttribute("value")}`);
  });
});
on("shown", () => {
  const front = shownFront();
  notice(front ? keyOf(front) : "");
  if (!front) return;
  for (const button of all("#overtaken button")) button.dataset.means = `${front.last?.entry}`;
  for (const chip of hasUnsent(front) ? [] : all("[data-must-fight]")) {
    const hero = JSON.parse(chip.dataset.hero ?? "");
    mark((_, draft) => field(front, draft, sideOf(front, chip), hero));
  }
  draw();
});
on("outbox", draw);
on("returned", (tap) => {
  if (tap.draft) restore(tap.front, tap.draft);
  draw();
});
addEventListener("resize", draw);
