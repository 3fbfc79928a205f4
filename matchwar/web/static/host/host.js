// The host's page: its forms work by themselves, and this keeps the room up to date.

import { dress } from "../frame/dress.js";
import { morph } from "../frame/morph.js";
import { deadline, part, pause } from "../frame/page.js";

const EVERY = 1500;
/** How long nobody may join before the page says what to try. */
const TOO_LONG = 45000;

let isLeaving = false;

async function look() {
  const response = await fetch("/host/room", { signal: deadline(10000) }).catch(() => null);
  part("gone").hidden = isLeaving || Boolean(response?.ok);
  if (!response?.ok || isLeaving) return;
  const fresh = Object.assign(document.createElement("template"), {
    innerHTML: await response.text(),
  });
  const shown = (/** @type {ParentNode} */ room) =>
    room.querySelector("#code")?.getAttribute("data-of");
  // Another start of the program has opened another campaign, or this one has been lost.
  if (shown(fresh.content) !== shown(part("room"))) return location.reload();
  morph(part("room"), fresh.content);
  dress();
}

document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.files?.length) target.form?.requestSubmit();
});
document.addEventListener("submit", (event) => {
  const { warning } = /** @type {HTMLFormElement} */ (event.target).dataset;
  // A double click would otherwise begin two campaigns.
  if (isLeaving || (warning && !confirm(warning))) return event.preventDefault();
  isLeaving = true;
  document.body.setAttribute("aria-busy", "true");
});
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
setTimeout(() => {
  if (document.querySelector("#joined .faint")) part("no-phone").setAttribute("open", "");
}, TOO_LONG);

dress();
for (;;) {
  await pause(EVERY);
  await look();
}
