// Marking the strips that hold more than they show, since a phone draws no scroll bars.

import { part } from "./page.js";

/**
 * @param {Element} strip
 * @param {number} hidden In pixels.
 */
function mark(strip, hidden) {
  strip.toggleAttribute("data-cut", hidden > 0);
}

function markAll() {
  const answer = part("answer");
  mark(answer, answer.scrollHeight - answer.clientHeight);
  for (const row of document.querySelectorAll(".strip")) {
    mark(row, row.scrollWidth - row.clientWidth);
  }
}

new MutationObserver(markAll).observe(part("answer"), { childList: true });
document.addEventListener("shown", markAll);
document.addEventListener("toggle", markAll, true);
addEventListener("resize", markAll);
