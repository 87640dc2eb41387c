// What the pictures in panels share: rows of tokens, and a key to their tones.

import { element } from "../base/dom.js";

/** @import { Tone, TokenRow } from "../../lib/pegboard.js" */

/** @param {[string, Tone]} token */
export const token = ([text, tone]) => element("span", { class: "token", "data-tone": tone }, text);

/** @param {TokenRow} row It wraps where it is too long. */
export function tokenRow({ head, tokens, tail, tone }) {
  // The spaces are for screen readers and for copying.
  const spaced = tokens.flatMap((it) => [token(it), " "]);
  return element(
    "div",
    { class: `wrapping-row ${tone}` },
    element("span", { class: "head" }, head),
    element("span", { class: "body" }, ...spaced),
    element("span", { class: "tail" }, tail),
  );
}

/**
 * @param {[string, Tone][]} meanings Each is set in its own tone.
 * @param {...HTMLElement} more
 */
export function keyOf(meanings, ...more) {
  const entries = meanings.map((it) => element("li", {}, token(it)));
  return element("ul", { class: "tone-key", "aria-label": "Key" }, ...entries, ...more);
}
