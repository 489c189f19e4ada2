import { readFileSync } from "node:fs";
import { App, PHONE, ROUND, expect, inProject, test } from "./support/app.js";
import { PROGRESS_KEY, SPOILERS } from "./support/storage.js";

const VERSION_1 = readFileSync(inProject("tests/fixtures/progress/version-1.json"), "utf8");
const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const upload = (page, text) =>
  page
    .getByLabel("Import")
    .setInputFiles({ name: "progress.json", mimeType: "application/json", buffer: Buffer.from(text) });

async function download(app, name) {
  const [file] = await Promise.all([app.page.waitForEvent("download"), app.press(name)]);
  return readFileSync(await file.path(), "utf8");
}

async function openWith(app, text) {
  await app.open("#/learn");
  await app.page.evaluate(([key, text]) => localStorage.setItem(key, text), [PROGRESS_KEY, text]);
  await app.open("#/play/flipper");
}

test("two tabs add up", async ({ app, page, context }) => {
  const other = new App(await context.newPage(), app.address);
  for (const tab of [app, other]) await tab.open("#/play/flipper");
  await app.winRound();
  await expect(page.getByText("Won 1 of 1")).toBeVisible();
  await other.winRound();
  for (const tab of [app, other]) await expect(tab.page.getByText("Won 2 of 2")).toBeVisible();
});

test("three tabs that score at the same moment lose no round", async ({ app, context }) => {
  const tabs = [app, new App(await context.newPage(), app.address), new App(await context.newPage(), app.address)];
  for (const tab of tabs) await tab.open(`${ROUND}&help=none`);
  const playFiveRounds = async (firstKey) => {
    const until = async (isSo) => {
      while (!isSo()) await new Promise((done) => setTimeout(done));
    };
    for (let key = firstKey; key < firstKey + 5; key++) {
      location.hash = `#/play/flipper?board=c161305cdbfb69e7&key=${key}&help=none`;
      await until(() => document.querySelector(`[data-square="${key}"][data-marks~=key]`));
      document.querySelector(`[data-board=main] [data-square="${key ^ 37}"]`).click();
      await until(() => document.querySelector("[data-marks~=chosen]"));
      // All the tabs wait for the same half second.
      await new Promise((done) => setTimeout(done, 500 - (Date.now() % 500)));
      [...document.querySelectorAll("button")].find((button) => button.textContent === "Find the Key").click();
      await until(() => document.querySelector("[data-outcome]"));
    }
  };
  await Promise.all(tabs.map((tab, index) => tab.page.evaluate(playFiveRounds, 10 * index)));
  for (const tab of tabs) await expect(tab.page.getByText("Won 15 of 15")).toBeVisible();
});

for (const [state, spoil] of Object.entries(SPOILERS)) {
  test(`with storage ${state}, play goes on under one notice`, async ({ app, page }) => {
    await page.addInitScript(spoil);
    await app.open("#/play/flipper");
    await app.winRound();
    await app.deal();
    await app.winRound();
    await expect(page.getByText("Won 2 of 2")).toBeVisible();
    await expect(page.getByText("Progress is not being saved")).toHaveCount(1);
    await app.follow("Train");
    expect(await download(app, "Export")).toContain('"won":2');
  });
}

test("an import that cannot be saved says so, beside its button", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await page.addInitScript(SPOILERS.full);
  await app.open("#/train");
  await upload(page, VERSION_1);
  await app.expectInView(app.button("Cancel"));
  await app.press("Replace my progress");
  await expect(app.alert()).toContainText("could not be saved");
  await app.expectInView(app.alert());
  await expect(page.getByText("Progress imported")).toHaveCount(0);
});

for (const [kind, text, survives] of [
  ["damaged", VERSION_1.slice(0, 99), false],
  ["newer", VERSION_1.replace('"version":1', '"version":7'), true],
]) {
  test(`${kind} data is kept aside, and a reset ${survives ? "spares" : "clears"} it`, async ({ app, page }) => {
    await openWith(app, text);
    await expect(page.locator(".notice")).toContainText(kind);
    await app.winRound();
    await app.follow("Train");
    expect(await download(app, "Download the data kept aside")).toBe(text);
    await app.press("Reset");
    await app.press("Clear my progress");
    await expect(page.getByText("Progress cleared.")).toBeInViewport();
    expect(Object.values(await stored(page)).includes(text)).toBe(survives);
  });
}

test("an export made before a reset opens in a fresh browser", async ({ app, page, browser }) => {
  await openWith(app, VERSION_1);
  await app.winRound();
  await app.follow("Train");
  await app.press("Reset");
  await expect(page.getByText("Safari deletes it after seven days")).toBeVisible();
  await page.keyboard.press("Tab");
  await expect(app.button("Export first")).toBeFocused();
  await app.expectAccessible();
  const file = await download(app, "Export first");
  await app.press("Clear my progress");
  await expect(page.getByText("Progress cleared.")).toBeVisible();
  await expect(page.getByText("Best:")).toHaveCount(0);

  const fresh = new App(await browser.newPage(), app.address);
  await fresh.open("#/train");
  await upload(fresh.page, file);
  await fresh.press("Replace my progress");
  await expect(fresh.page.getByText(/Best: .*20/)).toBeVisible();
  await fresh.goTo("#/play/flipper");
  await expect(fresh.button("Odd"), "a question of Guide me").toBeVisible();
  await fresh.winRound();
  await expect(fresh.page.getByText("Won 6 of 7, 2 unhelped")).toBeVisible();
  await fresh.page.close();
});

test("a bad file, or a cancelled import, changes nothing", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await openWith(app, VERSION_1);
  await app.follow("Train");
  const before = await stored(page);
  for (const [text, cause] of [
    ["hello", "not a progress file"],
    [VERSION_1.slice(0, 200), "damaged"],
    [VERSION_1.replace('"version":1', '"version":5'), "newer version"],
    [VERSION_1.replace('"won":4', '"won":4294967295'), "impossible numbers"],
    [VERSION_1 + " ".repeat(3_000_000), "256 KiB"],
  ]) {
    await upload(page, text);
    await expect(app.alert()).toContainText(cause);
    await app.expectInView(app.alert());
  }
  await upload(page, VERSION_1.replace('"won":4', '"won":3'));
  await app.press("Cancel");
  await expect(page.getByText("Nothing has changed.", { exact: true })).toBeVisible();
  expect(await stored(page)).toEqual(before);
});
