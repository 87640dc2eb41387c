// A teacher's tool is a tab of the panel, so that the board and its controls stay in use beside it.

import { closeAllDialogs } from "../base/dialog.js";
import { button } from "../base/dom.js";
import { addTab } from "../shell/tabs.js";
import { store } from "../state/store.js";
import { viewing } from "../state/viewing.js";

/**
 * Gives the function that shows it, and a button that takes it away. Its content outlives that.
 * @param {string} name
 * @param {string} title
 * @param {HTMLElement} body
 */
export function toolTab(name, title, body) {
  /** @type {import("../views/view.js").Tab | undefined} */
  let tab;
  let life = new AbortController();
  const show = () => {
    const { signal } = life;
    tab ??= addTab({ name, title, body, signal, rank: -1, when: () => true, part: "lessons" });
    closeAllDialogs();
    tab.open();
    store.drawNow();
    body.scrollIntoView({ block: "nearest" });
  };
  const close = () => {
    life.abort();
    viewing.panel = undefined;
    [tab, life] = [undefined, new AbortController()];
    store.redraw();
  };
  return { show, closer: button("×", close, { "aria-label": `Close ${title}` }) };
}
