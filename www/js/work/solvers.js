// The module that holds the solvers. It is large, so the first view does without it.

import { compileWasm } from "../base/compile.js";

const ADDRESS = new URL("../../lib/solvers/pegboard_bg.wasm", import.meta.url);

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
let isLoaded = false;

export const areSolversLoaded = () => isLoaded;

/** Compiles it once for all workers. After a failure, the next call tries again. */
export function loadSolvers() {
  compiled ??= compileWasm(ADDRESS).then(
    (module) => {
      isLoaded = true;
      return module;
    },
    (error) => {
      compiled = undefined;
      throw new Error(`The solvers could not start: ${error.message}`);
    },
  );
  return compiled;
}
