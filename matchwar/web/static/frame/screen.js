// Showing the screen that the address names, and keeping it up to date.

import { dress } from "./dress.js";
import { arm, placesOfControls } from "./guard.js";
import { morph } from "./morph.js";
import { announce, campaign, deadline, part, pause, player, sender } from "./page.js";

/** How long after a touch somebody else's entry waits, so that no button moves under the thumb. */
const CALM = 350;
const PATIENCE = 10000;

let shownAddress = "";
let shownTick = 0;
let latestRequest = 0;
let showing = Promise.resolve();
let isAwaited = false;
let fingers = 0;
let touchedAt = -CALM;

/** Give the tick that the player is looking at. */
export function seen() {
  return shownTick;
}

/**
 * Fetch the screen again. Of several requests, only the last is shown, and all wait for it.
 * @param {boolean} isOwn Whether the player asked for it, and so expects it at once.
 */
export function refresh(isOwn = true) {
  isAwaited ||= isOwn;
  showing = fetchAndShow();
  return showing;
}

/** @returns {Promise<void>} */
async function fetchAndShow() {
  const request = ++latestRequest;
  const address = location.hash.slice(1) || document.body.dataset.home || "";
  const main = part("screen");
  main.setAttribute("aria-busy", "true");
  const answer = await fetchScreen(address);
  while (!isAwaited && (fingers > 0 || performance.now() - touchedAt < CALM)) await pause(50);
  if (request !== latestRequest) return showing;
  isAwaited = false;
  if (answer) show(address, answer);
  main.removeAttribute("aria-busy");
}

/** Give the number and the version of the entry that is being told anew, as in `17-23`. */
export function amending() {
  return new URLSearchParams(location.hash.split("?")[1]).get("amending");
}

/**
 * Give the hash for an address. An amendment goes on through every screen that it leads to.
 * @param {string} address
 */
function hashOf(address) {
  const entry = amending();
  return `#${address}${entry ? `${address.includes("?") ? "&" : "?"}amending=${entry}` : ""}`;
}

/** Go to a screen, and wait until it is shown. With `isLeaving`, any amendment is over. */
export function go(address = "", isLeaving = false) {
  const hash = isLeaving ? `#${address}` : hashOf(address);
  if (location.hash !== hash) history.pushState(null, "", hash);
  return refresh();
}

/**
 * Change the address without a step for the Back button.
 * @param {string} address
 */
export function stay(address) {
  history.replaceState(null, "", hashOf(address));
}

/** @param {string} address */
export async function fetchScreen(address) {
  try {
    const response = await fetch(`/screen/${address}`, {
      headers: { "X-Player": encodeURIComponent(player()), "X-Sender": sender() },
      signal: deadline(PATIENCE),
    });
    const isOurs = response.headers.get("X-Campaign") === campaign;
    if (response.status === 401 || (response.ok && !isOurs)) location.reload();
    return response.ok && isOurs
      ? { html: await response.text(), headers: response.headers }
      : null;
  } catch {
    // The stream notices the lost connection, and asks again when it is back.
    return null;
  }
}

/**
 * @param {string} address
 * @param {{html: string, headers: Headers}} answer
 */
function show(address, { html, headers }) {
  const main = part("screen");
  const name = headers.get("X-Screen") ?? "";
  const fresh = document.createElement("template");
  fresh.innerHTML = html;
  const line = document.createElement("div");
  line.append(...fresh.content.querySelectorAll("#turn-line"));
  morph(part("turn-place"), line);
  for (const tidings of fresh.content.querySelectorAll("#tidings")) {
    announce("tidings", tidings);
    tidings.remove();
  }
  const places = address === shownAddress ? placesOfControls() : undefined;
  const opening = main.firstElementChild;
  if (name !== document.body.dataset.showing) main.replaceChildren();
  const anchor = address === shownAddress && main.scrollTop ? firstInView(main) : undefined;
  const top = anchor?.getBoundingClientRect().top ?? 0;
  morph(main, fresh.content);
  const isNewPage = !opening?.isConnected || /[?&](page|upto)=/.test(address);
  if (isNewPage && address !== shownAddress) main.scrollTop = 0;
  // Safari does not hold the scroll by itself when something is added above.
  if (anchor?.isConnected) main.scrollTop += anchor.getBoundingClientRect().top - top;
  shownAddress = address;
  shownTick = Number(headers.get("X-Tick"));
  Object.assign(document.body.dataset, { showing: name, tick: String(shownTick) });
  document.body.toggleAttribute("data-amending", amending() !== null);
  for (const link of document.querySelectorAll("body > nav a")) {
    link.setAttribute("aria-current", link.matches(`[data-screens~="${name}"]`) ? "page" : "false");
  }
  announce("shown");
  dress();
  arm(places);
}

/** @param {HTMLElement} main */
function firstInView(main) {
  const edge = main.getBoundingClientRect().top;
  return [...main.querySelectorAll("[id]")].find((one) => one.getBoundingClientRect().top >= edge);
}

addEventListener("pointerdown", () => fingers++, true);
for (const event of ["pointerup", "pointercancel", "blur"]) {
  addEventListener(
    event,
    ({ target }) => {
      if (event === "blur" && target !== window) return;
      fingers = event === "blur" ? 0 : Math.max(0, fingers - 1);
      touchedAt = performance.now();
    },
    true,
  );
}
