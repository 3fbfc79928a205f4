// The scene in which four marks are dragged onto the corners of the photographed grid.

import { trace, write } from "./drawing.js";
import { ARROWS } from "./keys.js";
import { isSheet, projection } from "./perspective.js";
import { coordinate } from "./sketch.js";

/** @typedef {import("../chart_view.js").Point} Point */

/** A mark's radius, and how far from it a finger still takes it, in pixels. */
const [MARK, GRIP] = [16, 64];

/** @type {(inset: number) => Point[]} */
export const cornersAt = (inset) => [
  { x: inset, y: inset },
  { x: 1 - inset, y: inset },
  { x: 1 - inset, y: 1 - inset },
  { x: inset, y: 1 - inset },
];

export class Framing {
  /** @type {Point[] | undefined} */
  #dragged;
  #taken = 0;

  /**
   * @param {import("./draft.js").Drafts} drafts
   * @param {ImageBitmap} photo
   */
  constructor(drafts, photo) {
    this.drafts = drafts;
    this.photo = photo;
  }

  size() {
    return [this.photo.width, this.photo.height];
  }

  #marks() {
    const corners = this.#dragged ?? this.drafts.now.corners;
    return corners.map(({ x, y }) => ({ x: x * this.photo.width, y: y * this.photo.height }));
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number} scale
   */
  draw(pen, scale) {
    pen.drawImage(this.photo, 0, 0);
    const [marks, lines, rings] = [this.#marks(), new Path2D(), new Path2D()];
    const { columns, rows } = this.drafts.now.sketch;
    /** @type {(from: Point, to: Point) => void} */
    const line = (from, to) => {
      lines.moveTo(from.x, from.y);
      lines.lineTo(to.x, to.y);
    };
    marks.forEach((mark, place) => {
      line(mark, marks[(place + 1) % 4]);
      rings.rect(mark.x, mark.y, 0.1 / scale, 0.1 / scale);
      rings.moveTo(mark.x + MARK / scale, mark.y);
      rings.arc(mark.x, mark.y, MARK / scale, 0, 2 * Math.PI);
    });
    if (isSheet(marks)) {
      const at = projection(marks);
      for (let x = 1; x < columns; x++) line(at(x / columns, 0), at(x / columns, 1));
      for (let y = 1; y < rows; y++) line(at(0, y / rows), at(1, y / rows));
    }
    trace(pen, lines, "#d0141ca0", 0.8 / scale);
    trace(pen, rings, "#fffaf0", 5 / scale);
    trace(pen, rings, "#d0141c", 2.5 / scale);
    write(pen, "A1", marks[0].x, marks[0].y + (MARK + 12) / scale, 15 / scale);
  }

  /**
   * Give the corners with the one in hand moved, in the photograph's pixels.
   * @param {number} right
   * @param {number} down
   */
  #moved(right, down) {
    const within = (/** @type {number} */ share) => Math.max(-0.02, Math.min(share, 1.02));
    const { width, height } = this.photo;
    return this.drafts.now.corners.map(({ x, y }, place) =>
      place === this.#taken
        ? { x: within(x + right / width), y: within(y + down / height) }
        : { x, y },
    );
  }

  /**
   * Nudge the mark in hand by an arrow, or far with Shift. Enter takes the next.
   * @param {KeyboardEvent} event
   */
  pressKey(event) {
    const [step, pixels] = [ARROWS[event.key], event.shiftKey ? 20 : 2];
    if (event.key === "Enter") this.#taken = (this.#taken + 1) % 4;
    if (!step) return;
    event.preventDefault();
    this.drafts.change({ corners: this.#moved(step[0] * pixels, step[1] * pixels) });
  }

  /**
   * Take the nearest mark. It moves as the finger does, so the finger need not cover it.
   * @param {Point} from
   * @param {number} scale
   * @returns {import("./easel.js").Stroke | undefined}
   */
  begin(from, scale) {
    const distances = this.#marks().map(({ x, y }) => Math.hypot(x - from.x, y - from.y) * scale);
    const taken = distances.indexOf(Math.min(...distances));
    if (distances[taken] > GRIP) return undefined;
    this.#taken = taken;
    const { sketch } = this.drafts.now;
    const [x, y] = [sketch.columns - 1, sketch.rows - 1];
    const label = coordinate(
      [
        { x: 0, y: 0 },
        { x, y: 0 },
        { x, y },
        { x: 0, y },
      ][taken],
    );
    return {
      aim: () => ({ ...this.#marks()[taken], label }),
      move: (to) => {
        this.#dragged = this.#moved(to.x - from.x, to.y - from.y);
      },
      end: (isKept) => {
        if (isKept && this.#dragged) this.drafts.change({ corners: this.#dragged });
        this.#dragged = undefined;
      },
    };
  }
}
