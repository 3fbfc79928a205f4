// Searches the roll of honour, and unfolds what a link or the printer needs.
(() => {
  /** @param {string} text */
  const fold = (text) => text.normalize("NFC").toLowerCase().replaceAll("ё", "е");
  const search = document.querySelector("input#hero-search");
  const nobody = document.getElementById("no-heroes");

  if (search instanceof HTMLInputElement && nobody) {
    const heroes = [...document.querySelectorAll("details")]
      .filter((details) => details.matches(".hero"))
      .map((hero) => ({ hero, text: fold(hero.querySelector("summary")?.textContent ?? "") }));

    const filter = () => {
      const wanted = fold(search.value.trim());
      for (const { hero, text } of heroes) hero.hidden = !text.includes(wanted);
      nobody.hidden = heroes.some(({ hero }) => !hero.hidden);
    };

    /**
     * Opens the life of the hero that a link leads to, even if the search had hidden it.
     * @param {string} hash
     */
    const reveal = (hash) => {
      const hero = document.getElementById(hash.slice(1));
      if (!(hero instanceof HTMLDetailsElement && hero.matches(".hero"))) return;
      if (hero.hidden) {
        search.value = "";
        filter();
      }
      hero.open = true;
    };

    search.hidden = false;
    search.addEventListener("input", filter);
    addEventListener("click", ({ target }) => {
      if (target instanceof Element) reveal(target.closest("a")?.hash ?? "");
    });
    reveal(location.hash);
  }

  // Paper cannot be unfolded.
  addEventListener("beforeprint", () => {
    const folded = [...document.querySelectorAll("details")].filter((details) => !details.open);
    /** @param {boolean} open */
    const set = (open) => {
      for (const details of folded) details.open = open;
    };
    set(true);
    addEventListener("afterprint", () => set(false), { once: true });
  });
})();
