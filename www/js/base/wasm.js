// The two WebAssembly modules: the whole one, and the page's, which is the same without the solvers.

import init, { abandonInstance, start } from "../../lib/pegboard.js";
import { compileWasm } from "./compile.js";

const PAGE = new URL("../../lib/page.wasm", import.meta.url);
const WHOLE = new URL("../../lib/pegboard_bg.wasm", import.meta.url);

/** @type {Promise<unknown> | undefined} */
let started;
/** @type {Promise<WebAssembly.Module> | undefined} */
let whole;

/** Starts the page's instance, once. */
export function loadWasm() {
  started ??= compileWasm(PAGE).then((module) => init({ module_or_path: module }));
  return started;
}

/** The module that all workers share. After a failure, the next call tries again. */
export function loadSolvers() {
  whole ??= compileWasm(WHOLE).catch((error) => {
    whole = undefined;
    throw error;
  });
  return whole;
}

/** Replaces the page's instance. The old one's handles can no longer be used. */
export function renewWasm() {
  abandonInstance();
  start();
}
