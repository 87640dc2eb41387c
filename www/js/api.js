// What other pages may import, as pegboard.js.

import { Runner } from "../lib/pegboard.js";
import { loadWasm } from "./wasm.js";

await loadWasm();

/** @this {Runner} */
Runner.prototype[Symbol.iterator] = function () {
  return this;
};

export { Runner };
