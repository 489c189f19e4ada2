// The ways that the site reaches people: offline, upgraded, zipped, and as one file.
import { copyFileSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import { PDFDocument } from "pdf-lib";
import { App, ROUND, SITE, expect, inProject } from "./support/app.js";
import { changedRelease, expectEveryChunk, isKept, running, storedWins, test } from "./support/hosting.js";

test.use({ serviceWorkers: "allow" });

/** The manual is the one place that states it. */
const SIZE_LIMIT = Number(/The tests fail above (\d+) KB/.exec(readFileSync(inProject("docs/speed.md"), "utf8"))[1]);

/** Asks for an update as a visit does, and tells whether the new worker was installed. */
const update = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    // The browser's own check may have found it first.
    const begun = registration.installing ?? registration.waiting;
    const found = new Promise((done) =>
      registration.addEventListener("updatefound", () => done(registration.installing)),
    );
    if (!begun) await registration.update();
    const worker = begun ?? (await found);
    while (!["installed", "activating", "activated", "redundant"].includes(worker.state))
      await new Promise((done) => (worker.onstatechange = done));
    return worker.state === "redundant" ? "refused" : "installed";
  });

test(`at most ${SIZE_LIMIT} KB, gzipped, is downloaded before the board is playable`, async ({ app, page }) => {
  // The rest is fetched after a pause, which now never ends.
  await app.freezeClock();
  const files = new Set();
  page.on(
    "request",
    (request) =>
      request.url().startsWith(app.address) &&
      files.add(new URL(request.url()).pathname.split("/").pop() || "index.html"),
  );
  await app.open();
  expect([...files].filter((file) => /\.wasm$|^words-/.test(file))).toHaveLength(2);
  const sizes = [...files].map((file) => gzipSync(readFileSync(`${SITE}/${file}`)).length);
  expect(sizes.reduce((total, size) => total + size)).toBeLessThanOrEqual(SIZE_LIMIT * 1000);
});

test("the styles need nothing newer than Safari 16.4, Chrome 100 or Firefox 100", () => {
  const styles = readFileSync(`${SITE}/index.html`, "utf8")
    .match(/<style>.*?<\/style>/gs)
    .join()
    .replace(/\/\*.*?\*\//gs, "");
  expect(styles).toContain("@media");
  expect(styles.match(/@container/g), "only for paper on its side").toHaveLength(1);
  expect(
    styles.match(
      /:has\(|\dcq[whib]|color-mix\(|light-dark\(|oklch\(|subgrid|@media[^{]*[<>]|[;{]\s*&|[;{]\s*(rotate|scale|translate|mask|mask-image):/g,
    ),
  ).toBeNull();
});

test("after one visit it can be installed, and opens with the server gone", async ({ app, page, context, site }) => {
  await app.open();
  await isKept(page);
  const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  site.close();
  await app.open("index.html#/learn/binary");
  await expectEveryChunk(app);
  await app.goTo(ROUND);
  await app.winRound();
});

test("a new release runs, whole, at the next load, and interrupts no round", async ({ app, page, site, newFolder }) => {
  await app.open(ROUND);
  await isKept(page);
  const old = await running(page);
  const broken = changedRelease(newFolder(), "broken");
  rmSync(join(broken, "app-broken.wasm"));
  site.folders["/"] = broken;
  expect(await update(page)).toBe("refused");
  site.folders["/"] = SITE;
  await app.reload();
  expect(await running(page)).toBe(old);

  await app.choose(15);
  site.folders["/"] = changedRelease(newFolder(), "second");
  expect(await update(page)).toBe("installed");
  await app.press("Find the Key");
  await expect(app.outcome()).toHaveAttribute("data-outcome", "won");
  site.close();
  await app.reload();
  expect(await running(page)).toBe("second");
  await expect.poll(() => storedWins(page)).toBe(1);
});

test("two copies on one host keep apart", async ({ app, page, context, site, newFolder }) => {
  site.folders["/inner/"] = changedRelease(newFolder(), "inner");
  const inner = new App(await context.newPage(), `${app.address}inner/`);
  for (const copy of [app, inner]) {
    await copy.open("#/play");
    await isKept(copy.page);
  }
  await inner.winRound();
  site.folders["/"] = changedRelease(newFolder(), "second");
  expect(await update(page)).toBe("installed");
  site.close();
  for (const [copy, id, folder, wins] of [
    [app, "second", "/", 0],
    [inner, "inner", "/inner/", 1],
  ]) {
    await copy.open();
    expect(await running(copy.page)).toBe(id);
    await expect.poll(() => storedWins(copy.page, folder)).toBe(wins);
  }
});

test("plain Trunk's build plays, and opens every section in both languages", async ({ app, page, site }) => {
  site.folders["/"] = inProject("target/development");
  await app.open(ROUND);
  await app.winRound();
  await expectEveryChunk(app);
  await page.locator(".language select").selectOption("es");
  await expect(page.locator(".sections a").first()).toHaveText("Juega");
});

test("a development server takes over from a cached release", async ({ app, page, site }) => {
  await app.open();
  await isKept(page);
  site.folders["/"] = inProject("target/development");
  await app.reload();
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([]);
  await app.reload();
  await expect(page.locator("#release")).toHaveCount(0);
});

test("a chunk that fails once and then loads still leaves an offline copy", async ({ app, page, site }) => {
  const chunk = `/${readdirSync(SITE).find((file) => /^chunk-teach-[\da-f]+\.wasm/.test(file))}`;
  site.answers[chunk] = { status: 503 };
  await app.open("#/teach");
  await expect(app.alert()).toContainText("could not be downloaded");
  delete site.answers[chunk];
  await app.press("Try again");
  await isKept(page);
  site.close();
  await app.reload();
  await expect(page.getByRole("link", { name: "Present" })).toBeVisible();
});

test("on a host that drops .html, the article opens offline, and links lead to the home page", async ({
  app,
  page,
  site,
}) => {
  site.answers["/how-it-works"] = { status: 200, page: readFileSync(`${SITE}/how-it-works.html`, "utf8") };
  await app.open("how-it-works");
  await isKept(page);
  site.close();
  await app.reload();
  await app.goTo("#/teach/homework");
  await expect(page.locator("[data-shared-link]")).toContainText(`${app.address}#/homework`);
});

for (const [fate, answer] of [
  ["removed", { status: 404, page: "<h1>Gone</h1>" }],
  ["replaced", { status: 200, page: "<h1>Gone</h1>" }],
]) {
  test(`the offline copy lets go of a site that is ${fate}`, async ({ app, page, site }) => {
    await app.open(ROUND);
    await isKept(page);
    Object.assign(site.answers, { "/": answer, "/index.html": answer });
    await app.reload();
    // Names only: to open a cache while the worker deletes it would make it again.
    await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([]);
    await page.reload();
    await expect(page.getByRole("heading")).toHaveText("Gone");
  });
}

test("the offline copy outlasts a host that is down", async ({ app, page, context, site }) => {
  await app.open(ROUND);
  await isKept(page);
  Object.assign(site.answers, { "/": { status: 503 }, "/index.html": { status: 503 } });
  await context.serviceWorkers()[0].evaluate("review()");
  await app.reload();
  await app.winRound();
});

test("a deleted cache refills", async ({ app, page, site }) => {
  const cacheSizes = () =>
    page.evaluate(async () =>
      Promise.all((await caches.keys()).map(async (name) => (await (await caches.open(name)).keys()).length)),
    );
  await app.open(ROUND);
  await isKept(page);
  const whole = await cacheSizes();
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await app.reload();
  await expect.poll(cacheSizes).toEqual(whole);
  site.close();
  await app.reload();
  await app.winRound();
});

test("a host that refuses folder addresses and strips comments gets an offline copy", async ({ app, page, site }) => {
  site.answers["/"] = { status: 403 };
  site.answers["/index.html"] = {
    status: 200,
    page: readFileSync(`${SITE}/index.html`, "utf8").replace(/<!--.*?-->/gs, ""),
  };
  await app.open(`index.html${ROUND}`);
  await isKept(page);
  site.close();
  await app.reload();
  await app.winRound();
});

test("the unpacked archive plays a round", async ({ app, site, newFolder }) => {
  const folder = newFolder();
  const files = unzipSync(readFileSync(inProject("package/impossible-chessboard.zip")));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  site.folders["/"] = folder;
  await app.open("#/play");
  await app.winRound();
});

test("the single file plays, remembers, holds every chunk and prints", async ({ app, page, newFolder }) => {
  const file = join(newFolder(), "impossible-chessboard.html");
  copyFileSync(inProject("package/impossible-chessboard.html"), file);
  app.address = pathToFileURL(file).href;
  await app.open(ROUND);
  await app.expectMarked("flip", [15]);
  await app.winRound();
  await app.press("Play");
  await app.reload();
  await expect.poll(() => storedWins(page)).toBe(1);
  await expectEveryChunk(app);
  await page.goto(`${app.address}#/print?copies=1&answers=yes`);
  await expect(page.locator(".sheet")).toHaveCount(2);
  expect((await PDFDocument.load(await page.pdf())).getPageCount()).toBe(2);
});
