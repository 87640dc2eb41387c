// Beside the board: a grid of any shape, and a genome to edit or paste.

import * as wasm from "../../../lib/pegboard.js";
import { button, element, field, fieldRow, isTyping, muted, stack } from "../../base/dom.js";
import { attempt } from "../../base/messages.js";
import { keep, keptField, recall } from "../../base/storage.js";
import { edit, propose } from "../../state/actions.js";
import { store } from "../../state/store.js";

/**
 * @param {() => void} submit
 * @param {...HTMLElement} content
 */
function form(submit, ...content) {
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || !isTyping(event)) return;
    event.preventDefault();
    submit();
  };
  return Object.assign(stack(...content), { onkeydown });
}

/** @param {string} position Dots that owe nothing to the old ones get their own allowance. */
export const replaceDots = (position) =>
  propose((setup) => setup.amended("given", position).amended("strokes", "auto"));

export function gridForm() {
  const [columns, rows] = [4, 3].map((value) =>
    element("input", { type: "number", min: 1, value }),
  );
  const apply = () =>
    attempt(() => replaceDots(wasm.nineDotsGrid(Number(columns.value), Number(rows.value))));
  const sides = fieldRow(field("Columns", columns), field("Rows", rows));
  return form(apply, sides, button("Make the grid", apply));
}

export function genomeForm() {
  const placeholder = '[[0,2],[1,2],[2,2],"turn",[1,1],[1,0]]';
  const text = keptField(
    "genome",
    element("textarea", { rows: 4, spellcheck: "false", placeholder }),
  );
  /** The board's genome when the text was last set from it. */
  let shown = recall("genome shown") ?? "";
  const judge = () => attempt(() => edit(wasm.nineDotsGenome(store.setup, text.value)));
  const help = muted(
    'The dots as [x,y], with y upward, in the order of the pen, and "turn" between strokes.',
  );
  return {
    form: form(judge, field("Genome text", text), help, button("Judge", judge)),
    /** @param {string} genome */
    show(genome) {
      if (genome === shown) return;
      text.value = shown = genome;
      keep("genome", genome);
      keep("genome shown", genome);
    },
  };
}
