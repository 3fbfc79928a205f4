// The list of the taps that have not reached the laptop, from which each can be cancelled.

import { arm, isMeant } from "./guard.js";
import { cancel, unsent } from "./outbox.js";
import { copyOf, on, part } from "./page.js";

const clock = new Intl.DateTimeFormat(document.documentElement.lang, { timeStyle: "medium" });

function list() {
  const taps = unsent();
  part("unsent").hidden = !taps.length;
  Object.assign(part("unsent").querySelector("b") ?? {}, {
    textContent: taps.map((tap) => tap.label).join(", "),
  });
  const shown = [...part("unsent-list").querySelectorAll("button")].map((one) => one.dataset.means);
  if (`${shown}` !== `${taps.map((tap) => tap.id)}`) {
    part("unsent-list").replaceChildren(...taps.map(item));
  }
  if (!taps.length) /** @type {HTMLDialogElement} */ (part("unsent-sheet")).close();
  arm();
}

/** @param {import("./outbox.js").Tap} tap */
function item(tap) {
  const copy = copyOf("unsent-item");
  const [label, time, button] = copy.querySelectorAll("li > *");
  label.textContent = tap.label;
  time.textContent = clock.format(tap.at);
  button.setAttribute("data-means", tap.id);
  return copy;
}

part("unsent-list").addEventListener("click", ({ target }) => {
  if (target instanceof HTMLButtonElement && isMeant(target)) cancel(target.dataset.means ?? "");
});
on("outbox", list);
on("held-up", (why) => {
  part("unsent-why").textContent = why;
});
list();
