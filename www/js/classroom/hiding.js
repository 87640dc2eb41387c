// Takes the parts that a link's `hide` names off the page. css/hidden.css says what each covers.

/** @import { Workbench } from "../bench/workbench.js" */

/** @param {Workbench} bench */
export function bindHiding(bench) {
  /** @type {string | undefined} What the visited address hides. */
  let chosen = bench.framing.hide;
  addEventListener("popstate", () => (chosen = undefined));
  // Another puzzle, an example or a lesson opens a link of its own, which knows nothing of the choice.
  bench.addEventListener("change", () => {
    chosen ??= bench.framing.hide;
    if (chosen && !bench.framing.hide) bench.reframe({ hide: chosen });
  });

  const { dataset } = document.documentElement;
  return () => {
    const names = bench.framing.hide.replaceAll(",", " ");
    if (dataset.hide !== names) dataset.hide = names;
  };
}
