// The view of a grid of numbers, in two phases. Setting the puzzle writes clues, which bind a solver.
// Playing it fills the other cells, and leaves the clues alone.

import { button, element } from "../../base/dom.js";
import { cellName } from "../../base/figures.js";
import { toast } from "../../base/messages.js";
import { cellAt, isSameCell } from "../../render/grid.js";
import { clear, reset } from "../../state/actions.js";
import { derived } from "../../state/derived.js";
import { store } from "../../state/store.js";
import { editStart, isEraser, pictureOf, scoreOf, toggleButton } from "./common.js";
import { marksOnBoard, pencilLayer, toggled, withMarks } from "./pencil.js";
import { countControl, nextSolution } from "./solutions.js";

/** @import { Spot } from "../../../lib/pegboard.js" */
/** @import { Editor, Host } from "../view.js" */

/**
 * @typedef {object} Rules Cells go row by row, with 0 for an empty one.
 * @property {(size: number, position: string) => Uint8Array} cells
 * @property {(size: number, cells: Uint8Array) => string} position
 * @property {boolean} usesEachOnce Then two numbers can be swapped. Otherwise there is a pencil.
 * @property {{ number: string, keypad: string, eraser: string }} words
 */

/** A digit that is typed within this time of another makes one number with it. */
const NUMBER_MILLISECONDS = 1000;

/**
 * @param {Host} host
 * @param {Rules} rules
 * @returns {Editor}
 */
export function mountClueGrid({ tools, workspace, addTab, signal }, rules) {
  const { usesEachOnce, words } = rules;
  let [isSetting, isPencilling] = [false, false];
  /** @type {Spot | undefined} */
  let pointed;
  /** @type {Spot | undefined} The cell that the keys write in. */
  let chosen;
  /** What has gone into the chosen cell since it was chosen. */
  let entry = { isPicked: false, digits: "", time: 0 };

  const cellsOf = (/** @type {string} */ position) => rules.cells(store.size, position);
  const indexOf = (/** @type {Spot} */ [row, column]) => row * store.size + column;
  const largest = () => (usesEachOnce ? store.size ** 2 : store.size);
  const isLocked = (/** @type {Spot} */ cell) =>
    !isSetting && cellsOf(store.setup.given)[indexOf(cell)] > 0;
  /** A solver's numbers never become clues: they give way to one that sets the puzzle. */
  const inHand = () => cellsOf(isSetting ? store.doc.hand : editStart());

  /** A puzzle that comes from elsewhere is there to be played, and an empty board to be set. */
  const cluesSetHere = new Set();
  const followClues = derived((/** @type {string} */ clues, /** @type {unknown} */ hasTask) => {
    const isEmpty = store.doc.hand === "";
    isSetting = !hasTask && (isEmpty || (isSetting && cluesSetHere.has(clues)));
  });

  /**
   * The document after a change to the cells.
   * @param {(cells: Uint8Array) => Uint8Array} change
   */
  const changed = (change, marks = marksOnBoard()) => {
    const { doc, setup, size } = store;
    const clues = isSetting ? change(cellsOf(setup.given)) : cellsOf(setup.given);
    const cells = change(inHand()).map((number, index) => clues[index] || number);
    const [given, hand] = [clues, cells].map((it) => rules.position(size, it));
    if (isSetting) cluesSetHere.add(setup.given).add(given);
    const next = withMarks(doc.withSetup(setup.amended("given", given)), marks);
    return hand === given ? next : next.withPlayed(hand);
  };
  const refuse = (/** @type {Spot} */ cell) =>
    toast(`${cellName(cell)} is a clue${store.mode.hasTask ? "." : ". Set clues changes it."}`);

  /** @param {number} number Erasing takes the cell's number or, if it has none, its marks. */
  const write = (number) => {
    if (!chosen) return toast("Choose a cell first.");
    if (isLocked(chosen)) return refuse(chosen);
    const index = indexOf(chosen);
    const isMark = number > 0 ? isPencilling && !isSetting : inHand()[index] === 0;
    const marks = isMark ? toggled(marksOnBoard(), index, number) : undefined;
    store.commit(changed((cells) => cells.with(index, isMark ? 0 : number), marks));
  };
  const choose = (/** @type {Spot | undefined} */ cell) => {
    [chosen, entry] = [cell, { isPicked: false, digits: "", time: 0 }];
    store.redraw();
  };

  /** Numbers that are used once can be picked one after another, to fill the empty cells in turn. */
  const pick = (/** @type {number} */ number) => {
    if (keypad.children[number].ariaDisabled === "true") return;
    const empty = inHand().indexOf(0);
    const movesOn = usesEachOnce && number > 0 && empty >= 0 && (!chosen || entry.isPicked);
    choose(movesOn ? [Math.floor(empty / store.size), empty % store.size] : chosen);
    write(number);
    entry.isPicked = number > 0;
  };
  /** @type {(key: string) => boolean} */
  const type = (key) => {
    if (key === "p" && !pencil.hidden) pencil.click();
    if (key === "Escape") entry.digits = "";
    const digit = isEraser(key) || key === "." ? "0" : key;
    if (!chosen || !/^\d$/.test(digit)) return false;
    const time = performance.now();
    const goesOn = key === digit && time - entry.time < NUMBER_MILLISECONDS;
    const digits =
      goesOn && Number(entry.digits + digit) <= largest() ? entry.digits + digit : digit;
    entry = { isPicked: false, digits, time };
    if (Number(digits) <= largest()) write(Number(digits));
    return true;
  };
  /** @type {(from: Spot, to: Spot | undefined) => Spot[]} The two cells, or none. */
  const toSwap = (from, to) => {
    const [a, b] = [from, to].map((spot) => cellAt(spot, store.size));
    return a && b && !isSameCell(a, b) ? [a, b] : [];
  };
  const swapped = (/** @type {Spot[]} */ pair) => {
    const [a, b] = pair.map(indexOf);
    return changed((cells) => cells.with(a, cells[b]).with(b, cells[a]));
  };

  // The board keeps the focus under a click on these, so that the arrows go on working.
  const onmousedown = (/** @type {Event} */ event) => event.preventDefault();
  const group = (/** @type {string} */ name, /** @type {string} */ label) =>
    element("div", { class: name, role: "group", "aria-label": label, onmousedown });
  const [phases, keypad] = [group("phases", "Set or play"), group("keypad", words.keypad)];
  const turnTo = (/** @type {boolean} */ setting) => () => {
    isSetting = setting;
    store.redraw();
  };
  const set = button("Set clues", turnTo(true), { title: "Write the puzzle, which Solve keeps" });
  const play = button("Play", turnTo(false), { title: "Fill the cells between the clues" });
  const pencil = toggleButton("Pencil", "Note the digits that may fit (P)", (isDown) => {
    isPencilling = isDown;
    store.redraw();
  });
  pencil.className = "pencil";
  const fillKeypad = derived((/** @type {number} */ length) =>
    keypad.replaceChildren(
      button("×", () => pick(0), { "aria-label": words.eraser, title: words.eraser }),
      ...Array.from({ length }, (_, index) => button(`${index + 1}`, () => pick(index + 1))),
      pencil,
    ),
  );
  const [counting, next] = [countControl(signal), nextSolution()];
  phases.append(set, play);
  counting.box.prepend(next.box);
  tools.append(phases);
  workspace.append(keypad);
  addTab("solutions", "Solutions", counting.box);

  const showControls = () => {
    fillKeypad(largest());
    [set.ariaPressed, play.ariaPressed] = [`${isSetting}`, `${!isSetting}`];
    pencil.hidden = usesEachOnce || isSetting;
    const used = usesEachOnce ? inHand() : new Uint8Array();
    for (let number = 1; number <= largest(); number++)
      keypad.children[number].ariaDisabled = `${used.includes(number)}`;
    for (const control of [counting, next]) control.show();
  };

  return {
    get help() {
      if (isSetting) return "Type clues into cells, or paste a puzzle; then press Play.";
      const more = usesEachOnce ? "drag to swap two" : "Pencil makes notes";
      return `Choose a cell and a ${words.number}; ${more}.`;
    },
    solveHelp: "Solve starts from the clues.",
    keys: `Arrows move, digits fill the cell, Delete empties it, and ${usesEachOnce ? "Shift+arrow swaps" : "P takes the pencil"}.`,

    show() {
      const { frame, position, setup, size, mode } = store;
      followClues(setup.given, mode.hasTask);
      showControls();
      [chosen, pointed] = [chosen, pointed].map((cell) => cellAt(cell, size));
      const cells = cellsOf(position);
      const marks = frame ? [] : marksOnBoard().map((it, index) => (cells[index] ? "" : it));
      const picture = frame?.ending?.outcome === "solved" ? undefined : pictureOf(frame);
      const at = pointed ? indexOf(pointed) : -1;
      const content =
        cells[at] || (marks[at] ? `${[...marks[at]].join(", ")} in pencil` : "nothing");
      return {
        layers: picture ?? [...setup.layers(position), pencilLayer(marks, size)],
        score: scoreOf(cells.filter(Boolean).length, cells.length, words.number),
        hint: pointed && `${cellName(pointed)} holds ${content}.`,
        chosen,
      };
    },

    /** The player's work goes first, and the clues only at a second press. */
    clear() {
      const { doc, setup, frame, mode } = store;
      const hasWork = doc.hand !== setup.given || marksOnBoard().length > 0;
      if (mode.hasTask || (hasWork && !isSetting && !frame)) reset();
      else clear();
    },

    tap: (spot) => choose(cellAt(spot, store.size)),

    point(spot, isCursor) {
      const [before, cell] = [pointed, cellAt(spot, store.size)];
      pointed = cell;
      if (isCursor && !isSameCell(cell, chosen)) choose(cell);
      if (!isSameCell(before, cell)) store.redraw();
    },

    canGrab(spot) {
      const cell = usesEachOnce && cellAt(spot, store.size);
      return Boolean(cell && inHand()[indexOf(cell)] > 0 && !isLocked(cell));
    },

    drag(from, to) {
      store.preview(undefined);
      const pair = toSwap(from, to);
      const { hand, setup } = pair.length > 0 && !pair.some(isLocked) ? swapped(pair) : store.doc;
      store.preview(hand, setup);
    },

    drop(from, to) {
      store.preview(undefined);
      const pair = toSwap(from, to);
      if (pair.length === 0) return;
      if (isLocked(pair[1])) return refuse(pair[1]);
      store.commit(swapped(pair));
      choose(pair[1]);
    },

    key: type,
    keyElsewhere: type,
  };
}
