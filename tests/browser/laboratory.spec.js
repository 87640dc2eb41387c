import { expect, pegboard, test } from "./harness.js";

test("10×10 is counted, and its gallery opens and saves the boards", async ({ app, page }) => {
  await app.open();
  await app.tab("Every solution");
  await app.press("Count them all");
  await expect(page.locator("#census-report")).toContainText(
    "In all: 1,135 boards, 156 up to symmetry",
  );
  const gallery = page.getByRole("group", { name: "Solutions" });
  await expect(gallery).toContainText("rot4: 12, or 6 up to symmetry");
  await gallery.evaluate((box) => box.scrollTo(0, 1e6));
  await gallery
    .getByRole("button", { name: /Open iden board 10[1-9]\d/ })
    .last()
    .click();
  await expect(app.status).toHaveText(/^Solved.*no symmetry/);
  expect(await gallery.getByRole("button").count()).toBeLessThan(40);
  const { boards } = pegboard("check", "no-three", await app.savedPath("Save these boards"));
  expect(new Set(boards.filter((it) => it.complete).map((it) => `${it.position}`)).size).toBe(1135);
});

test("a long count shows an estimate, and can be cancelled", async ({ app, page }) => {
  await app.open("#no-three?size=42");
  await app.tab("Every solution");
  await app.field("With symmetry").selectOption("rot4");
  await app.press("Count them all");
  await expect(page.locator("#census-report")).toContainText(
    /% a minute on \d+ workers\. About .* left/,
  );
  await app.click([0, 0]);
  await app.press("Cancel");
  await expect(page.locator("#census-report")).toContainText("Cancelled. This is only a part");
  await expect.poll(() => page.workers().length).toBe(0);
});

test("the heat map has exact counts, and says when it is sampled", async ({ app, page }) => {
  await app.open("#no-three?size=6");
  await app.tab("Heat map");
  await expect(page.locator("#heat-report")).toContainText("In all: 50 boards");
  await app.hover(0, 0);
  const corner = pegboard("count", "#no-three?size=6&given=(1:1)").solutions;
  await expect(app.hint).toContainText(`(1, 1) is used by ${corner} of 50 boards`);
  await expect(page.locator("#legend")).toContainText("Boards using the cell");
  await page.getByText("Board in words").press("Enter");
  await expect(page.getByRole("list", { name: "Row by row" })).toContainText(
    `(1, 1): Boards ${corner}.`,
  );
  expect(await app.saved("Save as CSV")).toContain(`\n1,1,${corner},50\n`);
  await app.type("Size", 20);
  await expect(page.locator("#heat-report")).toContainText(
    /A sample, not a count.*symmetry that the search chooses/,
  );
  await expect(page.locator("#legend")).toContainText("Sampled boards");
  await app.tab("Method");
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a draw is shown with its spoiling line, beside the spaces and this machine's pace", async ({
  app,
  page,
}) => {
  await app.open("#no-three?solver=method-c&seed=1");
  await app.press("Step");
  await expect(app.sentence).toHaveText(/^Draw 1 is spoiled: .* are in line/);
  await expect(app.count("Hit rate")).toHaveText("0 in 1");
  // 535,983,370,403,809,682,970 boards, then 34,050,628,916,015,625, then 1,371,785,398,200.
  await expect(app.panel.getByRole("img")).toHaveAccessibleName(
    "B is 1 in 16,000 of A. C is 1 in 25,000 of B.",
  );
  await expect(page.locator(".nested")).toContainText(
    /C, .*: 1,\W?371,\W?785,\W?398,\W?200That many draws: .* (days|hours)/,
  );
});

test("a click places a whole orbit, and a board turns and mirrors", async ({ app }) => {
  await app.open("#no-three?size=6");
  await app.tab("Symmetry");
  await app.field("Each click places").selectOption("rot4");
  await app.click([0, 1]);
  await expect(app.panel).toContainText("Class rot4");
  await app.press("Mirror");
  expect(await app.value("given")).toBe("(1:5,2:1,5:6,6:2)");
  await app.visit("#no-three?size=6&given=(1:2)&panel=symmetry");
  await app.press("Turn");
  expect(await app.value("given")).toBe("(2:6)");
});

test("a construction finishes short, and a stored solution says that it is stored", async ({
  app,
}) => {
  await app.open("#no-three?solver=hjsw");
  await app.press("Solve");
  await expect(app.status).toHaveText(/^Finished: the prime 5 gives 12 points.*8 short of 20/);
  await app.field("Example").selectOption("40×40, stored");
  await expect(app.score).toHaveText("80 of 80");
  await expect(app.note).toContainText(/stored example.*open problem/);
  expect(await app.value("given")).toBeNull();
});

test("text is read, its assumptions can be switched, and bad text keeps the board", async ({
  app,
  page,
}) => {
  await app.open();
  await app.unfold("Open and save");
  const read = async (text) => {
    await page.getByLabel("Type or paste").fill(text);
    await app.press("Read text");
  };
  await read("2 3\n4 2");
  await expect(app.note).toContainText("assumed 1");
  await app.field("Count from").selectOption("0");
  await app.type("Board's side", 9);
  await expect.poll(() => app.value("size")).toBe("9");
  expect(await app.value("given")).toBe("(3:4,5:3)");
  await read("o1325041503");
  await expect(app.alert).toContainText("cut off");
  await app.field("Format").selectOption("rle");
  expect(await app.saved("Download")).toBe("x = 9, y = 9\n2$3bo2$2bo!\n");
});

test("a dropped file's title is quoted, and its link is opened", async ({ app, page }) => {
  await app.open();
  const drop = (text) =>
    page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "board.txt"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, text);
  await drop("Sheet two\noo.\no.o\n.oo\n");
  await expect(app.status).toHaveText(/^Solved: 6 points/);
  await expect(app.note).toContainText('"Sheet two" (line 1)');
  await expect(app.note).toBeInViewport();
  await drop("Hello,\nsee <https://example.org/%23queens?size=5&amp;given=(1:2)>.\n");
  await expect(app.note).toContainText('"Hello" (line 1)');
  expect([await app.value("size"), await app.value("given")]).toEqual(["5", "(1:2)"]);
});

test("a dropped file of many boards opens on each of them", async ({ app, page }) => {
  await app.open();
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["x010212\r\no132504150324\r\n"], "boards.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await expect(app.note).toContainText("Read as Flammenkamp's code");
  await app.type("Position, of 2", 2);
  await expect(app.status).toHaveText(/^Solved: 12 points/);
});
