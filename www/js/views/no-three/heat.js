// The heat map's numbers, on a board that has room for them.

/** @import { Layer } from "../../../lib/pegboard.js" */

const LARGEST_NUMBERED = 12;

/** @type {(heat: Layer) => Layer[]} */
export function numbersOn(heat) {
  if (heat.type !== "cells" || heat.columns > LARGEST_NUMBERED) return [];
  const { columns, values } = heat;
  /** @type {[number, number][]} */
  const at = values.map((_, cell) => [Math.floor(cell / columns), cell % columns]);
  return [{ type: "labels", label: "Boards", tone: "plain", at, texts: values.map(String) }];
}
