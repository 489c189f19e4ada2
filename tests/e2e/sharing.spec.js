// What a copied link or an embed code holds.
import { pathToFileURL } from "node:url";
import { App, expect, inProject, SITE, test } from "./support/app.js";
import { sharedLink } from "./support/teach.js";

test.describe("shared links", () => {
  test.describe("of a teacher whose browser is in Spanish", () => {
    test.use({ locale: "es" });

    test("open in Spanish", async ({ app, page }) => {
      await app.open("#/teach/homework?seed=3");
      await expect(sharedLink(page)).toContainText("lang=es");
      await app.goTo("#/teach/present/15");
      await app.press("Unirse");
      await expect(sharedLink(page)).toContainText("lang=es");
    });
  });

  test("hold nothing of the query that the site was opened with", async ({ app, page }) => {
    await app.open("?user=x&token=y#/teach/homework?seed=3");
    await expect(sharedLink(page)).toContainText(`${app.address}#/homework?seed=3`);
  });

  test("warn in the single file", async ({ app, page }) => {
    app.address = pathToFileURL(inProject("package/impossible-chessboard.html")).href;
    await app.open("#/explore");
    await app.press("Share");
    await app.press("Copy embed code");
    await expect(page.getByText("will not open on other devices")).toBeVisible();
  });

  test("warn only when they name this computer", async ({ context }) => {
    const page = await context.newPage();
    // Every request is answered from the built files, so none is sent.
    await page.route("**", (route) =>
      route.fulfill({ path: SITE + new URL(route.request().url()).pathname.replace(/\/$/, "/index.html") }),
    );
    for (const [host, warnings] of [
      ["[::1]:8080", 1],
      ["0.0.0.0:8080", 1],
      ["school.example", 0],
    ]) {
      await new App(page, `http://${host}/`).open("#/teach/homework");
      await expect(sharedLink(page)).toContainText(host);
      await expect(page.getByText("will not open on other devices"), host).toHaveCount(warnings);
    }
  });

  test("an embed code allows copying and full screen", async ({ app, page, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await app.open("#/explore");
    await app.press("Share");
    await app.press("Copy embed code");
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toContain('allow="clipboard-write; fullscreen"');
  });
});
