// Lays a graph out in columns that fill a box (Sugiyama's method). Where the names do not all fit,
// the least important nodes shrink to dots, so the whole graph is always in view.

/**
 * @typedef {object} Item A node, or a place where the edges from one node pass through a column.
 * @property {number} node For a passage, the node that its edges come from.
 * @property {boolean} isPassage
 * @property {boolean} isNamed
 * @property {Item[]} sources In the column to the left.
 * @property {Item[]} targets In the column to the right.
 * @property {number} column
 * @property {number} x Of its centre.
 * @property {number} y
 * @property {number} width
 * @property {number} height
 */
/** @typedef {{ width: number, height: number }} Size */

/** In ems. */
const [NODE_HEIGHT, ROW_GAP, COLUMN_GAP, WIDEST_ROW_GAP] = [1.55, 0.25, 1.5, 2.5];
const SCALES = [1.7, 1.45, 1.25, 1.1, 1];
const SWEEPS = 6;

const sum = (/** @type {number[]} */ values) => values.reduce((all, it) => all + it, 0);

/** @type {(items: Item[], otherwise: number) => number} */
const meanY = (items, otherwise) =>
  items.length > 0 ? sum(items.map(({ y }) => y)) / items.length : otherwise;

/**
 * Each node stands as far from the right edge as its longest path, and on its own side of the cut.
 * @param {boolean[]} isPastCut
 * @param {[number, number][]} edges Each leads to an earlier node.
 */
export function columnsOf(isPastCut, edges) {
  const targets = isPastCut.map(() => /** @type {number[]} */ ([]));
  for (const [from, to] of edges) targets[from].push(to);
  const depths = isPastCut.map(() => 0);
  for (const side of [true, false]) {
    const least = side || !isPastCut.includes(true) ? 0 : Math.max(...depths) + 1;
    targets.forEach((ends, node) => {
      if (isPastCut[node] === side)
        depths[node] = Math.max(least, ...ends.map((it) => depths[it] + 1));
    });
  }
  const deepest = Math.max(0, ...depths);
  const columns = Array.from({ length: deepest + 1 }, () => /** @type {Item[]} */ ([]));
  /** @type {(node: number, column: number, isPassage: boolean) => Item} */
  const add = (node, column, isPassage) => {
    const place = { column, x: 0, y: 0, width: 0, height: 0 };
    const item = { node, isPassage, isNamed: false, sources: [], targets: [], ...place };
    columns[column].unshift(item);
    return item;
  };
  const isAlone = (/** @type {number} */ node) => !edges.some((edge) => edge.includes(node));
  const nodes = depths.map((depth, node) => add(node, isAlone(node) ? 0 : deepest - depth, false));
  /** @type {(from: Item, to: Item) => Item} */
  const join = (from, to) => {
    from.targets.push(to);
    to.sources.push(from);
    return to;
  };
  for (const [from, to] of edges) {
    let at = nodes[from];
    while (at.column + 1 < nodes[to].column)
      at = at.targets.find((it) => it.isPassage) ?? join(at, add(from, at.column + 1, true));
    join(at, nodes[to]);
  }
  untangle(columns);
  return { nodes, columns };
}

/** @param {Item[][]} columns Each is sorted by where its items' neighbours are. */
function untangle(columns) {
  for (let sweep = 0; sweep <= SWEEPS; sweep++) {
    const side = sweep % 2 === 0 ? "targets" : "sources";
    for (const column of side === "targets" ? [...columns].reverse() : columns) {
      for (const item of column) item.y = meanY(item[side], item.y);
      column.sort((a, b) => a.y - b.y);
      for (const [index, item] of column.entries()) item.y = (index + 0.5) / column.length;
    }
  }
}

/**
 * Gives each item its size and place.
 * @param {ReturnType<typeof columnsOf>} graph
 * @param {{ node: number, ems: number }[]} names The width of each name, the most important first.
 * @param {Size} box
 * @param {number} smallestType
 */
export function place(graph, names, box, smallestType) {
  const { columns } = graph;
  const namesAll = (/** @type {number} */ scale) => name(graph, names, box, scale * smallestType);
  const em = smallestType * (SCALES.find(namesAll) ?? 1);
  const widths = columns.map((column) => Math.max(0, ...column.map(({ width }) => width)));
  const gap = Math.min(10 * em, (box.width - sum(widths)) / Math.max(1, columns.length - 1));
  let left = (box.width - sum(widths) - gap * (columns.length - 1)) / 2;
  const edges = columns.map((column, index) => {
    const sides = { left, right: left + widths[index] };
    for (const item of column)
      Object.assign(item, { x: left + widths[index] / 2, y: box.height / 2 });
    left = sides.right + gap;
    return sides;
  });
  for (let sweep = 0; sweep < SWEEPS; sweep++)
    for (const column of sweep % 2 ? columns : [...columns].reverse())
      stack(column, box.height, em);
  return { em, edges };
}

/**
 * Starts from dots, which take at most half the room, and names each node that still fits.
 * @param {ReturnType<typeof columnsOf>} graph
 * @param {{ node: number, ems: number }[]} names
 * @param {Size} box
 * @param {number} em
 * @returns {boolean} Whether all of them did.
 */
function name({ nodes, columns }, names, box, em) {
  const across = Math.min(COLUMN_GAP * em, box.width / 2 / columns.length);
  const down = Math.min(em, box.height / 2 / Math.max(...columns.map(({ length }) => length)));
  const dot = Math.min(0.65 * em, 0.6 * across, 0.9 * down);
  for (const item of columns.flat()) {
    const side = item.isPassage ? 0 : dot;
    Object.assign(item, { isNamed: false, width: side, height: side });
  }
  const widths = columns.map(() => across);
  const heights = columns.map((all) => sum(all.map((it) => (it.isPassage ? down / 3 : down))));
  for (const { node, ems } of names) {
    const { column } = nodes[node];
    const wider = Math.max(0, (ems + COLUMN_GAP) * em - widths[column]);
    const taller = (NODE_HEIGHT + ROW_GAP) * em - down;
    if (sum(widths) + wider - em > box.width || heights[column] + taller > box.height) continue;
    widths[column] += wider;
    heights[column] += taller;
    Object.assign(nodes[node], { isNamed: true, width: ems * em, height: NODE_HEIGHT * em });
  }
  return nodes.every(({ isNamed }) => isNamed);
}

/**
 * Moves a column's items towards their neighbours, as far as their order and the box allow.
 * @param {Item[]} column
 * @param {number} height
 * @param {number} em
 */
function stack(column, height, em) {
  const share = (/** @type {Item} */ item) => (item.isPassage ? 0.4 : 1);
  const spare = height - sum(column.map((item) => item.height));
  const gap = Math.min(WIDEST_ROW_GAP * em, (0.9 * spare) / sum(column.map(share)));
  const rooms = column.map((item) => item.height + gap * share(item));
  // With the room above each taken off, the items only have to keep their order.
  const offsets = rooms.map((room, index) => sum(rooms.slice(0, index)) + room / 2);
  const wishes = column.map((it, at) => meanY([...it.sources, ...it.targets], it.y) - offsets[at]);
  column.forEach((item, at) => {
    const fair = (Math.max(...wishes.slice(0, at + 1)) + Math.min(...wishes.slice(at))) / 2;
    item.y = offsets[at] + Math.max(0, Math.min(height - sum(rooms), fair));
  });
}
