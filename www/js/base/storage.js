// What outlives a reload. It lies in the tab's session storage, so no two tabs share any of it.
// Homework lies in local storage. Where either is blocked or full, it lasts as long as the page does.

/**
 * All that is stored. A key that varies ends in a puzzle's name, or in that of a lesson or a task.
 * Later releases must read each of them: see tests/fixtures/storage.json.
 * @typedef {"addresses" | "speed" | "rounds" | "steering" | "typed position" | "lesson" | "genome"
 *   | "genome shown" | "exercise" | "exercise rule" | "exercise size" | "heat map" | "hunt"
 *   | `${"link" | "history" | "draft" | "file" | "choice" | "lineup" | "race" | "experiment"} ${string}`
 *   | `${"count" | "census" | "pencil" | "work" | "rerun" | "embedded"} ${string}`
 * } Key
 */

/** Another format takes another number, and reads this one. Sites on one host are kept apart. */
const PREFIX = `pegboard 1 ${new URL(".", location.href).pathname} `;
/** In characters. Browsers allow about five million in all. */
const LONGEST_ENTRY = 1_000_000;

/** Whether the page was reloaded or gone back to, and not opened by a link. */
export const isReturn = performance
  .getEntriesByType("navigation")
  .some((entry) => "type" in entry && (entry.type === "reload" || entry.type === "back_forward"));

/** @type {Map<string, unknown>} */
const held = new Map();
let isForgotten = false;

export const isEmbedded = window.parent !== window;

/**
 * Gives nothing where storage fails. A frame would share the tab's with the page around it and
 * with other frames, so it stores only under the key that is meant for frames.
 * @template T
 * @param {Key} key
 * @param {(storage: Storage) => T} use
 */
function withStorage(key, use) {
  if (isForgotten) return undefined;
  try {
    return isEmbedded === key.startsWith("embedded ") ? use(sessionStorage) : undefined;
  } catch {
    return undefined;
  }
}

/** @param {Key} key */
export const isStored = (key) => withStorage(key, (storage) => PREFIX + key in storage) ?? false;

/**
 * Storage may hold anything, so the caller checks what it gets.
 * @param {Key} key
 * @returns {any}
 */
export function recall(key) {
  if (held.has(key)) return held.get(key);
  return withStorage(key, (storage) => JSON.parse(storage.getItem(PREFIX + key) ?? ""));
}

/**
 * @param {Key} key
 * @param {unknown} value Anything that JSON holds, or nothing to forget it.
 */
export function keep(key, value) {
  if (held.has(key) && held.get(key) === value) return;
  held.set(key, value);
  withStorage(key, (storage) => {
    // An older value must not come back in place of one that does not fit.
    storage.removeItem(PREFIX + key);
    const text = JSON.stringify(value);
    if (text?.length <= LONGEST_ENTRY) storage.setItem(PREFIX + key, text);
  });
}

/**
 * Gives a text field or a menu the value that the user last gave it.
 * @template {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Control
 * @param {Key} key
 * @param {Control} control
 */
export function keptField(key, control) {
  const value = recall(key);
  const isOffered =
    !(control instanceof HTMLSelectElement) ||
    [...control.options].some((option) => option.value === value);
  if (typeof value === "string" && isOffered) control.value = value;
  control.addEventListener("input", () => keep(key, control.value));
  return control;
}

/**
 * @param {unknown} value
 * @returns {value is string}
 */
export const isText = (value) => typeof value === "string";

/**
 * What outlasts the tab, in the browser's local storage. See tests/fixtures/lasting-storage.json.
 * @typedef {"student" | "lesson text" | `${"work" | "encoding"} ${string}`} LastingKey
 */

/** @type {Map<string, unknown>} What local storage refused. */
const unstored = new Map();

/** @param {LastingKey} key */
export const isLasting = (key) => !unstored.has(key);

/**
 * It is read afresh each time, since another tab may have written it. The caller checks what it gets.
 * @param {LastingKey} key
 * @returns {any}
 */
export function recallLasting(key) {
  try {
    return isLasting(key) ? JSON.parse(localStorage[PREFIX + key]) : unstored.get(key);
  } catch {
    return undefined;
  }
}

/**
 * @param {LastingKey} key
 * @param {unknown} value
 */
export function keepLasting(key, value) {
  try {
    if (!isForgotten) localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unstored.delete(key);
  } catch {
    unstored.set(key, value);
  }
}

/** Empties both kinds of storage, and stores no more until the page is loaded again. */
export function forgetAll() {
  isForgotten = true;
  for (const kind of /** @type {const} */ (["localStorage", "sessionStorage"])) {
    try {
      const keys = Object.keys(window[kind]).filter((key) => key.startsWith(PREFIX));
      for (const key of keys) window[kind].removeItem(key);
    } catch {
      // What is blocked holds nothing.
    }
  }
}
