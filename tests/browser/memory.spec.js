import { App, expect, test } from "./harness.js";

test("a reload keeps every puzzle's position, run, history, speed and unfinished text", async ({
  app,
  page,
}) => {
  await app.open("#sat?given=a");
  await app.field("Formula").fill("a & (b |");
  await expect(app.status).toHaveText(/^The formula has an error/);
  await app.go("Queens");
  await app.tab("Your clauses");
  await app.field("Your clauses").fill("-p_1_1 |");
  await app.press("Ours");
  await app.press("Step", 2);
  await expect(app.count("Step")).toHaveText("2");
  await app.go("No three");
  await app.field("Speed").selectOption("3 a second");
  await app.press("Clear");
  await expect(app.score).toHaveText(/^0 of/);
  // Faster than the address follows.
  await app.click([0, 0], [0, 1], [1, 0], [1, 1], [2, 4], [3, 6]);
  await app.press("Undo");
  await page.reload();

  await expect(app.score).toHaveText(/^5 of/);
  await expect(app.field("Speed")).toHaveValue("3");
  await app.press("Redo");
  await expect(app.score).toHaveText(/^6 of/);
  await app.press("Undo", 2);
  await expect(app.score).toHaveText(/^4 of/);
  await app.go("Queens");
  await expect(app.count("Step")).toHaveText("2");
  await app.tab("Your clauses");
  await expect(app.field("Your clauses")).toHaveValue("-p_1_1 |");
  await app.go("Any formula");
  await expect(app.field("Formula")).toHaveValue("a & (b |");
});

test("a reload keeps a position too long for the address, and a file's other boards", async ({
  app,
  page,
}) => {
  await app.open("#queens");
  await app.openFile("[2,4,1,3]\n[3,1,4,2]\n[2,4,6,1,3,5]\n");
  await app.type("Position, of 3", 2);
  await app.go("Any formula");
  const clauses = Array.from({ length: 8000 }, (_, at) => `${at + 1} ${(at ** 2 % 7919) + 1} 0\n`);
  await app.openFile(`p cnf 8000 8000\n${clauses.join("")}`);
  await expect(app.score).toHaveText("8,000 clauses");
  await expect(page).toHaveURL(/#sat$/);
  await page.reload();
  await expect(app.score).toHaveText("8,000 clauses");
  await app.go("Queens");
  await expect(app.field("Position, of 3")).toHaveValue("2");
  await app.type("Position, of 3", 3);
  await expect(app.score).toHaveText("6 of 6");
});

test("a link outranks storage, and other tabs and frames leave it alone", async ({
  app,
  page,
  context,
}) => {
  await app.open("#queens?size=5&given=(1:1)");
  await app.open("#queens?size=6");
  await expect(app.score).toHaveText("0 of 6");
  await app.press("Undo");
  await expect(app.score).toHaveText("1 of 5");
  await app.go("Sudoku");

  const other = new App(await context.newPage(), app.site);
  await other.open("#queens?size=7");
  await other.go("Sudoku");
  await page.route("**/host.html", (route) =>
    route.fulfill({
      contentType: "text/html",
      body: '<iframe width="1360" height="700" src="./#queens?size=9"></iframe>',
    }),
  );
  await page.goto(`${app.site}host.html`);
  await expect(page.frameLocator("iframe").locator("#score")).toHaveText("0 of 9");
  await app.open("#sudoku");
  await app.go("Queens");
  await expect(app.score).toHaveText("1 of 5");
});

const FAULTS = {
  blocked: () => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    for (const name of ["sessionStorage", "localStorage"])
      Object.defineProperty(window, name, { get });
  },
  full: () => {
    for (let length = 1 << 22; length >= 1; length >>= 1) {
      try {
        sessionStorage.setItem(length, "x".repeat(length));
      } catch {}
    }
  },
  corrupt: () => {
    const junk = ["{", "null", "7", '"#queens"', '{"undo":[1,null],"redo":5,"given":""}', "[null]"];
    Storage.prototype.getItem = (key) => junk[key.length % junk.length];
  },
};

for (const [name, fault] of Object.entries(FAULTS)) {
  test(`the page works where storage is ${name}`, async ({ app, page }) => {
    await page.addInitScript(fault);
    await app.open("#queens?size=6");
    await app.click([0, 1]);
    await app.go("Any formula");
    await expect(app.score).toHaveText(/clauses/);
    await app.go("Queens");
    await expect(page).toHaveURL(/given=\(1:2\)/);
    await page.reload();
    await expect(app.score).toHaveText("1 of 6");
    await expect(app.alert).toHaveCount(0);
  });
}

test("a reload keeps an edit that the address of a typed link has yet to follow", async ({
  app,
  page,
}) => {
  await app.open("#queens?size=5");
  // Once the reload has begun, a browser no longer heeds a new address.
  await page.evaluate(() => {
    history.replaceState = () => {};
  });
  await app.visit("#queens?size=6");
  await expect(app.score).toHaveText("0 of 6");
  await app.click([0, 1]);
  await page.reload();
  await expect(app.score).toHaveText("1 of 6");
});
