// A search tree as SVG. It carries its own colours, so that it can be saved as it is.

import { svgElement } from "../base/dom.js";
import { counted } from "../base/figures.js";
import { colours } from "../render/colours.js";
import { isUnvisited } from "./branches.js";
import { fold } from "./fold.js";
import { layOut } from "./layout.js";
import { glyph, halo, LOOKS, labelOf, lookOf, wordsOf } from "./looks.js";

/** @import { TreeView as Tree } from "../../lib/pegboard.js" */
/** @import { Shape } from "./fold.js" */
/** @import { Metrics } from "./looks.js" */

/** From one row to the next, in nodes' radii. */
const PITCH = { least: 2.6, most: 5.4 };
/** The levels' names may take this share of the width. */
const WIDEST_NAMES = 0.22;

/** More backjumps than the latest few would hide the tree. */
const MOST_JUMPS = 2;

/** What is said beside a node, and not by its look. Each is drawn around the origin. */
export const SIGNS = {
  "your choice": (w = 5, h = 5) =>
    halo([w + 3.5, h + 3.5], { stroke: colours().active, "stroke-width": 2.5 }),
  forced: () => svgElement("path", { d: "M0-8V8", ...stroke("muted", 1.5, "7 3") }),
  backjump: () => arrow("M-7 6Q6 6 5-6", "M1-3l4-4 4 4"),
  restart: (x = 0, y = 0) =>
    arrow(`M${x - 5} ${y - 3}a6 6 0 1 1-1 4`, `M${x - 6} ${y - 8}v5.5h5.5`),
};

/** @type {(colour: keyof ReturnType<typeof colours>, width: number, dashes?: string) => Record<string, string | number>} */
const stroke = (colour, width, dashes = "none") => ({
  fill: "none",
  stroke: colours()[colour],
  "stroke-width": width,
  "stroke-dasharray": dashes,
});

/** @type {(shaft: string, head: string) => SVGElement} */
const arrow = (shaft, head) => svgElement("path", { d: shaft + head, ...stroke("other", 2) });

/** @param {Shape} shape */
function edgeStyle({ node }) {
  if (isUnvisited(node)) return stroke("hole", 1.25, "1.5 4");
  const dashes = node.isImplied ? "7 5" : "none";
  return node.onPath ? stroke("accent", 3.5, dashes) : stroke("edge", 1.5, dashes);
}

/**
 * What a row decides, where its nodes agree, and otherwise what the present path decides there.
 * @param {Shape[]} row
 */
function nameOf(row) {
  const nodes = row.filter(({ isWedge }) => !isWedge).map(({ node }) => node);
  const isAgreed = nodes.every(({ group }) => group === nodes[0].group);
  const { group = "", label = "" } = (isAgreed ? nodes[0] : nodes.find((it) => it.onPath)) ?? {};
  return { text: label.includes(group) ? "" : group, isAgreed };
}

export class TreeDrawing {
  /** @type {((place: (shape: Shape) => number) => void)[]} */
  #movers = [];
  /** @type {Map<Shape, SVGElement>} */
  items = new Map();

  /**
   * @param {Tree} tree
   * @param {{ width: number, height: number }} room A deep tree takes more height.
   * @param {Metrics} metrics
   */
  constructor(tree, { width, height }, metrics) {
    const { radius, type, family, gap } = metrics;
    this.metrics = metrics;
    const named = tree.nodes.filter(({ group, label }) => !label.includes(group));
    const longest = Math.max(0, ...named.map(({ group }) => metrics.textWidth(group)));
    const hasNames = longest > 0 && longest < WIDEST_NAMES * width;
    const left = hasNames ? longest + gap : 0;
    this.top = radius + gap;
    const tall = height - 2 * this.top - gap;
    const room = { width: width - left - gap, rows: 1 + Math.floor(tall / PITCH.least / radius) };
    this.shapes = fold(tree.nodes, room, (shape) => 2 * metrics.halfWidth(shape) + gap);
    this.rows = layOut(this.shapes, room);
    for (const shape of this.shapes) shape.x += left + gap / 2;
    const fitting = tall / Math.max(1, this.rows.length - 1) / radius;
    this.pitch = radius * Math.max(PITCH.least, Math.min(PITCH.most, fitting));
    this.width = width;
    this.height = Math.max(height, 2 * this.top + gap + (this.rows.length - 1) * this.pitch);

    const names = this.rows.map((row, depth) => {
      const { text, isAgreed } = nameOf(row);
      const fill = colours()[isAgreed ? "muted" : "accent"];
      const place = { x: 0, y: this.y({ depth }), dy: "0.35em", fill };
      const above = tree.above > 0 ? `under ${counted(tree.above, "decision")}` : "";
      return svgElement("text", place, depth === 0 ? above : hasNames ? text : "");
    });
    // The path's edges come last, so that they lie on top.
    const edges = this.shapes
      .filter(({ parent, isWedge }) => parent && !isWedge)
      .sort((a, b) => Number(a.node.onPath) - Number(b.node.onPath))
      .map((shape) => this.#edge(shape));
    const jumps = this.shapes.flatMap((shape) => this.#jump(shape, tree)).slice(-MOST_JUMPS);
    const bold = { "text-anchor": "middle", "font-weight": 650 };
    const ends = { "stroke-linecap": "round", "stroke-linejoin": "round" };
    this.svg = svgElement(
      "svg",
      { width, height: this.height, "font-size": type, "font-family": family, ...ends },
      svgElement("g", { "aria-hidden": "true" }, ...names, ...edges, ...jumps),
      svgElement("g", bold, ...this.shapes.map((shape) => this.#item(shape))),
    );
    this.move(({ x }) => x);

    const looks = new Set(this.shapes.map((shape) => LOOKS[lookOf(shape)].name));
    const has = (/** @type {(node: Shape["node"]) => unknown} */ test) =>
      this.shapes.some(({ node }) => test(node));
    const signs = {
      "your choice": has((it) => it.isChosen),
      forced: has((it) => it.isImplied),
      backjump: jumps.length > 0,
      restart: has((it) => it.left === "restart"),
    };
    /** The names of the looks and signs that are in use. */
    this.key = [...new Set(Object.values(LOOKS).map(({ name }) => name))]
      .filter((name) => looks.has(name))
      .concat(Object.entries(signs).flatMap(([name, isUsed]) => (isUsed ? [name] : [])));
  }

  /** @param {{ depth: number }} shape */
  y({ depth }) {
    return this.top + depth * this.pitch;
  }

  /** @param {(shape: Shape) => number} place Where each shape is for now, on its way to its `x`. */
  move(place) {
    for (const move of this.#movers) move(place);
  }

  /** @param {Shape} shape */
  #edge(shape) {
    const parent = /** @type {Shape} */ (shape.parent);
    const edge = svgElement("path", edgeStyle(shape));
    const [from, to] = [this.y(parent), this.y(shape) - this.metrics.radius];
    const bend = (from + this.metrics.radius + to) / 2;
    this.#movers.push((place) => {
      const [a, b] = [place(parent), place(shape)];
      edge.setAttribute("d", `M${a} ${from}C${a} ${bend + 4} ${b} ${bend - 4} ${b} ${to}`);
    });
    return edge;
  }

  /**
   * An arrow from a conflict up to where the search went on.
   * @param {Shape} shape
   * @param {Tree} tree
   */
  #jump(shape, { nodes }) {
    const target = this.shapes.find(({ node }) => node === nodes[shape.node.jumpTo ?? -1]);
    if (!target || shape.isWedge) return [];
    const path = arrow("", "");
    const [from, to] = [this.y(shape), this.y(target)];
    this.#movers.push((place) => {
      const [a, b] = [shape, target].map((it) => place(it) - this.metrics.halfWidth(it) - 2);
      const out = Math.max(2, Math.min(a, b) - 2 * this.metrics.radius);
      path.setAttribute("d", `M${a} ${from}C${out} ${from} ${out} ${to} ${b} ${to}m-6-4l6 4-6 4`);
    });
    return [path];
  }

  /** @param {Shape} shape */
  #item(shape) {
    const { node, isWedge, depth, parent } = shape;
    const { radius, type } = this.metrics;
    const [w, look, text] = [this.metrics.halfWidth(shape), lookOf(shape), labelOf(shape)];
    const item = svgElement("g", {
      role: "treeitem",
      "aria-level": depth + 1,
      // What is written on it comes first, for those who speak to their computer.
      "aria-label": `${text ? `${text}. ` : ""}${wordsOf(shape)}`,
      "data-look": look,
    });
    this.items.set(shape, item);
    if (isWedge && parent) {
      // Its tip stays with its node, while its base goes where there is room.
      const [body, count] = glyph(LOOKS[look], [w, radius], text, radius - 0.7 * type);
      item.append(body, count);
      this.#movers.push((place) => {
        const tip = `${place(parent) - place(shape)} ${radius - this.pitch}`;
        body.setAttribute(
          "d",
          `M${tip}Q${w / 2} ${-radius} ${w} ${radius}H${-w}Q${-w / 2} ${-radius} ${tip}z`,
        );
      });
    } else {
      const glow = look === "now" ? "active-wash" : look === "stuck" && "bad-wash";
      if (glow) item.append(halo([w + 7, radius + 7], { fill: colours()[glow] }));
      item.append(...glyph(LOOKS[look], [w, radius], text));
      if (node.isChosen) item.append(SIGNS["your choice"](w, radius));
      if (node.left === "restart" && !shape.children.some((it) => !it.isWedge && it.node.left))
        item.append(SIGNS.restart(w + 4, -radius - 3));
    }
    this.#movers.push((place) =>
      item.setAttribute("transform", `translate(${place(shape)} ${this.y(shape)})`),
    );
    return item;
  }
}
