// A search tree's nodes as branches, and two ways to let one node stand for several.

import { counted } from "../base/figures.js";

/** @import { TreeNode, TreeSize as Size } from "../../lib/pegboard.js" */
/** @typedef {{ node: TreeNode, size: Size, below: Branch[] }} Branch */

/** @param {TreeNode} node */
export const isUnvisited = ({ state }) => state === "untried";

/** @type {(sizes: Size[]) => Size} */
const sum = (sizes) =>
  sizes.reduce((a, b) => ({
    nodes: a.nodes + b.nodes,
    deadEnds: a.deadEnds + b.deadEnds,
    solutions: a.solutions + b.solutions,
    lookedAhead: a.lookedAhead + b.lookedAhead,
    height: Math.max(a.height, b.height),
  }));

/** @type {(node: TreeNode) => Size} */
const ownSize = (node) => ({
  nodes: Number(!isUnvisited(node)),
  deadEnds: Number(["dead-end", "looked-ahead", "skipped"].includes(node.state)),
  solutions: Number(node.state === "solution"),
  lookedAhead: 0,
  height: 0,
});

/** @param {TreeNode[]} nodes In preorder. */
export function rootOf(nodes) {
  /** @type {Branch[]} */
  const all = nodes.map((node) => ({ node, size: node.folded ?? ownSize(node), below: [] }));
  for (const branch of all.slice(1).reverse()) {
    const parent = all[branch.node.parent ?? 0];
    parent.below.unshift(branch);
    parent.size = sum([parent.size, branch.size]);
  }
  return all[0];
}

/**
 * Siblings as one.
 * @param {Branch[]} branches
 * @returns {Branch[]}
 */
export function bundled(branches) {
  if (branches.length < 2) return branches;
  const [first, last] = [branches[0].node, branches[branches.length - 1].node];
  const size = sum(branches.map((it) => it.size));
  const count = branches.reduce((all, { node }) => all + node.branches, 0);
  const isAlike = branches.every(({ node }) => node.state === first.state);
  const state = isAlike || isUnvisited(first) ? first.state : "open";
  const plain = { left: undefined, jumpTo: undefined, isChosen: false, isImplied: false };
  const words = counted(count, "option");
  const node = { ...first, ...plain, state, words, branches: count, until: last.until };
  return [{ node, size, below: [] }];
}

/**
 * Makes the present path fit so many rows, as far as it can. A stretch in which nothing was taken
 * back becomes one node, the longest stretch first.
 * @param {Branch} root
 * @param {number} rows
 */
export function shortenPath(root, rows) {
  /** @type {{ above: Branch, path: Branch[] }[]} */
  const stretches = [];
  const isPlain = (/** @type {Branch} */ { below }) =>
    below.every(({ node }) => node.onPath || isUnvisited(node));
  let [above, excess] = [root, 2 - rows];
  for (let next = onPath(root); next; [above, next] = [next, onPath(next)]) {
    // A row is kept for the options at the path's end, and a solution has none.
    excess += Number(next.node.state !== "solution");
    // The last two stay, since they say where the search is.
    if (!isPlain(above) || next.node.isChosen || !onPath(onPath(next))) continue;
    const last = stretches.at(-1);
    if (last?.path.at(-1) === above) last.path.push(next);
    else stretches.push({ above, path: [next] });
  }
  for (const { above, path } of stretches.sort((a, b) => b.path.length - a.path.length)) {
    const count = Math.min(path.length, excess + 1);
    if (count < 2) return;
    const last = path[count - 1];
    const words = `${count} decisions in a row, down to ${last.node.words}`;
    const node = { ...last.node, label: `${count} more`, group: "", words, isImplied: false };
    above.below = [{ ...last, node }];
    excess -= count - 1;
  }
}

/** @param {Branch | undefined} branch */
export const onPath = (branch) => branch?.below.find(({ node }) => node.onPath);
