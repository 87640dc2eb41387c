// The built site, served under a sub-path, and the page as a user sees it.

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { serve } from "../../scripts/lib/static-server.js";

export { expect };

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export function printWithoutDialog() {
  window.print = () => dispatchEvent(new Event("beforeprint"));
}

/** A formula that compresses badly, so that its link grows with `count`. */
export const formulaOf = (count) =>
  Array.from({ length: count }, (_, at) => `v${((at + 1) * 2654435761) % 2 ** 32}`).join("|");

/** Decodes a picture on a blank page, away from the code under test. */
export async function pixelsOf(context, type, bytes) {
  const page = await context.newPage();
  const { width, height, data } = await page.evaluate(
    async (address) => {
      const image = Object.assign(new Image(), { src: address });
      await image.decode();
      const { width, height } = image;
      const pen = new OffscreenCanvas(width, height).getContext("2d");
      pen.drawImage(image, 0, 0);
      const reader = new FileReader();
      reader.readAsDataURL(new Blob([pen.getImageData(0, 0, width, height).data]));
      await new Promise((resolve) => (reader.onload = resolve));
      return { width, height, data: reader.result.split(",")[1] };
    },
    `data:${type};base64,${bytes.toString("base64")}`,
  );
  await page.close();
  return { width, height, data: Buffer.from(data, "base64") };
}

export class App {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.status = page.getByRole("status");
    this.alert = page.getByRole("alert");
    this.score = page.locator("#score");
    this.hint = page.locator("#hint");
    this.sentence = page.locator("#sentence");
    this.note = page.locator("#note");
    this.panel = page.getByRole("tabpanel");
    this.canvas = page.locator("#board canvas");
  }

  async open(fragment = "") {
    if (this.page.url() !== "about:blank") await this.page.goto("about:blank");
    await this.page.goto(this.site + fragment);
    await expect(this.page.locator("#loading")).toHaveCount(0);
  }

  /** Edits the address of the open page, which is far quicker than loading it again. */
  async visit(fragment) {
    if (this.page.url() === "about:blank") return this.open(fragment);
    await this.page.evaluate((hash) => location.assign(hash), fragment);
    await this.expectPuzzle(fragment.split(/[#?]/)[1]);
  }

  expectPuzzle(name) {
    return expect(this.page.locator("#app")).toHaveAttribute("data-puzzle", name);
  }

  /** Goes to a puzzle by its link in the header. */
  go(name) {
    return this.page.getByRole("link", { name }).click();
  }

  /** Opens a tab of the panel. */
  tab(name) {
    return this.page.getByRole("tab", { name, exact: true }).click();
  }

  /** Opens or closes a drawer, or any other fold. */
  unfold(title) {
    return this.page.locator("summary", { hasText: title }).click();
  }

  async solveAtMax() {
    await this.field("Speed").selectOption("max");
    await this.press("Solve");
  }

  async openLibrary() {
    await this.press("Lessons");
    await expect(this.page.locator("#library")).toBeVisible();
  }

  /** Gives a file to the innermost picker: that of the list of lessons, where it is open. */
  openFile(content, name = "file.txt") {
    const file = { name, mimeType: "text/plain", buffer: Buffer.from(content) };
    return this.page.locator("input[type=file]").last().setInputFiles(file);
  }

  /** The path of the file that a button saves. */
  async savedPath(name) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return file.path();
  }

  async saved(name) {
    return fs.readFileSync(await this.savedPath(name), "utf8");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  field(name) {
    return this.page.getByLabel(name, { exact: true });
  }

  async press(name, times = 1) {
    for (let count = 0; count < times; count++) await this.button(name).click();
  }

  async type(name, value) {
    await this.field(name).fill(`${value}`);
    await this.field(name).press("Enter");
  }

  /** A live statistic, by its label. */
  count(label) {
    return this.page
      .locator("#statistics > div", { has: this.page.getByText(label, { exact: true }) })
      .locator("dd");
  }

  /** Restart 0 is not shown. */
  async number(label) {
    if (label === "Restart" && (await this.count(label).count()) === 0) return 0;
    return Number((await this.count(label).textContent()).replaceAll(",", ""));
  }

  /** Where a spot is on the screen. Rows and columns count from 0. */
  async at(row, column) {
    const [x, y, unit] = (await this.canvas.getAttribute("data-origin")).split(" ").map(Number);
    const box = await this.canvas.boundingBox();
    return [box.x + x + column * unit, box.y + y + row * unit];
  }

  async click(...spots) {
    for (const spot of spots) await this.page.mouse.click(...(await this.at(...spot)));
  }

  async hover(row, column) {
    await this.page.mouse.move(...(await this.at(row, column)), { steps: 3 });
  }

  async drag(from, to) {
    await this.hover(...from);
    await this.page.mouse.down();
    await this.hover(...to);
    await this.page.mouse.up();
  }

  /** The address may lag by a second. The page brings it up to date when it is about to be left. */
  address() {
    return this.page.evaluate(() => {
      dispatchEvent(new Event("pagehide"));
      return location.hash;
    });
  }

  /** The address as the command would write it, which knows of no panel and no speed. */
  async link() {
    return (await this.address()).replace(/&(panel|speed)=[^&]*/g, "");
  }

  async value(key) {
    return new URLSearchParams((await this.address()).split("?")[1]).get(key);
  }

  /** What axe-core finds wrong with the page as it is now, one line for each element. */
  async accessibilityProblems(within = "html") {
    // Unlike a script element, evaluated code is not subject to the content security policy.
    if (!(await this.page.evaluate(() => "axe" in window))) await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate(
      (within) => window.axe.run(within, { resultTypes: ["violations"], preload: false }),
      within,
    );
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
    );
  }

  async expectAccessible() {
    for (const colorScheme of ["dark", "light"]) {
      await this.page.emulateMedia({ colorScheme });
      expect(await this.accessibilityProblems(), colorScheme).toEqual([]);
    }
  }

  async picture() {
    await expect(this.canvas).not.toHaveAttribute("data-moving");
    return this.canvas.evaluate((canvas) => canvas.toDataURL());
  }
}

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here
    async ({}, use) => {
      const server = await serve({ base: "/some/folder/" });
      await use(server.address);
      server.close();
    },
    { scope: "worker" },
  ],
  // Any uncaught error fails the test, and so does any violation of the content security policy.
  app: async ({ page, context, site }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await context.addInitScript(() =>
      addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI }) =>
        reportError(new Error(`The policy's ${effectiveDirective} blocked ${blockedURI}`)),
      ),
    );
    // Gives a test one of the page's own modules, by its path from www/js.
    await context.addInitScript(() => {
      const file = (path) => import(new URL(path, document.scripts[0].src).href);
      window.pageModule = async (path) => (await file("main.js"))[path] ?? file(path);
      // The page's own instance has no solvers, so a test that runs one gets a second, whole one.
      window.wholeModule = () =>
        file("../lib/pegboard.js?whole").then((it) => it.default().then(() => it));
    });
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await use(new App(page, site));
    expect(errors).toEqual([]);
  },
});

/** Runs the native command that `cargo test` built, and gives its JSON. */
export function pegboard(...words) {
  const program = `${process.env.CARGO_TARGET_DIR ?? "target"}/debug/pegboard`;
  const { stdout, stderr, error } = spawnSync(program, [...words, "--json"], { encoding: "utf8" });
  if (error || !stdout) throw error ?? new Error(stderr);
  return JSON.parse(stdout);
}

/**
 * Skips a test for lack of something. Continuous integration lists what it could not get, and
 * there the lack of anything else fails the test.
 */
export function skipWithout(need, why = `${need} is not installed`) {
  if (process.env.PEGBOARD_MAY_SKIP?.split(" ").includes(need) === false) throw new Error(why);
  base.skip(true, why);
}
