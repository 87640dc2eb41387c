// Prints the browser settings for wasm-bindgen-test.

import { chromiumPath, quietFlags } from "./browser.js";

// Chromium will not start as root with its sandbox on.
const args = process.getuid?.() === 0 ? [...quietFlags, "--no-sandbox"] : quietFlags;
console.log(JSON.stringify({ "goog:chromeOptions": { binary: chromiumPath, args } }));
