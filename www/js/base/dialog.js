// A card under the header. It leaves the page in use, and goes away when the user turns to that.

import { addStyles, button, element } from "./dom.js";

await addStyles("dialog.css", import.meta.url);

/** @type {HTMLDialogElement | undefined} */
let shown;

/** @param {string} title */
export const isDialogOpen = (title) => shown?.ariaLabel === title;

export const closeDialog = () => shown?.dispatchEvent(new Event("cancel"));

/**
 * Gives the card, and a signal of its closing. With the class `lasting`, a stray click leaves it open.
 * @param {string} title
 * @param {...(Node | string)} content
 */
export function openDialog(title, ...content) {
  closeDialog();
  const life = new AbortController();
  const { signal } = life;
  const oncancel = () => {
    life.abort();
    // Closing gives the focus back to where it came from.
    dialog.close();
    dialog.remove();
    shown = undefined;
  };
  const dialog = element(
    "dialog",
    { class: "popup stack", "aria-label": title, tabindex: -1, oncancel },
    element(
      "div",
      { class: "popup-title" },
      element("h2", {}, title),
      button("×", oncancel, { "aria-label": "Close" }),
    ),
    ...content,
  );
  shown = dialog;
  document.body.append(dialog);
  dialog.show();
  dialog.focus();

  const closeIfOutside = (/** @type {Event} */ { target }) => {
    if (dialog.classList.contains("lasting")) return;
    if (!(target instanceof Node && dialog.contains(target))) oncancel();
  };
  const closeOnEscape = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    oncancel();
  };
  addEventListener("pointerdown", closeIfOutside, { signal });
  addEventListener("focusin", closeIfOutside, { signal });
  addEventListener("popstate", oncancel, { signal });
  addEventListener("keydown", closeOnEscape, { signal, capture: true });
  return { dialog, signal };
}
