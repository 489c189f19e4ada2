import { PAGES, ROUND, expect, test } from "./support/app.js";

for (const colorScheme of ["light", "dark"]) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme });

    test("axe finds nothing on any page", async ({ app }) => {
      for (const page of PAGES) {
        await app.open(page);
        await app.expectAccessible();
      }
    });

    test("axe finds nothing in any state of a round", async ({ app, page }) => {
      await app.open(`${ROUND}&help=bad`);
      for (const step of [
        () => app.press("Mask 16"),
        () => app.press("Guide me").then(() => app.press("Even")),
        () => app.choose(3).then(() => app.press("Find the Key")),
        () => app.press("Try again").then(() => app.winRound()),
        () => page.getByLabel("Read by").selectOption("Rows and columns"),
      ]) {
        await step();
        await app.expectAccessible();
      }
    });
  });
}

for (const [name, options] of Object.entries({
  "a 320 px screen": { viewport: { width: 320, height: 568 } },
  "200% zoom": { viewport: { width: 640, height: 360 }, deviceScaleFactor: 2 },
  "a tablet on its side": { viewport: { width: 850, height: 600 } },
})) {
  test.describe(name, () => {
    test.use(options);
    test("nothing scrolls sideways, and a round can be won", async ({ app }) => {
      for (const page of [...PAGES, ROUND]) {
        await app.open(page);
        await app.expectFits();
      }
      await app.winRound();
    });
  });
}

test("in forced colours, heads, the dot and the marks stand out from the page", async ({ app, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await app.open(ROUND);
  const fill = (selector) => page.locator(selector).first().evaluate((one) => getComputedStyle(one).backgroundColor);
  expect(await app.square(0).evaluate((head) => getComputedStyle(head, "::before").backgroundImage)).toContain("radial-gradient");
  const paper = await fill("body");
  for (const selector of [".dot", ".key-mark", ".flip-mark"]) {
    expect([paper, "rgba(0, 0, 0, 0)"]).not.toContain(await fill(selector));
  }
  await app.winRound();
});

test("in dark forced colours, the coins of a worksheet take the colour of its text", async ({ app, page }) => {
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  await app.open("#/print?seed=1");
  const head = page.locator(".paper [data-face=heads]").first();
  expect(await head.evaluate((square) => getComputedStyle(square, "::before").color)).toBe("rgb(255, 255, 255)");
});

for (const [reducedMotion, moves] of [["reduce", false], ["no-preference", true]]) {
  test(`with motion set to ${reducedMotion}, a flip ${moves ? "is" : "is not"} animated`, async ({ app, page }) => {
    await page.emulateMedia({ reducedMotion });
    await app.open(ROUND);
    await page.evaluate(() => addEventListener("transitionrun", ({ target }) => target.setAttribute("data-moved", "")));
    await app.choose(3);
    expect(await app.marked("chosen")).toEqual([3]);
    await expect(page.locator('[data-moved] > .dot, [data-square="3"][data-moved]')).toHaveCount(moves ? 2 : 0);
    expect(await page.locator(".dot").evaluate((dot) => getComputedStyle(dot.parentElement).transitionDuration)).toBe(moves ? "0.2s" : "0s");
  });
}
