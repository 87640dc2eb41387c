// The code that puts a view into another page, with the parts that it hides.

import * as wasm from "../../lib/pegboard.js";
import { copyButton } from "../base/clipboard.js";
import { buttonRow, element, field, fold } from "../base/dom.js";
import { addressOf, lessonAlone } from "../state/address.js";

/** What an embedded view hides until the teacher chooses otherwise. */
const USUALLY_HIDDEN = "puzzles lessons compare share examples settings files".split(" ");

/** @param {string[]} hidden The parts that are ticked at first, if any. */
export function embeddingOf(hidden) {
  let link = "";
  const code = element("textarea", { readonly: true, rows: 3 });
  const ticks = wasm.pageParts().map(({ name, title }) => {
    const checked = (hidden.length > 0 ? hidden : USUALLY_HIDDEN).includes(name);
    const input = element("input", { type: "checkbox", value: name, checked });
    return { input, label: element("label", { class: "row" }, input, title) };
  });
  const write = () => {
    const ticked = ticks.filter(({ input }) => input.checked).map(({ input }) => input.value);
    const hiding = wasm.Link.open(link).withHidden(ticked);
    code.value = element("iframe", {
      src: addressOf(wasm.Link.open(link).hasSeed ? hiding.text : lessonAlone(hiding)),
      title: document.title,
      width: "100%",
      height: 640,
      allow: "fullscreen; clipboard-write",
      loading: "lazy",
    }).outerHTML;
  };
  const parts = element(
    "fieldset",
    { class: "parts", onchange: write },
    element("legend", {}, "Hide"),
  );
  parts.append(...ticks.map(({ label }) => label));
  const copying = [field("Code for your page", code), buttonRow(copyButton("code", code))];
  const box = fold("Embed in a page", parts, ...copying);
  const show = (/** @type {string} */ chosen) => {
    link = chosen;
    box.hidden = false;
    write();
  };
  return { box, show };
}
