// The built site in Firefox or WebKit, as the project's name says. Each driver only has to go to an
// address, evaluate a function and move the mouse.

import fs from "node:fs";
import { test as base } from "@playwright/test";
import { serve } from "../../scripts/lib/static-server.js";
import { expect, skipWithout } from "../browser/harness.js";
import { startFirefox } from "./firefox.js";
import { hasWebKit, startWebKit } from "./webkit.js";

const BROWSERS = { firefox: startFirefox, webkit: startWebKit };

/** Runs in the page before its own scripts. */
function watch() {
  window.errors = [];
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(`${reason}`));
  addEventListener("securitypolicyviolation", ({ blockedURI }) => errors.push(blockedURI));
  // No test inherits another's storage, and none copies the site.
  sessionStorage.clear();
  delete Navigator.prototype.serviceWorker;
  Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 });
  window.answering = new Set();
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener("message", ({ data }) => data.error || answering.add(this));
    }
  };
}

/** Classic WebDriver cannot add a script to a page, so the server does. */
function addWatch({ url }, response) {
  const answer = (type, text) => Boolean(response.setHeader("content-type", type).end(text));
  if (url === "/watch.js") return answer("text/javascript", `(${watch})()`);
  if (url !== "/") return false;
  const html = fs.readFileSync("dist/index.html", "utf8");
  return answer("text/html", html.replace("<script", '<script src="watch.js"></script>$&'));
}

class Tab {
  constructor(driver, site) {
    this.driver = driver;
    this.site = site;
    this.mouse = driver.mouse;
    this.evaluate = driver.evaluate;
  }

  async open(fragment) {
    await this.leave();
    await this.driver.goto(this.site + fragment);
    await this.expectCount("#loading").toBe(0);
  }

  /** Any uncaught error fails the test. */
  async leave() {
    const errors = await this.evaluate(() => window.errors ?? []);
    await this.driver.goto("about:blank");
    expect(errors).toEqual([]);
  }

  #boxOf(selector) {
    return this.evaluate((it) => {
      const { x, y, width, height } = document.querySelector(it).getBoundingClientRect();
      return { x, y, width, height };
    }, selector);
  }

  async press(id) {
    await this.expectCount(`#${id}:enabled:not([aria-disabled=true])`).toBe(1);
    const { x, y, width, height } = await this.#boxOf(`#${id}`);
    await this.mouse.move(x + width / 2, y + height / 2);
    await this.mouse.down();
    await this.mouse.up();
  }

  async playAtMax() {
    await this.evaluate(() => {
      const speed = document.querySelector("#speed");
      speed.value = "max";
      for (const type of ["input", "change"])
        speed.dispatchEvent(new Event(type, { bubbles: true }));
    });
    await this.press("solve");
  }

  /** What an element shows, which is nothing while it is hidden. */
  text(id) {
    return this.evaluate((id) => {
      const { hidden, textContent } = document.getElementById(id);
      return hidden ? "" : textContent;
    }, id);
  }

  expectText(id) {
    return expect.poll(() => this.text(id), id);
  }

  expectCount(selector) {
    const count = () => this.evaluate((it) => document.querySelectorAll(it).length, selector);
    return expect.poll(count, selector);
  }

  /** A value of the link in the address bar. */
  expectValue(key) {
    return expect.poll(async () => new URLSearchParams((await this.link()).split("?")[1]).get(key));
  }

  /** The address may lag by a second. The page brings it up to date when it is about to be left. */
  link() {
    return this.evaluate(() => {
      dispatchEvent(new Event("pagehide"));
      return location.hash;
    });
  }

  /** Rows and columns count from 0. */
  async hover(row, column) {
    const box = await this.#boxOf("#board canvas");
    const origin = await this.evaluate(
      () => document.querySelector("#board canvas").dataset.origin,
    );
    const [x, y, unit] = origin.split(" ").map(Number);
    await this.mouse.move(box.x + x + column * unit, box.y + y + row * unit, { steps: 3 });
  }
}

export const test = base.extend({
  // One for all of a project's tests, since a browser is slow to start.
  sharedTab: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here
    async ({}, use, { project }) => {
      if (project.name === "webkit" && !hasWebKit) return use(undefined);
      const server = await serve({ intercept: addWatch });
      const driver = await BROWSERS[project.name](project.use.viewport);
      await use(new Tab(driver, server.address));
      await driver.close();
      server.close();
    },
    { scope: "worker" },
  ],
  tab: async ({ sharedTab }, use) => {
    if (!sharedTab) skipWithout("webkit", "WebKitWebDriver or Xvfb is not installed");
    await use(sharedTab);
    await sharedTab.leave();
  },
});
