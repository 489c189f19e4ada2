// The loader's choice of language, before the app has come.
import { expect, test as base } from "./support/app.js";

const test = base.extend({
  /** Opens a link, and gives the files of words that are asked for. The .wasm never comes. */
  visit: async ({ app, page }, use) => {
    await page.route("**/*.wasm", () => {});
    const asked = [];
    page.on("request", (request) => asked.push(...(/words-(\w+)/.exec(request.url())?.slice(1) ?? [])));
    await use(async (link) => {
      await Promise.all([page.waitForResponse("**/words-*"), page.goto(app.address + link, { waitUntil: "commit" })]);
      return asked;
    });
  },
});

for (const [reason, browser, stored, link, language] of [
  ["the browser's", ["fr", "es-MX", "en"], null, "", "es"],
  ["the one last chosen", ["es"], "en", "", "en"],
  ["the link's", ["en"], "en", "#/learn?embed=1&amp;LANG=ES", "es"],
  ["the article's own", ["en"], "en", "how-it-works.es.html", "es"],
  ["English, for want of another", ["fr"], "de", "#/learn?lang=it", "en"],
]) {
  test(`only one language is downloaded: ${reason}`, async ({ page, visit }) => {
    await page.addInitScript(
      ([value, stored]) => {
        Object.defineProperty(navigator, "languages", { value });
        if (stored) localStorage.setItem("impossible-chessboard:language", stored);
      },
      [browser, stored],
    );
    const asked = await visit(link);
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    expect(asked).toEqual([language]);
  });
}

test("the prerendered home page and the loading line are in that language", async ({ page, visit }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["es"] }));
  await visit("");
  await expect(page.locator(".loading")).toHaveText("Cargando…");
  await expect(page.locator(".stakes strong")).toHaveText(["guardián", "volteador", "adivino"]);
});

test("words that failed to load are asked for again, and those that loaded are not", async ({ page, visit }) => {
  const asked = await visit("#/learn?lang=en");
  await page.route("**/words-es-*", (route) => route.abort(), { times: 1 });
  const load = () => page.evaluate(() => window.loader.loadWords("es").catch(() => "failed"));
  expect([await load(), await load(), await load()]).toEqual([
    "failed",
    expect.stringContaining("play-hint = Pista"),
    expect.not.stringContaining("###"),
  ]);
  // A failure is followed by one more request, which tells a lost connection from a bad file.
  expect(asked).toEqual(["en", "es", "es", "es"]);
});
