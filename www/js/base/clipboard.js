// Copying, which a browser may forbid.

import { button } from "./dom.js";
import { toast } from "./messages.js";

/**
 * Returns whether the browser allowed it.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * Copies a field, or else selects it.
 * @param {string} what
 * @param {HTMLInputElement | HTMLTextAreaElement} box
 */
export function copyButton(what, box) {
  box.addEventListener("focus", () => box.select());
  return button(`Copy ${what}`, async () => {
    if (await copy(box.value)) return toast(`Copied the ${what}`);
    box.focus();
    toast(`This browser does not let the page copy. The ${what} is selected: copy it from there.`);
  });
}
