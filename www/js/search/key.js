// The key to a tree's looks: on the page, and in a saved picture.

import { element, svgElement } from "../base/dom.js";
import { colours } from "../render/colours.js";
import { derived } from "../state/derived.js";
import { SIGNS } from "./drawing.js";
import { glyph, LOOKS } from "./looks.js";

/** @import { TreeDrawing } from "./drawing.js" */

/** A saved picture may be shown in a font that is this much wider. */
const OTHER_FONT = 1.15;

export class TreeKey {
  box = element("ul", { class: "tree-key", "aria-label": "Key" });

  /** @param {(TreeDrawing | undefined)[]} drawings It explains what any of them has. */
  show(drawings) {
    const all = [...Object.values(LOOKS).map(({ name }) => name), ...Object.keys(SIGNS)];
    const used = [...new Set(all)].filter((name) => drawings.some((it) => it?.key.includes(name)));
    this.#list(used.join("\n"), colours());
  }

  #list = derived((/** @type {string} */ names, /** @type {unknown} */ _theme) => {
    const entries = names.split("\n").filter(Boolean);
    const square = { viewBox: "-10 -10 20 20", "aria-hidden": "true" };
    this.box.replaceChildren(
      ...entries.map((it) => element("li", {}, svgElement("svg", square, sampleOf(it)), it)),
    );
  });
}

/** @param {string} name One of a drawing's `key`. Its sample is 20 pixels square, around the origin. */
function sampleOf(name) {
  const look = Object.values(LOOKS).find((it) => it.name === name);
  return look ? glyph(look, [7, 7])[0] : SIGNS[/** @type {keyof typeof SIGNS} */ (name)]();
}

/**
 * A picture to save: the whole tree, over its caption and its key.
 * @param {TreeDrawing} drawing
 * @param {string} caption
 */
export function asFile({ svg, width, height, key, metrics }, caption) {
  const [margin, line] = [16, 1.6 * metrics.type];
  const font = { "font-size": metrics.type, "font-family": metrics.family, fill: colours().ink };
  const lengthOf = (/** @type {string} */ text) => OTHER_FONT * metrics.textWidth(text);
  const lines = [""];
  for (const word of caption.split(" ")) {
    if (lengthOf(lines.at(-1) + word) > width) lines.push("");
    lines[lines.length - 1] += `${word} `;
  }
  const foot = lines.map((it, at) => svgElement("text", { y: height + line * (at + 1) }, it));
  let [x, y] = [0, height + line * (lines.length + 1)];
  for (const name of key) {
    const length = 24 + lengthOf(name) + metrics.type;
    if (x + length > width) [x, y] = [0, y + line];
    const text = svgElement("text", { x: 14, dy: "0.35em" }, name);
    foot.push(svgElement("g", { transform: `translate(${x + 10} ${y})` }, sampleOf(name), text));
    x += length;
  }
  const size = { width: width + 2 * margin, height: y + line + margin };
  const whole = svgElement(
    "svg",
    { ...size, viewBox: `0 0 ${size.width} ${size.height}` },
    svgElement("title", {}, `Search tree. ${caption}`),
    svgElement("rect", { ...size, fill: colours().surface }),
    svgElement(
      "g",
      { transform: `translate(${margin} ${margin})`, ...font },
      svg.cloneNode(true),
      ...foot,
    ),
  );
  return new XMLSerializer().serializeToString(whole);
}
