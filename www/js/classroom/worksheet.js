// Printing: a position as a sheet to work on by hand, with nothing of a solver; or else results.

import { byId, element, muted, tableRow } from "../base/dom.js";
import { colours } from "../render/colours.js";
import { store } from "../state/store.js";
import { arenaParts, copyOf, newSheet, rerunParts, withDrawing } from "./sheet.js";
import { pictureOfBoard } from "./svg.js";

/** @import { Layer } from "../../lib/pegboard.js" */
/** @import { Colours } from "../render/colours.js" */
/** @import { Stage } from "../shell/stage.js" */
/** @import { Doc } from "../state/document.js" */

const LINES_FOR_WORKING = 10;
/** A table with more columns than fit across a page goes on below. */
const MOST_COLUMNS = 12;
/** The step's title, its text, its question and its task, but not the verdict on the work. */
const LESSON_WORDS =
  "#lesson :is(h2, :is(.lesson-words, .question, .task) > .prose > *, .answers .prose)";

/** @type {Doc | undefined} Set where a worksheet was asked for, and not the browser's own Print. */
let wanted;

/** @param {Stage} stage */
export function bindPrinting(stage) {
  addEventListener("beforeprint", () => {
    const sheet = newSheet("worksheet");
    const inks = inksOf(sheet);
    const results = !wanted && (rerunParts() ?? arenaParts());
    if (results) sheet.append(...results.flatMap((part) => copyOf(part, inks)));
    else sheet.append(...worksheetOf(wanted ?? store.doc, stage, inks));
    wanted = undefined;
  });
  addEventListener("afterprint", () => document.getElementById("worksheet")?.remove());
}

/** @param {Doc} doc */
export function printWorksheet(doc) {
  wanted = doc;
  print();
}

/**
 * @param {Doc} doc
 * @param {Stage} stage
 * @param {Colours} inks
 */
function worksheetOf({ puzzle, setup, hand, link }, stage, inks) {
  const terms = puzzle.settings
    .filter(({ kind }) => kind.type === "whole")
    .map(({ name, label }) => `${label}: ${setup.settings[name]}`);
  const lesson = link.lesson ? [...document.querySelectorAll(LESSON_WORDS)] : [];
  // The grid has to survive a photocopier.
  const darker = { ...inks, grid: inks.edge, edge: inks.muted, muted: inks.ink };
  return withDrawing(stage, hand, ({ backdrop, layers, score }) => [
    element("p", { class: "blanks" }, element("span", {}, "Name"), element("span", {}, "Date")),
    element("h1", {}, puzzle.title),
    element("p", {}, puzzle.goal),
    ...lesson.flatMap((words) => copyOf(words, inks)),
    muted([...terms, score].filter(Boolean).join(" · ")),
    ...(backdrop
      ? [pictureOfBoard(backdrop, layers.filter(isPosition), darker)]
      : writtenPosition(inks)),
  ]);
}

/** @param {Layer} layer */
function isPosition(layer) {
  if (layer.type === "marks") return ["piece", "pin", "ghost"].includes(layer.role);
  // Text that is faint, or off the middle of its cell, is a solver's note.
  if (layer.type === "labels")
    return layer.tone !== "faint" && layer.at.flat().every(Number.isInteger);
  return layer.type === "segments" && layer.role === "path";
}

/**
 * The light theme, on white.
 * @param {HTMLElement} sheet
 */
function inksOf(sheet) {
  const style = getComputedStyle(sheet);
  const entries = Object.keys(colours()).map((name) => [name, style.getPropertyValue(`--${name}`)]);
  const light = /** @type {Colours} */ (Object.fromEntries(entries));
  return { ...light, surface: "#fff" };
}

/** @param {Colours} inks A puzzle with no board has a text or a table in its place. */
function writtenPosition(inks) {
  const workspace = byId("workspace");
  const texts = [...workspace.querySelectorAll("textarea")].flatMap((it) => copyOf(it, inks));
  const tables = [...workspace.querySelectorAll("table")].flatMap(plainTables);
  const lines = Array.from({ length: LINES_FOR_WORKING - tables.length }, () => element("hr"));
  return [...texts, ...tables, ...lines];
}

/** @param {HTMLTableElement} table Its rows begin with a heading. */
function plainTables({ rows }) {
  const parts = Math.ceil((rows[0].cells.length - 1) / MOST_COLUMNS);
  return Array.from({ length: parts }, (_, part) => {
    const plainRows = [...rows].map(({ cells: [heading, ...cells] }) => {
      const shown = cells.slice(part * MOST_COLUMNS, (part + 1) * MOST_COLUMNS);
      return tableRow([heading, ...shown].map((cell) => cell.textContent.replace("·", "")));
    });
    return element("table", {}, ...plainRows);
  });
}
