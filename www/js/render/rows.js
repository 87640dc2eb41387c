// A rows layer: a few rows of tokens that wrap, over a key to their tones.

import { div } from "../base/dom.js";
import { keyOf, tokenRow } from "./parts.js";

/** @import { Layer } from "../../lib/pegboard.js" */

/** @returns {import("./panels.js").Panel} */
export function rows() {
  const [list, key] = [div("rows-list"), div("")];
  Object.assign(list, { tabIndex: 0, role: "group" });
  const show = (/** @type {Extract<Layer, { type: "rows" }>} */ layer) => {
    list.ariaLabel = layer.title;
    list.replaceChildren(...layer.rows.map(tokenRow));
    key.replaceChildren(keyOf(layer.key));
    // The newest row is the last.
    list.scrollTop = list.scrollHeight;
  };
  return { body: div("rows", list, key), show };
}
