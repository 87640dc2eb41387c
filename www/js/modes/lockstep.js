// A race in lockstep: a decision at a time, with the contenders' trees side by side.

import { div, muted } from "../base/dom.js";
import { clearError, showError } from "../base/messages.js";
import { enterArena, subjectOf } from "../compare/arena.js";
import { lane } from "../compare/lane.js";
import { slideShow } from "../render/motion.js";
import { TreeKey } from "../search/key.js";
import { TreePicture } from "../search/tree.js";
import { wipe } from "../state/actions.js";
import { Player } from "../state/player.js";
import { store } from "../state/store.js";
import { raceTrack } from "../state/tracks.js";

/** @import { LaneFrame, RaceFrame } from "../../lib/pegboard.js" */
/** @import { Doc } from "../state/document.js" */

const METHOD =
  "Each step lets every contender make one decision, with all that it deduces or takes back before it. A decision may cost one more time than another: a race shows that. A solver with no tree takes one step a turn.";

const [row, key] = [div("lanes lockstep"), new TreeKey()];
const stage = div("lockstep-stage", row, key.box);
const isDue = slideShow();
/** @type {ReturnType<typeof enterArena>} */
let form;
/** @type {ReturnType<typeof treeLane>[]} */
let lanes = [];
let lanesLife = new AbortController();
/** @type {RaceFrame | undefined} */
let drawn;

/** @param {Doc} doc No clock has a part in it, so the turn is all that there is to keep. */
const resultOf = (doc) => doc.result("race", subjectOf(doc.link));

/** @type {Player<RaceFrame>} */
const player = new Player(({ total }) => {
  if (resultOf(store.doc)) store.report("race", subjectOf(store.doc.link), { total });
  else store.redraw();
});

/**
 * @param {string} label
 * @param {AbortSignal} signal
 */
function treeLane(label, signal) {
  const { box, show } = lane(label, signal);
  const picture = new TreePicture(`Search tree of ${label}`, { drawn: showKey }, signal);
  box.append(picture.box);
  const showWithTree = (/** @type {LaneFrame} */ frame) => {
    show(frame);
    picture.show(frame.tree, true);
  };
  return { box, picture, show: showWithTree };
}

function showKey() {
  key.show(lanes.map(({ picture }) => picture.drawing));
}

/** Starts the race, as a step that can be undone, or goes on with it. */
function begin() {
  const { doc, setup } = store;
  if (setup.refusal) showError(setup.refusal.text);
  else if (resultOf(doc)) clearError();
  else store.commit(doc.withResult("race", subjectOf(doc.link), { total: 0 }));
  return !setup.refusal;
}

/** @type {import("../state/mode.js").Mode} */
export const lockstep = {
  hidesBoard: true,

  enter(signal) {
    form = enterArena(
      "Lockstep",
      { stage, side: muted(METHOD), fewest: 2, hasPlan: false },
      signal,
    );
    signal.addEventListener("abort", () => {
      player.load(undefined);
      lanesLife.abort();
    });
  },

  load(doc) {
    lanesLife.abort();
    lanesLife = new AbortController();
    lanes = doc.link.lineup.labels.map((label) => treeLane(label, lanesLife.signal));
    row.replaceChildren(...lanes.map(({ box }) => box));
    drawn = undefined;
    form.show();
    player.load(raceTrack(subjectOf(doc.link), true));
    const total = resultOf(doc)?.total;
    if (Number.isSafeInteger(total) && total > 0) player.scrub(total);
    else player.open();
  },

  draw() {
    const { frame, isPlaying } = player;
    if (!frame || frame === drawn || !isDue(isPlaying)) return;
    drawn = frame;
    for (const [index, { show }] of lanes.entries()) show(frame.lanes[index]);
  },

  status() {
    const { frame, isPlaying } = player;
    if (frame?.ending) return [frame.ending.verdict, frame.standing ? "good" : "ended"];
    if (frame?.standing) return [`${frame.standing} The race is not over.`, "good"];
    if (isPlaying) return ["Running…", "plain"];
    return [frame?.total ? "Paused." : "Press Step for one decision each, or Solve.", "plain"];
  },

  driver: {
    player,
    get isPlaying() {
      return player.isPlaying;
    },
    solve() {
      if (player.frame?.ending) wipe("race", subjectOf(store.doc.link));
      if (begin()) player.play();
    },
    step: () => begin() && player.step(),
    pause: () => player.pause(),
    reset: () => wipe("race", subjectOf(store.doc.link)),
  },
};
