// The legend, drawn by the same code as the board. Every mark on the board is in it.

import { element } from "../base/dom.js";
import { grouped } from "../base/figures.js";
import { boardColours } from "./colours.js";
import { paintBoard } from "./layers.js";
import { piecesIn } from "./marks.js";
import { SMALLEST_TYPE } from "./picture.js";

/** @import { Layer, Spot } from "../../lib/pegboard.js" */
/** @import { Backdrop } from "./types.js" */

const SIDE = 22;
const SHADES = 7;
/** @type {Spot[]} */
const MIDDLE = [[0, 0]];

/** @type {Record<string, string | undefined>} By role, for a layer that has no label of its own. */
const PLAIN_LABELS = {
  piece: "Piece",
  pin: "Handle",
  ghost: "Tried",
  blocked: "Blocked",
  excluded: "Ruled out",
  active: "Latest step",
  conflict: "Breaks a rule",
  guide: "Reason",
  band: "At work",
  path: "Line",
  faint: "Line of two",
};

/** @type {Record<string, number | undefined>} By role or tone, so that each fills its swatch. */
const SAMPLE_SIZES = { blocked: 2, excluded: 2, active: 0.8, band: 0.8, given: 1.1, plain: 1.25 };

/** @param {Layer} layer A path of one spot draws nothing. */
const isEmpty = (layer) =>
  "at" in layer ? layer.at.length === 0 : "paths" in layer && !layer.paths.some((it) => it[1]);

/**
 * Small layers that look as `layer` does among `layers`.
 * @param {Layer} layer
 * @param {Layer[]} layers
 * @returns {Layer[]}
 */
function samplesOf(layer, layers) {
  if (layer.type === "cells") {
    const step = (layer.high - layer.low) / (SHADES - 1);
    const values = Array.from({ length: SHADES }, (_, index) => layer.low + index * step);
    return [{ ...layer, columns: SHADES, values }];
  }
  const reach = "role" in layer && layer.role === "band" ? 0 : 0.5;
  if (layer.type === "segments")
    return [{ ...layer, paths: [[-reach, reach].map((it) => [0, it])] }];
  if (layer.type === "labels") return [{ ...layer, at: MIDDLE, texts: ["5"] }];
  if (layer.type !== "marks") return [];
  const tints = layer.role === "active" || layer.role === "conflict";
  const isOnPiece = tints && piecesIn(layers).has(`${layer.at[0]}`);
  const sample = { ...layer, at: MIDDLE };
  return isOnPiece ? [{ ...sample, role: "piece" }, sample] : [sample];
}

/**
 * A mark with no label shares the entry of the line that it lies on.
 * @param {Layer} layer
 * @param {Layer[]} layers
 */
function labelOf(layer, layers) {
  if (!("label" in layer) || isEmpty(layer)) return undefined;
  if (layer.label || !("role" in layer)) return layer.label;
  const kin = layers.find(
    (it) => "role" in it && it.role === layer.role && it.label && !isEmpty(it),
  );
  return kin && "label" in kin ? kin.label : PLAIN_LABELS[layer.role];
}

/**
 * @param {Layer[]} samples
 * @param {Backdrop} backdrop
 */
function swatch(samples, { piece, hasDigits }) {
  const cells = samples[0].type === "cells" ? SHADES : 1;
  const [ratio, unit] = [Math.ceil(devicePixelRatio * 2), cells > 1 ? SIDE / 2 : SIDE];
  const canvas = element("canvas", {
    class: "on-board",
    width: cells * unit * ratio,
    height: SIDE * ratio,
    "aria-hidden": "true",
  });
  const context = canvas.getContext("2d");
  if (!context) return canvas;
  context.scale(ratio, ratio);
  const [x, y] = [unit, SIDE].map((length) => (/** @type {number} */ at) => (at + 0.5) * length);
  const sheet = { width: cells * unit, height: SIDE, margin: 0, smallestType: SMALLEST_TYPE };
  const pen = { context, colours: boardColours(), weight: 1.6, snap: (pixels = 0) => pixels };
  const last = samples[samples.length - 1];
  const markSize = SAMPLE_SIZES["role" in last ? last.role : "tone" in last ? last.tone : ""] ?? 1;
  paintBoard({ ...sheet, ...pen, unit, x, y }, { piece, hasDigits, markSize }, samples);
  return canvas;
}

export class Legend {
  #list;
  #shown = "";
  /** @type {Map<string, Map<string, Layer[]>>} The samples of each entry, by their layers' types. */
  #entries = new Map();
  #spell = "";

  /** @param {HTMLElement} list */
  constructor(list) {
    this.#list = list;
  }

  /**
   * @param {Layer[]} layers
   * @param {Backdrop | undefined} backdrop
   * @param {string} spell While this stays the same, so does each entry, lest the legend flicker.
   */
  show(layers, backdrop, spell) {
    if (spell !== this.#spell) this.#entries.clear();
    this.#spell = spell;
    const present = new Set(layers.map((layer) => "label" in layer && layer.label));
    // A layer that has left, unlike one that is empty for now, takes its entry with it.
    for (const label of this.#entries.keys())
      if (!present.has(label) && !Object.values(PLAIN_LABELS).includes(label))
        this.#entries.delete(label);
    for (const layer of backdrop ? layers : []) {
      const label = labelOf(layer, layers);
      if (!label) continue;
      const entry = this.#entries.get(label) ?? new Map();
      if (!entry.has(layer.type) || layer.type === "cells")
        this.#entries.set(label, entry.set(layer.type, samplesOf(layer, layers)));
    }
    const entries = [...this.#entries].map(([label, entry]) => ({
      label,
      samples: [...entry.values()].flat(),
    }));
    const key = JSON.stringify([boardColours(), entries]);
    if (key === this.#shown) return;
    this.#shown = key;
    this.#list.replaceChildren(...(backdrop ? entries.map((it) => itemOf(it, backdrop)) : []));
  }
}

/**
 * @param {{ label: string, samples: Layer[] }} entry
 * @param {Backdrop} backdrop
 */
function itemOf({ label, samples }, backdrop) {
  const [[first], picture] = [samples, swatch(samples, backdrop)];
  if (first.type !== "cells") return element("li", { class: "row" }, picture, label);
  const [low, high] = [first.low, first.high].map((end) => grouped(end).replace("-", "−"));
  return element("li", { class: "row" }, `${label}: ${low}`, picture, high);
}
