// Saved pictures and printed sheets: each holds what was chosen, and all of it.

import fs from "node:fs";
import { expect, formulaOf, PHONE, pixelsOf, printWithoutDialog, test } from "./harness.js";

const saved = async (app, kind) => fs.readFileSync(await app.savedPath(`Save ${kind}`));

const pageCount = async (page) =>
  (await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g).length;

/** The saved SVG's lines of text, none of which may lie outside it. */
async function savedLines(app) {
  const svg = await saved(app, "SVG");
  const viewer = await app.page.context().newPage();
  await viewer.setContent(`${svg}`);
  const lines = await viewer.evaluate(() => {
    const frame = document.querySelector("svg").getBoundingClientRect();
    return [...document.querySelectorAll("text")].map((text) => {
      const { left, right, top, bottom } = text.getBoundingClientRect();
      const isInside =
        left >= frame.left && right <= frame.right && top >= frame.top && bottom <= frame.bottom;
      return { words: text.textContent, isInside };
    });
  });
  await viewer.close();
  expect(lines.filter(({ isInside }) => !isInside)).toEqual([]);
  return lines.map(({ words }) => words);
}

async function printed(page) {
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  return page.locator("#worksheet");
}

test("a race, an experiment and a lesson share their link, their picture and their position", async ({
  app,
  page,
}) => {
  await page.addInitScript(printWithoutDialog);
  for (const [framing, ready, pictured, printed] of [
    [
      "mode=race&vs=backtrack",
      ".lane",
      />Backtracking<\/text>.*<path.*>Chart<.*<image/,
      />Backtracking<.*<path.*>Chart<.*<canvas/,
    ],
    [
      "mode=experiment&vs=backtrack&trials=4",
      ".results td",
      />Backtracking<\/text>/,
      />Backtracking<\/td>/,
    ],
    ["lesson=clauses:1", "#lesson", />5<\/text>/, />5<\/text>/],
  ]) {
    await app.open(`#queens?size=5&seed=1&given=(1:1)&${framing}`);
    await app.press("Solve");
    await expect(page.locator(ready).first()).toBeVisible();
    await app.press("Share");
    await page.getByText("Embed in a page").click();
    for (const box of ["Link", "Code for your page"])
      await expect(app.field(box)).toHaveValue(new RegExp(framing.split("&")[0]));
    expect((await saved(app, "SVG")).toString()).toMatch(pictured);
    await app.press("Print worksheet");
    await expect(page.locator("#worksheet > svg text").last()).toHaveText("5");
    await page.evaluate(() => print());
    expect(await page.locator("#worksheet").innerHTML()).toMatch(printed);
  }
});

test("the saved PNG and SVG show the pieces where they stand", async ({ app, context }) => {
  await app.open("#queens?size=4&given=(1:2,2:4,3:1)");
  await app.press("Share");
  for (const [kind, type] of [
    ["PNG", "image/png"],
    ["SVG", "image/svg+xml"],
  ]) {
    const { data, width, height } = await pixelsOf(context, type, await saved(app, kind));
    const counts = new Map();
    for (let at = 0; at < width * height; at++) {
      if (data.toString("hex", 4 * at, 4 * at + 3) !== "8fc1ff") continue;
      const cell = [at / width / height, (at % width) / width].map((it) => Math.ceil(4 * it));
      counts.set(cell.join(":"), (counts.get(cell.join(":")) ?? 0) + 1);
    }
    expect([...counts.keys()].sort(), kind).toEqual(["1:2", "2:4", "3:1"]);
    expect(Math.min(...counts.values()) / (width / 4) ** 2).toBeGreaterThan(0.1);
  }
});

test("every puzzle has a picture and a worksheet of one page", async ({ app, page, context }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.addInitScript(printWithoutDialog);
  await app.open();
  for (const [link, text] of [
    ["no-three?size=12&given=(1:2)", "12"],
    ["queens?size=11", "11"],
    ["sudoku?size=4&given=1000000000000003", "3"],
    ["sat?given=rain%26wet", "rain"],
    ["nine-dots", ""],
    ["intersection", "4"],
    ["self-describing?given=6210001000", "6"],
    ["automorphic?size=4&given=9376", "9"],
    ["magic-square?size=3&given=2,7,6,0,0,0,0,0,0", "15"],
  ]) {
    await app.visit(`#${link}`);
    await app.press("Share");
    const svg = await saved(app, "SVG");
    expect(svg.toString(), link).toMatch(text ? new RegExp(`>[^<]*${text}[^<]*</text>`) : /<path/);
    expect((await pixelsOf(context, "image/svg+xml", svg)).width).toBeGreaterThan(300);

    await app.press("Print worksheet");
    await page.emulateMedia({ media: "print" });
    await expect(page.locator("#worksheet")).toContainText(text);
    await expect(page.getByRole("heading")).toHaveText([
      await page.locator("#title").textContent(),
    ]);
    await expect(page.getByRole("button")).toHaveCount(0);
    expect(await pageCount(page), link).toBe(1);
    await page.emulateMedia({ media: null });
  }
});

test("an experiment's picture and print have every row and finding, from any screen", async ({
  app,
  page,
}) => {
  await app.open("#queens?size=8&vs=dpll,backtrack&trials=10;size=6..12");
  await app.press("Solve");
  await expect(app.status).toHaveText("Finished: 140 trials.");
  const findings = await page.locator(".findings li").allTextContents();
  expect(findings).toHaveLength(7);
  await app.press("Share");
  for (const viewport of [page.viewportSize(), PHONE.viewport]) {
    await page.setViewportSize(viewport);
    const lines = await savedLines(app);
    expect(lines.filter((line) => line === "10 of 10")).toHaveLength(14);
    for (const words of [...findings, "Finished: 140 trials.", "SAT by backtracking (DPLL)"])
      expect(lines.join(" ")).toContain(words);
  }

  await page.emulateMedia({ colorScheme: "dark", media: "print" });
  const sheet = await printed(page);
  await expect(sheet.locator(".results tbody tr")).toHaveCount(14);
  await expect(sheet.locator(".findings").getByRole("listitem")).toHaveText(findings);
  await expect(sheet.locator(".results td").last()).toHaveCSS("color", "rgb(22, 32, 51)");
  const isCut = (box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth;
  await page.setViewportSize({ width: 650, height: 640 });
  expect(await sheet.locator(".results").evaluate(isCut)).toBe(false);
});

test("a picture has all of a long formula, its clauses, and a long number", async ({ app }) => {
  await app.open("#sat");
  const clauses = Array.from({ length: 60 }, (_, at) => `a${at} | b${at}`);
  await app.field("Formula").fill([...clauses, formulaOf(20)].join("\n"));
  await expect(app.score).toContainText("61 clauses");
  await app.press("Share");
  const lines = await savedLines(app);
  expect(lines.join("")).toContain([...clauses, formulaOf(20)].join("").replaceAll(" ", ""));
  expect(lines).toEqual(expect.arrayContaining(["a0", "∨", "b59"]));

  await app.visit("#automorphic?size=30");
  await app.press("Share");
  expect(await savedLines(app)).toEqual(expect.arrayContaining(["From the right", "30", "1"]));
});

test("the picture and the worksheet are of what was chosen to share", async ({ app, page }) => {
  await page.addInitScript(printWithoutDialog);
  await app.open("#magic-square?size=3&given=2,7,0,0,0,0,0,0,0&seed=1");
  await app.solveAtMax();
  await expect(app.status).toHaveText(/^Solved/);
  await app.press("Share");
  const numbers = async () => (await savedLines(app)).filter((line) => /^\d$/.test(line)).sort();
  expect(await numbers()).toHaveLength(9);
  for (const choice of ["The start of this run", "A challenge, to solve by hand"]) {
    await app.field("What to share").selectOption(choice);
    // The two clues, and the sums of the lines: 9, 0 and 0 across, and 2, 7 and 0 down.
    expect((await numbers()).join(""), choice).toBe("00022779");
  }
  await expect(app.status).toHaveText(/^Solved/);

  await app.visit("#queens?size=6&given=(1:2)&mode=challenge");
  await app.click([1, 3]);
  await app.press("Share");
  await app.press("Print worksheet");
  await expect(page.locator("#worksheet")).toContainText("2 of 6");
  await app.field("What to share").selectOption("The start of this run");
  await app.press("Print worksheet");
  await expect(page.locator("#worksheet")).toContainText("1 of 6");
});

test("a worksheet is the same after Solve as before it", async ({ app, page }) => {
  for (const link of [
    "no-three?size=6&given=(1:2)",
    "sudoku?size=4&given=1000000000000003",
    "magic-square?size=3&given=2,7,0,0,0,0,0,0,0",
    "nine-dots?solver=exact",
    "intersection?given=",
    "self-describing?size=4",
    "automorphic?size=2",
    "sat?given=rain%26wet",
  ]) {
    await app.visit(`#${link}&seed=1`);
    const before = await (await printed(page)).innerHTML();
    await app.solveAtMax();
    await expect(app.status).toHaveText(/^Solved/);
    expect(await (await printed(page)).innerHTML(), link).toBe(before);
    await expect(app.status).toHaveText(/^Solved/);
  }
});

test("a lesson's worksheet has the step's words and its task, and no verdict", async ({
  app,
  page,
}) => {
  await app.open("#queens?lesson=clauses:4");
  await app.solveAtMax();
  await expect(page.locator("#lesson .result")).toContainText("Done");
  const words = await page.locator("#lesson :is(h2, p):not(.muted, .result)").allTextContents();
  expect(words).toHaveLength(4);
  const sheet = await printed(page);
  for (const text of words) await expect(sheet).toContainText(text);
  await expect(sheet).not.toContainText("Done");
});

test("a page that has not been touched prints its whole board on one sheet", async ({
  app,
  page,
}) => {
  await app.open("#no-three?size=12");
  await page.evaluate(() =>
    addEventListener("beforeprint", () => {
      window.numbers = [...document.querySelectorAll("#worksheet text")].map(
        (it) => it.textContent,
      );
    }),
  );
  expect(await pageCount(page)).toBe(1);
  expect(await page.evaluate(() => window.numbers)).toHaveLength(2 * 12);
});

test("the two lines stop at their worksheet's frame", async ({ app, page, context }) => {
  await app.open("#intersection");
  await page.emulateMedia({ media: "print" });
  const photograph = await (await printed(page)).locator("> svg").screenshot();
  const { data, width, height } = await pixelsOf(context, "image/png", photograph);
  const columns = new Set();
  for (let at = 0; at < width * height; at++)
    if (data.toString("hex", 4 * at, 4 * at + 3) === "214fd4") columns.add(at % width);
  // The frame is a square, in a box that is far wider.
  expect(width).toBeGreaterThan(2 * height);
  expect(columns.size / height).toBeCloseTo(1, 1);
});

test("a rerun that is open prints its table, and not the board behind it", async ({
  app,
  page,
}) => {
  await app.open("#queens");
  await app.press("Compare");
  await page.locator(".choice", { hasText: "The ring" }).click();
  await expect(page.locator(".reproduction-state")).toHaveText(/^Finished/);
  const rows = await page.locator("#reproduction tbody tr").allTextContents();
  const sheet = await printed(page);
  await expect(sheet.locator("tbody tr")).toHaveText(rows);
  await expect(sheet.locator("svg").first()).toBeAttached();
  await expect(sheet).not.toContainText("Queens");
});

test("a picture too tall for a PNG says so, and is whole as SVG", async ({ app }) => {
  await app.open(`#sat?given=${encodeURIComponent(`${"# a comment\n".repeat(1000)}last`)}`);
  await expect(app.score).toHaveText("1 clause");
  await app.press("Share");
  await app.press("Save PNG");
  await expect(app.alert).toHaveText("This is too large for a PNG. Save it as SVG.");
  expect((await app.saved("Save SVG")).match(/># a comment</g)).toHaveLength(1000);
});
