// The slides, as a teacher uses them in front of a class.
import { expect, test } from "./support/app.js";
import { expectSlide, sharedLink } from "./support/teach.js";

test.describe("slides", () => {
  test("a slide stays as the class left it, and the tab's title follows", async ({ app, page }) => {
    await app.open("#/teach/present/8?seed=7");
    const card = app.button("Card of 4");
    await card.click();
    await app.press("Next");
    await expectSlide(page, 9);
    await expect(page).toHaveTitle(/^Slide 9/);
    await app.press("Back");
    await expect(card).toHaveAttribute("aria-pressed", "true");
    await app.reload();
    await expect(card).toHaveAttribute("aria-pressed", "true");
    await app.press("New problem");
    await expect(card).toHaveAttribute("aria-pressed", "false");
  });

  test("slides 8, 10 and 12 have answers of their own", async ({ app, page }) => {
    await app.open("#/teach/present/8?seed=7");
    const [made] = (await page.locator(".ask").textContent()).match(/\d+/);
    await app.goTo("#/teach/present/12?seed=7");
    expect(await app.value()).not.toBe(Number(made));
  });

  test("Join opens the warden's board as it stands", async ({ app, page }) => {
    await app.open("#/teach/present/2?seed=7");
    await app.choose(20);
    await app.choose(33);
    await app.press("Join");
    const [link, heads] = [await sharedLink(page).textContent(), await app.heads()];
    await app.goTo(new URL(link).hash);
    await expect.poll(async () => [await app.heads(), await app.marked("key")]).toEqual([heads, [20]]);
  });

  test("Space on a blank screen brings the slide back, unanswered", async ({ app, page }) => {
    await app.open("#/teach/present/1?seed=7");
    await app.button("Show the answer").focus();
    await page.keyboard.press("b");
    await page.keyboard.press("Space");
    await expect(app.button("Show the slide again")).toHaveCount(0);
    await expect(page.locator(".reply")).toHaveCount(0);
  });

  test("the next class gets fresh slides, and the last lesson can go on", async ({ app, page }) => {
    await app.open("#/teach");
    await app.follow("Present");
    await app.press("Show the answer");
    await app.press("Next");
    await app.follow("Leave");
    await expect(page.getByRole("link", { name: "Go on from slide 2" })).toBeVisible();
    await app.follow("Present");
    await expect(app.button("Show the answer")).toBeVisible();
    await expect(page.locator(".reply")).toHaveCount(0);
  });

  test("a remote's keys turn and blank the slides, and reload nothing", async ({ app, page }) => {
    await app.open("#/teach/present/7?seed=7");
    await page.keyboard.press("ArrowDown");
    await expectSlide(page, 8);
    await app.press("Card of 4");
    await page.evaluate(() => addEventListener("keydown", (event) => (window.wasPrevented = event.defaultPrevented)));
    for (const key of ["F5", "Shift+F5", "Escape"]) {
      await page.keyboard.press(key);
      expect(await page.evaluate(() => window.wasPrevented), key).toBe(true);
    }
    await page.keyboard.press(".");
    await expect(app.button("Show the slide again")).toBeInViewport({ ratio: 1 });
    await page.keyboard.press(".");
    await expect(app.button("Show the slide again")).toHaveCount(0);
    await expect(app.button("Card of 4")).toHaveAttribute("aria-pressed", "true");
  });
});
