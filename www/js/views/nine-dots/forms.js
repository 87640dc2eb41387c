// Beside the board: a grid of any shape, and a genome to edit or paste.

import * as wasm from "../../../lib/pegboard.js";
import { button, element, field } from "../../base/dom.js";
import { keep, keptField, recall } from "../../base/storage.js";

/** @import { Workbench } from "../../bench/workbench.js" */

/**
 * @param {string} title
 * @param {() => void} submit
 * @param {...HTMLElement} content
 */
function foldedForm(title, submit, ...content) {
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || event.target instanceof HTMLButtonElement) return;
    event.preventDefault();
    submit();
  };
  const form = element("div", { class: "evolution-form", onkeydown }, ...content);
  return element("details", {}, element("summary", {}, title), form);
}

/** @param {Workbench} bench */
export function gridForm(bench) {
  const [columns, rows] = [4, 3].map((value) =>
    element("input", { type: "number", min: 1, max: 64, value }),
  );
  const apply = () =>
    bench.replace((link) =>
      wasm.amend(link, "given", wasm.nineDotsGrid(Number(columns.value), Number(rows.value))),
    );
  const sides = element("div", { class: "fields" }, field("Columns", columns), field("Rows", rows));
  return foldedForm("Another grid", apply, sides, button("Make the grid", apply));
}

/** @param {Workbench} bench */
export function genomeForm(bench) {
  const placeholder = '[[0,2],[1,2],[2,2],"turn",[1,1],[1,0]]';
  const text = keptField(
    "genome",
    element("textarea", { rows: 4, spellcheck: "false", placeholder }),
  );
  /** The board's genome when the text was last set from it. */
  let shown = recall("genome shown") ?? "";
  const judge = () =>
    bench.replace((link) => wasm.amend(link, "given", wasm.nineDotsGenome(link, text.value)));
  const help = element(
    "p",
    { class: "muted" },
    'The dots as [x,y], with y upward, in the order of the pen, and "turn" between strokes.',
  );
  return {
    form: foldedForm(
      "Edit a genome",
      judge,
      field("Genome text", text),
      help,
      button("Judge", judge),
    ),
    /** @param {string} genome */
    show(genome) {
      if (genome === shown) return;
      text.value = shown = genome;
      for (const key of ["genome", "genome shown"]) keep(key, genome);
    },
  };
}
