// The scene in which the map is painted: what each tool does under a finger.

import { drawFaults, drawFrames, drawSketch } from "./drawing.js";
import { patches } from "./patches.js";
import { pixelsOf } from "./perspective.js";
import { CELL, cellOf, coordinate, crowned, fortified, joined, painted, paved } from "./sketch.js";
import { survey } from "./survey.js";

/**
 * @typedef {import("./sketch.js").Sketch} Sketch
 * @typedef {import("../chart_view.js").Point} Point
 */

/** The tools that leave a trail. The others act where the finger is lifted. */
const TRAILING = ["brush", "road"];
/** How far into the next cell a finger must go to have left its own, as a share of a cell. */
const STICKY = 0.15;

/** @type {(point: Point) => Point} */
const squareAt = ({ x, y }) => ({ x: Math.floor(x / CELL), y: Math.floor(y / CELL) });

export class Painting {
  tool = "fill";
  /** @type {number | null} The province on the brush, or null for sea. */
  paint = null;
  /** @type {ImageBitmap | undefined} */
  picture;
  showsPicture = true;
  /** @type {number[]} */
  faulty = [];
  /** @type {number[]} The cells that are pointed at. */
  framed = [];
  #tolerance = 1;
  /** @type {Sketch | undefined} What the stroke in hand would make. */
  #preview;
  /** @type {{before: Sketch, after: Sketch, cell: number, paint: number | null} | undefined} */
  #lastFill;
  /** @type {{picture: ImageBitmap, size: string, survey: ReturnType<typeof survey>,
   *   patches: Map<number, number[]>} | undefined} */
  #read;

  /** @param {import("./draft.js").Drafts} drafts */
  constructor(drafts) {
    this.drafts = drafts;
  }

  size() {
    return [this.drafts.now.sketch.columns * CELL, this.drafts.now.sketch.rows * CELL];
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number} scale
   */
  draw(pen, scale) {
    const sketch = this.#preview ?? this.drafts.now.sketch;
    drawSketch(pen, scale, sketch, this.showsPicture ? this.picture : undefined);
    drawFaults(pen, sketch, this.faulty);
    drawFrames(pen, scale, sketch, this.framed);
  }

  /** @param {Point} at */
  hover(at) {
    this.framed = this.#cellsOf([squareAt(at)]);
  }

  /**
   * @param {Point} from
   * @returns {import("./easel.js").Stroke | undefined}
   */
  begin(from) {
    if (this.tool === "pan") return undefined;
    let [finger, square] = [from, squareAt(from)];
    const trail = [square];
    const chosen = () => this.#cellsOf(TRAILING.includes(this.tool) ? trail : [square]);
    const preview = () => {
      this.framed = this.#cellsOf([square]);
      this.#preview = this.#worked(chosen());
    };
    preview();
    return {
      aim: () => ({ ...finger, label: this.framed.length ? coordinate(square) : "" }),
      move: (to) => {
        const length = trail.length;
        for (const point of between(finger, to)) {
          for (let next = stepped(square, point); next; next = stepped(square, point)) {
            square = next;
            trail.push(square);
          }
        }
        finger = to;
        if (trail.length > length) preview();
      },
      end: (isKept) => {
        [this.#preview, this.framed] = [undefined, []];
        if (isKept) this.use(chosen());
      },
    };
  }

  /**
   * Use the tool on some cells.
   * @param {number[]} cells
   */
  use(cells) {
    const [before, after] = [this.drafts.now.sketch, this.#worked(cells)];
    if (after === before) return;
    const fill = { before, after, cell: cells[0], paint: this.paint };
    this.#lastFill = this.tool === "fill" ? fill : undefined;
    this.drafts.change({ sketch: after });
  }

  /** Whether the last change was a fill by the photograph's colours. */
  get canRefill() {
    return Boolean(this.picture) && this.#lastFill?.after === this.drafts.now.sketch;
  }

  /**
   * Do the last fill again with another tolerance, which the next fills keep.
   * @param {number} tolerance
   */
  refill(tolerance) {
    this.#tolerance = tolerance;
    const fill = this.#lastFill;
    if (!fill) return;
    fill.after = painted(fill.before, joined(fill.before, fill.cell, this.#patches()), fill.paint);
    this.drafts.change({ sketch: fill.after }, true);
  }

  /** @param {Point[]} squares */
  #cellsOf(squares) {
    return squares.flatMap((square) => cellOf(this.drafts.now.sketch, square) ?? []);
  }

  /** @param {number[]} cells */
  #worked(cells) {
    const [{ sketch }, { tool, paint }, [cell]] = [this.drafts.now, this, cells];
    if (!cells.length || tool === "pan") return sketch;
    if (tool === "brush") return painted(sketch, cells, paint);
    if (tool === "fill") return painted(sketch, joined(sketch, cell, this.#patches()), paint);
    if (tool === "road") return paved(sketch, cells);
    if (tool === "paris" || tool === "reims") return crowned(sketch, cell, tool);
    return fortified(sketch, cell, tool === "city");
  }

  #patches() {
    const [{ picture }, size] = [this, `${this.size()}`];
    if (!picture || !this.showsPicture) return [];
    if (this.#read?.picture !== picture || this.#read.size !== size) {
      const found = survey(pixelsOf(picture), this.drafts.now.sketch);
      this.#read = { picture, size, survey: found, patches: new Map() };
    }
    const known = this.#read.patches;
    const parted = known.get(this.#tolerance) ?? patches(this.#read.survey, this.#tolerance);
    known.set(this.#tolerance, parted);
    return parted;
  }
}

/**
 * List points along a line, close enough to miss no cell.
 * @param {Point} from
 * @param {Point} to
 */
function between(from, to) {
  const count = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / (CELL / 4));
  return Array.from({ length: count }, (_, step) => ({
    x: from.x + ((to.x - from.x) * (step + 1)) / count,
    y: from.y + ((to.y - from.y) * (step + 1)) / count,
  }));
}

/**
 * Step across one edge towards a point, if it has left the square. So a road is never broken.
 * @param {Point} square
 * @param {Point} point
 */
function stepped({ x, y }, point) {
  const [right, down] = [point.x / CELL - x - 0.5, point.y / CELL - y - 0.5];
  if (Math.max(Math.abs(right), Math.abs(down)) <= 0.5 + STICKY) return undefined;
  const isAcross = Math.abs(right) > Math.abs(down);
  return isAcross ? { x: x + Math.sign(right), y } : { x, y: y + Math.sign(down) };
}
