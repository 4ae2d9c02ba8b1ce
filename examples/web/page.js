/** What both halves of the page share. */

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${kind.name} #${id}`);
  return found;
}

/**
 * Shows text, never markup.
 * @param {string} id
 * @param {string} text
 */
export function show(id, text) {
  element(id, HTMLElement).textContent = text;
}

/** @param {string} text */
export function wholeNumber(text) {
  if (!/^\s*\d[\d_]*\s*$/.test(text)) throw new Error(`"${text}" is not a whole number`);
  return BigInt(text.replaceAll("_", ""));
}

/** @param {unknown} error */
export function explain(error) {
  return error instanceof Error ? error.message : String(error);
}
