// Saying who holds the phone. Nothing changes until a name has been accepted.

import { all, keep, on } from "./page.js";
import { go } from "./screen.js";

/** @param {string} name */
function seated(name) {
  const key = (/** @type {string | null} */ text) => text?.trim().toLowerCase();
  return all("[data-join]").find((button) => key(button.textContent) === key(name));
}

/** @param {string} player */
function join(player) {
  keep("player", player);
  go(location.hash === "#join" ? "" : location.hash.slice(1));
}

document.addEventListener(
  "click",
  (event) => {
    const button = event.target instanceof Element && event.target.closest("[data-join], #add-me");
    if (!(button instanceof HTMLButtonElement)) return;
    // A name that is at the table already is simply chosen, even if another phone has it.
    const chosen = button.form ? seated(`${new FormData(button.form).get("names")}`) : button;
    if (!chosen) return;
    event.stopPropagation();
    event.preventDefault();
    join(chosen.dataset.join ?? "");
  },
  true,
);
on("logged", ({ button, answer }) => {
  // The button's reference outlasts a renaming, which the name would not.
  if (button.id === "add-me") join(seated(answer.players[0])?.dataset.join ?? answer.players[0]);
});
