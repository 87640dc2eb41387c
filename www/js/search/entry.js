// Puts the search's parts on the page, and asks the run for no more than they show.

import { store } from "../state/store.js";
import { bindMarks, bindRunTo } from "./events.js";
import { Steering } from "./steering.js";
import { addStepsTab } from "./steps.js";
import { addTreeTab } from "./tree-tab.js";

/** More than a panel has room for, so that the drawing can choose what to fold. */
const MOST_NODES = 240;

/** @param {import("../shell/stage.js").Stage} stage */
export function bindSearch(stage) {
  const [tree, steps, steering] = [addTreeTab(), addStepsTab(), new Steering()];
  const [drawMarks, drawRunTo] = [bindMarks(), bindRunTo()];
  stage.overlay = steering;
  return () => {
    const search = store.mode.driver?.search;
    search?.watch({
      tree: tree.isOpen ? MOST_NODES : undefined,
      steps: steps.isOpen,
      marks: !store.doc.link.hidden.includes("player"),
      options: search.isSteered,
    });
    drawMarks();
    drawRunTo();
    steering.draw();
  };
}
