// Wiring the page: every tap goes to the outbox, and every change brings the screen up to date.

import "../board/board.js";
import "../fight/fight.js";
import "../hero_picture.js";
import "../journal/recap.js";
import "../lookup/lookup.js";
import "../map/map.js";
import "../photos/camera.js";
import "./controls.js";
import "./joining.js";
import "./news.js";
import "./picking.js";
import "./unsent.js";
import { drain } from "./outbox.js";
import { campaign, on } from "./page.js";
import { refresh, seen } from "./screen.js";
import { listen } from "./stream.js";

on("shown", async () => {
  if (document.body.dataset.showing === "editor") (await import("../editor/editor.js")).mount();
});
addEventListener("hashchange", () => refresh());

refresh().then(drain);
listen((event, isFirst) => {
  if (event.campaign !== campaign) location.reload();
  else if (isFirst || event.tick !== seen()) refresh(false);
});
