// A button that copies a field, or selects it where the browser forbids that.

import { button } from "../base/dom.js";
import { copy } from "../base/files.js";
import { toast } from "../base/messages.js";

/**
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
