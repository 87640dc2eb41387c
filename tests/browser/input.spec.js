// Input does what the hand meant, on any keyboard, screen and theme.

import { expect, PHONE, test } from "./harness.js";

test("a click lands, though the field that it leaves moves the button", async ({ app, page }) => {
  await app.open("#no-three?solver=network&seed=1");
  await app.unfold("Open and save");
  for (const [size, control] of [
    ["36", "Read text"],
    ["37", "Solve"],
  ]) {
    await app.field("Size").fill(size);
    await app.button(control).click({ delay: 50 });
    expect(await app.value("size")).toBe(size);
    if (control === "Read text") await expect(app.alert).toBeVisible();
  }
  await expect(page.locator("#advice")).toBeVisible();
  await expect(app.status).toHaveText("Running…");
});

test("Shift with an arrow stays with the piece that it began with", async ({ app, page }) => {
  await app.open();
  for (const [link, keys, given] of [
    ["#no-three?size=4&given=(1:1,1:2)", "", "(1:2,2:1)"],
    ["#queens?size=4&given=(1:1,1:2)", "", "(1:2,2:1)"],
    ["#nine-dots?given=dots:(0,0)(1,0)(2,2)", "Dots", "dots:(0,-1)(1,0)(2,2)"],
    ["#nine-dots?given=pen:(0,0)(2,2)(1,0)", "Dots", "pen:(1,-1)(2,2)(1,0)"],
    ["#intersection?given=(0,0)(3,3)(1,0)(-3,2)", "", "lines:(1,-1)(3,3)(1,0)(-3,2)"],
  ]) {
    await app.visit(link);
    if (keys) await app.press(keys);
    await app.canvas.focus();
    for (const key of ["Control+Home", "Shift+ArrowRight", "Shift+ArrowDown"])
      await page.keyboard.press(key);
    expect(await app.value("given")).toBe(given);
  }
});

test("Clear leaves a number puzzle its length", async ({ app }) => {
  await app.open("#automorphic?size=4");
  await app.field("Your number").pressSequentially("93");
  await app.press("Clear");
  await expect(app.field("Your number")).toHaveValue("");
  expect(await app.value("size")).toBe("4");
});

test("a comma in a number is read rightly, or refused", async ({ app }) => {
  await app.open("#automorphic?size=4");
  await app.unfold("Settings");
  for (const [label, key, text, value] of [
    ["Mutation probability", "mutation", "0,5", "0.5"],
    ["Generation limit", "generations", "1,000", "1000"],
    ["Mutation probability", "mutation", "1,000", undefined],
    ["Population", "population", "1,5", undefined],
    ["Population", "population", "1/2", undefined],
    ["Digits", "size", "0,5", undefined],
  ]) {
    const before = await app.value(key);
    await app.field(label).press("Control+a");
    await app.field(label).pressSequentially(`${text}\n`);
    await expect(app.alert).toHaveCount(value ? 0 : 1);
    expect(await app.value(key)).toBe(value ?? before);
  }
});

test("shortcuts work on Russian, Greek and Persian keyboards", async ({ app, page }) => {
  const press = (key, code, more) =>
    page.locator(":focus").dispatchEvent("keydown", { key, code, ...more });
  await app.open("#sudoku?size=4&given=0000002000000000");
  await app.canvas.focus();
  await press("۳", "Digit3");
  await expect(app.score).toHaveText("2 of 16");
  await press("я", "KeyZ", { ctrlKey: true });
  await expect(app.score).toHaveText("1 of 16");
  await press("ν", "KeyN");
  await expect(app.hint).toContainText("(2, 3) holds 2.");
  await press("н", "KeyY", { ctrlKey: true });
  await expect(app.score).toHaveText("2 of 16");
  await app.press("Present");
  await press("к", "KeyR");
  await expect(app.score).toHaveText("1 of 16");
  await press("؟", "Slash", { shiftKey: true });
  await expect(page.getByRole("dialog")).toContainText("While presenting");
});

test("a board takes the colours that the system forces", async ({ app, page }) => {
  await app.open("#sudoku?size=4");
  const colourOfBoard = () =>
    app.canvas.evaluate((canvas) => {
      const [x, y, unit] = canvas.dataset.origin.split(" ").map(Number);
      const { data } = canvas.getContext("2d").getImageData(x + 0.4 * unit, y + 0.4 * unit, 1, 1);
      return `rgb(${data.slice(0, 3).join(", ")})`;
    });
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ forcedColors: "active", colorScheme });
    const forced = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    await expect.poll(colourOfBoard).toBe(forced);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap reads the heat map, and only a second one pins", async ({ app, page }) => {
    await app.open("#no-three?size=5");
    await app.tab("Heat map");
    await expect(page.locator("#heat-report")).toContainText("adds up 32 boards");
    const tap = async () => page.touchscreen.tap(...(await app.at(0, 1)));
    await tap();
    await expect(app.hint).toContainText("(1, 2) is used by");
    await expect(app.score).toHaveText("0 of 10");
    await tap();
    await expect(app.score).toHaveText("1 of 10");
  });
});
