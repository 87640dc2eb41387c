// A statement as on a blackboard: big operators between their bounds, and names with subscripts.

import { element } from "../../base/dom.js";

/** @import { Script } from "../../../lib/pegboard.js" */

/** @type {Record<string, string>} */
const SIGNS = { "-": "−", "*": "·", "!=": "≠", "<=": "≤", ">=": "≥" };

/** @type {(kind: string, ...content: (Node | string)[]) => HTMLElement} */
const span = (kind, ...content) => element("span", { class: kind }, ...content);
const signed = (/** @type {string} */ text) => text.replace(/[-*]|[!<>]=/g, (it) => SIGNS[it]);

/** @param {Script} script */
function set({ base, under, over }) {
  if (!under) return signed(base);
  if (!over) return span("name", base, element("sub", {}, signed(under)));
  const bounds = [
    span("under", signed(under.replace(/ ([<>=!]+) /g, "$1"))),
    span("over", signed(over)),
  ];
  return span("big", span("sign", base), ...bounds);
}

/** @param {Script[]} scripts */
export const typeset = (scripts) => span("typeset", ...scripts.map(set));
