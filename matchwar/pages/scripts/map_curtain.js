// Hides the map while the page loads, or a slow phone would lay it out twice: still, and then live.

document.documentElement.classList.add("mw-loading");
addEventListener("DOMContentLoaded", () => document.documentElement.classList.remove("mw-loading"));
