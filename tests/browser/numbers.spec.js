import { expect, pegboard, test } from "./harness.js";

test("a typed number is explained digit by digit", async ({ app, page }) => {
  await app.open("#self-describing");
  await app.field("Example").selectOption({ label: "7100000100, the paper's false solution" });
  await expect(app.status).toContainText("holds 1 of the digit 1, but it holds 2");
  await expect(page.locator(".marks td")).toHaveText([..."✓✗✓✓✓✓✓✓✓✓"]);
  await page.locator(".digits td").first().click();
  await expect(app.field("Your number")).toHaveValue("8100000100");
  await app.type("Your number", "2020");
  await expect(app.status).toHaveText("Solved: 2020 describes itself.");
  await app.type("Your number", "20<b>");
  await expect(app.alert).toContainText('"20<b>" is not made of the digits');
  await expect(app.status).toContainText("is not made of the digits");
  expect(await app.value("given")).toBe("2020");
});

test("a leading zero counts only where it is allowed", async ({ app, page }) => {
  await app.open("#automorphic");
  await app.field("Your number").fill("0625");
  await expect(page.locator(".digit-table")).toContainText("0625² = 390625");
  await expect(app.status).toContainText("leading-zeros is off");
  await app.visit("#automorphic?leading-zeros=true&given=0625");
  await expect(app.status).toHaveText(/^Solved/);
});

test("steps within a generation show the elite and then a mating", async ({ app }) => {
  await app.open("#automorphic?seed=1&preset=micro&twin-probability=1");
  const panels = app.panel;
  await app.press("Step", 7);
  await expect(app.sentence).toContainText("The elite");
  await app.press("Step", 2);
  await expect(app.sentence).toContainText("gets a twin");
  await expect(panels).toContainText("2nd best");
  await expect(panels).toContainText("Cut after gene");
  await expect(app.count("Evaluations")).toHaveText("9");
});

test("the twin GA finds 6210001000, as in a terminal", async ({ app }) => {
  await app.open("#self-describing?seed=1");
  await app.solveAtMax();
  await expect(app.status).toHaveText("Solved: 6210001000 describes itself.");
  await app.tab("Fitness");
  await expect(app.panel).toContainText("Mean");
  expect(await app.link()).toBe(pegboard("solve", "self-describing", "--seed", "1").link);
});

test("every example of the evolution puzzles opens", async ({ app }) => {
  for (const puzzle of [
    "nine-dots",
    "intersection",
    "self-describing",
    "automorphic",
    "magic-square",
  ]) {
    await app.visit(`#${puzzle}`);
    const options = app.field("Example").locator("option:enabled");
    await expect(options).not.toHaveCount(0);
    for (const label of await options.allTextContents()) {
      await app.field("Example").selectOption({ label });
      await expect(app.note).toBeVisible();
      await expect(app.alert).toHaveCount(0);
    }
  }
});
