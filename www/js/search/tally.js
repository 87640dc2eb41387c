// At a steered run's end: the learner's nodes beside those that the solver needs alone.

import { div, element, muted } from "../base/dom.js";
import { counted } from "../base/figures.js";
import { showError } from "../base/messages.js";
import { derived } from "../state/derived.js";
import { Remote } from "../work/remote.js";

/** @import { Effort, Setup } from "../../lib/pegboard.js" */

/** @type {(name: string, effort: Effort, most: number) => Node[]} */
function bar(name, { nodes, deadEnds, outcome }, most) {
  const length = div("tally-bar");
  length.style.width = `${(100 * nodes) / most}%`;
  const figures = outcome
    ? `${counted(nodes, "node")}, ${counted(deadEnds, "dead end")}`
    : `more than ${counted(nodes, "node")}`;
  return [element("strong", {}, name), length, element("span", {}, figures)];
}

export class Tally {
  box = element("div", { id: "tally", "aria-live": "polite" });
  #remote = new Remote();

  /** @param {Setup | undefined} setup */
  show(setup) {
    this.#count(setup?.link, setup?.choices[0].restart);
  }

  #count = derived(
    /** @type {(link: string | undefined, origin?: number) => Promise<void>} */
    async (link, origin = 0) => {
      this.#remote.close();
      this.box.replaceChildren(...(link ? [muted("The solver tries it alone…")] : []));
      const efforts = link && (await this.#remote.ask("effort", { link, origin }).catch(showError));
      if (!efforts) return;
      this.#remote.close();
      const { yours, own } = efforts;
      const most = Math.max(1, yours.nodes, own.nodes);
      this.box.replaceChildren(...bar("With you", yours, most), ...bar("Alone", own, most));
    },
  );
}
