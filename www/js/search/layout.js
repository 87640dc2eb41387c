// Spreads a tree's shapes across a width. Each row keeps its order, so no two edges cross.

import { isUnvisited } from "./branches.js";
import { UNTRIED_SHARE } from "./fold.js";

/** @import { Shape } from "./fold.js" */

/** A small tree may take this many times the width that it needs. */
const MOST_STRETCH = 1.6;
const LEAST_STRETCH = 0.6;
const ROUNDS = 6;
const LOOSENESS = 1.25;
const PATH_PLACE = 0.62;

/** @param {Shape[]} shapes */
const widthOf = (shapes) => shapes.reduce((all, { width }) => all + width, 0);

/** @param {Shape} shape */
const overChildren = ({ x, children }) =>
  children.length > 0 ? (children[0].x + children[children.length - 1].x) / 2 : x;

/**
 * Moves a row's shapes as little as will keep them apart and in the room: neighbours that overlap
 * join into a block, which stands where its members want it on average.
 * @param {Shape[]} row
 * @param {number} room
 */
function separate(row, room) {
  /** @type {{ shift: number, count: number }[]} */
  const blocks = [];
  let edge = 0;
  const packed = row.map(({ x, width }) => {
    let block = { shift: x - edge - width / 2, count: 1 };
    while (blocks.length > 0 && blocks[blocks.length - 1].shift > block.shift) {
      const [before] = blocks.splice(-1);
      const count = before.count + block.count;
      block = { shift: (before.shift * before.count + block.shift * block.count) / count, count };
    }
    blocks.push(block);
    edge += width;
    return edge - width / 2;
  });
  const shifts = blocks.flatMap(({ shift, count }) => Array(count).fill(shift));
  const squeeze = Math.min(1, room / edge);
  row.forEach((shape, at) => {
    shape.x = packed[at] * squeeze + Math.max(0, Math.min(shifts[at], room - edge));
  });
}

/**
 * Sets each shape's `x`, and gives the rows.
 * @param {Shape[]} shapes In preorder.
 * @param {{ width: number, rows: number }} room
 */
export function layOut(shapes, { width, rows: rowsInView }) {
  /** @type {Shape[][]} */
  const rows = [];
  for (const shape of shapes) rows[shape.depth] = [...(rows[shape.depth] ?? []), shape];
  const leaves = shapes.filter(({ children }) => children.length === 0);
  const isCrowded = widthOf(leaves) > width;
  const column = (/** @type {Shape} */ leaf) =>
    leaf.width * (isCrowded && isUnvisited(leaf.node) ? UNTRIED_SHARE : 1);
  const needed = leaves.reduce((all, leaf) => all + column(leaf), 0);
  const stretch = Math.min(MOST_STRETCH, width / needed);
  if (stretch < LEAST_STRETCH || rows.length > rowsInView) {
    hangFromPath(rows, width);
    return rows;
  }

  // Each leaf has a column of its own, and each other node stands over its children.
  let edge = (width - stretch * needed) / 2;
  for (const leaf of leaves) {
    leaf.x = edge + (stretch * column(leaf)) / 2;
    edge += stretch * column(leaf);
  }
  for (const row of rows.toReversed()) {
    for (const shape of row) shape.x = overChildren(shape);
    separate(row, width);
  }
  return rows;
}

/**
 * For a deep tree: the present path runs down, right of the middle, since what is finished lies
 * to its left and needs more room. Branches tuck in under their neighbours.
 * @param {Shape[][]} rows
 * @param {number} room
 */
function hangFromPath(rows, room) {
  const isAlone = !rows[1]?.some(({ node }) => node.onPath);
  rows[0][0].x = room * (isAlone ? 0.5 : PATH_PLACE);
  for (let round = 0; round < ROUNDS; round++) {
    for (const row of rows) {
      separate(row, room);
      for (const { x, children } of row) {
        const next = children.findIndex(({ node }) => node.onPath);
        const before =
          next < 0
            ? widthOf(children) / 2
            : widthOf(children.slice(0, next)) + children[next].width / 2;
        let edge = (next < 0 ? x : (x + room * PATH_PLACE) / 2) - LOOSENESS * before;
        for (const child of children) {
          const wanted = edge + (LOOSENESS * child.width) / 2;
          // A child that was pushed aside by its own children stays half way there.
          child.x = round === 0 || child.node.onPath ? wanted : (wanted + child.x) / 2;
          edge += LOOSENESS * child.width;
        }
      }
    }
    for (const row of rows.toReversed()) {
      for (const shape of row) if (!shape.node.onPath) shape.x = overChildren(shape);
      separate(row, room);
    }
  }
}
