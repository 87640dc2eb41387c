// Errors, notes and passing confirmations.

import { button, byId, element } from "../dom.js";

const TOAST_MILLISECONDS = 2500;

/** @type {HTMLElement | undefined} */
let alertBox;
let toastTimer = 0;

/** @param {unknown} error */
export function showError(error) {
  clearError();
  const text = error instanceof Error ? error.message : `${error}`;
  const message = element("p", { role: "alert" }, text);
  alertBox = element(
    "div",
    { class: "alert" },
    message,
    button("×", clearError, { "aria-label": "Dismiss" }),
  );
  byId("messages").append(alertBox);
}

export function clearError() {
  alertBox?.remove();
}

/**
 * Stands beside the board until that changes. With no content, it goes away.
 * @param {...(Node | string)} content
 */
export function showNote(...content) {
  const parts = content
    .filter(Boolean)
    .map((part) => (typeof part === "string" ? element("p", {}, part) : part));
  byId("note").hidden = parts.length === 0;
  byId("note").replaceChildren(...parts);
}

/** @param {string} text */
export function toast(text) {
  byId("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => byId("toast").replaceChildren(), TOAST_MILLISECONDS);
}
