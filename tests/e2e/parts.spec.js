// The site comes in parts: the first at once, and each of the others when it is wanted or soon after.
import { readdirSync } from "node:fs";
import { ROUND, SITE, expect } from "./support/app.js";
import { PART_LINKS, changedRelease, expectEveryPart, test } from "./support/hosting.js";

const PARTS = "**/part-*.wasm";
const FIRST_PART = "**/*_bg.wasm";
const partFiles = () => readdirSync(SITE).filter((file) => file.startsWith("part-")).sort();
const current = (page) => page.locator(".sections [aria-current]");

/** Keeps the matching requests waiting. Returns what lets them go. */
async function hold(page, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.fallback()));
  return release;
}

/** The files of parts that the page asks for from now on. */
function watchParts(page) {
  const asked = [];
  page.on("request", (request) => asked.push(...(/part-[\w-]+\.wasm$/.exec(request.url()) ?? [])));
  return asked;
}

test("rounds and the warden's game need only the first part", async ({ app, page }) => {
  await page.route(PARTS, (route) => route.abort());
  await app.open(ROUND);
  await app.winRound();
  for (const mode of ["guesser", "trick/assistant", "trick/magician", "warden"]) {
    await app.goTo(`#/play/${mode}`);
    await expect(app.square(63)).toBeVisible();
  }
});

test("a link's own part is asked for beside the first, and is all that its page needs", async ({ app, page }) => {
  await app.freezeClock();
  const asked = watchParts(page);
  for (const [link, part] of PART_LINKS) {
    await page.goto("about:blank");
    asked.length = 0;
    const release = await hold(page, FIRST_PART);
    await page.goto(app.address + link, { waitUntil: "commit" });
    const needed = partFiles().filter((file) => file.includes(`-${part}-`));
    expect(needed).not.toEqual([]);
    await expect.poll(() => [...asked].sort(), link).toEqual(needed);
    release();
    await app.ready();
    expect(asked.sort(), link).toEqual(needed);
  }
});

test("the other parts follow unasked, once each, and then no page needs the host", async ({ app, page, site }) => {
  const arrived = [];
  page.on("requestfinished", (request) => arrived.push(...(/part-[\w-]+\.wasm$/.exec(request.url()) ?? [])));
  await app.open();
  await expect.poll(() => [...arrived].sort()).toEqual(partFiles());
  site.close();
  await expectEveryPart(app);
});

test("while a part loads there is its navigation and a loading line, and then its page has the focus", async ({ app, page }) => {
  const release = await hold(page, PARTS);
  await app.open(ROUND);
  for (const [section, tab] of [["Teach", "Results"], ["Explore", "Sources"]]) {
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
  test(`a part that ${fault} is said to have failed, and Try again fetches it`, async ({ app, page }) => {
    await page.route(/part-explore-\d/, answer);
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

test("on a host that gives .wasm the wrong type, every part still runs", async ({ app, site }) => {
  site.types[".wasm"] = "application/octet-stream";
  await app.open("#/train/xor");
  await expectEveryPart(app);
});

test("a tab that is open during an update reloads to the page asked for, and keeps its round", async ({ app, page, site, newFolder }) => {
  const release = await hold(page, PARTS);
  await app.open(`${ROUND}&help=none`);
  const written = page.getByLabel("Value, as a number");
  await written.fill("37");
  site.folders["/"] = changedRelease(newFolder(), "second");
  // The parts that were on their way are gone. That alone interrupts nothing.
  const isGone = page.waitForResponse("**/part-teach-*");
  release();
  expect((await isGone).status()).toBe(404);
  await expect(written).toHaveValue("37");
  await expect(page.locator("#wasm")).not.toHaveAttribute("href", /second/);

  await page.getByRole("link", { name: "Train", exact: true }).click();
  await expect(page.locator("#wasm")).toHaveAttribute("href", /second/);
  await app.ready();
  await expect(page).toHaveURL(/#\/train$/);
  await expect(app.button("Export")).toBeAttached();
  await app.arriveBy(() => page.goBack());
  await expect(written).toHaveValue("37");
});

test("until the app has come, the welcome is plainly not ready", async ({ app, page }) => {
  const release = await hold(page, FIRST_PART);
  await page.goto(app.address, { waitUntil: "commit" });
  const picture = page.locator(".welcome .board > svg").first();
  await expect(page.locator(".welcome .board .loading")).toHaveText("Loading…");
  await expect(picture).toHaveCSS("opacity", "0.45");
  await expect(page.locator("#app button:enabled")).toHaveCount(0);
  release();
  await app.ready();
  await expect(picture).toHaveCSS("opacity", "1");
  await expect(page.locator(".loading")).toHaveCount(0);
});
