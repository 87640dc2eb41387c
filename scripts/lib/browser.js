// How the tests and the benchmark start Chromium.

import { execFileSync } from "node:child_process";

export const chromiumPath =
  process.env.CHROMIUM || execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();

export const quietFlags = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];
