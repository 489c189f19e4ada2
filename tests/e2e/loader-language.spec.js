// The loader's choice of language, on a site built with an invented one.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inProject } from "./support/app.js";
import { test as base } from "./support/hosting.js";

const INVENTED = "# A comment\nboot-loading = Wait & <see>\nwelcome-warden = A **rook**\nlast = ñ";

const test = base.extend({
  /** Opens a link, and gives the files of words that are asked for. The .wasm never comes. */
  visit: async ({ app, page, site, newFolder }, use) => {
    const project = newFolder();
    for (const path of ["scripts/lib/finish-page", "locales/en"]) cpSync(inProject(path), join(project, path), { recursive: true });
    mkdirSync(join(project, "locales/xx/inner"), { recursive: true });
    writeFileSync(join(project, "locales/xx/inner/all.ftl"), INVENTED);
    const loader = `<link id="wasm" href="held.wasm"><script>${readFileSync(inProject("web/boot.js"))}</script></body>`;
    writeFileSync(join(project, "index.html"), readFileSync(inProject("index.html"), "utf8").replace("</body>", () => loader));
    execFileSync(join(project, "scripts/lib/finish-page"), [project]);
    site.folders["/"] = project;
    await page.route("**/held.wasm", () => {});
    const asked = [];
    page.on("request", (request) => asked.push(...(/words-(\w+)/.exec(request.url())?.slice(1) ?? [])));
    await use(async (link) => {
      await Promise.all([page.waitForResponse("**/words-*"), page.goto(app.address + link)]);
      return asked;
    });
  },
});

for (const [reason, browser, stored, link, language] of [
  ["the browser's", ["fr", "xx-MX", "en"], null, "", "xx"],
  ["the one last chosen", ["xx"], "en", "", "en"],
  ["the link's", ["en"], "en", "#/learn?embed=1&amp;LANG=XX", "xx"],
  ["English, for want of another", ["fr"], "de", "#/learn?lang=it", "en"],
]) {
  test(`only one language is downloaded: ${reason}`, async ({ page, visit }) => {
    await page.addInitScript(([value, stored]) => {
      Object.defineProperty(navigator, "languages", { value });
      if (stored) localStorage.setItem("impossible-chessboard:language", stored);
    }, [browser, stored]);
    const asked = await visit(link);
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    expect(asked).toEqual([language]);
  });
}

test("the still copy and the loading line are in that language, or else in English", async ({ page, visit }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["xx"] }));
  await visit("");
  await expect(page.locator(".loading")).toHaveText("Wait & <see>");
  await expect(page.locator(".cast strong")).toHaveText(["rook", "flipper", "guesser"]);
});

test("words that failed to load are asked for again, and those that loaded are not", async ({ page, visit }) => {
  const asked = await visit("#/learn?lang=en");
  await page.route("**/words-xx-*", (route) => route.abort(), { times: 1 });
  const load = () => page.evaluate(() => window.loadWords("xx").catch(() => "failed"));
  expect([await load(), await load(), await load()]).toEqual(["failed", expect.stringContaining("last = ñ"), expect.not.stringContaining("comment")]);
  expect(asked).toEqual(["en", "xx", "xx"]);
});
