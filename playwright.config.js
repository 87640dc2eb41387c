import { defineConfig } from "@playwright/test";
import { chromiumPath, quietFlags } from "./scripts/lib/browser.js";

export default defineConfig({
  testDir: "tests/browser",
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  use: {
    viewport: { width: 1366, height: 768 },
    // A test of offline use allows them; elsewhere they would only copy the site again and again.
    serviceWorkers: "block",
    launchOptions: { executablePath: chromiumPath, args: quietFlags },
  },
});
