// Beside the sampling methods: how large their spaces are, and how long this machine would need.

import * as wasm from "../../../lib/pegboard.js";
import { duration, toTwoFigures } from "../../base/figures.js";
import { derived } from "../../state/derived.js";
import { store } from "../../state/store.js";
import { Remote } from "../../work/remote.js";

const METHODS = ["method-a", "method-b", "method-c"];
const MEASURING_MILLISECONDS = 60;

/**
 * Draws a second, on one core. The first try only warms the code up.
 * @param {Remote} remote
 * @param {string} link
 */
async function measurePace(remote, link) {
  const draw = (/** @type {number} */ from, /** @type {number} */ limit) =>
    remote.ask("advance", { link, origin: 0, from, rounds: false, count: Infinity, limit });
  const warm = await draw(0, MEASURING_MILLISECONDS / 2);
  const measured = warm && (await draw(warm.total, MEASURING_MILLISECONDS));
  return measured && ((measured.total - warm.total) * 1000) / MEASURING_MILLISECONDS;
}

/**
 * Gives the layer of the spaces, for a solver that has their panel.
 * @param {AbortSignal} signal
 */
export function spacesPanel(signal) {
  const remote = new Remote();
  signal.addEventListener("abort", () => remote.close());
  const layerOf = derived(wasm.noThreeSpaces);

  /** A note for each method, which is filled in once its pace is known. */
  const notesFor = derived((/** @type {number} */ size) => {
    remote.close();
    const notes = METHODS.map(() => "Measuring this machine's pace…");
    const measure = async () => {
      for (const [index, { log10 }] of layerOf(size, store.setup.solver).regions.entries()) {
        const link = `#no-three?size=${size}&solver=${METHODS[index]}&hits=all`;
        const pace = await measurePace(remote, link);
        if (!pace) return;
        const time = duration(log10 - Math.log10(pace));
        notes[index] = `That many draws: ${time}, at ${toTwoFigures(pace)} a second on one core.`;
        store.redraw();
      }
      remote.close();
    };
    measure().catch(() => {
      notes.fill("The pace could not be measured.");
      store.redraw();
    });
    return notes;
  });

  return () => {
    const { size, setup, doc, mode } = store;
    const isWanted = doc.solver.panels.some(({ name }) => name === "spaces");
    if (!isWanted || setup.refusal || mode.hasTask) return [];
    const [layer, notes] = [layerOf(size, setup.solver), notesFor(size)];
    return [{ ...layer, regions: layer.regions.map((it, at) => ({ ...it, note: notes[at] })) }];
  };
}
