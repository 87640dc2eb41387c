// A graph layer: labelled boxes in rows and columns, joined by arrows.

import { element, muted, setText, svgElement } from "../base/dom.js";

/** @import { Layer } from "../../lib/pegboard.js" */

const CHARACTER_WIDTH = 7.3;
const NODE_HEIGHT = 22;
const ROW_GAP = 12;
const COLUMN_GAP = 30;
const SMALLEST_SCALE = 0.7;
const ARROWHEAD = {
  id: "arrowhead",
  refX: 7,
  refY: 3,
  markerWidth: 7,
  markerHeight: 6,
  orient: "auto",
};

/** @type {(x: number, from: number, to: number) => string} A curve across the gap between columns. */
const bend = (x, from, to) =>
  `C${x + COLUMN_GAP / 2} ${from} ${x + COLUMN_GAP / 3} ${to} ${x + COLUMN_GAP} ${to}`;

/** @returns {import("./panels.js").Panel} */
export function graph() {
  const drawing = element("div", { class: "graph", tabindex: 0, role: "img" });
  const caption = muted();

  const show = (/** @type {Extract<Layer, { type: "graph" }>} */ layer) => {
    const { nodes, edges } = layer;
    const width = 12 + CHARACTER_WIDTH * Math.max(1, ...nodes.map(({ text }) => text.length));
    const corners = nodes.map(({ at: [row, column] }) => ({
      x: 2 + column * (width + COLUMN_GAP),
      y: 2 + row * (NODE_HEIGHT + ROW_GAP),
    }));
    const arrows = edges.map(([from, to]) => {
      const [x1, y1] = [corners[from].x + width, corners[from].y + NODE_HEIGHT / 2];
      const [x2, y2] = [corners[to].x, corners[to].y + NODE_HEIGHT / 2];
      // An edge that passes over a column runs in the gap between two rows, clear of the boxes.
      const gap = y1 + (NODE_HEIGHT + ROW_GAP) / 2;
      const d =
        x2 - x1 > 2 * COLUMN_GAP
          ? `M${x1} ${y1}${bend(x1, y1, gap)}H${x2 - COLUMN_GAP}${bend(x2 - COLUMN_GAP, gap, y2)}`
          : `M${x1} ${y1}${bend(x1, y1, y2)}`;
      return svgElement("path", { d, "marker-end": "url(#arrowhead)" });
    });
    const boxes = nodes.map(({ text, tone }, index) =>
      svgElement(
        "g",
        { "data-tone": tone, transform: `translate(${corners[index].x} ${corners[index].y})` },
        svgElement("rect", { width, height: NODE_HEIGHT, rx: 5 }),
        svgElement("text", { x: width / 2, y: NODE_HEIGHT / 2 }, text),
      ),
    );
    const size = {
      width: Math.max(0, ...corners.map(({ x }) => x)) + width + 2,
      height: Math.max(0, ...corners.map(({ y }) => y)) + NODE_HEIGHT + ROW_GAP,
    };
    const marker = svgElement("marker", ARROWHEAD, svgElement("path", { d: "M0 0 7 3 0 6z" }));
    const viewBox = `0 0 ${size.width} ${size.height}`;
    const picture = svgElement("svg", { viewBox }, marker, ...arrows, ...boxes);
    // A wide graph shrinks as far as it stays legible, and scrolls from there on.
    picture.style.width = `clamp(${SMALLEST_SCALE * size.width}px, 100%, ${size.width}px)`;
    drawing.replaceChildren(picture);
    drawing.ariaLabel = layer.title;
    setText(caption, layer.caption);
  };
  return { body: element("div", {}, drawing, caption), show };
}
