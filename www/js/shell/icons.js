// The icons of the buttons that name one in `data-icon`.

import { svgElement } from "../base/dom.js";

/** @type {Record<string, string>} */
const ICONS = {
  play: "M7 4.5v15l12-7.5z",
  pause: "M8 5v14M16 5v14",
  step: "M6 5.5v13l9-6.5zM19 5v14",
  back: "M18 5.5v13L9 12zM5 5v14",
  reset: "M4 4v5h5M4.6 9A8 8 0 1 1 4.3 14",
  undo: "M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  redo: "m15 5 5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3",
  clear: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  lessons: "M12 6.5C10 5 7 4.5 3 5v13c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5V5c-4-.5-7 0-9 1.5v13",
  compare: "M4 4v16M4 7h15M4 12h8M4 17h12",
  keys: "M3 6h18v12H3zM7 10h.01M12 10h.01M17 10h.01M8 14h8",
  present: "M3 4h18v12H3zM12 16v4M8 20h8",
  share: "M12 15V4M8 7.5 12 3.5l4 4M5 12v8h14v-8",
};

export function drawIcons() {
  for (const target of document.querySelectorAll("[data-icon]")) {
    const path = svgElement("path", { d: ICONS[target.getAttribute("data-icon") ?? ""] });
    target.prepend(svgElement("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, path));
  }
}
