// Beside the sampling methods: how large their spaces are, and how long this machine would need.

import * as wasm from "../../../lib/pegboard.js";
import { element, muted } from "../../base/dom.js";
import { duration, toTwoFigures } from "../../base/figures.js";
import { addTab, isWatching } from "../../shell/tabs.js";
import { store } from "../../state/store.js";
import { Remote } from "../../work/remote.js";

const METHODS = ["method-a", "method-b", "method-c"];
const SHOWN_WITH = [...METHODS, "heat-guided"];
const MEASURING_MILLISECONDS = 60;

/**
 * A whole number of any length is too large for a float, but its logarithm is not.
 * @param {string} digits
 */
function log10(digits) {
  const plain = digits.replaceAll(",", "");
  return plain.length + Math.log10(Number(`0.${plain.slice(0, 15)}`));
}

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

/** @param {AbortSignal} signal */
export function spacesPanel(signal) {
  const box = element("div", { class: "stack spaces" });
  const when = () =>
    isWatching() && SHOWN_WITH.includes(store.setup.solver) && !store.setup.refusal;
  addTab({ name: "spaces", title: "Spaces", body: box, when, signal });
  const remote = new Remote();
  signal.addEventListener("abort", () => remote.close());
  let shownSize = 0;

  const build = async (/** @type {number} */ size) => {
    remote.close();
    const spaces = wasm.noThreeSpaces(size);
    const times = spaces.map(() => muted("Measuring this machine's pace…"));
    const rows = spaces.map((digits, index) => {
      const bar = element("div", { class: "bar" });
      bar.style.width = `${(100 * log10(digits)) / log10(spaces[0]) || 0}%`;
      const exact = element(
        "p",
        {},
        element("strong", {}, `${"ABC"[index]}: `),
        digits.replaceAll(",", ",\u200b"),
      );
      return element("div", {}, exact, bar, times[index]);
    });
    box.replaceChildren(element("h2", {}, "Boards to draw from (log scale)"), ...rows);
    for (const [index, solver] of METHODS.entries()) {
      const pace = await measurePace(remote, `#no-three?size=${size}&solver=${solver}&hits=all`);
      if (!pace) return;
      const time = duration(log10(spaces[index]) - Math.log10(pace));
      times[index].textContent =
        `That many draws: ${time}, at ${toTwoFigures(pace)} a second on one core.`;
    }
    remote.close();
  };

  const show = () => {
    if (!when() || shownSize === store.size) return;
    shownSize = store.size;
    build(shownSize).catch(() => box.append("The pace could not be measured."));
  };
  return { show };
}
