// Settings, and Open and save: each slides over the panel, and leaves the board and the player free.

import { button, byId, div, element } from "../base/dom.js";

export function bindDrawers() {
  const folds = [...byId("folds").querySelectorAll("details")];
  const closeAll = () => {
    for (const fold of folds) fold.open = false;
  };
  for (const fold of folds) {
    const [handle, drawer] = /** @type {HTMLElement[]} */ ([...fold.children]);
    const close = () => {
      closeAll();
      handle.focus();
    };
    const heading = element("h2", {}, fold.id === "settings-fold" ? "Fine-tune" : "Files and text");
    drawer.prepend(div("row card-head", heading, button("×", close, { "aria-label": "Put away" })));
    handle.addEventListener("click", () => fold.open || closeAll());
    fold.addEventListener("keydown", (event) => event.key === "Escape" && close());
    // On a phone it opens below the first screen.
    fold.addEventListener("toggle", () => fold.open && drawer.scrollIntoView({ block: "nearest" }));
  }
  // Whatever has the focus must not lie under one.
  byId("panel").addEventListener("focusin", closeAll);
}
