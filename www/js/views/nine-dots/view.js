// Nine dots by hand: draw a path, move its corners and the dots, and watch a solution replayed.

import * as wasm from "../../../lib/pegboard.js";
import { button } from "../../base/dom.js";
import { attempt, showNote } from "../../base/messages.js";
import { liesOnBoard } from "../../render/layers.js";
import { reducedMotion } from "../../render/motion.js";
import { clear, edit, propose } from "../../state/actions.js";
import { store } from "../../state/store.js";
import { editStart, isEraser, pictureOf, toggleButton } from "../shared/common.js";
import { pinning } from "../shared/plane.js";
import { planeHand } from "../shared/plane-hand.js";
import { backdropOf } from "./backdrop.js";
import { genomeForm, gridForm, replaceDots } from "./forms.js";
import { Gestures } from "./gestures.js";

/** @import { Layer } from "../../../lib/pegboard.js" */
/** @import { View } from "../view.js" */

const STROKE_MILLISECONDS = 550;

/** @type {View["backdrop"]} */
export const backdrop = (_setup, layers) => backdropOf(layers);

/** @param {string} position */
const allowanceOn = (position) => wasm.nineDotsSheet(store.setup, position).allowance;

const withAllowanceFixed = () => store.setup.amended("strokes", `${allowanceOn("")}`);

/**
 * Left to itself, the allowance would jump to a number that is sure to do for any such dots.
 * @param {string} position
 */
function editDots(position) {
  const allowance = allowanceOn("");
  if (allowanceOn(position) === allowance) return edit(position);
  if (propose(() => withAllowanceFixed().amended("given", position)))
    showNote(`The allowance stays at ${allowance}. Strokes, under Settings, changes it.`);
}

/** @type {View["mount"]} */
export function mount({ tools, addTab, signal }) {
  let isEditingDots = false;
  /** @type {Layer[]} */
  let layers = [];
  /** @type {{ position: string, start: number } | undefined} */
  let replay;
  let wasSolvedByRun = false;

  const gestures = () => new Gestures(store.setup, wasm.nineDotsSheet(store.setup, editStart()));
  const hand = planeHand({
    // The keyboard draws with Enter.
    dragFrom: (from, byKeyboard) =>
      isEditingDots ? gestures().dragDot(from) : gestures().dragPen(from, !byKeyboard),
    pin: () => pinning(backdropOf(layers)),
    put: (position) => (isEditingDots ? editDots(position) : edit(position)),
    setup: () => (isEditingDots ? withAllowanceFixed() : store.setup),
  });

  const startReplay = () => {
    replay = { position: store.position, start: performance.now() };
    store.redraw();
  };
  const replayButton = button("Replay", startReplay);
  const dotsButton = toggleButton("Dots", "Add, move and remove dots", (isDown) => {
    isEditingDots = isDown;
    store.redraw();
  });
  const genome = genomeForm();
  tools.append(replayButton, dotsButton);
  addTab("edit-genome", "Edit a genome", genome.form);
  addTab("grid", "Another grid", gridForm());

  /** The board with the pen on its way, until it has drawn all the strokes. */
  const replayed = (/** @type {number} */ strokes) => {
    const drawn = replay && (performance.now() - replay.start) / STROKE_MILLISECONDS;
    if (replay?.position !== store.position || drawn === undefined || drawn >= strokes) {
      replay = undefined;
      return undefined;
    }
    requestAnimationFrame(() => signal.aborted || store.redraw());
    const board = wasm.nineDotsOnTheWay(store.setup, store.position, drawn);
    return [
      ...board,
      pinning(backdropOf(layers)),
      ...layers.filter((layer) => !liesOnBoard(layer)),
    ];
  };

  return {
    ...hand.handlers,
    get help() {
      return isEditingDots
        ? "Click to add or remove a dot; drag to move it."
        : "Drag to draw, or click where the pen starts and turns.";
    },
    get solveHelp() {
      return isEditingDots ? "Press Dots again to draw." : "Drag a corner to move it.";
    },
    get keys() {
      return isEditingDots
        ? "Arrows move, Enter adds or removes a dot, and Shift+arrow drags it."
        : "Arrows move, Enter takes the pen there, Shift+arrow drags a corner, and Delete removes one.";
    },

    show() {
      const { frame, position, setup, isPlaying } = store;
      const sheet = wasm.nineDotsSheet(setup, position);
      layers = pictureOf(frame) ?? setup.layers(position);
      genome.show(sheet.genome);

      const isSolvedByRun = frame?.ending?.outcome === "solved";
      if (isSolvedByRun && !wasSolvedByRun && !reducedMotion.matches)
        replay = { position, start: performance.now() };
      wasSolvedByRun = isSolvedByRun;
      replayButton.hidden = !store.isSolved;

      const isUnsolvedGenome = sheet.genome !== "" && !store.isSolved;
      const at =
        isPlaying || isEditingDots || isUnsolvedGenome ? [] : sheet.corners.map(({ spot }) => spot);
      /** @type {Layer} */
      const handles = { type: "marks", role: "pin", label: "", at };
      return {
        layers: replayed(sheet.corners.length - 1) ?? [...layers, handles, ...hand.pins()],
        score: `${sheet.strokes} of ${sheet.allowance} strokes`,
      };
    },

    /** The path goes first, and dots that were moved only at a second press. */
    clear() {
      const wiped = gestures().wipePath();
      if (store.mode.hasTask || !wasm.nineDotsSheet(store.setup, "").hasOwnDots) clear();
      else if (wiped) edit(wiped);
      else replaceDots("");
    },

    tap(spot) {
      attempt(() =>
        isEditingDots ? editDots(gestures().toggleDot(spot)) : edit(gestures().addCorner(spot)),
      );
    },

    key(key, cursor) {
      const removes = !isEditingDots && isEraser(key);
      if (removes) edit(gestures().removeCorner(cursor));
      return removes;
    },
  };
}
