// Nothing in Train is hidden, broken or moved on a phone.
import { PHONE, expect, test } from "./support/app.js";
import { answer, prompt } from "./support/train.js";

test.use({ viewport: PHONE });

test("a hint on day 5 is in view with its question, however the page was scrolled", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  for (const top of [0, 2000]) {
    await app.open("#/train/table/check");
    await app.press("Start");
    await expect(app.button("It passes")).toBeVisible();
    await page.evaluate((top) => scrollTo(0, top), top);
    await app.press("Hint");
    for (const part of [page.locator(".reply.hint"), prompt(app), app.button("It passes")])
      await app.expectInView(part);
  }
});

test("a miss does not move the board or its squares", async ({ app, page }) => {
  await app.open("#/train");
  for (const link of ["table/read", "table/flip", "table/check", "table/corner", "find-flip", "odd-even"]) {
    await app.goTo(`#/train/${link}`);
    if (link.startsWith("table")) await app.press("Start");
    const box = await app.square(0).boundingBox();
    await answer(app, 1);
    await app.expectInView(page.locator(".reply.wrong"));
    await app.expectInView(prompt(app));
    expect(await app.square(0).boundingBox(), link).toEqual(box);
  }
});

test("no word is broken beside the buttons for lines, in Spanish", async ({ app, page }) => {
  await app.open("#/train/your-board?board=8000000000000000&lang=es");
  await app.press("Listo");
  await expect(prompt(app)).toContainText("adivino");
  await app.choose(9);
  await app.press("Buscar mi error");
  const linesOfFirstWord = (caption) => {
    const [range, words] = [document.createRange(), caption.firstChild];
    range.setStart(words, 0);
    range.setEnd(words, words.data.indexOf(" "));
    return range.getClientRects().length;
  };
  expect(await page.getByText("Columnas impares").evaluate(linesOfFirstWord)).toBe(1);
  await app.expectFits();
});

test("a square of 8×8 is 30 px wide on the shortest phone", async ({ app, page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await app.open("#/train/practice");
  expect((await app.square(0).boundingBox()).width).toBeGreaterThanOrEqual(30);
});
