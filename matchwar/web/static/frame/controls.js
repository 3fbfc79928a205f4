// What a touch does: send a command, open or close a sheet, or go to another screen.

import { valuesOf } from "./forms.js";
import { arm, isBounce, isMeant } from "./guard.js";
import { send } from "./outbox.js";
import { announce, copyOf, part } from "./page.js";
import { go, refresh, seen, stay } from "./screen.js";
import { ask, open } from "./sheet.js";

/**
 * Send a button's command with its form's fields. One with `data-confirm` says that first.
 * @param {HTMLElement} button
 */
async function press(button) {
  const { tap, typed, then, confirm } = button.dataset;
  const form = button.closest("form[data-command]");
  if (form instanceof HTMLFormElement && !form.reportValidity()) return;
  if (!isMeant(button)) return;
  const values = form instanceof HTMLFormElement ? valuesOf(form) : {};
  const command = tap ? JSON.parse(tap) : `${typed} ${values.line ?? ""}`.trim();
  if (tap) Object.assign(command.values, values);
  const label = tap ? (button.getAttribute("aria-label") ?? button.textContent) : command;
  button.closest("dialog")?.close();
  // What arrives while the warning is read is not what the tap was about.
  const since = seen();
  if (confirm && !(await ask(confirming(confirm)))) return;
  const answer = await send({ command, label, next: then, seen: since });
  if (answer?.ok && form instanceof HTMLFormElement) form.reset();
  if (answer?.ok) announce("logged", { button, answer });
}

/** @param {string} warning */
function confirming(warning) {
  const question = copyOf("confirming");
  Object.assign(question.querySelector("h2") ?? {}, { textContent: warning });
  return question;
}

/** @param {EventTarget | null} field */
function search(field) {
  const form = field instanceof Element ? field.closest("form[data-screen]") : null;
  if (!(form instanceof HTMLFormElement)) return;
  const query = new URLSearchParams([...new FormData(form)].map(([key, text]) => [key, `${text}`]));
  stay(`${form.dataset.screen}?${query}`);
  refresh();
}

document.addEventListener("click", (event) => {
  const selector = "[data-tap], [data-typed], [data-opens], [data-closes], [data-go], a[href^='#']";
  const control = event.target instanceof Element && event.target.closest(selector);
  if (!(control instanceof HTMLElement || control instanceof SVGElement)) return;
  event.preventDefault();
  const { tap, typed, opens, closes, toggles } = control.dataset;
  if (control instanceof HTMLElement && (tap ?? typed) !== undefined) return void press(control);
  control.closest("dialog")?.close();
  if (opens) open(/** @type {HTMLDialogElement} */ (part(opens)));
  else if (closes === undefined && !(toggles && isBounce(toggles))) {
    go(control.dataset.go ?? control.getAttribute("href")?.slice(1), !control.closest("main"));
  }
});
document.addEventListener("input", ({ target }) => search(target));
document.addEventListener("submit", (event) => {
  if (/** @type {HTMLFormElement} */ (event.target).method !== "dialog") event.preventDefault();
  search(event.target);
});
document.addEventListener("toggle", () => arm(), true);
