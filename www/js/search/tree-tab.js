// The tab Search tree. Pointing at a node previews its board, and choosing it goes there.

import { button, div, element, setText } from "../base/dom.js";
import { download } from "../base/files.js";
import { slideShow } from "../render/motion.js";
import { addTab, isWatching } from "../shell/tabs.js";
import { derived } from "../state/derived.js";
import { store } from "../state/store.js";
import { asFile, TreeKey } from "./key.js";
import { wordsOf } from "./looks.js";
import { TreePicture } from "./tree.js";

/** @import { Seen, Setup, TreeView } from "../../lib/pegboard.js" */
/** @import { Shape } from "./fold.js" */

const PROMISE =
  "Press Step or Solve, and the search will grow here. Each node is a decision, and each red square a dead end.";

/** @param {Setup} setup */
export const hasTree = ({ events }) => events.some(({ kind }) => kind === "decision");

/** @param {Shape} shape A wedge stands for its last step, at which it is open. */
const stepOf = ({ node, isWedge }) => (isWedge ? (node.until ?? node.total) : node.total);

/** @param {Shape} shape */
function choose(shape) {
  const { search, player } = store.mode.driver ?? {};
  const total = stepOf(shape);
  if (total !== undefined) return player?.scrub(total);
  // An untried option is open now, or was when the present path passed it by.
  const { words } = shape.node;
  const taken = shape.parent?.children.find(({ node }) => node.onPath)?.node;
  const isOpen =
    taken?.state !== "open" && search?.frame?.options?.some((it) => it.words === words);
  const offered = isOpen || !taken?.total ? search?.frame?.total : taken.total - 1;
  if (offered !== undefined) search?.tryAt(offered, words);
}

/** At the learner's turn, the options of a new decision hang under the present node. */
const withOptions = derived(
  /** @type {(tree: TreeView | undefined, options: Seen["options"]) => TreeView | undefined} */
  (tree, options) => {
    const parent = tree?.nodes.findLastIndex(({ onPath }) => onPath) ?? 0;
    const known = tree?.nodes.filter(({ state }) => state === "untried") ?? [];
    if (!tree || !options || known.some(({ words }) => words === options[0].words)) return tree;
    const tip = tree.nodes[parent];
    if (tip.state !== "open") return tree;
    const untried = { ...tip, parent, onPath: false, isChosen: false, isImplied: false };
    const added = options
      .filter(({ group }) => group === options[0].group)
      .map(({ label, group, words }) => ({
        ...untried,
        label,
        group,
        words,
        total: undefined,
        state: /** @type {const} */ ("untried"),
      }));
    return { ...tree, nodes: [...tree.nodes, ...added] };
  },
);

export function addTreeTab() {
  const point = (/** @type {Shape | undefined} */ shape) => {
    store.mode.driver?.search?.preview(shape && stepOf(shape));
    setText(line, shape ? wordsOf(shape) : "");
  };
  const key = new TreeKey();
  const drawn = () => key.show([picture.drawing]);
  /** @type {TreePicture} */
  const picture = new TreePicture("Search tree", { point, choose, drawn });
  const [summary, line] = [
    element("p", { id: "tree-caption" }),
    element("p", { id: "tree-pointed" }),
  ];
  const promise = element("p", { class: "tree-promise" }, PROMISE);
  const save = () =>
    picture.drawing && download("search-tree.svg", asFile(picture.drawing, caption));
  const saver = button("Save tree", save, { class: "tree-saver", title: "Save the tree as SVG" });
  const body = div(
    "tree-tab",
    picture.box,
    promise,
    div("tree-foot", summary, line, saver, key.box),
  );
  const isDue = slideShow();
  let caption = "";

  const draw = () => {
    const { search, player } = store.mode.driver ?? {};
    const tree = withOptions(
      search?.frame?.tree,
      store.isPlaying ? undefined : search?.frame?.options,
    );
    // The tree that was there stays while the next is on its way.
    if ((!tree && player?.isSeeking) || !isDue(store.isPlaying)) return;
    caption = tree?.caption ?? "";
    body.classList.toggle("bare", !tree);
    setText(promise, search?.frame ? "Replaying the run, to draw its tree…" : PROMISE);
    picture.show(tree, store.isHectic);
    setText(summary, caption);
    setText(line, picture.pointed ? wordsOf(picture.pointed) : "");
  };
  const when = () => isWatching() && hasTree(store.setup);
  return addTab({ name: "tree", title: "Search tree", body, rank: 20, when, draw });
}
