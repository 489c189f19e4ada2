import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serve } from "../../../scripts/lib/server.js";
import { SITE, inProject, test as base } from "./app.js";

export const test = base.extend({
  /** A host of the test's own, with the app at its root. */
  site: async ({ app }, use) => {
    const site = await serve({ "/": SITE });
    app.address = `${site.origin}/`;
    await use(site);
    site.close();
  },
  /** Makes folders that last as long as the test. */
  // eslint-disable-next-line no-empty-pattern -- Playwright requires the pattern
  newFolder: async ({}, use) => {
    const made = [];
    await use(() => made[made.push(mkdtempSync(join(tmpdir(), "chess board "))) - 1]);
    made.forEach((path) => rmSync(path, { recursive: true }));
  },
});

/** The flipper's wins, as stored for the copy of the site in that folder. */
export const storedWins = (page, folder = "/") =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key))?.progress.tallies.find(({ role }) => role === "flipper")?.won ?? 0, `impossible-chessboard:${folder}:progress`);

/** A copy of the site with another name for its .wasm, as a new release has. */
export function changedRelease(folder, name) {
  cpSync(SITE, folder, { recursive: true });
  const wasm = readdirSync(folder).find((file) => file.endsWith(".wasm"));
  renameSync(join(folder, wasm), join(folder, `${name}.wasm`));
  const page = readFileSync(join(folder, "index.html"), "utf8").replace(wasm, `${name}.wasm`);
  writeFileSync(join(folder, "index.html"), page);
  execFileSync(inProject("scripts/lib/stamp"), [folder]);
  return folder;
}

/** Waits for the offline copy. */
export const isKept = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.scriptURL === new URL("sw.js", location).href && navigator.serviceWorker.controller.state === "activated");
