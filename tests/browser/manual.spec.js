import fs from "node:fs";
import { expect, PHONE, test } from "./harness.js";

const pages = () => fs.readdirSync("dist/manual");
const read = (name) => fs.readFileSync(`dist/manual/${name}`, "utf8");

test("the manual has every page of the docs, and its links lead somewhere", () => {
  const docs = fs.readdirSync("docs").filter((name) => name.endsWith(".md"));
  const wanted = [...docs.map((name) => name.replace(/md$/, "html")), "index.html"];
  expect(pages().toSorted()).toEqual(wanted.toSorted());
  const broken = pages().flatMap((from) =>
    [...read(from).matchAll(/ (?:href|src)="(?!https:|\.\.\/["#])([^"#]*)#?([^"]*)"/g)]
      .filter(([, file, id]) => !read(file || from).includes(id && ` id="${id}"`))
      .map(([link]) => from + link),
  );
  expect(broken).toEqual([]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the manual fits, and its examples open in the playground", async ({ app, page }) => {
    await page.goto(`${app.site}manual/`);
    expect(await app.accessibilityProblems()).toEqual([]);
    await page.getByRole("link", { name: /^Architecture/ }).click();
    await app.expectAccessible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await page
      .getByRole("link", { name: /^#queens/ })
      .first()
      .click();
    await app.expectPuzzle("queens");
  });
});
