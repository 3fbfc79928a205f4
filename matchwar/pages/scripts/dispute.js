// Answers a dispute from what the judge worked out when the page was written.

/** @type {Record<string, [string[], string[]]>} The sentences, and the ids of the rules. */
const rulings = JSON.parse(document.getElementById("answers")?.textContent ?? "{}");

/** @param {Element} form */
function settle(form) {
  const chosen = [...form.querySelectorAll("select")].map((one) => one.value);
  const sides = [...form.querySelectorAll("input")];
  for (const side of sides) side.disabled = chosen.includes(side.value);
  const blocked = sides.filter((side) => side.checked && !side.disabled).map((side) => side.value);
  const [lines, ids] = rulings[[...chosen, ...blocked].join(" ")];
  const quotes = ids.map((id, place) => {
    const quote = /** @type {Element} */ (document.getElementById(`rule-${id}`)?.cloneNode(true));
    quote.removeAttribute("id");
    return Object.assign(quote, { open: place === 0 });
  });
  const answer = Object.assign(document.createElement("strong"), { textContent: lines.join(" ") });
  form.querySelector("output")?.replaceChildren(answer, ...quotes);
}

for (const form of document.querySelectorAll("form.question")) {
  form.removeAttribute("hidden");
  form.addEventListener("change", () => settle(form));
  // After Back, the browser fills the form in again without telling anybody.
  addEventListener("pageshow", () => setTimeout(() => settle(form)));
  settle(form);
}
