// Each puzzle's latest race and latest experiment, kept over a visit elsewhere and a reload.

import { keep, recall } from "../base/storage.js";

/** It names the release's folder. Another release may run at another speed, or draw otherwise. */
const RELEASE = new URL(import.meta.url).pathname;

/**
 * @param {"race" | "experiment"} kind
 * @param {string} link
 */
export function shelfFor(kind, link) {
  const key = /** @type {const} */ (`${kind} ${link.slice(1, link.indexOf("?"))}`);
  return {
    /** @returns {any} The caller checks it, as with anything from storage. */
    take() {
      const stored = recall(key);
      return stored?.link === link && stored.release === RELEASE ? stored.results : undefined;
    },
    /** @param {unknown} results */
    put: (results) => keep(key, { link, release: RELEASE, results }),
    clear: () => keep(key, undefined),
  };
}
