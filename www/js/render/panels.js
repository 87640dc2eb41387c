// The layers that stand beside the board. A panel lives on for as long as its kind keeps its place.

import { div, element, setText, tableRow } from "../base/dom.js";
import { bars, columns } from "./bars.js";
import { boards } from "./boards.js";
import { chart } from "./chart.js";
import { graph } from "./graph.js";
import { nested } from "./nested.js";
import { plot } from "./plot.js";
import { rows } from "./rows.js";
import { tokens } from "./tokens.js";

/** @import { Layer, Panel as Tab, SolverInfo } from "../../lib/pegboard.js" */
/** @typedef {{ body: HTMLElement, show(layer: any): void, close?(): void }} Panel */

/** @returns {Panel} */
function table() {
  const body = element("tbody");
  const show = (/** @type {{ rows: string[][] }} */ layer) =>
    body.replaceChildren(...layer.rows.map(tableRow));
  return { body: element("table", {}, body), show };
}

/** @returns {Panel} */
function text() {
  const body = element("p");
  return { body, show: (layer) => setText(body, layer.text) };
}

const KINDS = {
  series: chart,
  bars,
  columns,
  plot,
  nested,
  table,
  text,
  tokens,
  rows,
  graph,
  boards,
};

/** @type {Tab} Its layers stand with the board, or in its place. */
export const STAGE = { name: "stage", title: "", about: "" };

/** @param {Layer} layer Whether it belongs on the stage, and not beside it. */
export const isMain = (layer) => "panel" in layer && layer.panel.name === STAGE.name;

/**
 * The solver's panels, and then any other that a layer names.
 * @param {SolverInfo} solver
 * @param {Layer[]} layers
 */
export function panelsOf(solver, layers) {
  const named = layers.flatMap((layer) => ("panel" in layer && !isMain(layer) ? layer.panel : []));
  return [...new Map([...solver.panels, ...named].map((panel) => [panel.name, panel])).values()];
}

export class Panels {
  #box;
  /** @type {Map<string, Panel & { heading: HTMLElement, frame: HTMLElement }>} */
  #open = new Map();
  /** @type {Map<string, Layer>} The latest layer for each panel that is yet to show it. */
  #waiting = new Map();
  #timer = 0;

  /** @param {HTMLElement} box */
  constructor(box) {
    this.#box = box;
    box.classList.add("panels");
  }

  /**
   * @param {Layer[]} layers
   * @param {{ inTurn?: boolean, about?: string }} options `inTurn` gives each layer a task of its
   *   own, so that none is long. `about` is said where there is no layer.
   */
  show(layers, { inTurn = false, about = "" } = {}) {
    this.#box.classList.toggle("waiting", layers.length === 0);
    if (about && layers.length === 0)
      layers = [{ type: "text", panel: STAGE, title: "", text: about }];
    /** @type {Record<string, number>} */
    const seen = {};
    const wanted = layers.flatMap((layer) => {
      if (!("title" in layer)) return [];
      seen[layer.type] = (seen[layer.type] ?? 0) + 1;
      return [{ key: `${layer.type} ${seen[layer.type]}`, layer }];
    });
    for (const [key, panel] of this.#open) {
      if (wanted.some((it) => it.key === key)) continue;
      panel.close?.();
      panel.frame.remove();
      this.#open.delete(key);
    }
    wanted.forEach(({ key, layer }, index) => {
      const panel = this.#open.get(key) ?? framed(KINDS[layer.type]());
      this.#open.set(key, panel);
      const inPlace = this.#box.children[index];
      if (inPlace !== panel.frame) this.#box.insertBefore(panel.frame, inPlace ?? null);
      setText(panel.heading, layer.title);
      panel.heading.hidden = layer.title === "";
      this.#waiting.set(key, layer);
    });
    if (inTurn) this.#takeTurns();
    else while (this.#waiting.size > 0) this.#showNext();
  }

  #takeTurns() {
    if (this.#timer || this.#waiting.size === 0) return;
    this.#timer = window.setTimeout(() => {
      this.#timer = 0;
      this.#showNext();
      this.#takeTurns();
    });
  }

  #showNext() {
    for (const [key, layer] of this.#waiting) {
      this.#waiting.delete(key);
      return this.#open.get(key)?.show(layer);
    }
  }
}

/** @param {Panel} panel */
function framed(panel) {
  const heading = element("h2");
  return { ...panel, heading, frame: div("panel", heading, panel.body) };
}
