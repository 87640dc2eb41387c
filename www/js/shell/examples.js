// The starting positions in examples/.

import * as wasm from "../../lib/pegboard.js";
import { byId, element, field, select } from "../base/dom.js";
import { attempt, showNote } from "../base/messages.js";
import { propose } from "../state/actions.js";
import { derived } from "../state/derived.js";
import { store } from "../state/store.js";

/** @typedef {{ title: string, note: string, link: string, group: string, size?: number, position?: string }} Example */

/**
 * @param {Example} example
 * @param {import("../state/store.js").Cause} cause
 */
function openExample({ link, size, position, group, note }, cause) {
  const { setup: empty, problems } = wasm.Link.open(link);
  if (problems.length > 0) throw new Error(problems.join("; "));
  const setup = position === undefined ? empty : empty.withEntry(size, position);
  // A stored solution is only shown, so that its points are not taken for the user's pins.
  const shown = group ? setup.given : undefined;
  if (propose(() => (group ? setup.amended("given", "") : setup), { cause, shown })) showNote(note);
}

export function bindExamples() {
  /** @type {Example[]} */
  let examples = [];
  let chosen = "";
  const onBoard = () => `${store.size} ${store.doc.hand} ${store.doc.draft}`;
  // Each arrow key chooses an example, but a stroll through the menu is one entry in the history.
  let isByKey = false;
  let isStrolling = false;
  const menu = select([], (index) => {
    attempt(() => openExample(examples[Number(index)], isByKey && isStrolling ? "edit" : "page"));
    [isStrolling, isByKey] = [isByKey, false];
    chosen = onBoard();
  });
  menu.onkeydown = () => {
    isByKey = true;
  };
  const endStroll = () => {
    isByKey = isStrolling = false;
  };
  menu.onblur = menu.onpointerdown = endStroll;
  addEventListener("popstate", endStroll);
  byId("examples").append(field("Example", menu));

  // The page works without its examples, so it neither waits for them nor fails with them.
  fetch(new URL("../../examples.json", import.meta.url))
    .then(async (response) => {
      examples = await response.json();
      store.redraw();
    })
    .catch(() => {});

  const list = derived((/** @type {string} */ puzzle, /** @type {Example[]} */ examples) => {
    /** @type {(HTMLOptionElement | HTMLOptGroupElement)[]} */
    const options = [];
    examples.forEach(({ title, link, group }, index) => {
      if (link.split("?")[0] !== puzzle) return;
      if (group && options.at(-1)?.label !== group)
        options.push(element("optgroup", { label: group }));
      const option = new Option(title, `${index}`);
      if (group) options.at(-1)?.append(option);
      else options.push(option);
    });
    const none = element("option", { value: "", disabled: true, selected: true }, "Examples…");
    menu.replaceChildren(none, ...options);
    byId("examples").hidden = options.length === 0;
  });
  return () => {
    list(store.setup.puzzle, examples);
    if (menu.value !== "" && onBoard() !== chosen) menu.value = "";
  };
}
