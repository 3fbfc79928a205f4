// Keeping photographs across a reload. Where the browser gives no storage, they last as the page does.

/**
 * Safari cannot store a File, so a shot has its bytes.
 * @typedef {{fields: {id: string, by: string, about: string, caption: string}, name: string,
 *   bytes: ArrayBuffer, at: number}} Shot
 */

import { campaign } from "../frame/page.js";

const STORE = "shots";

/**
 * Make one request of the store, and wait until it is saved. Resolves to nothing on a failure.
 * @template T
 * @param {(store: IDBObjectStore) => IDBRequest<T>} ask
 * @returns {Promise<T | undefined>}
 */
function stored(ask) {
  return new Promise((resolve) => {
    const opening = indexedDB.open(`${campaign}/unsent-photos`);
    opening.onupgradeneeded = () =>
      opening.result.createObjectStore(STORE, { keyPath: "fields.id" });
    opening.onerror = () => resolve(undefined);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, "readwrite");
      const request = ask(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => resolve(undefined);
      opening.result.close();
    };
  });
}

/** @param {Shot} shot */
export function keep(shot) {
  return stored((store) => store.put(shot));
}

/** @param {Shot} shot */
export function drop(shot) {
  return stored((store) => store.delete(shot.fields.id));
}

/** List those that an earlier page left, in the order that they were taken. */
export async function unsent() {
  /** @type {Shot[]} */
  const shots = (await stored((store) => store.getAll())) ?? [];
  return shots.sort((one, other) => one.at - other.at);
}
