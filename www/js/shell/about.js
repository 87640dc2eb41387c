// The tab that is open until a run begins.

import { div, element, setText } from "../base/dom.js";
import { store } from "../state/store.js";
import { addTab, isAtRest, RANKS } from "./tabs.js";

export function addAbout() {
  const text = element("p");
  addTab({
    name: "about",
    title: "About",
    body: div("stack tab-form", text),
    rank: RANKS.about,
    when: () => !store.mode.hidesBoard,
    leads: () => isAtRest() && !store.doc.link.lesson,
    draw: () => setText(text, store.doc.puzzle.goal),
  });
}
