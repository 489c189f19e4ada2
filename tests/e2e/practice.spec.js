// Practice: a run in both roles, and its days.
import { ROUND, expect, test } from "./support/app.js";

/** Plays a run from the keyboard, and misses the boards that are named. */
async function run(app, width, misses = []) {
  const { page } = app;
  await page.keyboard.press("Enter");
  for (let board = 1; board <= 6; board++) {
    await expect(page.getByText(`Board ${board} of 6`)).toBeVisible();
    await expect(page.locator(".train-prompt")).toContainText(board % 2 ? "flipper" : "guesser");
    await app.expectMarked("pointed", []);
    await page.clock.runFor(4000);
    const [key = 0] = await app.marked("key");
    const square = (await app.value()) ^ key ^ Number(misses.includes(board));
    await page.keyboard.type(`${Math.floor(square / width)}${square % width}`);
    await expect(page.locator(".reply")).toContainText(misses.includes(board) ? "Missed" : "Right");
    await app.expectMarked("pointed", [await app.value()]);
    if (misses.includes(board)) {
      await page.clock.runFor(1000);
      await page.keyboard.press("Enter");
    } else {
      await page.clock.runFor(900);
    }
  }
}

test("a whole run is played by keyboard alone, and each day is charted", async ({ app, page }) => {
  await app.freezeClock();
  await app.open("#/train/practice?size=4");
  await page.keyboard.press("?");
  await expect(page.getByText("H gives a hint")).toBeVisible();
  await page.keyboard.press("h");
  await expect(page.locator(".reply.hint")).toBeVisible();
  await run(app, 4, [3]);
  await expect(page.locator(".train-medal")).toHaveText("4.0");
  await expect(page.locator(".train-laps li")).toHaveText([
    /Right.*Flipper 4.0 s/,
    /Guesser 4.0 s/,
    /Missed/,
    /Right/,
    /Right/,
    /Right/,
  ]);
  await app.expectFits();

  await page.clock.setSystemTime(10 * 86_400_000);
  await run(app, 4);
  await expect(page.locator(".chart circle")).toHaveCount(2);
  await expect(page.locator(".chart")).toContainText("day by day");
  await page.clock.resume();
  await app.expectAccessible();
  await app.goTo("#/train");
  await expect(page.locator("main .primary")).toContainText("Practice, 4×4");
  await app.open();
  await expect(page.getByRole("link", { name: "Continue: Practice, 4×4" })).toBeVisible();
});

test("a row and a column choose a square in Play", async ({ app, page }) => {
  await app.open(ROUND);
  await page.keyboard.type("17");
  await app.expectMarked("chosen", [15]);
});
