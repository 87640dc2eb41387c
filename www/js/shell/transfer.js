// Positions in and out: typed, pasted, opened or dropped; and saved in the puzzle's formats.

import * as wasm from "../../lib/pegboard.js";
import { button, byId, download, element, field, isTyping, select } from "../base/dom.js";
import { showError, showNote } from "../base/messages.js";
import { keptField } from "../base/storage.js";
import { positionChooser } from "./opened-file.js";

/** @import { Reading } from "../../lib/pegboard.js" */
/** @import { Workbench } from "../bench/workbench.js" */
/** @typedef {{ size?: number, origin?: number }} Hints */

/**
 * Reads a file's bytes or some text onto the board. Where that fails, it says why and the board stays.
 * @param {Workbench} bench
 * @param {Uint8Array | string} content
 * @param {Hints} hints What the user has said that the file does not.
 * @param {Reading} [first] The reading without hints, which tells what was left open.
 */
function readOnto(bench, content, hints = {}, first = undefined) {
  try {
    const link = typeof content === "string" && wasm.linkIn(content);
    if (link) {
      bench.navigate(() => bench.open(link));
      return true;
    }
    const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
    const reading = wasm.readFile(bench.scene.puzzle, bytes, hints.size, hints.origin);
    const reread = (/** @type {Hints} */ more) =>
      readOnto(bench, bytes, { ...hints, ...more }, first ?? reading);
    const show = (/** @type {number} */ index) => {
      const { size, position } = reading.entries[index];
      if (!bench.replace((link) => wasm.withEntry(link, size, position))) return false;
      const choices = choicesOf(first ?? reading, hints, size, reread);
      if (reading.entries.length > 1)
        choices.push(positionChooser(bench, reading.entries, index, show));
      const fields = choices.length > 0 ? element("div", { class: "fields" }, ...choices) : "";
      showNote(`Read as ${reading.form}.`, ...reading.notes, fields);
      return true;
    };
    return show(0);
  } catch (error) {
    showError(error);
    return false;
  }
}

/**
 * Controls for whatever the file left open.
 * @param {Reading} reading
 * @param {Hints} hints
 * @param {number | undefined} size
 * @param {(hints: Hints) => void} reread
 */
function choicesOf({ assumedOrigin, assumedSize }, hints, size, reread) {
  const choices = [];
  if (assumedOrigin !== undefined) {
    const menu = select(
      [
        ["0", "0"],
        ["1", "1"],
      ],
      (value) => reread({ origin: Number(value) }),
    );
    menu.value = `${hints.origin ?? assumedOrigin}`;
    choices.push(field("Count from", menu));
  }
  if (assumedSize) {
    const onchange = () => reread({ size: input.valueAsNumber });
    const input = element("input", { type: "number", min: 1, value: size, onchange });
    choices.push(field("Board's side", input));
  }
  return choices;
}

/**
 * @param {Workbench} bench
 * @param {string} name One of the puzzle's formats.
 */
export function savePosition({ scene, puzzle, position }, name) {
  try {
    const format = puzzle.formats.find((format) => format.name === name);
    download(
      `${scene.puzzle}.${format?.extension}`,
      wasm.writePosition(scene.link, position, name),
    );
  } catch (error) {
    showError(error);
  }
}

/** @param {Workbench} bench */
export function bindTransfer(bench) {
  const openFile = async (/** @type {File | undefined} */ file) => {
    if (!file) return;
    try {
      wasm.checkFileSize(file.size);
      readOnto(bench, new Uint8Array(await file.arrayBuffer()));
    } catch (error) {
      showError(error);
    }
  };

  const picker = element("input", { type: "file", hidden: true });
  picker.onchange = () => openFile(picker.files?.[0]).then(() => (picker.value = ""));
  const text = keptField(
    "typed position",
    element("textarea", { rows: 4, spellcheck: "false", wrap: "off" }),
  );
  const formats = select([], () => {});
  const saving = element(
    "div",
    { class: "fields saving" },
    field("Format", formats),
    button("Download", () => savePosition(bench, formats.value), { id: "download" }),
  );
  byId("transfer").append(
    element(
      "div",
      { class: "stack" },
      field("Type or paste a position, or drop a file on the page", text),
      element(
        "div",
        { class: "buttons" },
        button("Read text", () => readOnto(bench, text.value)),
        button("Open a file…", () => picker.click()),
        picker,
      ),
      saving,
    ),
  );

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    openFile(event.dataTransfer.files[0]);
  });
  addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text");
    if (!pasted || isTyping(event)) return;
    text.value = pasted;
    readOnto(bench, pasted);
  });

  let listedFor = {};
  return () => {
    if (listedFor === bench.puzzle) return;
    listedFor = bench.puzzle;
    formats.replaceChildren(
      ...bench.puzzle.formats.map(({ name, title }) => new Option(title, name)),
    );
    saving.hidden = formats.length === 0;
  };
}
