// Copies the recap. Over plain HTTP there is no clipboard API, so it is selected and copied.

import { part } from "../frame/page.js";

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element && target.closest("#copy"))) return;
  getSelection()?.selectAllChildren(part("recap"));
  const { done = "", failed = "" } = part("copying").dataset;
  part("copying").textContent = document.execCommand("copy") ? done : failed;
});
