// The taps that are not yet answered. They outlive a reload, and are sent again with the same id.

import {
  announce,
  campaign,
  copyOf,
  keep,
  kept,
  newId,
  part,
  pause,
  player,
  sender,
} from "./page.js";
import { amending, go, refresh, seen } from "./screen.js";
import { ask, parsed, tell } from "./sheet.js";

/**
 * A command as the server's `Tap` takes it.
 * @typedef {{words: string, values: Record<string, unknown>, known?: number[], settled?: number,
 *   same_as?: number, follows?: boolean, amends?: number[]}} Command
 * @typedef {object} Intent
 * @property {Command | string} command A string is a line that the player has typed.
 * @property {string} label What to call it while it is unsent.
 * @property {string} [next] The screen to show once it is logged.
 * @property {string} [front] For a score: only another of the same front may wait behind it.
 * @property {number} [seen] The tick that it was begun at, if not the screen's.
 * @property {boolean} [isAside] Whether it is logged as usual, even during an amendment.
 * @property {unknown} [draft] What to give back if it is not logged.
 * @typedef {Intent & {id: string, by: string, seen: number, at: number, from: string,
 *   again?: boolean, isTried?: boolean, isCancelled?: boolean, isApproved?: boolean}} Tap
 * @typedef {{ok: boolean, html?: string, players?: string[], entry?: number, may_overrule?: boolean,
 *   pieces?: unknown[], error?: {code: string, message: string}}} Answer
 */

const PATIENCE = 10000;
const RETRY = 1000;
/** How long a tap waits for those before it, which on a good connection is long enough. */
const ITS_TURN = 1500;
const AN_HOUR = 3600000;
/** A longer answer, to a question that was typed, is read at leisure in the sheet. */
const MOST_LINES = 4;
const MOST_KNOWN = 30;

/** @type {Map<string, (answer: Answer | null) => void>} */
const waiting = new Map();
let isSending = false;
let attempt = new AbortController();

/** @returns {Tap[]} */
function queued() {
  return kept("outbox", []);
}

/** List the taps that have yet to be logged. */
export function unsent() {
  return queued().filter((tap) => !tap.isCancelled);
}

/**
 * Change a tap, or with null remove it.
 * @param {string} id
 * @param {Partial<Tap> | null} changes
 */
function update(id, changes) {
  const changed = (/** @type {Tap} */ tap) => (changes ? [{ ...tap, ...changes }] : []);
  keep(
    "outbox",
    queued().flatMap((tap) => (tap.id === id ? changed(tap) : [tap])),
  );
  announce("outbox");
}

/**
 * List the others' entries that the player has been asked about.
 * @returns {number[]}
 */
export function known() {
  return kept("known", []);
}

/** @param {number} entry */
export function learn(entry) {
  keep("known", [...known(), entry].slice(-MOST_KNOWN));
}

/**
 * Send a command. Resolves to its answer, or to null if it was given up.
 * @param {Intent} intent
 * @returns {Promise<Answer | null>}
 */
export async function send(intent) {
  const made = { id: newId(), by: player(), seen: seen(), at: Date.now(), from: location.hash };
  const tap = { ...made, ...intent };
  const amends = amending()?.split("-").map(Number);
  if (amends && !tap.isAside && typeof tap.command !== "string") {
    Object.assign(tap, { command: { ...tap.command, amends }, next: "journal" });
  }
  const isInTheWay = (/** @type {Tap} */ other) => !tap.front || other.front !== tap.front;
  const before = unsent().filter(isInTheWay);
  // The same tap again is more likely impatience than another deed.
  const isSame = (/** @type {Tap} */ other) => deedOf(other) === deedOf(tap);
  if (before.length && !before.some(isSame) && typeof tap.command !== "string") {
    tap.command.follows = true;
  }
  for (let waited = 0; unsent().some(isInTheWay); waited += 50) {
    if (waited >= ITS_TURN) {
      announce("returned", tap);
      return ask(copyOf("must-wait"));
    }
    await pause(50);
  }
  keep("outbox", [...queued(), tap]);
  announce("outbox");
  return new Promise((resolve) => {
    waiting.set(tap.id, resolve);
    drain();
  });
}

/** @param {Tap} tap */
function deedOf({ command }) {
  return JSON.stringify(typeof command === "string" ? command : [command.words, command.values]);
}

/**
 * Give a tap up. If it may have reached the laptop, that is found out as soon as it can be.
 * @param {string} id
 */
export function cancel(id) {
  const [first] = queued();
  const tap = unsent().find((one) => one.id === id);
  if (!tap) return;
  update(id, tap.isTried ? { isCancelled: true } : null);
  if (tap.id === first.id) attempt.abort();
  finish(tap, null);
}

/** Send whatever is waiting, one tap at a time. */
export async function drain() {
  if (isSending) return;
  isSending = true;
  document.body.toggleAttribute("data-sending", true);
  for (let [tap] = queued(); tap; [tap] = queued()) {
    const isSettled = await (tap.isCancelled ? withdraw(tap) : deliver(tap));
    if (!isSettled) await pause(RETRY);
  }
  document.body.toggleAttribute("data-sending", false);
  isSending = false;
}

/**
 * @param {string} url
 * @param {RequestInit} [options]
 * @returns {Promise<(Answer & {status: number, tick: number}) | null>} Null if no answer came.
 */
async function request(url, options) {
  attempt = new AbortController();
  const timer = setTimeout(() => attempt.abort(), PATIENCE);
  try {
    const response = await fetch(url, { ...options, signal: attempt.signal });
    const answer = { ...(await response.json()), status: response.status };
    // The tap stays with its own campaign, until the laptop serves that again.
    if (response.status !== 401 && answer.error?.code !== "other-campaign") return answer;
    location.reload();
  } catch {
    // The stream says that the connection is lost.
  } finally {
    clearTimeout(timer);
  }
  return null;
}

/** @param {Tap} tap */
async function withdraw(tap) {
  const fate = await request(`/tap/${tap.id}`);
  if (fate?.status !== 200) return false;
  update(tap.id, null);
  if (fate.html) {
    await refresh();
    ask(parsed(fate.html));
  }
  return true;
}

/**
 * Send a tap and act on its answer. Resolves to false if it must be sent again.
 * @param {Tap} tap
 */
async function deliver(tap) {
  const { id, command, by, seen, again, at } = tap;
  const age = Math.max(0, Date.now() - at);
  if (age > AN_HOUR && !tap.isApproved) return approve(tap, age);
  update(id, { isTried: true });
  const body = { id, command, by, seen, again, campaign, sender: sender(), age: age / 1000 };
  const answer = await request("/tap", { method: "POST", body: JSON.stringify(body) });
  if (!unsent().some((one) => one.id === id)) return true;
  announce("held-up", answer?.status === 503 ? answer.error?.message : "");
  if (!answer || answer.status === 503) return false;
  await (answer.ok ? logged(tap, answer) : questioned(tap, answer));
  return true;
}

/**
 * @param {Tap} tap
 * @param {number} age
 */
async function approve(tap, age) {
  const question = copyOf("long-unsent");
  Object.assign(question.querySelector("b") ?? {}, { textContent: tap.label });
  question.querySelector("time")?.setAttribute("data-age", `${age / 1000}`);
  if (await ask(question)) update(tap.id, { isApproved: true });
  else cancel(tap.id);
  return true;
}

/**
 * @param {Tap} tap
 * @param {Answer} answer
 */
async function logged(tap, answer) {
  // A player who has moved on meanwhile is not pulled back.
  await (tap.next && tap.from === location.hash ? go(tap.next, true) : refresh());
  // Only now, so that the entry is always either on the screen or in the list of the unsent.
  update(tap.id, null);
  const text = parsed(answer.html ?? "");
  const isShownAlready = document.querySelector(`main [data-entry="${answer.entry}"]`);
  if (!answer.entry && text.querySelectorAll("p, tr, dt, pre").length > MOST_LINES) ask(text);
  else if (!isShownAlready || "warnings" in answer) {
    // What to do with the pieces after a correction is told nowhere else.
    part("answer").classList.toggle("whole", Boolean(answer.pieces?.length));
    tell(text);
  }
  finish(tap, answer);
}

/**
 * Show why a tap was not logged, and send it again as the player's choice changes it.
 * @param {Tap} tap
 * @param {Answer} answer
 */
async function questioned(tap, answer) {
  update(tap.id, { isTried: false });
  await refresh();
  const words = Object.assign(document.createElement("p"), { textContent: answer.error?.message });
  const change = await ask(answer.html ? parsed(answer.html) : words);
  if (!change) {
    update(tap.id, null);
    announce("returned", tap);
    return finish(tap, answer);
  }
  const { other_than: another, ...changes } = change;
  const same = change.command?.same_as;
  update(tap.id, { ...changes, command: changed(tap.command, change.command) });
  if (!(same ?? another)) return;
  learn(same ?? another);
  // An entry that is not this tap's may still be the next one's.
  for (const { id, command } of same ? queued() : queued().slice(0, 1)) {
    if (typeof command === "string") continue;
    update(id, { command: { ...command, known: [...(command.known ?? []), same ?? another] } });
  }
}

/**
 * @param {Command | string} command
 * @param {Command | string | undefined} change
 */
function changed(command, change = command) {
  if (typeof command === "string" || typeof change === "string") return change;
  return { ...command, ...change, values: { ...command.values, ...change.values } };
}

/**
 * @param {Tap} tap
 * @param {Answer | null} answer
 */
function finish(tap, answer) {
  waiting.get(tap.id)?.(answer);
  waiting.delete(tap.id);
}
