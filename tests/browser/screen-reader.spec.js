import { expect, test } from "./harness.js";

const spoken = (app) => app.page.locator("#announcements");

/** A link, keys to press on its board, what is then said, and a line of the board in words. */
const BOARDS = [
  [
    "#no-three?size=4&given=(2:1,2:3)",
    "n End Enter",
    "(2, 4) is in line with (2, 1) and (2, 3). Pinned, Breaks a rule. 3 of 8.",
    /^\(2, 1\): Pinned, Breaks a rule\. \(2, 3\)/,
  ],
  [
    "#queens?size=4&given=(3:3)",
    "n Shift+ArrowUp",
    "The queen on (2, 3) is not attacked. Placed by you.",
    "(2, 3): Placed by you.",
  ],
  [
    "#sudoku?size=4&given=3000000000000000",
    "ArrowRight 3",
    "(1, 2) holds 3. Filled in, Clash. 2 of 16.",
    "(1, 1): Clue 3, Clash. (1, 2): Filled in 3, Clash.",
  ],
  ["#magic-square?size=3", "8 End", "Beside row 1: Sum so far 8.", /^\(1, 1\): Clue 8\./],
  [
    "#nine-dots",
    "Enter ArrowRight Enter",
    "x 1, y 0: Corner 2 of 2, Covered. 1 of 4 strokes.",
    /x 2, y 2: Not covered\.$/,
  ],
  ["#intersection", "n Shift+ArrowDown", /^x .*, on line \d: Handle/, /on line \d: Handle/],
];

test("every board can be read and edited by ear", async ({ app, page }) => {
  await app.open();
  for (const [link, keys, said, line] of BOARDS) {
    await app.visit(link);
    await page.getByRole("application").focus();
    await page.keyboard.press("Control+Home");
    for (const key of keys.split(" ")) await page.keyboard.press(key);
    await expect(spoken(app)).toHaveText(said);
    if (link === BOARDS[0][0]) await page.getByText("Board in words").press("Enter");
    await expect(page.getByRole("list", { name: "Row by row" }).locator("li").first()).toHaveText(
      line,
    );
  }
});

test("buttons stand in for the keys, a step is spoken, and a run is not", async ({ app, page }) => {
  await app.open("#no-three?size=40&solver=network&seed=1");
  await page.getByText("Board in words").press("Enter");
  for (const name of ["Down", "Click"]) await app.press(name);
  await app.field("Drag").check();
  await app.press("Right");
  await expect(spoken(app)).toHaveText(/^\(2, 2\) holds a point/);
  await app.press("Step");
  await expect(app.count("Step")).toHaveText("1");
  await expect(spoken(app)).toHaveText(await app.sentence.textContent());

  await page.evaluate(() => {
    window.heard = [];
    const LIVE = "[aria-live=polite], [aria-live=assertive], [role=status], [role=alert], output";
    new MutationObserver((changes) => {
      const regions = changes.map(({ target }) => (target.closest ? target : target.parentElement));
      window.heard.push(...regions.flatMap((it) => it?.closest(LIVE)?.textContent || []));
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await app.field("Speed").selectOption("1,000 a second");
  await app.press("Solve");
  await expect.poll(() => app.number("Step")).toBeGreaterThan(500);
  expect(await page.evaluate(() => window.heard)).toEqual(["Running…"]);
});

/** Each in the middle of a run, where the most is on show. */
const VIEWS = [
  "no-three?solver=network&step=30",
  "queens?step=40",
  "sudoku?solver=twin-ga&step=30",
  "sat?given=a|b%0Aa|-b%0A-a|c&step=4",
  "self-describing?step=30",
  "automorphic?step=30",
  "magic-square?step=30",
  "nine-dots?step=3",
  "intersection?step=3",
];

test("axe-core finds nothing on any view, in either theme", async ({ app, page }) => {
  await app.open();
  expect(await app.field("Puzzle").locator("option").count()).toBe(VIEWS.length);
  const [problems, seen] = [[], new Set()];
  const check = async (place, within) => {
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      const found = await app.accessibilityProblems(within);
      problems.push(...found.map((problem) => `${place}, ${colorScheme}: ${problem}`));
    }
  };
  for (const view of VIEWS) {
    await app.visit(`#${view}&seed=1`);
    await expect(app.count("Step")).toHaveCount(1);
    await page.locator("#in-words").evaluate((fold) => (fold.open = true));
    await check(view);
    // A tab that several puzzles have is checked with the first of them.
    for (const title of await page.getByRole("tab", { selected: false }).allTextContents()) {
      if (seen.has(title)) continue;
      seen.add(title);
      await app.tab(title);
      await check(`${view}, ${title}`, "#panel");
    }
  }
  for (const drawer of ["Settings", "Open and save"]) {
    await app.unfold(drawer);
    await check(drawer, "#folds");
  }
  expect(problems).toEqual([]);
});
