// The main module comes at once, and each chunk when it is wanted or soon after.
import { readdirSync } from "node:fs";
import { DESKTOP, PHONE, ROUND, SITE, expect } from "./support/app.js";
import { MAIN_MODULE, CHUNK_LINKS, changedRelease, expectEveryChunk, hold, running, test } from "./support/hosting.js";

const CHUNKS = "**/chunk-*.wasm";
const chunkFiles = () =>
  readdirSync(SITE)
    .filter((file) => file.startsWith("chunk-"))
    .sort();
const current = (page) => page.locator(".sections [aria-current]");

/** The files of chunks that the page asks for from now on. */
function watchChunks(page) {
  const asked = [];
  page.on("request", (request) => asked.push(...(/chunk-[\w-]+\.wasm$/.exec(request.url()) ?? [])));
  return asked;
}

test("the warden's game and How? need only the main module", async ({ app, page }) => {
  await page.route(CHUNKS, (route) => route.abort());
  await app.open();
  await app.choose(42);
  for (const name of ["Done", "Send in the guesser", "How?"]) await app.press(name);
  await expect(page.getByRole("gridcell")).toHaveCount(2);
});

test("a link's own chunk is all that its page needs", async ({ app, page }) => {
  await app.freezeClock();
  const asked = watchChunks(page);
  for (const [link, chunk] of CHUNK_LINKS) {
    await page.goto("about:blank");
    asked.length = 0;
    await app.open(link);
    const needed = chunkFiles().filter((file) => file.includes(`-${chunk}-`));
    expect(needed).not.toEqual([]);
    expect(asked.sort(), link).toEqual(needed);
  }
});

test("the other chunks follow unasked, once each, and then no page needs the host", async ({ app, page, site }) => {
  const arrived = [];
  page.on("requestfinished", (request) => arrived.push(...(/chunk-[\w-]+\.wasm$/.exec(request.url()) ?? [])));
  await app.open();
  await expect.poll(() => [...arrived].sort()).toEqual(chunkFiles());
  site.close();
  await expectEveryChunk(app);
});

test("while a chunk loads there is its navigation and a loading line, and then its page has the focus", async ({
  app,
  page,
}) => {
  const release = await hold(page, CHUNKS);
  await app.open();
  for (const [section, tab] of [
    ["Teach", "Results"],
    ["Explore", "Sources"],
  ]) {
    await page.getByRole("link", { name: section, exact: true }).click();
    await expect(current(page)).toHaveText(section);
    await expect(page.getByRole("status")).toHaveText("Loading…");
    await expect(page.getByRole("link", { name: tab })).toBeVisible();
  }
  release();
  await expect(page.locator("h1")).toBeFocused();
  await expect(app.square(63)).toBeVisible();
  await expect(current(page)).toHaveText("Explore");
});

const firstHalf = async (route) => {
  const whole = await (await route.fetch()).body();
  await route.fulfill({ body: whole.subarray(0, whole.length >> 1), contentType: "application/wasm" });
};

for (const [fault, answer] of [
  ["cannot be reached", (route) => route.abort()],
  ["is missing", (route) => route.fulfill({ status: 404 })],
  ["is cut short", firstHalf],
]) {
  test(`a chunk that ${fault} is said to have failed, and Try again fetches it`, async ({ app, page }) => {
    await page.route(/chunk-explore-[\da-f]+\./, answer);
    await app.open("#/explore");
    await expect(app.alert()).toContainText("could not be downloaded");
    await app.arriveBy(() => app.press("Try again"));
    await expect(app.alert()).toContainText("could not be downloaded");
    await app.follow("Learn");
    await expect(app.alert()).toHaveCount(0);
    await app.follow("Explore");
    await app.expectAccessible();
    await page.unrouteAll({ behavior: "wait" });
    await app.press("Try again");
    await expect(app.square(63)).toBeVisible();
    await expect(page.locator("h1")).toBeFocused();
  });
}

test("on a host that gives .wasm the wrong type, every chunk still runs", async ({ app, site }) => {
  site.types[".wasm"] = "application/octet-stream";
  await app.open("#/train/xor");
  await expectEveryChunk(app);
});

test("a tab that is open during an update reloads only when it is told to, and keeps its round", async ({
  app,
  page,
  site,
  newFolder,
}) => {
  const release = await hold(page, /chunk-(?!.*play)/);
  await app.open(`${ROUND}&help=none`);
  const written = page.getByLabel("Value, as a number");
  await written.fill("37");
  site.folders["/"] = changedRelease(newFolder(), "second");
  // The chunks that were on their way are gone. That alone interrupts nothing.
  const isGone = page.waitForResponse(/chunk-(?!.*play)/);
  release();
  expect((await isGone).status()).toBe(404);
  await expect(written).toHaveValue("37");

  await page.getByRole("link", { name: "Train", exact: true }).click();
  await expect(app.alert()).toContainText("has been updated");
  expect(await running(page)).not.toBe("second");
  await Promise.all([page.waitForEvent("load"), app.press("Reload")]);
  await app.ready();
  expect(await running(page)).toBe("second");
  await expect(page).toHaveURL(/#\/train$/);
  await expect(app.button("Export")).toBeAttached();
  await app.arriveBy(() => page.goBack());
  await expect(written).toHaveValue("37");
});

for (const viewport of [PHONE, DESKTOP]) {
  test(`a press before the app has come shows the key, and the app goes on from there, at ${viewport.width}`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize(viewport);
    const release = await hold(page, MAIN_MODULE);
    await page.goto(app.address, { waitUntil: "commit" });
    await expect(page.locator("html")).toHaveClass("starting");
    await expect(page.locator("#app button:enabled")).toHaveCount(0);
    const link = page.getByRole("link", { name: "Square 42", exact: true });
    const [place, coins] = [await link.boundingBox(), await page.locator(".heads").getAttribute("d")];
    await link.click();
    await expect(link.locator("svg")).toBeVisible();
    await expect(page.locator(".grid-of-links a > svg:visible")).toHaveCount(1);
    expect(await link.boundingBox()).toEqual(place);
    release();
    await app.ready();
    await app.expectMarked("key", [42]);
    await expect(page.locator(".heads")).toHaveAttribute("d", coins);
    const now = await app.square(42).boundingBox();
    for (const side of ["x", "y", "width"]) expect(now[side]).toBeCloseTo(place[side], 0);
    await expect(page.locator(".loading")).toHaveCount(0);
  });
}

test("a chunk that hangs can be asked for again after 15 seconds", async ({ app, page }) => {
  await app.freezeClock();
  await page.route(/chunk-teach-[\da-f]+\./, () => {}, { times: 1 });
  await app.open(ROUND);
  await page.getByRole("link", { name: "Teach", exact: true }).click();
  await expect(page.locator(".awaited")).toBeAttached();
  await page.clock.runFor(15_000);
  await page.clock.resume();
  await app.press("Try again");
  await expect(page.getByRole("link", { name: "Present" })).toBeVisible();
});
