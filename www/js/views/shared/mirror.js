// The coloured copy of a formula. It lies under the text field, whose own letters are clear.

import { element } from "../../base/dom.js";

/** In characters. A longer text stays plain, since colouring it would hold up the typing. */
const LONGEST_COLOURED = 10_000;
/** Only for the eye: what a text means is decided in Rust. */
const TOKENS = new RegExp(
  [
    "(?<comment>#.*|//.*)",
    String.raw`(?<keyword>\b(?:forall|exists|in|where)\b|\\big[a-z]+|[⋀⋁∀∃∈])`,
    String.raw`(?<operator>\b(?:not|and|or|xor|implies|iff|mod)\b|\\[a-zA-Z]+|<?[-=]+>|[-+*/~!&|¬∧∨→↔⊕<>=≠≤≥])`,
    String.raw`(?<number>\d+)`,
    String.raw`[\p{L}_][\p{L}\d_']*|\s+|.`,
  ].join("|"),
  "gu",
);

/** @typedef {{ line: number, column?: number, kind: "error" | "doubt" }} Underline */

/**
 * @param {string} message One that starts with its place, as in "line 2, column 6: …".
 * @param {Underline["kind"]} kind
 * @returns {Underline[]}
 */
export function underlineFor(message, kind) {
  const [, line, column] = message.match(/^line (\d+)(?:, column (\d+))?/) ?? [];
  return line ? [{ line: Number(line), column: column ? Number(column) : undefined, kind }] : [];
}

/**
 * @param {string} text
 * @param {Underline[]} underlines
 */
function coloured(text, underlines) {
  let end = 1;
  // The space at the end takes the underline for what is missing.
  const tokens = [...text.matchAll(TOKENS), Object.assign(["  "], { groups: {} })];
  return tokens.map(({ 0: token, groups = {} }, index) => {
    const [start, isLast] = [end, index === tokens.length - 1];
    end += [...token].length;
    const underline = underlines.find(({ column }) =>
      column === undefined ? !isLast : column >= start && (column < end || isLast),
    );
    const kind = Object.entries(groups).find(([, match]) => match)?.[0];
    if (!kind && !underline) return isLast ? "" : token;
    return element("span", { class: kind, "data-underline": underline?.kind }, token);
  });
}

export class Mirror {
  box = element("div", { class: "mirror", "aria-hidden": "true" });
  /** @type {string[]} All that each row on screen depends on. */
  #keys = [];

  /**
   * @param {string} text
   * @param {Underline[]} underlines
   * @param {(line: number) => string | undefined} toneOf
   */
  show(text, underlines, toneOf) {
    const lines = text.length > LONGEST_COLOURED ? [] : text.split("\n");
    const rows = [...this.box.children];
    for (const row of rows.slice(lines.length)) row.remove();
    this.#keys = lines.map((line, index) => {
      const [own, tone] = [underlines.filter((it) => it.line === index + 1), toneOf(index + 1)];
      const key = JSON.stringify([line, own, tone]);
      if (key === this.#keys[index]) return key;
      const row = element("div", { class: tone }, ...coloured(line, own));
      if (rows[index]) rows[index].replaceWith(row);
      else this.box.append(row);
      return key;
    });
  }
}
