// Wiring the page: every tap goes to the outbox, and every change brings the screen up to date.

import "../board/board.js";
import "../photos/camera.js";
import "../hero_picture.js";
import "../map/map.js";
import "./overflow.js";
import "../journal/recap.js";
import { withFields } from "./forms.js";
import { drain, send, unfold } from "./outbox.js";
import { part, setPlayer } from "./page.js";
import { go, refresh, seen } from "./screen.js";
import { listen } from "./stream.js";

/** @param {HTMLElement} button */
async function press(button) {
  const { line, lines, then, joins } = button.dataset;
  const form = button.closest("form[data-command]");
  const commands = lines ? JSON.parse(lines) : [line];
  if (form instanceof HTMLFormElement) {
    if (!form.reportValidity()) return;
    commands.push(withFields(commands.pop(), form));
  }
  if (joins !== undefined) setPlayer("");
  const answer = await send(commands, then);
  if (answer.ok && form instanceof HTMLFormElement) form.reset();
  if (answer.players && joins !== undefined) {
    // The button's reference outlasts a renaming, which the name would not.
    const buttons = document.querySelectorAll("button[data-join]");
    const own = [...buttons].find((one) => one.textContent === answer.players?.[0]);
    join(own?.getAttribute("data-join") ?? answer.players[0]);
  }
}

/** @param {string} player */
function join(player) {
  setPlayer(player);
  go(location.hash === "#join" ? "" : location.hash.slice(1));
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
  const target = event.target instanceof Element ? event.target : null;
  const button = target?.closest("[data-line], [data-lines], [data-join], [data-go], a[href^='#']");
  if (!(button instanceof HTMLElement || button instanceof SVGElement)) return;
  event.preventDefault();
  if (button.matches(".remedy")) button.closest("dialog")?.close();
  if (button.dataset.join) join(button.dataset.join);
  else if (button.matches("[data-line], [data-lines]")) press(/** @type {HTMLElement} */ (button));
  else go(button.dataset.go ?? button.getAttribute("href")?.slice(1) ?? "");
});
document.addEventListener("input", (event) => search(event.target));
document.addEventListener("submit", (event) => {
  if (event.target instanceof HTMLFormElement && event.target.method === "dialog") return;
  event.preventDefault();
  search(event.target);
});
part("answer").addEventListener("click", unfold);
document.addEventListener("shown", async () => {
  if (document.body.dataset.showing === "editor") (await import("../editor/editor.js")).mount();
});
addEventListener("hashchange", () => refresh());

refresh().then(drain);
listen((tick, isFirst) => {
  if (isFirst || tick !== seen()) refresh(false);
  document.dispatchEvent(new CustomEvent("tick", { detail: tick }));
});
