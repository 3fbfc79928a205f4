// What a touch does: send a command, open or close a sheet, or go to another screen.

import { valuesOf } from "./forms.js";
import { arm, isMeant } from "./guard.js";
import { send } from "./outbox.js";
import { announce, copyOf, part } from "./page.js";
import { go, refresh, seen } from "./screen.js";
import { ask, open } from "./sheet.js";

/** @type {WeakMap<Element, number>} The tick at which each half-typed form was begun. */
const begun = new WeakMap();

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
  if (confirm && !Object.keys(values).length && !(await ask(confirming(confirm)))) return;
  // An amendment is typed over the entry as it was, whatever has arrived since.
  const since = (typed && form && begun.get(form)) || seen();
  const answer = await send({ command, label, next: then, seen: since });
  if (form) begun.delete(form);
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
  history.replaceState(null, "", `#${form.dataset.screen}?${query}`);
  refresh();
}

document.addEventListener("click", (event) => {
  const selector = "[data-tap], [data-typed], [data-opens], [data-closes], [data-go], a[href^='#']";
  const control = event.target instanceof Element && event.target.closest(selector);
  if (!(control instanceof HTMLElement || control instanceof SVGElement)) return;
  event.preventDefault();
  const { tap, typed, opens, closes } = control.dataset;
  if (control instanceof HTMLElement && (tap ?? typed) !== undefined) return void press(control);
  control.closest("dialog")?.close();
  if (opens) open(/** @type {HTMLDialogElement} */ (part(opens)));
  else if (closes === undefined) go(control.dataset.go ?? control.getAttribute("href")?.slice(1));
});
document.addEventListener("input", ({ target }) => {
  const form = target instanceof HTMLInputElement && target.form;
  if (form && !begun.has(form)) begun.set(form, seen());
  search(target);
});
document.addEventListener("submit", (event) => {
  if (/** @type {HTMLFormElement} */ (event.target).method !== "dialog") event.preventDefault();
  search(event.target);
});
document.addEventListener("toggle", arm, true);
