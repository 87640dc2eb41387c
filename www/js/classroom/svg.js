// Boards as SVG. The screen's renderer paints them, on a context that writes down what is drawn.

import { Context } from "../../lib/svgcanvas.js";
import { svgElement } from "../base/dom.js";
import { boardColours, colours as pageColours } from "../render/colours.js";
import { paintPicture } from "../render/picture.js";

const BOARD_SIDE = 720;
/** @type {Record<string, string>} By a canvas's `textAlign`. */
const ANCHORS = { center: "middle", right: "end" };
/** @type {Record<string, string>} By its `textBaseline`. Some programs ignore `dominant-baseline`. */
const DROPS = { middle: "0.35em", top: "0.8em" };

/**
 * The whole of a board, at the same size from any screen and any zoom.
 * @param {import("../render/types.js").Backdrop} backdrop
 * @param {import("../../lib/pegboard.js").Layer[]} layers
 * @param {import("../render/colours.js").Colours} inks Those of the page, or of paper.
 */
export function pictureOfBoard(backdrop, layers, inks, side = BOARD_SIDE) {
  const colours = inks === pageColours() ? boardColours() : inks;
  const unit = side / Math.max(backdrop.width, backdrop.height);
  const [width, height] = [backdrop.width, backdrop.height].map((it) => Math.round(it * unit));
  const context = new SvgContext({ width, height });
  paintPicture(context, backdrop, layers, { width, height, colours });
  // The inner picture cuts lines off at its edge, in however wide a box the outer one is shown.
  return svgElement("svg", { width, height, viewBox: `0 0 ${width} ${height}` }, context.getSvg());
}

/**
 * @param {string} text
 * @param {number} x Its left end.
 * @param {number} y Its middle.
 * @param {CSSStyleDeclaration} style
 */
export function svgText(text, x, y, style, attributes = {}) {
  // Not every program that reads SVG knows the shorthand `font`.
  const names = ["font-family", "font-size", "font-style", "font-weight"];
  const font = Object.fromEntries(names.map((name) => [name, style.getPropertyValue(name)]));
  const all = { x, y, fill: style.color, dy: DROPS.middle, ...font, ...attributes };
  // XML has no way to hold most control characters.
  const made = svgElement("text", all, text.replace(/\p{Cc}/gu, " ").trimEnd());
  made.setAttributeNS("http://www.w3.org/XML/1998/namespace", "xml:space", "preserve");
  return made;
}

class SvgContext extends Context {
  #style = document.createElement("span").style;

  /**
   * The library's own sets a `style` attribute, which the content security policy forbids.
   * @type {CanvasText["fillText"]}
   */
  fillText(text, x, y) {
    this.#style.font = this.font;
    const attributes = {
      fill: this.fillStyle,
      "text-anchor": ANCHORS[this.textAlign] ?? "start",
      dy: DROPS[this.textBaseline] ?? 0,
    };
    this.getSvg().lastElementChild?.append(svgText(text, x, y, this.#style, attributes));
  }
}
