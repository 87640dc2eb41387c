// A position to solve by hand, with the solvers hidden. The setup's pieces are the task, and stay.

import { Link } from "../../lib/pegboard.js";
import { complaintOf } from "../base/crash.js";
import { div, element, setText } from "../base/dom.js";
import { counted } from "../base/figures.js";
import { isEmbedded, isStored, isText, keep, recall } from "../base/storage.js";
import { handInButton, showCard } from "../lessons/card.js";
import { drawIcons } from "../shell/icons.js";
import { open } from "../state/actions.js";
import { isUnderWay } from "../state/document.js";
import { store } from "../state/store.js";

/** @import { Doc } from "../state/document.js" */

const rules = element("p");
/** @type {HTMLElement | undefined} */
let card;

/**
 * A reload of the page around a frame puts the frame's first address back, so its work is stored.
 * @param {Doc} doc
 */
const keyOf = ({ setup, puzzle }) => {
  const task = [
    setup.puzzle,
    ...puzzle.settings.map(({ name }) => setup.settings[name]),
    setup.given,
  ];
  return /** @type {const} */ (`embedded ${task.join(" ")}`);
};

function promise() {
  if (!isEmbedded) return "The page's link keeps your work.";
  return isStored(keyOf(store.doc)) ? "This tab keeps your work." : "A reload starts it again.";
}

/**
 * Neither Undo nor the reload of a frame takes a hint back.
 * @param {Doc} doc
 * @param {import("../state/mode.js").Arrival} arrival
 */
function withHintsKept(doc, { isTravel }) {
  const before = store.doc;
  const isSameTask = before && isTravel && keyOf(before) === keyOf(doc);
  const stored = isEmbedded && !before ? recall(`${keyOf(doc)} hints`) : undefined;
  const used = isSameTask ? before.link.hintsUsed : stored;
  const isMore = Number.isInteger(used) && used > (doc.link.hintsUsed ?? Infinity);
  return isMore ? doc.with({ link: doc.link.withHints(used) }) : doc;
}

/** @param {Doc} doc */
function hintsInWords({ link: { hintsUsed } }) {
  return hintsUsed === undefined
    ? ""
    : ` ${hintsUsed ? counted(hintsUsed, "hint") : "No hints"} used.`;
}

/** @type {import("../state/mode.js").Mode} */
export const challenge = {
  hasTask: true,

  /** A link can ask for a challenge that is none, or point into a solver's run. */
  admit(arrived, arrival) {
    const doc = withHintsKept(arrived, arrival);
    try {
      doc.setup.challenge();
    } catch (error) {
      arrival.errors.push(complaintOf(error));
      return doc.with({ link: doc.link.withMode("play") });
    }
    // Which revision of the solver the link names does not matter here.
    arrival.notes = [];
    const work = isEmbedded && !store.doc && recall(keyOf(doc));
    if (isText(work) && work !== doc.setup.given && isSound(doc, work)) return doc.withPlayed(work);
    return isUnderWay(doc.moment) ? doc.with({ moment: undefined }) : doc;
  },

  enter(signal) {
    const leave = () => open(Link.open(`#${store.setup.puzzle}`), "page");
    const head = div("row challenge-head", element("h2", {}, "Challenge"), handInButton());
    drawIcons(head);
    card = showCard("Challenge", signal, leave, head, rules);
  },

  load(doc) {
    if (isEmbedded) keep(keyOf(doc), doc.hand);
    if (isEmbedded) keep(`${keyOf(doc)} hints`, doc.link.hintsUsed || undefined);
    // A lesson's own card says what to do.
    if (card) card.hidden = doc.link.lesson !== undefined;
    const given = doc.setup.given ? " What is given must stay." : "";
    setText(rules, `Solve this one by hand.${given} ${promise()}${hintsInWords(doc)}`);
  },

  edit: (doc, proposed) => doc.withPlayed(doc.setup.afterChallengeMove(doc.hand, proposed)),

  status() {
    const { setup, position, verdict } = store;
    const missing = setup.missingPiece(position);
    if (missing) return [missing, "bad"];
    if (verdict.complete) return [`Solved: ${verdict.summary}${hintsInWords(store.doc)}`, "good"];
    if (!verdict.valid) return [verdict.summary, "bad"];
    if (setup.isStuck(position)) return [verdict.summary, "ended"];
    // Otherwise the checker's own summary may tell whether a solution is still within reach.
    return [position === setup.given ? "Your turn." : "No rule is broken so far.", "plain"];
  },
};

/**
 * @param {Doc} doc
 * @param {string} position From storage, which may hold anything.
 */
function isSound({ setup }, position) {
  try {
    return Boolean(setup.check(position));
  } catch (error) {
    return !complaintOf(error);
  }
}
