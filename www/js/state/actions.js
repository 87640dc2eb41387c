// The usual ways to the next document. Each ends in the store's `commit`.

import { Link } from "../../lib/pegboard.js";
import { attempt, showError, showNote } from "../base/messages.js";
import { Doc, isUnderWay } from "./document.js";
import { historyOf } from "./memory.js";
import { openingOf } from "./openings.js";
import { store } from "./store.js";
import { takeViewing, withoutViewing } from "./viewing.js";

/** @import { Setup } from "../../lib/pegboard.js" */
/** @import { Snapshot } from "./document.js" */
/** @import { Cause } from "./store.js" */

/** @param {string[]} problems Of a link. */
export const inSentences = (problems) =>
  problems.map((it) => (it.endsWith("?") ? it : `${it}.`)).join(" Also: ");

/**
 * Opens as much of a link as is sound, and says what was not.
 * @param {Link} link
 * @param {Cause} cause
 * @param {Snapshot} [snapshot] The rest of the document that the link is from.
 */
export function open(link, cause, snapshot = leftAt(withoutViewing(link))) {
  const { problems, notes, hasSeed } = link;
  const fault = `Part of this link could not be used: ${inSentences(problems)}`;
  const [errors, isTravel] = [
    problems.length > 0 ? [fault] : [],
    cause === "undo" || cause === "redo",
  ];
  const arrival = { hasSeed, isTravel, errors, notes: [...notes] };
  let doc = Doc.of(link).with({ draft: snapshot?.draft, results: snapshot?.results });
  for (const mode of store.modesOf(link)) doc = mode.admit?.(doc, arrival) ?? doc;
  store.commit(doc.with({ link: withoutViewing(doc.link) }), cause);
  if (cause !== "undo" && cause !== "redo") takeViewing(link, doc.link);
  if (arrival.errors.length > 0) showError(arrival.errors.join(" "));
  showNote(...arrival.notes);
}

/**
 * The link of another puzzle as it was left brings back all that was left.
 * @param {Link} link
 */
function leftAt({ setup: { puzzle }, text }) {
  const { latest } = historyOf(puzzle);
  return puzzle !== store.doc?.setup.puzzle && latest?.link === text ? latest : undefined;
}

/** @param {string} puzzle */
export function visit(puzzle) {
  if (puzzle === store.setup.puzzle) return;
  const { latest } = historyOf(puzzle);
  open(latest ? Link.open(latest.link) : openingOf(puzzle), "visit", latest);
}

/** @param {"undo" | "redo"} way */
export function undoOrRedo(way) {
  const snapshot = store.history[way].pop();
  if (snapshot) open(Link.open(snapshot.link), way, snapshot);
}

/**
 * Proposes another setup to the mode. Where that throws, the error is shown and nothing changes.
 * Returns whether it was taken.
 * @param {(setup: Setup) => Setup} make
 * @param {{ cause?: Cause, shown?: string }} options `shown` stands beside the setup's pieces.
 */
export function propose(make, { cause = "edit", shown } = {}) {
  const { doc, mode } = store;
  store.preview(undefined);
  return attempt(() => {
    const setup = make(doc.setup);
    const next = mode.edit?.(doc, setup) ?? doc.withSetup(setup);
    store.commit(shown === undefined ? next : next.withPlayed(shown), cause);
  });
}

/**
 * Proposes other settings. What has been played stays, as long as the board and its given pieces do.
 * @param {(setup: Setup) => Setup} make
 */
export function adjust(make) {
  const { doc, size, mode } = store;
  const isTaken = propose(make);
  const { given } = doc.setup;
  const stays = isTaken && !mode.hasTask && store.setup.given === given && store.size === size;
  if (stays && doc.hand !== given) store.commit(store.doc.withPlayed(doc.hand), "mending");
  return isTaken;
}

/**
 * @param {string} key A setting, `solver`, `seed` or `preset`.
 * @param {string} value
 */
export function amend(key, value) {
  const { given } = store.setup;
  const isTaken = adjust((setup) => setup.amended(key, value));
  if (given && store.setup.given !== given)
    showNote("Not all that was on the board could stay. Undo brings it back.");
  return isTaken;
}

/** @param {string} position What the user's hand leaves on the board. */
export const edit = (position) =>
  propose((setup) => setup.amended("given", position).amended("choices", ""));

/** Returns to the given pieces. That also forgets the choices, and the solutions to pass over. */
export function reset() {
  const { doc, setup } = store;
  store.commit(
    doc
      .withSetup(setup.amended("given", setup.given).amended("choices", ""))
      .withResult("pencil", "", undefined),
  );
}

/** Takes off all but the task's pieces. */
export function clear() {
  if (store.mode.hasTask) store.commit(store.doc.withLink(store.doc.link));
  else edit("");
}

/** @param {string} draft Typed text that is no position yet. No run stays beside it. */
export function type(draft) {
  const { doc } = store;
  const moment = store.frame || isUnderWay(doc.moment) ? undefined : doc.moment;
  store.commit(doc.with({ draft, moment }), "typing");
}

/**
 * Takes a result away, if there is one, as a step that can be undone.
 * @param {import("./document.js").ResultKind} kind
 * @param {string} subject
 */
export function wipe(kind, subject) {
  if (store.doc.result(kind, subject)) store.commit(store.doc.withResult(kind, subject, undefined));
}
