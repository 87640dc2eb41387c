// The built site in a browser, for taking pictures of it.

import { chromium } from "@playwright/test";
import { chromiumPath, quietFlags } from "../browser.js";
import { serve } from "../static-server.js";

/** @import { BrowserContextOptions, Page } from "@playwright/test" */

const site = await serve();
const browser = await chromium.launch({ executablePath: chromiumPath, args: quietFlags });

/**
 * @param {string} link
 * @param {BrowserContextOptions} options
 */
export async function open(link, options) {
  const page = await browser.newPage({ serviceWorkers: "block", ...options });
  page.on("pageerror", (error) => console.error(`pegboard: ${link}: ${error.message}`));
  await page.goto(site.address + link);
  await page.locator("#loading").waitFor({ state: "detached" });
  return page;
}

/**
 * @param {Page} page
 * @param {string} name
 */
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** @param {Page} page */
export const ending = (page) =>
  page
    .getByRole("status")
    .getByText(/^(Solved|Impossible|Stopped|Finished)/)
    .waitFor();

export async function close() {
  await browser.close();
  site.close();
}
