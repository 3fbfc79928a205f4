// The search opens ready for letters.

import { on } from "../frame/page.js";

let wasShown = false;

on("shown", () => {
  const isShown = document.body.dataset.showing === "lookup";
  const box = document.querySelector("input#letters");
  if (isShown && !wasShown && box instanceof HTMLInputElement && !box.value) box.focus();
  wasShown = isShown;
});
