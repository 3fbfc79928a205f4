// What the editor asks of the laptop, which alone knows what a good map is and how it is written.

import { campaign, deadline, newId } from "../frame/page.js";

/**
 * @typedef {import("./sketch.js").Sketch} Sketch
 * @typedef {import("./draft.js").Draft} Draft
 * @typedef {{text: string, cells: number[], provinces: number[]}} Fault
 */

/** The laptop's no, in its own words. Any other failure of a request is a lost connection. */
export class Refusal extends Error {
  /** @param {import("../frame/outbox.js").Answer} answer */
  constructor(answer) {
    super(answer.error?.message);
    this.html = answer.html;
    this.isOutdated = answer.error?.code === "map-changed";
    this.mayOverrule = Boolean(answer.may_overrule);
  }
}

const PATIENCE = 60000;

/** @type {WeakMap<Draft, string>} A draft that is sent twice has one id, so is logged once. */
const ids = new WeakMap();

/**
 * @param {string} address
 * @param {BodyInit} [body]
 */
async function ask(address, body) {
  const signal = deadline(PATIENCE);
  const response = await fetch(address, { method: body ? "POST" : "GET", body, signal });
  if (!response.ok) throw new Refusal(await response.json());
  return response;
}

/**
 * @param {"france" | "campaign"} source
 * @returns {Promise<Pick<Draft, "sketch" | "picture" | "base">>}
 */
export async function beginning(source) {
  const { picture, ...rest } = await (await ask(`/api/sketch/${source}`)).json();
  return { ...rest, picture: picture && (await (await ask(`/picture/${picture}`)).arrayBuffer()) };
}

/**
 * @param {Sketch} sketch
 * @returns {Promise<{toml: string, faults: Fault[]}>}
 */
export async function review(sketch) {
  return (await ask("/api/sketch", JSON.stringify(sketch))).json();
}

/**
 * Have any picture made an upright JPEG of a modest size.
 * @param {File} file
 */
export async function developed(file) {
  const form = new FormData();
  form.set("picture", file);
  return (await ask("/api/picture", form)).arrayBuffer();
}

/**
 * Say whether two maps have one picture under grids of one size. The campaign then keeps its own,
 * which each sending would compress again.
 * @param {Pick<Draft, "sketch" | "picture">[]} maps
 */
function isSamePicture(...maps) {
  const [one, other] = maps.map(({ picture }) => new Uint8Array(picture ?? new ArrayBuffer(0)));
  const sizes = new Set(maps.map(({ sketch }) => `${sketch.columns} ${sketch.rows}`));
  return (
    sizes.size === 1 && one.length === other.length && one.every((byte, at) => byte === other[at])
  );
}

/**
 * Log `map set`. The campaign's map gets the draft's picture, or none.
 * @param {Draft} draft
 * @param {Pick<Draft, "sketch" | "picture">} present The campaign's map.
 * @param {string} toml
 * @param {string | undefined} by
 * @param {boolean} force
 * @returns {Promise<import("../frame/outbox.js").Answer>}
 */
export async function save(draft, present, toml, by, force) {
  const [form, id] = [new FormData(), ids.get(draft) ?? newId()];
  ids.set(draft, id);
  form.set("id", id);
  form.set("campaign", campaign);
  form.set("base", draft.base);
  form.set("force", `${force}`);
  form.set("no-picture", `${Boolean(present.picture && !draft.picture)}`);
  if (by) form.set("by", by);
  form.set("map", new Blob([toml]), "map.toml");
  if (draft.picture && !isSamePicture(draft, present)) {
    form.set("picture", new Blob([draft.picture]), "map.jpg");
  }
  return (await ask("/api/map", form)).json();
}
