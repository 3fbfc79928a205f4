// The sheet on which a province is named. A name from France brings its duchy and its capital.

import { part } from "../frame/page.js";
import { amended, CROWNS, local, without } from "./sketch.js";

/**
 * @typedef {import("./sketch.js").Sketch} Sketch
 * @typedef {import("./sketch.js").Plot} Plot
 */

/**
 * Read spellings with commas between, which no name may have in it.
 * @param {string} text
 */
export function spellings(text) {
  return text
    .split(",")
    .map((name) => name.trim())
    .filter(Boolean);
}

/** @type {(name: string) => string} */
const loose = (name) =>
  name
    .normalize("NFD")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toLowerCase();
/** @type {(names: string[], typed: string) => boolean} */
const spells = (names, typed) => names.some((name) => loose(name) === loose(typed));

/**
 * Make a button whose words stay text.
 * @param {string} text
 * @param {() => void} onclick
 */
export function button(text, onclick) {
  const made = document.createElement("button");
  return Object.assign(made, { type: "button", textContent: text, onclick });
}

/**
 * Open the sheet for a province, or for a new one if the number is one past the last.
 * @param {Sketch} sketch
 * @param {number} province
 * @param {Sketch} france
 * @param {(named: Sketch) => void} done
 */
export function name(sketch, province, france, done) {
  const sheet = /** @type {HTMLDialogElement} */ (part("editor-province"));
  const form = /** @type {HTMLFormElement} */ (sheet.querySelector("form"));
  const field = (/** @type {string} */ key) =>
    /** @type {HTMLInputElement} */ (form.elements.namedItem(key));
  const old = sketch.provinces.at(province);
  const others = sketch.provinces.filter((plot) => plot !== old);
  const known = [...others, ...france.provinces];
  const unused = france.provinces.filter(
    (plot) => !others.some((o) => spells(o.name, plot.name[0])),
  );

  /**
   * Read a field. A lone name that is known brings its other spellings, unless they were just cut.
   * @param {"duchy" | "capital"} key
   * @param {string[]} usual What an empty field means.
   */
  function read(key, usual) {
    const given = spellings(field(key).value);
    const typed = given.length ? given : usual;
    if (typed.length !== 1 || old?.[key].includes(typed[0])) return typed;
    return known.find((plot) => spells(plot[key], typed[0]))?.[key] ?? typed;
  }

  /** @param {Plot} plot */
  function bring(plot) {
    field("province").value = plot.name.join(", ");
    for (const key of /** @type {const} */ (["duchy", "capital"])) {
      if (!field(key).value || field(key).value === old?.[key].join(", ")) {
        field(key).value = plot[key].join(", ");
      }
    }
    if (!old) field("city").checked ||= plot.city;
    for (const crown of CROWNS) {
      const isCrown = france.provinces.indexOf(plot) === france[crown];
      field(crown).checked ||= isCrown && sketch[crown] === null;
    }
  }

  function offer() {
    const typed = field("province").value;
    const rank = (/** @type {Plot} */ plot) =>
      Math.min(
        ...[...plot.name, ...plot.capital, ...plot.duchy]
          .map((one) => loose(one).indexOf(loose(typed)))
          .filter((at) => at >= 0),
      );
    const offers = unused
      .filter((plot) => rank(plot) < Infinity)
      .sort((a, b) => rank(a) - rank(b) || local(a.name).localeCompare(local(b.name)));
    const take = (/** @type {Plot} */ plot) => {
      bring(plot);
      finish();
    };
    part("editor-offers").replaceChildren(
      ...offers.map((plot) => button(local(plot.name), () => take(plot))),
    );
    for (const key of ["duchy", "capital"]) field(key).placeholder = spellings(typed)[0] ?? "";
  }

  function finish() {
    const name = spellings(field("province").value);
    const [duchy, capital] = [read("duchy", name), read("capital", name)];
    const plot = { name, duchy, capital, at: old?.at ?? null, city: field("city").checked };
    const named = amended(sketch, province, plot);
    for (const crown of CROWNS) {
      if (field(crown).checked) named[crown] = province;
      else if (named[crown] === province) named[crown] = null;
    }
    sheet.close();
    done(named);
  }

  field("province").value = old?.name.join(", ") ?? "";
  field("city").checked = old?.city ?? false;
  for (const crown of CROWNS) field(crown).checked = sketch[crown] === province;
  for (const [key, list] of /** @type {const} */ ([
    ["duchy", "editor-duchies"],
    ["capital", "editor-capitals"],
  ])) {
    field(key).value = old?.[key].join(", ") ?? "";
    const names = new Set(known.map((plot) => local(plot[key])));
    part(list).replaceChildren(...[...names].map((one) => new Option(one)));
  }
  field("province").oninput = offer;
  field("leave").onclick = () => sheet.close();
  field("erase").hidden = !old;
  field("erase").onclick = () => {
    sheet.close();
    done(without(sketch, province));
  };
  form.onsubmit = () => {
    const typed = field("province").value;
    const plot = unused.find((one) => spells(one.name, typed));
    if (plot && !old?.name.includes(typed.trim())) bring(plot);
    finish();
  };
  offer();
  sheet.showModal();
}
