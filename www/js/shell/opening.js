// A position comes in: typed, pasted, opened or dropped. Rust decodes and reads all of them.

import * as wasm from "../../lib/pegboard.js";
import {
  button,
  buttonRow,
  byId,
  element,
  field,
  fieldRow,
  isTyping,
  LONGEST_EDITED,
  select,
} from "../base/dom.js";
import { filePicker } from "../base/files.js";
import { showError, showNote } from "../base/messages.js";
import { keptField } from "../base/storage.js";
import { inSentences, open, propose } from "../state/actions.js";
import { derived } from "../state/derived.js";
import { store } from "../state/store.js";
import { Remote } from "../work/remote.js";
import { positionChooser, reopenFile } from "./opened-file.js";

/** @import { Reading } from "../../lib/pegboard.js" */
/** @typedef {{ size?: number, origin?: number }} Hints */

/** A large file takes seconds to read. */
const reader = new Remote();

/**
 * Reads a file's bytes or some text onto the board. Where that fails, it throws and the board stays.
 * @param {Uint8Array | string} content
 * @param {Hints} hints What the user has said that the file does not.
 * @param {Reading<string>} [first] The reading without hints, which tells what was left open.
 */
async function readOnto(content, hints = {}, first = undefined) {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  const link = wasm.linkIn(bytes);
  if (link) {
    if (link.problems.length === 0) return open(link, "page");
    throw new Error(`This link cannot be used: ${inSentences(link.problems)}`);
  }
  const { puzzle } = store.setup;
  const reading = await reader.ask("read", { puzzle, bytes, ...hints });
  if (!reading || puzzle !== store.setup.puzzle) return;
  const reread = (/** @type {Hints} */ more) =>
    readOnto(bytes, { ...hints, ...more }, first ?? reading).catch(showError);
  const show = (/** @type {number} */ index) => {
    const { size, position } = reading.entries[index];
    if (!propose((setup) => setup.withEntry(size, position))) return;
    const choices = choicesOf(first ?? reading, hints, size, reread);
    if (reading.entries.length > 1) choices.push(positionChooser(reading.entries, index, show));
    showNote(
      `Read as ${reading.form}.`,
      ...reading.notes,
      choices.length > 0 ? fieldRow(...choices) : "",
    );
  };
  show(0);
}

/**
 * Controls for whatever the file left open.
 * @param {Reading<string>} reading
 * @param {Hints} hints
 * @param {number | undefined} size
 * @param {(hints: Hints) => void} reread
 */
function choicesOf({ assumedOrigin, assumedSize }, hints, size, reread) {
  const choices = [];
  if (assumedOrigin !== undefined) {
    const menu = select(["0", "1"], (value) => reread({ origin: Number(value) }));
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

/** @type {(files: File[]) => Promise<boolean>} */
let isTaken = async () => false;

/** @param {typeof isTaken} take Sees dropped files first, and says whether they are for it. */
export function takeDrops(take) {
  isTaken = take;
}

export function bindOpening() {
  const openFile = async (/** @type {File | undefined} */ file) => {
    if (!file) return;
    try {
      wasm.checkFileSize(file.size);
      await readOnto(new Uint8Array(await file.arrayBuffer()));
    } catch (error) {
      showError(error);
    }
  };

  const text = element("textarea", { rows: 4, spellcheck: "false", wrap: "off" });
  byId("transfer").append(
    field(
      "Type or paste a position, or drop a file on the page",
      keptField("typed position", text),
    ),
    buttonRow(
      button("Read text", () => readOnto(text.value).catch(showError)),
      ...filePicker("Open a file…", openFile),
    ),
  );

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", async (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    const files = [...event.dataTransfer.files];
    if (!(await isTaken(files))) openFile(files[0]);
  });
  addEventListener("paste", (event) => {
    if (isTyping(event)) return;
    const [file] = event.clipboardData?.files ?? [];
    const pasted = event.clipboardData?.getData("text");
    // A spreadsheet offers a picture of its cells beside their text.
    if (!pasted || (file && !file.type.startsWith("image/"))) return openFile(file);
    if (pasted.length <= LONGEST_EDITED) text.value = pasted;
    readOnto(pasted).catch(showError);
  });

  const reopen = derived((/** @type {unknown} */ _link) => reopenFile());
  return () => reopen(store.doc.link);
}
