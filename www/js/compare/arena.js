// Puts a race or an experiment in the single board's place, and takes it away again.

import * as wasm from "../../lib/pegboard.js";
import { addStyles, button, byId, element } from "../base/dom.js";
import { ExperimentView } from "./experiment.js";
import { LineupForm } from "./lineup.js";
import { switchTo } from "./modes.js";
import { RaceView } from "./race.js";

/** @import { Workbench } from "../bench/workbench.js" */

await addStyles("arena.css", import.meta.url);

const MODES = [
  ["race", "Race"],
  ["experiment", "Experiment"],
  ["", "Single board"],
];

export class Arena {
  #bench;
  #form;
  /** @type {Record<string, RaceView | ExperimentView>} */
  #views;
  /** @type {RaceView | ExperimentView | undefined} */
  #view;
  #link = "";
  #stage = element("div", { id: "contest", "data-picture": true, hidden: true });
  #side = element("div", { id: "contest-side", hidden: true });
  #bar = element("div", { id: "contest-bar", role: "group", "aria-label": "View", hidden: true });

  /** @param {Workbench} bench */
  constructor(bench) {
    this.#bench = bench;
    this.#form = new LineupForm(bench);
    this.#views = { race: new RaceView(bench), experiment: new ExperimentView(bench) };
    const choose = (/** @type {string} */ mode) => {
      switchTo(bench, mode);
      if (mode === "") byId("solve").focus({ preventScroll: true });
    };
    this.#bar.append(...MODES.map(([mode, label]) => button(label, () => choose(mode))));
    byId("toolbar").prepend(this.#bar);
    byId("scenery").append(this.#stage);
    byId("panels").before(this.#side);
    byId("pace").after(this.#form.box);
    bench.addEventListener("change", () => this.#follow());
  }

  show() {
    this.#view?.show();
  }

  #follow() {
    const bench = this.#bench;
    const { contestLink: link, framing } = bench;
    if (link === this.#link) return;
    this.#link = link;
    this.#view?.leave();
    const [before, view] = [this.#view, link ? this.#views[framing.mode] : undefined];
    bench.contest = this.#view = view;
    for (const box of [this.#bar, this.#stage, this.#side, this.#form.box]) box.hidden = !view;
    byId("app").toggleAttribute("data-contest", Boolean(view));
    if (view !== before) {
      this.#stage.replaceChildren(view?.stage ?? "");
      this.#side.replaceChildren(view?.side ?? "");
    }
    if (!view) return;
    MODES.slice(0, 2).forEach(([mode], index) => {
      this.#bar.children[index].ariaPressed = `${mode === framing.mode}`;
    });
    const lineup = wasm.lineup(link);
    this.#form.show(lineup);
    view.enter(link, lineup);
  }
}
