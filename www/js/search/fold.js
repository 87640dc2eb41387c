// Folds a search tree until each of its rows fits a width. The present path always shows. Room that
// is left goes to the options along it, and then to the finished branches, the latest first.

import { bundled, isUnvisited, onPath, rootOf, shortenPath } from "./branches.js";

/** @import { TreeSize as Size, TreeNode } from "../../lib/pegboard.js" */
/** @import { Branch } from "./branches.js" */

/**
 * What is drawn: a node, or the wedge that stands under a node for all that is folded there.
 * @typedef {object} Shape
 * @property {TreeNode} node
 * @property {Size} size Of the node and all below it.
 * @property {boolean} isWedge
 * @property {number} depth
 * @property {number} width
 * @property {Shape[]} children
 * @property {Shape} [parent]
 * @property {number} x
 */

/** Edges stay short where the leaves of so many neighbouring rows could stand side by side. */
const BAND = 7;
/** The options along the path matter more than what is under them, and may crowd more. */
const SIBLINGS_BAND = 2;
/** An untried option has nothing under it, so other branches can tuck in there. */
export const UNTRIED_SHARE = 0.35;

/**
 * Gives the shapes in preorder, each with its children.
 * @param {TreeNode[]} nodes
 * @param {{ width: number, rows: number }} room Only the present path makes it take more rows.
 * @param {(shape: Shape) => number} measure With the gap beside it.
 */
export function fold(nodes, room, measure) {
  /** @type {number[][]} By row: the width of all shapes, and of the leaves. */
  const [used, leaves] = [[], []];
  /** @type {Map<Shape, Branch[]>} What each wedge hides. */
  const hidden = new Map();

  /** @type {(branch: Branch, depth: number, isWedge?: boolean) => Shape} */
  const closed = (branch, depth, isWedge = false) => {
    const { node, size, below } = branch;
    /** @type {Shape} */
    const shape = { node, size, depth, isWedge, children: [], width: 0, x: 0 };
    shape.width = measure(shape);
    if (isWedge) hidden.set(shape, below);
    else if (!node.onPath && (size.nodes > node.branches || below.length > 0))
      shape.children = [closed(branch, depth + 1, true)];
    return shape;
  };

  /** @type {(shapes: Shape[], sign: number) => void} */
  const charge = (shapes, sign) => {
    for (const { depth, width, children, node } of shapes) {
      const share = children.length > 0 || node.onPath ? 0 : isUnvisited(node) ? UNTRIED_SHARE : 1;
      used[depth] = (used[depth] ?? 0) + sign * width;
      leaves[depth] = (leaves[depth] ?? 0) + sign * width * share;
      charge(children, sign);
    }
  };

  /** The width that each row needs, and that the leaves in a band from there down would like. */
  const needs = (/** @type {number} */ band) => [
    used.slice(),
    leaves.map((_, row) => leaves.slice(row, row + band).reduce((a, b) => a + b)),
  ];

  /** @type {(shapes: Shape[], wanted: Shape[], band: number) => boolean} Replaces them where there is room. */
  const exchange = (shapes, wanted, band) => {
    const [before, length] = [needs(band), used.length];
    charge(shapes, -1);
    charge(wanted, 1);
    const fits = needs(band).every((widths, at) =>
      widths.every((width, row) => width <= Math.max(room.width, (before[at][row] ?? 0) + 0.01)),
    );
    if (fits) {
      shapes.splice(0, Infinity, ...wanted);
    } else {
      charge(wanted, -1);
      charge(shapes, 1);
      used.length = leaves.length = length;
    }
    return fits;
  };

  // Along the path, the finished options start as one bundle, and so do those that wait.
  const forks = [];
  const whole = rootOf(nodes);
  shortenPath(whole, room.rows);
  const root = closed(whole, 0);
  let branch = /** @type {Branch | undefined} */ (whole);
  for (let shape = root; branch; ) {
    const { below } = branch;
    branch = onPath(branch);
    const next = branch && closed(branch, shape.depth + 1);
    const others = below.filter(({ node }) => !node.onPath);
    // Earlier restarts come as one node, which begins no later than the root.
    const sideOf = (/** @type {Branch} */ { node }) =>
      isUnvisited(node) ? "waiting" : node.total === root.node.total ? "earlier" : "finished";
    const sides = ["earlier", "finished", "waiting"].map((side) => {
      const [branches, waits] = [others.filter((it) => sideOf(it) === side), side === "waiting"];
      const shapes = bundled(branches).map((it) => closed(it, shape.depth + 1));
      charge(shapes, 1);
      return { branches, shapes, waits, depth: shape.depth + 1 };
    });
    charge(next ? [next] : [], 1);
    forks.push({ shape, next, sides });
    shape = next ?? shape;
  }

  // Each bundle in turn gives up one option, the deepest first, until it has no room for another.
  let growing = forks.flatMap((fork) => fork.sides).reverse();
  for (let apart = 1; growing.length > 0; apart++) {
    growing = growing.filter(({ branches, shapes, waits, depth }) => {
      const wanted = waits
        ? [...branches.slice(0, apart), ...bundled(branches.slice(apart))]
        : [...bundled(branches.slice(0, -apart)), ...branches.slice(-apart)];
      const drawn = wanted.map((it) => closed(it, depth));
      return apart < branches.length && exchange(shapes, drawn, SIBLINGS_BAND);
    });
  }
  for (const { shape, next, sides } of forks)
    shape.children = [sides[0].shapes, sides[1].shapes, next ?? [], sides[2].shapes].flat();

  const rows = Math.max(room.rows, used.length);
  /** @type {(shape: Shape) => void} */
  const unfold = ({ children, depth }) => {
    const wanted = hidden.get(children[0])?.map((it) => closed(it, depth + 1)) ?? [];
    const isTooDeep = depth + 2 >= rows && wanted.some((it) => it.children.length > 0);
    if (wanted.length > 0 && !isTooDeep) exchange(children, wanted, BAND);
    for (const child of children.toReversed()) unfold(child);
  };
  unfold(root);

  /** @type {(shape: Shape, parent?: Shape) => Shape[]} */
  const listed = (shape, parent) => [
    Object.assign(shape, { parent }),
    ...shape.children.flatMap((child) => listed(child, shape)),
  ];
  return listed(root);
}
