import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serve } from "./server.js";
import { SITE, expect, inProject, test as base } from "./app.js";

export const test = base.extend({
  /** A host of the test's own, with the app at its root. */
  site: async ({ app, serviceWorkers }, use) => {
    if (serviceWorkers === "allow") await stopLingeringWorkers(app.page);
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

/** A copy of the site in which each .wasm has another name, as in a new release. The first part's is `name`.wasm. */
export function changedRelease(folder, name) {
  cpSync(SITE, folder, { recursive: true });
  const renamed = (file) => (file.startsWith("part-") ? file.replace(".wasm", `-of-${name}.wasm`) : `${name}.wasm`);
  for (const file of readdirSync(folder)) {
    const path = join(folder, file);
    if (file.endsWith(".wasm")) renameSync(path, join(folder, renamed(file)));
    if (file.endsWith(".html")) writeFileSync(path, readFileSync(path, "utf8").replace(/(part|impossible-chessboard)-[\w-]+\.wasm/g, renamed));
  }
  execFileSync(inProject("scripts/lib/stamp"), [folder]);
  return folder;
}

/** Waits for the offline copy. */
export const isKept = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.scriptURL === new URL("sw.js", location).href && navigator.serviceWorker.controller.state === "activated");

/** A link for each way into a part that is fetched apart, with that part's name. */
export const PART_LINKS = [
  ...["#/learn", "#/learn/binary", "#/how"].map((link) => [link, "learn"]),
  ...["#/explore", "#/explore/checkerboard"].map((link) => [link, "explore"]),
  ...["#/train", "#/play/two", "#/play/trick/amaze"].map((link) => [link, "train"]),
  ...["#/teach", "#/learn/teachers", "#/homework?seed=7", "#/print?copies=1"].map((link) => [link, "teach"]),
];

export async function expectEveryPart(app) {
  for (const [link] of PART_LINKS) {
    await app.goTo(link);
    await expect(app.page.getByText("could not be downloaded"), link).toHaveCount(0);
  }
}

/**
 * A new worker takes over when the old one has stopped. A request can wake the old one just then, and Chromium
 * leaves it running while a test is attached. This stops it, if a new one has waited for three seconds.
 */
async function stopLingeringWorkers(page) {
  const [protocol, versions] = [await page.context().newCDPSession(page), new Map()];
  const stopBefore = ({ versionId, registrationId }) => {
    if (versions.get(versionId).status !== "installed") return;
    const old = [...versions.values()].find((one) => one.registrationId === registrationId && one.status === "activated");
    // The test may have ended meanwhile.
    if (old) protocol.send("ServiceWorker.stopWorker", { versionId: old.versionId }).catch(() => {});
  };
  protocol.on("ServiceWorker.workerVersionUpdated", (updated) => updated.versions.forEach((one) => versions.set(one.versionId, one)));
  let waiting = [];
  const timer = setInterval(() => {
    waiting.forEach(stopBefore);
    waiting = [...versions.values()].filter(({ status }) => status === "installed");
  }, 3000);
  page.once("close", () => clearInterval(timer));
  await protocol.send("ServiceWorker.enable");
}
