// A tab for each panel that the solver declares, or that a layer on screen names.

import { div } from "../base/dom.js";
import { slideShow } from "../render/motion.js";
import { Panels, panelsOf } from "../render/panels.js";
import { store } from "../state/store.js";
import { addTab, isAtRest, RANKS } from "./tabs.js";

/** @import { Layer, Panel } from "../../lib/pegboard.js" */

/** These are filled from a run's events, and not from its layers. */
const FROM_EVENTS = ["tree", "steps"];

export class SolverPanels {
  /** @type {Layer[]} */
  #layers = [];
  /** @type {Map<string, AbortController>} By all that a panel says of itself. */
  #tabs = new Map();
  #subject = "";

  /** @param {Layer[]} layers */
  show(layers) {
    const { solver, puzzle } = store.doc;
    const panels = panelsOf(solver, layers).filter(({ name }) => !FROM_EVENTS.includes(name));
    const wanted = new Map(panels.map((panel) => [JSON.stringify(panel), panel]));
    // A panel that comes later than its solver answers something that the user has done.
    const isAnswer = this.#subject === `${puzzle.name} ${solver.name}` && isAtRest();
    [this.#layers, this.#subject] = [layers, `${puzzle.name} ${solver.name}`];
    for (const [key, life] of this.#tabs) {
      if (wanted.has(key)) continue;
      life.abort();
      this.#tabs.delete(key);
    }
    for (const [key, panel] of wanted) if (!this.#tabs.has(key)) this.#add(key, panel, isAnswer);
  }

  /**
   * @param {string} key
   * @param {Panel} panel
   * @param {boolean} isAnswer
   */
  #add(key, { name, title, about }, isAnswer) {
    const [body, life, isDue] = [div("layers"), new AbortController(), slideShow()];
    const { signal } = life;
    const panels = new Panels(body);
    const draw = () => {
      const own = this.#layers.filter((layer) => "panel" in layer && layer.panel.name === name);
      if (isDue(store.isPlaying)) panels.show(own, { inTurn: store.isHectic, about });
    };
    const [when, leads] = [isWatchingOrOwn(name), () => isAnswer && isAtRest()];
    addTab({ name, title, body, rank: RANKS.method - 1, when, leads, draw, signal });
    signal.addEventListener("abort", () => panels.show([]));
    this.#tabs.set(key, life);
  }
}

/**
 * A challenge hides the solver, but keeps what the puzzle says of a position.
 * @param {string} name
 */
const isWatchingOrOwn = (name) => () => {
  const { mode, doc } = store;
  return !mode.hidesBoard && !(mode.hasTask && doc.solver.panels.some((it) => it.name === name));
};
