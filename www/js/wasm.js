// Loads the WebAssembly module, once for the page and all its workers.

import init from "../lib/pegboard.js";

/** @type {Promise<WebAssembly.Module> | undefined} */
let loaded;

export function loadWasm() {
  loaded ??= load();
  return loaded;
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
