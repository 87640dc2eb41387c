// The position on screen, saved in one of the puzzle's formats.

import * as wasm from "../../lib/pegboard.js";
import { button, byId, field, fieldRow, select } from "../base/dom.js";
import { download } from "../base/files.js";
import { attempt } from "../base/messages.js";

/** @import { Workbench } from "../bench/workbench.js" */

/**
 * @param {Workbench} bench
 * @param {number} index Among the puzzle's formats.
 */
export function savePosition({ scene, puzzle, position }, index = 0) {
  const { name, extension } = puzzle.formats[index];
  attempt(() =>
    download(`${scene.puzzle}.${extension}`, wasm.writePosition(scene.link, position, name)),
  );
}

/** @param {Workbench} bench */
export function bindSaving(bench) {
  const formats = select();
  const save = button("Download", () => savePosition(bench, formats.selectedIndex), {
    id: "download",
  });
  const box = fieldRow(field("Format", formats), save);
  byId("transfer").append(box);

  let listedFor = {};
  return () => {
    if (listedFor === bench.puzzle) return;
    listedFor = bench.puzzle;
    formats.replaceChildren(
      ...bench.puzzle.formats.map(({ name, title }) => new Option(title, name)),
    );
    box.hidden = formats.length === 0;
  };
}
