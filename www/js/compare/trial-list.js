// Every trial of an experiment, each a button that opens it in the player.

import { button, element, field, fieldRow, fold, select } from "../base/dom.js";
import { grouped } from "../base/figures.js";

/** @import { Report } from "../../lib/pegboard.js" */
/** @import { Trials } from "./trials.js" */

const PAGE = 100;

export class TrialList {
  /** @type {Trials | undefined} */
  #trials;
  /** @type {Report | undefined} */
  #shown;
  #open;
  #row = select([], () => this.#listPages());
  #page = select([], () => this.#list());
  #pageField = field("Seeds", this.#page);
  #buttons = element("div", { class: "trials" });
  box = fold(
    "Open a trial",
    fieldRow(field("Contender", this.#row), this.#pageField),
    this.#buttons,
  );

  /** @param {(link: string, steps: number) => void} open */
  constructor(open) {
    this.#open = open;
  }

  /** @param {Trials | undefined} trials */
  show(trials) {
    this.box.hidden = !trials;
    if (!trials || trials.report === this.#shown) return;
    this.#trials = trials;
    this.#shown = trials.report;
    const { results, setting } = trials.report;
    this.#row.replaceChildren(
      ...results.map(
        ({ solver, value }) => new Option(value ? `${solver} at ${setting} ${value}` : solver),
      ),
    );
    this.#listPages();
  }

  #runs() {
    return this.#trials?.experiment.runs(this.#row.selectedIndex) ?? [];
  }

  #listPages() {
    const firsts = this.#runs().filter((_, index) => index % PAGE === 0);
    this.#page.replaceChildren(...firsts.map(({ seed }) => new Option(`from ${seed}`)));
    this.#pageField.hidden = firsts.length < 2;
    this.#list();
  }

  #list() {
    const [row, first] = [this.#row.selectedIndex, this.#page.selectedIndex * PAGE];
    const opener = (/** @type {import("../../lib/pegboard.js").Listed} */ run) => {
      const { number, seed, outcome, steps } = run;
      const open = () => this.#open(this.#trials?.experiment.linkTo(row, number) ?? "", steps);
      const end = outcome === "limit" ? "cut short" : outcome;
      return button(`Seed ${seed}: ${end} at step ${grouped(steps)}`, open, {
        "data-outcome": outcome,
      });
    };
    const runs = this.#runs().slice(first, first + PAGE);
    this.#buttons.replaceChildren(...runs.map(opener));
  }
}
