// Searches the roll of honour, and unpacks or unfolds what a link, a button or the printer needs.

import { unpack } from "./archive.js";
import "./dispute.js";
import "./hero_picture.js";

/** How many more are shown at a press of the button, or for a search. */
const BATCH = { evenings: 20, heroes: 100 };

/** @param {string} text */
const fold = (text) => text.normalize("NFC").toLowerCase().replaceAll("ё", "е");

/**
 * Offer a button that shows more, until `show` says that there is no more.
 * @param {string} name
 * @param {(button: HTMLElement) => Promise<boolean>} show
 */
function offerMore(name, show) {
  const button = document.getElementById(`more-${name}`);
  if (!button) return;
  button.hidden = false;
  button.addEventListener("click", async () => {
    button.hidden = !(await show(button));
  });
}

/** @type {Promise<string[]> | undefined} */
let earlier;
offerMore("evenings", async (button) => {
  earlier ??= unpack("evenings");
  const left = await earlier;
  button.insertAdjacentHTML("beforebegin", left.splice(0, BATCH.evenings).join(""));
  return left.length > 0;
});

/**
 * @param {HTMLElement} roll
 * @param {HTMLInputElement} search
 */
function keepRoll(roll, search) {
  /** @type {Promise<{html: string, text: string, id: string}[]> | undefined} */
  let archived;
  const archive = () => {
    archived ??= unpack("heroes").then((pieces) => pieces.map(indexed));
    return archived;
  };
  /** @param {Element} hero */
  const textOf = (hero) =>
    fold(`${hero.querySelector("summary")?.textContent} ${hero.getAttribute("data-also") ?? ""}`);

  /** @param {boolean} isWanted Whether to bring more out, even with nothing to look for. */
  async function filter(isWanted = false) {
    const typed = search.value;
    const wanted = fold(typed.trim());
    const more = document.getElementById("more-heroes");
    if (more && (wanted || isWanted)) {
      const pieces = await archive();
      if (typed !== search.value) return true;
      const found = pieces.filter(({ text, id }) => text.includes(wanted) && !isShown(id));
      for (const { html } of found.slice(0, BATCH.heroes))
        roll.insertAdjacentHTML("beforeend", html);
      more.hidden = found.length <= BATCH.heroes;
    } else if (more) more.hidden = false;
    for (const hero of roll.children)
      hero.toggleAttribute("hidden", !textOf(hero).includes(wanted));
    document
      .getElementById("no-heroes")
      ?.toggleAttribute("hidden", !!roll.querySelector(".hero:not([hidden])"));
    return !more?.hidden;
  }

  /** Open the life that the address names, even if the search had hidden it. */
  async function reveal(hash = location.hash) {
    const id = hash.slice(1);
    if (!id.startsWith("hero-")) return;
    const piece = isShown(id) ? undefined : (await archive()).find((one) => one.id === id);
    if (piece && !isShown(id)) roll.insertAdjacentHTML("beforeend", piece.html);
    const hero = document.getElementById(id);
    if (!(hero instanceof HTMLDetailsElement)) return;
    Object.assign(hero, { hidden: false, open: true }).scrollIntoView();
  }

  search.hidden = false;
  search.addEventListener("input", () => filter());
  offerMore("heroes", () => filter(true));
  // After Back, the browser fills the box in again without telling anybody.
  addEventListener("pageshow", () =>
    setTimeout(() => (search.value ? filter().then(() => reveal()) : reveal())),
  );
  addEventListener("popstate", () => filter().then(() => reveal()));
  roll.addEventListener("toggle", offerPicture, true);
}

/** @param {string} id */
const isShown = (id) => document.getElementById(id) !== null;

const ENTITIES = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&#34;": '"', "&#39;": "'" };

/**
 * Find a packed hero's id and words. Parsing thousands of them as HTML would take seconds.
 * @param {string} html
 */
function indexed(html) {
  const head = html.slice(0, html.indexOf("</summary>"));
  let text = `${head.replace(/<[^>]*>/g, "")} ${/data-also="([^"]*)/.exec(head)?.[1] ?? ""}`;
  for (const [entity, letter] of Object.entries(ENTITIES)) text = text.replaceAll(entity, letter);
  return { html, text: fold(text), id: /id="([^"]*)/.exec(head)?.[1] ?? "" };
}

/** @param {Event} event */
function offerPicture({ target: hero }) {
  const button = document.querySelector("template#hero-picture");
  if (!(hero instanceof Element && button instanceof HTMLTemplateElement)) return;
  if (!hero.querySelector(".save")) hero.append(button.content.cloneNode(true));
}

const roll = document.getElementById("roll");
const search = document.querySelector("input#hero-search");
if (roll && search instanceof HTMLInputElement) keepRoll(roll, search);

// Paper cannot be unfolded.
addEventListener("beforeprint", () => {
  const folded = [...document.querySelectorAll("details")].filter((details) => !details.open);
  /** @param {boolean} open */
  const set = (open) => {
    for (const details of folded) details.open = open;
  };
  set(true);
  addEventListener("afterprint", () => set(false), { once: true });
});
