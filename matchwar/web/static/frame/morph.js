// Bringing the page up to date in place, so that input, focus and scroll all stay.

/**
 * Make the children of one node like those of another, which is used up.
 * @param {Node} old
 * @param {Node} fresh
 */
export function morph(old, fresh) {
  const wanted = [...fresh.childNodes];
  const ids = new Set(wanted.map(idOf));
  const spare = new Set(old.childNodes);
  for (const gone of [...spare].filter((node) => idOf(node) && !ids.has(idOf(node)))) gone.remove();
  let next = old.firstChild;
  for (const node of wanted) {
    const match = counterpart(node, next);
    if (!match) {
      old.insertBefore(node, next);
      continue;
    }
    // Moving a node takes its focus away, so whatever stands before it moves instead.
    while (next && next !== match) {
      const skipped = next;
      next = next.nextSibling;
      old.appendChild(skipped);
    }
    spare.delete(match);
    update(match, node);
    next = match.nextSibling;
  }
  for (const node of spare) node.remove();
}

/**
 * Find the old node that a new one updates. One with no id never reaches past one that has.
 * @param {Node} node
 * @param {ChildNode | null} from
 */
function counterpart(node, from) {
  for (let one = from; one; one = one.nextSibling) {
    if (isSame(one, node)) return one;
    if (!idOf(node) && (idOf(one) || !(node instanceof Element))) break;
  }
  return null;
}

/** @param {Node} node */
function idOf(node) {
  return node instanceof Element ? node.id : "";
}

/**
 * @param {Node} one
 * @param {Node} other
 */
function isSame(one, other) {
  if (one.nodeName !== other.nodeName || idOf(one) !== idOf(other)) return false;
  // A ticked box must never come to stand for another hero.
  const sameField = (/** @type {string} */ name) =>
    !(one instanceof HTMLInputElement && other instanceof HTMLInputElement) ||
    one.getAttribute(name) === other.getAttribute(name);
  const isChoice = one instanceof HTMLInputElement && ["checkbox", "radio"].includes(one.type);
  return sameField("name") && (!isChoice || sameField("value"));
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function update(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.hasAttribute("data-keep")) return;
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  morph(old, fresh);
}
