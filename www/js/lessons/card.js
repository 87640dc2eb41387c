// What the cards of a lesson and a challenge share.

import { addStyles, button, byId, element } from "../base/dom.js";

await addStyles("card.css", import.meta.url);

/**
 * @param {"Lesson" | "Challenge"} name
 * @param {() => void} leave
 * @param {Node} head
 * @param {...Node} content
 */
export function cardOf(name, leave, head, ...content) {
  const id = name.toLowerCase();
  const onLeave = () => {
    leave();
    byId("lessons").focus();
  };
  const close = button("×", onLeave, { "aria-label": `Leave the ${id}`, title: `Leave the ${id}` });
  const top = element("div", { class: "card-head" }, head, close);
  return element("section", { id, "aria-label": name, hidden: true }, top, ...content);
}
