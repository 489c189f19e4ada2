// Why it works: the lamps, the article and its prerendered pages, and How? after the warden's game.
import { PDFDocument } from "pdf-lib";
import { BOARD, DESKTOP, PHONE, SCREENS, expect, test, xor } from "./support/app.js";

const WEIGHTS = [32, 16, 8, 4, 2, 1];
const squares = (figure, selector) =>
  figure.locator(`[data-square]${selector}`).evaluateAll((all) => all.map((one) => Number(one.dataset.square)));
const setToChange = (figure) =>
  figure.locator("[data-switch][aria-checked=true]").evaluateAll((all) => all.map((one) => Number(one.dataset.switch)));
const expectCoin = (figure, coin) => expect.poll(() => squares(figure, "[data-marks~=flip]")).toEqual([coin]);

for (const hand of ["mouse", "touch", "keyboard"]) {
  test.describe(`by ${hand}`, () => {
    if (hand === "touch") test.use({ viewport: PHONE, hasTouch: true, isMobile: true });
    test("the switches leave a coin, a coin sets the switches, and its flip changes just those lamps", async ({
      app,
      page,
    }) => {
      app.hand = hand;
      await app.open("#/learn/flip/switches");
      const figure = page.locator("[data-figure=switches]");
      for (const weight of [16, 2])
        await app.use(figure.getByRole("switch").and(page.locator(`[data-switch="${weight}"]`)));
      await expectCoin(figure, 18);
      await app.choose(45);
      await expect.poll(() => setToChange(figure)).toEqual([32, 8, 4, 1]);
      const before = await app.value();
      await app.press("Flip that coin");
      await expect.poll(app.value).toBe(before ^ 45);
    });
  });
}

test("each of the 64 settings leaves the coin under just those masks", async ({ app, page }) => {
  await app.open("#/learn/flip/switches");
  const figure = page.locator("[data-figure=switches]");
  // In this order each setting is one switch from the last.
  for (let turn = 1, last = 0; turn < 64; turn++) {
    const setting = turn ^ (turn >> 1);
    await figure.locator(`[data-switch="${setting ^ last}"]`).dispatchEvent("click");
    await expectCoin(figure, setting);
    last = setting;
  }
});

test("in the article's game, switches set where value and key differ land the pointer on the key", async ({
  app,
  page,
}) => {
  await app.open("#/how");
  const figure = page.locator("[data-figure=switches]").last();
  await app.press("New game");
  const [key] = await squares(figure, "[data-marks~=key]");
  const differing = xor(await squares(figure, "[data-face=heads]")) ^ key;
  for (const weight of WEIGHTS.filter((weight) => differing & weight))
    await figure.locator(`[data-switch="${weight}"]`).click();
  await figure.getByRole("button", { name: "Flip that coin" }).click();
  await expect.poll(() => squares(figure, "[data-marks~=pointed]")).toEqual([key]);
  await expect(figure.getByRole("status")).toContainText("put the pointer on the key");
});

test("on three squares, a third target gives too many lines", async ({ app, page }) => {
  await app.open("#/how");
  const figure = page.locator(".targets");
  await expect(figure.getByRole("status")).toContainText("2 targets give 6 lines");
  await expect(figure.locator(".cross")).toHaveCount(2);
  await app.press("HTT");
  await expect(app.button("HTT")).toHaveAttribute("aria-pressed", "true");
  await expect(figure.getByRole("status")).toContainText("3 targets give 9 lines");
  await expect(figure.locator(".cross")).toHaveCount(3);
});

test("the figure of three squares fits each screen with its count, and keeps its height as the count grows", async ({
  app,
  page,
}) => {
  const figure = page.locator(".targets");
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    await app.open("#/how");
    const { height } = await figure.boundingBox();
    expect(height).toBeLessThan(screen.height);
    for (const layout of ["HTT", "HHT"]) await app.press(layout);
    await expect(figure.getByRole("status")).toContainText("4 targets give 12 lines");
    expect((await figure.boundingBox()).height).toBeCloseTo(height, 0);
  }
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  for (const [file, language, title, trick] of [
    ["how-it-works.html", "en", /why it works/, "That is the whole trick"],
    ["how-it-works.es.html", "es", /por qué funciona/, "todo el truco"],
  ]) {
    test(`${file} has its words and pictures, and prints`, async ({ app, page }) => {
      await page.goto(app.address + file);
      await expect(page).toHaveTitle(title);
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      await expect(page.locator("meta[name=description]")).toHaveAttribute("content", /64/);
      await expect(page.locator(".read-only a")).toHaveAttribute(
        "href",
        language === "en" ? "how-it-works.es.html" : "how-it-works.html",
      );
      await expect(page.locator("main a[href^='#/']:visible, select:visible")).toHaveCount(0);
      await expect(page.getByText(trick)).toBeVisible();
      await expect(page.locator("figure")).toHaveCount(8);
      for (const figure of await page.locator("figure").all())
        await expect(figure.locator(":is(.board, .diagram) > svg").first()).toBeVisible();
      await expect(page.getByRole("alert")).toHaveCount(0);
      expect((await PDFDocument.load(await page.pdf({ format: "A4" }))).getPageCount()).toBeLessThanOrEqual(6);
    });
  }

  test("the welcome links to the article", async ({ app, page }) => {
    await page.goto(app.address);
    await expect(page.getByRole("link", { name: "How it works" })).toHaveAttribute("href", "how-it-works.html");
  });
});

for (const [viewport, file] of [
  [PHONE, "how-it-works.es.html"],
  [DESKTOP, "how-it-works.html"],
]) {
  test(`${file} comes alive without jumping, at ${viewport.width}`, async ({ app, page }) => {
    await page.setViewportSize(viewport);
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
    await page.goto(app.address + file, { waitUntil: "commit" });
    await expect(page.locator("html")).toHaveClass("starting");
    const figure = page.locator("[data-figure=switches]").first();
    await figure.scrollIntoViewIfNeeded();
    const seen = () =>
      page
        .locator("main :is(h2, .board)")
        .evaluateAll((all) => all.map((one) => [one.textContent, one.getBoundingClientRect().toJSON()]));
    const before = await seen();
    release();
    await app.ready();
    expect(await seen()).toEqual(before);
    await figure.locator('[data-switch="1"]').click();
    await expectCoin(figure, 29);
  });
}

/** The lamps of the main board that are on, as a number. */
const lit = async (page) =>
  xor(
    await page
      .locator("[data-board=main] [data-lamp][data-on=true]")
      .evaluateAll((all) => all.map((one) => Number(one.dataset.lamp))),
  );

for (const board of ["d", "c9f1", BOARD]) {
  test(`on ${board}, each coin's line crosses just the lamps that turning it changes`, async ({ app, page }) => {
    await app.open(`#/explore?board=${board}`);
    const crossed = () =>
      page
        .locator("[data-crossed]")
        .evaluateAll((all) => all.reduce((sum, one) => sum + Number(one.dataset.crossed), 0));
    let value = await app.value();
    for (let square = 0; square < 4 * board.length; square++) {
      await app.square(square).focus();
      await expect.poll(crossed).toBe(square);
      await page.keyboard.press("Space");
      value ^= square;
      await expect.poll(() => lit(page)).toBe(value);
    }
  });
}

test("a stripe is coloured beside just the squares of its mask, and a press on its lamp lays that mask", async ({
  app,
  page,
}) => {
  await app.open(`#/play/flipper?board=${BOARD}&key=42&help=lamps`);
  for (const weight of WEIGHTS) {
    const lamp = page.locator(`[data-lamp="${weight}"]`);
    const inLine = await lamp.evaluate((lamp, isOfRows) => {
      const stripe = lamp.parentElement.querySelector(".stripe");
      const { x, y } = stripe.getPointAtLength(0);
      const point = (square) =>
        isOfRows ? new DOMPoint(x, 100 * (square >> 3) + 50) : new DOMPoint(100 * (square & 7) + 50, y);
      return [...Array(64).keys()].filter((square) => stripe.isPointInStroke(point(square)));
    }, weight > 4);
    await lamp.click();
    await app.expectMarked("masked", inLine);
    expect(inLine).toEqual([...Array(64).keys()].filter((square) => square & weight));
    await expect(page.locator(".pad-foot")).toContainText(
      37 & weight ? "odd, so its lamp is on" : "even, so its lamp is off",
    );
  }
});

for (const hand of ["touch", "keyboard"]) {
  test.describe(`on a phone, by ${hand}`, () => {
    test.use({ viewport: PHONE, hasTouch: true });
    test("a first visit goes from the warden's board through How? to a win with lamps", async ({ app, page }) => {
      app.hand = hand;
      const flip = async () => app.choose((await app.value()) ^ (await app.marked("key"))[0]);
      const expectScreen = async (title, squares) => {
        await expect(page.getByRole("heading")).toContainText(title);
        await expect(page.getByRole("gridcell")).toHaveCount(squares);
        await expect(app.button("Next")).toHaveCount(0);
        await app.expectFits({ downwards: true });
        expect((await app.square(0).boundingBox()).width).toBeGreaterThanOrEqual(30);
      };
      await app.open();
      await expectScreen("The impossible chessboard", 64);
      const laid = await app.heads();
      await app.choose(42);
      await app.expectMarked("key", [42]);
      for (const name of ["Done", "Send in the guesser", "How?"]) await app.press(name);
      for (const [title, squares] of [
        ["Coins can point", 2],
        ["two lamps", 4],
        ["No lamp is wrong", 4],
      ]) {
        await expectScreen(title, squares);
        await flip();
        await app.press("Next");
      }
      await expectScreen("Be the guesser", 16);
      await expect(page.locator("[data-lamp][data-on]")).toHaveCount(0);
      const value = await app.value();
      for (const weight of [8, 4, 2, 1]) await app.press(value & weight ? "Odd" : "Even");
      await app.choose(value);
      await app.press("Next");
      await expectScreen("Be the flipper", 16);
      await flip();
      await app.press("Next");
      await expectScreen("Your own board", 64);
      expect(await app.heads()).toEqual(laid);
      await app.expectAccessible();
      await flip();
      await app.follow("Now you try");

      await expectScreen("Flip one coin", 16);
      await app.expectMarked("flip", []);
      expect(await page.locator("main").innerText()).not.toMatch(/\d/);
      await app.winRound();
      await expect(page.locator(".freed")).toBeVisible();
      await app.expectMarked("out", []);
      await app.goTo("#/learn");
      await expect(page.getByRole("link", { name: "Continue: Binary" })).toBeVisible();
    });
  });
}

test("on a phone, a miss on a 4×4 board of How? is answered without scrolling", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await app.open();
  await app.choose(42);
  for (const name of ["Done", "Send in the guesser", "How?", "Skip", "Skip", "Skip"]) await app.press(name);
  await expect(page.getByRole("heading")).toContainText("Be the guesser");
  await app.press((await app.value()) & 8 ? "Even" : "Odd");
  await expect(page.locator(".reply")).toContainText("The yellow mask has");
  await app.expectFits({ downwards: true });
  await app.press("Skip");
  await expect(page.getByRole("heading")).toContainText("Be the flipper");
  await app.choose((await app.value()) ^ (await app.marked("key"))[0] ^ 2);
  await expect(page.locator(".reply")).toContainText("The purple lamp is wrong");
  await app.expectFits({ downwards: true });
});

test("with lamps a guesser has no pointer, and a loss names the lamp that stayed wrong", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await app.open(`#/play/guesser?board=${BOARD}&help=lamps`);
  expect([await lit(page), await app.marked("pointed")]).toEqual([37, []]);
  await app.goTo(`#/play/flipper?board=${BOARD}&key=42&help=lamps`);
  await app.expectFits({ downwards: true });
  await app.choose(7);
  await app.press("Find the Key");
  await expect(app.outcome()).toContainText("The pink lamp is wrong");
});

test("Guide me asks for a number only once binary is chosen", async ({ app, page }) => {
  await app.open(`#/play/flipper?board=${BOARD}&key=42&help=guide`);
  for (const bit of "100101") await app.press(bit === "1" ? "Odd" : "Even");
  await expect(page.getByRole("switch")).toHaveCount(6);
  await expect(page.getByLabel("Your answer")).toHaveCount(0);
  await app.press("Use binary");
  await expect(page.getByLabel("Your answer")).toBeVisible();
});
