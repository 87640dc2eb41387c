// A lesson's words: plain in version 1, and from version 2 Markdown, whose reader loads when wanted.

import { element } from "../base/dom.js";

/** @type {typeof import("./markdown.js") | undefined} */
let markdown;

/**
 * Without the reader, the words still show as they were typed.
 * @param {string} text
 * @param {number} version
 * @param {{ lead?: string, inline?: boolean }} options `lead` stands before them in bold.
 */
export function prose(text, version, { lead, inline } = {}) {
  const box = element(inline ? "span" : "div", { class: "prose" });
  const write = () => {
    if (version > 1 && markdown) markdown.writeMarkdown(box, text);
    else box.replaceChildren(inline ? text : element("p", {}, text));
    if (lead)
      (box.querySelector("p:first-child") ?? box).prepend(element("strong", {}, `${lead} `));
  };
  write();
  if (version > 1 && !markdown) loadMarkdown().then(write);
  return box;
}

export async function loadMarkdown() {
  markdown ??= await import("./markdown.js").catch(() => undefined);
}
