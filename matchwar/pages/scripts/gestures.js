// Tells taps from drags, pinches and the wheel. Points are measured from the element's corner.

/** @typedef {import("./chart_view.js").Point} Point */

/**
 * Something that one finger moves in the map's place. `drop` gets no point if it is called off.
 * @typedef { {move: (to: Point) => void, drop: (at?: Point) => void} } Grip
 */

/** How far a finger may slip and still tap. */
const SLIP = 10;

/** @type {(one: Point, other: Point) => number} */
const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
/** @type {(one: Point, other: Point) => Point} */
const middle = (one, other) => ({ x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 });

/**
 * @param {HTMLElement} element
 * @param {(at: Point) => void} tap
 * @param {(from: Point, to: Point, factor: number) => void} drag
 * @param {object} options
 * @param {(wheel: WheelEvent) => boolean} [options.takesWheel] If not, it is left to the page.
 * @param {(at: Point) => Grip | undefined} [options.grab] Asked as one finger begins to slide.
 */
export function followGestures(element, tap, drag, { takesWheel = () => true, grab } = {}) {
  /** @type {Map<number, Point>} */
  const fingers = new Map();
  let isTap = false;
  /** @type {Grip | undefined} */
  let grip;

  /** @param {Point} [at] */
  function letGo(at) {
    grip?.drop(at);
    grip = undefined;
  }

  /** @param {MouseEvent} event */
  function pointOf(event) {
    const { left, top } = element.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  element.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    letGo();
    if (event.isPrimary) fingers.clear();
    element.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, pointOf(event));
    isTap = fingers.size === 1;
  });
  element.addEventListener("pointermove", (event) => {
    const [from, to] = [fingers.get(event.pointerId), pointOf(event)];
    if (!from || (isTap && distance(from, to) < SLIP)) return;
    if (isTap) grip = grab?.(from);
    isTap = false;
    fingers.delete(event.pointerId);
    const [other] = fingers.values();
    fingers.set(event.pointerId, to);
    if (!other) return grip ? grip.move(to) : drag(from, to, 1);
    drag(
      middle(from, other),
      middle(to, other),
      distance(to, other) / (distance(from, other) || 1),
    );
  });
  element.addEventListener("pointerup", (event) => {
    const pressed = fingers.get(event.pointerId);
    fingers.delete(event.pointerId);
    if (pressed && isTap) tap(pressed);
    letGo(pointOf(event));
  });
  element.addEventListener("pointercancel", (event) => {
    fingers.delete(event.pointerId);
    letGo();
  });
  element.addEventListener(
    "wheel",
    (event) => {
      if (!takesWheel(event)) return;
      event.preventDefault();
      drag(pointOf(event), pointOf(event), 2 ** (-event.deltaY / 400));
    },
    { passive: false },
  );
}
