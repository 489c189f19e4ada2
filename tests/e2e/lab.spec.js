import { expect, test } from "./support/app.js";

const losses = (page) => page.locator(".losses").allTextContents();

test("a game that Halves loses is won by Dominoes", async ({ app }) => {
  await app.open("#/explore/checkerboard?board=0000001000000000&key=32");
  await expect(app.outcome()).toHaveAttribute("data-outcome", "lost");
  await expect(app.outcome()).toContainText(/Flip 4:.*Flip 59:/);
  await app.press("Dominoes");
  expect(await app.marked("flip")).toEqual([58]);
  await app.press("Show a game that this rule loses");
  await expect(app.outcome()).toHaveAttribute("data-outcome", "lost");
  await app.press("Show a symmetric board");
  await expect(app.page.getByText("no rule can win every game")).toBeVisible();
});

test("4×4 is counted exactly, and a lost game opens", async ({ app, page }) => {
  await app.open("#/explore/checkerboard?board=0000&key=1");
  await app.press("Start");
  await expect(page.getByText("Finished.")).toBeVisible();
  expect(await losses(page)).toEqual(["56,816", "36,608", "7,936"]);
  await app.press("Open a game that Dominoes lost");
  await expect(app.outcome()).toHaveAttribute("data-outcome", "lost");
  await app.expectAccessible();
});

test("a seed repeats a run", async ({ app, page }) => {
  const run = async (seed) => {
    await app.open("#/explore/checkerboard");
    await page.getByLabel("Seed").fill(seed);
    await page.getByRole("combobox", { name: "Games" }).selectOption("1 million");
    await app.press("Start");
    await expect(page.getByText("Finished.")).toBeVisible();
    return losses(page);
  };
  const first = await run("1");
  expect(await run("1")).toEqual(first);
  expect(await run("2")).not.toEqual(first);
});

test("pausing, and leaving the page, stop the run", async ({ app, page }) => {
  await app.open("#/explore/checkerboard");
  await page.getByRole("combobox", { name: "Games" }).selectOption("1 billion");
  const clockReadings = () =>
    page.evaluate(async () => {
      let readings = 0;
      performance.now = () => (readings++, Performance.prototype.now.call(performance));
      await new Promise((done) => setTimeout(done, 300));
      return readings;
    });
  for (const [start, stop] of [["Start", () => app.press("Pause")], ["Resume", () => app.follow("Learn")]]) {
    await app.press(start);
    expect(await clockReadings()).toBeGreaterThan(10);
    await stop();
    await expect(app.button("Pause")).toHaveCount(0);
    expect(await clockReadings()).toBe(0);
  }
});
