// Races and experiments, loaded when they are first wanted.

/** @import { Workbench } from "../shell/workbench.js" */

/** @param {Workbench} _bench */
export function bindCompare(_bench) {
  return () => {};
}
