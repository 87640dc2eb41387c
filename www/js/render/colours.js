// The theme's colours, for drawing on a canvas.

const NAMES = /** @type {const} */ ([
  "page",
  "surface",
  "ink",
  "muted",
  "rule",
  "edge",
  "accent",
  "accent-wash",
  "good",
  "good-wash",
  "bad",
  "bad-wash",
  "active",
  "active-wash",
  "other",
  "other-wash",
  "grid",
  "hole",
  "shade",
  "piece",
  "cool",
  "warm",
]);

/** @typedef {Record<(typeof NAMES)[number], string>} Colours */

export const darkScheme = matchMedia("(prefers-color-scheme: dark)");

/** @type {Map<boolean, Colours>} */
const known = new Map();

/** The same object for as long as the theme is the same. */
export function colours() {
  let found = known.get(darkScheme.matches);
  if (!found) {
    const style = getComputedStyle(document.documentElement);
    found = /** @type {Colours} */ (
      Object.fromEntries(NAMES.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]))
    );
    known.set(darkScheme.matches, found);
  }
  return found;
}

/**
 * @param {number} pixels
 * @param {string} style
 */
export function font(pixels, style = "") {
  return `${style} ${pixels}px system-ui, -apple-system, "Segoe UI", Roboto, "Liberation Sans", sans-serif`;
}
