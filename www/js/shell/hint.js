// Hint, which tells a little more at each press, and the offer of the next size that takes its place.

import { button, byId, element, setText } from "../base/dom.js";
import { showError } from "../base/messages.js";
import { isUnderWay, sizeOf } from "../state/document.js";
import { store } from "../state/store.js";
import { Remote } from "../work/remote.js";

/** @import { Hint, Remark } from "../../lib/pegboard.js" */

const remote = new Remote();
/**
 * What has been asked about one board. Without `gentle` or `hint`, the worker is still at it.
 * @type {{ subject: string, gentle?: string, hint?: Hint, presses: number } | undefined}
 */
let asked;
/** Gentle hints hold for any board, so each is given once in a visit to the puzzle. */
let visit = { puzzle: "", gentleGiven: 0, solution: /** @type {string | undefined} */ (undefined) };

/** All that a hint depends on. A solver's picture gets none. */
const subject = () =>
  store.frame || store.isPlaying || store.mode.hidesBoard
    ? ""
    : `${store.setup.link} ${store.position} ${store.mode.hasTask}`;

/** @returns {Remark | undefined} */
function remark() {
  if (!asked || asked.subject !== subject()) return undefined;
  const { gentle, hint, presses } = asked;
  return hint?.degrees[presses - 1] ?? { text: gentle ?? "Thinking…", layers: [] };
}

/** What the hint on screen adds to the board. */
export const hintLayers = () => remark()?.layers ?? [];

/** @param {number} count A challenge's link says how many were used. */
function charge(count) {
  const { doc } = store;
  const used = doc.link.hintsUsed;
  if (used === undefined || count === 0) store.redraw();
  else store.commit(doc.with({ link: doc.link.withHints(used + count) }), "mending");
}

async function press() {
  // Like an edit, a hint leaves the solver's pieces out.
  store.mode.driver?.search?.steer(false);
  if (!subject() || isUnderWay(store.doc.moment))
    store.commit(store.doc.with({ moment: undefined }));
  const gentle = store.setup.gentleHints?.[visit.gentleGiven];
  if (gentle) {
    visit.gentleGiven++;
    asked = { subject: subject(), gentle, presses: 1 };
    return charge(1);
  }
  if (asked?.subject === subject() && !asked.gentle) {
    // Presses that come before the answer are honoured when it is there.
    if (asked.presses === asked.hint?.degrees.length) return;
    asked.presses++;
    return charge(asked.hint ? 1 : 0);
  }
  /** @type {NonNullable<typeof asked>} */
  const mine = { subject: subject(), presses: 1 };
  asked = mine;
  store.redraw();
  const job = { link: store.doc.link.text, position: store.position, known: visit.solution };
  mine.hint = await remote.ask("hint", job).catch((error) => void showError(error));
  if (asked !== mine) return;
  if (mine.hint) mine.presses = Math.min(mine.presses, mine.hint.degrees.length);
  else asked = undefined;
  visit.solution = mine.hint?.solution ?? visit.solution;
  charge(mine.hint ? mine.presses : 0);
}

function follow() {
  const [{ doc }, next] = [store, asked?.hint?.next];
  if (!next) return;
  const moved = doc.withSetup(doc.setup.amended("given", next.given));
  store.commit(next.shown === next.given ? moved : moved.withPlayed(next.shown));
}

function goUp() {
  const { link, setup } = store.doc;
  if (!setup.nextSize) return;
  const next = link.withSetup(setup.nextSize);
  store.commit(store.doc.withLink(link.hintsUsed ? next.withHints(0) : next));
}

export function bindHint() {
  const ask = button("Hint", press, { title: "Each press tells a little more" });
  /** The button that was pressed goes away, so the keyboard moves on to Hint. */
  const andFocus = (/** @type {() => void} */ action) => () => {
    action();
    store.drawNow();
    (ask.hidden ? larger : ask).focus({ preventScroll: true });
  };
  const larger = button("", andFocus(goUp), { id: "next-size", title: "The next size" });
  const act = button("", andFocus(follow));
  const [degree, words] = [element("strong"), element("span")];
  const said = element("p", { "aria-live": "polite" }, degree, words);
  const box = element("div", { id: "hint-box" }, said, act);
  byId("hint-slot").append(ask, larger);
  byId("commentary").append(box);

  return () => {
    const { doc, mode, isSolved } = store;
    const { setup, link } = doc;
    if (visit.puzzle !== setup.puzzle)
      visit = { puzzle: setup.puzzle, gentleGiven: 0, solution: undefined };
    const isAllowed = mode.hasTask ? link.hintsUsed !== undefined : setup.gentleHints !== undefined;
    const isOffered = isAllowed && !mode.hidesBoard && !isSolved;
    if (asked && (asked.subject !== subject() || !isOffered)) {
      // The search for a board that is gone would hold up the next.
      if (!asked.hint && !asked.gentle) remote.close();
      asked = undefined;
    }
    const next = isSolved && !mode.hidesBoard && !link.lesson ? setup.nextSize : undefined;
    [ask.hidden, larger.hidden] = [!isOffered, !next];
    byId("hint-slot").hidden = !isOffered && !next;
    if (next) setText(larger, `Try ${sizeOf(next)}×${sizeOf(next)}`);

    const { hint, presses } = asked ?? {};
    const degrees = hint?.degrees.length ?? 1;
    const action = presses === degrees ? hint?.next?.action : undefined;
    box.classList.toggle("speaks", asked !== undefined);
    setText(degree, !asked ? "" : degrees > 1 ? `Hint ${presses} of ${degrees}. ` : "Hint. ");
    setText(words, remark()?.text ?? "");
    setText(act, action ?? "");
    act.hidden = !action;
  };
}
