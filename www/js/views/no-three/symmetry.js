// The board's class, turning and mirroring it, and placing whole orbits.

import * as wasm from "../../../lib/pegboard.js";
import { button, buttonRow, element, field, fold, select, setText } from "../../base/dom.js";
import { sizeOf } from "../shared/common.js";

/** @import { Spot } from "../../../lib/pegboard.js" */
/** @import { Workbench } from "../../bench/workbench.js" */

/** @param {Workbench} bench */
export function symmetryPanel(bench) {
  const transform = (/** @type {boolean} */ mirror) => {
    const [given, shown] = [bench.scene.given, bench.editable].map((it) =>
      wasm.noThreeTransformed(sizeOf(bench), it, mirror),
    );
    bench.replace(
      (link) => wasm.amend(link, "given", given),
      shown === given ? undefined : { shown },
    );
  };
  const orbits = select([["iden", "One point"], ...wasm.noThreeClasses()]);
  /** @type {(size: number, cell: Spot) => Spot[]} */
  const orbit = (size, cell) => wasm.noThreeOrbit(size, orbits.value, ...cell);
  const name = element("p");
  const box = fold(
    "Symmetry",
    name,
    buttonRow(
      button("Turn", () => transform(false)),
      button("Mirror", () => transform(true)),
    ),
    field("Each click places", orbits),
  );
  const show = () => {
    if (bench.player.isPlaying) return setText(name, "The class is shown when the run rests.");
    setText(
      name,
      bench.position
        ? `Class ${wasm.noThreeClass(sizeOf(bench), bench.position)}.`
        : "The board is empty.",
    );
  };
  return { box, show, orbit };
}
