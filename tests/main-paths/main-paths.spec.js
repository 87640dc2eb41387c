import { expect, pegboard } from "../browser/harness.js";
import { test } from "./harness.js";

// In turn, so that they share one browser.
test.describe.configure({ mode: "default" });

test("every puzzle is solved, by the same run as in the terminal", async ({ tab }) => {
  await tab.open("#queens");
  for (const { name } of pegboard("list").puzzles) {
    const link = name === "sat" ? "#sat?seed=1&given=(a|b)%26-a" : `#${name}?seed=1`;
    await tab.evaluate((link) => location.assign(link), link);
    await tab.expectCount(`#app[data-puzzle="${name}"]`).toBe(1);
    await tab.playAtMax();
    await tab.expectText("status").toMatch(/^Solved/);
    const withoutSpeed = async () => (await tab.link()).replace("&speed=max", "");
    await expect.poll(withoutSpeed).toBe(pegboard("solve", link).link);
  }
});

test("a point is dragged into a line and out of it, and the drag is undone", async ({ tab }) => {
  await tab.open("#no-three?size=7&given=(1:1,2:3,6:2)");
  await tab.hover(5, 1);
  await tab.mouse.down();
  await tab.hover(2, 4);
  await tab.expectText("status").toBe("(1, 1), (2, 3) and (3, 5) are in line.");
  await tab.hover(2, 5);
  await tab.mouse.up();
  await tab.expectValue("given").toBe("(1:1,2:3,3:6)");
  await tab.press("undo");
  await tab.expectValue("given").toBe("(1:1,2:3,6:2)");
});

test("a link opens the moment at which it was shared, and the run goes on", async ({ tab }) => {
  await tab.open("#no-three?size=12&solver=network&seed=1&given=(1:7)");
  await tab.press("step");
  await tab.expectValue("step").toMatch(/^[1-9]/);
  await tab.press("share");
  await tab.expectCount("dialog[open]").toBe(1);
  const [sentence, link] = [await tab.text("sentence"), await tab.link()];
  await tab.open(link);
  await tab.expectText("sentence").toBe(sentence);
  await tab.press("solve");
  await tab.expectText("sentence").not.toBe(sentence);
});

test("several workers hunt, and stop at Pause", async ({ tab }) => {
  await tab.open("#no-three?size=56&solver=search&seed=1");
  await tab.playAtMax();
  await tab.expectText("outlook").toContain("restarts a second, on 2 workers");
  await expect.poll(() => tab.evaluate(() => window.answering.size)).toBe(2);
  await tab.press("pause");
  await tab.expectText("outlook").toBe("");
  await tab.expectCount("[role=alert]").toBe(0);
});

test("a drag on the board selects no text", async ({ tab }) => {
  await tab.open("#queens");
  const selecting = () =>
    getComputedStyle(document.querySelector("#board canvas")).webkitUserSelect;
  expect(await tab.evaluate(selecting)).toBe("none");
});

test("a lesson, a race and an experiment open and run", async ({ tab }) => {
  await tab.open("#queens?lesson=clauses:1");
  await tab.expectCount("[aria-label=Lesson]").toBe(1);
  await tab.open("#queens?size=6&seed=1&solver=dpll&mode=race&vs=backtrack");
  await tab.playAtMax();
  await tab.expectText("status").toMatch(/^Solved/);
  await tab.open("#queens?size=6&seed=1&trials=3");
  await tab.press("solve");
  await tab.expectText("status").toBe("Finished: 3 trials.");
});
