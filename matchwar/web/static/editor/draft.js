// The draft and its undo. It is kept in IndexedDB, which has room for a photograph.

import { campaign } from "../frame/page.js";
import { blank } from "./sketch.js";

/**
 * The `photo` is as it was taken, and the `picture` is that straightened. Both are JPEG bytes,
 * since a private Safari tab stores no Blob. The `corners` go clockwise from A1, as shares of the
 * photo's width and height. The `base` stands for the campaign's map as the draft was begun.
 * @typedef {{sketch: import("./sketch.js").Sketch, photo: ArrayBuffer | null,
 *   corners: import("../chart_view.js").Point[], picture: ArrayBuffer | null, base: string}} Draft
 */

const MOST_UNDONE = 300;
const STORE = "draft";

/** @returns {Draft} */
export function empty() {
  return { sketch: blank(), photo: null, corners: [], picture: null, base: "unknown" };
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answered(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** It sends `change` after each change, and `unkept` the first time that one cannot be stored. */
export class Drafts extends EventTarget {
  now = empty();
  /** @type {Draft[]} */
  past = [];
  /** @type {Draft[]} */
  future = [];
  /** @type {IDBDatabase | undefined} */
  #base;
  /** @type {Partial<Draft>} */
  #stored = {};
  #hasWarned = false;

  /** Take up the draft that this browser has kept, if any. */
  async restore() {
    try {
      const opening = indexedDB.open(`${campaign}/editor`);
      opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
      this.#base = await answered(opening);
      const store = this.#base.transaction(STORE).objectStore(STORE);
      const keys = Object.keys(this.now);
      const values = await Promise.all(keys.map((key) => answered(store.get(key))));
      const kept = keys.map((key, place) => [key, values[place]]);
      this.#stored = Object.fromEntries(kept.filter(([, value]) => value !== undefined));
      this.now = { ...this.now, ...this.#stored };
    } catch {
      this.#base = undefined;
    }
  }

  get isEmpty() {
    return !this.now.photo && !this.now.sketch.provinces.length;
  }

  /**
   * @param {Partial<Draft>} changes
   * @param {boolean} isAfterthought Whether it is undone together with the last change.
   */
  change(changes, isAfterthought = false) {
    if (!isAfterthought) this.past = [...this.past.slice(-MOST_UNDONE), this.now];
    this.future = [];
    this.#become({ ...this.now, ...changes });
  }

  undo() {
    this.#step(this.past, this.future);
  }

  redo() {
    this.#step(this.future, this.past);
  }

  /**
   * @param {Draft[]} from
   * @param {Draft[]} to
   */
  #step(from, to) {
    const draft = from.pop();
    if (!draft) return;
    to.push(this.now);
    this.#become(draft);
  }

  /** @param {Draft} draft */
  #become(draft) {
    this.now = draft;
    this.dispatchEvent(new Event("change"));
    if (!this.#base) return this.#warn();
    try {
      const writing = this.#base.transaction(STORE, "readwrite");
      writing.onabort = () => this.#warn();
      for (const key of /** @type {(keyof Draft)[]} */ (Object.keys(draft))) {
        if (draft[key] !== this.#stored[key]) writing.objectStore(STORE).put(draft[key], key);
      }
      writing.commit();
      this.#stored = draft;
    } catch {
      this.#warn();
    }
  }

  #warn() {
    this.#stored = {};
    if (!this.#hasWarned) this.dispatchEvent(new Event("unkept"));
    this.#hasWarned = true;
  }
}
