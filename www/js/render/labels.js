// Text on a board. None is smaller than the pen's smallest type, and none hides a piece.

import { font } from "./colours.js";
import { paintDisc } from "./marks.js";

/** @import { Layer, Spot, Tone } from "../../lib/pegboard.js" */
/** @import { Colours } from "./colours.js" */
/** @import { Backdrop, Pen } from "./types.js" */

/** @type {Record<Tone, [keyof Colours, string]>} */
const LOOKS = {
  plain: ["accent", "600"],
  given: ["ink", "800"],
  good: ["good", "700"],
  bad: ["bad", "italic 700"],
  faint: ["muted", "500"],
  active: ["active", "700"],
  other: ["other", "italic 500"],
};

/** In cells, from the middle of one to its corner. */
const ASIDE = 0.32;
/** In cells: the largest type that fits a whole cell, and a ninth of one. */
const ROOM = { middle: 1.05, aside: 0.44 };

/**
 * Padding makes a label small, as a candidate digit is.
 * @param {Pen} pen
 * @param {Extract<Layer, { type: "labels" }>} layer
 * @param {Pick<Backdrop, "isPlane" | "numbered"> & { width?: number }} style
 * @param {{ isTaken(spot: Spot): boolean, isBright(spot: Spot): boolean }} board
 */
export function paintLabels(pen, { tone, at, texts }, { isPlane, numbered, width }, board) {
  const { context, colours, unit, smallestType, margin } = pen;
  const isInMargin = numbered && at.every(([, column]) => column === width);
  if (isInMargin && margin < smallestType) return;
  const [ink, style] = LOOKS[tone];
  // A candidate in the very middle of its cell is as small as those around it.
  const areAside = !at.flat().every(Number.isInteger);
  Object.assign(context, { textAlign: "center", textBaseline: "middle" });
  let lastSize = 0;
  at.forEach((spot, index) => {
    const text = texts[index].trim();
    const givesWay = !isPlane && board.isTaken(spot);
    const isAside = !isPlane && (givesWay || areAside);
    const [row, column] = givesWay ? spot.map((it) => it - ASIDE) : spot;
    const x = isInMargin ? pen.x(column - 0.5) + margin / 2 : pen.x(column);
    const y = pen.y(row);
    const share = Math.min(isAside ? 0.3 : 0.58, 1.45 / texts[index].length);
    const lift = pen.motion?.poseOf(spot).lift ?? 0;
    const wanted = unit * share * (tone === "faint" ? 0.85 : 1) * (1 + 0.3 * lift);
    const size = Math.max(smallestType, isInMargin ? Math.min(wanted, margin * 0.8) : wanted);
    const hasBadge = isPlane ? tone === "bad" : givesWay || (isAside && tone !== "faint");
    const colour = colours[!hasBadge && board.isBright(spot) ? "on-now" : ink];

    // Where there is no room to read it, a dot says that something is there.
    if (!isPlane && smallestType > unit * ROOM[isAside ? "aside" : "middle"]) {
      if (!isInMargin && !givesWay) paintDisc(pen, x, y, unit * share * 0.3, colour);
      return;
    }
    if (hasBadge) {
      const across = size * (0.55 * text.length + 0.55);
      context.beginPath();
      context.roundRect(x - across / 2, y - size * 0.55, across, size * 1.1, size * 0.55);
      context.fillStyle = colours.surface;
      context.fill();
    }
    if (size !== lastSize) context.font = font(size, style);
    lastSize = size;
    context.fillStyle = colour;
    const room = isPlane ? pen.width : isInMargin ? margin - 2 : unit * 0.94;
    // In the plane, a line may run through a label.
    if (isPlane && !hasBadge) {
      Object.assign(context, { strokeStyle: colours.surface, lineWidth: size / 3 });
      context.strokeText(text, x, y + size * 0.05, room);
    }
    context.fillText(text, x, y + size * 0.05, room);
  });
}

/**
 * A clue lies on a tile, under everything else.
 * @param {Pen} pen
 * @param {Spot[]} cells
 */
export function paintTiles({ context, colours, unit, x, y }, cells) {
  const side = unit * 0.84;
  context.fillStyle = colours["accent-wash"];
  for (const [row, column] of cells) {
    context.beginPath();
    context.roundRect(x(column) - side / 2, y(row) - side / 2, side, side, side / 6);
    context.fill();
  }
}
