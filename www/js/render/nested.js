// Sets within each other, as squares with their areas to scale. Each is magnified for the next.

import { div, element, muted, svgElement } from "../base/dom.js";
import { byItsLogarithm } from "../base/figures.js";
import { drawing, path, text, widthOf } from "./drawing.js";

/** @import { Layer, Region } from "../../lib/pegboard.js" */

/** In pixels. A smaller square is easy to miss, so it gets a ring. */
const SPECK = 5;

/** @type {(regions: Region[], index: number) => string} */
const shareOf = (regions, index) =>
  `1 in ${byItsLogarithm(regions[index - 1].log10 - regions[index].log10)}`;

/** @type {(regions: Region[], room: import("./drawing.js").Room) => SVGElement[]} */
function draw(regions, { width, height, em }) {
  const slot = width / (regions.length - 0.2);
  const side = Math.min(0.8 * slot, height - 1.8 * em) - 2;
  const stride = Math.min(1.7 * side, (width - side - 2) / (regions.length - 1));
  const start = (width - side - stride * (regions.length - 1)) / 2;
  const top = (height - 1.6 * em - side) / 2;
  return regions.flatMap((outer, index) => {
    const left = start + index * stride;
    const sides = regions.slice(index).map(({ log10 }) => side * 10 ** ((log10 - outer.log10) / 2));
    // The inner ones share a middle, which is as far right as the largest of them can stand.
    const inner = sides[1] ?? 0;
    const [x, y] = [left + Math.max(side / 2, 0.88 * side - inner / 2), top + side / 2];
    const squares = sides.map((length, depth) =>
      svgElement("rect", {
        class: depth === 0 ? "region" : "region inner",
        "data-mark": regions[index + depth].tone,
        x: depth === 0 ? left : x - length / 2,
        y: y - length / 2,
        width: length,
        height: length,
      }),
    );
    const [edge, next] = [x + inner / 2, left + stride];
    const beam = `M${edge} ${y - inner / 2}L${next} ${top}v${side}L${edge} ${y + inner / 2}z`;
    const ring = svgElement("circle", { class: "ring", cx: x, cy: y, r: SPECK + 2 });
    const whole = index > 0 ? `${shareOf(regions, index)} of ${regions[index - 1].name}` : "";
    const share = widthOf(whole, em) < stride ? whole : shareOf(regions, index);
    return [
      ...squares,
      ...(sides.length > 1 ? [path("beam", beam), ...(inner < SPECK ? [ring] : [])] : []),
      text("name", left + 0.9 * em, top + em, outer.name),
      text("", left + side / 2, top + side + em, share),
    ];
  });
}

/** @param {Region[]} regions */
const inWords = (regions) =>
  regions
    .slice(1)
    .map(({ name }, at) => `${name} is ${shareOf(regions, at + 1)} of ${regions[at].name}.`)
    .join(" ");

/** @returns {import("./panels.js").Panel} */
export function nested() {
  const [squares, list] = [drawing(draw, inWords), element("ul")];
  const entry = (/** @type {Region} */ { name, label, size, note, tone }) =>
    element(
      "li",
      { "data-mark": tone },
      element(
        "p",
        {},
        element("strong", {}, `${name}, ${label}: `),
        size.replaceAll(",", ",\u200b"),
      ),
      muted(note),
    );
  let shown = "";
  const show = (/** @type {Extract<Layer, { type: "nested" }>} */ { regions }) => {
    if (shown === JSON.stringify(regions)) return;
    shown = JSON.stringify(regions);
    squares.show(regions);
    list.replaceChildren(...regions.map(entry));
  };
  return { body: div("nested", squares.body, list), show, close: squares.close };
}
