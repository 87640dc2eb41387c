// The way between the puzzles. Each is found as it was left.

import { byId, element, select, setText } from "../dom.js";
import { bindMemory, leftAt } from "./memory.js";
import { FIRST_SIGHT } from "./workbench.js";

/** @import { Workbench } from "./workbench.js" */

/** @param {Workbench} bench */
export function bindNavigation(bench) {
  bindMemory(bench);
  const go = (/** @type {string} */ name) => {
    if (name === bench.scene.puzzle) return;
    const fresh = name === bench.puzzles[0].name ? FIRST_SIGHT : `#${name}`;
    bench.navigate(() => bench.open(leftAt(name) ?? fresh));
  };
  const links = bench.puzzles.map(({ name, title }) => {
    const onclick = (/** @type {MouseEvent} */ event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      go(name);
    };
    return element("a", { href: `#${name}`, onclick }, title);
  });
  const menu = select(
    bench.puzzles.map(({ name, title }) => [name, title]),
    go,
  );
  menu.ariaLabel = "Puzzle";
  byId("puzzles").append(...links, menu);

  return () => {
    const { name, title, goal } = bench.puzzle;
    if (byId("title").textContent === title && menu.value === name) return;
    menu.value = name;
    for (const link of links) link.ariaCurrent = link.hash === `#${name}` ? "page" : null;
    document.title = `${title} · Pegboard`;
    setText(byId("title"), title);
    setText(byId("goal"), goal);
  };
}
