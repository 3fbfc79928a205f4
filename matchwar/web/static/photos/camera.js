// Sending photographs. They wait apart from the taps, so that a slow one holds up no skirmish.

import { campaign, newId, part, pause, player } from "../frame/page.js";
import { refresh } from "../frame/screen.js";
import { ask, parsed, tell } from "../frame/sheet.js";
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
  for (const file of files) {
    const fields = { id: newId(), by: player(), about, caption };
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
  tell(paragraph(part("cancel-photos").dataset.said));
}

/**
 * Send a photograph, and show the answer. Resolves to false if none came, or it must be sent again.
 * @param {Shot} shot
 */
async function post({ fields, name, bytes }) {
  const body = new FormData();
  for (const [field, value] of Object.entries(fields)) body.set(field, value);
  body.set("campaign", campaign);
  body.set("photo", new Blob([bytes]), name);
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE + bytes.byteLength / SLOWEST);
  cancelling.signal.onabort = () => giveUp.abort();
  try {
    const response = await fetch("/api/photo", { method: "POST", body, signal: giveUp.signal });
    const answer = await response.json();
    const isElsewhere = response.status === 401 || answer.error?.code === "other-campaign";
    if (isElsewhere) location.reload();
    const isFinal = !isElsewhere && response.status !== 503;
    show(answer, name, isFinal);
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
function show({ ok, html = "", error }, name, isFinal) {
  if (ok) return tell(parsed(html));
  const message = error?.message ?? "";
  const refusal = paragraph(message.includes(name) ? message : `${name}: ${message}`);
  if (isFinal) ask(refusal);
  else tell(refusal);
}

/** @param {string | undefined} textContent */
function paragraph(textContent) {
  return Object.assign(document.createElement("p"), { textContent });
}

part("cancel-photos").addEventListener("click", cancel);
document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.matches(".camera [type=file]")) take(target);
});

unsent().then((shots) => {
  queue.unshift(...shots);
  drain();
});
