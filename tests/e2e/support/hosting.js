import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serve } from "./server.js";
import { SITE, expect, test as base } from "./app.js";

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
  page.evaluate(
    (key) => JSON.parse(localStorage.getItem(key))?.progress.tallies.find(({ role }) => role === "flipper")?.won ?? 0,
    `impossible-chessboard:${folder}:progress`,
  );

const RELEASE_ID = /app-(\w+)\.wasm/;
export const MAIN_MODULE = "**/app-*.wasm";

/** A copy of the site under another release id, which is in the name of every asset. */
export function changedRelease(folder, id) {
  const [, built] = RELEASE_ID.exec(readdirSync(SITE).join());
  for (const file of readdirSync(SITE)) {
    const content = readFileSync(join(SITE, file));
    const namesAssets = /\.html$|^sw\.js$/.test(file);
    writeFileSync(
      join(folder, file.replace(built, id)),
      namesAssets ? content.toString().replaceAll(built, id) : content,
    );
  }
  return folder;
}

/** The id of the release that the page runs. */
export const running = async (page) => JSON.parse(await page.locator("#release").textContent()).id;

/** Keeps the matching requests waiting. Returns what lets them go. */
export async function hold(page, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.fallback()));
  return release;
}

/** Waits for the offline copy. */
export const isKept = (page) =>
  page.waitForFunction(
    () =>
      navigator.serviceWorker.controller?.scriptURL === new URL("sw.js", location).href &&
      navigator.serviceWorker.controller.state === "activated",
  );

/** A link for each way into a chunk, with that chunk's name. */
export const CHUNK_LINKS = [
  ["#/play/guesser", "play"],
  ...["#/learn", "#/learn/binary", "#/how"].map((link) => [link, "learn"]),
  ...["#/explore", "#/explore/checkerboard"].map((link) => [link, "explore"]),
  ...["#/train", "#/play/two", "#/play/trick/amaze"].map((link) => [link, "train"]),
  ...["#/teach", "#/homework?seed=7", "#/print?copies=1"].map((link) => [link, "teach"]),
];

export async function expectEveryChunk(app) {
  for (const [link] of CHUNK_LINKS) {
    await app.goTo(link);
    await expect(app.page.getByText("could not be downloaded"), link).toHaveCount(0);
  }
}
