// Turning a form's fields into a command's words.

/**
 * Add the filled fields to a line: the options, and then the arguments in their order.
 * An option's `data-prefix` goes before its value.
 * @param {string} line
 * @param {HTMLFormElement} form
 */
export function withFields(line, form) {
  /** @type {string[]} */
  const options = [];
  /** @type {string[]} */
  const words = [];
  let hasDash = false;
  for (const field of form.elements) {
    if (!(field instanceof HTMLInputElement || field instanceof HTMLSelectElement)) continue;
    const isChoice = field instanceof HTMLInputElement && /checkbox|radio/.test(field.type);
    const value = field.value.trim();
    if (!field.name || field.disabled || (isChoice && !field.checked)) continue;
    if (field.hasAttribute("data-raw")) words.push(value);
    else if (field.name.startsWith("--")) {
      if (value) options.push(`${field.name}=${quoted((field.dataset.prefix ?? "") + value)}`);
      else if (field.type === "checkbox") options.push(field.name);
    } else if (value) {
      words.push(quoted(value));
      hasDash ||= value.startsWith("-");
    }
  }
  const parts = hasDash ? [...options, "--", ...words] : [...words, ...options];
  return [line, ...parts].filter(Boolean).join(" ");
}

/** @param {string} word */
function quoted(word) {
  return `'${word.replaceAll("'", `'"'"'`)}'`;
}
