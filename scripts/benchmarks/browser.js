// Runs the built site in Chromium, as a visitor would.

import { chromium } from "@playwright/test";
import { chromiumPath, quietFlags } from "../lib/browser.js";
import { serve } from "../lib/static-server.js";

/**
 * Runs a link at Max with no scouts, for some seconds or to its end.
 * @param {string} link
 * @param {number} seconds
 */
export async function runInChromium(link, seconds) {
  const server = await serve();
  const browser = await chromium.launch({ executablePath: chromiumPath, args: quietFlags });
  try {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
    // Only the first worker, the leader, gets to hear anything.
    await page.addInitScript(() => {
      const post = Worker.prototype.postMessage;
      /** @type {Worker | undefined} */
      let leader;
      Worker.prototype.postMessage = function (message) {
        leader ??= this;
        if (this === leader) post.call(this, message);
      };
    });
    await page.goto(server.address + link);
    await page.getByLabel("Speed").selectOption("Max");
    await page.getByRole("button", { name: "Solve" }).click();
    const look = () =>
      page.evaluate(() => [
        performance.now(),
        Number(document.querySelector("#timeline")?.getAttribute("max")),
      ]);
    await page.waitForTimeout(500);
    const [startTime, startSteps] = await look();
    await page.waitForTimeout(seconds * 1000);
    const [endTime, endSteps] = await look();
    const bytes = await page.workers()[0].evaluate(async () => {
      const module = await import(new URL("../../lib/pegboard.js", location.href).href);
      return (await module.default()).memory.buffer.byteLength;
    });
    return {
      stepsPerSecond: ((endSteps - startSteps) / (endTime - startTime)) * 1000,
      megabytes: bytes / 2 ** 20,
    };
  } finally {
    await browser.close();
    server.close();
  }
}
