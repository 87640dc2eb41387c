// Nothing on screen is about another position, and each piece is shown as its owner's.

import { expect, printWithoutDialog, test } from "./harness.js";

test("no warning of no completion stands beside a solution", async ({ app, page }) => {
  for (const link of [
    "#no-three?size=5&solver=network&seed=1&given=(1:1)",
    "#magic-square?size=3&seed=1&given=0,0,0;0,5,0;0,0,0",
  ]) {
    await app.visit(link);
    await expect(page.locator("#advice")).toContainText("may have no completion");
    await app.solveAtMax();
    await expect(app.status).toHaveText(/^Solved/);
    await expect(page.locator("#advice")).toBeHidden();
  }
});

test("a mark and a verdict go when their text changes", async ({ app, page }) => {
  await app.open("#queens");
  await app.tab("Your clauses");
  await app.field("Your clauses").fill("-p_1_1");
  await app.press("Check my clauses");
  await expect(page.locator("#marking")).toHaveText(/^Not yet/);
  await app.field("Your clauses").press("x");
  await expect(page.locator("#marking")).toBeEmpty();

  await app.visit("#automorphic?size=4");
  await app.field("Your number").pressSequentially("9376");
  await expect(app.status).toHaveText(/^Solved: 9376²/);
  await app.field("Your number").press("1");
  await expect(app.status).toHaveText(/^Press Enter .* length 5/);
});

test("Solve does not run another size than the field has", async ({ app }) => {
  await app.open("#no-three?size=6");
  await app.field("Size").fill("500");
  await app.press("Solve");
  await expect(app.alert).toContainText("from 2 to 200");
  await expect(app.field("Size")).toBeFocused();
  await expect(app.status).toHaveText(/^Press Solve/);
});

test("a failed draw has no full score", async ({ app }) => {
  await app.open("#no-three?solver=method-c&seed=1&step=1");
  await expect(app.sentence).toHaveText(/^Draw 1 is spoiled/);
  await expect(app.score).toHaveText("20 points, unsolved");
});

test("the heat map of one step of a lesson is off in the next", async ({ app, page }) => {
  await app.open("#no-three?lesson=spaces:3");
  await app.tab("Heat map");
  await expect(page.locator("#legend")).toContainText("using the cell");
  await app.press("Next");
  await expect(page.locator("#heat-report")).toBeHidden();
  await expect(page.locator("#legend")).not.toContainText("using the cell");
});

test("a challenge's legend and a worksheet go by the pieces' owners", async ({ app, page }) => {
  await page.addInitScript(printWithoutDialog);
  await app.open("#queens?size=6&given=(1:2)&mode=challenge");
  await expect(page.locator("#legend")).toContainText("Given");
  await expect(page.locator("#legend")).not.toContainText("Placed by you");
  await app.click([1, 3]);
  await expect(page.locator("#legend")).toContainText("Placed by you");

  const sheet = async () => {
    await page.evaluate(() => print());
    return page.locator("#worksheet").innerHTML();
  };
  await app.visit("#queens?size=6&given=(1:2)&seed=1");
  await expect(app.score).toHaveText("1 of 6");
  const before = await sheet();
  await app.solveAtMax();
  await expect(app.status).toHaveText(/^Solved/);
  expect(await sheet()).toBe(before);
  await expect(app.score).toHaveText("6 of 6");

  await app.visit("#queens?lesson=clauses:4");
  const task = await page.locator("#lesson .task p").first().textContent();
  await sheet();
  await expect(page.locator("#worksheet")).toContainText(task);
});

test("a solved run keeps the panel that shows why", async ({ app }) => {
  for (const [link, words] of [
    ["#queens?solver=cdcl&seed=1", "What forced the newest values"],
    ["#sudoku?size=4&solver=cdcl&seed=1", "What forced the newest values"],
    ["#magic-square?size=3&seed=1", "The newest genome"],
  ]) {
    await app.visit(link);
    await app.solveAtMax();
    await expect(app.status).toHaveText(/^Solved/);
    await expect(app.panel).toContainText(words);
  }
});
