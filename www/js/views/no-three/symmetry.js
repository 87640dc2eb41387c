// The board's class, turning and mirroring it, and placing whole orbits.

import * as wasm from "../../../lib/pegboard.js";
import {
  button,
  buttonRow,
  element,
  field,
  muted,
  select,
  setText,
  stack,
} from "../../base/dom.js";
import { propose } from "../../state/actions.js";
import { store } from "../../state/store.js";
import { editStart } from "../shared/common.js";

/** @import { Spot } from "../../../lib/pegboard.js" */

export function symmetryPanel() {
  const transform = (/** @type {boolean} */ mirror) => {
    const [given, shown] = [store.setup.given, editStart()].map((it) =>
      wasm.noThreeTransformed(store.size, it, mirror),
    );
    propose((setup) => setup.amended("given", given), shown === given ? {} : { shown });
  };
  const orbits = select([["iden", "One point"], ...wasm.noThreeClasses()]);
  /** @type {(size: number, cell: Spot) => Spot[]} */
  const orbit = (size, cell) => wasm.noThreeOrbit(size, orbits.value, ...cell);
  const name = element("p");
  const box = stack(
    name,
    muted(
      "A board is symmetric if a turn or a mirror leaves it as it was. While this tab is open, the board shows which do.",
    ),
    buttonRow(
      button("Turn", () => transform(false)),
      button("Mirror", () => transform(true)),
    ),
    field("Each click places", orbits),
  );
  const show = () => {
    if (store.isPlaying) return setText(name, "The class is shown when the run rests.");
    setText(
      name,
      store.position
        ? `Class ${wasm.noThreeClass(store.size, store.position)}.`
        : "The board is empty.",
    );
  };
  return { box, show, orbit };
}
