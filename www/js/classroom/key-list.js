// The list of keys.

import { closeDialog, isDialogOpen, openDialog } from "../base/dialog.js";
import { element } from "../base/dom.js";
import { SHORTCUTS } from "./presenting.js";

const TITLE = "Keys";

/** @type {Record<string, { caps: string[], does: string }[]>} */
const GROUPS = {
  "While presenting": SHORTCUTS,
  "On the board, reached with Tab": [
    { caps: ["Arrows"], does: "Move the cursor" },
    { caps: ["Home", "End"], does: "To either end of the row" },
    { caps: ["N", "Shift+N"], does: "To the next piece, or the one before" },
    { caps: ["Enter", "Space"], does: "Click" },
    { caps: ["Shift+arrow"], does: "Drag" },
    { caps: ["+", "−"], does: "Zoom" },
  ],
  "In the search tree": [{ caps: ["Arrows", "Enter"], does: "Look at a node, and go to its step" }],
  Anywhere: [
    { caps: ["Ctrl+Z", "Ctrl+Y"], does: "Undo, redo" },
    { caps: ["?"], does: "This list" },
  ],
};

export function toggleKeyList() {
  if (isDialogOpen(TITLE)) return void closeDialog();
  const groups = Object.entries(GROUPS).flatMap(([heading, keys]) => [
    element("h3", {}, heading),
    element(
      "dl",
      { class: "key-list" },
      ...keys.flatMap(({ caps, does }) => [
        element("dt", {}, ...caps.map((cap) => element("kbd", {}, cap))),
        element("dd", {}, does),
      ]),
    ),
  ]);
  openDialog(TITLE, ...groups);
}
