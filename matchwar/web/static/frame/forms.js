// A form's fields as a command's values. Each field is named as the command's own is.

/**
 * List the values of the filled fields, by name. A ticked box that has no value is `true`.
 * One with `data-after` is the end of the value before it.
 * @param {HTMLFormElement} form
 */
export function valuesOf(form) {
  /** @type {Record<string, (string | boolean)[]>} */
  const values = {};
  for (const field of form.elements) {
    if (!(field instanceof HTMLInputElement || field instanceof HTMLSelectElement)) continue;
    const isChoice = field instanceof HTMLInputElement && /checkbox|radio/.test(field.type);
    const value = field.value.trim() || field.type === "checkbox";
    if (field.name && value && !field.disabled && !(isChoice && !field.checked)) {
      const earlier = values[field.name] ?? [];
      const { after } = field.dataset;
      const whole = after ? `${earlier.pop()}${after}${value}` : value;
      values[field.name] = [...earlier, whole];
    }
  }
  return values;
}
