// Fetches and compiles a WebAssembly module, or says why it cannot.

/** @param {URL} address */
export async function compileWasm(address) {
  if (typeof WebAssembly !== "object") throw new Error("this browser has WebAssembly turned off.");
  const response = await fetch(address).catch(() => undefined);
  // Compiling from bytes works whatever type the server claims for them.
  const bytes = response?.ok && (await response.arrayBuffer().catch(() => undefined));
  if (bytes) return WebAssembly.compile(bytes);
  const why =
    response && !response.ok ? `the server answered ${response.status}` : "the connection failed";
  throw new Error(`${address.pathname} did not load: ${why}.`);
}
