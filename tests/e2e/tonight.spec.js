import { PHONE, expect, test } from "./support/app.js";
import { readScreen } from "./support/screen.js";
import { answer, prompt } from "./support/train.js";

test.use({ viewport: PHONE, hasTouch: true });

test("Tonight is gone through on a phone, with a miss in each task", async ({ app, page }) => {
  test.slow();
  app.hand = "touch";
  const board = page.locator("[data-board=main]");
  await app.open("#/train");
  await app.follow("Next: Tonight");
  await expect(page).toHaveURL(/#\/train\/tonight$/);
  const box = await board.boundingBox();
  const expectScreen = async (title) => {
    await expect(page.locator("h1")).toHaveText(title);
    await expect.poll(() => board.boundingBox()).toEqual(box);
    await expect(page.locator("main")).not.toContainText("XOR");
    await app.expectFits({ downwards: true });
    await app.expectAccessible();
  };

  for (const title of ["Lay out the table", "Guesser: read the board", "Flipper: find the flip"]) {
    await expectScreen(title);
    await app.follow("Next");
  }
  for (const title of ["Your turn to guess", "Your turn to flip"]) {
    await expectScreen(title);
    await answer(app, 5);
    await app.expectInView(page.locator(".reply.wrong"));
    await expect(board.locator("[data-marks~=wrong]")).toHaveCount(1);
    expect(await board.boundingBox()).toEqual(box);
    await app.press("Go on");
    await app.press("Hint");
    await app.expectInView(page.locator(".reply.hint"));
    await app.expectInView(prompt(app));
    await answer(app);
    await app.expectInView(page.locator(".reply.right"));
    await app.follow("Next");
  }
  await expectScreen("What to say to the guests");
  await expect(page.getByRole("link", { name: "the path to 8×8" })).toHaveAttribute("href", /#\/train\/table$/);
  await app.follow("Pocket card");
  await expect(app.button("4×4")).toHaveAttribute("aria-pressed", "true");
  await app.open("#/train");
  await expect(page.getByText("Ready to perform")).toBeVisible();
  await expect(page.getByRole("link", { name: "Next: Day 1: The seven triples" })).toBeVisible();
});

test("with no partner, the app is the guesser", async ({ app }) => {
  await app.open("#/train/tonight/guests");
  await app.follow("the app guesses");
  for (const square of [3, 9]) await app.choose(square);
  expect((await readScreen(app)).area).toBe(16);
  await app.press("Done");
  await app.press("Let the app answer");
  await app.expectMarked("pointed", [3 ^ 9]);
  await expect(prompt(app)).toContainText("points at row 2, column 2");
  await app.expectInView(prompt(app));
});
