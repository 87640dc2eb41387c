// The tab that is open until a run begins: what to try, where the puzzle comes from, and where to go next.

import { button, byId, div, element, setText } from "../base/dom.js";
import { open } from "../state/actions.js";
import { hasOpening, openingOf } from "../state/openings.js";
import { store } from "../state/store.js";
import { pictureCards } from "./cards.js";
import { STORIES } from "./stories.js";
import { addTab, isAtRest, RANKS } from "./tabs.js";

export function addAbout() {
  const [invitation, origin] = [element("span"), element("p", { class: "origin" })];
  const setUp = button("Set one up for me", () => {
    open(openingOf(store.setup.puzzle), "edit");
    // This button is about to go, and on a phone the board is far above it.
    byId("title").focus();
  });
  const cards = pictureCards();
  const draw = () => {
    const { doc, mode } = store;
    const { name, goal } = doc.puzzle;
    // A task, a lesson and an embedded board say by themselves what to do, and lead nowhere else.
    const isFree = !mode.hasTask && !doc.link.lesson && doc.link.hidden.length === 0;
    setText(invitation, (isFree && STORIES[name]?.invitation) || goal);
    setText(origin, STORIES[name]?.origin ?? "");
    setUp.hidden = !isFree || !hasOpening(name) || doc.position !== "" || !isAtRest();
    cards.box.hidden = !isFree;
    cards.leaveOut(name);
  };
  addTab({
    name: "about",
    title: "About",
    body: div("about", element("p", { class: "invitation" }, invitation, setUp), origin, cards.box),
    rank: RANKS.about,
    when: () => !store.mode.hidesBoard,
    leads: () => isAtRest() && !store.doc.link.lesson,
    draw,
  });
}
