// The built site in an ordinary Firefox. Puppeteer drives it, by WebDriver BiDi, since Playwright
// works only with a Firefox of its own making.

import puppeteer from "puppeteer-core";
import { firefoxPath, quietPreferences } from "../../scripts/lib/browser.js";
import { test as base, expect } from "../browser/harness.js";

export class Tab {
  constructor(page, site) {
    this.page = page;
    this.site = site;
  }

  async open(fragment) {
    await this.page.goto("about:blank");
    await this.page.goto(this.site + fragment);
    await this.page.waitForSelector("#loading", { hidden: true });
  }

  press(id) {
    return this.page.locator(`#${id}`).click();
  }

  async playAtMax() {
    const max = await this.page.$eval("#pace select", (it) => it.lastElementChild.value);
    await this.page.select("#pace select", max);
    await this.press("solve");
  }

  /** What an element shows, which is nothing while it is hidden. */
  text(id) {
    return this.page.$eval(`#${id}`, (it) => (it.hidden ? "" : it.textContent));
  }

  expectText(id) {
    return expect.poll(() => this.text(id), id);
  }

  /** A value of the link in the address bar. */
  expectValue(key) {
    return expect.poll(async () => new URLSearchParams((await this.link()).split("?")[1]).get(key));
  }

  link() {
    return this.page.evaluate(() => location.hash);
  }

  /** Rows and columns count from 0. */
  async hover(row, column) {
    const { box, origin } = await this.page.$eval("#board canvas", (canvas) => ({
      box: canvas.getBoundingClientRect().toJSON(),
      origin: canvas.dataset.origin,
    }));
    const [x, y, unit] = origin.split(" ").map(Number);
    await this.page.mouse.move(box.x + x + column * unit, box.y + y + row * unit, { steps: 3 });
  }
}

export const test = base.extend({
  firefox: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here
    async ({}, use) => {
      const firefox = await puppeteer.launch({
        browser: "firefox",
        executablePath: firefoxPath,
        extraPrefsFirefox: quietPreferences,
        defaultViewport: { width: 1366, height: 768 },
        timeout: 90_000,
      });
      await use(firefox);
      await firefox.close();
    },
    { scope: "worker" },
  ],
  // Any uncaught error fails the test.
  tab: async ({ firefox, site }, use) => {
    const context = await firefox.createBrowserContext();
    const page = await context.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(new Tab(page, site));
    await context.close();
    expect(errors).toEqual([]);
  },
});
