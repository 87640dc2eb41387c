// These install the last commit. Each makes a release build, so only scripts/try-installs runs them.

import path from "node:path";
import { pathToFileURL } from "node:url";
import { blocks, expect, test } from "./stranger.js";

test.describe.configure({ mode: "default", timeout: 30 * 60_000 });

const REPOSITORY = pathToFileURL(".").href;

/** Cargo installs into the stranger's folder, and keeps built dependencies for the next time. */
const variablesOf = ({ folder }) => ({
  REPOSITORY,
  CARGO_INSTALL_ROOT: folder,
  CARGO_TARGET_DIR: path.resolve("target/installs"),
  CARGO_PROFILE_DEV_OPT_LEVEL: "0",
  PATH: `${folder}/bin${path.delimiter}${process.env.PATH}`,
});

function expectInstalled(stranger, printed) {
  expect(stranger.run("command -v pegboard", variablesOf(stranger))).toContain(stranger.folder);
  expect(printed).toContain("Solved: 40 points");
}

test("the command installs from a git URL", { tag: "@slow" }, ({ stranger }) => {
  const [commands] = blocks("installing", "The command", "sh");
  expectInstalled(stranger, stranger.run(commands, variablesOf(stranger)));
});

test("the packaged crate gives the command and the library", { tag: "@slow" }, ({ stranger }) => {
  const variables = variablesOf(stranger);
  stranger.run('git clone --quiet "$REPOSITORY" clone', variables);
  const checkout = `${stranger.folder}/clone`;
  const printed = stranger.install("The crate", { made: "target/package", checkout, variables });
  expectInstalled(stranger, printed);

  stranger.run("cd pegboard-*/ && cargo test --locked --no-run && cargo test --doc", variables);

  // A new project has no lock file, so this takes the newest dependencies.
  stranger.run("cargo new --vcs none program", variables);
  stranger.write("program/src/main.rs", blocks("libraries", "In Rust", "rust")[0]);
  const run = "cd program && cargo add --no-default-features --path ../pegboard-*/ && cargo run";
  expect(stranger.run(run, variables)).toBe(blocks("libraries", "In Rust", "text")[0]);
});
