// What the page has stored in a browser, every later release must open.
//
// tests/fixtures/storage.json holds a tab's storage as a release left it. Never change it: a release
// that stores something new adds a tab to the list, and a test here.

import fs from "node:fs";
import { expect, test } from "./harness.js";

const TABS = JSON.parse(fs.readFileSync("tests/fixtures/storage.json", "utf8"));

/** Reloads a tab that an earlier release left, and takes the storage on from there. */
async function reload(app, { address, storage }) {
  await app.open(address);
  await app.page.addInitScript((storage) => {
    if (window.name === "restored") return;
    window.name = "restored";
    sessionStorage.clear();
    for (const [key, value] of Object.entries(storage))
      sessionStorage.setItem(key, JSON.stringify(value));
  }, storage);
  await app.page.reload();
}

test("the fixture has every key that the page stores, each with its format's version", () => {
  // tsc holds the page to the keys of this type.
  const [, type] = fs.readFileSync("www/js/base/storage.js", "utf8").match(/@typedef (.*?) Key/s);
  const keys = [...type.matchAll(/"([a-z ]+)"/g)].map(([, key]) => key);
  const stored = TABS.flatMap(({ storage }) => Object.keys(storage));
  const isStored = (key) =>
    stored.some((it) => it.match(`^pegboard \\d+ /some/folder/ ${key}( |$)`));
  expect(keys).toContain("history");
  expect(keys.filter((key) => !isStored(key))).toEqual([]);
});

test("the storage of version 1 opens whole", async ({ app, page }) => {
  await reload(app, TABS[0]);
  const go = async (puzzle) => {
    await app.field("Puzzle").selectOption(puzzle, { force: true });
    await app.expectPuzzle(puzzle);
    await expect(app.alert).toHaveCount(puzzle === "sat" ? 1 : 0);
  };

  // The address was an edit behind the screen.
  await expect(app.score).toHaveText("2 of 12");
  await expect(app.field("Speed")).toHaveValue("3");
  await expect(app.field("Advance by")).toHaveValue("round");
  await expect(page.getByLabel("Type or paste")).toHaveValue("o.\n.o");
  await app.press("Redo");
  await expect(app.score).toHaveText("3 of 12");
  await app.press("Undo", 2);
  await expect(app.score).toHaveText("1 of 12");

  await go("queens");
  await expect(app.field("Position, of 3")).toHaveValue("2");
  await app.type("Position, of 3", 3);
  await expect(app.score).toHaveText("6 of 6");
  for (const [name, value] of [
    ["Rule", "rising"],
    ["On", "4"],
    ["Your clauses", "-p_1_2 |"],
  ])
    await expect(app.field(name)).toHaveValue(value);

  await go("sat");
  await expect(app.field("Formula")).toHaveValue("a & (b |");
  await go("self-describing");
  await expect(app.field("Your number")).toHaveValue("62x");
  await go("nine-dots");
  await expect(app.field("Genome text")).toHaveValue("[[0,2],[1,");
  await go("intersection");
  await expect(app.count("Step")).toHaveText("3");

  await go("magic-square");
  await expect(app.status).toHaveText(/Solve runs it again from the start/);
  await expect(page.locator(".lane h2")).toHaveText(["Twin genetic algorithm", "Exact search"]);
  await go("automorphic");
  await expect(app.status).toHaveText("Finished: 4 trials.");
  await go("sudoku");
  await app.press("Compare");
  await page.getByRole("dialog").getByRole("button", { name: /^Race/ }).click();
  await expect(page.locator(".lane h2")).toHaveText([
    "SAT with learning (CDCL)",
    "Twin genetic algorithm",
  ]);

  await app.press("Lessons");
  await app.press("What counts as a line, and the network");
  await expect(page.locator("#lesson")).toContainText("Done");
});

test("a link too long for the address opens from the history entry of version 1", async ({
  app,
  page,
}) => {
  await app.open("#sat");
  await page.evaluate(() => {
    history.pushState(
      { version: 1, link: "#sat?solver=dpll&seed=1&given=a%26b&rev=1&v=1" },
      "",
      "#sat",
    );
    history.pushState(null, "", "#queens");
  });
  await page.goBack();
  await expect(app.field("Formula")).toHaveValue("a&b");
});

test("the counts, drafts, lessons and reruns that were stored later open too", async ({
  app,
  page,
}) => {
  await page.route("**/worker.js", (route) => route.abort());
  await reload(app, TABS[1]);
  const go = (puzzle) => app.field("Puzzle").selectOption(puzzle, { force: true });
  await expect(page.locator("#heat-report")).toContainText("In all: 11 boards");
  await expect(page.locator("#legend")).toContainText("Boards using the cell");
  await go("queens");
  await expect(page.locator("#count-result")).toHaveText(/^2 solutions/);
  await go("automorphic");
  await app.press("Undo");
  await expect(app.status).toHaveText("Finished: 2 trials.");
  await go("sat");
  await expect(app.field("Formula")).toHaveValue("");
  await app.press("Undo");
  await expect(app.field("Formula")).toHaveValue("a & (");

  await app.press("Compare");
  await page.getByRole("button", { name: /table, 25 trials/ }).click();
  await expect(page.getByText("Finished: 200 trials.")).toBeVisible();
  await app.press("Close");
  await app.press("Lessons");
  await app.press("What counts as a line, and the network");
  await expect(page.locator("#lesson")).toContainText("2 of 7");

  const body = '<iframe src="./#queens?size=5&mode=challenge"></iframe>';
  await page.route("**/host.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${app.site}host.html`);
  await expect(page.frameLocator("iframe").locator("#score")).toHaveText("1 of 5");
});

test("stored pencil marks open, with their steps for Undo", async ({ app }) => {
  await reload(
    app,
    TABS.find(({ address }) => address.startsWith("#sudoku")),
  );
  for (const content of ["2, 4 in pencil", "4 in pencil", "nothing"]) {
    await app.hover(0, 1);
    await expect(app.hint).toHaveText(`(1, 2) holds ${content}.`);
    if (content !== "nothing") await app.press("Undo");
  }
});

test("a stored turn of You choose is still the learner's", async ({ app }) => {
  await reload(
    app,
    TABS.find(({ storage }) => "pegboard 1 /some/folder/ steering" in storage),
  );
  await expect(app.button("You choose")).toHaveAttribute("aria-pressed", "true");
});

test("a stored hunt keeps its nearest miss", async ({ app }) => {
  await reload(app, TABS[4]);
  await expect(app.note).toContainText(/^3 restarts done. The nearest miss has \d+ points/);
});
