// Sudoku and magic squares: setting a puzzle, and playing it.

import { expect, PHONE, test } from "./harness.js";

/** Each has one solution. `empty` are its empty cells, with the numbers that belong there. */
const PUZZLES = [
  {
    link: "#sudoku?size=4&seed=1&given=..34341221434321",
    clues: "..34341221434321",
    solution: "1234341221434321",
    empty: [
      [[0, 0], "1"],
      [[0, 1], "2"],
    ],
  },
  {
    link: "#magic-square?size=3&seed=1&given=0,0,2;3,5,7;8,1,6",
    clues: "0,0,2;3,5,7;8,1,6",
    solution: "4,9,2;3,5,7;8,1,6",
    empty: [
      [[0, 0], "4"],
      [[0, 1], "9"],
    ],
  },
];

async function write(app, cell, keys) {
  await app.click(cell);
  for (const key of keys.split(" ")) await app.page.keyboard.press(key);
}

test("clues are typed or tapped in, and clashes show", async ({ app }) => {
  await app.open("#sudoku?size=4");
  await app.click([0, 0]);
  await app.page.keyboard.press("1");
  await app.click([1, 1]);
  await app.press("1");
  await expect(app.status).toHaveText("(1, 1) and (2, 2) share a box, and both hold 1.");
  await app.press("Solve");
  await expect(app.status).toHaveText(/^Impossible: the clues clash/);
  await app.press("Erase");
  await expect(app.status).toHaveText(/There is more than one solution/);
  await app.tab("Solutions");
  await app.press("Count all");
  await expect(app.page.locator("#count-result")).toHaveText("72 solutions.");
  await app.press("Solve");
  await expect(app.status).toHaveText(/^Solved: the solution is not unique/);
});

test("a new puzzle has a unique solution, which the solver confirms", async ({ app }) => {
  await app.open("#sudoku");
  await app.press("New puzzle");
  await expect(app.status).toHaveText(/The solution is unique/);
  await app.solveAtMax();
  await expect(app.status).toHaveText("Solved: the solution is unique.");
  await app.tab("Solutions");
  await app.press("Next solution");
  await expect(app.status).toHaveText(/^Proved: there is no other solution/);
});

test("a square is filled from the tray, by typing and by a swap", async ({ app, page }) => {
  await app.open("#magic-square?size=3&given=4,9,2;3,5,7;0,0,0");
  await expect(app.score).toHaveText("6 of 9");
  await app.click([2, 2]);
  await app.press("6");
  await app.press("1");
  await app.click([2, 1]);
  await page.keyboard.press("8");
  await expect(app.status).toContainText("Column 1 sums to 8, not 15");
  await app.drag([2, 0], [2, 1]);
  await expect(app.status).toHaveText(/^Solved/);
});

test("two digits make one number, and Solve keeps it", async ({ app, page }) => {
  await app.open("#magic-square?size=4&seed=1");
  await expect(app.score).toHaveText("0 of 16");
  await app.click([0, 0]);
  await page.keyboard.type("16");
  await app.solveAtMax();
  await expect(app.status).toHaveText(/^Solved/);
  expect(await app.value("shown")).toMatch(/^16,/);
});

for (const { link, clues, solution, empty } of PUZZLES) {
  const name = link.match(/[\w-]+/)[0];

  test(`${name}: play leaves the clues alone, and Solve starts from them`, async ({
    app,
    page,
  }) => {
    await app.open(link);
    await expect(app.button("Play")).toHaveAttribute("aria-pressed", "true");
    const unchosen = await app.picture();
    await write(app, [1, 1], "Delete 1");
    expect(await app.picture()).not.toBe(unchosen);
    await expect(page.locator("#toast")).toContainText("(2, 2) is a clue");
    await app.drag([1, 1], [0, 0]);
    expect([await app.value("given"), await app.value("shown")]).toEqual([clues, null]);

    await write(app, empty[0][0], empty[1][1]);
    const guess = await app.value("shown");
    await app.field("Solver").selectOption({ index: 1 });
    expect([await app.value("given"), await app.value("shown")]).toEqual([clues, guess]);
    for (const control of ["Reset", "Clear"]) {
      await app.press(control);
      expect([await app.value("given"), await app.value("shown")]).toEqual([clues, null]);
      await app.press("Undo");
    }
    await app.solveAtMax();
    await expect(app.status).toHaveText(/^Solved/);
    expect(await app.value("shown")).toBe(solution);
    await app.press("Undo");
    expect(await app.value("shown")).toBe(guess);

    await app.press("Set clues");
    await write(app, [1, 1], "Delete");
    expect(await app.value("given")).not.toBe(clues);
    await app.press("Undo");
    await expect(app.button("Set clues")).toHaveAttribute("aria-pressed", "true");
  });

  test(`${name}: a grid that was finished by hand is proved unique`, async ({ app, page }) => {
    await app.open(link);
    for (const [cell, number] of empty) await write(app, cell, number);
    await expect(app.status).toHaveText(/^Solved/);
    const solved = await app.picture();
    await app.field("Speed").selectOption("max");
    await app.tab("Solutions");
    for (const control of ["Solve", "Next solution"]) {
      await app.press(control);
      await expect(app.status).toHaveText(/^Proved: there is no other solution/);
      await expect(app.status).toHaveAttribute("data-tone", "good");
      expect(await app.picture()).toBe(solved);
    }
    await page.reload();
    await expect(app.status).toHaveAttribute("data-tone", "good");
    expect([await app.value("given"), await app.value("shown")]).toEqual([clues, solution]);

    await app.visit(link.replace(clues, solution));
    await expect(app.status).toHaveText(/^Solved/);
    await app.press("Solve");
    await expect(app.status).toHaveText(/^Proved/);
    expect(await app.value("given")).toBe(solution);
  });

  test(`${name}: the keyboard goes on after a click on a button`, async ({ app, page }) => {
    await app.open(link);
    await app.click(empty[0][0]);
    await app.press(empty[0][1] === "4" ? "9" : "3");
    await page.keyboard.press(empty[0][1]);
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("3");
    await app.press("Undo");
    await page.keyboard.press("Delete");
    await page.keyboard.press(empty[1][1]);
    expect(await app.value("shown")).toBe(solution);
  });

  test(`${name}: a challenge's legend names the owners`, async ({ app, page }) => {
    await app.open(`${link}&mode=challenge`);
    await expect(app.button("Set clues")).toBeHidden();
    await expect(page.locator("#legend")).toContainText("Given");
    await expect(page.locator("#legend")).not.toContainText("Placed by you");
    await write(app, ...empty[0]);
    await expect(page.locator("#legend")).toContainText("Placed by you");
    await app.press("Clear", 2);
    expect([await app.value("given"), await app.value("shown")]).toEqual([clues, null]);
  });
}

test("pencil marks are no digits, and Undo and a reload keep them", async ({ app, page }) => {
  const expectMarks = async (content) => {
    await app.hover(0, 1);
    await expect(app.hint).toContainText(`(1, 2) holds ${content}.`);
  };
  await app.open("#sudoku?size=4&given=1000002003000004");
  await app.press("Pencil");
  await write(app, [0, 1], "4 3 2 3 p");
  await expectMarks("2, 4 in pencil");
  await expect(app.score).toHaveText("4 of 16");
  await page.keyboard.press("4");
  await expectMarks("4");
  await page.keyboard.press("Delete");
  await page.reload();
  await expectMarks("2, 4 in pencil");
  await app.press("Reset");
  await expectMarks("nothing");
  await app.press("Undo", 4);
  await expectMarks("2, 3, 4 in pencil");
  await app.press("Undo", 3);
  await expectMarks("nothing");
});

test("a digit that comes later, or after another click, starts a new number", async ({
  app,
  page,
}) => {
  await page.clock.install();
  await app.open("#magic-square?size=4");
  await write(app, [0, 0], "1");
  await page.clock.fastForward(2000);
  await page.keyboard.press("2");
  await write(app, [0, 1], "1");
  await write(app, [0, 1], "3");
  expect(await app.value("given")).toMatch(/^2,3,0/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("all of sudoku's keys and Solve are in view", async ({ app }) => {
    await app.open("#sudoku");
    await app.press("New puzzle");
    for (const name of ["Erase", "9", "Pencil", "Solve"])
      await expect(app.button(name)).toBeInViewport({ ratio: 1 });
  });
});
