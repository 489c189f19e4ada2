// The welcome, the warden's game, the reveal, the walk-through and the scratchpad.
import { BOARD, PHONE, ROUND, SCREENS, expect, test } from "./support/app.js";

const SQUARES = [...Array(64).keys()];
const lit = (app) => app.squares("[data-square]:not([data-marks~=out])");
/** The squares whose highest bits are those of `square`. */
const narrowed = (square, bits) => SQUARES.filter((other) => (other ^ square) >> (6 - bits) === 0);

for (const [hand, reducedMotion] of [
  ["mouse", "no-preference"],
  ["touch", "no-preference"],
  ["keyboard", "reduce"],
]) {
  test.describe(`by ${hand}, with motion set to ${reducedMotion}`, () => {
    test.use({
      contextOptions: { reducedMotion },
      ...(hand === "touch" && { viewport: PHONE, hasTouch: true, isMobile: true }),
    });
    test.beforeEach(({ app }) => void (app.hand = hand));

    test("the prisoners find the warden's key, and How? shows how", async ({ app, page }) => {
      await app.open();
      await app.choose(20);
      await expect.poll(() => app.marked("key")).toEqual([20]);
      const face = await app.square(33).getAttribute("data-face");
      await app.choose(33);
      await expect(app.square(33)).not.toHaveAttribute("data-face", face);
      const laid = await app.heads();
      await app.press("Done");
      const turned = (heads) => SQUARES.filter((square) => laid.includes(square) !== heads.includes(square));
      await expect.poll(() => app.heads().then(turned)).toHaveLength(1);
      await app.press("Send in the guesser");
      await expect(app.outcome()).toHaveText("Prisoners 1, warden 0. By luck alone, that would happen 1 time in 64.");
      await expect(app.button("How?")).toBeVisible();
      await expect
        .poll(async () => [await lit(app), await app.marked("chosen"), await app.marked("key")])
        .toEqual([SQUARES, [20], [20]]);
      await app.press("How?");
      await expect(page.getByRole("heading")).toContainText("Coins can point");
    });

    test("the walk-through narrows to the pointer, and then to the flip", async ({ app, page }) => {
      await app.open(`${ROUND}&help=none`);
      await app.press("Step through");
      await expect.poll(() => lit(app)).toEqual(SQUARES);
      for (const goal of [37, 15]) {
        for (let bits = 1; bits <= 6; bits++) {
          await app.press("Next");
          await expect.poll(() => lit(app)).toEqual(narrowed(goal, bits));
          await expect(page.getByRole("status")).toContainText(` ${64 >> bits}`);
        }
        await expect.poll(() => app.marked("pointed")).toEqual([37]);
      }
      await app.press("Next");
      await expect.poll(async () => [await app.value(), await app.marked("pointed")]).toEqual([42, [42]]);
      await app.press("Back");
      await expect.poll(async () => [await app.value(), await lit(app)]).toEqual([37, [15]]);
      await app.press("Close");
      await app.winRound();
      await expect(app.outcome()).toContainText("counts as helped");
    });

    test("the scratchpad is not checked, until a loss points at its first slip", async ({ app, page }) => {
      await app.open(`${ROUND}&help=none`);
      await app.press("Tick as you count");
      for (const square of [0, 2, 1]) await app.choose(square);
      await expect.poll(async () => [await app.marked("ticked"), await app.marked("chosen")]).toEqual([[0, 1], []]);
      await app.press("Tick as you count");
      for (const cell of ["Value, bit 32", "Value, bit 8", "Flip, bit 16"]) await app.press(`${cell}: empty`);
      await page.getByLabel("Value, as a number").fill("45");
      await expect(page.locator(".cell.wrong")).toHaveCount(0);
      await app.choose(7);
      await app.press("Find the Key");
      await app.press("Show why");
      await expect(app.outcome()).toContainText("(Before, bit 8). You wrote 1, and 0 belongs there.");
      await expect(page.locator("[data-line=value] .cell.wrong.hue-pink")).toHaveCount(1);
      await expect.poll(() => app.marked("masked")).toEqual(SQUARES.filter((square) => square & 8));
    });
  });
}

test.describe("with motion", () => {
  test.use({ contextOptions: { reducedMotion: "no-preference" } });

  test("the guesser's board has no key on it, and halves until a coin lifts", async ({ app, page }) => {
    await app.freezeClock();
    await app.open(`#/play/warden?board=${BOARD}&key=42`);
    await app.press("Done");
    await app.press("Send in the guesser");
    await expect(app.outcome()).toHaveCount(1);
    for (let bits = 1; bits <= 6; bits++) {
      await expect.poll(() => lit(app)).toEqual(narrowed(42, bits));
      await expect(page.locator(".key-mark, [data-marks~=key], .lifting")).toHaveCount(0);
      await page.clock.runFor(250);
    }
    await expect(page.locator(".lifting, .key-mark .uncovered")).toHaveCount(2);
  });

  for (const [link, end] of [
    [ROUND, "Find the Key"],
    [`#/play/trick/magician?board=${BOARD}`, "Reveal"],
  ]) {
    test(`${end} gives its verdict at once, and any press finishes the reveal`, async ({ app, page }) => {
      await app.freezeClock();
      await app.open(link);
      await app.choose(link === ROUND ? 15 : 37);
      await app.press(end);
      await expect(app.outcome()).toHaveAttribute("data-outcome", "won");
      await expect(page.getByRole("heading")).toContainText("looks at");
      await expect.poll(() => lit(app)).toHaveLength(32);
      await page.keyboard.press("x");
      await expect(page.getByRole("heading")).toContainText(/Won|Right/);
      await expect.poll(() => lit(app)).toHaveLength(64);
    });
  }
});

test("the walk-through plays by itself, line by line too, and can be paused", async ({ app, page }) => {
  await app.freezeClock();
  await app.open(ROUND);
  await app.selectOption("Read by", "Rows and columns");
  await app.press("Step through");
  await app.press("Autoplay");
  await page.clock.runFor(600);
  await expect(page.getByRole("status")).toContainText("Row 1 has 3 heads. That is odd.The total becomes 0 XOR 1 = 1.");
  await page.clock.runFor(3200);
  await expect(page.getByRole("heading")).toContainText("Row 2");
  await app.press("Pause");
  await page.clock.runFor(10_000);
  await app.press("Next");
  await expect(page.getByRole("heading")).toContainText("Row 3");
});

test("the warden paints a row in one stroke", async ({ app, page }) => {
  await app.open("#/play/warden?board=0000000000000000&key=3");
  await app.press("Paint");
  await app.square(8).hover();
  await page.mouse.down();
  await app.square(15).hover();
  await page.mouse.up();
  await expect.poll(() => app.heads()).toEqual([8, 9, 10, 11, 12, 13, 14, 15]);
});

test("the home page is the warden's board until there is progress, and then a round", async ({ app, page }) => {
  await app.open();
  await expect(page.getByRole("heading")).toHaveText("The impossible chessboard");
  await expect(page.locator("[data-board=main] :is(.square-labels text, .corner-badge)")).toHaveCount(0);
  await app.deal();
  await app.winRound();
  await expect(page.getByRole("heading", { name: "Won. Your friend finds the key" })).toBeInViewport();
  await app.open();
  await expect(page.getByRole("heading")).toContainText("The key is under square");
});

for (const viewport of SCREENS) {
  test(`the story is readable before the .wasm, and does not jump, at ${viewport.width}`, async ({ app, page }) => {
    await page.setViewportSize(viewport);
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
    await page.goto(app.address, { waitUntil: "commit" });
    const parts = page.locator(".light-squares, .sections a, h1, .stakes, .beat-title, .actions > *");
    const seen = () =>
      parts.evaluateAll((all) => all.map((one) => [one.textContent.trim(), one.getBoundingClientRect().toJSON()]));
    await expect(parts).toHaveCount(11);
    const before = await seen();
    release();
    await app.ready();
    expect(await seen()).toEqual(before);
    for (const part of [app.square(63), page.locator(".stakes"), app.button("Play")]) await app.expectInView(part);
  });
}
