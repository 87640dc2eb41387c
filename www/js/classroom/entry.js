// Sharing, presenting, embedding and printing.

/** @import { Workbench } from "../shell/workbench.js" */

/** @param {Workbench} _bench */
export function bindClassroom(_bench) {
  return () => {};
}
