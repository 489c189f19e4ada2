import { BOARD, expect, test } from "./support/app.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function hideAndFlip(app, flip) {
  await app.open("#/play");
  await app.goTo(`#/play/two?board=${BOARD}`);
  await app.press("Done");
  await expect(app.alert()).toContainText("Hide the key first");
  await app.choose(42);
  await app.press("Done");
  await app.pressOption("Show me");
  await app.choose(flip);
}

for (const [flip, guess, outcome, blame] of [
  [15, 42, "won", "Both steps were right"],
  [15, 41, "lost", "guesser’s step went wrong"],
  [14, 43, "lost", "flipper’s step went wrong"],
]) {
  test(`two players: ${blame}`, async ({ app, page }) => {
    await hideAndFlip(app, flip);
    await app.press("Done");
    await expect(page.locator("[data-square]")).toHaveCount(0);
    for (const wander of [() => app.reload(), () => page.goBack().then(() => page.goForward())]) {
      await wander();
      await expect(app.button("I am the guesser")).toBeVisible();
      await expect(page).toHaveURL(/#\/play\/two\?(?!.*key)/);
    }
    await app.press("I am the guesser");
    await expect(app.button("Find the Key")).toBeVisible();
    await expect(app.square(63)).toBeVisible();
    for (const mark of ["key", "chosen", "pointed"]) await app.expectMarked(mark, []);
    await app.choose(guess);
    await app.press("Find the Key");
    await expect(app.outcome()).toHaveAttribute("data-outcome", outcome);
    await expect(app.outcome()).toContainText(blame);
    await app.expectMarked("key", [42]);
    await app.expectMarked("flip", [flip]);
    await app.deal();
    await page.goBack();
    await expect(app.outcome()).toContainText(blame);
  });
}

test("a guesser link has no key and no help", async ({ app, page }) => {
  await hideAndFlip(app, 15);
  await app.press("Done");
  await app.press("Copy guesser link");
  await expect(page.getByText("Copied.")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(`${app.address}#/play/guesser?board=c160305cdbfb69e7&help=none&from=friend&lang=en`);
});

for (const part of ["assistant", "magician"]) {
  test(`the ${part} is right, then wrong, with pieces`, async ({ app }) => {
    await app.open(`#/play/trick/${part}?board=${BOARD}&help=none`);
    await app.selectOption("Use", "Pieces");
    await app.choose(37);
    await app.press("Reveal");
    await expect(app.outcome()).toHaveAttribute("data-outcome", "won");
    await app.press("Try again");
    await app.choose(36);
    await app.press("Reveal");
    await app.press("Show why");
    await expect(app.outcome()).toContainText("Mask 1 covers 19 pieces. That is odd");
  });
}

test("the app amazes a guest", async ({ app, page }) => {
  await app.open("#/play/trick/amaze");
  await app.choose(11);
  await app.press("Done");
  await expect(page.getByRole("button", { name: "Done" })).toHaveCount(0);
  await expect.poll(app.value).toBe(0);
  await app.choose(29);
  await app.press("Reveal");
  await expect(page.getByRole("heading")).toHaveText("You changed square 29.");
});

test("the key is still hidden after a look at another page, and the warden's flips are announced", async ({
  app,
  page,
}) => {
  await app.open(`#/play/two?board=${BOARD}`);
  await app.choose(42);
  await app.choose(3);
  await expect(page.getByRole("status").filter({ hasText: "Square 3 now shows heads." })).toHaveCount(1);
  await app.follow("Train");
  await page.goBack();
  await app.expectMarked("key", [42]);
});
