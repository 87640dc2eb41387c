// The page's own WebAssembly module: links, rules and files, but no solvers.

import init, { abandonInstance, start } from "../../lib/pegboard.js";
import { compileWasm } from "./compile.js";

let isRenewing = false;

export async function loadWasm() {
  const address = new URL("../../lib/pegboard_bg.wasm", import.meta.url);
  await init({ module_or_path: await compileWasm(address) });
}

/**
 * Replaces the page's instance.
 * @param {() => void} letGo Drops the old one's objects, which can no longer be used.
 */
export function renewWasm(letGo) {
  abandonInstance();
  start();
  isRenewing = true;
  letGo();
  isRenewing = false;
}

/**
 * Frees an object, unless its memory has gone with its instance.
 * @param {{ free(): void } | undefined} object
 */
export function release(object) {
  if (!isRenewing) object?.free();
}
