// Saves a hero's page as one picture, for a chat.

const WIDTH = 540;
const MARGIN = 36;
const SCALE = 2;
/** Phones refuse a taller canvas. */
const TALLEST = 7000;
const SERIF = '"Iowan Old Style", Palatino, Georgia, "DejaVu Serif", serif';
/** @type {Record<string, {size: number, colour: string, above: number}>} */
const STYLES = {
  title: { size: 34, colour: "#8e2a1c", above: 0 },
  honour: { size: 20, colour: "#7d5a12", above: 4 },
  faint: { size: 16, colour: "#6e614c", above: 12 },
  text: { size: 18, colour: "#2c2419", above: 6 },
};

/**
 * Break a text into lines that fit, in the font that the pen has.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} text
 */
function wrapped(pen, text) {
  const lines = [""];
  for (const word of text.trim().match(/\S{1,24}\s*/gu) ?? []) {
    const longer = lines[lines.length - 1] + word;
    if (pen.measureText(longer.trimEnd()).width > WIDTH - 2 * MARGIN) lines.push(word);
    else lines[lines.length - 1] = longer;
  }
  return lines.map((line) => line.replace(/\s+/g, " "));
}

/**
 * Go through the page from the top, and return its height. A canvas ignores what falls outside it.
 * @param {CanvasRenderingContext2D} pen
 * @param {Element} page Its parts name their styles in `data-drawn`.
 */
function write(pen, page) {
  let y = MARGIN;
  for (const part of page.querySelectorAll("[data-drawn], p, dt, dd, img")) {
    if (part instanceof HTMLImageElement) {
      const height = (Math.min(WIDTH - 2 * MARGIN, part.width) * part.height) / part.width;
      const width = (height * part.width) / part.height;
      pen.drawImage(part, (WIDTH - width) / 2, y + 12, width, height);
      y += height + 12;
      continue;
    }
    const { size, colour, above } =
      STYLES[part.getAttribute("data-drawn") ?? (part.matches("dt") ? "faint" : "text")];
    Object.assign(pen, { font: `${size}px ${SERIF}`, fillStyle: colour, textBaseline: "top" });
    y += above;
    for (const line of wrapped(pen, part.textContent ?? "")) {
      pen.fillText(line, MARGIN, y);
      y += size * 1.35;
    }
  }
  return Math.min(y + MARGIN, TALLEST);
}

/**
 * Copy the page, with an image of its own in place of each photograph that it only refers to.
 * @param {Element} shown
 */
async function withImages(shown) {
  const page = /** @type {Element} */ (shown.cloneNode(true));
  for (const use of page.querySelectorAll("use")) {
    const stored = document.querySelector(`${use.getAttribute("href")} image`);
    use.replaceWith(Object.assign(new Image(), { src: stored?.getAttribute("href") }));
  }
  const images = [...page.querySelectorAll("img")];
  // A lazy image that is in no document would never load.
  await Promise.allSettled(images.map((one) => Object.assign(one, { loading: "eager" }).decode()));
  return page;
}

/** @param {Element} shown */
async function save(shown) {
  const page = await withImages(shown);
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d");
  if (!pen) return;
  const height = write(pen, page);
  Object.assign(canvas, { width: WIDTH * SCALE, height: height * SCALE });
  pen.scale(SCALE, SCALE);
  Object.assign(pen, { fillStyle: "#fffbf1", strokeStyle: "#b5862a", lineWidth: 2 });
  pen.fillRect(0, 0, WIDTH, height);
  pen.strokeRect(12, 12, WIDTH - 24, height - 24);
  write(pen, page);
  const name = page.querySelector("[data-drawn=title]")?.textContent?.trim();
  const link = document.createElement("a");
  Object.assign(link, { href: canvas.toDataURL("image/png"), download: `${name}.png` }).click();
}

addEventListener("click", ({ target }) => {
  const page = target instanceof Element && target.matches(".save") && target.closest(".hero");
  if (page) save(page);
});
