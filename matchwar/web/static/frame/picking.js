// Picking several from a long list: a search box, a tray for what is picked, and counters.

import { valuesOf } from "./forms.js";
import { arm, isBounce } from "./guard.js";
import { all, copyOf, folded, on } from "./page.js";

const field = (/** @type {string} */ selector) =>
  /** @type {HTMLInputElement | null} */ (document.querySelector(selector));

function draw() {
  const letters = folded(field("#sieve")?.value);
  const picked = all(".tray input").map((one) => one.getAttribute("value"));
  for (const one of all("[data-called]")) {
    const copies = picked.filter((value) => value === one.dataset.pick).length;
    const isUsedUp = copies >= Number(one.dataset.copies ?? Number.POSITIVE_INFINITY);
    one.hidden = isUsedUp || !folded(one.dataset.called).includes(letters);
  }
  for (const form of /** @type {HTMLFormElement[]} */ (all("form[data-picking]"))) {
    const isEmpty = !Object.keys(valuesOf(form)).length;
    for (const button of all("[data-tap]", form)) button.toggleAttribute("disabled", isEmpty);
  }
  arm();
}

/**
 * @param {string} value
 * @param {string} label
 */
function pick(value, label) {
  const [tray] = all(".tray");
  const chip = copyOf("picked");
  Object.assign(all("input", chip)[0], { name: tray.dataset.field, value });
  all("button span", chip)[0].textContent = label;
  tray.append(chip);
  tray.scrollLeft = tray.scrollWidth;
  Object.assign(field("#sieve") ?? {}, { value: "" });
}

/** @param {HTMLElement} button */
function step(button) {
  const [count] = /** @type {HTMLInputElement[]} */ (all("input", button.parentElement ?? button));
  const wanted = Math.min(Number(count.value) + Number(button.dataset.step), Number(count.max));
  count.value = wanted > 0 ? `${wanted}` : "";
  draw();
}

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("[data-pick], [data-step], .picked");
  if (!(button instanceof HTMLElement)) return;
  if (button.dataset.step) return step(button);
  // The next one has slid under the thumb by the time that it bounces.
  if (isBounce("picking")) return;
  if (button.dataset.pick) pick(button.dataset.pick, button.dataset.called ?? "");
  else button.parentElement?.remove();
  draw();
});
document.addEventListener("submit", ({ target }) => {
  if (!(target instanceof HTMLFormElement && target.id === "new-card")) return;
  const [name, level] = [...new FormData(target).values()].map((one) => `${one}`.trim());
  pick(`${name}:${level}`, `${name} ${level}`);
  target.reset();
  draw();
});
document.addEventListener("reset", ({ target }) => {
  if (target instanceof Element) target.querySelector(".tray")?.replaceChildren();
  draw();
});
document.addEventListener("input", draw);
on("shown", draw);
