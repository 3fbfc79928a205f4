// Sending photographs. They wait apart from the taps, so that a slow one holds up no skirmish.

import { newId } from "../frame/outbox.js";
import { part, pause, player } from "../frame/page.js";
import { refresh } from "../frame/screen.js";
import { drop, keep, unsent } from "./unsent.js";

/**
 * @typedef {import("./unsent.js").Shot} Shot
 * @typedef {import("../frame/outbox.js").Answer} Answer
 */

const PATIENCE = 120000;
/** Bytes a millisecond. A large file is waited for longer, or it would start again for ever. */
const SLOWEST = 100;
const RETRY = 2000;

/** @type {Shot[]} */
const queue = [];
/** @type {HTMLElement[]} They stay above later answers, until the player sends something anew. */
let refusals = [];
let isSending = false;
let cancelling = new AbortController();

/** @param {HTMLInputElement} input */
async function take(input) {
  const form = /** @type {HTMLFormElement} */ (input.form);
  const files = [...(input.files ?? [])];
  const { about = "" } = form.dataset;
  const caption = `${new FormData(form).get("caption")}`;
  const { signal } = cancelling;
  if (files.length) form.reset();
  if (!isSending) refusals = [];
  for (const file of files) {
    const fields = { id: newId(), by: player() ?? "", about, caption };
    const shot = { fields, name: file.name, bytes: await file.arrayBuffer(), at: Date.now() };
    await keep(shot);
    if (signal.aborted) return drop(shot);
    queue.push(shot);
    drain();
  }
}

/** Send whatever is waiting, one photograph at a time, each until it is answered or cancelled. */
async function drain() {
  part("unsaved-photo").hidden = !queue.length;
  if (isSending) return;
  isSending = true;
  for (let [shot] = queue; shot; [shot] = queue) {
    if (await post(shot)) {
      queue.shift();
      await drop(shot);
      await refresh(false);
    } else await pause(RETRY);
  }
  part("unsaved-photo").hidden = true;
  isSending = false;
}

/** Give up the photograph that is on its way, and those behind it. */
async function cancel() {
  cancelling.abort();
  cancelling = new AbortController();
  await Promise.all(queue.splice(0).map(drop));
  part("unsaved-photo").hidden = !queue.length;
  show(paragraph(part("cancel-photos").dataset.said));
}

/**
 * Send a photograph, and show the answer. Resolves to false if none came, or it must be sent again.
 * @param {Shot} shot
 */
async function post({ fields, name, bytes }) {
  const body = new FormData();
  for (const [field, value] of Object.entries(fields)) body.set(field, value);
  body.set("photo", new Blob([bytes]), name);
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE + bytes.byteLength / SLOWEST);
  cancelling.signal.onabort = () => giveUp.abort();
  try {
    const response = await fetch("/api/photo", { method: "POST", body, signal: giveUp.signal });
    if (response.status === 401) location.reload();
    const isFinal = ![401, 503].includes(response.status);
    tell(await response.json(), name, isFinal);
    return isFinal;
  } catch {
    return false;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {Answer} answer
 * @param {string} name The file's, which the laptop does not know if it refused to read the upload.
 * @param {boolean} isFinal
 */
function tell({ ok, html = "", error }, name, isFinal) {
  if (ok) return show(Object.assign(document.createElement("div"), { innerHTML: html }));
  const message = error?.message ?? "";
  const refusal = paragraph(message.includes(name) ? message : `${name}: ${message}`);
  refusal.className = "photo-refused";
  if (!isFinal) return show(refusal);
  refusals.push(refusal);
  show();
}

/** @param {string | undefined} textContent */
function paragraph(textContent) {
  return Object.assign(document.createElement("p"), { textContent });
}

/** @param {HTMLElement[]} latest */
function show(...latest) {
  const text = document.createElement("div");
  text.append(...refusals, ...latest);
  part("answer").replaceChildren(text);
  part("answer").scrollTop = 0;
}

part("cancel-photos").addEventListener("click", cancel);
document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.matches(".camera [type=file]")) take(target);
});

unsent().then((shots) => {
  queue.unshift(...shots);
  drain();
});
