import { readFileSync } from "node:fs";
import { App, expect, inProject, test } from "./support/app.js";

const KEY = "impossible-chessboard:/school/maths%20club/:progress";
const VERSION_1 = readFileSync(inProject("tests/fixtures/progress/version-1.json"), "utf8");
const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const upload = (page, text) => page.getByLabel("Import").setInputFiles({ name: "progress.json", mimeType: "application/json", buffer: Buffer.from(text) });

async function download(app, name) {
  const [file] = await Promise.all([app.page.waitForEvent("download"), app.press(name)]);
  return readFileSync(await file.path(), "utf8");
}

async function openWith(app, text) {
  await app.open("#/learn");
  await app.page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, text]);
  await app.open();
}

test("two tabs add up", async ({ app, page, context }) => {
  const other = new App(await context.newPage(), app.address);
  for (const tab of [app, other]) await tab.open();
  await app.winRound();
  await expect(other.page.getByText("Won 1 of 1")).toBeVisible();
  await other.winRound();
  await expect(page.getByText("Won 2 of 2")).toBeVisible();
});

for (const [state, spoil] of Object.entries({
  blocked: () => {
    const get = () => {
      throw new DOMException("blocked", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
  },
  full: () => {
    for (let size = 1 << 22, index = 0; size >= 1 && location.protocol === "http:"; ) {
      try {
        localStorage.setItem(index++, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
})) {
  test(`with storage ${state}, play goes on under one notice`, async ({ app, page }) => {
    await page.addInitScript(spoil);
    await app.open();
    await app.winRound();
    await app.press("Play");
    await app.winRound();
    await expect(page.getByText("Won 2 of 2")).toBeVisible();
    await expect(page.getByText("Progress is not being saved")).toHaveCount(1);
    await app.follow("Train");
    expect(await download(app, "Export")).toContain('"won":2');
  });
}

for (const [kind, text] of [["damaged", VERSION_1.slice(0, 99)], ["newer", VERSION_1.replace('"version":1', '"version":7')]]) {
  test(`${kind} data is kept aside`, async ({ app, page }) => {
    await openWith(app, text);
    await expect(page.locator(".notice")).toContainText(kind);
    await app.winRound();
    await app.open("#/train");
    await app.press("Reset");
    await app.press("Clear my progress");
    expect(Object.values(await stored(page))).toContain(text);
    expect(await download(app, "Download the data kept aside")).toBe(text);
  });
}

test("an export made before a reset opens in a fresh browser", async ({ app, page, browser }) => {
  await openWith(app, VERSION_1);
  await app.winRound();
  await app.follow("Train");
  await app.press("Reset");
  await expect(app.button("Export first")).toBeFocused();
  await app.expectAccessible();
  const file = await download(app, "Export first");
  await app.press("Clear my progress");
  await expect(page.getByText("Best:")).toHaveCount(0);

  const fresh = new App(await browser.newPage(), app.address);
  await fresh.open("#/train");
  await upload(fresh.page, file);
  await fresh.press("Replace my progress");
  await expect(fresh.page.getByText("Best: score 20")).toBeVisible();
  await fresh.open();
  await expect(fresh.page.getByText("Won 5 of 6, 2 unhelped")).toBeVisible();
  await expect(fresh.button("Guide me")).toHaveAttribute("aria-pressed", "true");
  await fresh.page.close();
});

test("a bad file, or a cancelled import, changes nothing", async ({ app, page }) => {
  await openWith(app, VERSION_1);
  await app.follow("Train");
  const before = await stored(page);
  for (const [text, cause] of [
    ["hello", "not a progress file"],
    [VERSION_1.slice(0, 200), "damaged"],
    [VERSION_1.replace('"version":1', '"version":2'), "newer version"],
    [VERSION_1 + " ".repeat(3_000_000), "256 KiB"],
  ]) {
    await upload(page, text);
    await expect(app.alert()).toContainText(cause);
  }
  await upload(page, VERSION_1.replace('"won":4', '"won":1'));
  await app.press("Cancel");
  expect(await stored(page)).toEqual(before);
});
