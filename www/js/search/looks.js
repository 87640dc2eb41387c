// How each kind of node looks and reads. Each has a shape of its own, beside its colour.

import { svgElement } from "../base/dom.js";
import { counted } from "../base/figures.js";
import { colours } from "../render/colours.js";
import { isUnvisited } from "./branches.js";

/** @import { Colours } from "../render/colours.js" */
/** @import { Shape } from "./fold.js" */

const LONGEST_LABEL = 10;
const compact = new Intl.NumberFormat("en-US", { notation: "compact" });

/** @type {(w: number, h: number, r: number) => string} Outlines take half a width and height. */
const box = (w, h, r) =>
  `M${r - w} ${-h}H${w - r}a${r} ${r} 0 0 1 ${r} ${r}V${h - r}a${r} ${r} 0 0 1 ${-r} ${r}` +
  `H${r - w}a${r} ${r} 0 0 1 ${-r} ${-r}V${r - h}a${r} ${r} 0 0 1 ${r} ${-r}z`;

/** @satisfies {Record<string, (w: number, h: number) => string>} */
const OUTLINES = {
  round: (w, h) => box(w, h, h),
  square: (w, h) => box(w - 1, h - 1, h / 4),
  hexagon: (w, h) =>
    `M${-w - 2} 0l${h / 2} ${-h}H${w + 2 - h / 2}L${w + 2} 0l${-h / 2} ${h}H${h / 2 - w - 2}z`,
  rosette(w, h) {
    const corners = Array.from({ length: 20 }, (_, at) => {
      const [angle, out] = [(at * Math.PI) / 10, at % 2 ? h * 0.3 : 0];
      const across = Math.sign(Math.round(9 * Math.cos(angle))) * (w - h);
      return `${across + (h + out) * Math.cos(angle)} ${(h + out) * Math.sin(angle)}`;
    });
    return `M${corners.join(" ")}z`;
  },
  wedge: (w, h) => `M0 ${-h}L${w} ${h}H${-w}z`,
};

/**
 * @typedef {object} Look
 * @property {string} name
 * @property {keyof typeof OUTLINES} outline
 * @property {[fill: keyof Colours, stroke: keyof Colours, ink: keyof Colours]} paints
 * @property {string} [dashes]
 */

/** @satisfies {Record<string, Look>} In the order of the key. */
export const LOOKS = {
  path: { name: "present path", outline: "round", paints: ["accent", "accent", "on-accent"] },
  now: { name: "now", outline: "round", paints: ["now", "active", "on-now"] },
  open: { name: "tried", outline: "round", paints: ["grid", "edge", "ink"] },
  untried: {
    name: "untried",
    outline: "round",
    paints: ["surface", "hole", "muted"],
    dashes: "3 3",
  },
  "dead-end": { name: "dead end", outline: "square", paints: ["bad-wash", "bad", "ink"] },
  stuck: { name: "dead end", outline: "square", paints: ["bad", "bad", "surface"] },
  solution: { name: "solution", outline: "rosette", paints: ["good", "good", "surface"] },
  "looked-ahead": {
    name: "settled by looking ahead",
    outline: "hexagon",
    paints: ["other-wash", "other", "ink"],
  },
  skipped: {
    name: "skipped",
    outline: "square",
    paints: ["surface", "hole", "muted"],
    dashes: "1 3",
  },
  wedge: { name: "folded nodes", outline: "wedge", paints: ["grid", "edge", "ink"] },
  fruitful: {
    name: "folded, with a solution",
    outline: "wedge",
    paints: ["good-wash", "good", "ink"],
  },
};

/**
 * @param {Shape} shape
 * @returns {keyof typeof LOOKS}
 */
export function lookOf({ node, size, isWedge, children }) {
  if (isWedge) return size.solutions > 0 ? "fruitful" : "wedge";
  if (!node.onPath) return node.state;
  if (node.state === "dead-end") return "stuck";
  if (node.state !== "open") return node.state;
  return node.parent === undefined || children.some((it) => it.node.onPath) ? "path" : "now";
}

/** @param {Shape} shape */
export function labelOf({ node, size, isWedge }) {
  if (isWedge) return compact.format(size.nodes - node.branches);
  if (node.branches > 1) return `${isUnvisited(node) ? "+" : "×"}${compact.format(node.branches)}`;
  const { label } = node;
  return label.length > LONGEST_LABEL ? `${label.slice(0, LONGEST_LABEL - 1)}…` : label;
}

/** @param {Shape} shape The text form of a node. */
export function wordsOf(shape) {
  const { node, size, isWedge, children } = shape;
  const below = size.nodes - node.branches;
  const hasSize = below > 0 && (isWedge || (children.length > 0 && !node.onPath));
  const facts = [
    !hasSize && LOOKS[lookOf(shape)].name,
    hasSize && `${counted(below, "node")} ${isWedge ? "folded " : ""}below`,
    hasSize && size.deadEnds > 0 && counted(size.deadEnds, "dead end"),
    hasSize && size.solutions > 0 && counted(size.solutions, "solution"),
    node.isChosen && "your choice",
    node.isImplied && "forced",
    node.left && `left by a ${node.left}`,
  ];
  return `${node.words.replace(/^[a-z](?= |[a-z]{2})/, (it) => it.toUpperCase())}: ${facts.filter(Boolean).join(", ")}`;
}

/** @type {CanvasRenderingContext2D | null | undefined} */
let ruler;

/** The sizes of a tree's parts, which follow from that of its type. */
export class Metrics {
  /** @type {Map<string, number>} */
  #widths = new Map();

  /**
   * @param {number} type In pixels.
   * @param {string} family
   */
  constructor(type, family) {
    this.type = type;
    this.family = family;
    this.radius = type;
    this.gap = type / 2;
  }

  /** @param {string} text */
  textWidth(text) {
    ruler ??= document.createElement("canvas").getContext("2d");
    if (ruler && !this.#widths.has(text)) {
      ruler.font = `650 ${this.type}px ${this.family}`;
      this.#widths.set(text, ruler.measureText(text).width);
    }
    return this.#widths.get(text) ?? 0;
  }

  /** @param {Shape} shape A wedge grows with the logarithm of what it holds. */
  halfWidth(shape) {
    const text = this.textWidth(labelOf(shape)) / 2;
    if (!shape.isWedge) return Math.max(this.radius, text + this.type * 0.45);
    return Math.max(1.35 * text + 6, this.type * (0.75 + 0.42 * Math.log10(shape.size.nodes)));
  }
}

/**
 * A node's outline and text, around the origin.
 * @param {Look} look
 * @param {[halfWidth: number, halfHeight: number]} size
 * @param {string} text
 * @param {number} y Of the text.
 */
export function glyph({ outline, paints, dashes = "none" }, size, text = "", y = 0) {
  const [fill, stroke, ink] = paints.map((name) => colours()[name]);
  const line = { stroke, "stroke-width": 1.25, "stroke-dasharray": dashes };
  const body = svgElement("path", { d: OUTLINES[outline](...size), fill, ...line });
  return text ? [body, svgElement("text", { y, dy: "0.35em", fill: ink }, text)] : [body];
}

/**
 * A line around a node, or a glow behind it.
 * @param {[halfWidth: number, halfHeight: number]} size
 * @param {Record<string, string | number>} paint
 */
export const halo = ([w, h], paint) =>
  svgElement("path", { d: OUTLINES.round(w, h), fill: "none", ...paint });
