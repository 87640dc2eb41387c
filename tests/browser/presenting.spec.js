import { expect, PHONE, test } from "./harness.js";

const sizeOf = (locator) => locator.evaluate((it) => parseFloat(getComputedStyle(it).fontSize));

/** How thick the red line is where it crosses the middle of the board. */
const thickness = (app) =>
  app.canvas.evaluate((canvas) => {
    const [x, , unit] = canvas.dataset.origin.split(" ").map(Number);
    const { data } = canvas.getContext("2d").getImageData(x + unit * 1.5, 0, 1, canvas.height);
    return data.filter((red, at) => at % 4 === 0 && red > data[at + 1] + 100).length;
  });

test("presenting takes the screen, with large type and thick lines, and gives it back", async ({
  app,
  page,
}) => {
  await app.open("#no-three?size=8&given=(4:1,4:4,4:7)");
  const [size, line] = [await sizeOf(app.status), await thickness(app)];
  expect(line).toBeGreaterThan(0);
  await app.press("Present");
  await page.waitForFunction(() => document.fullscreenElement);
  await expect.poll(() => sizeOf(app.status)).toBeGreaterThan(1.3 * size);
  await expect.poll(() => thickness(app)).toBeGreaterThan(1.5 * line);
  for (const part of [app.canvas, app.button("Solve"), app.status])
    await expect(part).toBeInViewport({ ratio: 0.99 });

  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toContainText("Solve, or pause");
  await app.expectAccessible();
  await page.keyboard.press("Escape");
  await expect(app.button("Present")).toHaveAttribute("aria-pressed", "true");
  await page.evaluate(() => document.exitFullscreen());
  await expect.poll(() => sizeOf(app.status)).toBe(size);
  await expect.poll(() => thickness(app)).toBe(line);
});

test("keys play, step and go back, also after a click on the board", async ({ app, page }) => {
  await app.open("#no-three?size=60&seed=1");
  await app.press("Present");
  await expect(app.button("Keys")).toBeVisible();
  await app.canvas.click();
  for (const [key, step] of [
    ["ArrowRight", "1"],
    ["PageDown", "2"],
    ["ArrowLeft", "1"],
  ]) {
    await page.keyboard.press(key);
    await expect(app.count("Step")).toHaveText(step);
  }
  await page.keyboard.press("Space");
  await expect(app.status).toHaveText(/^Running/);
  await page.keyboard.press("Space");
  await expect(app.status).toHaveText(/^Paused/);
  await page.keyboard.press("r");
  await expect(app.score).toHaveText("1 of 120");

  // A button that was reached with Tab keeps Space for itself.
  await app.button("Redo").focus();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  await expect(app.score).toHaveText("0 of 120");
  await page.keyboard.press("Escape");
  await expect(app.button("Keys")).toBeHidden();
});

test("the same keys drive a race", async ({ app, page }) => {
  await app.open("#no-three?size=30&seed=1&solver=method-b&vs=method-a");
  await expect(page.locator(".lane")).toHaveCount(2);
  await app.press("Present");
  await expect(app.button("Keys")).toBeVisible();
  await expect(page.locator(".lane-result")).toHaveText(["0 steps", "0 steps"]);
  await page.keyboard.press("ArrowRight");
  await expect(app.status).toHaveText(/^Paused/);
  await expect(app.button("Pause")).toBeDisabled();
  for (const status of [/^Running/, /^Paused/]) {
    await page.keyboard.press("Space");
    await expect(app.status).toHaveText(status);
  }
  await app.expectAccessible();
});

test("a presented formula has room for its clauses", async ({ app, page }) => {
  await app.open("#sat?seed=1&step=14");
  await app.press("Present");
  await expect(app.field("Formula")).toBeHidden();
  const atWork = page.locator('#main-panels .token-row[data-tone="active"]');
  await expect(atWork).toBeInViewport({ ratio: 0.9 });
  const [list, row] = [
    await page.locator("#main-panels .tokens").boundingBox(),
    await atWork.boundingBox(),
  ];
  expect(list.height / row.height).toBeGreaterThan(5);
});

test("a key does not run a formula that has an error, nor act while one is typed", async ({
  app,
  page,
}) => {
  await app.open("#sat?given=a%26b");
  await app.press("Present");
  await expect(app.button("Keys")).toBeVisible();
  await app.field("Formula").fill("");
  await page.keyboard.type("r | (?");
  await page.locator("#status").click();
  await page.keyboard.press("ArrowRight");
  await expect(app.field("Formula")).toBeFocused();
  await expect(app.field("Formula")).toHaveValue("r | (?");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

for (const [screen, options] of Object.entries({ laptop: {}, phone: PHONE })) {
  test.describe(`on a ${screen}`, () => {
    test.use(options);
    test("the header holds everything side by side, and Share fits", async ({ app, page }) => {
      await app.open("#self-describing");
      const boxes = await page
        .locator("body > header :is(a, select, button):visible")
        .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
      const edges = [0, ...boxes.flatMap((it) => [it.left, it.right]), page.viewportSize().width];
      expect(edges).toEqual(edges.toSorted((a, b) => a - b));
      for (const name of ["Lessons", "Compare", "Present", "Share"])
        await expect(app.button(name)).toBeInViewport({ ratio: 1 });
      await app.press("Share");
      await expect(page.getByRole("dialog")).toBeInViewport({ ratio: 1 });
    });
  });
}
