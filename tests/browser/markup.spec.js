// Whatever a stranger writes stays text: on the page, and in all that the page hands out.
// The content security policy would stop a script, so these tests look for the element itself.

import { test as base, expect, printWithoutDialog } from "./harness.js";

/** It breaks out of a quoted attribute too, and is short enough to be quoted whole. */
const MARKUP = `'"><x-y x-y>&lt;`;
const PLANTED = "x-y, [x-y], [href^='javascript:' i], [src^='javascript:' i]";
const ESCAPED = encodeURIComponent(MARKUP);

const test = base.extend({
  // Reported as an uncaught error, even where the element is gone again a moment later.
  app: async ({ app, page }, use) => {
    await page.addInitScript(printWithoutDialog);
    await page.addInitScript((selector) => {
      const look = () => document.querySelector(selector) && reportError(new Error("markup"));
      new MutationObserver(look).observe(document, { childList: true, subtree: true });
    }, PLANTED);
    await use(app);
  },
});

/** What a browser makes of a file: its text, and how many elements were planted or faulty. */
const parsed = (page, source, type) =>
  page.evaluate(
    ([source, type, selector]) => {
      const file = new DOMParser().parseFromString(source, type);
      const planted = file.querySelectorAll(`${selector}, parsererror`).length;
      const frames = [...file.querySelectorAll("body *")].map((it) => it.getAttribute("src"));
      return { planted, text: file.documentElement.textContent, frames };
    },
    [source, type, PLANTED],
  );

async function expectHarmlessEmbedding(app) {
  await app.unfold("Embed in a page");
  const code = await app.field("Code for your page").inputValue();
  const { planted, frames } = await parsed(app.page, code, "text/html");
  expect([planted, frames]).toEqual([0, [expect.stringMatching(`^${app.site}#`)]]);
  return frames[0];
}

test("markup in any part of a link is quoted as text", async ({ app, page }) => {
  await app.open(`#${ESCAPED}`);
  await expect(app.alert).toContainText(/unknown puzzle.*x-y/);
  await app.visit(`#no-three?${ESCAPED}=1`);
  await expect(app.alert).toContainText(/unknown setting.*x-y/);
  const keys = "size solver seed preset symmetry rev v restart step mode vs trials hide lesson";
  for (const query of [
    ...keys.split(" ").map((key) => `no-three?${key}=${ESCAPED}`),
    `no-three?vs=network:sweeps=${ESCAPED}`,
    `automorphic?given=${ESCAPED}`,
  ]) {
    await app.press("Dismiss");
    await app.visit(`#${query}`);
    await expect(app.alert, query).toContainText("<x-y");
  }
  // A setting of free text is looked at when a run starts.
  await app.visit(`#automorphic?target=${ESCAPED}`);
  await expect(app.field("Target")).toHaveValue(MARKUP);
  await app.press("Solve");
  await expect(app.alert).toContainText("target");
  const puzzles = await app
    .field("Puzzle")
    .locator("option")
    .evaluateAll((all) => all.map((it) => it.value));
  for (const puzzle of puzzles) {
    await app.press("Dismiss");
    await app.visit(`#${puzzle}?given=${ESCAPED}&shown=${ESCAPED}&rev=1`);
    await expect(app.alert, puzzle).toContainText("given");
  }
  await expect(page.locator(PLANTED)).toHaveCount(0);
});

test("markup in a formula stays text in the page, the picture, the worksheet and the embed code", async ({
  app,
  page,
}) => {
  await app.open("#sat");
  await app.field("Formula").fill("a & <x-y>");
  await expect(app.alert).toContainText('"<" is no part of a formula');

  // A name can hold an apostrophe, and a comment anything at all.
  const formula = `# ${MARKUP}</textarea>\nscript' | onload'\nscript' | -onload'`;
  await app.field("Formula").fill(formula);
  await app.press("Solve");
  await expect(app.status).toHaveText(/^Solved: .*script'/);
  await app.press("Share");
  const picture = await parsed(page, await app.saved("Save SVG"), "image/svg+xml");
  expect(picture.planted).toBe(0);
  for (const words of [MARKUP, "script'"]) expect(picture.text).toContain(words);
  await app.press("Print worksheet");
  await expect(page.locator("#worksheet pre")).toHaveText(formula);

  await app.open(new URL(await expectHarmlessEmbedding(app)).hash);
  await expect(app.field("Formula")).toHaveValue(formula);
});

test("markup in the site's own address stays out of the embed code", async ({ app, page }) => {
  await app.open(`?${MARKUP}#queens`);
  await app.press("Share");
  app.site = page.url().split("#")[0].replace("?", "\\?");
  await expectHarmlessEmbedding(app);
});

test("markup in a file and in its name stays text", async ({ app }) => {
  await app.open("#automorphic?size=2&given=76");
  await app.openFile(MARKUP, `${MARKUP}.txt`);
  await expect(app.alert).toContainText("<x-y");
  await app.press("Dismiss");
  await app.openLibrary();
  await app.openFile(MARKUP, `${MARKUP}.txt`);
  await expect(app.alert).toContainText(`${MARKUP}.txt: line 1`);
  expect(await app.value("given")).toBe("76");
});

test("a lesson's words stay text, and its links lead nowhere but to a puzzle", async ({
  app,
  page,
}) => {
  const lesson = (link) =>
    `lesson: ${MARKUP}\n${MARKUP}\nstep: ${MARKUP}\n[a](javascript:x) ${MARKUP}\nlink: ${link}\ntask: ${MARKUP}\ncheck: solved\n`;
  await app.open("#queens");
  await app.openLibrary();
  await app.openFile(lesson("javascript:reportError(1)"));
  await expect(app.alert).toContainText('unknown puzzle "javascript:');

  // Of a whole address, only the fragment counts.
  await app.openFile(lesson("javascript:reportError(1)//#queens?size=5"));
  const card = page.getByRole("region", { name: "Lesson", exact: true });
  await expect(app.score).toHaveText("0 of 5");
  await expect(card).toContainText(`[a](javascript:x) ${MARKUP}`);
  expect((await card.textContent()).split(MARKUP)).toHaveLength(5);
  await expect(card.getByRole("link")).toHaveCount(0);
  await app.press("Share");
  await app.open(new URL(await expectHarmlessEmbedding(app)).hash);
  await expect(card.getByRole("heading")).toHaveText(MARKUP);
});

test("an experiment on a spreadsheet's formulas is refused, and has no CSV", async ({ app }) => {
  const targets = ["=1+1", "+1+1", "-1+1", "@A1"];
  await app.open(`#automorphic?seed=1&trials=${encodeURIComponent(`1;target=${targets}`)}`);
  await app.press("Solve");
  await expect(app.alert).toContainText("target");
  await expect(app.button("Save as CSV")).toBeHidden();
});
