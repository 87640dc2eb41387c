// What other pages may import, as pegboard.js.

import init, { Runner } from "../lib/solvers/pegboard.js";
import { loadSolvers } from "./work/solvers.js";

await init({ module_or_path: await loadSolvers() });

/** @this {Runner} */
Runner.prototype[Symbol.iterator] = function () {
  return this;
};

export { Runner };
