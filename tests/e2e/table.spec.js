import { PHONE, expect, test } from "./support/app.js";
import { readScreen } from "./support/screen.js";
import { answer, prompt } from "./support/train.js";

test("the path is walked from the triples to the rehearsal, and each goal is remembered", async ({ app, page }) => {
  test.slow();
  await app.open("#/train/table");
  await app.expectAccessible();
  for (const goal of [10, 5, 4, 2, 5, 2, 4]) {
    await app.follow(/^Next: /);
    await expect(page.getByText(`Goal: ${goal} right in a row`)).toBeVisible();
    await app.expectAccessible();
    await app.press("Start");
    await expect(page.getByText(`0 of ${goal} in a row`)).toBeVisible();
    await answer(app, 1);
    await expect(page.getByText("Missed.")).toBeVisible();
    await app.expectAccessible();
    if ((await readScreen(app)).area) await app.press("Go on");
    await expect(app.button("Go on")).toHaveCount(0);
    for (let streak = 0; streak < goal; streak++) {
      await expect(page.getByText(`${streak} of ${goal} in a row`)).toBeVisible();
      await answer(app);
    }
    await expect(prompt(app)).toContainText("Goal met");
  }
  await app.expectAccessible();
  await app.open("#/train/table");
  await expect(page.getByText("7 of 7 goals met.")).toBeVisible();
});

test("a miss starts the count again", async ({ app, page }) => {
  await app.open("#/train/table/corner");
  await app.press("Start");
  await expect(page.getByText("0 of 4 in a row")).toBeVisible();
  await answer(app);
  await expect(page.getByText("1 of 4 in a row")).toBeVisible();
  await answer(app, 1);
  await expect(page.getByText("From the corner, go")).toBeVisible();
  await app.press("Go on");
  await expect(page.getByText("0 of 4 in a row")).toBeVisible();
});

test.describe("by touch", () => {
  test.use({ viewport: PHONE, hasTouch: true });
  test("a real board is painted, and its answer is hidden until the player gives theirs", async ({ app, page }) => {
    const device = await page.context().newCDPSession(page);
    const stroke = async (from, to) => {
      for (const [type, square] of [
        ["touchStart", from],
        ["touchMove", to],
      ]) {
        const { x, y, width } = await app.square(square).boundingBox();
        await device.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: x + width / 2, y: y + width / 2 }] });
      }
      await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await app.open("#/train/table");
    await app.follow(/^Check a real board/);
    await stroke(9, 11);
    await stroke(20, 44);
    await expect.poll(app.heads).toEqual([9, 10, 11, 20, 28, 36, 44]);
    await app.press("Undo");
    await expect(page).toHaveURL(/board=0070000000000000/);
    await app.expectAccessible();
    await app.press("Flipper");
    for (const name of ["4×4", "Undo", "Done", "Row 5", "Column 2"]) await app.press(name);
    await expect(prompt(app)).toContainText("You are the flipper");
    await app.expectMarked("key", [42]);
    for (const mark of ["pointed", "flip"]) await app.expectMarked(mark, []);
    await app.choose(9 ^ 10 ^ 11 ^ 42);
    await expect(page.locator(".reply")).toHaveText(
      "Right. The board points at row 1, column 0. The flip is in row 4, column 2.",
    );
  });
});

for (const language of ["en", "es"]) {
  test(`two pocket cards of either size print on one page of A4 or Letter, in ${language}`, async ({ app, page }) => {
    await app.open(`#/train?lang=${language}`);
    for (const side of [4, 8]) {
      await page.emulateMedia({ media: "screen" });
      await app.goTo(`#/train/card?size=${side}&lang=${language}`);
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      await app.expectAccessible();
      await page.emulateMedia({ media: "print" });
      await expect(page.locator(".train-card:visible [data-square]")).toHaveCount(2 * side * side);
      for (const format of ["A4", "Letter"]) {
        expect((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g), format).toHaveLength(1);
      }
    }
  });
}
