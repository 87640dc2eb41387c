// Errors, notes and passing confirmations.

import { crashMessage, isCrash } from "./crash.js";
import { button, byId, div, element } from "./dom.js";

const TOAST_MILLISECONDS = 2500;
/** A held key makes news faster than this, and only the last is spoken. */
const ANNOUNCING_MILLISECONDS = 150;

/** Sends `crash` where an error that is shown turns out to be one. */
export const crashes = new EventTarget();

/** @type {HTMLElement | undefined} */
let alertBox;
let toastTimer = 0;
let announcingTimer = 0;

/** @param {unknown} error */
export function showError(error) {
  if (isCrash(error)) crashes.dispatchEvent(new Event("crash"));
  clearError();
  const plain = error instanceof Error ? error.message : `${error}`;
  const text = isCrash(error) ? crashMessage("The page", error) : plain;
  const message = element("p", { role: "alert" }, text);
  alertBox = div("row alert", message, button("×", clearError, { "aria-label": "Dismiss" }));
  byId("messages").append(alertBox);
}

/**
 * Shows the error where the action throws. Returns whether it did not.
 * @param {() => void} action
 */
export function attempt(action) {
  try {
    action();
    return true;
  } catch (error) {
    showError(error);
    return false;
  }
}

export function clearError() {
  alertBox?.remove();
}

/**
 * Fills one of the boxes that lie over the panel's foot. With no content, it goes away.
 * @param {"note" | "advice"} id
 * @param {(Node | string)[]} content
 */
export function showNotice(id, content) {
  const parts = content
    .filter(Boolean)
    .map((part) => (typeof part === "string" ? element("p", {}, part) : part));
  const dismiss = () => {
    showNotice(id, []);
    byId("solve").focus({ preventScroll: true });
  };
  const closer = button("", dismiss, { class: "dismiss", "aria-label": `Put the ${id} away` });
  byId(id).hidden = parts.length === 0;
  byId(id).replaceChildren(...parts, parts.length > 0 ? closer : "");
}

/**
 * Stands beside the board until that changes.
 * @param {...(Node | string)} content
 */
export const showNote = (...content) => showNotice("note", content);

/**
 * Tells a screen reader what others can see.
 * @param {string} text
 */
export function announce(text) {
  clearTimeout(announcingTimer);
  announcingTimer = window.setTimeout(
    () => byId("announcements").replaceChildren(text),
    ANNOUNCING_MILLISECONDS,
  );
}

/** @param {string} text */
export function toast(text) {
  byId("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => byId("toast").replaceChildren(), TOAST_MILLISECONDS);
}
