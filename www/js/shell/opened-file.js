// The choice among the positions of a file that holds several. It outlives a reload.

import * as wasm from "../../lib/pegboard.js";
import { element, field, fieldRow } from "../base/dom.js";
import { grouped } from "../base/figures.js";
import { showNote } from "../base/messages.js";
import { isText, keep, recall } from "../base/storage.js";

/** @import { Reading } from "../../lib/pegboard.js" */
/** @import { Workbench } from "../bench/workbench.js" */

/**
 * Call it once the position is on the bench.
 * @param {Workbench} bench
 * @param {Reading["entries"]} entries
 * @param {number} index
 * @param {(index: number) => void} show
 */
export function positionChooser(bench, entries, index, show) {
  const { puzzle, given } = bench.scene;
  if (recall(`file ${puzzle}`) !== entries) keep(`file ${puzzle}`, entries);
  keep(`choice ${puzzle}`, { index, given });
  const count = entries.length;
  const onchange = () => {
    show(Math.min(count, Math.max(1, Math.round(input.valueAsNumber) || 1)) - 1);
    document.getElementById("entry-number")?.focus();
  };
  const input = element("input", {
    id: "entry-number",
    type: "number",
    min: 1,
    max: count,
    value: index + 1,
    onchange,
  });
  return field(`Position, of ${grouped(count)}`, input);
}

/**
 * Offers the file's positions again, where the one last chosen is still on the bench.
 * @param {Workbench} bench
 */
export function reopenFile(bench) {
  const { puzzle, given } = bench.scene;
  const choice = recall(`choice ${puzzle}`);
  if (choice?.given !== given || !Number.isInteger(choice.index)) return;
  const entries = recall(`file ${puzzle}`);
  if (!Array.isArray(entries) || !entries.every((entry) => isText(entry?.position))) return;
  const offer = (/** @type {number} */ index) =>
    showNote(
      "From the file that you opened.",
      fieldRow(positionChooser(bench, entries, index, show)),
    );
  const show = (/** @type {number} */ index) => {
    const { size, position } = entries[index];
    if (bench.replace((link) => wasm.withEntry(link, size, position))) offer(index);
  };
  if (choice.index in entries) offer(choice.index);
}
