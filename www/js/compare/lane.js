// One contender of a race: its name, its result and its live drawing.

import { div, element, setText } from "../base/dom.js";
import { counted } from "../base/figures.js";
import { Board } from "../render/board.js";
import { isMain, Panels } from "../render/panels.js";
import { store } from "../state/store.js";
import { VIEWS } from "../views/table.js";

/** @import { LaneFrame } from "../../lib/pegboard.js" */

/**
 * @param {string} label
 * @param {AbortSignal} signal
 */
export function lane(label, signal) {
  const [outcome, steps] = [element("span"), element("span")];
  const sentence = element("p", { class: "lane-sentence", tabindex: 0 });
  const [boardBox, panelsBox] = [div("lane-drawing"), div("lane-drawing")];
  const [board, panels] = [new Board(boardBox, signal), new Panels(panelsBox)];
  const result = element("p", { class: "lane-result" }, outcome, steps);
  const head = div("lane-head", element("h2", {}, label), result);
  const box = div("card lane", head, boardBox, panelsBox, sentence);
  panelsBox.hidden = true;
  board.describe(`The board of ${label}`);
  signal.addEventListener("abort", () => panels.show([]));

  const show = (/** @type {LaneFrame} */ { frame, result, tree }) => {
    // The board may hold a picture back, and the words wait for it.
    const onShown = () => {
      setText(outcome, result ?? "");
      const work = tree && !result ? tree.caption : counted(frame.total, "step");
      setText(steps, `${result ? ", " : ""}${work}`);
      setText(sentence, frame.ending?.verdict ?? frame.sentence);
      box.dataset.outcome = frame.ending?.outcome ?? "";
      box.ariaBusy = null;
    };
    box.ariaBusy = "true";
    const backdrop = VIEWS[store.setup.puzzle].backdrop(store.setup, frame.layers);
    [boardBox.hidden, panelsBox.hidden] = [!backdrop, Boolean(backdrop)];
    if (backdrop) return board.show(backdrop, frame.layers, { atOnce: frame.total === 0, onShown });
    onShown();
    const titled = frame.layers.filter((layer) => "title" in layer);
    panels.show(
      [titled.find(isMain) ?? titled.find(({ type }) => type === "series") ?? titled[0]].filter(
        Boolean,
      ),
    );
  };
  return { box, show };
}
