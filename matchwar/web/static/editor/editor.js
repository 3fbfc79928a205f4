// The map editor: its buttons, and keeping them in step with the draft. It is loaded when opened.

import { part } from "../frame/page.js";
import { go } from "../frame/screen.js";
import * as frame from "../frame/sheet.js";
import { Drafts, empty } from "./draft.js";
import { paintOf } from "./drawing.js";
import { Easel } from "./easel.js";
import { Faults } from "./faults.js";
import { cornersAt, Framing } from "./framing.js";
import { pressKey } from "./keys.js";
import { beginning, developed, Refusal, save } from "./laptop.js";
import { button, name, spellings } from "./naming.js";
import { Painting } from "./painting.js";
import { isSheet, straightened } from "./perspective.js";
import { attempt, sheet, tell, warn } from "./sheets.js";
import { blank, gridded, local, resized } from "./sketch.js";

/** How much each notch of the slider widens a fill. */
const NOTCH = 1.35;

const drafts = new Drafts();
const restored = drafts.restore();
/** @type {WeakMap<ArrayBuffer, Promise<ImageBitmap>>} */
const images = new WeakMap();
/** @type {Editor | undefined} */
let editor;

/** Bring the editor's screen to life, unless it is alive already. */
export async function mount() {
  await restored;
  const root = document.getElementById("editor");
  if (root && root !== editor?.root) editor = new Editor(root);
}

/** @param {ArrayBuffer} jpeg */
function decoded(jpeg) {
  const image = images.get(jpeg) ?? createImageBitmap(new Blob([jpeg], { type: "image/jpeg" }));
  images.set(jpeg, image);
  return image;
}

class Editor {
  painting = new Painting(drafts);
  easel = new Easel(/** @type {HTMLCanvasElement} */ (part("editor-canvas")));
  faults = new Faults(this.painting, this.easel, (province) => this.choose(province));
  /** @type {Framing | undefined} */
  framing;
  /** The names on offer. */
  france = blank();

  /** @type {Record<string, () => unknown>} What each `data-do` button does. */
  deeds = {
    undo: () => drafts.undo(),
    redo: () => drafts.redo(),
    menu: () => sheet("menu").showModal(),
    faults: () => sheet("faults").showModal(),
    whole: () => this.easel.fit(),
    add: () => this.name(drafts.now.sketch.provinces.length),
    sea: () => this.choose(null),
    peek: () => {
      this.painting.showsPicture = !this.painting.showsPicture;
      this.show();
    },
    blank: () =>
      this.start({
        ...drafts.now,
        sketch: resized(blank(), gridded(drafts.now.sketch)),
        picture: null,
      }),
    france: () => attempt(async () => this.start(await beginning("france"))),
    campaign: () => attempt(async () => this.start(await beginning("campaign"))),
    corners: () => drafts.change({ picture: null }),
    unpin: () => drafts.change({ photo: null, picture: null }),
    turn: () => drafts.change({ corners: [...drafts.now.corners.slice(1), drafts.now.corners[0]] }),
    straighten: () => attempt(() => this.straighten()),
    download: () => attempt(() => this.download()),
    save: () => attempt(() => this.save()),
  };

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    root.addEventListener("click", ({ target }) => {
      const deed =
        target instanceof Element && target.closest("[data-do]")?.getAttribute("data-do");
      if (!deed) return;
      sheet("menu").close();
      this.deeds[deed]();
    });
    root.addEventListener(
      "change",
      ({ target }) => target instanceof HTMLInputElement && this.set(target),
    );
    for (const side of this.inputs("[data-side]")) side.onfocus = () => side.select();
    part("editor-reach").addEventListener("input", ({ target }) => {
      if (target instanceof HTMLInputElement) this.painting.refill(NOTCH ** target.valueAsNumber);
    });
    this.easel.canvas.addEventListener("keydown", (event) => {
      if (this.framing) this.framing.pressKey(event);
      else pressKey(event, this.painting, this.easel);
    });
    this.takeTool(drafts.now.picture ? "fill" : "pan");
    attempt(async () => {
      await this.show();
      const isNew = drafts.isEmpty;
      if (isNew) sheet("menu").showModal();
      const { sketch, base } = await beginning("france");
      this.france = sketch;
      if (isNew) drafts.change({ base }, true);
    });
  }

  /** @param {string} selector */
  inputs(selector) {
    return [.../** @type {NodeListOf<HTMLInputElement>} */ (this.root.querySelectorAll(selector))];
  }

  /** @param {HTMLInputElement} field */
  set(field) {
    const [{ sketch }, { side }, [file]] = [drafts.now, field.dataset, field.files ?? []];
    if (field.name === "tool") this.takeTool(field.value);
    else if (field.id === "editor-title")
      drafts.change({ sketch: { ...sketch, name: spellings(field.value) } });
    else if (side && field.reportValidity()) {
      drafts.change({ sketch: resized(sketch, { ...sketch, [side]: field.valueAsNumber }) });
    } else if (file) {
      sheet("menu").close();
      attempt(async () => {
        const photo = await developed(file).finally(() => Object.assign(field, { value: "" }));
        drafts.change({ sketch: gridded(sketch), photo, corners: cornersAt(0.14), picture: null });
        await this.show();
      });
    }
  }

  /** @param {string} tool */
  takeTool(tool) {
    const [radio] = this.inputs(`[name=tool][value=${tool}]`);
    radio.checked = true;
    this.painting.tool = tool;
    part("editor-hint").textContent = radio.dataset.hint ?? "";
    this.showControls();
  }

  /** @param {number | null} paint */
  choose(paint) {
    this.painting.paint = paint;
    const { tool } = this.painting;
    this.takeTool(["fill", "brush"].includes(tool) ? tool : "brush");
    this.root
      .querySelector("#editor-palette [aria-pressed=true]")
      ?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {number} province */
  name(province) {
    const before = drafts.now.sketch.provinces.length;
    name(drafts.now.sketch, province, this.france, (sketch) => {
      drafts.change({ sketch });
      if (province === before && drafts.now.picture) this.takeTool("fill");
      this.choose(sketch.provinces.length < before ? null : province);
    });
  }

  /** @param {Pick<import("./draft.js").Draft, "sketch" | "picture" | "base">} beginning */
  start({ sketch, picture, base }) {
    drafts.change({ sketch, photo: picture, corners: cornersAt(0), picture, base });
    this.painting.paint = null;
    this.takeTool(sketch.provinces.length ? "pan" : "brush");
    return this.show();
  }

  async straighten() {
    const { photo, corners, sketch } = drafts.now;
    if (!photo || !this.inputs("[data-in=corners] input").every((side) => side.reportValidity()))
      return;
    if (!isSheet(corners)) return tell("crossed");
    drafts.change({ picture: await straightened(await decoded(photo), corners, sketch) });
    this.painting.showsPicture = true;
    this.takeTool("fill");
    await this.show();
  }

  async download() {
    const { toml } = await this.faults.check();
    const href = `data:application/toml;charset=utf-8,${encodeURIComponent(toml)}`;
    Object.assign(document.createElement("a"), { href, download: "map.toml" }).click();
  }

  /** @returns {Promise<void>} */
  async save(force = false) {
    const draft = drafts.now;
    const { toml, faults } = await this.faults.check();
    if (faults.length) return sheet("faults").showModal();
    const present = await beginning("campaign");
    try {
      const answer = await save(draft, present, toml, this.root.dataset.by, force);
      frame.tell(frame.parsed(answer.html ?? ""));
    } catch (error) {
      if (!(error instanceof Refusal && (error.isOutdated || error.mayOverrule))) throw error;
      return warn(error, () => {
        if (error.isOutdated) drafts.change({ base: present.base }, true);
        return this.save(error.mayOverrule);
      });
    }
    drafts.change(empty());
    await go("map");
  }

  /** Show the draft as it now is. */
  async show() {
    if (!this.root.isConnected) return;
    const draft = drafts.now;
    const jpeg = draft.picture ?? draft.photo;
    this.showControls();
    this.faults.follow();
    const image = jpeg ? await decoded(jpeg) : undefined;
    if (draft !== drafts.now) return;
    if (!image || draft.picture) this.framing = undefined;
    else if (this.framing?.photo !== image) this.framing = new Framing(drafts, image);
    this.painting.picture = image;
    this.root.dataset.stage = this.framing ? "corners" : "paint";
    this.easel.show(this.framing ?? this.painting);
  }

  showControls() {
    const [{ sketch, photo, picture }, { painting }] = [drafts.now, this];
    const deed = (/** @type {string} */ name) => this.inputs(`[data-do=${name}]`)[0];
    if ((painting.paint ?? 0) >= sketch.provinces.length) painting.paint = null;
    deed("undo").disabled = !drafts.past.length;
    deed("redo").disabled = !drafts.future.length;
    deed("peek").hidden = !picture;
    deed("peek").ariaPressed = `${painting.showsPicture}`;
    deed("sea").ariaPressed = `${painting.paint === null}`;
    part("editor-photo").hidden = !photo;
    part("editor-hint").hidden = painting.canRefill && painting.tool === "fill";
    part("editor-reach").hidden = !part("editor-hint").hidden;
    this.inputs("#editor-title")[0].value = sketch.name.join(", ");
    for (const side of /** @type {const} */ (["columns", "rows"])) {
      for (const field of this.inputs(`[data-side=${side}]`)) {
        if (field.valueAsNumber !== sketch[side]) field.valueAsNumber = sketch[side];
      }
    }
    this.showPalette();
  }

  /** The buttons are reused, so that the focus and the scroll stay. */
  showPalette() {
    const [palette, { provinces }] = [part("editor-palette"), drafts.now.sketch];
    palette.parentElement?.classList.toggle("stocked", provinces.length > 0);
    while (palette.children.length > provinces.length) palette.lastChild?.remove();
    provinces.forEach((plot, province) => {
      const press = () =>
        this.painting.paint === province ? this.name(province) : this.choose(province);
      const chip = /** @type {HTMLElement} */ (
        palette.children[province] ?? palette.appendChild(button("", press))
      );
      chip.textContent = local(plot.name);
      chip.ariaPressed = `${this.painting.paint === province}`;
      chip.style.setProperty("--paint", paintOf(province));
    });
  }
}

drafts.addEventListener("change", () => editor?.show());
drafts.addEventListener("unkept", () => editor?.root.isConnected && tell("unkept"));
document.addEventListener("keydown", (event) => {
  const isTyping =
    event.target instanceof Element && event.target.matches("dialog *, [type=number]");
  if (!editor?.root.isConnected || isTyping || !(event.ctrlKey || event.metaKey)) return;
  // The key's place, and not its letter, so that a Russian layout works too.
  if (event.code === "KeyY" || (event.code === "KeyZ" && event.shiftKey)) drafts.redo();
  else if (event.code === "KeyZ") drafts.undo();
  else return;
  event.preventDefault();
});
