// Timed runs and real boards, through other tabs, full storage, Back and a reload.
import { App, PHONE, expect, test, xor } from "./support/app.js";
import { readScreen } from "./support/screen.js";
import { SPOILERS } from "./support/storage.js";
import { answer, oddLines, prompt } from "./support/train.js";

/** Five boards, of which the first `right` are right. */
async function run(app, right) {
  await app.press("Time 5 boards");
  for (let board = 0; board < 5; board++) {
    await expect(app.page.getByText(`Board ${board + 1} of 5`)).toBeVisible();
    await answer(app, board < right ? 0 : 1);
    if (board >= right) await app.press("Go on");
  }
  await expect(prompt(app)).toContainText(`a board, ${right} of 5 right`);
}

test("with storage full, a run claims no record, and the warning is in view beside its result", async ({
  app,
  page,
}) => {
  await page.setViewportSize(PHONE);
  await page.addInitScript(SPOILERS.full);
  await app.open("#/train/read-board?size=4");
  await run(app, 5);
  await expect(prompt(app)).toContainText("It could not be saved.");
  await expect(prompt(app)).not.toContainText(/your best|your record/);
  for (const part of [prompt(app), page.getByText("Progress is not being saved")]) await app.expectInView(part);
});

test("a run is compared with the best of another tab", async ({ app, context }) => {
  const other = new App(await context.newPage(), app.address);
  for (const tab of [app, other]) await tab.open("#/train/read-board?size=4");
  await run(app, 5);
  await expect(other.page.getByText(/^Best: .* 5 of 5 right/)).toBeVisible();
  await run(other, 2);
  await expect(prompt(other)).toContainText("It is in your record.");
});

test("a run is still there after a look at the check", async ({ app, page }) => {
  await app.open("#/train/read-board");
  await app.press("Time 5 boards");
  await expect(page.getByText("Board 1 of 5")).toBeVisible();
  const { heads } = await readScreen(app);
  await app.choose(xor(heads) ^ (5 * 8));
  await app.press("Find my miscount");
  for (const line of [...oddLines(heads), "Row 5"]) await app.press(line);
  await app.press("Compare");
  await app.follow("The check");
  await app.arriveBy(() => page.goBack());
  await expect(page.getByText("You miscounted row 5.")).toBeVisible();
  await expect.poll(app.heads).toEqual(heads);
  await app.press("Go on");
  await expect(page.getByText("Board 2 of 5")).toBeVisible();
});

test("a real board keeps its size and its part through Clear and a reload", async ({ app, page }) => {
  await app.open("#/train/your-board?board=c9f1");
  await app.press("Flipper");
  await app.press("Clear");
  await expect(page.getByText("0 heads so far.")).toBeVisible();
  await app.reload();
  await expect(page.locator("[data-board=main] [data-face=tails]")).toHaveCount(16);
  await expect(app.button("Flipper")).toHaveAttribute("aria-pressed", "true");
});

test("each new question about a real board takes the focus, so that it is read out", async ({ app }) => {
  app.hand = "keyboard";
  await app.open("#/train/your-board?board=c9f1");
  await app.press("Flipper");
  await app.press("Done");
  await expect(prompt(app).filter({ hasText: "hides the key" })).toBeFocused();
  await app.choose(3);
  await expect(prompt(app).filter({ hasText: "You are the flipper" })).toBeFocused();
});
