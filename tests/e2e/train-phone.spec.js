// Nothing in Train is hidden, broken or moved on a phone.
import { readFileSync } from "node:fs";
import { PHONE, expect, inProject, test } from "./support/app.js";
import { PROGRESS_KEY } from "./support/storage.js";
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
    for (const part of [page.locator(".reply.hint"), prompt(app), app.button("It passes")]) await app.expectInView(part);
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

test("of two charts, each caption is nearest to its own", async ({ app, page }) => {
  const file = JSON.parse(readFileSync(inProject("tests/fixtures/progress/version-2.json"), "utf8"));
  const runs = [90_000, 80_000].map((millis) => ({ right: 5, missed: 0, millis }));
  file.progress.drills = [{ drill: "read-board-8", best: runs[1], runs, weakness: [] }];
  await app.open();
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [PROGRESS_KEY, JSON.stringify(file)]);
  await app.open("#/train/read-board");
  await expect(page.locator(".chart")).toHaveCount(2);
  const boxes = (selector) => page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  const [captions, plots] = [await boxes(".chart figcaption"), await boxes(".chart > svg")];
  const gap = (one, other) => Math.max(one.top - other.bottom, other.top - one.bottom);
  for (const own of [0, 1]) expect(gap(captions[own], plots[own]) + 8).toBeLessThan(gap(captions[own], plots[1 - own]));
});
