// Two numbers, and slides that stay live.
import { expect, test } from "./support/app.js";
import { expectSlide } from "./support/teach.js";

const expectNumber = (app, name, number) => expect(app.readout(name)).toHaveAttribute("data-number", String(number));

test("two numbers are typed or pressed, and their link follows", async ({ app, page }) => {
  await app.open("#/teach/bits?a=45&b=27");
  await expectNumber(app, "xor", 54);
  await page.getByLabel("Number 1").fill("200");
  await app.press("Row 2, bit 128: 0");
  await expectNumber(app, "xor", 200 ^ 155);
  await expect(page).toHaveURL(/bits\?a=200&b=155$/);
  await page.getByLabel("Number 2").fill("256");
  await expect(app.alert()).toContainText("0 to 255");
  await expectNumber(app, "b", 155);
  await app.press("Counter");
  await app.press("+1");
  await expectNumber(app, "a", 201);
  await expect(page).toHaveURL(/bits\?a=201$/);
});

test("a sum opens from a slide with one key, and the slide is as it stood afterwards", async ({ app, page }) => {
  await app.open("#/teach/present/8?seed=7");
  await app.press("Card of 4");
  await page.keyboard.press("x");
  await page.getByLabel("Number 1").fill("192");
  await page.getByLabel("Number 2").fill("129");
  await app.press("Hide the XOR");
  await expect(app.readout("xor")).toHaveCount(0);
  for (const lit of ["1 XOR 1 = 0", "1 XOR 0 = 1", ...Array(5).fill("0 XOR 0 = 0"), "0 XOR 1 = 1"]) {
    await app.press("Uncover a column");
    await expect(page.locator(".truth-table [aria-current]")).toHaveText(lit);
  }
  await expectNumber(app, "xor", 65);
  await app.expectFits({ downwards: true });
  await page.keyboard.press("Escape");
  await expectSlide(page, 8);
  await expect(app.button("Card of 4")).toHaveAttribute("aria-pressed", "true");
});

test("a solved slide goes on: even, odd, even", async ({ app, page }) => {
  await app.open("#/teach/present/4?seed=7");
  await app.press("Show the answer");
  const [square] = await app.marked("masked");
  const wasOdd = (await page.locator(".live").textContent()).includes("odd");
  for (const isOdd of [!wasOdd, wasOdd, !wasOdd]) {
    await app.choose(square);
    await expect(page.locator(".live")).toContainText(isOdd ? "odd" : "even");
  }
});

test("homework and worksheets from the plan are on 4×4", async ({ app, page }) => {
  for (const name of ["Homework", "Print", "Set homework", "Print worksheets"]) {
    await app.open("#/teach");
    await app.follow(name);
    await expect(page).toHaveURL(/size=4/);
  }
});
