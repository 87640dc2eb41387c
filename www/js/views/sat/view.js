// Any formula: an editor over the list of its clauses. There is no board.

import { byId, element, field, fieldRow, select } from "../../base/dom.js";
import { grouped } from "../../base/figures.js";
import { derived } from "../../state/derived.js";
import { store } from "../../state/store.js";
import { pictureOf } from "../shared/common.js";
import { countControl, nextSolution } from "../shared/solutions.js";
import { formulaEditor } from "./editor.js";

/** @import { Layer, SatProblem } from "../../../lib/pegboard.js" */
/** @import { View } from "../view.js" */

/** What the styles in the list of clauses mean. */
function clauseKey() {
  const entries = [
    ["good", "a", "true"],
    ["faint", "a", "false"],
    ["plain", "a", "open"],
    ["other", "a", "one left"],
    ["bad", "a", "conflict"],
    ["active", "a", "now"],
  ].map(([tone, sample, meaning]) =>
    element(
      "li",
      {},
      element(
        "span",
        { class: "on-board" },
        element("span", { class: "token", "data-tone": tone }, sample),
      ),
      ` ${meaning}`,
    ),
  );
  return element("ul", { class: "key clause-key", "aria-label": "Key to the clauses" }, ...entries);
}

/** @type {View["backdrop"]} */
export const backdrop = () => undefined;

/** @type {View["mount"]} */
export function mount(host) {
  const editor = formulaEditor(host);
  /** The solver takes the first clause to list as its focus. */
  const turnTo = (/** @type {string} */ first) => {
    store.pointAt(first === "" ? undefined : [Number(first), 0]);
    store.redraw();
  };
  const pages = select([], turnTo);
  const pager = fieldRow(field("List the clauses", pages));
  host.workspace.append(editor.box);
  const key = clauseKey();
  byId("legend").before(key);
  host.signal.addEventListener("abort", () => key.remove());
  const [counting, next] = [countControl(host.signal), nextSolution()];
  counting.box.prepend(next.box);
  host.addTab("solutions", "Solutions", counting.box, pager);

  const offerPages = derived((/** @type {SatProblem} */ problem) => {
    const firsts = [...problem.pages];
    const options = firsts.map((first) => new Option(`From ${grouped(first + 1)}`, `${first}`));
    pages.replaceChildren(new Option("Where the solver works", ""), ...options);
    pager.hidden = firsts.length < 2;
    store.pointAt(undefined);
  });
  /** @type {(problem: SatProblem, position: string, first: number) => Layer[]} */
  const clausesOf = derived((problem, position, first) => problem.layers(position, first));
  /** @type {(problem: SatProblem, position: string) => Layer | undefined} */
  const answerOf = derived((problem, position) => problem.answer(position));

  return {
    help: "Write not, and, or, xor, implies, iff; or - & | -> <->.",
    solveHelp: "Or paste LaTeX or DIMACS.",
    keys: "",
    draftStatus: editor.status,
    clear: editor.clear,
    leadingTab: () => (editor.hasTyped ? "statements" : undefined),

    show() {
      const [problem, { frame, position, isSolved }] = [editor.show(), store];
      next.show();
      counting.show();
      editor.box.classList.toggle("is-running", store.isInRun);
      key.hidden = !problem || (!frame && position === store.setup.given);
      if (!problem) return { layers: [] };
      offerPages(problem);
      const layers = pictureOf(frame) ?? clausesOf(problem, position, Number(pages.value));
      const last = isSolved && answerOf(problem, position);
      return { layers: last ? [...layers, last] : layers, score: problem.size };
    },
  };
}
