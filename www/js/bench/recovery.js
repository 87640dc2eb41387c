// After a crash in the page's own wasm instance: a message, a new instance, and the same position.
// That works because everything on the bench is held as text, outside the instance.

import { isCrash } from "../base/crash.js";
import { crashes, showError } from "../base/messages.js";
import { renewWasm } from "../base/wasm.js";

/** @import { Workbench } from "./workbench.js" */

/** A second crash this soon comes from drawing the position, so drawing again would never end. */
const RELAPSE_MILLISECONDS = 1000;

/**
 * @param {Workbench} bench
 * @param {() => void} dropView The view may hold objects of the old instance.
 */
export function bindRecovery(bench, dropView) {
  let lastCrash = -Infinity;
  crashes.addEventListener("crash", () => {
    const isRelapse = performance.now() - lastCrash < RELAPSE_MILLISECONDS;
    renewWasm(dropView);
    if (!isRelapse) bench.preview(undefined);
    lastCrash = performance.now();
  });

  /**
   * @param {Event} event
   * @param {unknown} error
   */
  const catchCrash = (event, error) => {
    if (!isCrash(error)) return;
    event.preventDefault();
    showError(error);
  };
  addEventListener("error", (event) => catchCrash(event, event.error));
  addEventListener("unhandledrejection", (event) => catchCrash(event, event.reason));
}
