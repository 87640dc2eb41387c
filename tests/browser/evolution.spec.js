import { expect, test } from "./harness.js";

test("the population is pictured beside the newest child and its parents", async ({ app }) => {
  await app.open("#magic-square?size=4&seed=1&solver=twin-ga&step=87");
  const [family, gallery] = [".lineage", ".ranking"].map((it) => app.panel.locator(it));
  await expect(family.locator("b")).toHaveText(["Parent 1", "Parent 2", "Sibling", "Twin"]);
  await expect(family.locator("svg text")).toHaveCount(4 * 16);
  await expect(gallery.locator("svg")).toHaveCount(30);
  await expect(gallery.locator("svg").last()).toBeInViewport({ ratio: 1 });
  const twin = await family.getByRole("img").last().getAttribute("aria-label");
  expect(new Set(twin.split(/;? /)).size).toBe(16);
  await expect(gallery.locator(".small-card.active").getByRole("img")).toHaveAccessibleName(twin);
});

test("the two lines zoom in as the points close, and out again at the end", async ({ app }) => {
  await app.open("#intersection?seed=1&step=80");
  await expect(app.panel).toContainText("The distance between the points");
  const unit = async () => Number((await app.canvas.getAttribute("data-origin")).split(" ")[2]);
  await expect.poll(unit).toBeGreaterThan(2000);
  await app.solveAtMax();
  await expect(app.status).toHaveText(/^Solved/);
  await expect.poll(unit).toBeLessThan(100);
});
