// The form for a contest's rivals and an experiment's trials. The first contender is the bench's
// own solver, which has its controls where they always are.

import * as wasm from "../../lib/pegboard.js";
import {
  button,
  checkedInput,
  element,
  field,
  fieldRow,
  fold,
  select,
  stack,
} from "../base/dom.js";
import { grouped } from "../base/figures.js";
import { attempt } from "../base/messages.js";
import { SettingFields } from "../shell/setting-fields.js";

/** @import { About, Framing, Lineup, Scene, SolverSpec } from "../../lib/pegboard.js" */
/** @import { Workbench } from "../bench/workbench.js" */

/**
 * @param {About} puzzle
 * @param {Scene} scene
 */
const solverOf = (puzzle, scene) =>
  /** @type {SolverSpec} */ (puzzle.solvers.find(({ name }) => name === scene.solver));

class RivalRow {
  box = element("div", { class: "rival" });
  #fields;
  #fold;
  /** @type {SolverSpec | undefined} */
  #solver;

  /**
   * @param {About} puzzle
   * @param {string} name
   * @param {import("../shell/setting-fields.js").Amend} amend
   * @param {() => void} remove
   */
  constructor(puzzle, name, amend, remove) {
    this.puzzle = puzzle;
    this.#fields = new SettingFields(amend);
    this.#fold = fold(`Settings of ${name.toLowerCase()}`);
    this.remover = button("×", remove, { "aria-label": `Remove ${name.toLowerCase()}` });
    const menu = this.#fields.solver(puzzle.solvers, name);
    this.box.append(fieldRow(menu, this.remover), this.#fold);
  }

  /** @param {Scene} scene */
  show(scene) {
    const solver = solverOf(this.puzzle, scene);
    if (solver !== this.#solver) {
      this.#fold.lastElementChild?.replaceChildren(...this.#fields.fold(solver, solver.settings));
      this.#fold.hidden = solver.settings.length === 0;
    }
    this.#solver = solver;
    this.#fields.show(solver, scene);
  }
}

export class LineupForm {
  #bench;
  /** @type {Lineup | undefined} */
  #lineup;
  /** @type {RivalRow[]} */
  #rows = [];
  #rivalsBox = element("div");
  #adder = button("Add a rival", () => this.#add());

  #input = (/** @type {string} */ inputmode) =>
    checkedInput({ inputmode }, () => this.#changePlan());
  #trials = this.#input("numeric");
  #maxSteps = this.#input("numeric");
  #values = this.#input("text");
  #varied = select([], (name) => this.#vary(name));
  #valuesField = field("Values", this.#values);
  #planBox = stack(
    fieldRow(field("Trials", this.#trials, { narrow: true }), field("Step limit", this.#maxSteps)),
    fieldRow(field("Vary", this.#varied), this.#valuesField),
  );
  box = element(
    "div",
    { id: "lineup", class: "stack", hidden: true },
    this.#planBox,
    this.#rivalsBox,
    this.#adder,
  );

  /** @param {Workbench} bench */
  constructor(bench) {
    this.#bench = bench;
    this.#values.title = "A list such as 6, 8, 10, or a range such as 6..14 or 6..14/2";
  }

  /** @param {Lineup} lineup */
  show(lineup) {
    this.#lineup = lineup;
    const { puzzle, framing } = this.#bench;
    const rivals = lineup.scenes.slice(1);
    const kept = this.#rows[0]?.puzzle === puzzle ? rivals.length : 0;
    for (const row of this.#rows.splice(kept)) row.box.remove();
    rivals.forEach((scene, index) => {
      this.#rows[index] ??= this.#addRow(index);
      this.#rows[index].remover.hidden = framing.mode === "race" && rivals.length === 1;
      this.#rows[index].show(scene);
    });
    this.#adder.hidden = !lineup.newcomer;

    this.#planBox.hidden = framing.mode !== "experiment";
    this.#varied.replaceChildren(
      new Option("Nothing", ""),
      ...[...this.#variables().values()].map(({ name, label }) => new Option(label, name)),
    );
    this.#varied.value = lineup.varied ?? "";
    this.#valuesField.hidden = !lineup.varied;
    this.#trials.value = `${lineup.trials}`;
    this.#maxSteps.value = grouped(lineup.maxSteps);
    this.#values.value = lineup.values.join(", ");
    for (const input of [this.#trials, this.#maxSteps, this.#values]) input.ariaInvalid = null;
  }

  get #rivals() {
    return this.#lineup?.scenes.slice(1) ?? [];
  }

  #variables() {
    const { puzzle } = this.#bench;
    const ofSolvers = this.#lineup?.scenes.flatMap((scene) => solverOf(puzzle, scene).settings);
    const all = [...puzzle.settings, ...(ofSolvers ?? [])].filter(
      (it) => it.kind.type !== "hidden",
    );
    return new Map(all.map((setting) => [setting.name, setting]));
  }

  /** @param {number} index */
  #addRow(index) {
    const amend = (/** @type {string} */ key, /** @type {string} */ value) =>
      this.#setRivals(() =>
        this.#rivals.map((it, place) => (place === index ? wasm.amend(it.link, key, value) : it)),
      );
    const remove = () => {
      this.#setRivals(() => this.#rivals.filter((_, place) => place !== index));
      this.#adder.focus();
    };
    const row = new RivalRow(this.#bench.puzzle, `Rival ${index + 1}`, amend, remove);
    this.#rivalsBox.append(row.box);
    return row;
  }

  #add() {
    const newcomer = this.#lineup?.newcomer;
    if (newcomer) this.#setRivals(() => [...this.#rivals, newcomer]);
    this.#rows.at(-1)?.box.querySelector("select")?.focus();
  }

  /** @param {() => Scene[]} make */
  #setRivals(make) {
    return this.#reframe(() => ({ vs: wasm.spellRivals(make().map(({ link }) => link)) }));
  }

  /**
   * Starts from every option of a choice, and from the present value of anything else.
   * @param {string} name
   */
  #vary(name) {
    const kind = this.#variables().get(name)?.kind;
    const present = this.#lineup?.scenes.find(({ settings }) => name in settings)?.settings[name];
    if (kind?.type === "choice") this.#values.value = kind.options.join();
    else this.#values.value = kind?.type === "flag" ? "false,true" : (present ?? "");
    this.#valuesField.hidden = !kind;
    if (!kind || this.#values.value) this.#changePlan();
  }

  #changePlan() {
    const number = (/** @type {HTMLInputElement} */ { value }) =>
      value.trim().replace(/[,\s](?=\d{3}(\D|$))/g, "");
    const values = this.#values.value.trim().replace(/(?<=\w)\s+(?=\w)/g, ",");
    const range = this.#varied.value && `;${this.#varied.value}=${values}`;
    const typed = `trials=${number(this.#trials)};max-steps=${number(this.#maxSteps)}${range}`;
    const isTaken = this.#reframe(() => ({
      trials: wasm.spellTrials(this.#bench.contestLink, typed),
    }));
    // The same plan in another spelling changes no link, so nothing else would tidy the fields.
    if (isTaken) this.show(wasm.lineup(this.#bench.contestLink));
    return isTaken;
  }

  /** @param {() => Partial<Framing>} make Where it throws, the error is shown and nothing changes. */
  #reframe(make) {
    return attempt(() => this.#bench.reframe(make()));
  }
}
