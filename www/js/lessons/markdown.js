// A lesson's Markdown, as elements. The library only parses, so no text is ever taken as HTML.

import MarkdownIt from "../../lib/markdown-it.js";
import { element } from "../base/dom.js";
import { typeset } from "./formula.js";

/** @typedef {ReturnType<typeof parser.parse>} Tokens */

/** A price is no formula: no space stands just inside the signs, and no digit just after them. */
const FORMULA = /^\$\$([^$]+)\$\$|^\$(?!\s)([^$]*[^$\s])\$(?!\d)/;

// Text that is merely indented stays text, and a line over dashes makes no heading.
const parser = new MarkdownIt({ html: false }).disable(["image", "code", "lheading", "table"]);
parser.validateLink = (address) => /^https?:\/\//i.test(address);
parser.inline.ruler.before("escape", "formula", (state, isSilent) => {
  const found = FORMULA.exec(state.src.slice(state.pos, state.posMax));
  if (!found) return false;
  if (!isSilent) state.push(found[1] ? "display" : "formula", "", 0).content = found[1] ?? found[2];
  state.pos += found[0].length;
  return true;
});

/** @param {Tokens[number]} token One that opens a part. */
function opened(token) {
  const href = token.attrGet("href") ?? undefined;
  if (href) return element("a", { href, target: "_blank", rel: "noopener noreferrer" });
  const tag = /** @type {keyof HTMLElementTagNameMap} */ (token.tag.replace(/^h\d$/, "h3"));
  return element(tag, { start: token.attrGet("start") ?? undefined });
}

/** @param {Tokens[number]} token */
function leaf({ type, content }) {
  if (type === "formula" || type === "display") return typeset(content, type === "display");
  if (type === "code_inline") return element("code", {}, content);
  if (type === "fence") return element("pre", {}, content);
  if (type === "hardbreak") return element("br");
  return type === "softbreak" ? " " : content;
}

/** @type {(parent: HTMLElement, tokens: Tokens) => void} */
function append(parent, tokens) {
  const path = [parent];
  for (const token of tokens.filter((it) => !it.hidden)) {
    const inner = path[path.length - 1];
    if (token.nesting > 0) path.push(inner.appendChild(opened(token)));
    else if (token.nesting < 0) path.pop();
    else if (token.children) append(inner, token.children);
    else inner.append(leaf(token));
  }
}

/**
 * @param {HTMLElement} box A span takes no paragraphs.
 * @param {string} text
 */
export function writeMarkdown(box, text) {
  box.replaceChildren();
  append(box, box.matches("span") ? parser.parseInline(text, {}) : parser.parse(text, {}));
}
