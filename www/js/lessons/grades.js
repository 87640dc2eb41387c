// A marked step, in signs and in words.

import { element } from "../base/dom.js";

/** @import { MarkedStep } from "../../lib/pegboard.js" */

export const SIGNS = { right: "✓", answered: "●", wrong: "✗", undecided: "?", missing: "–" };

/** @param {MarkedStep} step */
export const partsOf = (step) =>
  /** @type {const} */ (["question", "task"]).flatMap((part) =>
    step[part] ? [{ part, ...step[part] }] : [],
  );

/** @param {MarkedStep} step */
export function signsOf(step) {
  const signs = partsOf(step).map(({ grade }) =>
    element("b", { "data-grade": grade }, SIGNS[grade]),
  );
  return element("span", { class: "signs", "aria-hidden": "true" }, ...signs);
}

/** @param {MarkedStep} step */
export function wordsFor(step) {
  const parts = partsOf(step);
  if (new Set(parts.map((it) => it.grade)).size === 1) return parts[0].grade;
  return parts.map(({ part, grade }) => `${part} ${grade}`).join(", ");
}
