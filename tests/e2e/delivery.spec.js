// The ways that the site reaches people: offline, upgraded, zipped, and as one file.
import { execFileSync } from "node:child_process";
import { copyFileSync, cpSync, mkdtempSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import { PDFDocument } from "pdf-lib";
import { App, ROUND, expect, inProject, test as base } from "./support/app.js";
import { serve } from "../../scripts/lib/server.js";

const test = base.extend({
  scratch: async ({ app }, use) => {
    const made = [];
    const host = await serve({ "/": inProject("dist") });
    app.address = `${host.origin}/`;
    const folder = () => made[made.push(mkdtempSync(join(tmpdir(), "chess board "))) - 1];
    await use({ host, folder });
    host.close();
    made.forEach((path) => rmSync(path, { recursive: true }));
  },
});
test.use({ serviceWorkers: "allow" });

/** A copy of the site with another description and another name for its .wasm, as a new release has. */
function changedRelease(folder, name) {
  cpSync(inProject("dist"), folder, { recursive: true });
  const wasm = readdirSync(folder).find((file) => file.endsWith(".wasm"));
  renameSync(join(folder, wasm), join(folder, `${name}.wasm`));
  const page = readFileSync(join(folder, "index.html"), "utf8").replace(wasm, `${name}.wasm`);
  writeFileSync(join(folder, "index.html"), page.replace(/<!-- release.*/, ""));
  execFileSync(inProject("scripts/lib/stamp"), [folder]);
  return folder;
}

const isKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.scriptURL === new URL("sw.js", location).href && navigator.serviceWorker.controller.state === "activated");
const running = (page) => page.locator("#wasm").getAttribute("href");

/** Asks for an update as a visit does, and tells how the new worker ended up. */
const update = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    const found = new Promise((done) => registration.addEventListener("updatefound", () => done(registration.installing)));
    await registration.update();
    const worker = registration.installing ?? (await found);
    while (!["activated", "redundant"].includes(worker.state)) await new Promise((done) => (worker.onstatechange = done));
    return worker.state;
  });

test("the whole site is at most 250 KB gzipped", () => {
  const sizes = readdirSync(inProject("dist")).map((file) => gzipSync(readFileSync(inProject(`dist/${file}`))).length);
  expect(sizes.reduce((total, size) => total + size)).toBeLessThanOrEqual(250_000);
});

test("after one visit it can be installed, and opens with the server gone", async ({ app, page, context, scratch }) => {
  await app.open();
  await isKept(page);
  const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  scratch.host.close();
  await app.open("index.html#/learn/binary");
  await app.open(ROUND);
  await app.winRound();
});

test("a new release replaces the old one whole, without interrupting a round", async ({ app, page, scratch }) => {
  await app.open(ROUND);
  await isKept(page);
  const old = await running(page);
  const broken = changedRelease(scratch.folder(), "broken");
  rmSync(join(broken, "broken.wasm"));
  scratch.host.folders["/"] = broken;
  expect(await update(page)).toBe("redundant");
  scratch.host.folders["/"] = inProject("dist");
  await app.reload();
  expect(await running(page)).toBe(old);

  await app.choose(15);
  scratch.host.folders["/"] = changedRelease(scratch.folder(), "second");
  expect(await update(page)).toBe("activated");
  await app.press("Find the Key");
  await expect(app.outcome()).toHaveAttribute("data-outcome", "won");
  scratch.host.close();
  await app.reload();
  expect(await running(page)).toContain("second.wasm");
  await expect(page.getByText("Won 1 of 1")).toBeVisible();
});

test("two copies on one host keep apart", async ({ app, page, context, scratch }) => {
  scratch.host.folders["/inner/"] = changedRelease(scratch.folder(), "inner");
  const inner = new App(await context.newPage(), `${app.address}inner/`);
  for (const copy of [app, inner]) {
    await copy.open();
    await isKept(copy.page);
  }
  await inner.winRound();
  for (const name of ["second", "third"]) {
    scratch.host.folders["/"] = changedRelease(scratch.folder(), name);
    expect(await update(page)).toBe("activated");
  }
  scratch.host.close();
  for (const [copy, wasm, tally] of [[app, "third", "Won 0 of 0"], [inner, "inner", "Won 1 of 1"]]) {
    await copy.open();
    expect(await running(copy.page)).toContain(wasm);
    await expect(copy.page.getByText(tally)).toBeVisible();
  }
});

test("a development server takes over from a cached release", async ({ app, page, scratch }) => {
  await app.open();
  await isKept(page);
  const served = changedRelease(scratch.folder(), "development");
  copyFileSync(inProject("web/sw.js"), join(served, "sw.js"));
  scratch.host.folders["/"] = served;
  await page.reload();
  await expect(page.locator("#wasm")).toHaveAttribute("href", /development/);
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
});

test("the unpacked archive plays a round", async ({ app, scratch }) => {
  const folder = scratch.folder();
  const files = unzipSync(readFileSync(inProject("package/impossible-chessboard.zip")));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  scratch.host.folders["/"] = folder;
  await app.open();
  await app.winRound();
});

test("the single file plays, remembers, follows links and prints", async ({ app, page, scratch }) => {
  const file = join(scratch.folder(), "impossible-chessboard.html");
  copyFileSync(inProject("package/impossible-chessboard.html"), file);
  app.address = pathToFileURL(file).href;
  await app.open(ROUND);
  expect(await app.marked("flip")).toEqual([15]);
  await app.winRound();
  await app.press("Play");
  await app.reload();
  await expect(page.getByText("Won 1 of 1")).toBeVisible();
  await app.follow("Print");
  await expect(page.locator(".sheet")).toHaveCount(2);
  expect((await PDFDocument.load(await page.pdf())).getPageCount()).toBe(2);
});
