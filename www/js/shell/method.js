// The tab Method: the solver's idea, its pseudocode with the present line lit, and whose it is.

import { byId, div, element, muted, setText } from "../base/dom.js";
import { derived } from "../state/derived.js";
import { store } from "../state/store.js";
import { addTab, isWatching, RANKS } from "./tabs.js";

/** While a run plays, a line stays lit this long, so that it never flickers. */
const HOLD_MILLISECONDS = 700;

/** @param {string} text */
function lineOf(text) {
  const code = text.trimStart();
  const line = element("li", {}, code);
  line.style.setProperty("--depth", `${(text.length - code.length) / 2}`);
  return line;
}

/**
 * Scrolls the panel alone, where `scrollIntoView` would move the page too.
 * @param {Element | null} line
 */
function reveal(line) {
  const box = line?.closest("[role=tabpanel]");
  if (!line || !box) return;
  const [own, { top }] = [line, box].map((it) => it.getBoundingClientRect());
  const below = own.bottom + own.height / 2 - top - box.clientHeight;
  box.scrollBy(0, Math.max(0, below) + Math.min(0, own.top - own.height / 2 - top));
}

export function bindMethod() {
  const [summary, credit] = [element("p"), muted()];
  const code = element("ol", { class: "pseudocode", "aria-label": "Pseudocode" });
  const body = div("stack tab-form", summary, code, credit);
  const follow = derived(reveal);
  const tab = addTab({
    name: "method",
    title: "Method",
    body,
    rank: RANKS.method,
    draw: () => follow(code.querySelector("[aria-current]")),
  });
  let litAt = 0;
  let timer = 0;

  const light = () => {
    clearTimeout(timer);
    const lit = code.querySelector("[aria-current]");
    const line = code.children[store.frame?.line ?? -1] ?? null;
    // Under another tab, the line is shown by itself beneath the board.
    byId("lit-line").hidden = !line || !store.isInRun || tab.isOpen || !isWatching();
    if (line === lit) return;
    const wait = store.isPlaying && lit ? litAt + HOLD_MILLISECONDS - performance.now() : 0;
    if (wait > 0) {
      timer = window.setTimeout(light, wait);
      return;
    }
    lit?.removeAttribute("aria-current");
    line?.setAttribute("aria-current", "step");
    setText(byId("lit-line"), line?.textContent ?? "");
    litAt = performance.now();
  };

  const describe = derived((/** @type {import("../../lib/pegboard.js").SolverInfo} */ solver) => {
    summary.replaceChildren(element("strong", {}, `${solver.title}. `), solver.summary);
    code.replaceChildren(...solver.pseudocode.map(([, text]) => lineOf(text)));
    credit.textContent = solver.credit;
  });
  return () => {
    describe(store.doc.solver);
    light();
  };
}
