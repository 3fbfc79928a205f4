// The map at one of its steps: its holdings, its pieces, and the list of who holds what.

/** @typedef {[cell: number, holder: number, glyph: number, boxes: number[], citadel: number[]]} Held */
/** @typedef {[when: string, what: string, taken: number[], patents: number[][], cells: Held[]]} Step */
/**
 * What map_history.py has packed. Players are numbered from 1, and 0 is nobody.
 * @typedef {object} History
 * @property {[x: number, y: number, place: string, fortress: string][]} cells
 * @property {string[]} provinces
 * @property {string[]} players
 * @property {string[]} boxes
 * @property {Step[]} steps
 */

/**
 * Fill in the parts of an element that are named in `data-part`. A line left empty is hidden.
 * @param {Element} element
 * @param {Record<string, string>} texts
 */
export function fill(element, texts) {
  for (const part of element.querySelectorAll("[data-part]")) {
    part.textContent = texts[part.getAttribute("data-part") ?? ""] ?? "";
    part.closest("p")?.toggleAttribute("hidden", !part.textContent);
  }
}

/**
 * Put signs on cells, in the place of those that a group of the map has.
 * @param {string} group Its id.
 * @param {[sign: string, x: number, y: number][]} signs
 */
export function setSigns(group, signs) {
  const uses = signs.map(([sign, x, y]) => {
    const use = document.createElementNS("http://www.w3.org/2000/svg", "use");
    for (const [name, value] of Object.entries({ href: `#mw-${sign}`, x, y }))
      use.setAttribute(name, `${value}`);
    return use;
  });
  document.getElementById(group)?.replaceChildren(...uses);
}

export class Moment {
  /** @type {Map<number, Held>} */
  #cells = new Map();
  /** @type {Map<number, number>} */
  #patents = new Map();

  /**
   * @param {History} history
   * @param {number} index
   */
  constructor(history, index) {
    this.history = history;
    for (const [, , , patents, cells] of history.steps.slice(0, index + 1)) {
      for (const [province, holder] of patents) this.#patents.set(province, holder);
      for (const held of cells) this.#cells.set(held[0], held);
    }
  }

  /**
   * Tell a square's place, holder and boxes. The sea has none of them.
   * @param {number[]} square
   */
  about([column, row]) {
    const { cells, players, boxes } = this.history;
    const cell = cells.findIndex(([x, y]) => x === column && y === row);
    if (cell < 0) return undefined;
    const [, holder = 0, , outside = [], inside = []] = this.#cells.get(cell) ?? [];
    /** @param {number[]} numbers */
    const named = (numbers) => numbers.map((box) => boxes[box]).join(", ");
    const place = cells[cell][2];
    return { place, holder: players[holder - 1], boxes: named(outside), citadel: named(inside) };
  }

  /** @param {number} size A cell's. */
  draw(size) {
    const { cells, provinces } = this.history;
    const held = [...this.#cells.values()];
    /** @type {(cell: number) => [number, number]} */
    const corner = (cell) => [cells[cell][0] * size, cells[cell][1] * size];
    const estates = document.querySelectorAll(".mw-estates li");
    for (const [seat, path] of document.querySelectorAll("#mw-holdings path").entries()) {
      const own = held.filter(([, holder]) => holder === seat + 1).map(([cell]) => cell);
      const patents = [...this.#patents].filter(([, holder]) => holder === seat + 1);
      const fortresses = own.map((cell) => cells[cell][3]).filter(Boolean);
      path.setAttribute("d", own.map((at) => `M${corner(at)}h${size}v${size}h${-size}z`).join(""));
      fill(estates[seat], {
        provinces: patents
          .map(([land]) => provinces[land])
          .sort()
          .join(", "),
        fortresses: fortresses.sort().join(", "),
        cells: `${own.length}`,
      });
    }
    const manned = held.filter(([, , glyph]) => glyph);
    setSigns(
      "mw-pieces",
      manned.map(([cell, , glyph]) => [`glyph-${glyph}`, ...corner(cell)]),
    );
  }
}
