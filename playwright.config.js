import { defineConfig } from "@playwright/test";
import { chromiumPath, quietFlags } from "./scripts/lib/browser.js";

const DISABLED_FEATURES = [
  // Each test opens a window, and these would spend a second on its address bar and a spare process.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "InitialWebUI",
  "WebUIReloadButton",
  "WebUIToolbar",
  "PreloadTopChromeWebUI",
  "SpareRendererForSitePerProcess",
  // With it, the headless shell crashes where WebAssembly reads past its memory, and should trap.
  "WebAssemblyTrapHandler",
  // This list replaces Playwright's own, so it repeats what the tests need of that.
  "AimEnabled",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  "SuppressFullscreenFromUnfocusedView",
];

export default defineConfig({
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  // One more than two cores, since a test spends part of its time waiting.
  workers: 3,
  // A test that passes only at the second try is listed as flaky, and is to be mended.
  retries: process.env.PEGBOARD_MAY_SKIP === undefined ? 0 : 1,
  fullyParallel: true,
  grepInvert: process.env.PEGBOARD_SLOW_TESTS ? undefined : /@slow/,
  forbidOnly: Boolean(process.env.CI),
  use: {
    viewport: { width: 1366, height: 768 },
    // A test of offline use allows them; elsewhere they would only copy the site again and again.
    serviceWorkers: "block",
    launchOptions: {
      executablePath: chromiumPath,
      args: [...quietFlags, `--disable-features=${DISABLED_FEATURES}`],
    },
  },
  // The first three run their files' tests in turn, so they start first.
  projects: [
    { name: "firefox", testDir: "tests/main-paths" },
    { name: "webkit", testDir: "tests/main-paths" },
    { name: "installs", testDir: "tests/installs" },
    { name: "chromium", testDir: "tests/browser" },
  ],
});
