// A graph layer: named nodes joined by arrows from left to right, and perhaps a cut across them.

import { div, element, muted, setText, svgElement } from "../base/dom.js";
import { font } from "./colours.js";
import { drawing, path, text } from "./drawing.js";
import { columnsOf, place } from "./graph-layout.js";
import { keyOf, tokenRow } from "./parts.js";

/** @import { Layer, Node } from "../../lib/pegboard.js" */
/** @import { Item } from "./graph-layout.js" */
/** @typedef {Extract<Layer, { type: "graph" }>} Graph */

/** In pixels, for the outlines at the edge. */
const MARGIN = 2;

/** @type {CanvasRenderingContext2D | null | undefined} */
let ruler;

/**
 * The width of each node's name in ems, the most important first.
 * @param {Node[]} nodes
 */
function namesOf(nodes) {
  ruler ??= element("canvas").getContext("2d");
  if (ruler) ruler.font = font(100, "600");
  const weight = (/** @type {Node} */ { tone, is_boxed }) =>
    ({ bad: 4, other: 4, active: 3 })[/** @type {string} */ (tone)] ?? (is_boxed ? 2 : 0);
  const names = nodes.map((it, node) => {
    const ems = (ruler?.measureText(it.text + it.suffix).width ?? 0) / 100 + 0.9;
    return { node, ems: Math.max(ems, 1.8), weight: weight(it) };
  });
  return names.sort((a, b) => b.weight - a.weight);
}

/** @type {(node: Node, item: Item) => SVGElement} */
function shapeOf(
  { text: name, suffix, meaning, tone, is_boxed },
  { x, y, width, height, isNamed },
) {
  const rx = is_boxed || tone === "bad" ? height / 10 : height / 2;
  const label = svgElement("text", { x, y }, name, svgElement("tspan", {}, suffix));
  return svgElement(
    "g",
    { class: `node ${tone}${is_boxed ? " boxed" : ""}${isNamed ? "" : " dot"}` },
    svgElement("title", {}, `${name}${suffix}: ${meaning}`),
    svgElement("rect", { x: x - width / 2, y: y - height / 2, width, height, rx }),
    isNamed ? label : "",
  );
}

/** @type {(layer: Graph, room: import("./drawing.js").Room) => SVGElement[]} */
function draw({ nodes, edges, cut }, { width, height, em: type }) {
  const top = 1.3 * type;
  const size = { width: width - 2 * MARGIN, height: height - MARGIN - top };
  const graph = columnsOf(
    nodes.map((node) => node.is_past_cut),
    edges,
  );
  const { em, edges: sides } = place(graph, namesOf(nodes), size, type);
  const lines = { plain: "", marked: "", heads: "" };
  for (const item of graph.columns.flat()) {
    const head = item.isPassage ? 0 : Math.min(0.5 * em, 0.7 * item.height);
    const tip = item.x - item.width / 2;
    for (const from of item.sources) {
      const [start, end] = [
        sides[from.column].right,
        Math.min(sides[item.column].left, tip - head),
      ];
      const bend = `C${(start + end) / 2} ${from.y} ${(start + end) / 2} ${item.y} ${end} ${item.y}`;
      const isMarked = cut && nodes[from.node].tone === "active";
      lines[isMarked ? "marked" : "plain"] += `M${from.x} ${from.y}H${start}${bend}H${tip - head}`;
    }
    if (item.sources.length > 0) lines.heads += `M${tip} ${item.y}l${-head} ${-head / 2}v${head}z`;
  }
  const shapes = Object.entries(lines).map(([kind, d]) => path(kind, d));
  if (cut) {
    const first = Math.min(
      ...graph.nodes.filter((it) => nodes[it.node].is_past_cut).map((it) => it.column),
    );
    const x = (sides[first - 1].right + sides[first].left) / 2;
    const side = { x, y: -top, width: size.width + MARGIN - x, height };
    shapes.unshift(svgElement("rect", { class: "past-cut", ...side }));
    shapes.push(
      path("cut", `M${x} ${-top}v${height}`),
      text("cut start", x + type / 2, -top / 2, cut),
    );
  }
  if (graph.nodes.some(({ isNamed }) => !isNamed))
    shapes.push(text("start", 0, -top / 2, "● unnamed"));
  const named = graph.nodes.map((item) => shapeOf(nodes[item.node], item));
  const inset = { transform: `translate(${MARGIN} ${top})` };
  return [svgElement("g", inset, ...shapes, svgElement("g", { "font-size": em }, ...named))];
}

/** @param {Graph} layer Each node with those that lead to it, from the sources on. */
function inWords({ nodes, edges }) {
  const sentences = nodes.map(({ text, suffix, meaning }, node) => {
    const sources = edges.filter(([, to]) => to === node).map(([from]) => nodes[from].text);
    return `${text}${suffix}: ${meaning}${sources.length > 0 ? `, from ${sources.join(", ")}` : ""}.`;
  });
  return sentences.reverse().join(" ");
}

/** @returns {import("./panels.js").Panel} */
export function graph() {
  const picture = drawing(draw, inWords);
  const [key, caption, footer] = [div(""), muted(), div("")];
  const show = (/** @type {Graph} */ layer) => {
    picture.show(layer);
    key.replaceChildren(keyOf(layer.key));
    setText(caption, layer.caption);
    footer.replaceChildren(tokenRow(layer.footer));
  };
  return { ...picture, body: div("graph", picture.body, key, caption, footer), show };
}
