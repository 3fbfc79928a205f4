const search = document.getElementById("hero-search");
const fold = (text) => text.normalize("NFC").toLowerCase().replaceAll("ё", "е");
const heroes = [...document.querySelectorAll(".hero")].map((hero) => [
  hero,
  fold(hero.querySelector("summary").textContent),
]);

function filter() {
  const wanted = fold(search.value.trim());
  for (const [hero, text] of heroes) hero.hidden = !text.includes(wanted);
  document.getElementById("no-heroes").hidden = heroes.some(([hero]) => !hero.hidden);
}

// A link to a hero opens its life, even if the search had hidden it.
function reveal(hash) {
  const hero = document.getElementById(hash.slice(1));
  if (!hero?.matches(".hero")) return;
  if (hero.hidden) {
    search.value = "";
    filter();
  }
  hero.open = true;
}

if (search) {
  search.hidden = false;
  search.addEventListener("input", filter);
  addEventListener("click", (event) => reveal(event.target.closest("a")?.hash ?? ""));
  reveal(location.hash);
}

// Paper cannot be unfolded.
addEventListener("beforeprint", () => {
  const folded = [...document.querySelectorAll("details:not([open])")];
  for (const details of folded) details.open = true;
  addEventListener("afterprint", () => folded.forEach((details) => (details.open = false)), { once: true });
});
