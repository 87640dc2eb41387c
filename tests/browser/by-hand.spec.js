import { expect, PHONE, test } from "./harness.js";

test("points are placed, removed, undone, redone and cleared", async ({ app }) => {
  await app.open("#no-three");
  await app.click([0, 0], [1, 2], [5, 5], [5, 5]);
  await expect(app.score).toHaveText("2 of 20");
  await app.press("Undo");
  await expect(app.score).toHaveText("3 of 20");
  await app.press("Redo");
  await app.press("Clear");
  await expect(app.score).toHaveText("0 of 20");
  await app.press("Undo");
  expect(await app.value("given")).toBe("(1:1,2:3)");
});

test("a line of three shows during the drag, in words and shape", async ({ app, page }) => {
  await app.open("#no-three?size=7&given=(1:1,2:3,6:2)");
  await app.hover(5, 1);
  await page.mouse.down();
  await app.hover(2, 4);
  await expect(app.status).toHaveText("(1, 1), (2, 3) and (3, 5) are in line.");
  await expect(page.locator("#legend")).toContainText("Three in line");
  // Whatever its colour, the line is far lighter than the faint one that joins any two points.
  const inkOnLine = () =>
    app.canvas.evaluate((canvas) => {
      const [x, y, unit] = canvas.dataset.origin.split(" ").map(Number);
      const { data } = canvas.getContext("2d").getImageData(x + unit / 2, y + unit / 4, 1, 1);
      return (data[0] + data[1] + data[2]) / 3;
    });
  expect(await inkOnLine()).toBeGreaterThan(130);
  await app.hover(2, 5);
  expect(await inkOnLine()).toBeLessThan(130);
  await expect(app.status).toContainText("no three in line so far");
  await page.mouse.up();
  expect(await app.value("given")).toBe("(1:1,2:3,3:6)");
  await app.press("Undo");
  expect(await app.value("given")).toBe("(1:1,2:3,6:2)");
});

test("a blocked cell names its pair, and three points their determinant", async ({ app }) => {
  await app.open("#no-three?size=7&given=(1:2,1:6,4:5,7:6)");
  await app.hover(2, 3);
  await expect(app.hint).toContainText("(3, 4) is blocked by (1, 2) and (4, 5).");
  await app.press("Explain");
  await app.click([0, 1], [3, 4], [6, 5]);
  await expect(app.hint).toContainText("are not in line");
  await expect(app.panel).toContainText("−6/4 = −3/2");
  await expect(app.panel).toContainText("3·(−6) − (−3)·4 = −6");
  await expect(app.score).toHaveText("4 of 14");
});

test("the keyboard does it all, and a board solved by hand says so", async ({ app, page }) => {
  const keys = async (list) => {
    for (const key of list.split(" ")) await page.keyboard.press(key);
  };
  await app.open("#no-three?size=2");
  await app.canvas.focus();
  await keys("Enter Shift+ArrowRight ArrowDown Space ArrowLeft Enter");
  expect(await app.value("given")).toBe("(1:2,2:1,2:2)");
  await app.canvas.focus();
  await keys("Shift+Enter ArrowRight Shift+Enter ArrowUp Shift+Enter");
  await expect(app.hint).toContainText("are not in line");
  await keys("ArrowLeft Enter");
  await expect(app.status).toHaveText(/^Solved/);
  await keys("Control+z");
  await expect(app.score).toHaveText("3 of 4");
  await keys("Control+Shift+z");
  await expect(app.score).toHaveText("4 of 4");
});

test("the largest board zooms, and a bad size keeps the board", async ({ app }) => {
  await app.open("#no-three?size=200");
  await app.press("Zoom in", 3);
  await app.click([100, 101]);
  await app.type("Size", 201);
  await expect(app.alert).toContainText("size must be a whole number from 2 to 200");
  expect(await app.value("given")).toBe("(101:102)");
});

test("the teaching position is the first example, and the next has a completion", async ({
  app,
  page,
}) => {
  await app.open();
  for (const [index, verdict] of [
    [1, /^Impossible.*4 pinned points/],
    [2, /^Solved/],
  ]) {
    await app.field("Example").selectOption({ index });
    await expect(app.score).toHaveText("4 of 14");
    await app.press("Solve");
    await expect(app.status).toHaveText(verdict);
  }
  await page.goBack();
  await expect(app.score).toHaveText("4 of 14");
  await page.goBack();
  await expect(app.score).toHaveText("6 of 20");
});

test("the canvas follows the pixel ratio, also after a zoom or a resize", async ({ app, page }) => {
  await app.open();
  const client = await page.context().newCDPSession(page);
  const ratio = () =>
    app.canvas.evaluate((canvas) => canvas.width / canvas.getBoundingClientRect().width);
  for (const [deviceScaleFactor, width] of [
    [2, 1366],
    [1.25, 900],
    [3, 900],
  ]) {
    await client.send("Emulation.setDeviceMetricsOverride", {
      width,
      height: 768,
      deviceScaleFactor,
      mobile: false,
    });
    await expect.poll(ratio).toBeCloseTo(deviceScaleFactor, 2);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  const swipe = async (app, from, to) => {
    const client = await app.page.context().newCDPSession(app.page);
    const [[x1, y1], [x2, y2]] = [await app.at(...from), await app.at(...to)];
    for (let part = 0; part <= 8; part++) {
      const touchPoints = [{ x: x1 + ((x2 - x1) * part) / 8, y: y1 + ((y2 - y1) * part) / 8 }];
      await client.send("Input.dispatchTouchEvent", {
        type: part ? "touchMove" : "touchStart",
        touchPoints,
      });
    }
    await client.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };

  test("a message about a bad link leaves Solve in reach", async ({ app }) => {
    await app.open("#no-three?size=6&sed=4&solver=netwrk");
    await expect(app.alert).toContainText("netwrk");
    const [alert, solve] = [await app.alert.boundingBox(), await app.button("Solve").boundingBox()];
    expect(alert.y + alert.height).toBeLessThan(solve.y);
  });

  test("a drag from a point moves it, and any other scrolls", async ({ app, page }) => {
    await app.open("#no-three");
    await page.touchscreen.tap(...(await app.at(8, 2)));
    await swipe(app, [8, 2], [1, 2]);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    expect(await app.value("given")).toBe("(2:3)");
    await swipe(app, [8, 6], [1, 6]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    await expect(app.score).toHaveText("1 of 20");
  });
});

for (const viewport of [PHONE.viewport, { width: 1366, height: 768 }]) {
  test(`the board and Solve are in view at ${viewport.width}×${viewport.height}`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize(viewport);
    await app.open();
    await expect(app.canvas).toBeInViewport({ ratio: 1 });
    await expect(app.button("Solve")).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
  });
}

test("a position that is refused before the first step stays on the board", async ({ app }) => {
  for (const link of [
    "#queens?size=8&solver=min-conflicts&given=(3:7,6:4)",
    "#magic-square?size=3&solver=exact&given=1,2,3,0,0,0,0,0,0",
  ]) {
    await app.visit(link);
    await expect(app.score).toHaveText(/^[23] of/);
    const before = await app.picture();
    await app.press("Solve");
    await expect(app.status).toHaveText(/^Impossible/);
    expect(await app.picture()).toBe(before);
  }
});
