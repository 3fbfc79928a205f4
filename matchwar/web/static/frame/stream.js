// Listening for every change. EventSource would hide the heartbeat, so the stream is read by hand.

import { part, pause } from "./page.js";

/** The server speaks every five seconds. iOS kills a stream with no error, and this finds it out. */
const SILENCE = 12000;
const RETRY = 1000;

/** @typedef {(event: {tick: number, campaign: string}, isFirst: boolean) => void} OnTick */

let connection = new AbortController();

/**
 * Listen for ever, except in a hidden tab: a browser has only six connections to give.
 * @param {OnTick} onTick
 */
export async function listen(onTick) {
  document.addEventListener("visibilitychange", () => connection.abort());
  addEventListener("pageshow", (event) => event.persisted && connection.abort());
  for (;;) {
    connection = new AbortController();
    if (!document.hidden) {
      await hear(onTick, connection).catch(() => {});
      part("offline").hidden = document.hidden;
    }
    await pause(connection.signal.aborted ? 0 : RETRY);
  }
}

/**
 * @param {OnTick} onTick
 * @param {AbortController} own
 */
async function hear(onTick, own) {
  let watchdog = setTimeout(() => own.abort(), SILENCE);
  const response = await fetch("/api/events", { signal: own.signal });
  if (response.status === 401) location.reload();
  if (!response.ok || !response.body) return;
  const reader = response.body.getReader();
  let text = "";
  let isFirst = true;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => own.abort(), SILENCE);
    const lines = (text + new TextDecoder().decode(read.value)).split("\n");
    text = lines.pop() ?? "";
    const last = lines.filter((line) => line.startsWith("data:")).pop();
    if (last) {
      part("offline").hidden = true;
      onTick(JSON.parse(last.slice("data:".length)), isFirst);
      isFirst = false;
    }
  }
}
