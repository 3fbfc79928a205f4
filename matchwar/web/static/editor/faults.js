// The faults that the laptop finds in the sketch: on its cells, as a count and as a list.

import { part, pause } from "../frame/page.js";
import { review } from "./laptop.js";
import { button } from "./naming.js";
import { sheet } from "./sheets.js";
import { CELL, squareOf } from "./sketch.js";

const RETRY = 2000;

export class Faults {
  /** @type {import("./sketch.js").Sketch | undefined} */
  #reviewed;
  #isAsking = false;
  #count = part("editor-count");

  /**
   * @param {import("./painting.js").Painting} painting
   * @param {import("./easel.js").Easel} easel
   * @param {(province: number) => void} choose
   */
  constructor(painting, easel, choose) {
    this.painting = painting;
    this.easel = easel;
    this.choose = choose;
  }

  /** Catch up with the sketch, one request at a time. */
  async follow() {
    if (this.#isAsking) return;
    this.#isAsking = true;
    this.#count.ariaBusy = "true";
    while (this.#count.isConnected && this.#reviewed !== this.painting.drafts.now.sketch) {
      await this.check().catch(() => pause(RETRY));
    }
    this.#count.ariaBusy = null;
    this.#isAsking = false;
  }

  /** Have the sketch reviewed, and show its faults unless it has changed meanwhile. */
  async check() {
    const { sketch } = this.painting.drafts.now;
    const found = await review(sketch);
    if (this.#count.isConnected && sketch === this.painting.drafts.now.sketch) {
      this.#reviewed = sketch;
      this.#show(found.faults);
    }
    return found;
  }

  /** @param {import("./laptop.js").Fault[]} faults */
  #show(faults) {
    this.#count.textContent = `${faults.length || "✓"}`;
    this.#count.parentElement?.classList.toggle("sound", !faults.length);
    part("editor-sound").hidden = faults.length > 0;
    const items = faults.map((fault) => {
      const item = document.createElement("li");
      item.append(button(fault.text, () => this.#point(fault)));
      return item;
    });
    part("editor-fault-list").replaceChildren(...items);
    this.painting.faulty = faults.flatMap(({ cells }) => cells);
    this.easel.redraw();
  }

  /** @param {import("./laptop.js").Fault} fault */
  #point({ cells, provinces }) {
    sheet("faults").close();
    this.painting.framed = cells;
    if (provinces.length) this.choose(provinces[provinces.length - 1]);
    if (!cells.length) return;
    const squares = cells.map((cell) => squareOf(this.painting.drafts.now.sketch, cell));
    const [xs, ys] = [squares.map(({ x }) => x * CELL), squares.map(({ y }) => y * CELL)];
    const [left, top] = [Math.min(...xs) - 3 * CELL, Math.min(...ys) - 3 * CELL];
    const area = {
      left,
      top,
      right: Math.max(...xs) + 4 * CELL,
      bottom: Math.max(...ys) + 4 * CELL,
    };
    this.easel.view.centre(area, Math.min(this.easel.view.fitting(area), 1));
    this.easel.redraw();
  }
}
