// Lessons and challenges, loaded when they are first wanted.

/** @import { Workbench } from "../shell/workbench.js" */

/** @param {Workbench} _bench */
export function bindLessons(_bench) {
  return () => {};
}
