// The way between the puzzles. Each is found as it was left.

import { byId, element, select, setText } from "../base/dom.js";
import { leftAt } from "../bench/memory.js";
import { FIRST_SIGHT } from "../bench/workbench.js";

/** @import { Workbench } from "../bench/workbench.js" */

/** The header has room for this many tabs. The other puzzles share a menu. */
const TABS = 5;

/** @param {Workbench} bench */
export function bindNavigation(bench) {
  const go = (/** @type {string} */ name) => {
    if (name === bench.scene.puzzle) return;
    const fresh = name === bench.puzzles[0].name ? FIRST_SIGHT : `#${name}`;
    bench.navigate(() => bench.open(leftAt(name) ?? fresh));
  };
  const links = bench.puzzles.slice(0, TABS).map(({ name, title }) => {
    const onclick = (/** @type {MouseEvent} */ event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      go(name);
    };
    return element("a", { href: `#${name}`, onclick }, title);
  });
  const options = bench.puzzles.map(({ name, title }) => /** @type {const} */ ([name, title]));
  const menu = select(options, go);
  menu.ariaLabel = "Puzzle";
  const more = select(options.slice(TABS), go);
  more.prepend(element("option", { value: "", disabled: true, hidden: true }, "More puzzles"));
  Object.assign(more, { ariaLabel: "More puzzles", className: "more" });
  byId("puzzles").append(...links, more, menu);

  return () => {
    const { name, title, goal } = bench.puzzle;
    if (byId("title").textContent === title && menu.value === name) return;
    menu.value = name;
    for (const link of links) link.ariaCurrent = link.hash === `#${name}` ? "page" : null;
    const hasTab = links.some((link) => link.ariaCurrent);
    more.value = hasTab ? "" : name;
    more.ariaCurrent = hasTab ? null : "page";
    document.title = `${title} · Pegboard`;
    setText(byId("title"), title);
    setText(byId("goal"), goal);
  };
}
