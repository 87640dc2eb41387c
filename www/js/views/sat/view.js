// Any formula: an editor over the list of its clauses. There is no board.

import {
  addStyles,
  buttonRow,
  byId,
  element,
  field,
  fieldRow,
  select,
  stack,
} from "../../base/dom.js";
import { grouped } from "../../base/figures.js";
import { nextSolutionButton } from "../shared/solutions.js";
import { FormulaEditor } from "./editor.js";

/** @import { Layer } from "../../../lib/pegboard.js" */
/** @import { View } from "../view.js" */

await addStyles("view.css", import.meta.url);

/** @type {Layer} Holds the graph's place, so that nothing jumps at a conflict. */
const NO_GRAPH = {
  type: "graph",
  title: "Implication graph",
  main: true,
  nodes: [],
  edges: [],
  caption: "It is drawn at each conflict.",
};

/** What the styles in the list of clauses mean. */
function clauseKey() {
  const entries = [
    ["good", "a", "true"],
    ["faint", "a", "false"],
    ["plain", "a", "no value yet"],
    ["other", "unit", "one literal left"],
    ["bad", "false", "conflict"],
    ["active", "a ∨ b", "at work"],
  ].map(([tone, sample, meaning]) =>
    element(
      "li",
      {},
      element("span", { class: "token", "data-tone": tone }, sample),
      ` ${meaning}`,
    ),
  );
  return element(
    "ul",
    { class: "clause-key muted", "aria-label": "Key to the clauses" },
    ...entries,
  );
}

/** @type {View["ground"]} */
export const ground = () => undefined;

/** @type {View["mount"]} */
export function mount(host) {
  const { bench } = host;
  const editor = new FormulaEditor(host);
  /** The solver takes the first clause to list as its focus. */
  const turnTo = (/** @type {string} */ first) => {
    bench.player.focus(first === "" ? undefined : [Number(first), 0]);
    bench.changed();
  };
  const pages = select([], turnTo);
  const pager = fieldRow(field("List the clauses", pages));
  host.workspace.append(editor.box);
  const key = clauseKey();
  byId("legend").before(key);
  host.signal.addEventListener("abort", () => key.remove());
  const next = buttonRow(nextSolutionButton(host));
  host.extras.append(stack(next, pager));

  /** @type {{ problem?: object, page?: string, layers: Layer[], answer: Layer[] }} */
  let listed = { layers: [], answer: [] };

  const offerPages = (/** @type {number[]} */ firsts) => {
    const options = firsts.map((first) => new Option(`From ${grouped(first + 1)}`, `${first}`));
    pages.replaceChildren(new Option("Where the solver works", ""), ...options);
    pager.hidden = firsts.length < 2;
    bench.player.focus(undefined);
  };

  return {
    help: "Write - for not, & for and, | for or, + for xor, -> and <->, or paste DIMACS. A file can be dropped here.",
    keys: "",
    get status() {
      return editor.status;
    },

    show() {
      editor.show();
      const { problem } = editor;
      const { frame, position, player } = bench;
      editor.box.classList.toggle("is-running", Boolean(frame && !frame.ending));
      key.hidden = editor.isUnread || (!frame && position === bench.scene.given);
      if (!problem || editor.isUnread) return { layers: [] };
      if (problem !== listed.problem) offerPages([...problem.pages]);
      const score = problem.size;
      const isSolved = !player.isPlaying && bench.verdict.complete;
      if (frame && !isSolved) {
        listed = { problem, layers: [], answer: [] };
        const hasGraph = frame.layers.some(({ type }) => type === "graph");
        return { layers: hasGraph ? frame.layers : [...frame.layers, NO_GRAPH], score };
      }
      const page = `${pages.value} ${position}`;
      if (problem !== listed.problem || page !== listed.page) {
        const answer = isSolved ? problem.answer(position) : undefined;
        const layers = problem.layers(position, Number(pages.value));
        listed = { problem, page, layers, answer: answer ? [answer] : [] };
      }
      return { layers: [...(frame?.layers ?? listed.layers), ...listed.answer], score };
    },
  };
}
