// Finding any hero of a side by its letters, or naming a new one.

import { isMeant } from "../frame/guard.js";
import { send } from "../frame/outbox.js";
import { all, folded, part } from "../frame/page.js";
import { fetchScreen } from "../frame/screen.js";
import { open, parsed } from "../frame/sheet.js";

/** @typedef {import("./draft.js").Hero} Hero */

const MOST_FOUND = 12;

/** @type {Map<string, HTMLElement[]>} Each force's heroes, as they were last fetched. */
const fetched = new Map();

const dialog = () => /** @type {HTMLDialogElement} */ (part("picker"));
const input = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (part(id));

/** @param {string} force */
async function fetchHeroes(force) {
  const screen = await fetchScreen(`heroes?${new URLSearchParams({ force })}`);
  if (screen) fetched.set(force, all("[data-hero]", parsed(screen.html)));
  return fetched.get(force) ?? [];
}

/** @param {HTMLElement[]} heroes */
function list(heroes) {
  const typed = folded(input("hero-name").value);
  const place = (/** @type {HTMLElement} */ chip) => folded(chip.textContent).indexOf(typed);
  const found = heroes.filter((chip) => place(chip) >= 0);
  found.sort((one, other) => Math.sign(place(one)) - Math.sign(place(other)));
  part("found-heroes").replaceChildren(...found.slice(0, MOST_FOUND));
  part("naming").hidden = !typed || found.some((chip) => folded(chip.textContent) === typed);
}

/**
 * Open the picker for a force, and pass on the hero that is chosen or named there.
 * @param {string} force
 * @param {HTMLElement[]} atHand Its chips, which will do if the rest cannot be fetched.
 * @param {(hero: Hero) => void} choose
 */
export function pick(force, atHand, choose) {
  const copies = atHand.map((chip) => /** @type {HTMLElement} */ (chip.cloneNode(true)));
  for (const copy of copies) copy.hidden = false;
  const relist = () => list(fetched.get(force) ?? copies);
  input("hero-name").value = input("hero-marks").value = "";
  input("hero-name").oninput = relist;
  dialog().onclick = async ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    const isNaming = target.id === "name-hero" && !part("naming").hidden && isMeant(target);
    if (!(target.dataset.hero || isNaming)) return;
    dialog().close();
    const chip = isNaming ? await named(force) : target;
    if (chip?.dataset.hero) choose(JSON.parse(chip.dataset.hero));
  };
  relist();
  open(dialog());
  fetchHeroes(force).then(relist);
}

/**
 * Name a match of the force, and give the new hero's chip. A refusal brings the picker back.
 * @param {string} force
 */
async function named(force) {
  const [name, marks] = [input("hero-name").value.trim(), input("hero-marks").value.trim()];
  const before = new Set(fetched.get(force)?.map((chip) => chip.dataset.hero));
  const values = { source: force, recruit: marks ? `${name}:${marks}` : name };
  const answer = await send({
    command: { words: "match name", values },
    label: name,
    isAside: true,
  });
  if (!answer?.ok) return void (dialog() && open(dialog()));
  const fresh = (await fetchHeroes(force)).filter((chip) => !before.has(chip.dataset.hero));
  return fresh.find((chip) => folded(chip.textContent) === folded(name)) ?? fresh[0];
}
