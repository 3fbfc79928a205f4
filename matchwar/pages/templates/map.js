// Redraws the holdings and the pieces for the slider. The frames are packed by map_pieces.py.
(() => {
  /** @param {string} id */
  const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  /** @type { {size: number, cells: number[][], phrases: string[], frames: number[][]} } */
  const { size, cells, phrases, frames } = JSON.parse(byId("mw-frames").textContent ?? "");
  const slider = /** @type {HTMLInputElement} */ (byId("turn-slider"));
  const caption = byId("turn-caption");
  const [holdings, pieces] = [[...byId("mw-holdings").children], byId("mw-pieces")];
  const present = [...pieces.children];

  /** @param {number} index */
  function stateAt(index) {
    const state = new Map();
    for (const frame of frames.slice(0, index + 1)) {
      for (let i = 3; i < frame.length; i += 3) state.set(frame[i], [frame[i + 1], frame[i + 2]]);
    }
    return state;
  }

  /** @type {(look: number, x: number, y: number) => Element} */
  function piece(look, x, y) {
    const use = document.createElementNS(pieces.namespaceURI, "use");
    use.setAttribute("href", `#mw-look-${look}`);
    use.setAttribute("x", String(x));
    use.setAttribute("y", String(y));
    return use;
  }

  function show() {
    const index = slider.valueAsNumber;
    const lands = holdings.map(() => "");
    const standing = [];
    for (const [cell, [holder, look]] of stateAt(index)) {
      const [x, y] = cells[cell].map((n) => n * size);
      if (holder) lands[holder - 1] += `M${x} ${y}h${size}v${size}h${-size}z`;
      if (look) standing.push(piece(look, x, y));
    }
    for (const [player, path] of holdings.entries()) path.setAttribute("d", lands[player]);
    // Only the present's pieces know their boxes' names.
    pieces.replaceChildren(...(index === frames.length - 1 ? present : standing));
    const [entry, stage, day] = frames[index];
    caption.textContent = `${phrases[stage]} · ${phrases[day]} · #${entry}`;
    slider.setAttribute("aria-valuetext", caption.textContent);
  }

  slider.addEventListener("input", show);
  slider.hidden = false;
})();
