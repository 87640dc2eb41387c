// The open panel and the speed. A link holds them, but the document does not: to change either is
// no edit, so it neither stops a run nor is undone.

import { pace } from "./pace.js";

/** @import { Link } from "../../lib/pegboard.js" */

export const viewing = {
  /** @type {string | undefined} The panel that the user or the link asked for. */
  panel: undefined,
};

/** @param {Link} link */
export function withViewing(link) {
  const speed = pace.speed === "auto" ? undefined : pace.speed;
  return viewing.panel || speed ? link.withViewing(viewing.panel, speed) : link;
}

/** @param {Link} link */
export const withoutViewing = (link) =>
  link.panel || link.speed ? link.withViewing(undefined, undefined) : link;

/**
 * A link that names no speed leaves it as it is.
 * @param {...Link} links The first that names a thing decides it.
 */
export function takeViewing(...links) {
  viewing.panel = links.find((link) => link.panel)?.panel;
  pace.speed = links.find((link) => link.speed)?.speed ?? pace.speed;
}
