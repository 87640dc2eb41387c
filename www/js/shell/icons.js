// The icons of the controls that name one in `data-icon`.

import { svgElement } from "../base/dom.js";

/** @type {Record<string, string>} */
const ICONS = {
  play: "M7 4.5v15l12-7.5z",
  pause: "M8 5v14M16 5v14",
  step: "M6 5.5v13l9-6.5zM19 5v14",
  back: "M18 5.5v13L9 12zM5 5v14",
  reset: "M4 4v5h5M4.6 9A8 8 0 1 1 4.3 14",
  previous: "m14.5 5-7 7 7 7",
  undo: "M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  redo: "m15 5 5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3",
  clear: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  lessons: "M12 6.5C10 5 7 4.5 3 5v13c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5V5c-4-.5-7 0-9 1.5v13",
  compare: "M4 4v16M4 7h15M4 12h8M4 17h12",
  manual:
    "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM9.5 9.5a2.5 2.5 0 1 1 3.6 2.2c-.7.4-1.1 1-1.1 1.8M12 17h.01",
  settings:
    "M4 7h9M19 7h1M4 17h1M11 17h9M16 4.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM8 14.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  files: "M3 19V5h6l2 3h10v11z",
  handIn: "M12 3v10M8 9.5l4 4 4-4M3 14v6h18v-6",
  keys: "M3 6h18v12H3zM7 10h.01M12 10h.01M17 10h.01M8 14h8",
  present: "M3 4h18v12H3zM12 16v4M8 20h8",
  share: "M12 15V4M8 7.5 12 3.5l4 4M5 12v8h14v-8",
};

/** @param {ParentNode} within */
export function drawIcons(within = document) {
  for (const target of within.querySelectorAll("[data-icon]")) {
    const path = svgElement("path", { d: ICONS[target.getAttribute("data-icon") ?? ""] });
    target.prepend(svgElement("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, path));
  }
}
