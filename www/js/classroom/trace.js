// Copies a part of the page into SVG as it is laid out: boxes, text, boards, charts and graphs.

import { svgElement } from "../base/dom.js";
import { boardOf } from "../render/board.js";
import { SvgContext } from "./svg-context.js";

/** @import { Board } from "../render/board.js" */

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field */

/**
 * @param {Element} node
 * @returns {node is Field}
 */
const isField = (node) => node.matches("input, textarea, select");

const LEFT_OUT = "button, input:not([type=text]), summary, details:not([open])";
/** What stylesheets say about the shapes of a graph, which a file has to carry by itself. */
const SHAPE_STYLES = [
  "fill",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "font-family",
  "font-size",
  "font-weight",
  "text-anchor",
  "dominant-baseline",
];

/**
 * @param {Board} board
 * @param {number} width
 * @param {number} height
 * @param {Parameters<Board["paintOn"]>[3]} [options]
 */
export function traceBoard(board, width, height, options = {}) {
  const context = new SvgContext(width, height);
  board.paintOn(/** @type {any} */ (context), width, height, options);
  return context.svg;
}

/**
 * Each box that cuts off its content becomes an SVG of its own, which cuts it off in the same way.
 * @param {Element} region
 */
export function trace(region, height = region.getBoundingClientRect().height) {
  const { left, top, width } = region.getBoundingClientRect();
  const frame = new DOMRect(left, top, Math.ceil(width), Math.ceil(height));
  const context = new SvgContext(frame.width, frame.height);
  if (isField(region)) traceField(region, context);
  else traceChildren(region, context, frame);
  return context.svg;
}

/**
 * @param {Element} parent
 * @param {SvgContext} context
 * @param {DOMRect} frame Where the context lies on the page.
 */
function traceChildren(parent, context, frame) {
  for (const node of parent.childNodes) {
    if (node instanceof Text) traceText(node, getComputedStyle(parent), context, frame);
    if (!(node instanceof Element) || node.matches(LEFT_OUT)) continue;
    const style = getComputedStyle(node);
    const box = within(frame, node.getBoundingClientRect());
    if (style.display === "contents") traceChildren(node, context, frame);
    if (!box || style.visibility !== "visible" || style.clipPath !== "none") continue;
    traceBox(style, box, context);
    traceSign(node, box, context);
    const whole =
      wholeOf(node, box) ??
      (style.overflow === "visible" && !isField(node) ? undefined : trace(node));
    if (whole) {
      for (const name of /** @type {const} */ (["x", "y"]))
        whole.setAttribute(name, `${box[name]}`);
      context.svg.append(whole);
    } else {
      traceChildren(node, context, frame);
    }
  }
}

/**
 * A box's place in a frame, if any of it is there.
 * @param {DOMRect} frame
 * @param {DOMRect} box
 */
function within(frame, { x, y, width, height }) {
  const box = new DOMRect(x - frame.x, y - frame.y, width, height);
  const isInside = box.right > 0 && box.bottom > 0 && box.x < frame.width && box.y < frame.height;
  return isInside && width + height > 0 ? box : undefined;
}

/**
 * The picture of an element that draws itself.
 * @param {Element} node
 * @param {DOMRect} box
 */
function wholeOf(node, { width, height }) {
  if (node instanceof HTMLCanvasElement) {
    const board = boardOf(node);
    if (board) return traceBoard(board, width, height);
    return svgElement("image", { width, height, href: node.toDataURL() });
  }
  if (!(node instanceof SVGSVGElement)) return undefined;
  const copy = /** @type {SVGElement} */ (node.cloneNode(true));
  const shapes = copy.querySelectorAll("*");
  node.querySelectorAll("*").forEach((shape, index) => {
    const style = getComputedStyle(shape);
    for (const name of SHAPE_STYLES) shapes[index].setAttribute(name, style.getPropertyValue(name));
  });
  copy.setAttribute("width", `${width}`);
  copy.setAttribute("height", `${height}`);
  return copy;
}

/**
 * @param {CSSStyleDeclaration} style
 * @param {DOMRect} box
 * @param {SvgContext} context
 */
function traceBox(style, { x, y, width, height }, context) {
  const radius = Math.min(Number.parseFloat(style.borderRadius) || 0, width / 2, height / 2);
  context.beginPath();
  context.roundRect(x, y, width, height, radius);
  context.fillStyle = style.backgroundColor;
  if (style.backgroundColor !== "rgba(0, 0, 0, 0)") context.fill();
  context.lineWidth = Number.parseFloat(style.borderTopWidth);
  context.strokeStyle = style.borderTopColor;
  context.setLineDash({ dashed: [4, 3], dotted: [2, 2] }[style.borderTopStyle] ?? []);
  if (context.lineWidth === 0) return;
  // A rule between rows, and not a frame.
  if (style.borderRightWidth === "0px") {
    context.beginPath();
    context.moveTo(x, y);
    context.lineTo(x + width, y);
  }
  context.stroke();
}

/**
 * @param {CSSStyleDeclaration} style
 * @param {SvgContext} context
 */
function takeType({ fontStyle, fontWeight, fontSize, fontFamily, color }, context) {
  const font = `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`;
  Object.assign(context, { font, fillStyle: color, textBaseline: "middle" });
}

/**
 * A sign that a stylesheet puts before an element, such as the ∨ between literals.
 * @param {Element} node
 * @param {DOMRect} box
 * @param {SvgContext} context
 */
function traceSign(node, { x, y, height }, context) {
  const style = getComputedStyle(node, "::before");
  const sign = style.content.match(/^"([^"]+)"/)?.[1];
  if (!sign) return;
  takeType(style, context);
  const shifts = [style.left, style.marginLeft].map((it) => Number.parseFloat(it) || 0);
  context.fillText(sign, x + shifts[0] + shifts[1], y + height / 2);
}

/**
 * The first lines of what is typed into a field, or what is chosen in a menu.
 * @param {Field} field
 * @param {SvgContext} context
 */
function traceField(field, context) {
  const style = getComputedStyle(field);
  const [inset, size] = [style.paddingLeft, style.fontSize].map(Number.parseFloat);
  const lineHeight = field.matches("textarea") ? 1.6 * size : field.offsetHeight;
  takeType(style, context);
  const text = field instanceof HTMLSelectElement ? field.selectedOptions[0]?.text : field.value;
  const lines = (text ?? "").split("\n", Math.ceil(field.offsetHeight / lineHeight));
  for (const [index, line] of lines.entries())
    context.fillText(line, inset, (index + 0.5) * lineHeight);
}

/**
 * Word by word, so that lines break where they do on the page.
 * @param {Text} text
 * @param {CSSStyleDeclaration} style
 * @param {SvgContext} context
 * @param {DOMRect} frame
 */
function traceText(text, style, context, frame) {
  takeType(style, context);
  const range = new Range();
  /** @type {{ words: string, box: DOMRect }[]} */
  const lines = [];
  for (const { 0: word, index } of text.data.matchAll(/\S+/g)) {
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    const box = within(frame, range.getBoundingClientRect());
    const last = lines.at(-1);
    if (box && box.y === last?.box.y) last.words += ` ${word}`;
    else if (box) lines.push({ words: word, box });
  }
  for (const { words, box } of lines) context.fillText(words, box.x, box.y + box.height / 2);
}
