// Boxes of a fixed size, whose text comes and goes without moving anything else.

import { byId } from "../base/dom.js";
import { derived } from "../state/derived.js";
import { store } from "../state/store.js";

/**
 * A text that is too long gets smaller type, and at worst scrolls.
 * @param {HTMLElement} box
 */
function fit(box) {
  const overflows = () => box.scrollHeight > box.clientHeight + 1;
  // While a run plays the type stays small, lest it jump.
  if (!store.isPlaying) box.classList.remove("long");
  if (overflows()) box.classList.add("long");
  if (overflows()) box.tabIndex = 0;
  else box.removeAttribute("tabindex");
}

export function bindFitting() {
  const boxes = ["commentary", "caption", "legend"].map(byId);
  const fitAll = () => boxes.forEach(fit);
  const sizes = new ResizeObserver(fitAll);
  sizes.observe(boxes[0]);
  document.fonts.addEventListener("loadingdone", fitAll);

  // A note lies over the panel's foot, and the panel's content keeps clear of it.
  const notices = byId("notices");
  new ResizeObserver(() =>
    byId("app").style.setProperty("--notices", `${notices.offsetHeight}px`),
  ).observe(notices);

  const refit = derived((/** @type {unknown[]} */ ..._) => fitAll());
  return () => refit(store.isPlaying, store.isInRun, ...boxes.map((box) => box.textContent));
}
