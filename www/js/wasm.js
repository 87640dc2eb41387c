// Loads the WebAssembly module, once for the page and all its workers.

import init, { abandonInstance, start } from "../lib/pegboard.js";

/** @type {Promise<WebAssembly.Module> | undefined} */
let loaded;
let isRenewing = false;

export function loadWasm() {
  loaded ??= load();
  return loaded;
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

async function load() {
  if (typeof WebAssembly !== "object") throw new Error("this browser has WebAssembly turned off.");
  const address = new URL("../lib/pegboard_bg.wasm", import.meta.url);
  const response = await fetch(address).catch(() => undefined);
  if (!response?.ok) {
    const why = response ? `the server answered ${response.status}` : "the connection failed";
    throw new Error(`${address.pathname} did not load: ${why}.`);
  }
  // Compiling from bytes works whatever type the server claims for them.
  const module = await WebAssembly.compile(await response.arrayBuffer());
  await init({ module_or_path: module });
  return module;
}
