// Draws www/icons/ from www/icon.svg. Run it with Node after a change to that.

import fs from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumPath, quietFlags } from "./browser.js";

const icon = fs.readFileSync("www/icon.svg", "utf8");
// A phone cuts its own shape out of this one, so the colour runs to the edge and the pegs keep clear.
const maskable = icon
  .replace('viewBox="0 0 32 32"', 'viewBox="-4 -4 40 40"')
  .replace('width="32" height="32" rx="7"', 'x="-4" y="-4" width="40" height="40"');

const browser = await chromium.launch({ executablePath: chromiumPath, args: quietFlags });
for (const [name, side, svg] of /** @type {const} */ ([
  ["192", 192, icon],
  ["512", 512, icon],
  ["maskable", 512, maskable],
])) {
  const page = await browser.newPage({ viewport: { width: side, height: side } });
  await page.goto(`data:image/svg+xml,${encodeURIComponent(svg)}`);
  await page.screenshot({ path: `www/icons/${name}.png`, omitBackground: true });
}
await browser.close();
