// Saves a hero's page as one picture, for a chat.

const WIDTH = 540;
const MARGIN = 36;
const ROOM = WIDTH - 2 * MARGIN;
const MOST_MARKS = 20;
const SCALE = 2;
/** Phones refuse a taller canvas. */
const TALLEST = 7000;
const SERIF = '"Iowan Old Style", Palatino, Georgia, "DejaVu Serif", serif';
/** @type {Record<string, {size: number, colour: string, above: number}>} */
const STYLES = {
  title: { size: 34, colour: "#2c2419", above: 0 },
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
    if (pen.measureText(longer.trimEnd()).width > ROOM) lines.push(word);
    else lines[lines.length - 1] = longer;
  }
  return lines.map((line) => line.replace(/\s+/g, " "));
}

/**
 * Draw a match as the page shows it: whole with its marks, or broken.
 * @param {CanvasRenderingContext2D} pen
 * @param {HTMLElement} part
 * @param {number} y Of its middle.
 * @param {number} length
 */
function drawMatch(pen, part, y, length) {
  const match = part.querySelector(".match");
  const bend = match?.matches(".broken") ? 0.16 : 0;
  const marks = bend ? 0 : Math.min(Number(match?.getAttribute("data-marks")), MOST_MARKS);
  const colour = part.style.getPropertyValue("--worn").trim();
  for (const half of [-1, 1]) {
    pen.save();
    pen.translate(MARGIN + length / 2 + half * bend * length * 0.2, y);
    pen.scale(length / 100, length / 100);
    pen.rotate(half * bend);
    pen.fillStyle = "#e9c98b";
    pen.fillRect(-0.2 * half, -3.5, 48 * half, 7);
    pen.fillStyle = colour.startsWith("#") ? colour : "#888";
    pen.beginPath();
    if (half > 0) pen.ellipse(43, 0, 7, 5.2, 0, 0, 2 * Math.PI);
    pen.fill();
    pen.restore();
  }
  pen.fillStyle = "#232e78";
  for (let mark = 0; mark < marks; mark++) {
    const x = MARGIN + (length * (5 + 3.2 * (mark + Math.floor(mark / 5)))) / 100;
    pen.fillRect(x, y - length * 0.028, length * 0.012, length * 0.056);
  }
}

/**
 * Write a part's bold line over its small one.
 * @param {CanvasRenderingContext2D} pen
 * @param {Element} part
 * @param {number[]} place The left or the middle, the top, the size of the letters, and the room.
 */
function writePair(pen, part, [x, y, size, room]) {
  Object.assign(pen, { font: `bold ${size}px ${SERIF}`, fillStyle: STYLES.text.colour });
  pen.fillText(part.querySelector("b")?.textContent ?? "", x, y, room);
  Object.assign(pen, { font: `15px ${SERIF}`, fillStyle: STYLES.faint.colour });
  pen.fillText(part.querySelector("small")?.textContent ?? "", x, y + size * 1.2, room);
}

/** @type {Record<string, (pen: CanvasRenderingContext2D, part: HTMLElement, y: number) => number>} */
const DRAWINGS = {
  match(pen, part, y) {
    drawMatch(pen, part, y + 55, ROOM);
    return 110;
  },
  figures(pen, part, y) {
    pen.textAlign = "center";
    [...part.children].forEach((figure, place) => {
      writePair(pen, figure, [MARGIN + (ROOM * (place + 0.5)) / 3, y, 32, ROOM / 3]);
    });
    pen.textAlign = "left";
    return 64;
  },
  victim(pen, part, y) {
    drawMatch(pen, part, y + 22, 100);
    writePair(pen, part, [MARGIN + 120, y + 8, 19, ROOM - 120]);
    return 52;
  },
};

/**
 * Go through the page from the top, and return its height. A canvas ignores what falls outside it.
 * @param {CanvasRenderingContext2D} pen
 * @param {Element} page Its parts name their styles in `data-drawn`.
 */
function write(pen, page) {
  let y = MARGIN;
  pen.textBaseline = "top";
  for (const part of page.querySelectorAll("[data-drawn], p, dt, dd, img")) {
    const drawing = DRAWINGS[part.getAttribute("data-drawn") ?? ""];
    if (drawing && part instanceof HTMLElement) {
      y += drawing(pen, part, y);
      continue;
    }
    if (part instanceof HTMLImageElement) {
      const height = (Math.min(ROOM, part.width) * part.height) / part.width;
      const width = (height * part.width) / part.height;
      pen.drawImage(part, (WIDTH - width) / 2, y + 12, width, height);
      y += height + 12;
      continue;
    }
    const { size, colour, above } =
      STYLES[part.getAttribute("data-drawn") ?? (part.matches("dt") ? "faint" : "text")];
    Object.assign(pen, { font: `${size}px ${SERIF}`, fillStyle: colour });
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
