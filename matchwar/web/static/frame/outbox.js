// The taps that are not yet answered. They outlive a reload, and are sent again with the same id.

import { part, pause, player } from "./page.js";
import { go, refresh, seen } from "./screen.js";

/**
 * @typedef {{id: string, lines: string[], by: string | null, seen: number, again?: boolean,
 *   next?: string, from?: string}} Tap
 * @typedef {{ok: boolean, html?: string, may_overrule?: boolean, players?: string[], entry?: number,
 *   error?: {code: string, message: string}}} Answer
 */

const PATIENCE = 10000;
const RETRY = 1000;
/** An answer with more lines than the strip has room for opens a sheet instead. */
const MOST_LINES = 5;

/** @type {Map<string, (answer: Answer) => void>} */
const waiting = new Map();
let isSending = false;

/**
 * Send commands in order, stopping at a failure. Resolves to the last answer.
 * @param {string[]} lines
 * @param {string} [then] The screen to show if all succeed.
 * @returns {Promise<Answer>}
 */
export function send(lines, then) {
  const tap = { id: newId(), lines, by: player(), seen: seen(), next: then, from: location.hash };
  keep([...unsent(), tap]);
  return new Promise((resolve) => {
    waiting.set(tap.id, resolve);
    drain();
  });
}

/** Send whatever is waiting, one tap at a time. */
export async function drain() {
  if (isSending) return;
  isSending = true;
  document.body.toggleAttribute("data-sending", true);
  for (let [tap] = unsent(); tap; [tap] = unsent()) {
    part("unsaved").hidden = false;
    const answer = await post(tap);
    if (answer) await settle(tap, answer);
    else await pause(RETRY);
  }
  part("unsaved").hidden = true;
  document.body.toggleAttribute("data-sending", false);
  isSending = false;
}

/** @returns {Tap[]} */
function unsent() {
  return JSON.parse(localStorage.getItem("outbox") ?? "[]");
}

/** @param {Tap[]} taps */
function keep(taps) {
  localStorage.setItem("outbox", JSON.stringify(taps));
}

/**
 * Put something else in a tap's place, or nothing.
 * @param {Tap} tap
 * @param {Tap[]} instead
 */
function replace(tap, ...instead) {
  keep(unsent().flatMap((one) => (one.id === tap.id ? instead : [one])));
}

// Plain HTTP is no secure context, and has no crypto.randomUUID.
export function newId() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/**
 * @param {Tap} tap
 * @returns {Promise<(Answer & {status: number}) | null>} Null if no answer came.
 */
async function post({ id, lines, by, seen, again }) {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE);
  try {
    const response = await fetch("/tap", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ line: lines[0], id: `${id}/${lines.length}`, by, seen, again }),
      signal: giveUp.signal,
    });
    if (response.status === 401) location.reload();
    return response.status === 401 ? null : { ...(await response.json()), status: response.status };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Show an answer, and go on with the tap, ask about it, or be done with it.
 * @param {Tap} tap
 * @param {Answer & {status: number}} answer
 */
async function settle(tap, answer) {
  const [line, ...rest] = tap.lines;
  const text = document.createElement("div");
  if (answer.html) text.innerHTML = answer.html;
  else text.textContent = answer.error?.message ?? "";
  if (answer.ok && rest.length) return replace(tap, { ...tap, lines: rest, again: false });
  if (answer.ok) {
    replace(tap);
    part("unsaved").hidden = true;
    // What was only asked for is read at leisure. An entry must not cost a tap to close.
    const isLong = !answer.entry && text.querySelectorAll("p, tr, dt, pre").length > MOST_LINES;
    part("answer").replaceChildren(text.cloneNode(true));
    part("answer").scrollTop = 0;
    // A player who has moved on meanwhile is not pulled back.
    await (tap.next && tap.from === location.hash ? go(tap.next) : refresh());
    if (isLong) ask(text, "");
  } else {
    const isRepeat = answer.error?.code === "repeat";
    const offer = answer.may_overrule
      ? "force"
      : isRepeat
        ? "again"
        : answer.status === 503
          ? "retry"
          : "";
    part("unsaved").hidden = offer !== "retry";
    refresh();
    const choice = await ask(text, offer);
    if (choice === "retry") return;
    if (choice === "again") return replace(tap, { ...tap, again: true });
    if (choice.startsWith("--"))
      return replace(tap, { ...tap, lines: [withSwitch(line, choice), ...rest] });
    replace(tap);
  }
  waiting.get(tap.id)?.(answer);
  waiting.delete(tap.id);
}

/** Show the last answer in full, if it is cut. */
export function unfold() {
  const [text] = part("answer").childNodes;
  if (text && part("answer").hasAttribute("data-cut")) ask(text.cloneNode(true), "");
}

/**
 * @param {string} line
 * @param {string} option
 */
function withSwitch(line, option) {
  // A ` -- ` inside quotes is part of somebody's text.
  return line.replace(/^(?:'[^']*'|"[^"]*"|(?! -- ).)*/, `$& ${option}`);
}

/**
 * Open the sheet with one button beside Close, or none. Resolves to the button's value.
 * @param {Node} text
 * @param {string} offer
 * @returns {Promise<string>}
 */
function ask(text, offer) {
  const sheet = /** @type {HTMLDialogElement} */ (part("question"));
  part("question-text").replaceChildren(text);
  for (const id of ["force", "again", "retry"]) part(id).hidden = id !== offer;
  sheet.returnValue = "";
  if (!sheet.open) sheet.showModal();
  return new Promise((resolve) => {
    sheet.addEventListener("close", () => resolve(sheet.returnValue), { once: true });
  });
}
