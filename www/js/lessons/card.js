// The card of a lesson or a challenge.

import { button, byId, div, element } from "../base/dom.js";
import { showError } from "../base/messages.js";

/**
 * While it is on the page, the body has the class `in-lesson` or `in-challenge`.
 * @param {"Lesson" | "Challenge"} name
 * @param {AbortSignal} signal Takes it away.
 * @param {() => void} leave
 * @param {Node} head
 * @param {...Node} content
 */
export function showCard(name, signal, leave, head, ...content) {
  const id = name.toLowerCase();
  const onLeave = () => {
    leave();
    byId("lessons").focus();
  };
  const close = button("×", onLeave, { "aria-label": `Leave the ${id}`, title: `Leave the ${id}` });
  const top = div("row card-head", head, close);
  const card = element("section", { id, class: "card stack", "aria-label": name }, top, ...content);
  byId("app").prepend(card);
  document.body.classList.add(`in-${id}`);
  signal.addEventListener("abort", () => {
    card.remove();
    document.body.classList.remove(`in-${id}`);
  });
  return card;
}

export function handInButton() {
  const onclick = () => import("./hand-in.js").then((it) => it.openHandIn()).catch(showError);
  const attributes = {
    class: "hand-in",
    "data-icon": "handIn",
    title: "Save your work for a teacher",
  };
  return button(element("span", {}, "Hand in"), onclick, attributes);
}
