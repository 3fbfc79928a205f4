// The shell's elements, and who holds the phone.

/**
 * Find an element that the shell is known to have.
 * @param {string} id
 */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** Give the permanent reference of this phone's player, if they have joined. */
export function player() {
  return localStorage.getItem("player");
}

/** @param {string} ref */
export function setPlayer(ref) {
  localStorage.setItem("player", ref);
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
