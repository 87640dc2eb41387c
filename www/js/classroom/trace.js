// Copies a sheet into SVG as the browser has laid it out: boxes, text, boards, charts and graphs.

import { svgElement } from "../base/dom.js";
import { svgText } from "./svg.js";

/** What stylesheets say about the shapes of a graph, which a file has to carry by itself. */
const SHAPE_STYLES = `fill stroke stroke-width stroke-dasharray stroke-linecap stroke-linejoin
  fill-opacity stroke-opacity paint-order
  font-family font-size font-weight text-anchor dominant-baseline`.split(/\s+/);
/** @type {Record<string, string>} By a border's style. */
const DASHES = { dashed: "4 3", dotted: "2 2" };

/** @param {Element} sheet */
export function trace(sheet) {
  const { x, y, width, height } = sheet.getBoundingClientRect();
  const viewBox = `${x} ${y} ${width} ${height}`;
  const svg = svgElement("svg", { width: Math.ceil(width), height: Math.ceil(height), viewBox });
  for (const shape of shapesOf(sheet)) svg.append(shape);
  return svg;
}

/**
 * @param {Element} node
 * @returns {Generator<SVGElement>}
 */
function* shapesOf(node) {
  const [style, box] = [getComputedStyle(node), node.getBoundingClientRect()];
  const { x, y, width, height } = box;
  if (style.display === "none") return;
  if (node instanceof HTMLCanvasElement)
    return yield svgElement("image", { x, y, width, height, href: node.toDataURL() });
  if (node instanceof SVGSVGElement) {
    const drawing = node.closest(".drawing, .trial-key") ? withStyles(node) : node.cloneNode(true);
    const copy = /** @type {SVGElement} */ (drawing);
    copy.removeAttribute("style");
    for (const [name, value] of Object.entries({ x, y, width, height }))
      copy.setAttribute(name, `${value}`);
    return yield copy;
  }
  yield* boxOf(style, box);
  yield* signBefore(node, box);
  for (const child of node.childNodes) {
    if (child instanceof Element) yield* shapesOf(child);
    if (child instanceof Text) yield* linesOf(child, style);
  }
}

/** @param {SVGElement} graph */
function withStyles(graph) {
  const copy = /** @type {SVGElement} */ (graph.cloneNode(true));
  const shapes = copy.querySelectorAll("*");
  graph.querySelectorAll("*").forEach((shape, index) => {
    const style = getComputedStyle(shape);
    for (const name of SHAPE_STYLES) shapes[index].setAttribute(name, style.getPropertyValue(name));
  });
  return copy;
}

/**
 * @param {CSSStyleDeclaration} style
 * @param {DOMRect} box
 */
function* boxOf(style, { x, y, width, height }) {
  const shape = { x, y, width, height, rx: Number.parseFloat(style.borderRadius) || 0 };
  if (style.backgroundColor !== "rgba(0, 0, 0, 0)")
    yield svgElement("rect", { ...shape, fill: style.backgroundColor });
  if (style.borderTopWidth === "0px") return;
  const border = {
    fill: "none",
    stroke: style.borderTopColor,
    "stroke-width": style.borderTopWidth,
    "stroke-dasharray": DASHES[style.borderTopStyle] ?? "none",
  };
  const isRule = style.borderRightWidth === "0px";
  yield isRule
    ? svgElement("path", { d: `M${x} ${y}h${width}`, ...border })
    : svgElement("rect", { ...shape, ...border });
}

/**
 * A sign that a stylesheet puts before an element, such as the ∨ between literals.
 * @param {Element} node
 * @param {DOMRect} box
 */
function* signBefore(node, { x, y, height }) {
  const style = getComputedStyle(node, "::before");
  const sign = style.content.match(/^"([^"]+)"/)?.[1];
  const firstLine = Math.min(height, Number.parseFloat(style.lineHeight) || height);
  if (sign) yield svgText(sign, x, y + firstLine / 2, style);
}

/**
 * Halves the text until each part lies on one line, so that lines break where they do on the sheet.
 * @param {Text} text
 * @param {CSSStyleDeclaration} style
 */
function linesOf(text, style) {
  const range = new Range();
  /** @type {{ start: number, end: number, box: DOMRect }[]} */
  const lines = [];
  const add = (/** @type {number} */ start, /** @type {number} */ end) => {
    range.setStart(text, start);
    range.setEnd(text, end);
    const [box, ...more] = range.getClientRects();
    const last = lines.at(-1);
    if (more.length > 0 && end - start > 1) {
      const middle = Math.floor((start + end) / 2);
      add(start, middle);
      add(middle, end);
    } else if (box?.width && box.y === last?.box.y) last.end = end;
    else if (box?.width) lines.push({ start, end, box });
  };
  add(0, text.data.trimEnd().length);
  return lines.map(({ start, end, box }, index) => {
    const words = text.data.slice(start, end);
    return svgText(index > 0 ? words.trimStart() : words, box.x, box.y + box.height / 2, style);
  });
}
