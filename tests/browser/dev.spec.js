// scripts/dev, on a copy of the checkout. A stand-in for Trunk hands it the module that is built.

import { spawn } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test as withApp } from "./harness.js";

const TRUNK = `#!/bin/sh
if grep -q broken src/lib.rs; then echo "error: expected an item" >&2; exit 1; fi
cp -R "${path.resolve("target/site/lib")}" target/dev/trunk/
cat src/lib.rs >target/dev/trunk/lib/source.txt
`;

const test = withApp.extend({
  edit: async ({ app }, use, { outputDir: checkout }) => {
    for (const name of [
      "www",
      "examples",
      "docs",
      "README.md",
      "scripts",
      ".cargo",
      "LICENSE",
      "package.json",
    ])
      fs.cpSync(name, `${checkout}/${name}`, { recursive: true });
    fs.symlinkSync(path.resolve("node_modules"), `${checkout}/node_modules`);
    fs.mkdirSync(`${checkout}/src`);
    for (const name of ["Cargo.toml", "Cargo.lock", "src/lib.rs"])
      fs.writeFileSync(`${checkout}/${name}`, "");
    fs.writeFileSync(`${checkout}/trunk`, TRUNK, { mode: 0o755 });

    const env = { ...process.env, PATH: `${checkout}:${process.env.PATH}` };
    const dev = spawn(process.execPath, ["scripts/lib/dev.js", "0"], { cwd: checkout, env });
    const ended = new Promise((resolve) => dev.on("close", resolve));
    const greeting = new Promise((resolve) => dev.stdout.once("data", resolve));
    [app.site] = `${await Promise.race([greeting, ended])}`.match(/http\S+/);
    await use((name, change) => {
      const file = `${checkout}/${name}`;
      fs.writeFileSync(`${file}~`, change(fs.readFileSync(file, "utf8")));
      fs.renameSync(`${file}~`, file);
    });
    dev.kill();
    await ended;
    fs.rmSync(checkout, { recursive: true });
  },
});

test("scripts/dev shows each edit, also during and after a compile error", async ({
  app,
  page,
  edit,
}) => {
  await app.open("#queens?size=6");
  edit("src/lib.rs", () => "broken");
  await expect(page.locator("#build-errors")).toHaveText("error: expected an item");

  edit("www/css/theme.css", (css) => `${css}\nbody { --edited: yes; }`);
  await expect(page.locator("body")).toHaveCSS("--edited", "yes");
  edit("www/js/main.js", (js) => `${js}\ndocument.body.dataset.edited = "yes";`);
  await expect(page.locator("body")).toHaveAttribute("data-edited", "yes");
  await expect(page.locator("#build-errors")).toBeVisible();

  const reloaded = page.waitForEvent("load");
  edit("src/lib.rs", () => "mended");
  await reloaded;
  await app.expectPuzzle("queens");
  await expect(page.locator("#build-errors")).toHaveCount(0);
  const source = () => fetch(new URL("../lib/source.txt", document.scripts[0].src));
  const [response] = await Promise.all([page.waitForResponse(/source/), page.evaluate(source)]);
  expect(await response.text()).toBe("mended");
});

test("a release holds nothing of the reloader", () => {
  const files = fs.readdirSync("dist", { recursive: true });
  expect(files.join() + fs.readFileSync("dist/index.html")).not.toContain("reloader");
});
