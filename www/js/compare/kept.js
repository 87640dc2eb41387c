// Each puzzle's latest race and latest experiment, kept over a visit elsewhere and a reload.

import { keep, recall } from "../base/storage.js";

/**
 * @param {"race" | "experiment"} kind
 * @param {string} link It names each solver's revision, so results outlive a release only with it.
 */
export function shelfFor(kind, link) {
  const key = /** @type {const} */ (`${kind} ${link.slice(1, link.indexOf("?"))}`);
  return {
    /** @returns {any} The caller checks it, as with anything from storage. */
    take() {
      const stored = recall(key);
      return stored?.link === link ? stored.results : undefined;
    },
    /** @param {unknown} results */
    put: (results) => keep(key, { link, results }),
    clear: () => keep(key, undefined),
  };
}
