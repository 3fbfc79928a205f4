// Fits each card's words to the card. Only the browser knows how wide its fonts are.

/** In points. */
const SMALLEST = 5.5;

/**
 * Make an element's type smaller until something fits, and say whether it came to.
 * @param {HTMLElement} element
 * @param {number} largest
 * @param {() => boolean} fits
 */
function shrink(element, largest, fits) {
  for (let size = largest; size >= SMALLEST; size -= 0.5) {
    element.style.fontSize = `${size}pt`;
    if (fits()) return true;
  }
  return false;
}

for (const card of document.querySelectorAll("article")) {
  const [face, name] = [card.children[0], card.getElementsByTagName("h2")[0]];
  // A name should stand beside the level, with no word of it broken.
  const level = name.previousElementSibling?.clientHeight ?? 0;
  name.style.overflowWrap = "normal";
  shrink(name, 12, () => name.scrollWidth <= name.clientWidth && name.clientHeight <= level * 1.2);
  name.style.overflowWrap = "";
  const fits = () => face.scrollHeight <= face.clientHeight;
  if (shrink(card, 9, fits)) continue;
  // With so many abilities, their names must do.
  card.classList.add("terse");
  shrink(card, 9, fits);
}
