import { PHONE, expect, test } from "./support/app.js";
import { SOLVERS, solve } from "./support/lessons.js";

for (const [hand, options] of [["mouse", {}], ["keyboard", { viewport: PHONE, colorScheme: "dark" }]]) {
  test.describe(`by ${hand}`, () => {
    test.use(options);
    for (const [lesson, steps] of Object.entries(SOLVERS)) {
      test(`lesson ${lesson} is finished, with a wrong answer first`, async ({ app, page }) => {
        app.hand = hand;
        await app.open(`#/learn/${lesson}`);
        for (const [step, solver] of Object.entries(steps)) {
          await expect(page).toHaveURL(new RegExp(`/${lesson}/${step}$`));
          const moves = await solve(app, solver);
          for (const kind of ["wrong", "right"]) {
            await moves[kind](app);
            await expect(page.locator(`[role=status] .${kind}`)).toBeVisible();
            await expect(page.locator("main")).not.toContainText(/<\d+>|\*\*|`|\]\(/);
            await app.expectFits({ downwards: hand === "mouse" });
            if ((kind === "right") === (hand === "mouse")) await app.expectAccessible();
            if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${hand}-${kind}-${lesson}-${step}.png`, fullPage: true });
          }
          const before = await page.getByRole("heading", { level: 1 }).innerText();
          await app.use(page.getByRole("link", { name: /^(Next|Finish)/ }));
          await expect(page.getByRole("heading", { level: 1 })).not.toHaveText(before);
          await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
        }
        await app.open("#/learn");
        await expect(page.locator(`.tile[href="#/learn/${lesson}"]`)).toContainText("Finished");
        await expect(page.locator(".tile")).toHaveCount(Object.keys(SOLVERS).length);
        if (lesson === "puzzle") await expect(page.getByRole("link", { name: "Continue: Two squares" })).toBeVisible();
      });
    }
  });
}

test("a step opens by number, gives another exercise, and can be skipped", async ({ app, page }) => {
  await app.open("#/learn/7/3");
  const first = await app.heads();
  await app.press("Another one");
  expect(await app.heads()).not.toEqual(first);
  await app.follow("Skip");
  await expect(page).toHaveURL(/learn\/xor\/differ$/);
});
