// The canvas. One finger works on a scene, under a magnifier, and two pan and pinch.

import { View } from "../chart_view.js";
import { followGestures } from "../gestures.js";
import { trace, write } from "./drawing.js";

/**
 * A stroke follows one pointer, in the scene's units. `aim` is where the magnifier looks.
 * @typedef {import("../chart_view.js").Point} Point
 * @typedef {{move: (to: Point) => void, end: (isKept: boolean) => void,
 *   aim: () => Point & {label: string}}} Stroke
 * @typedef {{size: () => number[], draw: (pen: CanvasRenderingContext2D, scale: number) => void,
 *   begin: (at: Point, scale: number) => Stroke | undefined, hover?: (at: Point) => void}} Scene
 */

/** The magnifier's radius and its distance from the finger, in pixels, and its power. */
const [LENS, ABOVE, POWER] = [52, 92, 3];
/** A stroke that is shorter than this when a second finger lands was the start of a pinch. */
const STRAY = 24;

export class Easel {
  /** @type {Scene | undefined} */
  #scene;
  /** @type {{stroke: Stroke, pointer: number, from: Point, at: Point} | undefined} */
  #held;
  #frame = 0;
  #size = "";

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.view = new View(canvas, 1, 1);
    followGestures(
      canvas,
      () => {},
      (from, to, factor) => this.#held || this.#pan(from, to, factor),
    );
    canvas.addEventListener("pointerdown", (event) => this.#press(event));
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    canvas.addEventListener("pointerup", (event) => event.isPrimary && this.#release(true));
    canvas.addEventListener("pointercancel", () => this.#release(false));
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    // Chrome would take a quick stroke for a fling, and swallow the next tap to stop it.
    canvas.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
    let width = 0;
    new ResizeObserver(() => {
      // A keyboard changes only the height, and must not cost the zoom.
      if (width !== canvas.clientWidth) this.fit();
      width = canvas.clientWidth;
      this.redraw();
    }).observe(canvas);
  }

  /** @param {Scene} scene */
  show(scene) {
    const [width, height] = scene.size();
    if (scene !== this.#scene || this.#size !== `${width} ${height}`) {
      this.view = new View(this.canvas, width, height);
      this.fit();
    }
    [this.#scene, this.#size] = [scene, `${width} ${height}`];
    this.redraw();
  }

  fit() {
    this.view.centre(this.view.whole, 0);
    this.redraw();
  }

  redraw() {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      if (this.canvas.isConnected) this.#draw();
    });
  }

  /**
   * @param {Point} from
   * @param {Point} to
   * @param {number} factor
   */
  #pan(from, to, factor) {
    this.view.drag(from, to, factor);
    this.redraw();
  }

  /** @param {PointerEvent} event */
  #pointOf({ clientX, clientY }) {
    const { left, top } = this.canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (this.#held) {
      const { from, at } = this.#held;
      this.#release(Math.hypot(at.x - from.x, at.y - from.y) > STRAY);
    }
    if (!event.isPrimary || event.button) return;
    const at = this.#pointOf(event);
    const stroke = this.#scene?.begin(this.view.onMap(at), this.view.scale);
    this.#held = stroke && { stroke, pointer: event.pointerId, from: at, at };
    this.redraw();
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const at = this.#pointOf(event);
    if (this.#held?.pointer === event.pointerId) {
      this.#held.at = at;
      this.#held.stroke.move(this.view.onMap(at));
    } else if (event.buttons > 1) {
      this.#pan({ x: at.x - event.movementX, y: at.y - event.movementY }, at, 1);
    } else if (!event.buttons) this.#scene?.hover?.(this.view.onMap(at));
    this.redraw();
  }

  /** @param {boolean} isKept */
  #release(isKept) {
    const stroke = this.#held?.stroke;
    this.#held = undefined;
    stroke?.end(isKept);
    this.redraw();
  }

  #draw() {
    const { canvas, view } = this;
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.save();
    pen.transform(view.scale, 0, 0, view.scale, view.x, view.y);
    this.#scene?.draw(pen, view.scale);
    pen.restore();
    if (this.#held) this.#magnify(pen, this.#held.at, this.#held.stroke.aim());
  }

  /**
   * Show what a finger hides: above it, or beside it where there is no room.
   * @param {CanvasRenderingContext2D} pen
   * @param {Point} finger
   * @param {ReturnType<Stroke["aim"]>} aim
   */
  #magnify(pen, finger, aim) {
    const { clientWidth } = this.canvas;
    const aside = finger.y < ABOVE + LENS ? ABOVE * (finger.x < clientWidth / 2 ? 1 : -1) : 0;
    const x = Math.max(LENS, Math.min(finger.x + aside, clientWidth - LENS));
    const y = Math.max(LENS, finger.y - ABOVE);
    const scale = Math.max(this.view.scale, Math.min(this.view.scale * POWER, 1.2));
    const rim = new Path2D();
    rim.arc(x, y, LENS, 0, 2 * Math.PI);
    pen.save();
    pen.clip(rim);
    Object.assign(pen, { fillStyle: "#cdbe9b" }).fill(rim);
    pen.transform(scale, 0, 0, scale, x - aim.x * scale, y - aim.y * scale);
    this.#scene?.draw(pen, scale);
    pen.restore();
    trace(pen, rim, "#b5862a", 3);
    write(pen, aim.label, x, y - LENS + 13, 15);
  }
}
