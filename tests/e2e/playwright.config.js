import { fileURLToPath } from "node:url";
import { defineConfig } from "@playwright/test";

// Text is measured to the pixel, so on Linux the browsers see no fonts but these.
process.env.FONTCONFIG_FILE ??= fileURLToPath(new URL("support/fonts.conf", import.meta.url));

export default defineConfig({
  testDir: ".",
  // scripts/test sets this, and says so, on a system that has no WebKit.
  testIgnore: process.env.NO_WEBKIT ? "webkit.spec.js" : [],
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: "dot",
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 1280, height: 720 },
    actionTimeout: 20_000,
    contextOptions: { reducedMotion: "reduce" },
    serviceWorkers: "block",
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
});
