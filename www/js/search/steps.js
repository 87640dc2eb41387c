// The tab Steps: the latest sentences, newest first. Each leads back to its step.

import { button, div, element, muted, setText } from "../base/dom.js";
import { grouped } from "../base/figures.js";
import { slideShow } from "../render/motion.js";
import { addTab } from "../shell/tabs.js";
import { store } from "../state/store.js";
import { signOf } from "./events.js";

/** @import { Seen } from "../../lib/pegboard.js" */

export function addStepsTab() {
  const list = element("ol", { class: "steps", "aria-label": "The latest steps" });
  const promise = muted("A run's latest steps will stand here. Choose one to go back to it.");
  const isDue = slideShow();
  /** @type {{ link?: string, steps: NonNullable<Seen["steps"]> }} */
  let listed = { steps: [] };

  /** @param {number} index */
  const newRow = (index) => {
    const go = () => store.mode.driver?.player?.scrub(listed.steps[index].total);
    const made = button("", go);
    made.append(element("span"), element("span"), element("span"));
    return list.appendChild(element("li", {}, made));
  };

  const draw = () => {
    const { search, player } = store.mode.driver ?? {};
    const { steps, total } = search?.frame ?? {};
    if ((!steps && player?.isSeeking) || !isDue(store.isPlaying)) return;
    // The list holds still while the user moves among its steps.
    const { link } = store.setup;
    const now = steps?.at(-1)?.sentence;
    const isListed = listed.steps.some((it) => it.total === total && it.sentence === now);
    if (link !== listed.link || !isListed) listed = { link, steps: steps?.toReversed() ?? [] };
    while (list.children.length > listed.steps.length) list.lastChild?.remove();
    listed.steps.forEach((step, index) => {
      const row = /** @type {HTMLElement} */ ((list.children[index] ?? newRow(index)).firstChild);
      const [number, sign, sentence] = row.querySelectorAll("span");
      setText(number, grouped(step.total));
      sign.replaceChildren(signOf(step.kind));
      setText(sentence, step.sentence);
      row.ariaCurrent = step.total === total ? "step" : null;
    });
    promise.hidden = listed.steps.length > 0;
  };
  const body = div("tab-form", list, promise);
  return addTab({ name: "steps", title: "Steps", body, rank: 30, draw });
}
