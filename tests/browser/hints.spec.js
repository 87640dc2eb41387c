// Hint by degrees, stuck boards, hints in a challenge, the next size, and sudoku's grades.

import { expect, test } from "./harness.js";

test("hints lead from a stuck board to a solution, and on to the next size", async ({
  app,
  page,
}) => {
  const [box, legend] = ["#hint-box", "#legend"].map((it) => page.locator(it));
  await app.open("#queens?size=4&given=(1:1,2:4,3:2)");
  await expect(app.status).toHaveText("Stuck with 1 queen to go: row 4 has no free cell.");
  await app.press("Hint");
  await expect(box).toHaveText("Hint 1 of 3. This cannot be finished as it stands.");
  await app.press("Hint");
  await expect(box).toContainText("Row 4 has no free cell. It is enough to take back 2 queens.");
  await expect(legend).toContainText("Look here");
  await app.press("Hint");
  await app.expectAccessible();
  await app.press("Take them back");
  expect(await app.value("given")).toBe("(2:4)");
  await expect(box).toBeEmpty();
  for (let queens = 1; queens < 4; queens++) {
    await app.press("Hint", 3);
    await app.press("Place it");
  }
  await expect(app.status).toContainText("Solved");
  await app.press("Try 5×5");
  await expect(app.score).toHaveText("0 of 5");

  // This search takes all its time, and an edit leaves it behind.
  await app.visit("#no-three?size=70");
  await app.press("Hint");
  await expect(box).toContainText("Thinking");
  await app.type("Size", 3);
  await expect(box).toBeEmpty();
  await app.press("Hint");
  await expect(box).toContainText("This can be solved.");
  await app.press("Step");
  await expect(box).toBeEmpty();
});

test("a challenge has hints only if it was shared with them, and counts them", async ({
  app,
  page,
}) => {
  await app.open("#queens?size=4&given=(1:1)&shown=(1:1,2:3)&mode=challenge&rev=1");
  await expect(app.status).toContainText("Stuck");
  await expect(app.button("Hint")).toBeHidden();

  await app.visit("#queens?size=4&given=(1:2,2:4)");
  await app.press("Share");
  await app.field("What to share").selectOption("A challenge, to solve by hand");
  await expect(app.field("Link")).not.toHaveValue(/hints=/);
  await app.field("Allow hints, and count them").check();
  await app.visit(new URL(await app.field("Link").inputValue()).hash);
  await app.click([2, 0]);
  await app.press("Hint", 4);
  await expect(page.locator("#challenge")).toContainText("3 hints used");
  await app.press("Undo");
  await expect(app.score).toHaveText("2 of 4");
  await app.click([2, 0], [3, 2]);
  await expect(app.status).toHaveText(/^Solved.* 3 hints used\.$/);
  expect([await app.value("hints"), await app.value("given")]).toEqual(["3", "(1:2,2:4)"]);

  await app.visit("#queens?size=4&hide=tools");
  await expect(app.score).toHaveText("0 of 4");
  await expect(app.button("Hint")).toBeHidden();
});

test("a new sudoku comes in grades, and a hint's digit is no clue", async ({ app, page }) => {
  await app.open("#sudoku");
  await app.press("New puzzle");
  await expect(app.score).toHaveText("36 of 81");
  await app.press("Medium");
  await expect(app.note).toContainText("locked candidates");
  await expect(app.button("Medium")).toBeFocused();
  const clues = await app.value("given");
  expect(clues.replaceAll(".", "").length).toBeLessThan(36);
  await app.press("Hint", 2);
  await expect(page.locator("#hint-box")).toContainText("single");
  await app.press("Hint");
  await app.press("Place it");
  expect(await app.value("given")).toBe(clues);
  expect((await app.value("shown")).split(".")).toHaveLength(clues.split(".").length - 1);
});
