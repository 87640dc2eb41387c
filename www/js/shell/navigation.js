// The way between the puzzles. Each is found as it was left.

import { byId, element, select, setText } from "../base/dom.js";
import { visit } from "../state/actions.js";
import { derived } from "../state/derived.js";
import { puzzles } from "../state/document.js";
import { isFirstView } from "../state/openings.js";
import { store } from "../state/store.js";
import { isWatching } from "./tabs.js";

/** @import { PuzzleInfo } from "../../lib/pegboard.js" */

/** The header has room for this many tabs. The other puzzles share a menu. */
const TABS = 5;

export function bindNavigation() {
  const links = puzzles()
    .slice(0, TABS)
    .map(({ name, title }) => {
      const onclick = (/** @type {MouseEvent} */ event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        visit(name);
      };
      return element("a", { href: `#${name}`, onclick }, title);
    });
  const options = puzzles().map(({ name, title }) => /** @type {const} */ ([name, title]));
  const menu = select(options, visit);
  menu.ariaLabel = "Puzzle";
  const more = select(options.slice(TABS), visit);
  more.prepend(element("option", { value: "", disabled: true, hidden: true }, "More puzzles"));
  Object.assign(more, { ariaLabel: "More puzzles", className: "more" });
  byId("puzzles").append(...links, more, menu);

  // The page arrives with the words of its first view, so that they need not wait for the module.
  const question = ["title", "goal"].map((id) => byId(id).textContent);
  const show = derived(
    (/** @type {PuzzleInfo} */ { name, title, goal }, /** @type {boolean} */ asks) => {
      menu.value = name;
      for (const link of links) link.ariaCurrent = link.hash === `#${name}` ? "page" : null;
      const hasTab = links.some((link) => link.ariaCurrent);
      more.value = hasTab ? "" : name;
      more.ariaCurrent = hasTab ? null : "page";
      document.title = `${title} · Pegboard`;
      setText(byId("title"), asks ? question[0] : title);
      setText(byId("goal"), asks ? question[1] : goal);
    },
  );
  return () => show(store.doc.puzzle, isWatching() && isFirstView(store.doc));
}
