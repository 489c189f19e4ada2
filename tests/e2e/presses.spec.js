// One press acts once.
import { BOARD, PHONE, ROUND, expect, test } from "./support/app.js";

const DOUBLES = {
  click: (page, { x, y }) => page.mouse.dblclick(x, y),
  /** Each touch carries its own time, so a busy machine cannot pull the two apart. */
  tap: async (page, point) => {
    const [touch, now] = [await page.context().newCDPSession(page), Date.now() / 1000];
    for (const [index, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
      await touch.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: index % 2 ? [] : [point],
        timestamp: now + index * 0.05,
      });
    }
  },
};

for (const [kind, double] of Object.entries(DOUBLES)) {
  test.describe(`a double ${kind}`, () => {
    if (kind === "tap") test.use({ viewport: PHONE, hasTouch: true, isMobile: true });
    const twice = async (page, target) => {
      await target.scrollIntoViewIfNeeded();
      const { x, y, width, height } = await target.boundingBox();
      await double(page, { x: x + width / 2, y: y + height / 2 });
      // A tap's click may come after the tap has been delivered.
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    };

    test("chooses a square, and leaves the verdict on screen", async ({ app, page }) => {
      await app.open(ROUND);
      await twice(page, app.square(15));
      await twice(page, app.button("Find the Key"));
      await expect(app.outcome()).toHaveAttribute("data-outcome", "won");
    });

    test("answers one question of Guide me", async ({ app, page }) => {
      await app.open(`${ROUND}&help=guide`);
      await twice(page, app.button("Odd"));
      await expect(page.getByText("The orange mask has 23 heads")).toBeVisible();
      await expect(page.locator(".reply.wrong")).toHaveCount(0);
    });

    test("on a label's words ticks its box once, as a single one does", async ({ app, page }) => {
      app.hand = kind === "tap" ? "touch" : "mouse";
      await app.open("#/explore/checkerboard");
      const label = page.locator("label.checkbox").first();
      const [box, words] = [label.getByRole("checkbox"), label.locator("span")];
      const checked = await box.isChecked();
      await twice(page, words);
      await expect(box).toBeChecked({ checked: !checked });
      await page.waitForTimeout(600);
      await app.use(words);
      await expect(box).toBeChecked({ checked });
    });

    test("on Done in two players ends one turn", async ({ app, page }) => {
      await app.open(`#/play/two?board=${BOARD}`);
      await app.choose(42);
      await twice(page, app.button("Done"));
      await expect(page.getByRole("heading")).toContainText("Flip one coin");
      await expect(app.alert()).toHaveCount(0);
      await app.choose(15);
      await page.waitForTimeout(600);
      await twice(page, app.button("Done"));
      await expect(app.button("I am the guesser")).toBeVisible();
    });

    test("on Done skips neither the flipper nor the guest", async ({ app, page }) => {
      for (const [link, next] of [
        [`#/play/warden?board=${BOARD}&key=3`, "Send in the guesser"],
        ["#/play/trick/amaze", "Reveal"],
      ]) {
        await app.open(link);
        await twice(page, app.button("Done"));
        await expect(app.button(next)).toBeEnabled();
      }
    });
  });
}

test("a double click selects a word of text, but none of the text that takes a button's place", async ({
  app,
  page,
}) => {
  const selected = () => page.evaluate(() => getSelection().toString());
  await app.open(`#/play/two?board=${BOARD}`);
  for (const square of [42, 15]) {
    await app.choose(square);
    await app.press("Done");
  }
  await app.press("I am the guesser");
  await app.choose(42);
  await app.button("Find the Key").click();
  await expect(app.outcome()).toHaveAttribute("data-outcome", "won");
  // The second half of the double click, aimed at text so that the test does not depend on the layout.
  const { x, y } = await app.outcome().boundingBox();
  await page.mouse.move(x + 10, y + 10);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  expect(await selected()).toBe("");
  await page.mouse.dblclick(x + 10, y + 10);
  await expect.poll(selected).toMatch(/\w/);
});

test("a held Enter presses once, and a script's clicks all act", async ({ app, page }) => {
  await app.open(`#/play/warden?board=${BOARD}&key=3`);
  await app.button("Done").focus();
  for (let repeat = 0; repeat < 10; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(app.button("Send in the guesser")).toBeFocused();

  await app.open(`#/play/warden?board=0000&key=3`);
  await app.square(5).evaluate((square) => [1, 2, 3].forEach(() => square.click()));
  await app.square(6).evaluate((square) => [1, 2].forEach(() => square.click()));
  await expect.poll(app.heads).toEqual([5]);
});

test("quick edits survive Back and Forward", async ({ app, page }) => {
  await app.freezeClock();
  await app.open("#/learn");
  await page.goto(`${app.address}#/play/warden?board=0000&key=3`);
  for (const square of [5, 6, 7]) await app.choose(square);
  await expect.poll(app.heads).toEqual([5, 6, 7]);
  await page.goBack();
  await expect(page.locator("[data-board=main]")).toHaveCount(0);
  await page.goForward();
  await expect.poll(app.heads).toEqual([5, 6, 7]);
});
