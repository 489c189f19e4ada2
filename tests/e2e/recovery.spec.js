// A failed download never locks the site, and the app's history stays out of the visitor's way.
import { cpSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROUND, SITE, expect } from "./support/app.js";
import { changedRelease, isKept, running, test } from "./support/hosting.js";

const SPANISH = "**/words-es-*";
const choose = (page, code) => page.locator(".language select").selectOption(code);
const expectLanguage = async (page, code) => {
  await expect(page.locator(".sections a").first()).toHaveText({ en: "Play", es: "Juega" }[code]);
  await expect(page.locator("html")).toHaveAttribute("lang", code);
};
const firstHalf = (content) => content.subarray(0, content.length >> 1);

test("a language that cannot be fetched is not remembered, and can be chosen again", async ({ app, page }) => {
  await page.route(SPANISH, (route) => route.abort());
  await app.open("#/learn");
  for (let tries = 0; tries < 2; tries++) {
    await Promise.all([page.waitForEvent("requestfailed"), choose(page, "es")]);
    await expect(page.locator(".language select")).toHaveValue("en");
    await expect(app.alert()).toContainText("could not be downloaded");
  }
  await page.unroute(SPANISH);
  await app.reload();
  await expectLanguage(page, "en");
  await choose(page, "es");
  await expectLanguage(page, "es");
});

test("English stands in for a remembered language, until its words can be fetched", async ({ app, page }) => {
  await app.open("#/learn");
  await choose(page, "es");
  await expectLanguage(page, "es");
  await page.route(SPANISH, (route) => route.abort());
  await app.open(ROUND);
  await expectLanguage(page, "en");
  await page.unroute(SPANISH);
  await app.reload();
  await expectLanguage(page, "es");
});

for (const [fault, damage] of [
  ["empty", () => ""],
  ["cut", firstHalf],
]) {
  test(`a file of words that is ${fault} is refused`, async ({ app, page }) => {
    await page.route(SPANISH, async (route) => route.fulfill({ body: damage(await (await route.fetch()).body()) }));
    await app.open(`${ROUND}&lang=es`);
    await expectLanguage(page, "en");
    await expect(app.alert()).toContainText("could not be downloaded");
  });
}

test("the language that was chosen wins over a link that Back returns to, but not over a new one", async ({
  app,
  page,
}) => {
  await app.open("#/learn?lang=en");
  for (const name of ["Explore", "Train"]) await app.follow(name);
  await choose(page, "es");
  await expectLanguage(page, "es");
  await app.arriveBy(() => page.goBack());
  await expect(page).not.toHaveURL(/lang=/);
  await app.reload();
  await app.arriveBy(() => page.goBack());
  await expect(page).toHaveURL(/#\/learn$/);
  await expectLanguage(page, "es");
  await app.goTo("#/train?lang=en");
  await expectLanguage(page, "en");
});

test("in a frame, Play and links add nothing to the host's history", async ({ page, site }) => {
  site.answers["/host"] = { status: 200, page: `<iframe width="1200" height="680" src="/${ROUND}"></iframe>` };
  await page.goto(`${site.origin}/host`);
  const [frame, entries] = [page.frameLocator("iframe"), await page.evaluate(() => history.length)];
  await frame.getByRole("button", { name: "Play", exact: true }).click();
  await expect.poll(() => page.frames()[1].url()).not.toContain(ROUND);
  await frame.getByRole("link", { name: "Explore" }).click();
  await frame.getByRole("button", { name: "Step through" }).click();
  await expect(frame.getByRole("button", { name: "Next" })).toBeVisible();
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test.describe("with an offline copy", () => {
  test.use({ serviceWorkers: "allow" });

  for (const [asset, pattern] of [
    ["words", /^words-es/],
    [".wasm", /^app-.*\.wasm$/],
    ["last chunk", /^chunk-teach-/],
  ]) {
    test(`a release with its ${asset} cut short is not kept`, async ({ app, page, site, newFolder }) => {
      const folder = newFolder();
      cpSync(SITE, folder, { recursive: true });
      const file = join(
        folder,
        readdirSync(folder).find((name) => pattern.test(name)),
      );
      writeFileSync(file, firstHalf(readFileSync(file)));
      site.folders["/"] = folder;
      site.answers["/blank"] = { status: 200, page: "" };
      await page.goto(`${app.address}blank`);
      const state = await page.evaluate(async () => {
        const worker = (await navigator.serviceWorker.register("sw.js")).installing;
        while (!["activated", "redundant"].includes(worker.state))
          await new Promise((done) => (worker.onstatechange = done));
        return worker.state;
      });
      expect([state, await page.evaluate(() => caches.keys())]).toEqual(["redundant", []]);
    });
  }

  test("a link to a page that the copy lacks is kept, and opened again by the next release", async ({
    app,
    page,
    site,
    newFolder,
  }) => {
    await app.open(ROUND);
    await isKept(page);
    site.folders["/"] = changedRelease(newFolder(), "newer");
    await app.open("#/newer/page?seed=7");
    await expect(page).toHaveURL(/#\/newer\/page\?seed=7$/);
    await expect.poll(() => running(page).catch(() => "reloading")).toBe("newer");
    await expect(app.alert()).toContainText("“newer”");
  });
});
