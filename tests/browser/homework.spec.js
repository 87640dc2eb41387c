// A lesson that asks, from its writing to the marked class.

import fs from "node:fs";
import { expect, test } from "./harness.js";

const [LESSON, HAND_IN, LASTING] = ["lesson-2.txt", "hand-in-1.txt", "lasting-storage.json"].map(
  (name) => fs.readFileSync(`tests/fixtures/${name}`, "utf8"),
);

const card = (app) => app.page.getByRole("region", { name: "Lesson", exact: true });
const rows = (app) => app.page.locator("#class tbody tr");

function drop(page, files) {
  return page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, files);
}

test("a hosted lesson asks, outlasts its tab, and is handed in and marked", async ({
  app,
  page,
}) => {
  await page.route("**/week1.txt", (route) => route.fulfill({ body: LESSON }));
  await app.open("#sat?lesson=week1.txt");
  await expect(card(app).locator("em")).toHaveText("paragraph");
  await expect(card(app).locator(".math sub")).toHaveText("1,2");
  await expect(app.field("Speed")).toHaveValue("3");
  await app.press("This");
  await expect(card(app)).toContainText("Not yet. It is not this.");
  await expect(card(app)).not.toContainText("So it is.");
  await app.press("That");
  await expect(card(app)).toContainText("So it is.");

  await app.press("Next");
  await app.type("Your answer", 30);
  await expect(card(app)).toContainText("Not yet");
  await app.type("Your answer", 31);
  await expect(card(app)).toContainText("Right");
  await app.solveAtMax();
  await expect(card(app)).toContainText("Done");
  await app.press("Reset");
  await app.press("Next");
  await app.type("Your answer", 2);
  await expect(card(app)).not.toContainText("It is 0");
  await app.press("Run it, and see");
  await expect(card(app)).toContainText("Not as you predicted. It is 0.");
  await app.press("Next");
  await app.click([1, 3]);
  await app.type("Your answer", "=<b>hm</b>");
  await app.link();

  await page.addInitScript(() => location.host && sessionStorage.clear());
  await app.open("#sat?lesson=week1.txt:4");
  await expect(app.score).toHaveText("2 of 4");
  await app.press("Share");
  await app.field("What to share").selectOption("The lesson, from its start");
  await expect(app.field("Link")).toHaveValue(/#queens\?lesson=week1.txt$/);
  await app.press("Close");
  await app.press("Hand in");
  await expect(page.locator(".own-marks .signs")).toHaveText(["✓", "✓✓", "●✓", "●✗", "–"]);
  await app.press("Save file");
  await expect(app.alert).toContainText("Type your name");
  await app.field("Your name").fill("Bo <i>");
  const file = await app.saved("Save file");
  await app.press("Copy link");
  const link = await app.field("Link for your teacher").inputValue();
  await app.press("Forget my work");
  await page.getByRole("button", { name: /^Press again/ }).click();
  await expect(app.score).toHaveText("1 of 4");
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/Bo|hm|That/);

  await app.visit(new URL(link).hash);
  await expect(rows(app)).toHaveText([/^Bo <i>/]);
  const other = HAND_IN.replace("Six", "Ten");
  await drop(page, Object.entries({ file, HAND_IN, other, cut: file.slice(0, 90), LESSON }));
  const own = /^Bo <i>✓✓✓●✓●✗–6 of 8/;
  await expect(rows(app)).toHaveText([/another lesson/, /cut off/, /^Ada.*8 of 8/, own, own]);
  expect(await app.saved("Save CSV")).toContain("answered,'=<b>hm</b>,wrong,missing\n");
  await page.getByRole("button", { name: /^Ada, step 4/ }).click();
  await expect(app.status).toHaveText(/^Solved/);
  await expect(app.panel).toContainText("“Row by row.”");
  expect(await app.accessibilityProblems("#class")).toEqual([]);
});

test("stored homework opens, and another's link does not replace it", async ({ app, page }) => {
  await page.addInitScript((stored) => {
    for (const [key, value] of Object.entries(stored)) localStorage[key] = JSON.stringify(value);
  }, JSON.parse(LASTING)[0]);
  await app.open("#no-three?size=5&seed=7&given=(1:1,2:3,4:2)&mode=challenge&lesson=lines:2");
  await expect(app.score).toHaveText("3 of 10");
  await app.press("Next");
  await expect(card(app)).toContainText("As you predicted");
  await app.press("Previous");
  await expect(app.score).toHaveText("4 of 10");
  await app.press("Hand in");
  await expect(app.field("Your name")).toHaveValue("Ada");
  await expect(page.locator(".own-marks li").first()).toContainText("right");

  await app.press("Lessons");
  await app.press("Write a lesson");
  const [text, preview] = [app.field("The lesson's text"), app.field("Preview")];
  await expect(preview).toContainText("1 of 1 · A draft");
  await app.press("Add this view as a step");
  await expect(preview).toContainText("2 of 2");
  await expect(text).toHaveValue(/link: no-three\?size=5.*mode=challenge/);

  const words = "*a* <b>b</b> [c](javascript:x) [d](https://example.org) ![e](x.png) $5 or $6";
  const lesson = (version) => `lesson: A\nversion: ${version}\nstep: B\n${words}\nlink: queens\n`;
  await text.fill(lesson(2));
  await expect(preview.locator(".prose p > *")).toHaveText(["a", "d"]);
  await text.fill(lesson(1));
  await expect(preview.locator(".prose")).toHaveText(words);
  await text.fill(lesson(3));
  await expect(app.panel).toContainText("line 2:");
});
