// A stand-in for a 2D context that writes down what is drawn as SVG, so that one renderer serves both.
// It has only as much of the canvas interface as the boards use.

import { svgElement } from "../base/dom.js";

/** @param {number} value */
const short = (value) => Number(value.toFixed(3));

/** @type {Record<string, string>} */
const ANCHORS = { center: "middle", right: "end", end: "end" };
/** @type {Record<string, string>} */
const BASELINES = { middle: "central", top: "text-before-edge", bottom: "text-after-edge" };

export class SvgContext {
  fillStyle = "#000";
  strokeStyle = "#000";
  globalAlpha = 1;
  lineWidth = 1;
  lineCap = "butt";
  lineJoin = "miter";
  /** @type {number[]} */
  dashes = [];
  font = "10px sans-serif";
  textAlign = "start";
  textBaseline = "alphabetic";
  matrix = new DOMMatrix();
  #path = "";
  /** @type {object[]} */
  #saved = [];
  /** Takes a `font` apart, since not every program that reads SVG knows the shorthand. */
  #fonts = document.createElement("span").style;

  /**
   * @param {number} width
   * @param {number} height
   */
  constructor(width, height) {
    this.svg = svgElement("svg", { width, height, viewBox: `0 0 ${width} ${height}` });
  }

  /** The public fields are the drawing state. */
  save() {
    this.#saved.push({ ...this });
  }

  restore() {
    Object.assign(this, this.#saved.pop());
  }

  /**
   * Unlike on a canvas, it must not change in the middle of a path.
   * @param {number[]} entries
   */
  transform(...entries) {
    this.matrix = this.matrix.multiply(new DOMMatrix(entries));
  }

  /** @param {number[]} dashes */
  setLineDash(dashes) {
    this.dashes = dashes;
  }

  beginPath() {
    this.#path = "";
  }

  closePath() {
    this.#path += "Z";
  }

  /** @param {number[]} point */
  moveTo(...point) {
    this.#path += `M${point.map(short)}`;
  }

  /** @param {number[]} point */
  lineTo(...point) {
    this.#path += `${this.#path ? "L" : "M"}${point.map(short)}`;
  }

  /** @param {number[]} numbers The centre, the radius, and the angles to go clockwise between. */
  arc(...[x, y, radius, from, to]) {
    const at = (/** @type {number} */ angle) => [
      x + radius * Math.cos(angle),
      y + radius * Math.sin(angle),
    ];
    this.lineTo(...at(from));
    // An arc of SVG cannot be a whole circle, so it goes in two halves.
    for (const angle of [(from + to) / 2, to]) this.#curveTo(radius, ...at(angle));
  }

  /** @param {number[]} box */
  rect(...[x, y, width, height]) {
    this.moveTo(x, y);
    this.#path += `h${short(width)}v${short(height)}h${short(-width)}Z`;
  }

  /** @param {number[]} box */
  roundRect(...[x, y, width, height, radius]) {
    const [right, bottom] = [x + width, y + height];
    this.moveTo(x, y + radius);
    this.#curveTo(radius, x + radius, y);
    this.lineTo(right - radius, y);
    this.#curveTo(radius, right, y + radius);
    this.lineTo(right, bottom - radius);
    this.#curveTo(radius, right - radius, bottom);
    this.lineTo(x + radius, bottom);
    this.#curveTo(radius, x, bottom - radius);
    this.closePath();
  }

  fill() {
    this.#add("path", { d: this.#path, fill: this.fillStyle });
  }

  stroke() {
    this.#add("path", {
      d: this.#path,
      fill: "none",
      stroke: this.strokeStyle,
      "stroke-width": short(this.lineWidth),
      "stroke-linecap": this.lineCap,
      "stroke-linejoin": this.lineJoin,
      "stroke-dasharray": this.dashes.map(short).join() || "none",
    });
  }

  /** @param {number[]} box */
  fillRect(...box) {
    const [x, y, width, height] = box.map(short);
    this.#add("rect", { x, y, width, height, fill: this.fillStyle });
  }

  /**
   * @param {string} text
   * @param {number[]} point
   */
  fillText(text, ...point) {
    const [x, y] = point.map(short);
    const fonts = Object.assign(this.#fonts, { font: this.font });
    const attributes = {
      x,
      y,
      fill: this.fillStyle,
      "font-family": fonts.fontFamily,
      "font-size": fonts.fontSize,
      "font-style": fonts.fontStyle,
      "font-weight": fonts.fontWeight,
      "text-anchor": ANCHORS[this.textAlign] ?? "start",
      "dominant-baseline": BASELINES[this.textBaseline] ?? "auto",
    };
    // XML has no way to hold most control characters.
    this.#add("text", attributes, text.replace(/\p{Cc}/gu, " "));
  }

  /** @param {number[]} numbers */
  #curveTo(...[radius, x, y]) {
    this.#path += `A${[radius, radius, 0, 0, 1, x, y].map(short)}`;
  }

  /**
   * @param {string} tag
   * @param {Record<string, string | number>} attributes
   * @param {...string} text
   */
  #add(tag, attributes, ...text) {
    if (this.globalAlpha < 1) attributes.opacity = short(this.globalAlpha);
    if (!this.matrix.isIdentity) attributes.transform = `${this.matrix}`;
    this.svg.append(svgElement(tag, attributes, ...text));
  }
}
