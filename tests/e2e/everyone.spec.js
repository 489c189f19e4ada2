import { PAGES, PHONE, ROUND, expect, inProject, test } from "./support/app.js";

for (const colorScheme of ["light", "dark"]) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme });

    test("axe finds nothing on any page", async ({ app }) => {
      await app.open();
      await app.expectAccessible();
      for (const page of PAGES) {
        await app.goTo(page);
        await app.expectAccessible();
      }
    });

    test("axe finds nothing in any beat of the warden's game, or of How?", async ({ app }) => {
      await app.open("#/play/warden");
      for (const step of [
        () => app.press("Done"),
        () => app.choose(5),
        () => app.press("Done"),
        () => app.press("Send in the guesser"),
      ]) {
        await step();
        await app.expectAccessible();
      }
      for (const name of ["How?", "Skip", "Skip", "Skip", "Even", "Skip", "Skip"]) {
        await app.press(name);
        await app.expectAccessible();
      }
    });

    test("axe finds nothing in any state of a round", async ({ app }) => {
      await app.open(`${ROUND}&help=bad`);
      for (const step of [
        () => app.press("Mask 16"),
        () => app.pressOption("Guide me").then(() => app.press("Even")),
        () => app.pressOption("With lamps"),
        () => app.pressOption("On my own"),
        () => app.press("Step through").then(() => app.press("Next")),
        () => app.press("Close"),
        () => app.choose(3).then(() => app.press("Find the Key")),
        () => app.press("Show why"),
        () => app.press("Try again").then(() => app.winRound()),
        () => app.selectOption("Read by", "Rows and columns"),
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
      await app.open();
      for (const page of [...PAGES, ROUND]) {
        await app.goTo(page);
        await app.expectFits();
      }
      await app.winRound();
    });
  });
}

test("in forced colours, the board keeps the colours that tell its coins and marks apart", async ({ app, page }) => {
  const colours = () =>
    page
      .locator("[data-board=main] :is(.heads, .tails, .badge)")
      .evaluateAll((all) => all.map((one) => getComputedStyle(one).fill));
  await app.open(ROUND);
  const usual = await colours();
  expect(new Set(usual).size).toBe(5);
  await page.emulateMedia({ forcedColors: "active" });
  expect(await colours()).toEqual(usual);
  await app.winRound();
});

test("Dark Reader leaves the board alone, which it would otherwise recolour", async ({ app, page }) => {
  const colours = () =>
    page
      .locator("[data-board=main] :is(.heads, .head-letters)")
      .evaluateAll((all) => all.map((one) => getComputedStyle(one).fill));
  const darken = async () => {
    await page.addScriptTag({ path: inProject("tests/e2e/node_modules/darkreader/darkreader.js") });
    // It does its work in the next frame.
    await page.evaluate(
      "DarkReader.enable({}), new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))",
    );
  };
  await app.open(ROUND);
  const usual = await colours();
  await darken();
  expect(await colours()).toEqual(usual);
  await app.reload();
  await page.locator("meta[name=darkreader-lock]").evaluate((lock) => lock.remove());
  await darken();
  await expect.poll(colours).not.toEqual(usual);
});

test("with large text on a phone, nothing scrolls sideways, and no heading lies on the board", async ({
  app,
  page,
  context,
}) => {
  await page.setViewportSize(PHONE);
  await (await context.newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: 24 } });
  await app.open();
  await app.expectFits();
  for (const link of [...PAGES, ROUND]) {
    await app.goTo(link);
    await app.expectFits();
  }
  expect(await page.evaluate(() => getComputedStyle(document.body).fontSize)).toBe("24px");
  const [board, heading] = await Promise.all(
    ["[data-board=main]", "h1"].map((part) => page.locator(part).boundingBox()),
  );
  expect(heading.y).toBeGreaterThanOrEqual(board.y + board.height);
});

test("no field is small enough for an iPhone to zoom in on, and every page has a title of its own", async ({
  app,
  page,
}) => {
  const titles = [];
  await app.open();
  for (const link of PAGES) {
    await app.goTo(link);
    const sizes = await page
      .locator("select, textarea, input:not([type=checkbox], [type=file])")
      .evaluateAll((all) => all.map((one) => parseFloat(getComputedStyle(one).fontSize)));
    expect(
      sizes.filter((size) => size < 16),
      link,
    ).toEqual([]);
    await expect.poll(async () => titles.includes(await page.title()), `${link} has another page's title`).toBe(false);
    titles.push(await page.title());
  }
});

test("the focus shows after following a link and after the last answer, and Tab goes down the page", async ({
  app,
  page,
}) => {
  app.hand = "keyboard";
  const ring = () =>
    page.evaluate(
      () => document.activeElement.matches(":focus-visible") && getComputedStyle(document.activeElement).outlineStyle,
    );
  await app.open(ROUND);
  await app.press("Way to play: Flipper");
  await app.follow("Guesser");
  await expect(page.getByRole("heading")).toBeFocused();
  expect(await ring()).toBe("solid");
  await app.pressOption("Guide me");
  await app.press("Use binary");
  for (let bit = 0; bit < 6; bit++) await app.press("Hint");
  await app.answer(await app.value());
  await expect.poll(ring).toBe("solid");
  await app.tabTo(page.locator('[data-mask="32"]'));
  const tops = [];
  while (!(await app.button("Play").evaluate((button) => button === document.activeElement))) {
    await page.keyboard.press("Tab");
    tops.push(await page.evaluate(() => document.activeElement.getBoundingClientRect().top));
  }
  expect(tops.filter((top, index) => top < tops[index - 1] - 8)).toEqual([]);
});

for (const [reducedMotion, moves] of [
  ["reduce", false],
  ["no-preference", true],
]) {
  test(`with motion set to ${reducedMotion}, a flip ${moves ? "is" : "is not"} animated`, async ({ app, page }) => {
    await page.emulateMedia({ reducedMotion });
    await app.open(ROUND);
    await page.evaluate(() => {
      for (const kind of ["transitionrun", "animationstart"])
        addEventListener(kind, ({ target }) => target.setAttribute("data-moved", ""));
    });
    await app.choose(3);
    await app.expectMarked("chosen", [3]);
    await expect(page.locator("[data-moved]:is(.marks, .turning)")).toHaveCount(moves ? 2 : 0);
    expect(await page.locator(".turning").evaluate((coin) => getComputedStyle(coin).animationName)).toBe(
      moves ? "turn" : "none",
    );
  });
}
