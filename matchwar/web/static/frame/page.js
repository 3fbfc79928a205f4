// The shell's elements, and what a phone keeps. All of that belongs to one campaign.

export const campaign = document.body.dataset.campaign ?? "";

/**
 * Find an element that the page is known to have.
 * @param {string} id
 */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * List the elements that match a selector.
 * @param {string} selector
 * @param {ParentNode} within
 */
export function all(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * Copy what a template holds.
 * @param {string} id
 */
export function copyOf(id) {
  const { content } = /** @type {HTMLTemplateElement} */ (part(id));
  return /** @type {DocumentFragment} */ (content.cloneNode(true));
}

/**
 * @template T
 * @param {string} name
 * @param {T} otherwise
 * @returns {T}
 */
export function kept(name, otherwise) {
  return JSON.parse(localStorage.getItem(`${campaign}/${name}`) ?? "null") ?? otherwise;
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function keep(name, value) {
  localStorage.setItem(`${campaign}/${name}`, JSON.stringify(value ?? null));
}

/** Give the permanent reference of this phone's player, if they have joined. */
export function player() {
  return kept("player", "");
}

/** Give this phone's own id, by which two phones with one player are told apart. */
export function sender() {
  if (!kept("sender", "")) keep("sender", newId());
  return kept("sender", "");
}

// Plain HTTP is no secure context, and has no crypto.randomUUID.
export function newId() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/**
 * Give a signal that aborts after a time. AbortSignal.timeout needs Safari 16.
 * @param {number} milliseconds
 */
export function deadline(milliseconds) {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), milliseconds);
  return giveUp.signal;
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * Tell the other modules of something.
 * @param {string} name
 * @param {unknown} [detail]
 */
export function announce(name, detail) {
  document.dispatchEvent(new CustomEvent(name, { detail }));
}

/**
 * @param {string} name
 * @param {(detail: any) => void} listener
 */
export function on(name, listener) {
  document.addEventListener(name, (event) => listener(/** @type {CustomEvent} */ (event).detail));
}

/**
 * Put a name in the form in which it is searched.
 * @param {string | null | undefined} name
 */
export function folded(name) {
  return (name ?? "").trim().toLowerCase().replaceAll("ё", "е");
}
