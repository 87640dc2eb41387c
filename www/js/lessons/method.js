// "How it works": the solver's idea, its pseudocode with the present line lit, and whose it is.

import { addStyles, byId, element, fold, muted } from "../base/dom.js";

/** @import { Workbench } from "../bench/workbench.js" */

/** While a run plays, a line stays lit this long, so that it never flickers. */
const HOLD_MILLISECONDS = 700;

/** @param {string} text */
function lineOf(text) {
  const code = text.trimStart();
  const line = element("li", {}, code);
  line.style.setProperty("--depth", `${(text.length - code.length) / 2}`);
  return line;
}

/** @param {Workbench} bench */
export function bindMethod(bench) {
  const [summary, credit] = [element("p"), muted()];
  const code = element("ol", { class: "pseudocode", "aria-label": "Pseudocode" });
  const box = fold("How it works", summary, code, credit);
  let shownSolver = {};
  let litAt = 0;
  let timer = 0;

  const light = () => {
    clearTimeout(timer);
    const lit = code.querySelector("[aria-current]");
    const line = code.children[bench.frame?.line ?? -1] ?? null;
    if (!box.open || line === lit) return;
    const wait = bench.player.isPlaying ? litAt + HOLD_MILLISECONDS - performance.now() : 0;
    if (wait > 0) {
      timer = window.setTimeout(light, wait);
      return;
    }
    lit?.removeAttribute("aria-current");
    line?.setAttribute("aria-current", "step");
    litAt = performance.now();
  };
  box.addEventListener("toggle", light);
  box.addEventListener("toggle", () => addStyles("method.css", import.meta.url), {
    once: true,
  });
  byId("about").append(box);

  return () => {
    const { solver } = bench;
    if (solver !== shownSolver) {
      shownSolver = solver;
      summary.replaceChildren(element("strong", {}, `${solver.title}. `), solver.summary);
      code.replaceChildren(...solver.pseudocode.map(([, text]) => lineOf(text)));
      credit.textContent = solver.credit;
    }
    light();
  };
}
