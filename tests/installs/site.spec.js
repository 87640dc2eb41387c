import { blocks, expect, test } from "./stranger.js";

test("an archive of the site runs under a sub-path of a plain server", async ({
  stranger,
  app,
  page,
}) => {
  stranger.install("The site", { made: "target" });
  const server = await stranger.serve();
  const failures = [];
  page.on("response", (response) => response.status() >= 400 && failures.push(response.url()));
  // People leave the last slash out.
  app.site = `${server}maths/pegboard`;
  await app.open("#no-three?size=20&seed=1");
  await app.field("Speed").selectOption("Max");
  await app.press("Solve");
  await expect(app.status).toHaveText(/^Solved: 40 points/);
  expect(failures).toEqual([]);

  const [html] = blocks("libraries", "In a page", "html");
  stranger.write("index.html", html.replace("node_modules/", "maths/"));
  await page.goto(server);
  await expect(page.locator("output")).toHaveText(/^Solved: 24 points/);
});
