// Which part of the map is in its window. Lengths on the map are its units, and the rest are pixels.

/** @typedef { {x: number, y: number} } Point */
/** @typedef { {left: number, top: number, right: number, bottom: number} } Area */

const FRAME = 26;
const CLOSEST = 3;

export class View {
  scale = 1;
  /** Where the map's origin is in the window. */
  x = 0;
  y = 0;

  /**
   * @param {Element} window
   * @param {number} width
   * @param {number} height
   */
  constructor(window, width, height) {
    this.window = window;
    /** @type {Area} */
    this.whole = { left: -FRAME, top: -FRAME, right: width + FRAME, bottom: height + FRAME };
  }

  /**
   * The scale at which an area just fits.
   * @param {Area} area
   */
  fitting({ left, top, right, bottom }) {
    const { clientWidth, clientHeight } = this.window;
    return Math.min(clientWidth / (right - left), clientHeight / (bottom - top), CLOSEST);
  }

  /**
   * Look at the middle of an area, and show as little beyond the map's edge as may be.
   * @param {Area} area
   * @param {number} scale
   */
  centre({ left, top, right, bottom }, scale) {
    this.scale = this.#allowed(scale);
    this.x = this.window.clientWidth / 2 - ((left + right) / 2) * this.scale;
    this.y = this.window.clientHeight / 2 - ((top + bottom) / 2) * this.scale;
    this.#confine(0);
  }

  /**
   * Zoom by a factor, and bring what was under one point of the window to another.
   * @param {Point} from
   * @param {Point} to
   * @param {number} factor
   */
  drag(from, to, factor) {
    const held = this.onMap(from);
    this.scale = this.#allowed(this.scale * factor);
    this.x = to.x - held.x * this.scale;
    this.y = to.y - held.y * this.scale;
    // With some slack, a corner can be pulled out from under the rulers.
    this.#confine(this.scale > this.fitting(this.whole) ? 80 : 0);
  }

  /** @param {Point} point */
  onMap({ x, y }) {
    return { x: (x - this.x) / this.scale, y: (y - this.y) / this.scale };
  }

  /**
   * Say whether all of an area is in the window.
   * @param {Area} area
   */
  shows({ left, top, right, bottom }) {
    const near = this.onMap({ x: 0, y: 0 });
    const far = this.onMap({ x: this.window.clientWidth, y: this.window.clientHeight });
    return left >= near.x && top >= near.y && right <= far.x && bottom <= far.y;
  }

  /** @param {number} scale */
  #allowed(scale) {
    return Math.max(this.fitting(this.whole), Math.min(scale, CLOSEST));
  }

  /** @param {number} slack */
  #confine(slack) {
    /** @type {(at: number, room: number, start: number, end: number) => number} */
    const within = (at, room, start, end) => {
      const [least, most] = [room - end * this.scale - slack, slack - start * this.scale];
      return least > most ? (least + most) / 2 : Math.max(least, Math.min(at, most));
    };
    this.x = within(this.x, this.window.clientWidth, this.whole.left, this.whole.right);
    this.y = within(this.y, this.window.clientHeight, this.whole.top, this.whole.bottom);
  }
}
