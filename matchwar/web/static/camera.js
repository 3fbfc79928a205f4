// Sending photographs. They wait apart from the taps, so that a slow one holds up no skirmish.

import { newId } from "./outbox.js";
import { part, pause, player } from "./page.js";
import { refresh } from "./screen.js";
import { drop, keep, unsent } from "./unsent_photos.js";

/**
 * @typedef {import("./unsent_photos.js").Shot} Shot
 * @typedef {import("./outbox.js").Answer} Answer
 */

const PATIENCE = 120000;
const RETRY = 2000;

/** @type {Shot[]} */
const queue = [];
let isSending = false;

/** @param {HTMLInputElement} input */
async function take(input) {
  const form = /** @type {HTMLFormElement} */ (input.form);
  const files = [...(input.files ?? [])];
  const { about = "" } = form.dataset;
  const caption = `${new FormData(form).get("caption")}`;
  for (const file of files) {
    const fields = { id: newId(), by: player() ?? "", about, caption };
    const shot = { fields, name: file.name, bytes: await file.arrayBuffer(), at: Date.now() };
    await keep(shot);
    queue.push(shot);
    drain();
  }
  if (files.length) form.reset();
}

/** Send whatever is waiting, one photograph at a time, each until it is answered. */
async function drain() {
  if (isSending) return;
  isSending = true;
  for (let [shot] = queue; shot; [shot] = queue) {
    part("unsaved-photo").hidden = false;
    if (await post(shot)) {
      queue.shift();
      await drop(shot);
      await refresh(false);
    } else await pause(RETRY);
  }
  part("unsaved-photo").hidden = true;
  isSending = false;
}

/**
 * Send a photograph, and show the answer. Resolves to false if it must be sent again.
 * @param {Shot} shot
 */
async function post({ fields, name, bytes }) {
  const body = new FormData();
  for (const [field, value] of Object.entries(fields)) body.set(field, value);
  body.set("photo", new Blob([bytes]), name);
  try {
    const signal = AbortSignal.timeout(PATIENCE);
    const response = await fetch("/api/photo", { method: "POST", body, signal });
    if (response.status === 401) location.reload();
    show(await response.json());
    return ![401, 503].includes(response.status);
  } catch {
    return false;
  }
}

/** @param {Answer} answer */
function show({ ok, html = "", error }) {
  const text = document.createElement("div");
  if (ok) text.innerHTML = html;
  else Object.assign(text, { className: "photo-refused", textContent: error?.message });
  part("answer").replaceChildren(text);
}

document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.matches(".camera [type=file]")) take(target);
});

unsent().then((shots) => {
  queue.unshift(...shots);
  drain();
});
