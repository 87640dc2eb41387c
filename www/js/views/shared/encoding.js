// Gives a puzzle's view the tab in which the learner writes an encoding. Its code comes when wanted.

import { div } from "../../base/dom.js";
import { showError } from "../../base/messages.js";
import { isStored } from "../../base/storage.js";
import { store } from "../../state/store.js";

/** @import { EncodingTab } from "./encoding-tab.js" */
/** @import { Editor, View } from "../view.js" */

const IN_USE = "Solve runs your own clauses.";

/** @type {(text: string) => void} */
let copy = () => {};
/** @type {string | undefined} */
let suggestedRule;

/** @param {string} text Goes at the end of the learner's own, and the tab opens. */
export const copyIntoEditor = (text) => copy(text);

/** @param {string | undefined} rule The one that a lesson's step asks for. */
export function suggestRule(rule) {
  suggestedRule = rule;
}

/**
 * @param {View} view
 * @returns {View}
 */
export const withEncoding = ({ backdrop, mount }) => ({
  backdrop,
  mount(host) {
    const [own, body] = [mount(host), div("encoding")];
    const tab = host.addTab("encoding", "Your clauses", body);
    /** @type {EncodingTab | undefined} */
    let loaded;
    /** @type {Promise<void> | undefined} */
    let loading;
    const load = () => {
      loading ??= import("./encoding-tab.js").then(({ EncodingTab }) => {
        if (host.signal.aborted) return;
        loaded = new EncodingTab(body, host.signal, store.doc.link.lesson && suggestedRule);
        store.redraw();
      }, showError);
      return loading;
    };
    copy = (text) => {
      tab.open();
      load().then(() => loaded?.append(text));
    };
    // The first release's exercise comes back with the page.
    if (store.setup.puzzle === "queens" && isStored("exercise")) load();

    /** @type {Partial<Editor>} A counterexample is only to look at, and a tap puts it away. */
    const changes = {
      show() {
        if (tab.isOpen) load();
        const shown = own.show();
        const hint = shown.hint ?? (store.setup.settings.clauses ? IN_USE : undefined);
        return loaded?.show({ ...shown, hint }, tab.isOpen) ?? { ...shown, hint };
      },
      status: () => loaded?.marker.status,
      tap: (spot, event) => loaded?.marker.putAway() || own.tap?.(spot, event),
      canGrab: (spot) => !loaded?.marker.status && (own.canGrab?.(spot) ?? false),
      key: (key, cursor) => loaded?.marker.putAway() || (own.key?.(key, cursor) ?? false),
    };
    return Object.assign(Object.create(own), changes);
  },
});
