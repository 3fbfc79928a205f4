// The photograph of the players' sheet, under the boxes. It is fetched only once it is wanted.

/** The board always shows it. A phone remembers its own choice. */
export function showMapPicture() {
  const isWanted = Boolean(document.getElementById("board") || localStorage.getItem("map-picture"));
  document.getElementById("map-picture")?.setAttribute("aria-pressed", `${isWanted}`);
  const image = document.querySelector("#chart .mw-picture");
  if (!(image instanceof SVGElement)) return;
  if (!isWanted) image.removeAttribute("href");
  else if (!image.hasAttribute("href")) image.setAttribute("href", image.dataset.href ?? "");
}

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element && target.closest("#map-picture"))) return;
  localStorage.setItem("map-picture", localStorage.getItem("map-picture") ? "" : "shown");
  showMapPicture();
});
