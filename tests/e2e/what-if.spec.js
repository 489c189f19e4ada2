// What if: a plan on trial, and the page without scripts.
import { PHONE, expect, test } from "./support/app.js";

const squares = (figure, selector) =>
  figure.locator(`[data-square]${selector}`).evaluateAll((all) => all.map((one) => Number(one.dataset.square)));

test("the marks follow the plan, the coins and the warden", async ({ app, page }) => {
  await app.open("#/explore");
  await app.follow("What if");
  const figure = page.locator("[data-figure=plan]");
  const lost = () => squares(figure, "[data-marks~=unreachable]");
  for (const [plan, count] of [
    ["count", 62],
    ["six-coins", 57],
    ["xor", 0],
  ]) {
    await figure.locator(`[data-plan=${plan}]`).click();
    await expect.poll(lost).toHaveLength(count);
  }
  await figure.locator("[data-plan=add]").click();
  await app.press("Let the warden try to beat it");
  await expect.poll(lost).toHaveLength(31);
  expect(await squares(figure, "[data-marks~=key][data-marks~=unreachable]")).toHaveLength(1);
  await figure.locator('[data-square="5"]').click();
  await expect.poll(lost).toHaveLength(30);

  const out = await lost();
  const key = [...Array(64).keys()].findLast((square) => !out.includes(square));
  await app.press("Move the key");
  await figure.locator(`[data-square="${key}"]`).click();
  await expect(figure.getByRole("status")).toContainText(`For the key on ${key}, flip`);
  const [heads, [flip]] = [await squares(figure, "[data-face=heads]"), await squares(figure, "[data-marks~=flip]")];
  const sum = heads.reduce((total, square) => total + square, heads.includes(flip) ? -flip : flip);
  expect(sum % 64).toBe(key);
});

test("6×6 has 36 coins, and XOR asks for one that is not there", async ({ app, page }) => {
  await page.setViewportSize(PHONE);
  await app.open("#/explore/what-if/sizes");
  const figure = page.locator("figure").last();
  await expect(page.getByRole("heading", { name: "What about 6×6?" })).toBeInViewport();
  await expect(figure.locator("[data-face]")).toHaveCount(36);
  await expect(figure.locator("[data-marks~=flip]:not([data-face])")).toHaveCount(1);
  await figure.locator('[data-square="33"]').click();
  await expect(figure.getByRole("status")).toContainText("coin 2. That coin is there");
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });
  for (const [file, answer] of [
    ["what-if.html", "No plan always wins on 36"],
    ["what-if.es.html", "Con 36 casillas"],
  ]) {
    test(`${file} has its answers and figures, in under 900 words`, async ({ app, page }) => {
      await page.goto(app.address + file);
      await expect(page.getByText(answer)).toBeVisible();
      await expect(page.locator("h2[id]")).toHaveCount(9);
      await expect(page.locator("figure .board > svg")).toHaveCount(2);
      const prose = await page.locator("main :is(h1, h2, p, figcaption)").allTextContents();
      expect(prose.join(" ").split(/\s+/).length).toBeLessThan(900);
    });
  }
});
