// Taking the slant out of a photograph.

/** @typedef {import("../chart_view.js").Point} Point */

/** The longest side of a straightened picture, and the most that a cell needs, in pixels. */
const LONGEST = 1600;
const FINEST = 56;

/**
 * Give the projection that takes the unit square to four corners, clockwise from the top left.
 * @param {Point[]} corners
 * @returns {(u: number, v: number) => Point}
 */
export function projection([a, b, c, d]) {
  const skew = { x: a.x - b.x + c.x - d.x, y: a.y - b.y + c.y - d.y };
  const area = (b.x - c.x) * (d.y - c.y) - (d.x - c.x) * (b.y - c.y);
  const g = (skew.x * (d.y - c.y) - (d.x - c.x) * skew.y) / area;
  const h = ((b.x - c.x) * skew.y - skew.x * (b.y - c.y)) / area;
  return (u, v) => {
    const depth = g * u + h * v + 1;
    return {
      x: (a.x + (b.x * (g + 1) - a.x) * u + (d.x * (h + 1) - a.x) * v) / depth,
      y: (a.y + (b.y * (g + 1) - a.y) * u + (d.y * (h + 1) - a.y) * v) / depth,
    };
  };
}

/**
 * Say whether four corners could be a sheet's, seen from its front.
 * @param {Point[]} corners
 */
export function isSheet(corners) {
  return corners.every((a, place) => {
    const [b, c] = [corners[(place + 1) % 4], corners[(place + 2) % 4]];
    return (b.x - a.x) * (c.y - b.y) > (b.y - a.y) * (c.x - b.x);
  });
}

/**
 * @param {number} width
 * @param {number} height
 */
function surface(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/** @param {ImageBitmap} image */
export function pixelsOf(image) {
  const pen = surface(image.width, image.height);
  pen.drawImage(image, 0, 0);
  return pen.getImageData(0, 0, image.width, image.height);
}

/**
 * Cut the grid out of a photograph, as a JPEG with square cells.
 * @param {ImageBitmap} photo
 * @param {Point[]} corners
 * @param {import("./sketch.js").Size} size
 * @returns {Promise<ArrayBuffer>}
 */
export async function straightened(photo, corners, { columns, rows }) {
  const side = Math.min(FINEST, Math.floor(LONGEST / Math.max(columns, rows)));
  const [from, to] = [pixelsOf(photo), new ImageData(columns * side, rows * side)];
  const project = projection(corners);
  for (let row = 0; row < to.height; row++) {
    for (let column = 0; column < to.width; column++) {
      const point = project((column + 0.5) / to.width, (row + 0.5) / to.height);
      blend(from, point, to.data, (row * to.width + column) * 4);
    }
  }
  const pen = surface(to.width, to.height);
  pen.putImageData(to, 0, 0);
  const jpeg = await new Promise((resolve) => pen.canvas.toBlob(resolve, "image/jpeg", 0.92));
  return jpeg.arrayBuffer();
}

/**
 * Write the mean of the four pixels around a point, each weighted by its nearness.
 * @param {ImageData} from
 * @param {Point} point
 * @param {Uint8ClampedArray} to
 * @param {number} at
 */
function blend({ data, width, height }, point, to, at) {
  const x = Math.max(0, Math.min(point.x * width - 0.5, width - 1.001));
  const y = Math.max(0, Math.min(point.y * height - 0.5, height - 1.001));
  const [right, down] = [x - Math.floor(x), y - Math.floor(y)];
  for (let channel = 0; channel < 3; channel++) {
    const above = (Math.floor(y) * width + Math.floor(x)) * 4 + channel;
    const below = above + width * 4;
    to[at + channel] =
      (data[above] * (1 - right) + data[above + 4] * right) * (1 - down) +
      (data[below] * (1 - right) + data[below + 4] * right) * down;
  }
  to[at + 3] = 255;
}
