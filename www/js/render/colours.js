// The theme's colours, for drawing on a canvas.

const NAMES = /** @type {const} */ ([
  "page",
  "surface",
  "ink",
  "muted",
  "rule",
  "edge",
  "accent",
  "on-accent",
  "accent-wash",
  "good",
  "good-wash",
  "bad",
  "bad-wash",
  "active",
  "active-wash",
  "now",
  "on-now",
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

const THEMES = ["(prefers-color-scheme: dark)", "(forced-colors: active)"].map((it) =>
  matchMedia(it),
);

/**
 * A font that arrives late counts as a change too, since a canvas does not redraw its own text.
 * @param {() => void} listener
 * @param {AbortSignal} [signal]
 */
export function onThemeChange(listener, signal) {
  for (const theme of THEMES) theme.addEventListener("change", listener, { signal });
  document.fonts.addEventListener("loadingdone", listener, { signal });
}

/** @type {Map<string, Colours>} */
const known = new Map();

/**
 * The same object for as long as the theme is the same.
 * @param {string} scope A class that has colours of its own.
 */
function coloursIn(scope) {
  const key = `${scope} ${THEMES.map(({ matches }) => matches)}`;
  const found = known.get(key);
  if (found) return found;
  // Only an element can tell what a system colour such as CanvasText is.
  const probe = document.body.appendChild(document.createElement("span"));
  probe.className = scope;
  probe.style.setProperty("forced-color-adjust", "none");
  const entries = NAMES.map((name) => {
    probe.style.color = `var(--${name})`;
    return [name, getComputedStyle(probe).color];
  });
  probe.remove();
  const made = /** @type {Colours} */ (Object.fromEntries(entries));
  known.set(key, made);
  return made;
}

export const colours = () => coloursIn("");

/** `surface` is the board itself. */
export const boardColours = () => coloursIn("on-board");

/** @param {Element} box Those of the board that it lies on, or else the page's. */
export const coloursAround = (box) => (box.closest(".on-board") ? boardColours() : colours());

/**
 * @param {number} pixels
 * @param {string} style
 */
export function font(pixels, style = "") {
  return `${style} ${pixels}px Figtree, system-ui, -apple-system, "Segoe UI", Roboto, "Liberation Sans", sans-serif`;
}
